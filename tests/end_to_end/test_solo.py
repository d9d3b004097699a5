"""The shoe's own problems, in a solo game and on a worksheet, held to Python's fractions."""

import csv
import itertools
import unittest
from fractions import Fraction

from conversation import at_terminal
from harness import answers, lines, records, run
from oracles import OPERATORS

GAMES = ("sum", "arith", "factor")
LEVELS = ("1", "2", "3")


def pose(game, count, *options):
    return run("shoeduel", game, "--pose", str(count), *options).out


def solo(game, typed, *options):
    return run("shoeduel", game, "--solo", "--seed", "1", *options, stdin=typed)


class Worksheets(unittest.TestCase):
    def test_the_key_is_right_and_no_problem_repeats(self):
        for game, level, seed in itertools.product(GAMES, LEVELS, range(8)):
            with self.subTest(game, level=level, seed=seed):
                sheet = pose(game, 150, "--key", "--level", level, "--seed", str(seed))
                rows = list(csv.DictReader(sheet.splitlines()))
                self.assertEqual(len({tuple(row.values())[:-1] for row in rows}), 150)
                for row in rows:
                    if game == "factor":
                        self.assertEqual(int(row["number"]) % int(row["guess"]), 0)
                    else:
                        first, second = Fraction(row["first"]), Fraction(row["second"])
                        result = OPERATORS[row.get("op", "+")](first, second)
                        self.assertEqual(result, Fraction(row["guess"]))
                self.assertEqual(run("shoeduel", game, "--batch", "--totals", stdin=sheet),
                                 (0, "name,right,total\n,150,150\n", ""))

    def test_the_key_only_fills_in_the_guesses(self):
        for game in GAMES:
            header, *rows = pose(game, 20, "--seed", "5", "--key").splitlines()
            self.assertEqual(pose(game, 20, "--seed", "5"),
                             lines([header, *(row.rpartition(",")[0] + "," for row in rows)]))

    def test_only_the_top_level_has_decimals_and_negatives(self):
        for level in LEVELS:
            sheet = pose("arith", 60, "--key", "--level", level, "--seed", "1")
            self.assertEqual(["." in sheet, ",-1" in sheet], [level == "3"] * 2)

    def test_a_sheet_with_decimal_commas_reads_back(self):
        sheet = pose("arith", 60, "--key", "--level", "3", "--decimal", "comma")
        self.assertNotIn(".", sheet)
        self.assertEqual(run("shoeduel", "arith", "-b", "--decimal", "comma", stdin=sheet),
                         (0, "Right!\n" * 60, ""))

    def test_the_longest_sheet_outgrows_its_level(self):
        self.assertEqual(len(set(pose("factor", 10000, "--level", "1").splitlines())), 10001)


class Solo(unittest.TestCase):
    def test_a_missed_problem_is_corrected_and_comes_back(self):
        typed = answers("-999 y " * 3 + "-999 n")
        *verdicts, end = records(solo("arith", typed, "--json").out)
        problems = ["{first} {op} {second} is {result}.".format(**v) for v in verdicts]
        self.assertEqual((len(set(problems)), problems[3], end["wrong_count"]), (3, problems[0], 4))
        self.assertEqual(solo("arith", typed).out,
                         lines([*(f"Wrong!\n{p}" for p in problems), "You got 0 of 4 right."]))

    def test_right_answers_bring_new_problems_for_as_long_as_one_likes(self):
        key = [row.split(",")[2] for row in pose("sum", 30, "--key", "--seed", "1").split()[1:]]
        self.assertEqual(solo("sum", answers(" y ".join(key))).out,
                         "Right!\n" * 30 + "You got 30 of 30 right.\n")
        played = solo("factor", answers("6 2 y " * 300), "--level", "1")
        self.assertRegex(played.out, "of 300 right")

    def test_the_shoe_gets_cleverer_but_can_be_beaten(self):
        typed = answers(" ".join(f"{number} 1 y" for number in [15, 21, 35, 49, 77, 143] * 50))
        points = [records(solo("factor", typed, "-j", "--level", level).out)[-1]["shoe"]
                  for level in LEVELS]
        self.assertTrue(0 < points[0] < points[1] < points[2] < 290, points)

    def test_a_missed_factor_is_shown(self):
        out = solo("factor", answers("7 1 n"), "--transcript").out
        self.assertRegex(out, r"(?s)pick a number: (\d+)\n.*picked (\d+): \2 \* \d+ is \1\.\n")

    def test_a_player_sees_the_problem_in_every_view_and_notes_without_a_place(self):
        for view in ("--interactive", "--plain"):
            with self.subTest(view), at_terminal("shoeduel", "sum", "--solo", view) as tool:
                self.assertRegex(tool.wait_for("sum: "),
                                 r"\AGive me a number: \d+\nGive me another number: \d+\nGuess")
                tool.type("x\n")
                self.assertRegex(tool.wait_for("sum: "), r'\Ax\n("x": )?That is not a number')
