"""Stand-ins for students' programs: our own games, and shell scripts that spoil one of them."""

from collections.abc import Mapping
from pathlib import Path

from harness import Result, run

# For each of proctor's games, the command that plays it correctly.
PLAYERS = {
    "rings": ("rings", "-i"),
    "flarsheim": ("flarsheim", "-i"),
    "sum": ("shoeduel", "sum", "-i"),
    "arith": ("shoeduel", "arith", "-i"),
    "factor": ("shoeduel", "factor", "-i"),
}

# Scripts for sum, the game with the fewest runs.
CORRECT = "shoeduel sum -i"
LENIENT = f"{CORRECT} --tolerance 1"
REWORDED = f"{CORRECT} | sed s/Another/More/"
CRYPTIC = f"{CORRECT} | sed 's/Right/Bingo/; s/Wrong/Alas/'"

# Unconfined, so that a script can leave a sign for its test.
COMMAND = ("--no-confine", "--", "sh", "main.sh")


def hand_in(folder: Path, scripts: Mapping[str, str]) -> None:
    """Makes a submission of each script, under its name."""
    for name, script in scripts.items():
        (folder / name).mkdir()
        (folder / name / "main.sh").write_text(script + "\n", "utf-8")


def grade(folder: Path, *arguments: str) -> Result:
    """Grades submissions of sum, from within the folder."""
    return run("proctor", "grade", "sum", *arguments, *COMMAND, cwd=folder)
