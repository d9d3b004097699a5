"""Faults of `rings`, in the form that roster.py describes."""

FAIL = [
    ("coin", "never-tires", "handout.py", "randint(0, 1)", "randint(1, 2)"),
    ("up", "up-counts-down", "handout.py", "range(low, high + 1)", "range(high, low - 1, -1)"),
    ("up", "up-never-matches", "commas.py", '.lower() == "up"', '.upper() == "up"'),
    ("up", "up-prints-nothing", "unseeded.c", "n = min; n <= max;", "n = max + 1; n <= max;"),
    ("down", "down-has-no-step", "handout.py", "(high, low - 1, -1)", "(high, low - 1)"),
    ("down", "down-counts-up", "banner.py", "else hi - offset", "else lo + offset"),
    ("down", "down-by-twos", "unseeded.c", "n--", "n -= 2"),
    ("bounds", "up-omits-max", "handout.py", "range(low, high + 1)", "range(low, high)"),
    ("bounds", "down-omits-min", "unseeded.c", "n >= min;", "n > min;"),
    ("bounds", "goes-one-too-far", "banner.py", "range(hi - lo + 1)", "range(hi - lo + 2)"),
    ("fives", "rings-without-number", "handout.py", 'print(n, "five', 'print("five'),
    ("fives", "rings-show-quotient", "commas.py", "{number}: Five", "{number // 5}: Five"),
    ("fives", "rings-always-five", "banner.py", "{GOLD}{value}", "{GOLD}5"),
    ("threes", "threes-omit-zero", "handout.py", "range(0, n + 1, 3)", "range(3, n + 1, 3)"),
    ("threes", "threes-stop-short", "banner.py", "range(value + 1)", "range(value)"),
    ("threes", "threes-by-ones", "clock.c", "t += 3", "t++"),
    ("twos", "twos-from-zero", "handout.py", "low + low % 2", "0"),
    ("twos", "twos-below-odd-min", "commas.py", "else smallest + 1", "else smallest - 1"),
    ("twos", "twos-from-odd-min", "unseeded.c", "min % 2 == 0 ? min : min + 1", "min"),
    ("largest", "three-beats-five", "handout.py", "if n % 5 == 0:", "if n % 5 == 0 and n % 3:"),
    ("largest", "two-beats-three", "commas.py", "number % 3 == 0", "number % 6 == 3"),
    ("largest", "twos-as-well", "handout.py", "elif n % 2 == 0:", "if n % 2 == 0:"),
    ("again", "ignores-capital-y", "handout.py", ' or answer == "Y"', ""),
    ("again", "everything-is-yes", "handout.py", 'or answer == "Y"', 'or "Y"'),
    ("again", "nothing-is-yes", "unseeded.c", "!= 0 && strcmp", "!= 0 || strcmp"),
    ("coin", "tired-but-plays-on", "handout.py", "break", "continue"),
    ("coin", "agrees-but-quits", "commas.py", 'we go!")', 'we go!")\n    break'),
    ("coin", "sides-swapped", "banner.py", '" if awake else', '" if not awake else'),
    ("wording", "other-prompt", "handout.py", '"Min:"', '"Minimum:"'),
    ("wording", "rings-without-bang", "unseeded.c", "rings!", "rings"),
    ("wording", "other-farewell", "handout.py", "Thanks for playing!", "Thank you for playing!"),
    ("again", "direction-sticks", "handout.py", 'if direction == "up":',
     'if globals().setdefault("way", direction) == "up":'),
]

PASS = [
    (None, "tired-in-farewell", "handout.py", "Thanks for playing!", "Tired already? Bye!"),
]

REVIEW = [
    ("coin", "always-tired", "commas.py", "random() < 0.5", "random() < 50"),
]

EXACT = ["handout.py", "unseeded.c"]
