"""Exact arithmetic, factors and the score, held to Python's fractions and integers."""

import itertools
import math
import random
import unittest
from fractions import Fraction

from harness import answers, lines, records, run
from oracles import OPERATORS, factor_verdict, is_right, shortest

Row = tuple[Fraction, str, Fraction, Fraction]

# Where a machine integer, or the product of two, stops being enough.
EDGES = [edge + step for edge in (2**31, 2**32, 2**63, 2**64, 2**127, 2**128, 10**18, 10**19)
         for step in (-1, 0, 1)]


def verdict(right: bool) -> str:
    return "Right!" if right else "Wrong!"


def random_number(dice: random.Random) -> Fraction:
    """Never zero. Most are decimals of up to 40 digits; some sit on an edge or are fractions."""
    top = dice.choice([dice.choice(EDGES), *(dice.randint(1, 10**n) for n in (1, 3, 9, 18, 40))])
    bottom = dice.choice([1, 10, 10**dice.randint(0, 22), dice.randint(1, 99), dice.choice(EDGES)])
    return Fraction(dice.choice([top, -top]), bottom)


def random_rows(operators: str, count: int) -> list[Row]:
    """Rounds whose guesses are right, nearly right, or wrong by just what an overflow loses."""
    dice = random.Random(110)
    rows = []
    for _ in range(count):
        first, op, second = random_number(dice), dice.choice(operators), random_number(dice)
        result, scale = OPERATORS[op](first, second), 10**dice.choice([0, 1, 2, 3, 9, 18, 30])
        guess = dice.choice([
            result,
            -result,
            result + Fraction(2**dice.choice([64, 128]), result.denominator),
            Fraction(math.trunc(result * scale) + dice.choice([-1, 0, 1]), scale),
            Fraction(round(result * scale), scale),
        ])
        rows.append((first, op, second, guess))
    return rows


class Arithmetic(unittest.TestCase):
    def check(self, game: str, rows: list[Row], layout: str = "{0} {1} {2} {3}") -> None:
        """Plain can judge without working out the result and JSON cannot, so both are checked."""
        typed = [layout.format(shortest(a), op, shortest(b), shortest(c)) for a, op, b, c in rows]
        plain = run("shoeduel", game, "--batch", stdin=lines(typed)).out.splitlines()
        *json, _ = records(run("shoeduel", game, "--batch", "--json", stdin=lines(typed)).out)
        self.assertEqual((len(plain), len(json)), (len(rows), len(rows)))
        for (first, op, second, guess), row, line, record in zip(rows, typed, plain, json):
            result = OPERATORS[op](first, second)
            right = is_right(result, guess)
            self.assertEqual((line, record["correct"]), (verdict(right), right), row)
            self.assertEqual([record[key] for key in ("first", "second", "guess", "result")],
                             [shortest(n) for n in (first, second, guess, result)], row)

    def test_random_sums(self) -> None:
        self.check("sum", random_rows("+", 800), "{0},{2},{3}")

    def test_random_arithmetic(self) -> None:
        self.check("arith", random_rows("+-*/", 2500))

    def test_random_equations(self) -> None:
        self.check("arith", random_rows("+-*", 800), "{0}{1}{2}={3}")

    def test_every_pair_of_edges(self) -> None:
        edges = [Fraction(n) for n in EDGES + [-1, -2**63, -2**127]]
        self.check("arith", [(a, op, b, OPERATORS[op](a, b))
                             for a, op, b in itertools.product(edges, OPERATORS, edges)])

    def test_a_result_that_never_ends_may_be_cut_or_rounded_to_two_places_or_more(self) -> None:
        for question, right, wrong in [
            ("2 / 3", "0.67 0.66 0.670 0.667 0.6666 2/3 4/6 67/100", "0.7 0.6 0.70 0.668 1 -0.67"),
            ("-2 / 3", "-0.67 -0.66", "-0.68 -0.65 0.67"),
            ("1 / 3", "0.33 0.333", "0.34 0.3"),
            ("1 / 300", "0.003 0.0033", "0 0.00 0.01"),
            ("2999 / 3000", "1 1.00 0.99", "0.9"),
            ("1 / 8", "0.125", "0.12 0.13"),
        ]:
            guesses = {guess: guess in right.split() for guess in f"{right} {wrong}".split()}
            with self.subTest(question):
                rows = lines(f"{question} {guess}" for guess in guesses)
                result = run("shoeduel", "arith", "--batch", stdin=rows)
                self.assertEqual(result, (1, lines(map(verdict, guesses.values())), ""))

    def test_a_tolerance_replaces_every_other_rule(self) -> None:
        rows = random_rows("+-*/", 400) + [
            (Fraction(1), "+", Fraction(2), Fraction(guess)) for guess in ("2.99", "3.01", "3.011")
        ]
        typed = lines(f"{shortest(a)} {op} {shortest(b)} {shortest(c)}" for a, op, b, c in rows)
        for tolerance in ("0", "0.01", "1/3", "1e-20"):
            with self.subTest(tolerance):
                out = run("shoeduel", "arith", "-b", "--tolerance", tolerance, stdin=typed).out
                misses = (abs(OPERATORS[op](a, b) - guess) for a, op, b, guess in rows)
                self.assertEqual(out, lines(verdict(n <= Fraction(tolerance)) for n in misses))

    def test_every_way_to_give_a_round(self) -> None:
        for arguments, right in [
            ("sum 6.4 2.8 9.2", True),
            ("sum 6.4 1.6 7", False),
            ("sum --first -1 --second=-.5 --guess -1.5", True),
            ("sum 6.4+2.8=9.2", True),
            ("arith 6.4 - 2.8 3.6", True),
            ("arith --first 6.4 --op / --second 1.4 --guess 4", False),
            ("arith --first 1 --op - --second 2 --guess -1", True),
            ("arith 6.4*2=12.8", True),
            ("arith -1--2=1", True),
            ("arith 1e-2-1=-.99", True),
            ("arith 1/2=.5", True),
            ("arith 10x10=100", True),
            ("arith 0 x 10 0", True),
            ("arith 2 X 3 6", True),
            ("arith 2×3=6", True),
            ("arith 6 ÷ 3 2", True),
            ("arith 6 \N{MINUS SIGN} 4 2", True),
        ]:
            with self.subTest(arguments):
                result = run("shoeduel", *arguments.split())
                self.assertEqual(result, (0 if right else 1, lines([verdict(right)]), ""))

    def test_bad_rounds(self) -> None:
        for arguments, cause in [
            ("arith 1 / 0 1", "zero"),
            ("arith 0/0.0=0", "zero"),
            ("arith 2 ^ 3 8", "operator"),
            ("arith 0x10=0", "(?i)hexadecimal"),
            ("arith 1/2/3=1/6", "ambiguous"),
            ("arith 1+2=", "guess"),
            ("sum 3-2=1", r"\+"),
            ("factor 0 1", "at least 1"),
            ("factor -6 3", "at least 1"),
            ("factor 6.5 1", "whole"),
            ("factor 6 1.5", "whole"),
        ]:
            with self.subTest(arguments):
                status, out, err = run("shoeduel", *arguments.split())
                self.assertEqual((status, out), (2, ""))
                self.assertRegex(err, cause)

    def test_only_the_first_round_of_sum_asks_for_the_sum(self) -> None:
        out = run("shoeduel", "sum", "-t", stdin=answers("1 2 x 3 y 1 2 3 Y 1 2 3 N")).out
        prompts = [line.split(":")[0] for line in out.splitlines() if line.startswith("Guess")]
        self.assertEqual(prompts, ["Guess the sum"] * 2 + ["Guess the result"] * 2)


class Factors(unittest.TestCase):
    def test_small_and_huge_guesses_match_the_oracle(self) -> None:
        wording = {
            "factor": "Yes, {1} is indeed a factor of {0}.",
            "not-factor": "Nope, {1} is not a factor of {0}.",
            "too-easy": "Sorry, {1} is a factor of {0}, but it's too easy.",
        }
        pairs = list(itertools.product(range(1, 25), range(-25, 26)))
        pairs += [(edge * times, guess) for edge in EDGES for times in (1, 3, edge)
                  for guess in (0, -1, 2, 3, edge, -edge, edge + 2**64)]
        status, out, _ = run("shoeduel", "--batch", stdin=lines(f"{n} {g}" for n, g in pairs))
        self.assertEqual((status, out.count("\n")), (1, len(pairs)))
        for pair, line in zip(pairs, out.splitlines()):
            self.assertEqual(line, wording[factor_verdict(*pair)].format(*pair))

    def test_one_round_succeeds_only_when_it_scores(self) -> None:
        for arguments, status in [
            ("factor 156 3", 0), ("156 -3", 0), ("--number 156 --guess 3", 0),
            ("factor 156 5", 1), ("factor 156 156", 1), ("factor 156 0", 1),
        ]:
            with self.subTest(arguments):
                self.assertEqual(run("shoeduel", *arguments.split()).status, status)

    def test_the_score_decides_the_ending(self) -> None:
        for script, shoe, you, ending in [
            ("6 3 6 5 n", 1, 0, "You have lost the game to your shoe."),
            ("6 6 6 -2 N", 0, 1, "You have won the game against your shoe."),
            ("6 1 6 0 n", 0, 0, "You have tied the game with your shoe."),
            ("6 2 6 5 Y 6 5 6 3 y 6 2 6 2 n", 2, 2, "You have tied the game with your shoe."),
        ]:
            with self.subTest(script):
                status, out, _ = run("shoeduel", stdin=answers(script))
                score = f"Score is {shoe} for your shoe, {you} for you."
                self.assertEqual((status, out.splitlines()[-2:]), (0, [score, ending]))
