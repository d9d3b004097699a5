"""The counting rules, and the coin."""

import itertools
import unittest

from harness import answers, lines, records, run
from oracles import mt19937_64, rings_text

OK = "Ok, here we go...."
TIRED = "Sorry, I'm too tired to play again..."
THANKS = "Thanks for playing!"


def flips(*options: str, rounds: int) -> list[str]:
    """How the coin falls for a player who asks for another round every time."""
    out = run("rings", "--json", *options, stdin=answers("1 1 up y " * rounds)).out
    return [record["side"] for record in records(out) if record["type"] == "coin"]


class Counting(unittest.TestCase):
    def test_worked_examples(self) -> None:
        for operands, expected in [
            ("0 0", ["0 five golden rings!"]),
            ("30 30", ["30 five golden rings!"]),
            ("6 6", ["0 3 6 "]),
            ("7 8", ["8 "]),
            ("-6 -6", ["0 -3 -6 "]),
            ("-5 -2", ["-5 five golden rings!", "-4 ", "0 -3 ", "-4 -2 "]),
            ("1e15 1e15", ["1000000000000000 five golden rings!"]),
            ("-1e15 -1e15", ["-1000000000000000 five golden rings!"]),
        ]:
            with self.subTest(operands):
                self.assertEqual(run("rings", *operands.split()), (0, lines(expected), ""))

    def test_a_number_with_none_of_the_divisors_prints_nothing(self) -> None:
        self.assertEqual(run("rings", "7", "7"), (0, "", ""))

    def test_every_small_round_matches_the_oracle(self) -> None:
        bounds = list(itertools.combinations_with_replacement(range(-17, 18), 2))
        for direction in ("up", "down"):
            with self.subTest(direction):
                rows = lines(f"{low} {high} {direction}" for low, high in bounds)
                expected = "".join(rings_text(low, high, direction) for low, high in bounds)
                self.assertEqual(run("rings", "--batch", stdin=rows), (0, expected, ""))

    def test_every_way_to_give_a_round(self) -> None:
        for arguments, stdin, expected in [
            ("--max 9", "", (1, 9, "up")),
            ("--max=9 --min=-4 --up", "", (-4, 9, "up")),
            ("--min -4 --max 9 --direction down", "", (-4, 9, "down")),
            ("-4 9", "", (-4, 9, "up")),
            ("-4 9 DOWN", "", (-4, 9, "down")),
            ("--down -4 9", "", (-4, 9, "down")),
            ("-4 9 down --down", "", (-4, 9, "down")),
            ("", "-4 9 down\n", (-4, 9, "down")),
            ("--batch --down", "-4,9\n", (-4, 9, "down")),
            ("--batch", "direction,max,min\ndown,9,-4\n", (-4, 9, "down")),
        ]:
            with self.subTest(arguments, stdin=stdin):
                result = run("rings", *arguments.split(), stdin=stdin)
                self.assertEqual(result, (0, rings_text(*expected), ""))

    def test_bad_rounds_are_rejected_as_operands_and_as_rows(self) -> None:
        for fields, options, cause in [
            ("5 3", "", "above max"),
            ("5 3 down", "", "above max"),
            ("3 5 sideways", "", "up or down"),
            ("3 5 u", "", "up or down"),
            ("3 5.5", "", "whole"),
            ("3 5 up", "--down", "--down"),
            ("3 5 down", "--up", "--up"),
        ]:
            for way in (fields.split(), ["--batch"]):
                with self.subTest(fields, way=way):
                    status, out, err = run("rings", *options.split(), *way, stdin=fields)
                    self.assertEqual((status, out), (2, ""))
                    self.assertIn(cause, err)

    def test_in_a_whole_game_min_above_max_is_an_empty_round(self) -> None:
        status, out, err = run("rings", stdin=answers("5 3 up n"))
        self.assertEqual((status, out), (0, lines([THANKS])))
        self.assertIn("above max", err)


class PlayingAgain(unittest.TestCase):
    def test_only_y_asks_for_another_round(self) -> None:
        for answer, reply, is_noted in [
            ("y", TIRED, False), ("Y", TIRED, False),
            ("n", THANKS, False), ("N", THANKS, False), ("No", THANKS, False),
            ("yes", THANKS, True), ("1", THANKS, True),
        ]:
            with self.subTest(answer):
                status, out, err = run("rings", "--coin=tired", stdin=answers(f"1 1 up {answer}"))
                self.assertEqual((status, out, bool(err)), (0, lines([reply]), is_noted))

    def test_the_dialogue_takes_yes_as_no_without_remark(self) -> None:
        status, out, err = run("rings", "-t", stdin=answers("1 1 up yes"))
        self.assertEqual((status, err), (0, ""))
        self.assertTrue(out.endswith(f"?yes\n{THANKS}\n"), out)

    def test_ok_starts_a_new_round(self) -> None:
        result = run("rings", "--coin=ok", stdin=answers("2 2 up y 4 4 down n"))
        self.assertEqual(result, (0, lines(["2 ", OK, "4 ", THANKS]), ""))

    def test_a_scripted_coin_repeats_its_last_side(self) -> None:
        for script, expected in [
            ("tired,ok", ["tired"]),
            ("ok,ok,tired", ["ok", "ok", "tired"]),
            ("ok", ["ok"] * 5),
        ]:
            with self.subTest(script):
                self.assertEqual(flips("--coin", script, rounds=5), expected)

    def test_the_oracle_draws_the_value_that_the_cpp_standard_requires(self) -> None:
        ten_thousandth = next(itertools.islice(mt19937_64(5489), 9999, None))
        self.assertEqual(ten_thousandth, 9981545732273789042)

    def test_a_seeded_coin_is_the_top_bit_of_each_draw(self) -> None:
        for seed in [*range(24), 2**32, 2**32 + 5, 2**63, 2**64 - 1]:
            with self.subTest(seed):
                oks = ["ok" for _ in itertools.takewhile(lambda n: n >= 2**63, mt19937_64(seed))]
                self.assertEqual(flips("--seed", str(seed), rounds=64), oks + ["tired"])

    def test_the_default_coin_falls_both_ways(self) -> None:
        # A fair coin fails this once in 2^63 runs.
        first = flips(rounds=1)
        self.assertTrue(any(flips(rounds=1) != first for _ in range(63)))
