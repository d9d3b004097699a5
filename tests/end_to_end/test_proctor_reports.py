"""What proctor reports, for people and for programs, whatever a submission is called or prints."""

import csv
import io
import os
import re
import unittest

from conversation import at_terminal
from harness import records, run, scratch, shell
from pupils import COMMAND, CORRECT, LENIENT, PLAYERS, REWORDED, grade, hand_in

CONTROL = "[\x00-\x09\x0b-\x1f\x7f-\x9f]"


def table(text):
    return list(csv.reader(io.StringIO(text), strict=True))


class Formats(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self)
        hand_in(self.folder, {"good": CORRECT, "lenient": LENIENT, "reworded": REWORDED})

    def test_json(self):
        status, out, err = grade(self.folder, "--json", "lenient/", "good")
        self.assertEqual((status, err), (1, ""))
        lenient, good = records(out)
        rules = lenient.pop("rules")
        self.assertEqual(lenient, {
            "type": "grade", "game": "sum", "submission": "lenient/",
            "verdict": "fail", "score": 14, "max_score": 25, "needs_review": False,
        })
        self.assertEqual(
            [(r["id"], r["verdict"], r["score"], r["max_score"], r["answers"]) for r in rules],
            [
                ("verdict", "fail", 0, 11, ["2", "3", "5.25", "n"]),
                ("rounding", "pass", 5, 5, []),
                ("again", "pass", 5, 5, []),
                ("wording", "pass", 4, 4, []),
            ],
        )
        self.assertIn("Right!    <-- here", rules[0]["explanation"])
        self.assertEqual((good["verdict"], good["score"]), ("pass", 25))

    def test_csv(self):
        status, out, err = grade(self.folder, "--csv", "reworded", "good")
        self.assertEqual((status, err), (1, ""))
        self.assertEqual(table(out)[1:], [
            ["reworded", "21", "25", "fail", "11", "5", "5", "0", "wording"],
            ["good", "25", "25", "pass", "11", "5", "5", "4", ""],
        ])

    def test_csv_has_a_column_of_its_own_name_for_each_rule(self):
        for game in PLAYERS:
            with self.subTest(game):
                rules = re.findall(r"^\S+", run("proctor", "rules", game).out, re.MULTILINE)
                out = run("proctor", "grade", game, "--csv", "--build", "false", "--", "true").out
                header, row = table(out)
                self.assertEqual((header[0], header[-1]), ("submission", "note"))
                self.assertEqual((len(header), len(row)), (len(rules) + 5,) * 2)
                for rule, column in zip(rules, header[4:]):
                    self.assertIn(rule, column)
                # A reader that goes by name keeps only one of two namesakes.
                self.assertEqual([name for name in header if header.count(name) > 1], [])

    def test_a_class_has_rows_and_then_tallies(self):
        status, out, err = grade(self.folder, "good", "lenient")
        self.assertEqual((status, err), (1, ""))
        self.assertEqual([" ".join(line.split()) for line in out.splitlines()], [
            "good 25/25 pass",
            "lenient 14/25 fail verdict",
            "",
            "rule pass review blocked fail",
            "verdict 1 0 0 1",
            "rounding 2 0 0 0",
            "again 2 0 0 0",
            "wording 2 0 0 0",
        ])

    def test_one_folder_gets_the_full_report(self):
        named = grade(self.folder, "good")
        self.assertEqual(named, grade(self.folder / "good"))
        self.assertRegex(named.out, r"(?s)\Apass +verdict .*\nsum: 25/25, pass\n\Z")

    def test_rings_says_when_lists_are_not_checked(self):
        for arguments in [], ["--json"]:
            with self.subTest(arguments):
                out = run("proctor", "grade", "rings", *arguments, "--", *PLAYERS["rings"]).out
                self.assertIn("The ban on lists: not checked", out)

    def test_rows_keep_their_order_when_a_later_one_finishes_first(self):
        # With two jobs, the third starts only once the second is done.
        build = """case $PWD in
            */reworded) until [ -e ../go ]; do sleep 0.01; done ;;
            */lenient) touch ../go ;;
        esac"""
        names = ["reworded", "good", "lenient"]
        out = grade(self.folder, "--json", "--jobs", "2", "--build", build, *names).out
        self.assertEqual(
            [(r["submission"], r["score"]) for r in records(out)], list(zip(names, [21, 25, 14]))
        )


class HostileText(unittest.TestCase):
    NAMES = [
        "=1+1", "+1", "@SUM(A1)", " =1", "\t=1", 'a,"b";=1', "two\nlines\r", "\x1b[2J\x9b",
        "it's $(touch injected) `touch injected`", "\n'; touch injected; '\\",
        "＝1", "＋1", "－1", "\u3000＠a", os.fsdecode(b"caf\xe9"),
    ]
    NOISE = r"""printf '=1+1 "\\ \033]0;title\007 \302\233 \377\000 $(touch injected)\n'"""

    def setUp(self):
        self.folder = scratch(self)
        # Each leaves the answers of its last run behind.
        script = f"cat > heard; {self.NOISE}; {self.NOISE} >&2"
        hand_in(self.folder, dict.fromkeys(self.NAMES, script))

    def test_csv_has_no_formula(self):
        rows = table(grade(self.folder, "--csv", "--build", "false", *self.NAMES).out)
        self.assertEqual([len(row) for row in rows], [len(rows[0])] * (len(self.NAMES) + 1))
        self.assertEqual([c for row in rows for c in row if re.match(r"\s*[-=+@－＝＋＠]", c)], [])
        self.assertEqual([rows[1][0], rows[6][0]], ["'=1+1", 'a,"b";=1'])

    def test_no_control_character_gets_through(self):
        failing = "--build", f"{self.NOISE}; false"
        name, printed = r"\x1b[2J", r"\x1b]0;title\x07"
        for arguments, spelled in [
            (["\x1b[2J\x9b"], [name, printed]),
            (["\x1b[2J\x9b", *failing], [printed]),
            ([*self.NAMES, *failing], [name, printed]),
            ([*self.NAMES, *failing, "--csv"], [name]),
            (["absent\x1b[2J"], [name]),
        ]:
            with self.subTest(arguments):
                _, out, err = grade(self.folder, *arguments)
                self.assertEqual([text for text in spelled if text not in out + err], [])
                self.assertNotRegex(out + err, CONTROL)

    def test_json_is_valid_and_its_commands_reproduce_and_do_nothing_else(self):
        words = "it's", "$(touch injected)", "; touch injected\n"
        out = run(
            "proctor", "grade", "sum", "--json", *self.NAMES, *COMMAND, *words, cwd=self.folder
        ).out
        grades = records(out)
        self.assertEqual([record["submission"] for record in grades[:-1]], self.NAMES[:-1])
        for name, record in zip(self.NAMES, grades, strict=True):
            with self.subTest(ascii(name)):
                rule = record["rules"][0]
                self.assertNotRegex(rule["explanation"], CONTROL)
                heard = self.folder / name / "heard"
                heard.unlink()
                (command,) = re.findall(r"^  reproduce: (.*)", rule["explanation"], re.MULTILINE)
                self.assertEqual(shell(f"{command} &> /dev/null", cwd=self.folder).status, 0)
                self.assertEqual(heard.read_text().splitlines(), rule["answers"])
        self.assertEqual(list(self.folder.rglob("injected")), [])


class Terminal(unittest.TestCase):
    def shown(self, *arguments, settings=(), piped=""):
        environment = "env", "-u", "NO_COLOR", "TERM=xterm", *settings
        command = "proctor", "grade", "sum", *arguments, "--", "true"
        with at_terminal(*environment, *command, piped=piped) as tool:
            return tool.finish()

    def test_colour_is_for_people_at_a_terminal(self):
        for arguments, settings, piped, coloured in [
            ([], [], "", True),
            ([".", "."], [], "", True),
            ([], ["NO_COLOR="], "", True),
            ([], ["NO_COLOR=1"], "", False),
            ([], ["TERM=dumb"], "", False),
            ([], [], "stdout", False),
            (["--json"], [], "", False),
            (["--csv"], [], "", False),
        ]:
            with self.subTest(arguments, settings=settings, piped=piped):
                out = self.shown(*arguments, settings=settings, piped=piped).out
                self.assertIn("fail", out)
                self.assertEqual("\x1b[" in out, coloured)

    def test_a_class_shows_progress_on_a_terminal_and_wipes_it(self):
        screen = self.shown("--csv", ".", ".", piped="stdout").out
        self.assertRegex(screen, r"\Agraded 0 of 2\r(.*\r)? {13}\rsubmission,[^\r]*\Z")

    def test_there_is_no_progress_otherwise(self):
        for arguments, piped in ([".", "."], "stderr"), (["."], ""):
            with self.subTest(arguments):
                status, out, err = self.shown(*arguments, piped=piped)
                self.assertEqual((status, err), (1, ""))
                self.assertNotIn("graded", out)
