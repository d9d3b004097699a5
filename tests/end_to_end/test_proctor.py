"""What proctor's actions accept, and what they make of our own games."""

import itertools
import os
import re
import shlex
import unittest

from harness import ROOT, answers, records, run, scratch
from pupils import COMMAND, CORRECT, CRYPTIC, PLAYERS, REWORDED, grade, hand_in

# Each game's total, the rules that share it, and those that carry no points.
RULES = {
    "rings": (100, "up down bounds fives threes twos largest again coin wording", ""),
    "flarsheim": (
        100, "number validate-3 validate-5 validate-7 again yes-no", "no-fit not-a-number",
    ),
    "sum": (25, "verdict rounding again wording", ""),
    "arith": (30, "add subtract multiply divide rounding again wording", "zero-divisor"),
    "factor": (30, "verdict too-easy score again ending wording", "zero-guess"),
}


def graded(game, *command, options=()):
    """The status, the record, and the verdicts that are not a pass."""
    status, out, _ = run("proctor", "grade", game, "--json", *options, "--", *command)
    (record,) = records(out)
    others = {r["id"]: r["verdict"] for r in record["rules"] if r["verdict"] != "pass"}
    return status, record, others


class Grade(unittest.TestCase):
    def test_our_own_games_get_full_marks(self):
        for game, (total, _, _) in RULES.items():
            with self.subTest(game):
                status, record, others = graded(game, *PLAYERS[game])
                self.assertEqual((status, record["score"], others), (0, total, {}))
                self.assertEqual((record["game"], record["submission"]), (game, "."))

    def test_a_fault_costs_its_own_rule(self):
        for game, script, expected in [
            ("sum", f"{CORRECT} | sed 's/$/ \\r/; s/the result/the sum/'", {}),
            ("sum", "shoeduel sum -t", {}),
            ("sum", REWORDED, {"wording": "fail"}),
            ("sum", f"printf '\\033[1mQuiz 1\\n\\n'; {CORRECT} | tr a-z A-Z", {"wording": "fail"}),
            ("sum", f"sed -u s/y/n/ | {CORRECT}", {"again": "fail"}),
            ("sum", f"sed -u s/n/y/ | {CORRECT}", {"again": "fail"}),
            ("arith", "sed -u s,/,+, | shoeduel arith -i", {"divide": "fail"}),
            ("flarsheim", "flarsheim -i | sed 's/is 100/is 0/'", {"number": "fail"}),
            ("flarsheim", "sed -u s/[YN]/x/ | flarsheim -i", {"yes-no": "fail"}),
            ("rings", "rings -i --coin ok", {"coin": "fail"}),
        ]:
            with self.subTest(script):
                status, _, others = graded(game, "sh", "-c", script)
                self.assertEqual((status, others), (int("fail" in expected.values()), expected))

    def test_rules_without_points_do_not_sway_the_verdict(self):
        rubric = scratch(self) / "rubric"
        rubric.write_text("wording 0\n")
        for script, verdict in (REWORDED, "pass"), (CRYPTIC, "review"):
            with self.subTest(verdict):
                status, record, others = graded(
                    "sum", "sh", "-c", script, options=["--rubric", rubric]
                )
                self.assertEqual((status, record["verdict"], record["score"]), (0, verdict, 21))
                self.assertEqual(others["wording"], "fail")

    def test_wording_without_points_is_at_most_a_remark(self):
        folder = scratch(self)
        hand_in(folder, {"a": REWORDED})
        (folder / "rubric").write_text("wording 0\n")
        status, out, _ = grade(folder, "a", "--rubric", "rubric")
        self.assertEqual(status, 0)
        self.assertNotRegex(out, "fail|0/0|Another|More")
        self.assertRegex(out, r"costs no points\.\n\nsum: 21/21, pass\n\Z")


class Rubrics(unittest.TestCase):
    def test_rules_lists_the_points(self):
        for game, (total, scored, reported) in RULES.items():
            with self.subTest(game):
                status, out, err = run("proctor", "rules", game)
                self.assertEqual((status, err), (0, ""))
                rows = [re.fullmatch(r"(\S+) +(\d+)  # \S.*", row) for row in out.splitlines()]
                self.assertEqual([row[1] for row in rows if row[2] != "0"], scored.split())
                self.assertEqual([row[1] for row in rows if row[2] == "0"], reported.split())
                self.assertEqual(sum(int(row[2]) for row in rows), total)

    def test_what_rules_prints_is_a_rubric_that_changes_nothing(self):
        for game in RULES:
            with self.subTest(game):
                command = "proctor", "grade", game, "--json", "--build", "false"
                rubric = run("proctor", "rules", game).out
                self.assertEqual(
                    run(*command, "--rubric", "-", "--", "true", stdin=rubric),
                    run(*command, "--", "true"),
                )

    def test_rules_left_out_keep_their_points_with_a_note(self):
        folder = scratch(self)
        hand_in(folder, {"a": CORRECT})
        (folder / "rubric").write_text("\ufeff# ours\r\n\r\nVerdict 0.1\r\nagain,0.2\r\n", "utf-8")
        status, out, err = grade(folder, "a", "--json", "--rubric", "rubric")
        (record,) = records(out)
        self.assertEqual((status, record["score"]), (0, 9.3))
        self.assertEqual([rule["max_score"] for rule in record["rules"]], [0.1, 5, 0.2, 4])
        self.assertRegex(err, r"\Aproctor:rubric: .*: rounding wording\n\Z")


class Errors(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self)
        hand_in(self.folder, {"a": "touch ran"})
        (self.folder / "file").touch()

    def assert_refused(self, result, named):
        status, out, err = result
        self.assertEqual((status, out, err.count("\n")), (2, "", 1))
        self.assertIn(named, err.partition("try: ")[0])
        self.assertEqual(list(self.folder.rglob("ran")), [])

    def test_a_bad_rubric_is_refused_before_anything_runs(self):
        for text, named in [
            ("", "no rule"),
            ("again 5\ncoin 5", 'rubric:2: sum has no rule "coin"'),
            ("again 5\nagain 6", "rubric:2"),
            ("again", "rubric:1"),
            ("again 5 6", "rubric:1"),
            ("again five", "five"),
            ("again 5\nverdict 5 secret", 'rubric:2: "secret"'),
            ("again -1", "-1"),
            ("again 1/3", "1/3"),
            ("again 1000001", "1000001"),
        ]:
            with self.subTest(text):
                (self.folder / "rubric").write_text(text)
                result = grade(self.folder, "a", "--build", "touch ran", "--rubric", "rubric")
                self.assert_refused(result, named)

    def test_a_bad_argument_is_named_before_anything_runs(self):
        command = shlex.join(COMMAND)
        for typed, named in [
            ("", "action"),
            (f"mark sum a {command}", "mark"),
            (f"grade {command}", "game"),
            (f"grade chess a {command}", "chess"),
            ("grade sum a --build make", "--"),
            ("grade sum a --", "--"),
            (f"grade sum a absent {command}", "absent"),
            (f"grade sum a file {command}", "file"),
            (f"grade sum a --rubric absent {command}", "absent"),
            (f"grade sum a --rubric a {command}", "directory"),
            (f"grade sum a --timeout 0 {command}", "--timeout"),
            (f"grade sum a --jobs 0 {command}", "--jobs"),
            (f"grade sum a --json --csv {command}", "--csv"),
            ("rules sum --csv", "--csv"),
            ("rules sum a", "many"),
            ("check sum", "ANSWERS"),
            ("check sum absent", "absent"),
            ("check sum -", "stdin"),
            ("check sum file", "Give me a number"),
            ("cases sum", "DIR"),
            ("cases sum file", "file"),
        ]:
            with self.subTest(typed):
                self.assert_refused(run("proctor", *shlex.split(typed), cwd=self.folder), named)

    def test_a_folder_that_cannot_be_entered_is_named_before_anything_runs(self):
        # Root can enter any folder, unless it gives up the right to.
        humble = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]
        prefix = humble if os.geteuid() == 0 else []
        (self.folder / "locked").mkdir(0)
        if run(*prefix, "sh", "-c", "! cd locked", cwd=self.folder).status != 0:
            self.skipTest("no folder can be locked here")
        result = run(*prefix, "proctor", "grade", "sum", "a", "locked", *COMMAND, cwd=self.folder)
        self.assert_refused(result, "locked")


class Check(unittest.TestCase):
    ROUNDS = answers("1 4 up y 5 6 down y 7 9 up n")

    def check(self, game, given, output):
        file = scratch(self) / "answers"
        file.write_text(given)
        return run("proctor", "check", game, file, stdin=output)

    def test_accepts_each_game_with_and_without_echo(self):
        for game, view in itertools.product(PLAYERS, ("-i", "-t")):
            with self.subTest(game, view=view):
                given = (ROOT / f"examples/games/{game}.answers").read_text()
                output = run(*PLAYERS[game][:-1], view, stdin=given).out
                self.assertEqual(self.check(game, given, output), (0, "", ""))

    def test_follows_the_coin(self):
        for coin, view in itertools.product(("tired", "ok,tired", "ok"), ("-i", "-t")):
            with self.subTest(coin, view=view):
                output = run("rings", view, "--coin", coin, stdin=self.ROUNDS).out
                self.assertEqual(self.check("rings", self.ROUNDS, output), (0, "", ""))

    def test_overlooks_only_what_wording_does(self):
        ours = run("rings", "-i", "--coin", "ok", stdin=self.ROUNDS).out
        for old, new, shown in [
            ("go....", "go...", None),
            ("\n", "\r\n", None),
            (" \n", "\n", None),
            ("go....", "go..", "go.."),
            ("Min:", "Min: ", "line 1, column 5"),
            ("2 4", "2\t4", r"2\t4"),
            ("2 4", "2\u00a04", r"2\xc2\xa04"),
            ("0 3 6 9", "0 3 6", "0 3 6 9"),
            ("Ok, here we go....", "Sorry, I'm too tired to play again...", "no more"),
            (ours, "", "Min:"),
        ]:
            with self.subTest(new):
                self.assertIn(old, ours)
                status, out, err = self.check("rings", self.ROUNDS, ours.replace(old, new))
                self.assertEqual((status, bool(out), err), (int(bool(shown)), bool(shown), ""))
                self.assertIn(shown or "", out)

    def test_quotes_what_came_as_it_was_printed(self):
        given = answers("2 3 5 n")
        output = run(*PLAYERS["sum"], stdin=given).out.replace("Right!", "Right")
        self.assertRegex(self.check("sum", given, output).out, r"came: .*Guess the sum: Right\\n")

    def test_a_dialogue_past_the_limit_is_an_error(self):
        status, out, err = self.check("rings", answers("1 1000000000000 down n"), "")
        self.assertEqual((status, out), (2, ""))
        self.assertIn("16 MiB", err)


class Cases(unittest.TestCase):
    def test_each_holds_what_our_game_prints(self):
        for game, player in PLAYERS.items():
            folder = scratch(self) / "new/cases"
            self.assertEqual(run("proctor", "cases", game, folder), (0, "", ""))
            inputs = sorted(folder.glob("*.in"))
            self.assertTrue(inputs)
            self.assertCountEqual(folder.glob("*.ans"), [i.with_suffix(".ans") for i in inputs])
            for file in inputs:
                with self.subTest(game, case=file.stem):
                    expected = file.with_suffix(".ans").read_bytes().decode()
                    self.assertEqual(run(*player, stdin=file.read_bytes()), (0, expected, ""))
                    self.assertNotRegex(expected, "here we go|too tired")
