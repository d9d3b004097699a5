"""A whole game from a file of answers: bad answers, the end of input, and --strict."""

import itertools
import unittest

from conversation import over_pipes
from golden import EXAMPLES
from harness import answers, lines, records, run

BAD = "?!"

# In each example game, how many answers have been given at the points between rounds.
BETWEEN_ROUNDS = {
    "rings": {3, 4, 7, 8, 11},
    "flarsheim": {5, 7, 10},
    "sum": {3, 4, 7},
    "arith": {4, 5, 9},
    "factor": {4, 5, 9},
}


def last_line(text: str) -> str:
    return text.rpartition("\n")[2]


class BadAnswers(unittest.TestCase):
    def test_each_gets_one_line_of_complaint_and_the_whole_prompt_again(self) -> None:
        for game in EXAMPLES:
            with self.subTest(game.name), over_pipes(*game.command, "-i") as tool:
                turns, ending = game.turns()
                for said, answer in turns:
                    tool.expect(said)
                    if "Y or y for Yes" not in said:  # That question has no bad answer.
                        tool.type(BAD + "\n")
                        self.assertGreater(len(tool.wait_for("\n")), 1)
                        tool.expect(last_line(said))
                    tool.type(answer)
                self.assertEqual(tool.finish(), (0, ending, ""))

    def test_plain_and_json_say_where_and_why_on_stderr(self) -> None:
        script = "2\n\n# the second remainder\n5\n3\n2.5\n2\nn\n"
        report = r"\Aflarsheim:stdin:4: .*less than 5.*\nflarsheim:stdin:6: .*whole.*\n\Z"
        plain, json = (run("flarsheim", view, stdin=script) for view in ("-p", "-j"))
        self.assertEqual(plain[:2], (0, "23\n"))
        self.assertRegex(plain.err, report)
        self.assertEqual(json.err, plain.err)
        rejected = records(json.out)[:2]
        self.assertEqual(lines(f"flarsheim:stdin:{r['line']}: {r['reason']}" for r in rejected),
                         plain.err)

    def test_a_zero_divisor_is_asked_again_only_in_a_division(self) -> None:
        status, out, err = run("shoeduel", "arith", stdin=answers("6 / 0 2 3 y 6 * 0 0"))
        self.assertEqual((status, out), (0, "Right!\nRight!\n"))
        self.assertRegex(err, r"\Ashoeduel:stdin:3: .*zero.*\n\Z")

    def test_shoeduel_takes_only_y_or_n(self) -> None:
        for game, one_round in [("sum", "1 2 3"), ("arith", "1 + 2 3"), ("factor", "6 2 6 3")]:
            with self.subTest(game):
                script = answers(f"{one_round} yes no Y {one_round} N")
                end = records(run("shoeduel", game, "-j", stdin=script).out)[-1]
                self.assertEqual((end["rounds"], end["rejected_count"]), (2, 2))

    def test_strict_stops_at_the_first(self) -> None:
        for view in ("-i", "-t", "-p", "-j"):
            with self.subTest(view):
                script = answers("2 3 2 y 9 1 1 1 n")
                status, out, err = run("flarsheim", view, "--strict", stdin=script)
                self.assertEqual((status, "23" in out, "is 1." in out), (2, True, False))
                self.assertRegex(err, r"\Aflarsheim:stdin:5: .*less than 3.*\n\Z")

    def test_strict_leaves_a_clean_game_alone(self) -> None:
        self.assertEqual(run("flarsheim", "--strict", stdin=answers("2 3 2 n")), (0, "23\n", ""))


class EndOfInput(unittest.TestCase):
    def test_between_rounds_it_is_no_and_elsewhere_it_is_an_error(self) -> None:
        for game, view in itertools.product(EXAMPLES, ("-t", "-p")):
            turns, _ = game.turns()
            for given, (said, _) in enumerate(turns):
                with self.subTest(game.name, view=view, given=given):
                    script = "".join(answer for _, answer in turns[:given])
                    status, out, err = run(*game.command, view, stdin=script)
                    if view == "-t":
                        so_far = "".join(itertools.chain(*turns[:given])) + said + "\n"
                        self.assertEqual(out[:len(so_far)], so_far)
                    if given in BETWEEN_ROUNDS[game.name]:
                        self.assertEqual(status, 0)
                    else:
                        self.assertEqual(status, 2)
                        self.assertIn(last_line(said).strip(), err)

    def test_no_brings_the_ending(self) -> None:
        for command, script, ending in [
            ("rings", "1 1 up", "Thanks for playing!\n"),
            ("rings --coin ok", "1 1 up y", "Thanks for playing!\n"),
            ("shoeduel", "6 5 6 3", "You have won the game against your shoe.\n"),
            ("shoeduel", "6 5 6 3 y", "You have won the game against your shoe.\n"),
        ]:
            for view in ("-i", "-t", "-p"):
                with self.subTest(command, script=script, view=view):
                    status, out, _ = run(*command.split(), view, stdin=answers(script))
                    self.assertEqual((status, out.splitlines(keepends=True)[-1]), (0, ending))

    def test_straight_after_a_rejected_answer_it_is_an_error_even_between_rounds(self) -> None:
        for script, question in [("2 3 2 maybe", "play again"), ("2 3 2 y 9", "divided by 3")]:
            with self.subTest(script):
                status, out, err = run("flarsheim", stdin=answers(script))
                self.assertEqual((status, out), (2, "23\n"))
                self.assertIn(question, err.splitlines()[-1])

    def test_answers_left_over_are_ignored(self) -> None:
        for game in EXAMPLES:
            with self.subTest(game.name):
                result = run(*game.command, "-t", stdin=game.answers + f"y\n{BAD}\n\0")
                self.assertEqual(result, (0, game.transcript, ""))


class Conversing(unittest.TestCase):
    def test_results_are_flushed_before_the_next_answer_is_awaited(self) -> None:
        for view, result in [("-p", "23\n"), ("-j", "}\n")]:
            for way, typed in [("", "2\n3\n2\n"), ("", "2\r3\r2\r"), ("b", "2 3 2\n")]:
                with self.subTest(view, typed=typed), over_pipes("flarsheim", view + way) as tool:
                    tool.type(typed)
                    self.assertIn("23", tool.wait_for(result))

    def test_a_transcript_shows_answers_as_typed_but_spells_out_control_codes(self) -> None:
        out = run("flarsheim", "-t", stdin=' "+02" \r\n\x1b[2J\n3\n2\nn\n').out
        self.assertIn('by 3?  "+02" \n', out)
        self.assertIn("by 5? \\x1b[2J\n", out)
