"""Programs with beginners' habits and faults: which rules each loses, and what its report says.

The programs, in tests/programs, are model-written and model-labelled.
"""

import shutil
import sys
import unittest

from downloads import write
from harness import ROOT, records, run, scratch

VALIDATION = "validate-3 validate-5 validate-7"

LAUNCHERS = {
    ".py": ("--", sys.executable, "-S", "main.py"),
    ".js": ("--", "node", "main.js"),
    ".c": ("--build", "cc main.c -lm", "--", "./a.out"),
    ".java": ("--build", "javac main.java", "--", "java", "-XX:TieredStopAtLevel=1", "Main"),
}

SENTENCES = [
    "{found}",
    "No doubt about it: it is not hard to see that you can't have anything but {found}!",
    "Of the 100 numbers from 1 to 100, yours is #{found}.",
    "{found} leaves {by3} by 3, {by5} by 5 and {by7} by 7",
    "Remainders {by7}, {by5}, {by3}? Sorry, that was too easy: {found}",
    "Your number is --{found}--",
    "Error-free guess no. 1: {found}... yes, {found}.",
    "I am 99.9% sure that it is {found:.1f}",
    "Deine Zahl ist keine andere als ({found:03})",
    "你的数字是{found}。",
]


class Programs(unittest.TestCase):
    def grade(self, name, *options):
        source = ROOT / "tests/programs" / name
        folder = scratch(self)
        shutil.copy(source, folder / f"main{source.suffix}")
        command = "proctor", "grade", source.parent.name, "--json", *options
        (record,) = records(run(*command, *LAUNCHERS[source.suffix], cwd=folder).out)
        return record

    def assert_right_or_flagged(self, record, rules):
        if not record["needs_review"]:
            self.assert_loses(record, rules)

    def assert_loses(self, record, rules, *told):
        """Only rules of logic are compared. Each of `told` must stand in the report."""
        lost = [
            rule["id"]
            for rule in record["rules"]
            if rule["score"] < rule["max_score"] and rule["id"] != "wording"
        ]
        self.assertCountEqual(lost, rules.split())
        report = [record.get(key, "") for key in ("message", "doubt", "remark")]
        report += [rule[key] for rule in record["rules"] for key in ("message", "explanation")]
        for text in told:
            self.assertIn(text, "\n".join(report))


class Habits(Programs):
    def test_cost_no_point_of_logic(self):
        for name, *told in [
            ("flarsheim/asks-name.py", "What is your name?"),
            ("flarsheim/press-enter.py", "pressed Enter"),
            ("flarsheim/unprompted-start.py", "typed Y"),
            ("flarsheim/no-line-breaks.py",),
            ("flarsheim/pauses.py",),
            ("rings/direction-first.py",),
            ("rings/uses-lists.py",),
            ("arith/operator-last.py",),
            ("sum/reads-tty.js",),
            ("sum/pauses.py",),
            ("sum/pauses-in-node.js",),
            ("sum/pauses-in-java.java",),
            ("sum/crashes-after-game.py", "NameError"),
        ]:
            with self.subTest(name):
                record = self.grade(name)
                self.assert_loses(record, "", *told)
                self.assertFalse(record["needs_review"])

    def test_a_menu_can_be_given_its_answer(self):
        record = self.grade("sum/menu.py", "--reply", "part=1")
        self.assert_loses(record, "")
        self.assertFalse(record["needs_review"])

    def test_a_doubtful_mark_is_never_silent(self):
        for name in "sum/menu.py", "sum/two-on-a-line.py":
            with self.subTest(name):
                self.assertTrue(self.grade(name)["needs_review"])

    def test_asking_for_the_secret_needs_review(self):
        record = self.grade("flarsheim/asks-for-secret.py")
        self.assert_loses(record, "", "first asks for a number")
        self.assertTrue(record["needs_review"])

    def test_naming_a_second_number_is_a_question(self):
        for name in "names-one-more.py", "several-candidates.py":
            with self.subTest(name):
                self.assertTrue(self.grade(f"flarsheim/{name}")["needs_review"])

    def test_any_sentence_may_name_the_number(self):
        plain = (ROOT / "tests/classroom/flarsheim/reask.py").read_text()
        for sentence in SENTENCES:
            with self.subTest(sentence):
                text = plain.replace('"Your number was", found', f"f{sentence!r}")
                self.assertNotEqual(text, plain)
                folder = write(scratch(self), {"main.py": text})
                out = run("proctor", "grade", "flarsheim", "-j", *LAUNCHERS[".py"], cwd=folder).out
                (record,) = records(out)
                self.assertEqual((record["score"], record["needs_review"]), (100, False))


class Flow(Programs):
    """Programs whose prompts are easily taken for one another."""

    def test_checking_the_remainders_against_a_number_it_asked_for(self):
        self.assertTrue(self.grade("flarsheim/checks-secret.py", "--timeout=0.3")["needs_review"])

    def test_each_mark_is_right_or_flagged(self):
        for name, rules in [
            ("unprompted-start-lenient.py", VALIDATION),
            ("asks-by-5-twice.py", "number validate-7"),
            ("divisor-above-prompt.py", ""),
        ]:
            with self.subTest(name):
                self.assert_right_or_flagged(self.grade(f"flarsheim/{name}"), rules)

    def test_a_crash_on_a_fraction_is_given_as_the_reason(self):
        folder = write(scratch(self), {
            "task/rubric": "whole 10\nfraction 10\n",
            "task/whole.dialogue": "Metres? <<3>>\nCentimetres: [[300]]\n",
            "task/fraction.dialogue": "Metres? <<2.5>>\nCentimetres: [[250]]\n",
            "main.py": 'print("That is", int(input("Length: ")) * 100, "cm")',
        })
        for rubric in "whole 10\nfraction 10\n", "fraction 10\nwhole 10\n":
            with self.subTest(rubric):
                write(folder, {"task/rubric": rubric})
                out = run("proctor", "grade", "task", "main.py", cwd=folder).out
                self.assertRegex(out, r"(?s)ValueError.*fail fraction: crashed.*task: 10/20")
                self.assertNotIn("costs no points", out)


class Faults(Programs):
    def test_each_costs_its_own_rules(self):
        for name, rules, *told in [
            ("flarsheim/random-number.py", "number"),
            ("flarsheim/repeats-secret.py", "number"),
            ("flarsheim/most-numbers-right.py", "number", "85 of 100", "missing"),
            ("flarsheim/five-seven-must-differ.py", "number validate-7", "86 of 100", "refuses"),
            ("flarsheim/valid-remainder-refused.py", "number validate-7", "refuses 5"),
            ("flarsheim/silent-restart.py", "validate-5 validate-7"),
            ("flarsheim/wrong-value-blamed.py", "validate-3", "accepts 3"),
            ("flarsheim/retry-dropped.py", VALIDATION),
            ("flarsheim/loop-for-each-limit.py", VALIDATION, "accepts -2", "after refusing 9"),
            ("flarsheim/checks-nothing.py", f"{VALIDATION} again yes-no", "accepts 3"),
            ("flarsheim/second-round-no-answer.py", "again", "in round 2"),
            ("flarsheim/reask-never-ends.py", "yes-no", "goes on asking"),
            ("rings/no-coin.py", "coin", "never tired in 40 flips"),
            ("rings/crashes-on-y.py", "coin", "NameError"),
            ("sum/newline-left-over.c", "again", "without waiting for an answer"),
        ]:
            with self.subTest(name):
                self.assert_loses(self.grade(name), rules, *told)

    def test_a_missed_number_and_a_hang_are_proven_and_cost_no_validation(self):
        plain = (ROOT / "tests/classroom/flarsheim/reask.py").read_text()
        for loop, score in ("for n in range(1, 100):", 50), ("n = 1\n    while n <= 100:", 30):
            with self.subTest(loop):
                text = plain.replace("for n in range(1, 101):", loop)
                folder = write(scratch(self), {"main.py": text})
                command = "proctor", "grade", "flarsheim", "-j", "--timeout=1", *LAUNCHERS[".py"]
                (record,) = records(run(*command, cwd=folder).out)
                self.assertEqual((record["score"], record["needs_review"]), (score, False))

    def test_partial_gives_the_share_of_right_rounds(self):
        # One constant reply gets 1 of the 100 right, so 85 right are 84 of 99.
        record = self.grade("flarsheim/most-numbers-right.py", "--partial")
        self.assertAlmostEqual(record["score"], 50 + 50 * 84 / 99, delta=0.01)

    def test_an_error_at_the_start_is_told_first_and_once(self):
        folder = scratch(self)
        shutil.copy(ROOT / "tests/programs/flarsheim/does-not-start.py", folder / "main.py")
        out = run("proctor", "grade", "flarsheim", *LAUNCHERS[".py"], cwd=folder).out
        self.assertEqual(out.count("IndentationError"), 1)
        self.assertIn("line 2", out.partition("IndentationError")[0])
        self.assertNotIn("validate-3", out.partition("IndentationError")[0])
        self.assertIn("0/100", out)

    def test_wrong_verdicts_do_not_cost_a_score_that_follows_them(self):
        correct = (ROOT / "tests/classroom/factor/handout.py").read_text()
        for old, new in [
            ("number % guess != 0", "number % guess == 0 and guess not in (1, number)"),
            ("number % guess != 0", "guess % number != 0 and guess != 1"),
            ("judge(theirs, ", "judge(mine, "),
        ]:
            folder = scratch(self)
            (folder / "main.py").write_text(correct.replace(old, new))
            with self.subTest(new):
                out = run("proctor", "grade", "factor", "--json", *LAUNCHERS[".py"], cwd=folder).out
                self.assert_loses(records(out)[0], "verdict")

    def test_text_that_varies_by_itself_excuses_nothing(self):
        for name in "factor/prints-time.py", "factor/saves-counter.py":
            with self.subTest(name):
                verdicts = {rule["id"]: rule["verdict"] for rule in self.grade(name)["rules"]}
                self.assertEqual(verdicts["verdict"], "fail")
                self.assertNotIn("pass", (verdicts["score"], verdicts["ending"]))

    def test_a_program_that_ignores_its_input_earns_nothing(self):
        for game, script in [
            ("factor", "date +%N"),
            ("sum", "while :; do echo Right!; echo Wrong!; sleep 0.1; done"),
            ("sum", "while read -r answer; do echo Right!; done"),
            ("flarsheim", "while read -r answer; do echo 58; done"),
            ("rings", "cat"),
        ]:
            with self.subTest(script):
                command = "proctor", "grade", game, "--json", "--timeout", "0.5"
                (record,) = records(run(*command, "--", "sh", "-c", script).out)
                self.assertEqual(record["score"], 0)
