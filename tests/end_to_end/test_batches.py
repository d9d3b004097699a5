"""Worksheets: rows, separators, headers, titles and names. No row may vanish or be misread."""

import re
import unittest

from harness import lines, records, run, scratch

RIGHT, WRONG, INVALID = "Right!", "Wrong!", "invalid"


class Worksheet(unittest.TestCase):
    def check(self, rows: list[str], status: int, marks: list[str], noted: list[int]) -> None:
        """Marks sums. `noted` lists the lines that stderr has something to say about."""
        with self.subTest(rows=rows):
            result = run("shoeduel", "sum", "--batch", stdin=lines(rows))
            found = [int(n) for n in re.findall(r"(?m)^shoeduel:stdin:(\d+): ", result.err)]
            self.assertEqual((result.status, result.out, found), (status, lines(marks), noted))


class Rows(Worksheet):
    def test_separators(self) -> None:
        for row in [
            "1.5 2 3.5", "  1.5   2 3.5 ", "1.5,2,3.5", "1.5, 2, 3.5", "1.5\t2\t3.5",
            "1,5;2;3,5", "1,5\t2\t3,5", "1,5\t;\t2;3,5", '"1,5","2","3,5"', '"1,5" 2 "3,5"',
            "1.5,2,3.5,,", "1.5;2;3.5;;", "1.5\t2\t3.5\t\t", "1.5,2,3.5\t", "\t1.5 2 3.5",
            "1.5+2=3.5", "1.5 + 2 = 3.5", "1,5+2=3,5", '"1.5+2=3.5"',
        ]:
            self.check([row], 0, [RIGHT], [])

    def test_rows_of_nothing_are_ignored(self) -> None:
        self.check([",,", "1 2 3", "", " ", ";;;", "\t\t", '"",""', "#", "# 1 2 4", "1 2 4"],
                   1, [RIGHT, WRONG], [])

    def test_a_bad_row_keeps_its_place_and_hides_no_other(self) -> None:
        for bad in ["1 2", "1 2 3 4", "1,,3", ",1,2,3", "1\t\t2\t3", "1,5;6;", "1 2 x", "Quiz",
                    "#N/A,2,3", '"1,2,3']:
            self.check(["1 2 3", bad, "1 2 4"], 2, [RIGHT, INVALID, WRONG], [2])

    def test_strict_stops_at_the_first_bad_row(self) -> None:
        result = run("flarsheim", "--batch", "--strict", stdin="2 3 2\n9 9 9\n1 1 1\n")
        self.assertEqual(result[:2], (2, "23\ninvalid\n"))

    def test_a_bad_equation_gets_its_cause_and_no_unrelated_suggestion(self) -> None:
        for equation, cause in [("1/2/3=6", "ambiguous"), ("0x10=0", "Hexadecimal")]:
            with self.subTest(equation):
                operand = run("shoeduel", "arith", equation)
                row = run("shoeduel", "arith", "--batch", stdin=equation)
                for status, _, err in operand, row:
                    self.assertEqual((status, cause in err, "try:" in err), (2, True, False), err)

    def test_rings_prints_nothing_for_a_bad_row(self) -> None:
        self.assertEqual(run("rings", "--batch", stdin="2 2\n5 3\n4 4\n")[:2], (2, "2 \n4 \n"))


class Headers(Worksheet):
    def test_columns_are_read_by_name(self) -> None:
        for header, row in [
            ("first,second,guess", "1,2,3"),
            ("GUESS;First;second", "3;1;2"),
            ("guess second first", "3 2 1"),
            ('"guess", "first", "second",,', "3,1,2,,"),
            ("id,guess,remark,first,second,mark", '7,3,"good; a=b, c",1,2'),
            (",guess,first,second", "0,3,1,2"),
            ("remark\tguess\tfirst\tsecond", "\t3\t1\t2"),
        ]:
            self.check([header, row], 0, [RIGHT], [])

    def test_a_heading_may_have_a_blank_an_underscore_or_a_hyphen(self) -> None:
        result = run("flarsheim", "--batch", stdin="Mod 7,mod_5,mod-3\n2,0,1\n")
        self.assertEqual(result, (0, "100\n", ""))

    def test_a_remark_may_hold_another_separator_than_the_header(self) -> None:
        for remark in ["good; neat", "1+2=3", "good\tneat"]:
            self.check(["name,first,second,guess,remark", f"Ann,1,2,3,{remark}"],
                       0, ["Ann\tRight!"], [])

    def test_a_row_must_fit_its_header(self) -> None:
        for row in ["1,2,3,0,0", "1,2", "1,2,,0", ",2,3,5", "Quiz"]:
            self.check(["first,second,guess,mark", row, "1,2,3"], 2, [INVALID, RIGHT], [2])

    def test_a_partial_header_is_read_by_position_only_if_its_names_are_in_place(self) -> None:
        self.check(["first,second,answer", "1,2,3"], 0, [RIGHT], [])
        self.check(["a,b,guess", "1,2,3"], 0, [RIGHT], [])
        self.check(["answer,first,second", "3,1,2"], 2, [], [1])
        self.check(["guess,a,b", "3,1,2"], 2, [], [1])

    def test_a_column_named_twice_is_an_error(self) -> None:
        self.check(["first,second,guess,guess", "1,2,3,4"], 2, [], [1])


class Titles(Worksheet):
    def test_a_title_is_skipped_with_a_note(self) -> None:
        for title in ["Quiz", "Week 3", "Class 4B,,", "École Jules Verne", "a,b,c", '"Quiz, 2024"']:
            self.check([title, "1,2,3"], 0, [RIGHT], [1])
        self.check(["Quiz", "", "Room 12", "guess,first,second", "3,1,2"], 0, [RIGHT], [1, 3])

    def test_a_title_may_use_a_word_that_is_also_a_field(self) -> None:
        for title in ["Guess the sum", "Second period", "My first quiz"]:
            self.check([title, "first,second,guess", "1,2,3"], 0, [RIGHT], [1])

    def test_a_line_that_may_be_a_row_is_not_a_title(self) -> None:
        for row in ["x,2,3", "one 2 3", "x+2=3", "#N/A,2,3", "2024 quiz"]:
            self.check([row, "1,2,3"], 2, [INVALID, RIGHT], [1])

    def test_nor_is_a_line_that_ends_like_a_round(self) -> None:
        for row in ["Lee, Ann,156,3", "Ann 156 3"]:
            with self.subTest(row):
                status, out, err = run("shoeduel", "factor", "--batch", stdin=lines([row, "6,3"]))
                self.assertEqual(status, 2)
                self.assertRegex(out, r"\A(Lee\t)?invalid\nYes, 3 ")
                self.assertRegex(err, r"\Ashoeduel:stdin:1: Too many fields.*\n\Z")


class Names(Worksheet):
    def test_an_extra_first_field_is_a_name(self) -> None:
        self.check(["Ann,1,2,3", "Bo Li;1;2;4", "Zoë\t1\t2\t3", '"Lee, ""Cy""",1,2,3', "1,2,3"], 1,
                   ["Ann\tRight!", "Bo Li\tWrong!", "Zoë\tRight!", 'Lee, "Cy"\tRight!', RIGHT], [])

    def test_but_not_between_blanks_or_without_a_letter(self) -> None:
        self.check(["1 2 3", "Ann 1 2 3", "7,1,2,3"], 2, [RIGHT, INVALID, INVALID], [2, 3])

    def test_a_name_column_may_stand_anywhere_and_hold_a_number(self) -> None:
        self.check(["first,second,Name,guess", "1,2,007,3"], 0, ["007\tRight!"], [])

    def test_a_bad_row_keeps_its_name(self) -> None:
        self.check(["Ann,1,2,x", "Bo,1,,3"], 2, ["Ann\tinvalid", "Bo\tinvalid"], [1, 2])

    def test_an_absent_pupil_keeps_their_whole_name(self) -> None:
        for separator in ",;\t":
            rows = ["name,first,second,guess", "Ann Lee,,,", "Ann Roy,1,2,3"]
            self.check([row.replace(",", separator) for row in rows],
                       2, ["Ann Lee\tinvalid", "Ann Roy\tRight!"], [2])

    def test_a_spreadsheet_error_is_no_name(self) -> None:
        self.check(["name,first,second,guess", "#N/A,1,2,3"], 2, ["#N/A\tinvalid"], [2])

    def test_control_codes_in_a_name_are_spelt_out(self) -> None:
        self.check(["A\x1b[2J,1,2,3"], 0, ["A\\x1b[2J\tRight!"], [])


class Files(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = scratch(self)
        (self.folder / "folder").mkdir()
        for name, text in [
            ("headed", "mod7,mod5,mod3\n2,0,1\n"),
            ("bare", "1,0,2\n2,3,2"),
            ("none", "0,0,0\n"),
            ("bad", "9,9,9\n"),
            ("empty", ""),
            ("no-round", "# a comment\nmod3,mod5,mod7\n"),
        ]:
            (self.folder / name).write_text(text)

    def test_every_file_is_played_and_the_highest_status_wins(self) -> None:
        for files, status, results in [
            ("headed bare", 0, "100 100 23"),
            ("headed - headed", 0, "100 1 100"),
            ("none headed", 1, "none 100"),
            ("bad none headed", 2, "invalid none 100"),
        ]:
            with self.subTest(files):
                result = run("flarsheim", "-b", *files.split(), stdin="1 1 1", cwd=self.folder)
                self.assertEqual(result[:2], (status, lines(results.split())))

    def test_a_file_without_rounds_is_an_error_but_stops_no_other(self) -> None:
        for name in ("missing", "folder", "empty", "no-round"):
            with self.subTest(name):
                status, out, err = run("flarsheim", "-b", name, "headed", cwd=self.folder)
                self.assertEqual((status, out), (2, "100\n"))
                self.assertRegex(err, rf"\Aflarsheim: ?{name}:.*\n\Z")

    def test_a_name_in_two_unicode_forms_is_one_pupil(self) -> None:
        rows = "name,first,second,guess\nZo\u00eb,1,2,3\nZoe\u0308,1,2,4\nZoe,1,2,3\n"
        out = run("shoeduel", "sum", "--batch", "--totals", stdin=rows).out
        self.assertEqual(out, "name,right,total\nZo\u00eb,1,2\nZoe,1,1\n")

    def test_each_file_has_its_own_rounds_and_totals(self) -> None:
        out = run("flarsheim", "-bj", "bare", "bad", "headed", cwd=self.folder).out
        keys = ("file", "line", "round", "rounds", "rejected_count")
        self.assertEqual([[r[key] for key in keys if key in r] for r in records(out)], [
            ["bare", 1, 1], ["bare", 2, 2], [2, 0],
            ["bad", 1], [0, 1],
            ["headed", 2, 1], [1, 0],
        ])


class WithoutTheFlag(unittest.TestCase):
    def test_a_first_line_that_is_a_whole_round_starts_a_batch(self) -> None:
        for command, stdin, status, out in [
            ("flarsheim", "2 3 2\n0 0 0\n", 1, "23\nnone\n"),
            ("flarsheim", "# a comment\n\n2,3,2", 0, "23\n"),
            ("rings", "4;4", 0, "4 \n"),
            ("shoeduel sum", "1+2=3", 0, "Right!\n"),
            ("shoeduel", "Ann,6,3", 0, "Ann\tYes, 3 is indeed a factor of 6.\n"),
        ]:
            with self.subTest(command, stdin=stdin):
                self.assertEqual(run(*command.split(), stdin=stdin), (status, out, ""))

    def test_a_line_that_could_be_one_number_does_not(self) -> None:
        for start in ("12,0", "1,000\n12", "1 000\n12", "1,234.5\n12"):
            with self.subTest(start):
                result = run("rings", stdin=f"{start}\n12\nup\nn\n")
                self.assertEqual(result[:2], (0, "0 3 6 9 12 \nThanks for playing!\n"))

    def test_nor_does_any_line_in_the_dialogue_views(self) -> None:
        for view in ("-i", "-t"):
            with self.subTest(view):
                status, out, _ = run("flarsheim", view, stdin="2 3 2\n1\n1\n1\n")
                self.assertEqual((status, out.count("by 3?"), "is 1." in out), (0, 2, True))
