"""Faults of `arith`, in the form that roster.py describes."""

FAIL = [
    ("add", "plus-subtracts", "handout.py", "a + b", "a - b"),
    ("add", "plus-drops-fractions", "colour.py", "x + y", "int(x) + int(y)"),
    ("add", "plus-multiplies", "lines.c", "p + q", "p * q"),
    ("subtract", "minus-is-reversed", "handout.py", "a - b", "b - a"),
    ("subtract", "minus-is-distance", "colour.py", "x - y", "abs(x - y)"),
    ("subtract", "minus-adds", "switch.c", "a - b", "a + b"),
    ("multiply", "times-is-power", "table.py", "operator.mul", "operator.pow"),
    ("multiply", "times-squares", "handout.py", "a * b", "a * a"),
    ("multiply", "times-is-x", "switch.c", "case '*'", "case 'x'"),
    ("divide", "division-floors", "handout.py", "a / b", "a // b"),
    ("divide", "division-is-remainder", "table.py", "operator.truediv", "operator.mod"),
    ("divide", "division-is-reversed", "lines.c", "p / q", "q / p"),
    ("rounding", "compares-exactly", "handout.py",
     "math.isclose(result, guess, abs_tol=1e-9)", "result == guess"),
    ("rounding", "rounds-nothing", "colour.py", "round(value - mine, 7)", "value - mine"),
    ("rounding", "tolerance-too-small", "switch.c", "1e-6", "1e-30"),
    ("again", "never-quits", "colour.py", "done = ask(", "ask("),
    ("again", "never-repeats", "table.py", '!= "y"', '!= "yes"'),
    ("again", "repeats-on-no", "switch.c", "== 'y'", "!= 'y'"),
    ("wording", "other-prompt", "handout.py", "an operator", "an operation"),
    ("wording", "verdict-without-bang", "switch.c", '"Right!"', '"Right"'),
    ("zero-divisor", "divides-by-zero", "handout.py", " if b != 0 else math.nan", ""),
    ("zero-divisor", "catches-wrong-error", "table.py", "ZeroDivisionError", "ValueError"),
    ("wording", "right-only-for-sums", "handout.py",
     '"Right!"', '"Right!" if op == "+" else "Yes"'),
]

EXACT = ["handout.py", "switch.c"]
