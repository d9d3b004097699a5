"""A class of 45 Flarsheims as a first course hands them in: two thirds have a fault.

The programs and their faults are model-written.
"""

import runpy
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]

CORRECT = 3 * ["reask.py", "restart.py", "colour.py"] + 2 * ["scanf.c", "lines.c", "Scanners.java"]

# By their names in classroom/faults/flarsheim.py.
CLASSROOM_FAULTS = """
    misses-100 misses-1 ignores-remainder-7 wrong-modulus accepts-3-by-3 accepts-negative-by-3
    keeps-rejected-value complains-for-ever does-not-check-5 hangs-silently never-quits
    never-replays replays-on-no lower-case-only quits-on-bad-answer
""".split()

# In programs/flarsheim.
PROGRAMS = """
    checks-nothing does-not-start most-numbers-right random-number retry-dropped
    second-round-no-answer valid-remainder-refused
""".split()

# For each: a correct program, a piece of it, and what replaces that piece.
MORE_FAULTS = {
    "plays-once": ("reask.py", 'while again == "Y":', "for _ in range(1):"),
    "plays-once-wrongly": ("restart.py", '100:\n        print(f"You are thinking of {secret}!")',
                           '100:\n        print(f"You are thinking of {a + b + c}!")\n'
                           "        break"),
    "crashes-at-result": ("reask.py", '"Your number was", found', '"Your number was " + found'),
    "always-hangs": ("reask.py", "for n in range(1, 101):", "n = 1\n    while n <= 100:"),
    "c-plays-once": ("scanf.c", "while (again[0] == 'Y')", 'while (again == "Y")'),
    "c-crashes": ("scanf.c", '"%d", &value', '"%d", value'),
    "java-plays-once": ("Scanners.java", 'while (again.equalsIgnoreCase("Y"))',
                        'while (again == "Y")'),
    "java-wrong-numbers": ("Scanners.java", "i % 7 == seven", "i % 7 == five"),
}


def write_class(folder: Path) -> None:
    """A file for each student. The name of a correct one starts with "correct"."""
    bases = TESTS / "classroom/flarsheim"
    folder.mkdir()
    for number, name in enumerate(CORRECT):
        (folder / f"correct-{number}-{name}").write_text((bases / name).read_text())
    for name in PROGRAMS:
        (folder / f"{name}.py").write_text((TESTS / f"programs/flarsheim/{name}.py").read_text())
    rows = runpy.run_path(str(TESTS / "classroom/faults/flarsheim.py"))["FAIL"]
    known = {row[1]: row[2:] for row in rows}
    for name, (base, old, new) in ({n: known[n] for n in CLASSROOM_FAULTS} | MORE_FAULTS).items():
        text = (bases / base).read_text().replace(old, new)
        (folder / name).with_suffix(Path(base).suffix).write_text(text)
