"""Every triple of remainders, and the loops that insist on valid ones."""

import itertools
import unittest

from harness import answers, lines, run
from oracles import flarsheim_number

TRIPLES = list(itertools.product(range(3), range(5), range(7)))
NUMBERS = [flarsheim_number(triple) or "none" for triple in TRIPLES]


class Flarsheim(unittest.TestCase):
    def test_all_105_triples_as_a_batch(self) -> None:
        self.assertEqual((len(NUMBERS), NUMBERS.count("none")), (105, 5))
        rows = lines(f"{a} {b} {c}" for a, b, c in TRIPLES)
        self.assertEqual(run("flarsheim", "--batch", stdin=rows), (1, lines(NUMBERS), ""))

    def test_all_105_triples_as_one_game(self) -> None:
        script = " y ".join(f"{a} {b} {c}" for a, b, c in TRIPLES) + " n"
        self.assertEqual(run("flarsheim", stdin=answers(script)), (0, lines(NUMBERS), ""))

    def test_one_round(self) -> None:
        for arguments, status, out in [
            ("2 3 2", 0, "23\n"),
            ("--mod7 2 --mod3 2 --mod5=3", 0, "23\n"),
            ("1 1 1", 0, "1\n"),
            ("1 0 2", 0, "100\n"),
            ("2 1 3", 1, "none\n"),
            ("0 0 0", 1, "none\n"),
        ]:
            with self.subTest(arguments):
                self.assertEqual(run("flarsheim", *arguments.split()), (status, out, ""))

    def test_a_remainder_out_of_range_is_refused_in_a_round_and_asked_again_in_a_game(self) -> None:
        for place, divisor in enumerate((3, 5, 7)):
            for bad, complaint in [
                (-1, "The remainder must be 0 or more."),
                (-2**64, "The remainder must be 0 or more."),
                (divisor, f"The remainder must be less than {divisor}."),
                (2**64 + 1, f"The remainder must be less than {divisor}."),
            ]:
                with self.subTest(divisor=divisor, bad=bad):
                    fields = ["1", "1"]
                    fields.insert(place, str(bad))
                    status, out, err = run("flarsheim", *fields)
                    self.assertEqual((status, out), (2, ""))
                    self.assertIn(complaint, err)

                    prompt = f"What is the remainder when your number is divided by {divisor}? "
                    status, out, _ = run("flarsheim", "-t", stdin=lines([*fields, 1]))
                    self.assertEqual(status, 0)
                    self.assertIn(f"{prompt}{bad}\n{complaint}\n{prompt}1\n", out)

    def test_only_y_and_n_answer_the_last_question(self) -> None:
        status, out, err = run("flarsheim", stdin=answers("2 3 2 yes no 1 y 1 1 1 Y 2 2 2 n"))
        self.assertEqual((status, out), (0, "23\n1\n2\n"))
        self.assertEqual(err.count("Please answer Y or N."), 3)
