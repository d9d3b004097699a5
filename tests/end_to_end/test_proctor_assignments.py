"""Assignments as folders: recording them, exporting them, and grading by them."""

import shutil
import sys
import unittest

from downloads import contents_of, write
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
            ("year % (4 if year % 100 else 400)", "year % 4 + (year % 100 == 0)", ["century"]),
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

    def test_a_single_game_is_still_compared(self):
        shutil.rmtree(self.leap)
        self.assertEqual(self.record(files=["answers/century.txt"]).status, 0)
        self.assertEqual(self.grade("model.py").status, 0)
        (record,) = records(self.grade().out)
        self.assertTrue(record["score"] == 0 or record["needs_review"])
        self.edit("model.py", "calendar.isleap(year)", "year % 4 == 0")
        self.assertEqual(records(self.grade("model.py").out)[0]["score"], 0)

    def test_a_new_rule_is_added_and_edited_points_stay(self):
        self.edit("leap/rubric", "century      10", "century 6 hidden # the hard one")
        rubric = (self.leap / "rubric").read_text()
        for name, year, alone in ("far", 2400, False), ("later", 2100, True):
            with self.subTest(name):
                write(self.folder, {f"answers/{name}.txt": answers(f"{year} n")})
                status, _, err = self.record(files=[f"answers/{name}.txt"] * alone)
                self.assertEqual((status, err), (0, ""))
                added = (self.leap / "rubric").read_text().removeprefix(rubric)
                self.assertEqual(added.split(), [name, "10"])
                rubric += added
        self.assertEqual(records(self.grade("model.py").out)[0]["score"], 56)
        rules = {rule["id"]: rule for rule in records(self.grade().out)[0]["rules"]}
        self.assertEqual(rules["later"]["verdict"], "fail")

    def test_writes_nothing_unless_the_model_earns_every_point(self):
        self.edit("leap/century.dialogue", "[[28]]", "[[27]]")
        write(self.folder, {"answers/far.txt": answers("2400 n"), "data": ""})
        before = contents_of(self.leap)
        status, out, err = self.record("--file", "data")
        self.assertEqual((status, contents_of(self.leap)), (1, before))
        self.assertIn("nothing was written", out)
        self.assertIn("the model gets fail for century", err)

    def test_leaves_no_folder_that_grade_refuses(self):
        (self.leap / "again.dialogue").rename(self.leap / "Again.dialogue.txt")
        for files, options in [
            (["again.txt"], []),
            (["century.txt"], ["--force"]),
            (["Århus.txt", "points.txt", "-.txt"], []),
            (["points.txt"], ["--force"]),
            (["hidden.txt", "rubric.txt", "files.txt"], ["--file", "answers"]),
            (["x.dialogue.txt", "y.3"], []),
        ]:
            with self.subTest(files):
                write(self.folder / "new", dict.fromkeys(files, answers("2100 n")))
                self.record(*options, files=[f"new/{name}" for name in files])
                self.assertEqual(self.grade("model.py")[::2], (0, ""))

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


class Stored(unittest.TestCase):
    """Folders that version 1.1 recorded. It marked no result in the median's."""

    def graded(self, name, *programs):
        folder = ROOT / "tests/stored/assignments-1.1" / name
        out = run("proctor", "grade", folder, "--json", *programs).out
        return [(record["score"], record["needs_review"]) for record in records(out)]

    def test_one_grades_as_it_did(self):
        model = (ROOT / "examples/leap/model.py").read_text()
        faulty = model.replace("calendar.isleap(year)", "year % 4 == 0")
        folder = write(scratch(self), {"a.py": model, "b.py": faulty})
        marks = self.graded("leap", folder / "a.py", folder / "b.py")
        self.assertEqual(marks, [(40, False), (30, False)])

    def test_one_with_no_marks_passes_no_wrong_program(self):
        asks = 'a, b, c = sorted(map(int, input("Three heights: ").split()))\n'
        folder = write(scratch(self), {
            "right.py": asks + 'print("The middle one is", b)',
            "own-words.py": asks + 'print("Median:", b)',
            "smallest.py": asks + 'print("The middle one is", a)',
            "mean.py": asks + 'print("Median:", (a + b + c) // 3)',
            "all.py": asks + "print(a, b, c)",
            "hello.py": asks + 'print("hello")',
        })
        right = self.graded("median", folder / "right.py", folder / "own-words.py")
        self.assertEqual(right, [(30, False)] * 2)
        for name in "smallest", "mean", "all", "hello":
            with self.subTest(name):
                self.assertNotEqual(*self.graded("median", folder / f"{name}.py"), (30, False))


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
        for game in "sum", "arith":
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
