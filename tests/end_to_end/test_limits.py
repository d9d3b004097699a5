"""Each limit holds exactly, is named when it is passed, and is reached in little memory."""

import unittest

from harness import SANITIZED, Result, lines, run, scratch, shell

LINE = 64 * 1024
DIGITS = 10_000


def confined(script: str, limit: str = "-v 262144") -> Result:
    """The sanitizers reserve terabytes of address space, so no limit on memory suits them."""
    return shell(script if SANITIZED else f"ulimit {limit}; {script}")


class Refusals(unittest.TestCase):
    def test_each_is_named(self) -> None:
        for script, named in [
            ("yes | tr -d '\\n' | flarsheim", "64 KiB"),
            ("yes | tr -d '\\n' | shoeduel --batch", "64 KiB"),
            ("{ printf '\\xff\\xfe'; yes | tr -d '\\n'; } | rings", "64 KiB"),
            ("flarsheim </dev/zero", "NUL"),
            ("rings --batch /dev/zero", "NUL"),
            ("shoeduel sum 1e999999999 1 1", "10,000"),
            ("shoeduel sum 1 1/1e-999999999 1", "10,000"),
            ("shoeduel sum 1 1 1e99999999999999999999", "10,000"),
            ("shoeduel sum --tolerance 1e999999999 1 1 1", "10,000"),
            ("rings --max 1e999999999", "limit"),
            ("rings 1 1000000000000001", "10^15"),
            ("rings -1000000000000001 1", "10^15"),
            ("yes nonsense | flarsheim", "limit of 100"),
            ("yes nonsense | shoeduel --transcript", "limit of 100"),
            ("yes nonsense | rings --batch", "limit of 100"),
            ("flarsheim </", "directory"),
            ("flarsheim --batch /", "directory"),
        ]:
            with self.subTest(script):
                status, _, err = confined(script)
                self.assertEqual(status, 2)
                self.assertIn(named, err.splitlines()[-1])

    def test_a_90_kb_argument_gets_a_short_message(self) -> None:
        for command in ("rings 1 {}", "rings --max={}", "rings --{}", "rings -j{}", "flarsheim {}",
                        "rings --coin {}", "flarsheim -b {}", "shoeduel arith {0}={0:.1}"):
            for filler in "7z":
                with self.subTest(command, filler=filler):
                    status, out, err = confined(command.format(filler * 90_000))
                    self.assertEqual((status, out), (2, ""))
                    self.assertIn(len(err), range(1, 400))

    def test_a_quoted_answer_is_short_and_cannot_drive_the_terminal(self) -> None:
        status, _, err = run("flarsheim", stdin="\x1b[2J\x07\x7f\x9b" + "é" * 5000 + "\n2\n3\n2\n")
        self.assertEqual(status, 0)
        self.assertIn("\\x1b[2J", err)
        self.assertTrue(err.removesuffix("\n").isprintable(), err)
        self.assertLess(len(err), 200)


class Edges(unittest.TestCase):
    def test_a_line_is_measured_once_decoded_and_without_its_end(self) -> None:
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            for length, expected in [(LINE, (0, "23\n")), (LINE + 1, (2, ""))]:
                with self.subTest(encoding, length=length):
                    script = "2".rjust(length) + "\r\n3\r\n2\r\n"
                    self.assertEqual(run("flarsheim", stdin=script.encode(encoding))[:2], expected)

    def test_a_long_line_or_a_nul_ends_the_whole_program(self) -> None:
        folder = scratch(self)
        (folder / "next").write_text("1 1 1\n")
        for bad in (" " * (LINE + 1), "\0"):
            with self.subTest(bad[0]):
                rows = lines(["2 3 2", bad, "1 1 1"])
                status, out, err = run("flarsheim", "-b", "-", "next", stdin=rows, cwd=folder)
                self.assertEqual((status, out), (2, "23\n"))
                self.assertRegex(err, r"\Aflarsheim:stdin:2: .*\n\Z")

    def test_digits_are_counted_in_what_is_typed_and_never_in_a_result(self) -> None:
        nines = "9" * DIGITS
        for number, status in [
            (nines, 1), (nines + "9", 2),
            (f"1e{DIGITS - 1}", 1), (f"1e{DIGITS}", 2),
            (f"1e-{DIGITS - 1}", 1), (f"1e-{DIGITS + 1}", 2),
            (f"{nines}/{nines}", 1), (f"1/{nines}9", 2),
        ]:
            with self.subTest(number[:12], length=len(number)):
                self.assertEqual(run("shoeduel", "arith", number, "x", number, "2").status, status)
        out = run("shoeduel", "arith", "--json", "1e9999", "x", "1e9999", "2").out
        self.assertIn(f'"1{"0" * 19998}"', out)

    def test_a_hundred_rejected_answers_in_a_row_are_allowed(self) -> None:
        for wrong, expected in [(100, (0, "23\n")), (101, (2, ""))]:
            with self.subTest(wrong):
                script = "x\n" * 100 + "2\n" + "x\n" * wrong + "3\n2\n"
                self.assertEqual(run("flarsheim", stdin=script)[:2], expected)

    def test_a_hundred_titles_are_allowed(self) -> None:
        for titles, expected in [(100, (0, "23\n")), (101, (2, ""))]:
            with self.subTest(titles):
                rows = "Quiz\n" * titles + "2 3 2\n"
                self.assertEqual(run("flarsheim", "-b", stdin=rows)[:2], expected)

    def test_bad_rows_have_no_limit(self) -> None:
        result = run("flarsheim", "-b", stdin="9 9 9\n" * 150 + "2 3 2\n")
        self.assertEqual(result[:2], (2, "invalid\n" * 150 + "23\n"))


@unittest.skipIf(SANITIZED, "memory cannot be limited")
class Memory(unittest.TestCase):
    def test_8_mib_is_enough_for_more_input_or_output_than_that(self) -> None:
        for script, count in [
            ("yes 2.00000000 3.00000000 2.00000000 | head -n 400000 | flarsheim | wc -l", 400_000),
            ("yes Ann,6.4,2.8,9.2 | head -n 200000 | shoeduel sum --json | wc -l", 200_001),
            ("rings 1 1e15 | head -c 50000000 | wc -c", 50_000_000),
            ("rings -1e15 1e15 down --json | head -c 50000000 | wc -c", 50_000_000),
        ]:
            with self.subTest(script):
                self.assertEqual(confined(script, "-d 8192"), (0, f"{count}\n", ""))
