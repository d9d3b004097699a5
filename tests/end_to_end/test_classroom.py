"""Grades a quick share of the labelled class; tests/classroom/measure.py grades all of it."""

import struct
import sys
import tempfile
import unittest
from pathlib import Path

from harness import ENVIRONMENT, ROOT, SANITIZED, run

sys.path.insert(0, str(ROOT / "tests/classroom"))
import roster  # noqa: E402
from measure import grade  # noqa: E402

# Each of these takes seconds: it hangs, waits for the clock, or starts Python a hundred times.
SLOW = {"hangs-silently", "no-fit-hangs", "always-tired", "reask"}
LANGUAGES = (".c",) if SANITIZED else (".c", ".py", ".java")

# No single rule is at fault in these.
TWO_FAULTS = {"checks-only-3", "rejects-0-by-5"}

# Faults that are easily missed, or put down to two rules.
REGRESSIONS = {
    "high-guesses-pass", "tolerates-a-fifth", "one-miss-sticks", "right-only-for-sums",
    "typo-for-your-hits", "asks-again-once", "direction-sticks",
}


def share(game):
    """The correct programs and, for each rule, the first fault; in C where there is one."""
    quick = [
        each
        for each in roster.submissions(game)
        if each.name not in SLOW | TWO_FAULTS and each.source.endswith(LANGUAGES)
    ]
    faults = {}
    for each in sorted(quick, key=lambda each: each.source != "main.c"):
        if each.verdict == "fail":
            faults.setdefault(each.fault, each)
    return [
        each
        for each in quick
        if each.verdict != "fail" or each in faults.values() or each.name in REGRESSIONS
    ]


class Classroom(unittest.TestCase):
    def test_each_program_gets_the_verdict_of_its_label(self):
        for game in roster.GAMES:
            for graded in grade(share(game), env=ENVIRONMENT):
                label = graded.submission
                with self.subTest(f"{game}/{label.name}"):
                    if label.verdict == "fail":
                        self.assertEqual(graded.having("fail"), {label.fault})
                    else:
                        self.assertEqual(graded.having("fail", "blocked"), set())
                    if label.verdict == "review":
                        self.assertTrue(graded.is_flagged)
                    if label.name in REGRESSIONS:
                        self.assertEqual(graded.having("blocked"), set())

    def test_only_the_rounding_cases_trouble_a_binary_float(self):
        def single(value):
            return struct.unpack("f", struct.pack("f", value))[0]

        with tempfile.TemporaryDirectory() as folder:
            run("proctor", "cases", "arith", folder)
            rights = [p for p in Path(folder).glob("*-??.ans") if "Right!" in p.read_text()]
            self.assertGreater(len(rights), 10)
            for case in rights:
                first, op, second, guess, _ = case.with_suffix(".in").read_text().split()
                for rounded in (float, single):
                    a, b = rounded(float(first)), rounded(float(second))
                    result = {"+": a + b, "-": a - b, "*": a * b, "/": a / b}[op]
                    with self.subTest(case.name, type=rounded.__name__):
                        exact = rounded(result) == rounded(float(guess))
                        self.assertEqual(exact, not case.name.startswith("rounding"))
