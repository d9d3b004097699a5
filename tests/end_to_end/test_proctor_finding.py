"""With no command, proctor finds, builds and runs the program in whatever was handed in."""

import shutil
import sys
import unittest

from downloads import (
    ARITH, C, CPP, EXACT, FACTOR, JAVA, LANGUAGES, PYTHON, contents_of, sample, write, zipped
)
from harness import BIN, records, run, scratch


class Finding(unittest.TestCase):
    def graded(self, files, *arguments, game="sum"):
        folder = write(scratch(self), files)
        before = contents_of(folder)
        _, out, err = run("proctor", "grade", game, "--json", *arguments, cwd=folder)
        self.assertEqual((err, contents_of(folder)), ("", before))
        (record,) = records(out)
        return record

    def assert_full_marks(self, cases):
        for files in cases:
            with self.subTest(list(files)):
                record = self.graded(files)
                self.assertEqual((record["score"], record["needs_review"]), (25, False), record)


class Programs(Finding):
    def test_a_source_file_in_each_language(self):
        for suffix, text in LANGUAGES.items():
            with self.subTest(suffix):
                name = f"-my gâme (1).{suffix}"
                self.assertEqual(self.graded({name: text}, f"./{name}")["score"], 25)

    def test_folders_zips_and_clutter(self):
        self.assert_full_marks([
            {"hw/src/main.py": PYTHON, "__MACOSX/hw/src/._main.py": b"\0\5", ".git/x.py": EXACT},
            {"HW.ZIP": zipped({"hw\\inner.zip": zipped({"作业/猜.py": PYTHON})})},
            {"main.py": PYTHON, "env/pyvenv.cfg": "", "env/bin/tool.py": EXACT},
            {"main.py": PYTHON, "test_main.py": "assert False", "notes.py": "", "hello.c": "}"},
        ])

    def test_sources_as_editors_save_them(self):
        self.assert_full_marks([
            {"Main.PY.txt": PYTHON.replace("\n", "\r\n")},
            {"main.py": ("# café\n" + PYTHON).encode("cp1252")},
            {"main.c": C.encode("utf-16")},
            {"Game.java": ("// café\n" + JAVA).encode("utf-8-sig")},
        ])

    def test_several_files_in_one_program(self):
        module = "def play():\n" + "".join(f"    {line}\n" for line in PYTHON.splitlines())
        library = C.replace("int main(void)", "int play(void)")
        self.assert_full_marks([
            {"main.py": "import game\ngame.play()", "game.py": module},
            {"app/main.py": "from app import game\ngame.play()", "app/game.py": module},
            {"a/main.py": "open('rules.txt')\n" + PYTHON, "a/rules.txt": ""},
            {"main.c": '#include "game.c"\nint main() { return play(); }', "game.c": library},
            {
                "src/main.cpp": '#include "game.h"\nint main() { play(); }',
                "include/game.h": "void play();  // not main()",
                "lib/game.cpp": CPP.replace("int main()", "void play()"),
            },
        ])

    def test_java_goes_by_its_classes(self):
        main = """package edu.hw;
            import edu.hw.parts.Game;
            /* public class Old { */
            public class Start { public static void main(String[] a) { Game.play(a); } }"""
        game = "package edu.hw.parts;\n" + JAVA.replace("void main", "void play")
        self.assert_full_marks([{"Start-2.java": main, "x.java": game, "Broken.java": "class B {"}])

    def test_it_picks_the_program_that_plays_the_game(self):
        record = self.graded({"a.py": ARITH, "b.py": EXACT, "sum.py": FACTOR})
        self.assertEqual((record["score"], record["remark"]), (20, "The program graded is b.py."))

    def test_of_two_versions_the_better_counts_and_a_person_is_told(self):
        record = self.graded({"final.py": EXACT, "old.py": PYTHON})
        self.assertEqual(record["score"], 25)
        self.assertIn("final.py, old.py", record["doubt"])

    def test_the_reason_for_a_zero(self):
        for files, reason in [
            ({"main.py": "print(", "helper.py": ""}, 'File "main.py", line 1'),
            ({"main.c": "int main(void) { return total; }"}, "main.c:1:25: error"),
            ({"main.py": "import absent_library"}, "absent_library"),
            ({"essay.docx": ""}, "essay.docx"),
            ({}, "there are no files"),
        ]:
            with self.subTest(reason):
                record = self.graded(files)
                self.assertEqual((record["score"], record["needs_review"]), (0, True))
                self.assertIn(reason, record["message"])

    def test_messages_are_the_same_each_time(self):
        for files in {"a.c": "int f(void); int main(void) { return f(); }"}, {"a.py": "1 / 0"}:
            self.assertEqual(self.graded(files), self.graded(files))

    def test_a_missing_or_broken_compiler_is_no_zero(self):
        folder = write(scratch(self), {"a/main.c": C, "b/main.py": PYTHON, "bin/keep": ""})
        (folder / "bin/python3").symlink_to(sys.executable)
        for cause in "cc is not on the PATH", "a sample program exited with status 1":
            command = "env", f"PATH={folder}/bin", BIN / "proctor", "grade", "sum", "-j", "a", "b"
            status, out, err = run(*command, cwd=folder)
            self.assertEqual((status, [r["submission"] for r in records(out)]), (2, ["b"]))
            self.assertIn(f"proctor:a: cannot grade C here: {cause}", err)
            shutil.copy(shutil.which("false"), folder / "bin/cc")


class Shoeduel(Finding):
    def parts(self, files):
        record = self.graded(files, game="shoeduel")
        self.assertEqual(record["max_score"], 85)
        scores = dict.fromkeys(["sum", "arith", "factor"], 0)
        for rule in record["rules"]:
            scores[rule["id"].split(".")[0]] += rule["score"]
        return list(scores.values()), record

    def test_parts_are_told_apart_by_how_they_play(self):
        for files in [
            {"1.py": FACTOR, "2.py": PYTHON, "3.py": ARITH},
            {"sum.c": C, "sum2.c": sample("arith/switch.c"), "sum3.py": FACTOR},
        ]:
            with self.subTest(list(files)):
                self.assertEqual(self.parts(files)[0][0::2], [25, 30])
                self.assertGreaterEqual(self.parts(files)[0][1], 25)

    def test_a_broken_or_missing_part_costs_that_part(self):
        scores, record = self.parts({"arith.py": "print(", "x.py": FACTOR})
        self.assertEqual((scores, record["needs_review"]), ([0, 0, 30], True))
        self.assertRegex(record["message"], "(?s)sum: no program.*; arith: .*SyntaxError")

    def test_the_report_lines_up_long_names(self):
        folder = write(scratch(self), {"1.py": PYTHON})
        rows = [row for row in run("proctor", "grade", "shoeduel", folder).out.splitlines()
                if row.startswith(("pass", "fail"))]
        self.assertEqual(len(rows), len(run("proctor", "rules", "shoeduel").out.splitlines()))
        self.assertEqual(len({row.index("/") - len(row.split("/")[0].split()[-1])
                              + len(row.split()[2]) for row in rows}), 1)

    def test_it_takes_no_command(self):
        status, _, err = run("proctor", "grade", "shoeduel", "--", "true")
        self.assertEqual(status, 2)
        self.assertIn("try: proctor grade sum -- true", err)


class NoLists(Finding):
    RINGS = sample("rings/handout.py")

    def test_it_is_a_remark_unless_the_rubric_names_it(self):
        for command in [], ["--", sys.executable, "main.py"]:
            record = self.graded({"main.py": "xs = []\n" + self.RINGS}, *command, game="rings")
            self.assertEqual((record["score"], record["max_score"]), (100, 100))
            self.assertIn("line 1 of main.py creates a list: xs = []", record["remark"])

    def test_as_a_rule(self):
        rubric = run("proctor", "rules", "rings").out + "no-lists 7\n"
        for files, verdict, message in [
            ({"m.py": "'[1]'[0]  # []\n[a, b] = 1, 2\n" + self.RINGS}, "pass", "creates no list"),
            ({"m.py": "import h\n" + self.RINGS, "h.py": "\nlist()"}, "fail", "line 2 of h.py"),
            ({"m.py": "'a b'.split()\n" + self.RINGS}, "review", "may create a list"),
            ({"m.c": sample("rings/clock.c")}, "review", "not checked"),
            ({"m.py": "input()"}, "blocked", "plays the game"),
        ]:
            with self.subTest(message):
                record = self.graded({**files, "points": rubric}, "--rubric=points", game="rings")
                rule = record["rules"][-1]
                self.assertEqual((rule["id"], rule["verdict"]), ("no-lists", verdict))
                self.assertEqual(record["max_score"], 107)
                self.assertIn(message, rule["message"])
