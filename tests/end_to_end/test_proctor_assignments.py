"""Assignments as folders: recording them, exporting them, and grading by them."""

import shutil
import sys
import unittest

from harness import ROOT, answers, records, run, scratch
from pupils import PLAYERS

sys.path.insert(0, str(ROOT / "tests/classroom"))
import roster  # noqa: E402

PYTHON = "--", sys.executable, "-S"


class Folder(unittest.TestCase):
    """Works in a copy of the example, with its assignment recorded as `leap`."""

    def setUp(self):
        self.folder = shutil.copytree(ROOT / "examples/leap", scratch(self) / "work")
        self.leap = self.folder / "leap"
        self.assertEqual(self.record().status, 0)

    def proctor(self, *arguments):
        return run("proctor", *arguments, cwd=self.folder)

    def record(self, *options, files=None):
        files = files or sorted(f"answers/{path.name}" for path in self.folder.glob("answers/*"))
        return self.proctor("record", *options, "leap", *files, *PYTHON, "model.py")

    def grade(self, program="student.py"):
        return self.proctor("grade", "leap", "--json", *PYTHON, program)

    def texts(self):
        return {path.name: path.read_bytes() for path in self.leap.iterdir()}

    def edit(self, name, old, new):
        path = self.folder / name
        self.assertIn(old, path.read_text())
        path.write_text(path.read_text().replace(old, new))


class Recording(Folder):
    def test_marks_what_changes_and_gives_each_rule_ten_points(self):
        self.assertEqual(
            (self.leap / "century.dialogue").read_text(),
            "Year? <<1900>>\n1900 was [[not a leap year]]; February had [[28]] days.\n"
            "Another? <<n>>\n",
        )
        rules = [line.split()[:2] for line in self.proctor("rules", "leap").out.splitlines()]
        self.assertEqual(
            dict(rules),
            {"again": "10", "century": "10", "ordinary": "10", "too-early": "10", "wording": "0"},
        )

    def test_each_fault_of_a_reworded_student_costs_its_own_rule(self):
        self.edit("student.py", "year % 4 == 0", "year % (4 if year % 100 else 400) == 0")
        correct = (self.folder / "student.py").read_text()
        for old, new, lost in [
            ("", "", []),
            ("else 400", "else 4", ["century"]),
            ("year < 1583", "year < 1582", ["too-early"]),
            ('!= "y"', '!= "yes"', ["again"]),
        ]:
            with self.subTest(new):
                (self.folder / "student.py").write_text(correct)
                self.edit("student.py", old, new)
                (record,) = records(self.grade().out)
                rules = record["rules"]
                self.assertEqual([r["id"] for r in rules if r["score"] < r["max_score"]], lost)

    def test_keeps_a_teachers_edits_unless_forced(self):
        self.edit("leap/century.dialogue", "[[28]]", "[[28|twenty-eight]]")
        self.edit("leap/rubric", "century      10", "century 6 # the hard one")
        before = self.texts()
        self.edit("answers/ordinary.txt", "2024", "2012")
        self.assertRegex(self.record().err, r"century\.dialogue: .*--force")
        changed = {name for name, text in self.texts().items() if text != before[name]}
        self.assertEqual(changed, {".recorded", "ordinary.dialogue"})
        self.assertEqual(self.record("--force").err, "")
        self.assertNotIn(b"twenty-eight", self.texts()["century.dialogue"])

    def test_names_a_file_that_cannot_be_recorded_and_writes_nothing(self):
        before = self.texts()
        for text, cause in [
            ("1900", "bad.txt: the answers stop short"),
            ("1900 n 2000", "bad.txt:3: the model stops short"),
            ("soon n", "ValueError"),
        ]:
            with self.subTest(text):
                (self.folder / "answers/bad.txt").write_text(answers(text))
                status, _, err = self.record()
                self.assertEqual((status, self.texts()), (2, before))
                self.assertIn(cause, err)

    def test_names_a_game_that_differs_from_run_to_run(self):
        self.edit("model.py", "import calendar", "import calendar, os\nprint(os.getpid())")
        self.assertRegex(self.record().err, "century.txt: .*differs from run to run")

    def test_names_a_file_with_nothing_to_check(self):
        shutil.rmtree(self.leap)
        status, _, err = self.record(files=["answers/century.txt"])
        self.assertEqual(status, 1)
        self.assertIn("century.txt: nothing to check", err)

    def test_answers_may_be_saved_in_any_usual_way(self):
        before = self.texts()
        for path in self.folder.glob("answers/*"):
            path.write_bytes(("\ufeff" + path.read_text().strip().replace("\n", " \r\n")).encode())
        self.assertEqual((self.record().status, self.texts()), (0, before))


class Reading(Folder):
    def test_a_folder_may_be_saved_and_edited_in_any_usual_way(self):
        clean = self.grade()
        for path in self.leap.glob("[!.]*"):
            path.write_bytes(("\ufeff" + path.read_text().strip().replace("\n", "\r\n")).encode())
        (self.leap / "again.dialogue").rename(self.leap / "Again.dialogue.txt")
        for backup in "x.dialogue~", "x.dialogue.bak", ".x.dialogue.swp", "#x.dialogue#":
            (self.leap / backup).write_text("<<")
        self.assertEqual(self.grade(), clean)

    def test_a_malformed_folder_is_refused_with_the_file_and_line(self):
        for name, text, error in [
            ("century.dialogue", "Year? <<1900>>\n[[28 days\n", "leap/century.dialogue:2: [["),
            ("century.dialogue", "[[Year]]? <<1900>>\n", "leap/century.dialogue:1: a result"),
            ("stray.dialogue", "Year? <<1900>>\n", "leap/stray.dialogue:1: the rubric has no"),
            ("rubric", self.texts()["rubric"].decode() + "new 5\n", "leap/rubric:6: the rule new"),
        ]:
            with self.subTest(error):
                (self.leap / name).write_text(text)
                status, out, err = self.grade()
                self.assertEqual((status, out), (2, ""))
                self.assertIn(error, err)
                shutil.rmtree(self.leap)
                self.record()


class Exporting(unittest.TestCase):
    def export(self, game):
        folder = scratch(self) / game
        status, out, err = run("proctor", "export", game, folder)
        self.assertEqual((status, err), (0, ""))
        return folder, out

    def test_our_own_games_pass_every_exported_rule(self):
        for game, player in PLAYERS.items():
            with self.subTest(game):
                folder, told = self.export(game)
                (record,) = records(run("proctor", "grade", folder, "--json", "--", *player).out)
                self.assertEqual(record["verdict"], "pass")
                self.assertEqual(record["max_score"] == 90, "the rule coin" in told)

    def test_a_game_that_leaves_nothing_out_grades_as_the_built_in_one(self):
        for game in "flarsheim", "sum", "arith":
            folder, told = self.export(game)
            self.assertEqual(told, "left out: nothing\n")
            in_c = [each for each in roster.submissions(game) if each.source == "main.c"]
            for each in [each for each in in_c if "hangs" not in each.name][::3]:
                with self.subTest(f"{game}/{each.name}"):
                    roster.write(each, work := scratch(self))
                    self.assertEqual(run("cc", "main.c", "-lm", cwd=work).status, 0)
                    built_in, exported = (
                        records(run("proctor", "grade", name, "-j", work, "--", "./a.out").out)[0]
                        for name in (game, folder)
                    )
                    self.assertEqual(
                        [(rule["id"], rule["score"]) for rule in exported["rules"]],
                        [(rule["id"], rule["score"]) for rule in built_in["rules"]],
                    )
