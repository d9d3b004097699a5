"""Faults of `sum`, in the form that roster.py describes."""

FAIL = [
    ("verdict", "inverted", "handout.py", "< 1e-9", "> 1e-9"),
    ("verdict", "subtracts", "handout.py", "first + second", "first - second"),
    ("verdict", "high-guesses-pass", "handout.py", "if abs(", "if ("),
    ("verdict", "low-guesses-pass", "floats.c", " && error < 0.0001f", ""),
    ("verdict", "always-right", "decimals.py", "answer == a + b", "answer == answer"),
    ("verdict", "always-wrong", "decimals.py", "answer == a + b", "answer is a + b"),
    ("verdict", "drops-fractions", "colour.py",
     "round(total, 8) == round(guess, 8)", "int(total) == int(guess)"),
    ("verdict", "doubles-the-first", "scanf.c", "a + b - guess", "a + a - guess"),
    ("rounding", "compares-exactly", "handout.py",
     "abs(first + second - guess) < 1e-9", "first + second == guess"),
    ("rounding", "compares-doubles", "scanf.c", "fabs(a + b - guess) < 1e-6", "a + b == guess"),
    ("rounding", "compares-floats", "floats.c", "error > -0.0001f && error < 0.0001f", "!error"),
    ("rounding", "rounds-only-the-guess", "colour.py", "round(total, 8)", "total"),
    ("again", "never-quits", "handout.py", 'again = input("Another? ")', 'input("Another? ")'),
    ("again", "never-repeats", "handout.py", 'while again == "y"', 'if again == "y"'),
    ("again", "repeats-on-no", "decimals.py", '== "n"', '!= "n"'),
    ("again", "reads-the-newline", "scanf.c", '" %c"', '"%c"'),
    ("wording", "other-prompt", "handout.py", "Give me a number", "Enter a number"),
    ("wording", "lower-case-verdict", "handout.py", "Wrong!", "wrong!"),
    ("wording", "hint-in-prompt", "scanf.c", "Another? ", "Another (y/n)? "),
    ("verdict", "tolerates-a-fifth", "handout.py", "1e-9", "0.2"),
    ("again", "one-miss-sticks", "handout.py",
     '("Wrong!")', '("Wrong!"); abs = lambda miss: 1'),
]

PASS = [
    (None, "shoe-proved-wrong", "handout.py",
     '"Right!")\n    else:\n        print("Wrong!"',
     '"You proved it wrong!")\n    else:\n        print("It laughs."'),
]

EXACT = ["handout.py", "scanf.c"]
