"""A labelled class of student programs, on which proctor is measured.

The programs are model-written and their labels model-labelled: none is a real student's work.

GAME/ holds the correct solutions. faults/GAME.py derives the faulty ones from them, in up to
four lists:

    FAIL    rows of (rule, name, base, old, new): the solution `base` with its one occurrence
            of `old` replaced by `new`, which should fail `rule`
    PASS    the same with no rule, for a change that costs no point of logic
    REVIEW  the same, for a fault that output cannot prove
    EXACT   the solutions that use the handout's wording (the flarsheim handout gives none)

A label names the rule at the root of the fault, whose effects may reach other rules too.

Run as a script, this writes the class as DIR/GAME/NAME/, and DIR/labels.tsv with no header and
the columns game, name, rule or "-", verdict, and exact wording ("yes" or "no").
"""

import argparse
import runpy
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

GAMES = ("rings", "flarsheim", "sum", "arith", "factor")

Verdict = Literal["pass", "fail", "review"]

_HERE = Path(__file__).resolve().parent
_SOURCES = {".py": "main.py", ".c": "main.c", ".java": "Main.java"}
_FAULT_LISTS: dict[str, Verdict] = {"FAIL": "fail", "PASS": "pass", "REVIEW": "review"}


@dataclass(frozen=True)
class Submission:
    """One student's program and what a grader should make of it."""

    game: str
    name: str  # Unique within the game.
    source: str  # The file's name: main.py, main.c or Main.java.
    text: str
    fault: str | None  # The rule that the program breaks, or None if it is correct.
    verdict: Verdict  # Expected for that rule; "pass" if there is no fault.
    exact_wording: bool  # Its prompts and messages are the handout's.


def submissions(game: str) -> list[Submission]:
    """Return the game's correct programs, then its faulty ones."""
    data = runpy.run_path(str(_HERE / "faults" / f"{game}.py"))
    correct = {
        path.name: Submission(
            game=game,
            name=path.stem,
            source=_SOURCES[path.suffix],
            text=path.read_text(encoding="utf-8"),
            fault=None,
            verdict="pass",
            exact_wording=path.name in data.get("EXACT", ()),
        )
        for path in sorted((_HERE / game).iterdir())
        if path.suffix in _SOURCES
    }
    result = list(correct.values())
    for key, verdict in _FAULT_LISTS.items():
        for rule, name, base_name, old, new in data.get(key, ()):
            base = correct[base_name]
            if (count := base.text.count(old)) != 1:
                raise ValueError(f"{game}/{name}: {old!r} occurs {count} times in {base_name}")
            if any(name == other.name for other in result):
                raise ValueError(f"{game}/{name}: the name is taken")
            text = base.text.replace(old, new)
            exact = base.exact_wording and rule not in ("wording", None)
            result.append(Submission(game, name, base.source, text, rule, verdict, exact))
    return result


def write(submission: Submission, folder: Path) -> None:
    """Write the program into folder, creating the folder if need be."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / submission.source).write_text(submission.text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the labelled class of student programs.")
    parser.add_argument("dir", metavar="DIR", type=Path, help="where to write it")
    root: Path = parser.parse_args().dir
    labels = []
    for game in GAMES:
        for each in submissions(game):
            write(each, root / game / each.name)
            exact = "yes" if each.exact_wording else "no"
            labels.append(f"{game}\t{each.name}\t{each.fault or '-'}\t{each.verdict}\t{exact}\n")
    (root / "labels.tsv").write_text("".join(labels), encoding="utf-8")


if __name__ == "__main__":
    main()
