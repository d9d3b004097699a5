"""proctor class: from a platform's download to the gradebook."""

import csv
import io
import os
import signal
import subprocess
import sys
import unittest
import zipfile
from html.parser import HTMLParser

from conversation import at_terminal, started, wait_until
from downloads import ARITH, C, EXACT, FACTOR, LANGUAGES, PYTHON, Class, contents_of, write, zipped
from harness import BIN, SANITIZED, run, scratch


class Platforms(Class):
    def grade_zip(self, files, roster, *arguments, game="sum"):
        write(self.folder, {"all.zip": zipped(files), "roster.csv": roster})
        return self.grade("--roster", "roster.csv", *arguments, game=game, download="all.zip")

    def test_canvas_in_every_language(self):
        files = {}
        for number, (suffix, text) in enumerate(LANGUAGES.items(), 8):
            prefix = f"student{suffix}_{'LATE_' * (number == 9)}{number}"
            files[f"{prefix}_1_part_1-2.{suffix}"] = text
            files[f"{prefix}_2_rest.zip"] = zipped({"hw/two.py": ARITH, "hw/three.py": FACTOR})
        roster = "Student,ID,HW (7)\r\n  Points Possible,,85.00\r\n"
        roster += "".join(f'"{suffix}, Student",{number},\r\n'
                          for number, suffix in enumerate(["X", *LANGUAGES][:5], 7))
        out = self.grade_zip(files, roster, "--column", "HW", game="shoeduel")
        self.assertEqual(self.grades("submission", "name", "late", "score"), [
            ("8", "py, Student", False, 85), ("9", "c, Student", True, 85),
            ("10", "cpp, Student", False, 85), ("11", "java, Student", False, 85),
            ("12", "studentjs", False, 85),
        ])
        filled = roster.replace(",\r\n", ",85\r\n").replace(",7,85", ",7,")
        self.assertEqual(self.text("gradebook.csv"), filled)
        self.assertEqual(out.splitlines()[-4:], [
            "In the roster, but handed nothing in: 7",
            "Handed in, but not in the roster: 12",
            "These need a look:",
            "  12 studentjs, 85/85: the roster has no row for it",
        ])

    def test_moodle(self):
        self.grade_zip({
            "Étudiant A_31_assignsubmission_file_/hw/sum.py": PYTHON,
            "Student B_32_assignsubmission_file_sum.py": EXACT,
        }, '\ufeffIdentifier,"Full name",Grade,Notes\n"Participant 32",B,,x\nParticipant 31,A,,\n')
        self.assertEqual(self.grades("name"), [("A",), ("B",)])
        self.assertEqual(
            self.text("gradebook.csv"),
            '\ufeffIdentifier,"Full name",Grade,Notes\n"Participant 32",B,20,x\n'
            "Participant 31,A,25,\n",
        )

    def test_blackboard(self):
        self.grade_zip({
            "HW_3_s_a_attempt_2026-02-16-16-59-01.txt": "Name: Student A (s_a)\r\nAssignment: HW",
            "HW_3_s_a_attempt_2026-02-16-16-59-01_new.py": EXACT,
            "HW_3_s_a_attempt_2026-02-15-23-00-00_old.py": PYTHON,
        }, '"Last Name"\t"Username"\r\n"A"\t"s_a"\r\n'.encode("utf-16"))
        self.assertEqual(self.grades("submission", "name", "score"), [("s_a", "A", 20)])
        self.assertEqual(
            self.text("gradebook.csv"), '\ufeff"Last Name"\t"Username"\tGrade\r\n"A"\t"s_a"\t20\r\n'
        )

    def test_the_graders_own_files_in_the_download_are_no_students(self):
        write(self.folder, {"a.py": PYTHON, "b/x.py": EXACT, "roster.csv": "Login\na\nb\n"})
        for _ in range(2):
            self.grade("--roster", "roster.csv", download=".")
            self.assertEqual(self.text("gradebook.csv"), "Login,Grade\na,25\nb,20\n")

    def test_mistakes_on_the_command_line(self):
        write(self.folder, {"class/a.py": PYTHON, "bad.zip": "PK", "none.csv": "ID\nz\n"})
        for arguments, cause in [
            ("class", "try: proctor class sum class --out marks"),
            ("--out m", "DOWNLOAD is missing"),
            ("absent --out m", "absent: cannot open"),
            ("bad.zip --out m", "bad.zip: this file is damaged, or is not a zip"),
            ("class --out class", "another folder than the download"),
            ("class --out m --column HW", "a roster"),
            ("class --out m --layout paper", "The layouts are"),
            ("class --out m --layout moodle", "no name here is Moodle's"),
            ("class --out m --roster none.csv --out-of 0", "The maximum is from"),
            ("class --out m --roster none.csv", "none.csv: no column holds the ID of any student"),
        ]:
            with self.subTest(arguments):
                status, _, err = run("proctor", "class", "sum", *arguments.split(), cwd=self.folder)
                self.assertEqual((status, (self.folder / "m").exists()), (2, False))
                self.assertIn(cause, err)


class BadSubmissions(Class):
    def test_each_costs_its_own_student_alone(self):
        link = io.BytesIO()
        with zipfile.ZipFile(link, "w") as writer:
            entry = zipfile.ZipInfo("main.py")
            entry.external_attr = 0o120777 << 16
            writer.writestr(entry, "../good.py")
        sound = zipped({"main.py": PYTHON})
        nested = sound
        for _ in range(4):
            nested = zipped({"in.zip": nested})
        cases = {
            "cut.zip": (sound[:-30], "cut.zip is damaged"),
            "flipped.zip": (sound[:60] + bytes([sound[60] ^ 1]) + sound[61:], "is damaged"),
            "huge.zip": (zipped({"zeros": bytes(101 << 20)}), "more than 100 MiB"),
            "many.zip": (zipped({str(i): "" for i in range(5001)}), "more than 5000 files"),
            "nested.zip": (nested, "nested more than 4 deep"),
            "climbs.zip": (zipped({"../../x.py": PYTHON}), "leads out"),
            "absolute.zip": (zipped({f"{self.folder}/x.py": PYTHON}), "leads out"),
            "link.zip": (link.getvalue(), "main.py is a link"),
            "long.zip": (zipped({"x" * 300 + ".py": PYTHON}), "name too long"),
            "clash.zip": (zipped({"a": "", "a/b.py": PYTHON}), "cannot be unpacked"),
            "essay.pdf": ("%PDF", "no program was found"),
            "build.c": ("int main(void) { return total; }", "undeclared"),
            "hog.py": ("x = bytearray(4 << 30)", "MemoryError"),
            "fills.py": ("while 1: open(__import__('uuid').uuid4().hex, 'w')", "filled its folder"),
        }
        files = {name: contents for name, (contents, _) in cases.items()}
        write(self.folder, {"all.zip": zipped({**files, "good.py": PYTHON})})
        out = self.grade(download="all.zip")
        scores = dict(self.grades("submission", "score"))
        self.assertEqual((scores.pop("good"), set(scores.values())), (25, {0}))
        for name, (_, reason) in cases.items():
            with self.subTest(name):
                self.assertIn(reason, self.text(f"feedback/{name.split('.')[0]}.txt"))
        self.assertRegex(out, r"(?s)These need a look:.*\n  cut, 0/25: cut.zip is damaged")
        self.assertFalse((self.folder / "x.py").exists())

    def test_a_missing_compiler_leaves_no_record(self):
        write(self.folder, {"class/a.c": C, "class/b.py": PYTHON, "r": "ID\na\nb\n", "bin/x": ""})
        (self.folder / "bin/python3").symlink_to(sys.executable)
        status, _, err = run("env", f"PATH={self.folder}/bin", BIN / "proctor", "class", "sum",
                             "class", "--out", "marks", "--roster", "r", cwd=self.folder)
        self.assertEqual((status, self.text("gradebook.csv")), (2, "ID,Grade\na,\nb,25\n"))
        self.assertIn("no record for 1 student: cannot grade C here: cc is not on the PATH", err)
        self.assertIn("Graded 1 now, and kept 1", self.grade("--roster", "r"))


class Resuming(Class):
    def test_only_what_changed_is_graded_again(self):
        write(self.folder, {"class/a.py": PYTHON, "class/b.py": EXACT, "class/c.py": EXACT})
        self.assertIn("Graded 3 now", self.grade())
        write(self.folder, {"points": "verdict 1\nrounding 2\nagain 4\nwording 8\n"})
        self.assertIn("Graded 0 now", self.grade("--rubric", "points", "--partial"))
        self.assertEqual(self.grades("max_score"), [(15,)] * 3)

        write(self.folder, {"class/b.py": PYTHON, "marks/.saved/a.json": '{"format":'})
        (self.folder / "class/c.py").unlink()
        self.assertIn("Graded 2 now", self.grade())
        self.assertEqual(self.grades("score"), [(25,), (25,)])
        self.assertEqual(sorted(os.listdir(self.marks / "feedback")), ["a.txt", "b.txt"])
        self.assertIn("Graded 2 now", self.grade("--timeout", "7"))

    def test_a_killed_run_ends_with_the_files_of_an_unbroken_one(self):
        programs = PYTHON, EXACT, "input()"
        write(self.folder, {f"class/{i}.py": programs[i % 3] for i in range(12)})
        overrides = {"marks/overrides.csv": "submission,rule,score,comment\n1,rounding,3,close\n"}
        write(self.folder, overrides)
        self.grade()
        self.marks.rename(self.folder / "unbroken")

        write(self.folder, overrides)
        temporary = scratch(self)
        setting = "env", f"TMPDIR={temporary}"
        command = *setting, "proctor", "class", "sum", self.folder / "class", "--out", self.marks
        for saved, stop in (1, signal.SIGKILL), (4, signal.SIGTERM), (7, signal.SIGKILL):
            with started(command, *[subprocess.DEVNULL] * 3) as proctor:
                wait_until(lambda: len(list(self.marks.glob(".saved/[0-9]*"))) >= saved)
                proctor.send_signal(stop)
                proctor.wait()
        self.assertRegex(self.grade(before=setting), r"kept ([7-9]|1\d) from before")
        self.assertEqual(contents_of(self.marks), contents_of(self.folder / "unbroken"))

    def test_a_slow_student_holds_up_no_result_and_the_folder_is_locked(self):
        write(self.folder, {"class/a.py": "while True: pass", "class/b.py": PYTHON})
        command = "env", f"TMPDIR={self.folder}", "proctor", "class", "sum", self.folder / "class"
        command += "--out", self.marks, "--jobs", "2", "--timeout", "1000"
        with started(command, *[subprocess.DEVNULL] * 3) as proctor:
            wait_until((self.marks / ".saved/b.json").exists)
            self.assertIn("another proctor is using this folder", run(*command).err)
            proctor.terminate()
            proctor.wait()
        self.assertEqual(len(list(self.folder.glob("proctor-*"))), 1)
        run(*command[:3], "grade", "sum", self.folder / "class/b.py")
        self.assertEqual(list(self.folder.glob("proctor-*")), [])

    def test_overrides_reach_every_file(self):
        write(self.folder, {"class/a.py": EXACT, "class/b.pdf": "", "r": "ID\na\nb\n"})
        self.assertIn("  b, 0/25", self.grade())
        self.assertEqual(self.text("overrides.csv"), "submission,rule,score,comment\n")
        rows = self.text("overrides.csv") + 'a,rounding,2.5,"Close, but no"\nb,,18,On paper\n'
        write(self.marks, {"overrides.csv": rows})
        self.assertIn("Nobody needs a look", self.grade("--roster", "r"))
        self.assertEqual(self.text("overrides.csv"), rows)
        self.assertEqual(self.text("gradebook.csv"), "ID,Grade\na,22.5\nb,18\n")
        self.assertEqual(self.grades("score", "needs_review"), [(22.5, False), (18, False)])
        for name in "feedback/a.txt", "report.html":
            self.assertIn("rounding, 2.5/5. Close, but no", self.text(name))


@unittest.skipIf(SANITIZED, "the sanitizer needs a free descriptor to check an object's type")
class FewDescriptors(Class):
    def test_too_many_jobs_for_the_descriptors(self):
        write(self.folder, {f"class/{i}.py": PYTHON for i in range(12)})
        self.grade("--jobs", "12", before=["sh", "-c", 'ulimit -n 40; exec "$@"', "sh"])
        self.assertEqual(self.grades("score"), [(25,)] * 12)

    def test_descriptors_that_run_out_midway_mean_fewer_jobs(self):
        write(self.folder, {f"class/{i}.py": PYTHON for i in range(12)})
        hoard = 'ulimit -n 300; for _ in {1..270}; do exec {n}</dev/null; done; exec "$@"'
        self.grade("--jobs", "12", before=["bash", "-c", hoard, "bash"])
        self.assertEqual(self.grades("score"), [(25,)] * 12)

    def test_too_few_for_one_job(self):
        write(self.folder, {"class/a.py": PYTHON})
        status, _, err = run("sh", "-c", "ulimit -n 8; proctor class sum class --out m",
                             cwd=self.folder)
        self.assertEqual(status, 2)
        self.assertIn("even one submission at a time", err)


class Machine(Class):
    def test_the_default_for_jobs_follows_the_affinity(self):
        write(self.folder, {"a/x": "", "b/x": ""})
        build = "mkdir ../busy && sleep 0.3 && rmdir ../busy"
        out = run("taskset", "-c", str(min(os.sched_getaffinity(0))), "proctor", "grade", "sum",
                  "a", "b", "--no-confine", "--build", build, "--", "shoeduel", "sum", "-i",
                  cwd=self.folder).out
        self.assertEqual(out.count("25/25"), 2)

    def test_progress_at_a_terminal(self):
        write(self.folder, {"class/a.py": PYTHON, "class/b.py": PYTHON})
        command = "proctor", "class", "sum", self.folder / "class", "--out", self.marks
        with at_terminal(*command) as proctor:
            self.assertIn("graded 0 of 2\r", proctor.finish().out)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


class HostileText(Class):
    def test_it_stays_text(self):
        markup = "</pre><script>alert(1)</script><img src=x>&amp;"
        names = "=1+1", "＝1", "<img src=x>", "-rf", "a\x1b[2J\n", "con:*", "x" * 250
        write(self.folder, {f"class/{name}.py": f"print({markup!r}); input()" for name in names})
        write(self.folder, {"class/b/<script>.py": f"print({markup!r})\n" + EXACT})
        self.assertNotIn("\x1b", self.grade())

        page = Page(self.text("report.html"))
        self.assertEqual(page.tags & {"script", "img", "link", "iframe"}, set())
        self.assertEqual([link for link in page.links if not link.startswith("#")], [])
        self.assertIn(markup, page.text)

        rows = list(csv.reader(io.StringIO(self.text("grades.csv"))))
        self.assertEqual(rows[0][-3:], ["note", "name", "late"])
        self.assertEqual([c for row in rows for c in row if c.startswith(tuple("=＝+-@"))], [])
        feedback = os.listdir(self.marks / "feedback")
        self.assertEqual(len(feedback), len(names) + 1)
        self.assertNotRegex("/".join(feedback), r"[\x00-\x1f<>:*]|(^|/)-")
