"""proctor class: each mark goes to its own student, and nothing of the teacher's is lost."""

import csv
import io
import random
import shutil
import sys
import tarfile
import unicodedata
from fractions import Fraction
from pathlib import Path

from downloads import ARITH, EXACT, FACTOR, PYTHON, Class, contents_of, write, zipped
from harness import BIN, ROOT, run

HEADER = "submission,rule,score,comment\n"


def table(text):
    return list(csv.reader(io.StringIO(text)))


class Gradebook(Class):
    def marks_for(self, files, roster, *arguments, **keywords):
        """The gradebook's last column."""
        write(self.folder, {"all.zip": zipped(files), "r.csv": roster})
        self.out = self.grade("--roster", "r.csv", *arguments, download="all.zip", **keywords)
        return [row[-1] for row in table(self.text("gradebook.csv"))[1:]]

    def refusal(self, *arguments, game="sum", download="class", out="marks"):
        command = "proctor", "class", game, download, "--out", out, *arguments
        status, _, err = run(*command, cwd=self.folder)
        self.assertEqual(status, 2, err)
        return err


class Layouts(Gradebook):
    def test_a_moodle_teams_mark_goes_to_its_members_in_any_language(self):
        files = {"Red_2_assignsubmission_file/a.py": PYTHON,
                 "Blue_3_assignsubmission_file/a.py": EXACT}
        for header, word, options in [
            ("Identifier,Full name,Status,Group,Grade", "Participant ", []),
            ("ID,Name,Status,Gruppe,Bewertung", "Teilnehmer/in", ["--column", "Bewertung"]),
        ]:
            rows = "".join(f"{word}{i},Student {i},x,{('Blue', 'Red')[i % 2]},\n"
                           for i in (1, 2, 3, 4))
            marks = self.marks_for(files, f"{header}\n{rows}", *options)
            self.assertEqual(marks, ["25", "20", "25", "20"])
            self.assertEqual(self.grades("submission", "name")[1], ("2", "Student 2"))

    def test_no_digits_are_picked_out_of_other_ids(self):
        files = {"Student A_2_assignsubmission_file/a.py": PYTHON}
        roster = "Name,ID number\nStudent A,s001\nStudent B,s002\n"
        self.assertEqual(self.marks_for(files, roster), ["25", ""])

    def test_a_canvas_groups_mark_goes_to_the_member_that_it_names(self):
        files = {"red_1_101_9001_sum.py": PYTHON, "blue_1_102_9002_sum.py": EXACT}
        roster = "Student,ID\nStudent A,1\nStudent B,101\nStudent C,102\n"
        self.assertEqual(self.marks_for(files, roster), ["", "25", "20"])
        self.assertIn('101 Student B, 25/25: the download names "red_1"', self.out)

    def test_canvas_files_of_one_name_are_all_graded(self):
        files = {"a_1_5_main.py": PYTHON, "a_1_6_main-1.py": ARITH, "a_1_7_main-2.py": FACTOR}
        self.assertEqual(self.marks_for(files, "Student,ID\nA,1\n", game="shoeduel"), ["85"])
        self.assertIn("The layout is Canvas\nNobody needs a look", self.out)

    def test_a_class_of_one_is_flagged_until_the_layout_is_stated(self):
        write(self.folder, {"class/lab_3_1001_a.py": PYTHON, "class/lab_3_1002_b.py": PYTHON})
        self.assertRegex(self.grade(), "These need a look:\n  3 lab, .*--layout")
        self.assertIn("Nobody needs a look", self.grade("--layout", "plain"))
        self.assertEqual(self.grades("submission"), [("lab_3_1001_a",), ("lab_3_1002_b",)])

    def test_a_canvas_name_that_could_give_two_ids_is_flagged(self):
        write(self.folder, {"class/a_7_9001_2026_x.py": PYTHON, "class/b_8_9002_x.py": PYTHON})
        self.assertRegex(self.grade(), "These need a look:\n  9001 a_7, .*ID is 7 .*--layout")

    def test_an_empty_zip_is_not_called_damaged(self):
        write(self.folder, {"class/a.zip": zipped({})})
        self.assertIn("no student's file", self.refusal(download="class/a.zip"))
        self.assertIn("there are no files", self.grade())

    def test_d2l(self):
        files = {
            "11-5 - Student A - Feb 16, 2026 1159 AM - old.py": PYTHON,
            "11-5 - Student A - Feb 16, 2026 459 PM - new.py": EXACT,
            "12-5 - Student B - Feb 2, 2026 100 PM - main.py": "import helper\n" + PYTHON,
            "12-5 - Student B - Feb 2, 2026 100 PM - helper.py": "",
            "index.html": "",
        }
        header = "OrgDefinedId,Last Name,First Name,HW Points Grade <Numeric MaxPoints:25>"
        # The roster's IDs need not be those of the download.
        for first, second in ("#12", "#11"), ("#s2", "#s1"):
            roster = f"{header}\n{first},B,Student,\n{second},A,Student,\n"
            self.assertEqual(self.marks_for(files, roster, "--column", "HW"), ["25", "20"])

    def test_github_classroom(self):
        files = {"hw-1-student-a/sum.py": PYTHON, "hw-1-student-b/sum.py": EXACT}
        roster = "identifier,github_username\nB,Student-B\nC,\nA,student-a\n"
        self.assertEqual(self.marks_for(files, roster), ["20", "", "25"])
        self.assertIn("The layout is GitHub Classroom", self.out)

    def test_accents_match_in_any_form_and_reach_excel(self):
        self.assertEqual(self.marks_for({"Zoe\u0301/a.py": PYTHON}, "Name\nZo\u00e9\n"), ["25"])
        self.assertRegex(self.text("grades.csv"), "^\ufeffsubmission,.*\nZo\u00e9,25,")
        windows = zipped({"Zo?/a.py": EXACT}).replace(b"Zo?", "Zo\u00e9".encode("cp437"))
        write(self.folder, {"all.zip": windows})
        self.grade("--roster", "r.csv", download="all.zip")
        self.assertEqual(self.text("gradebook.csv"), "Name,Grade\nZo\u00e9,20\n")


class Archives(Gradebook):
    def pack(self, name, folder):
        words = {".zip": "zip -qr -fz", ".7z": "cmake -E tar cf"}.get(name.suffix, "tar caf")
        options = ["--format=7zip"] if name.suffix == ".7z" else []
        command = "env", "LC_ALL=C.UTF-8", *words.split(), name, *options, "."
        self.assertEqual(run(*command, cwd=folder).status, 0)

    def test_each_format_as_a_students_work_and_as_the_download(self):
        suffixes = ".zip", ".7z", ".tar", ".tar.gz", ".tar.bz2", ".tar.xz"
        write(self.folder, {"work/g\u00e2me/sum.py": PYTHON, "class/\u00e9.py": EXACT})
        for number, suffix in enumerate(suffixes):
            self.pack(self.folder / f"class/{number}{suffix}", self.folder / "work")
        for suffix in suffixes:
            with self.subTest(suffix):
                self.pack(self.folder / f"all{suffix}", self.folder / "class")
                self.grade(download=f"all{suffix}")
                self.assertEqual(self.grades("submission", "score"),
                                 [(str(number), 25) for number in range(6)] + [("\u00e9", 20)])

    def test_the_limits_hold_for_a_tar(self):
        cases = {
            "more than 100 MiB": ("zeros", tarfile.REGTYPE, 101 << 20),
            "leads out": ("../x.py", tarfile.REGTYPE, 0),
            "is a link": ("x.py", tarfile.LNKTYPE, 0),
            "cannot be read": ("x.py", tarfile.FIFOTYPE, 0),
            "more than 30 folders": ("a/" * 31 + "x.py", tarfile.REGTYPE, 0),
        }
        write(self.folder, {"class/is damaged.7z": "7z"})
        for reason, (name, kind, size) in cases.items():
            with tarfile.open(self.folder / f"class/{reason}.tgz", "w:gz", compresslevel=1) as tar:
                entry = tarfile.TarInfo(name)
                entry.type, entry.size, entry.linkname = kind, size, "y" * (kind == tarfile.LNKTYPE)
                tar.addfile(entry, io.BytesIO(bytes(size)))
        self.grade()
        results = self.grades("submission", "message", "needs_review")
        self.assertEqual(len(results), 6)
        for reason, message, needs_review in results:
            self.assertIn(reason, message.replace(reason + ".", ""))
            self.assertTrue(needs_review)

    def test_a_password_is_named(self):
        write(self.folder, {"a.py": PYTHON, "class/b.py": PYTHON})
        run("zip", "-q", "-P", "secret", "class/a.zip", "a.py", cwd=self.folder)
        self.assertIn("a, 0/25: a.zip needs a password", self.grade())


class Marks(Gradebook):
    def test_words_stay_and_replaced_marks_are_counted(self):
        roster = "ID,Grade\na,EX\nb,3\nc,25.00\nd,Needs Grading\n"
        marks = self.marks_for({f"{name}.py": PYTHON for name in "abcd"}, roster)
        self.assertEqual(marks, ["EX", "25", "25", "25"])
        self.assertIn("replaced: 1\nLeft as the roster has them: a (EX)\n", self.out)

    def test_a_gradebook_that_could_not_be_imported_is_not_written(self):
        write(self.folder, {
            "class/Student A_7_assignsubmission_file/a.py": EXACT,
            "r.csv": "ID;Name;Bewertung;Bestwertung\nTeilnehmer/in7;Student A;;12,00\n",
        })
        roster, column = ("--roster", "r.csv"), ("--column", "Bewertung")
        self.grade(*roster, *column, "--out-of", "12")
        self.assertIn("Student A;9,6;12,00", self.text("gradebook.csv"))
        for options, advice in [((), "add --column"), (column, "add --out-of 12"),
                                ((*column, "--out-of", "100"), "add --out-of 12")]:
            self.assertIn(advice, self.refusal(*roster, *options))
            self.assertEqual(self.grades("score"), [(20,)])
            self.assertFalse((self.marks / "gradebook.csv").exists())

    def test_reports_have_the_rosters_names_and_the_assignments_own(self):
        run("proctor", "export", "sum", self.folder / "private/adding")
        game = f"{self.folder}/private/adding/"
        self.marks_for({"astudent_1_5_x.py": PYTHON}, 'Student,ID\n"A, Student",1\n', game=game)
        for text in self.text("report.html"), self.text("feedback/1.txt"):
            self.assertRegex(text, "(?s)A, Student.*adding")
            self.assertNotRegex(text, "private|astudent")


class Overrides(Gradebook):
    def test_an_override_belongs_to_the_work_that_it_judged(self):
        for runs_before_the_new_work in 0, 1:
            shutil.rmtree(self.marks, ignore_errors=True)
            write(self.folder, {"class/a.py": EXACT})
            self.grade()
            write(self.marks, {"overrides.csv": HEADER + "a,,22/25,\n"})
            for _ in range(runs_before_the_new_work):
                self.grade()
                self.assertEqual(self.grades("score", "needs_review"), [(22, False)])
            write(self.folder, {"class/a.py": PYTHON})
            for saved_again in HEADER + "a,,22/25,\n", "Submission;Rule;Score\r\nA;;22,0\r\n":
                write(self.marks, {"overrides.csv": saved_again})
                self.assertIn("line 2 of overrides.csv is not applied", self.grade())
                self.assertEqual(self.grades("score", "needs_review"), [(25, True)])
            write(self.marks, {"overrides.csv": HEADER + "a,,22,late\n"})
            self.grade()
            self.assertEqual(self.grades("score", "needs_review"), [(22, False)])

    def test_a_student_who_is_only_in_the_roster(self):
        write(self.marks, {"overrides.csv": HEADER + "b,,18,By mail\nc,,,Ill\n"})
        self.assertEqual(self.marks_for({"a.py": PYTHON}, "ID\na\nb\nc\n"), ["25", "18", ""])
        self.assertIn("Nobody needs a look", self.out)
        marks = self.marks_for({"a.py": PYTHON, "b.py": EXACT}, "ID\na\nb\nc\n")
        self.assertEqual(marks, ["25", "20", ""])
        self.assertIn("b, 20/25: the work has changed", self.out)

    def test_a_folder_from_version_1_1(self):
        shutil.copytree(ROOT / "tests/stored/class-1.1", self.folder, dirs_exist_ok=True)
        self.assertIn("results of sum", self.refusal(game="arith"))
        write(self.folder, {"class/b.py": PYTHON})
        self.grade("--roster", "roster.csv")
        self.assertEqual(self.text("gradebook.csv"), "ID,Grade\na,12\nb,25\nc,7\n")
        self.assertEqual(self.grades("needs_review"), [(False,), (True,), (False,)])


class OutputFolder(Gradebook):
    def setUp(self):
        super().setUp()
        write(self.folder, {"class/a.py": PYTHON, "r.csv": "ID\na\n"})

    def test_it_belongs_to_one_assignment_which_may_be_edited_or_moved(self):
        for week in "12":
            run("proctor", "export", "sum", self.folder / f"week{week}/hw")
        self.grade(game="week1/hw")
        before = contents_of(self.marks)
        for other in "arith", "week2/hw":
            self.assertIn("give this assignment its own --out", self.refusal(game=other))
        self.assertEqual(contents_of(self.marks), before)
        rubric = self.folder / "week1/hw/rubric"
        rubric.write_text(rubric.read_text().replace(" 11 ", " 12 "))
        (self.folder / "week1").rename(self.folder / "old")
        self.assertIn("of 26", self.grade(game="./old/hw/"))

    def test_the_teachers_own_files_are_not_replaced(self):
        for name in "grades.csv", "gradebook.csv", "report.html", "feedback/a.txt":
            before = contents_of(write(self.folder, {name: "mine"}))
            self.assertIn(f"{name}: proctor did not write", self.refusal("--roster=r.csv", out="."))
            self.assertEqual(contents_of(self.folder), before)
            (self.folder / name).unlink()

    def test_nor_are_those_that_the_teacher_edited(self):
        self.grade()
        write(self.marks, {"feedback/a.txt": "Well done"})
        self.assertIn("a.txt: this was edited", self.refusal())
        (self.folder / "class/a.py").rename(self.folder / "class/b.py")
        self.grade()
        self.assertEqual(self.text("feedback/a.txt"), "Well done")

    def test_it_may_lie_deep_in_the_download(self):
        for _ in range(2):
            out = run("proctor", "class", "sum", "class", "--out=class/out/marks", cwd=self.folder)
            self.assertIn("sum: 1 student;", out.out)


class RandomClasses(Gradebook):
    """Each student answers another set of questions rightly, and so has a score of their own."""

    WORDS = "Zo\u00eb", "\u00c9l\u00e8ve", "\u5b66\u751f", "O'Pupil", "Pupil-B", "7", "2026", "Red"
    FILES = "a.py", "hw_3_1_a.py", "2026_10_05.py", "main-1.py", "1_2_x.py", "a - b.py"
    LAYOUTS = "plain folders", "plain files", "canvas", "canvas groups", "moodle", "moodle teams", \
        "blackboard", "d2l", "github"

    def setUp(self):
        super().setUp()
        write(self.folder, {"bits/rubric": "".join(f"bit{i} {1 << i}\n" for i in range(3))})
        for i in range(3):
            write(self.folder, {f"bits/bit{i}.dialogue": f"Number? <<{i}>>\nGives [[{i + 50}]]\n"})

    @staticmethod
    def program(score):
        return f"n = int(input('Number? '))\nprint('Gives', n + (50 if {score} >> n & 1 else 70))\n"

    def make_class(self, layout, dice):
        """The download, the roster, and the score of each row."""
        files, rows, scores = {}, [], []
        numbers = dice.sample(dice.choice([range(1, 7), range(100, 106), range(2024, 2030)]), 5)
        for i, (number, score) in enumerate(zip(numbers, dice.sample(range(1, 8), 5))):
            name = " ".join(dice.sample(self.WORDS, 2)) + " " + "VWXYZ"[i]
            login = dice.choice(["s_{}", "a_2026_10_0{}", "lab_3_100{}_a", "b-{}"]).format(i)
            shown = unicodedata.normalize(dice.choice(["NFC", "NFD"]), name)
            squeezed = "".join(filter(str.isalnum, name.lower()))
            file, team, upload = dice.choice(self.FILES), f"Team {i + 1}", 9000 + i
            attempt = f"HW_1_{login}_attempt_2026-02-16-16-59-01"
            path, header, key = {
                "plain folders": (f"{login}/{file}", "Login", login),
                "plain files": (f"{login}.py", "Login", login),
                "canvas": (f"{squeezed}_{number}_{upload}_{file}", "ID", number),
                "canvas groups": (f"team_{i % 2}_{number}_{upload}_{file}", "ID", number),
                "moodle": (f"{shown}_{number}_assignsubmission_file/{file}", "Identifier",
                           f"Participant {number}"),
                "moodle teams": (f"{team}_{numbers[i - 1]}_assignsubmission_file/{file}",
                                 "Identifier", f"Participant {number}"),
                "blackboard": (f"{attempt}_{file}", "Username", login),
                "d2l": (f"{number}-8 - {shown} - Feb 16, 2026 459 PM - {file}", "OrgDefinedId",
                        f"#{number}"),
                "github": (f"hw-1-{login}/{file}", "github_username", login),
            }[layout]
            if i > 0:  # One hands nothing in.
                files[path] = self.program(score)
                if layout == "blackboard":
                    files[attempt + ".txt"] = f"Name: {shown} ({login})\n"
            rows.append([key, name, team if layout == "moodle teams" else "", numbers[i - 2], ""])
            scores.append(score if i > 0 else None)
        order = dice.sample(range(5), 5)
        sheet = io.StringIO()
        csv.writer(sheet).writerows([[header, "Name", "Group", "Quiz", "Grade"]]
                                    + [rows[i] for i in order])
        top = dice.choice(["", "cs_101_2026_fall/"])
        download = {top + path: text for path, text in files.items()}
        return download, sheet.getvalue(), [scores[i] for i in order]

    def test_each_mark_is_in_its_own_row_or_the_run_stops_or_flags_it(self):
        settled = set()
        for seed in range(6 * len(self.LAYOUTS)):
            layout = self.LAYOUTS[seed % len(self.LAYOUTS)]
            files, roster, scores = self.make_class(layout, random.Random(seed))
            write(self.folder, {"all.zip": zipped(files), "r.csv": roster})
            shutil.rmtree(self.marks, ignore_errors=True)
            status, out, err = run("env", f"PATH={Path(sys.executable).parent}", BIN / "proctor",
                                   "class", "./bits", "all.zip", "--out", "marks",
                                   "--roster", "r.csv", cwd=self.folder)
            with self.subTest(seed=seed, files=list(files), roster=roster):
                if status != 0:
                    self.assertRegex(err, "layout|this row|give an ID to different students")
                    self.assertFalse((self.marks / "gradebook.csv").exists())
                    continue
                marks = [Fraction(row[-1]) if row[-1] else None
                         for row in table(self.text("gradebook.csv"))[1:]]
                if marks == scores:
                    settled.add(layout)
                else:
                    self.assertEqual([mark or score for mark, score in zip(marks, scores)], scores)
                    self.assertIn("the roster has no row for it", out)
        self.assertEqual(settled, set(self.LAYOUTS))
