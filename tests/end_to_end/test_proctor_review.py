"""class --review: what it asks, and what each answer does to the marks."""

import signal

from conversation import CTRL_D, at_terminal
from downloads import PYTHON, Class, contents_of, write
from harness import answers, run

PROMPT = "Does it mean the same? (y)es, (n)o, (s)kip, (q)uit: "

TASK = {
    "rubric": "even 10\nodd 5\n",
    "even.dialogue": "Number? <<12>>\nIt is [[even]].\n",
    "even.2.dialogue": "Number? <<30>>\nIt is [[even]].\n",
    "odd.dialogue": "Number? <<7>>\nIt is [[odd]].\n",
    "odd.2.dialogue": "Number? <<45>>\nIt is [[odd]].\n",
}


def saying(even, odd):
    return f'n = int(input("Zahl: "))\nprint(n, "ist", {odd!r} if n % 2 else {even!r})\n'


GERMAN = saying("gerade", "ungerade")
SWAPPED = saying("ungerade", "gerade")
CLASS = {
    "a.py": SWAPPED,
    "b.py": GERMAN,
    "c.py": GERMAN.replace("Zahl: ", "Bitte eine Zahl: "),
    "d.py": 'print("It is", "odd." if int(input("Number? ")) % 2 else "even.")',
}

FLAGGED, RIGHT, WRONG = (15, True), (15, False), (0, False)


class Review(Class):
    def setUp(self):
        super().setUp()
        write(self.folder / "task", TASK)
        write(self.folder / "class", CLASS)
        self.command = "proctor", "class", self.folder / "task", self.folder / "class"
        self.command += "--out", self.marks

    def review(self, keys, *options):
        status, out, _ = run(*self.command, "--review", *options, stdin=answers(keys))
        self.assertEqual(status, 0)
        return out

    def assert_marks(self, *marks):
        self.assertEqual(self.grades("score", "needs_review"), list(marks))


class Asking(Review):
    def test_one_answer_covers_a_group_and_the_largest_comes_first(self):
        out = self.review("y y n n")
        self.assertIn(
            "Question 1 of 4: b and 1 more, rule even\n"
            "  typed:     12\n"
            "  model:     It is even.\n"
            f"  student:   12 ist gerade\n{PROMPT}y\n",
            out,
        )
        self.assertRegex(out, r"(?s)2 of 4: b and 1 more, .*3 of 4: a, .*4 of 4: a, ")
        self.assert_marks(WRONG, RIGHT, RIGHT, RIGHT)
        self.assertIn("did not accept", self.text("feedback/a.txt"))
        self.assertIn("Nobody needs a look", out)

    def test_a_skipped_question_keeps_its_flag_and_comes_again(self):
        self.assertEqual(self.review("s y n n").count(PROMPT), 4)
        self.assert_marks(WRONG, FLAGGED, FLAGGED, RIGHT)
        self.assertEqual(self.review("n").count(PROMPT), 1)
        self.assert_marks(WRONG, (5, False), (5, False), RIGHT)

    def test_stopping_writes_the_results_so_far(self):
        for keys in "y y q n n", "y y":
            with self.subTest(keys):
                (self.marks / "decisions.csv").unlink(missing_ok=True)
                self.assertEqual(self.review(keys).count(PROMPT), 3)
                self.assert_marks(FLAGGED, RIGHT, RIGHT, RIGHT)

    def test_any_other_answer_is_asked_again(self):
        out = run(*self.command, "--review", stdin="\nyn\n YES \r\nY\nNo\nn").out
        self.assertEqual((out.count("Question"), out.count(PROMPT)), (4, 6))
        self.assert_marks(WRONG, RIGHT, RIGHT, RIGHT)

    def test_the_summary_names_it_only_where_it_would_help(self):
        write(self.folder, {"class/e.pdf": ""})
        self.assertRegex(run(*self.command, stdin="y\n").out, r"--review .* 3 students\.\n\Z")
        self.assert_marks(FLAGGED, FLAGGED, FLAGGED, RIGHT, (0, True))
        self.assertNotIn("--review", self.review("y y n n"))
        self.assertIn("no questions", self.review("y"))
        self.assert_marks(WRONG, RIGHT, RIGHT, RIGHT, (0, True))

    def test_an_interrupt_loses_no_answer(self):
        with at_terminal(*self.command, "--review") as proctor:
            for _ in range(2):
                proctor.wait_for(PROMPT)
                proctor.type("y\n")
            proctor.wait_for(PROMPT)
            proctor.process.send_signal(signal.SIGINT)
            self.assertEqual(proctor.process.wait(), -signal.SIGINT)
        with at_terminal(*self.command, "--review") as proctor:
            self.assertIn("Question 1 of 2: a, ", proctor.wait_for(PROMPT))
            proctor.type(CTRL_D)
            self.assertIn("Graded 0 now", proctor.finish().out)
        self.assert_marks(FLAGGED, RIGHT, RIGHT, RIGHT)

    def test_a_question_shows_the_arguments(self):
        write(self.folder / "task", {"even.args": "--base 'ten or so'\n"})
        self.assertRegex(self.review("q"), r"typed: .*--base.*ten or so.*12\n")

    def test_partial_counts_the_results_that_were_accepted(self):
        write(self.folder / "task", {
            "rubric": "even 10\nodd 12\n",
            **{f"odd.{n}.dialogue": f"Number? <<{n}>>\nIt is [[odd]].\n" for n in (3, 101)},
            **{f"odd.{n}.dialogue": f"Number? <<{n}>>\nIt is [[even]].\n" for n in (4, 6, 8, 10)},
        })
        write(self.folder, {"class/a.py": GERMAN.replace('"ist",', '"ist", "x" if n > 99 else')})
        self.review("y y n", "--partial")
        # A constant reply gets 4 of the 8 right, so 7 right are 3 of 4.
        self.assert_marks((10 + 9, False), *[(22, False)] * 3)

    def test_an_override_of_one_rule_leaves_the_doubt_about_another(self):
        write(self.folder / "class", {"a.py": "this is no Python"})
        header = "submission,rule,score,comment\n"
        run(*self.command)
        for rows, mark in ("a,even,10,\n", (10, True)), ("a,even,10,\na,odd,0,\n", (10, False)):
            write(self.marks, {"overrides.csv": header + rows})
            run(*self.command)
            self.assertEqual(self.grades("score", "needs_review")[0], mark)

    def test_an_override_leaves_nothing_to_ask(self):
        write(self.marks, {"overrides.csv": "submission,rule,score\na,,3\nb,even,1\nc,even,1\n"})
        self.assertEqual(self.review("y").count(PROMPT), 1)
        self.assert_marks((3, False), (6, False), (6, False), RIGHT)

    def test_the_parts_of_a_built_in_homework_are_asked_about(self):
        cryptic = PYTHON.replace("Right!", "Bingo").replace("Wrong!", "Alas")
        write(self.folder, {"parts/a/sum.py": cryptic})
        command = "proctor", "class", "shoeduel", "parts", "--out", "marks", "--review"
        self.assertIn("rule sum.", run(*command, stdin="n\n" * 9, cwd=self.folder).out)
        ((rules,),) = self.grades("rules")
        self.assertEqual((rules[0]["id"], rules[0]["verdict"]), ("sum.verdict", "fail"))


class Decisions(Review):
    def setUp(self):
        super().setUp()
        self.review("y y n n")
        self.saved = self.text("decisions.csv")

    def test_a_new_one_leaves_the_rest_of_the_file_as_the_teacher_wrote_it(self):
        edited = "# agreed on Monday\n" + self.saved.replace(",", ";")
        write(self.marks, {"decisions.csv": edited})
        write(self.folder / "class", {"e.py": saying("par", "impar")})
        self.review("y y")
        self.assertEqual(self.text("decisions.csv")[: len(edited)], edited)
        run(*self.command)
        self.assert_marks(WRONG, RIGHT, RIGHT, RIGHT, RIGHT)

    def test_they_hold_for_late_work_and_other_points(self):
        write(self.folder / "class", {"e.py": GERMAN, "f.py": SWAPPED, "g.py": saying("+", "=1")})
        write(self.folder, {"task/rubric": "even 5\nodd 10\n"})
        run(*self.command)
        settled = [WRONG, RIGHT, RIGHT, RIGHT, RIGHT, WRONG]
        self.assertEqual(self.grades("score", "needs_review")[:6], settled)
        self.assertEqual(self.grades("needs_review")[6], (True,))
        self.review("y y")
        run(*self.command)
        self.assert_marks(*settled, RIGHT)

    def test_a_teacher_may_change_delete_and_annotate_rows(self):
        heading, first, second, third, _ = self.saved.splitlines()
        rows = [heading, "No" + first[1:] + ",unclear", second, ",,,", third]
        for separator, encoding in (",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16"):
            with self.subTest(encoding):
                text = "\r\n".join(rows).replace(",", separator)
                write(self.marks, {"decisions.csv": text.encode(encoding)})
                self.assertEqual(self.review("y").count(PROMPT), 1)
                self.assert_marks(*[(5, False)] * 3, RIGHT)
                self.assertIn(f"{separator}unclear\n", self.text("decisions.csv"))

    def test_a_bad_row_is_refused_with_its_line(self):
        first = self.saved.splitlines()[1]
        for text, error in [
            (self.saved + "perhaps,a,b\n", "decisions.csv:6: .*y or n"),
            (self.saved + f"n{first[1:]}\n", "decisions.csv:6: .*the other way"),
            (first, "decisions.csv:1: .*same,expected,reply"),
        ]:
            with self.subTest(error):
                before = contents_of(write(self.marks, {"decisions.csv": text}))
                status, _, err = run(*self.command)
                self.assertEqual((status, contents_of(self.marks)), (2, before))
                self.assertRegex(err, error)
