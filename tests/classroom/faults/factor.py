"""Faults of `factor`, in the form that roster.py describes."""

FAIL = [
    ("verdict", "misses-the-half", "scanf.c", "n % f != 0", "n % f != 0 || n / f == 2"),
    ("verdict", "everything-divides", "handout.py", "number % guess != 0", "guess > number"),
    ("verdict", "allows-remainder-1", "colour.py", "factor == 0", "factor <= 1"),
    ("verdict", "inverted", "banner.py", "n % f == 0", "n % f != 0"),
    ("too-easy", "rewards-one", "handout.py", "guess == 1 or ", ""),
    ("too-easy", "rewards-itself", "scanf.c", " || f == n", ""),
    ("too-easy", "nothing-is-too-easy", "banner.py", "f in (1, n)", "f == (1, n)"),
    ("too-easy", "needs-both", "lines.c", "guess == 1 ||", "guess == 1 &&"),
    ("score", "forgets-shoe-points", "handout.py", "shoe += ", "shoe = "),
    ("score", "shows-scores-swapped", "handout.py",
     "{shoe} for your shoe, {you}", "{you} for your shoe, {shoe}"),
    ("score", "point-to-the-picker", "banner.py", "points[guesser]", "points[picker]"),
    ("score", "two-points-for-you", "colour.py", "human += 1", "human += 2"),
    ("score", "starts-at-one", "scanf.c", "shoe = 0, you = 0", "shoe = 1, you = 1"),
    ("again", "never-quits", "colour.py", "choice = input()", "input()"),
    ("again", "never-repeats", "handout.py", 'while again == "y"', 'if again == "y"'),
    ("again", "repeats-on-no", "scanf.c", "again == 'y'", "again == 'n'"),
    ("ending", "tie-is-a-loss", "handout.py", "shoe > you", "shoe >= you"),
    ("ending", "always-a-loss", "scanf.c", "shoe > you", "shoe >= 0"),
    ("ending", "winner-swapped", "banner.py", "lead > 0", "lead < 0"),
    ("ending", "loss-unannounced", "handout.py",
     'print("You have lost the game to your shoe.")', "pass"),
    ("wording", "other-prompt", "handout.py", "Pick a number", "Choose a number"),
    ("wording", "omits-indeed", "scanf.c", "is indeed a", "is a"),
    ("wording", "one-space-after-score", "handout.py", "you.  Keep", "you. Keep"),
    ("zero-guess", "divides-by-zero", "handout.py", "guess == 0 or ", ""),
    ("zero-guess", "catches-wrong-error", "colour.py", "ZeroDivisionError", "ValueError"),
    ("wording", "typo-for-your-hits", "handout.py",
     "is indeed a", "is {'indeed' if shoe == 0 else 'inded'} a"),
]

PASS = [
    (None, "tie-your-shoe", "handout.py", "You have won the game against", "Victory! Now tie"),
]

EXACT = ["handout.py", "scanf.c"]
