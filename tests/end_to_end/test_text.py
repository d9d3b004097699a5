"""Text as people save and type it gives the clean form's result, or a message with the cause."""

import shutil
import unittest

from conversation import run_in_pieces
from harness import answers, lines, records, run, scratch, shell

ENCODINGS = [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")]


def savings(text: str) -> list[bytes]:
    """The text in every encoding, with every line end, with and without the last one."""
    return [
        (bom + body.replace("\n", line_end)).encode(encoding)
        for bom, encoding in ENCODINGS
        for line_end in ("\n", "\r\n", "\r")
        for body in (text, text.removesuffix("\n"))
    ]


class Encodings(unittest.TestCase):
    def test_an_answer_file_however_it_was_saved(self) -> None:
        for saved in savings(answers("2 3 2 N")):
            with self.subTest(saved):
                self.assertEqual(run("flarsheim", stdin=saved), (0, "23\n", ""))

    def test_a_worksheet_that_arrives_a_byte_at_a_time(self) -> None:
        # In UTF-16 the name holds a surrogate pair, and the bytes of a CR and an LF.
        name = "Zoë😀\u0a0d"
        for saved in savings(f"{name};\N{MINUS SIGN}1;2;1\n\n1;x;3\n"):
            with self.subTest(saved):
                pieces = [bytes([byte]) for byte in saved]
                status, out, err = run_in_pieces("shoeduel", "sum", "--batch", pieces=pieces)
                self.assertEqual((status, out), (2, f"{name}\tRight!\ninvalid\n"))
                self.assertRegex(err, r"\Ashoeduel:stdin:3: .*\n\Z")

    def test_a_line_that_is_not_utf8_is_windows_1252(self) -> None:
        row = "Zoë O’Šea;6;×;\xa02;12\n"
        result = run("shoeduel", "arith", "-b", stdin=row.encode("cp1252") + row.encode())
        self.assertEqual(result, (0, "Zoë O’Šea\tRight!\n" * 2, ""))

    def test_utf16_without_a_bom_is_refused(self) -> None:
        status, out, err = run("flarsheim", stdin=answers("2 3 2 N").encode("utf-16-le"))
        self.assertEqual((status, out), (2, ""))
        self.assertIn("UTF-16", err)


class Answers(unittest.TestCase):
    def test_padding_quotes_and_case(self) -> None:
        for dress in (" {} ", "\t{}\t", "\xa0{}\xa0", '"{}"', ' " {} " ', "\n# a comment\n#\n{}"):
            with self.subTest(dress):
                script = lines(dress.format(answer) for answer in ("3", "4E0", "DoWn", "N"))
                result = run("rings", stdin=script)
                self.assertEqual(result, (0, "4 \n0 3 \nThanks for playing!\n", ""))

    def test_a_hash_without_a_blank_is_not_a_comment(self) -> None:
        status, out, err = run("flarsheim", stdin=answers("#N/A 2 3 2"))
        self.assertEqual((status, out), (0, "23\n"))
        self.assertRegex(err, r"\Aflarsheim:stdin:1: .*#N/A")


class Numbers(unittest.TestCase):
    def test_spellings(self) -> None:
        for typed, value in [
            ("+5", "5"), ("007", "7"), ("010", "10"), ("0" * 30 + "10", "10"), ("-0", "0"),
            (".5", "0.5"), ("5.", "5"), ("2.50", "2.5"), ("1.000", "1"),
            ("1e3", "1000"), ("1.5E-2", "0.015"), ("1e+2", "100"),
            ("3/4", "0.75"), ("-4/6", "-2/3"), ("1.5/0.5", "3"), ("\N{MINUS SIGN}2", "-2"),
            ("6,4", "6.4"), ("0,125", "0.125"), ("1234,567", "1234.567"), ("1,0000", "1"),
        ]:
            with self.subTest(typed):
                (record,) = records(run("shoeduel", "sum", "-j", typed, "0", value).out)
                self.assertEqual((record["first"], record["correct"]), (value, True))

    def test_a_whole_number_is_any_whose_value_is_whole(self) -> None:
        spellings = ["12.0", "12,0", "1.2e1", "120e-1", "24/2", "+012."]
        result = run("rings", "--batch", stdin=lines(f"{n};{n}" for n in spellings))
        self.assertEqual(result, (0, "0 3 6 9 12 \n" * len(spellings), ""))

    def test_what_is_rejected_and_why(self) -> None:
        for cause, spellings in [
            ("ambiguous", ["1,000", "-12,345", "999,999"]),
            ("grouped", ["1,234.5", "1.234,5", "1 000", "1\xa0000", "1,234,567"]),
            ("finite", ["nan", "NaN", "inf", "-Infinity"]),
            ("hexadecimal", ["0x10"]),
            ("zero", ["1/0", "0/0.0"]),
            ("not a number", ["5abc", ",5", "5,", ".", "-", "1e", "1.2.3", "1/", "+-1", "5%"]),
        ]:
            for typed in spellings:
                with self.subTest(typed):
                    status, out, err = run("shoeduel", "sum", stdin=lines([1, typed, 2, 3]))
                    self.assertEqual((status, out), (0, "Right!\n"))
                    self.assertRegex(err, rf"(?i)\Ashoeduel:stdin:2: .*{cause}.*\n\Z")


class ReportedOfSimilarTools(unittest.TestCase):
    SUMS = (".5 .1 .6", "3.5 1.5 5", "0.3 0.6 0.9")

    def test_sums_that_floating_point_gets_wrong(self) -> None:
        for operands in self.SUMS:
            with self.subTest(operands):
                self.assertEqual(run("shoeduel", "sum", *operands.split()), (0, "Right!\n", ""))

    def test_a_locale_with_a_decimal_comma_changes_nothing(self) -> None:
        folder = scratch(self)
        if shutil.which("localedef"):
            run("localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "de_DE")
        german = ("env", f"LOCPATH={folder}", "LC_ALL=de_DE")
        if run(*german, "locale", "decimal_point").out != ",\n":
            self.skipTest("localedef cannot make a German locale here")
        for operands in self.SUMS:
            result = run(*german, "shoeduel", "sum", *operands.split())
            self.assertEqual(result, (0, "Right!\n", ""), operands)
        (record,) = records(run(*german, "shoeduel", "sum", "-j", "1234", ".5", "0").out)
        self.assertEqual(record["result"], "1234.5")
        self.assertEqual(run(*german, "rings", "1000", "1000").out, "1000 five golden rings!\n")

    def test_a_bad_last_answer_stops_the_game_once(self) -> None:
        status, out, err = run("flarsheim", stdin="9\n")
        self.assertEqual((status, out), (2, ""))
        self.assertRegex(err, r"\A.*less than 3.*\n.*divided by 3.*\n\Z")

    def test_rows_with_a_hole_are_rejected(self) -> None:
        for command, rows, out, cause in [
            ("shoeduel sum", "1,5;6;", "invalid\n", ":1: .*guess"),
            ("flarsheim", "#N/A,3,2", "invalid\n", ":1: .*#N/A"),
            ("flarsheim", "mod3,mod5,mod7\n#N/A,3,2", "invalid\n", ":2: .*#N/A"),
            ("shoeduel", "name,number,guess\nAnn,156,", "Ann\tinvalid\n", ":2: .*guess"),
        ]:
            with self.subTest(rows):
                result = run(*command.split(), "--batch", stdin=rows)
                self.assertEqual(result[:2], (2, out))
                self.assertRegex(result.err, cause)

    def test_a_negative_bound_is_not_an_option(self) -> None:
        counted = ["0 -3 -6 ", "-5 five golden rings!", "-6 -4 ", "0 -3 ", "-6 -4 -2 ",
                   "0 five golden rings!", "-6 -4 -2 0 2 "]
        for arguments in ("--min -6 --max 2", "-6 2"):
            with self.subTest(arguments):
                self.assertEqual(run("rings", *arguments.split()), (0, lines(counted), ""))

    def test_the_largest_machine_integer_is_refused(self) -> None:
        status, out, err = run("rings", str(2**63 - 1), str(2**63 - 1))
        self.assertEqual((status, out), (2, ""))
        self.assertIn("10^15", err)

    def test_a_huge_count_stops_when_its_output_does(self) -> None:
        self.assertEqual(shell("rings 1 1e15 | head -n 2"), (0, "2 \n0 3 \n", ""))
        status, _, err = shell("rings 1 1e15 >/dev/full")
        self.assertEqual(status, 2)
        self.assertIn("No space left", err)
