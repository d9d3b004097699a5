"""What changes when a person is typing: the default view, the prompts, and Ctrl-D."""

import json
import unittest

from conversation import CTRL_D, at_terminal
from golden import EXAMPLES
from harness import answers, records

BY_3, BY_5, BY_7 = (f"What is the remainder when your number is divided by {n}? " for n in "357")
AGAIN = "Do you want to play again (Y or N)? "
ROUND = [(BY_3, "2\n"), (BY_5, "3\n"), (BY_7, "2\n"), (AGAIN, "n\n")]


class Views(unittest.TestCase):
    def test_answers_from_a_pipe_give_plain_results_at_a_terminal(self) -> None:
        with at_terminal("flarsheim", piped="stdin") as tool:
            tool.type(answers("2 3 2 n"))
            self.assertEqual(tool.finish(), (0, "23\n", ""))

    def test_plain_and_json_prompt_on_stderr(self) -> None:
        for view in ("", "--plain", "--json"):
            command = ["flarsheim", *view.split()]
            with self.subTest(view), at_terminal(*command, piped="stdout") as tool:
                for prompt, answer in ROUND:
                    tool.wait_for(prompt)
                    tool.type(answer)
                    tool.expect(answer)
                status, out, _ = tool.finish()
                self.assertEqual(status, 0)
                if view == "--json":
                    self.assertEqual([r["type"] for r in records(out)], ["reveal", "end"])
                else:
                    self.assertEqual(out, "23\n")

    def test_one_round_is_plain_and_asks_nothing(self) -> None:
        with at_terminal("flarsheim", "2", "3", "2") as tool:
            self.assertEqual(tool.finish(), (0, "23\n", ""))

    def test_a_typed_row_is_answered_at_once(self) -> None:
        with at_terminal("flarsheim", "--batch") as tool:
            tool.type("2 3 2\n")
            tool.expect("2 3 2\n23\n")
            tool.type(CTRL_D)
            self.assertEqual(tool.finish(), (0, "", ""))


class Typing(unittest.TestCase):
    def test_an_empty_line_a_comment_and_a_row_are_bad_answers(self) -> None:
        for view in ("--interactive", "--plain"):
            for typed in ("\n", "# hello\n", "2 3 2\n"):
                with self.subTest(view, typed=typed), at_terminal("flarsheim", view) as tool:
                    tool.wait_for(BY_3)
                    tool.type(typed)
                    tool.expect(typed)
                    self.assertRegex(tool.wait_for("? "), r"\A.+\n.+ by 3\? \Z")

    def test_a_person_may_be_wrong_any_number_of_times(self) -> None:
        with at_terminal("flarsheim") as tool:
            for prompt, answer in [(BY_3, "9\n")] * 120 + ROUND:
                tool.wait_for(prompt)
                tool.type(answer)
            self.assertEqual(tool.finish(), (0, "n\n", ""))


class CtrlD(unittest.TestCase):
    def test_it_is_no_at_every_question(self) -> None:
        # What "no" brings, and after how many answers: a duel needs a finished round to have ended.
        endings = {
            "rings": (0, "Thanks for playing!\n"),
            "factor": (4, "You have lost the game to your shoe.\n"),
        }
        for game in EXAMPLES:
            turns, _ = game.turns()
            needed, ending = endings.get(game.name, (0, ""))
            for answered, (question, _) in enumerate(turns):
                with self.subTest(game.name, answered=answered), at_terminal(*game.command) as tool:
                    for said, answer in turns[:answered]:
                        tool.expect(said)
                        tool.type(answer)
                        tool.expect(answer)
                    tool.expect(question)
                    tool.type(CTRL_D)
                    last_words = "\n" + (ending if answered >= needed else "")
                    self.assertEqual(tool.finish(), (0, last_words, ""))

    def test_an_unfinished_round_is_neither_counted_nor_scored(self) -> None:
        for typed, rounds, shoe, you, winner in [
            ("", 0, 0, 0, None),
            ("6 3", 0, 0, 0, None),
            ("6 3 6 3 y 6 3 6", 1, 1, 1, "tie"),
        ]:
            with self.subTest(typed), at_terminal("shoeduel", "-j", piped="stdout stderr") as tool:
                tool.type(answers(typed) + CTRL_D)
                status, out, _ = tool.finish()
                end = {"type": "end", "rounds": rounds, "rejected_count": 0,
                       "shoe": shoe, "you": you, "winner": winner}
                self.assertEqual((status, json.loads(out.splitlines()[-1])), (0, end))
