"""The example games come out byte for byte, however they are played."""

import unittest

from conversation import at_terminal, over_pipes
from golden import EXAMPLES
from harness import lines, run

TWELVE_DOWN_TO_THREE = [
    "0 3 6 9 12 ", "10 five golden rings!", "0 3 6 9 ", "4 6 8 ",
    "0 3 6 ", "5 five golden rings!", "4 ", "0 3 ",
]

PLAIN = {
    "rings": [
        *TWELVE_DOWN_TO_THREE, "Ok, here we go....",
        *reversed(TWELVE_DOWN_TO_THREE), "Ok, here we go....",
        "2 ", "Sorry, I'm too tired to play again...",
    ],
    "flarsheim": ["23", "none"],
    "sum": ["Right!", "Wrong!"],
    "arith": ["Right!", "Wrong!"],
    "factor": [
        "Yes, 3 is indeed a factor of 156.",
        "Nope, 3 is not a factor of 19.",
        "Score is 1 for your shoe, 0 for you.",
        "Yes, 11 is indeed a factor of 154.",
        "Sorry, 1 is a factor of 17, but it's too easy.",
        "Score is 2 for your shoe, 0 for you.",
        "You have lost the game to your shoe.",
    ],
}


class ExampleGames(unittest.TestCase):
    def test_transcript(self) -> None:
        for game in EXAMPLES:
            with self.subTest(game.name):
                result = run(*game.command, "-t", stdin=game.answers)
                self.assertEqual(result, (0, game.transcript, ""))

    def test_over_pipes_each_prompt_arrives_before_its_answer_is_sent(self) -> None:
        for game in EXAMPLES:
            with self.subTest(game.name), over_pipes(*game.command, "-i") as tool:
                turns, ending = game.turns()
                for said, answer in turns:
                    tool.expect(said)
                    tool.type(answer)
                self.assertEqual(tool.finish(), (0, ending, ""))

    def test_a_terminal_shows_the_transcript_without_being_asked(self) -> None:
        for game in EXAMPLES:
            with self.subTest(game.name), at_terminal(*game.command) as tool:
                turns, ending = game.turns()
                for said, answer in turns:
                    tool.expect(said)
                    tool.type(answer)
                    tool.expect(answer)  # The terminal's echo.
                self.assertEqual(tool.finish(), (0, ending, ""))

    def test_plain_is_the_results_alone_and_the_default_in_a_pipe(self) -> None:
        for game in EXAMPLES:
            for view in ("", "-p", "--plain"):
                with self.subTest(game.name, view=view):
                    result = run(*game.command, *view.split(), stdin=game.answers)
                    self.assertEqual(result[:2], (0, lines(PLAIN[game.name])))

    def test_the_first_round_of_rings_from_flags(self) -> None:
        result = run("rings", "--min", "3", "--max", "12", "--down")
        self.assertEqual(result, (0, lines(TWELVE_DOWN_TO_THREE), ""))
