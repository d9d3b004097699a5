"""The five example games, whose transcripts come from the handouts and not from the tools."""

import re
from typing import NamedTuple

from harness import ROOT


class Game(NamedTuple):
    name: str
    command: tuple[str, ...]

    @property
    def answers(self) -> str:
        return (ROOT / f"examples/games/{self.name}.answers").read_text()

    @property
    def transcript(self) -> str:
        return (ROOT / f"examples/games/{self.name}.transcript").read_text()

    def turns(self) -> tuple[list[tuple[str, str]], str]:
        """Each answer with all that the tool says before it, and what it says after the last."""
        turns, rest = [], self.transcript
        for answer in self.answers.splitlines(keepends=True):
            prompt = re.search(rf"[:?] ?(?={re.escape(answer)})", rest)
            assert prompt, f"the transcript of {self.name} lacks the answer {answer!r}"
            turns.append((rest[:prompt.end()], answer))
            rest = rest[prompt.end():].removeprefix(answer)
        return turns, rest


EXAMPLES = (
    Game("rings", ("rings", "--coin", "ok,ok,tired")),
    Game("flarsheim", ("flarsheim",)),
    Game("sum", ("shoeduel", "sum")),
    Game("arith", ("shoeduel", "arith")),
    Game("factor", ("shoeduel", "factor")),
)
