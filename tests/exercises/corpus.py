"""Records labelled exercises with the proctor on the PATH, grades their students, and counts.

    python3 tests/exercises/corpus.py [FOLDER...]

The programs are model-written and model-labelled. An exercise is a folder of these:

    model.py    the teacher's solution
    answers     a game on each line, as in `century.2: 1900|n`
    NAME.py     a student's program

A student's first line is its fair mark, such as `# loses: area again? | may be flagged`. A rule
with a question mark may go either way, and `nothing` stands for no rule.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Mark:
    program: Path
    lost: frozenset[str]
    is_flagged: bool
    report: str

    @property
    def label(self) -> tuple[list[str], bool]:
        """The rules that it should lose, and whether a flag is in order."""
        first = self.program.read_text(encoding="utf-8").partition("\n")[0]
        rules, bar, _ = first.removeprefix("# loses:").partition("|")
        return [rule for rule in rules.split() if rule != "nothing"], bool(bar)

    @property
    def is_silently_wrong(self) -> bool:
        rules = self.label[0]
        must = {rule for rule in rules if not rule.endswith("?")}
        return not self.is_flagged and not must <= self.lost <= {rule.rstrip("?") for rule in rules}


def exercises() -> list[Path]:
    return sorted({program.parent for program in HERE.glob("*/*/*.py")})


def record(exercise: Path, task: Path, env: Mapping[str, str] | None = None) -> None:
    files = []
    for game in (exercise / "answers").read_text(encoding="utf-8").splitlines():
        name, _, answers = game.partition(": ")
        files.append(task.with_name(f"{name}.txt"))
        files[-1].write_text(answers.replace("|", "\n") + "\n", encoding="utf-8")
    model = [sys.executable, "-S", str(exercise / "model.py")]
    command = ["proctor", "record", str(task), *map(str, files), "--", *model]
    subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=True)


def grade(task: str, programs: list[Path], env: Mapping[str, str] | None = None) -> list[Mark]:
    command = ["proctor", "grade", task, "--json", "--timeout", "1", *map(str, programs)]
    lines = subprocess.run(command, env=env, stdout=subprocess.PIPE).stdout.splitlines()
    marks = []
    for program, found in zip(programs, map(json.loads, lines), strict=True):
        rules = [rule for rule in found["rules"] if rule["id"] != "wording" and rule["max_score"]]
        lost = frozenset(rule["id"] for rule in rules if rule["score"] < rule["max_score"])
        told = ["{verdict} {id}: {message}".format(**r) for r in rules if r["verdict"] != "pass"]
        marks.append(Mark(program, lost, found["needs_review"], "\n    ".join(told)))
    return marks


def marks_of(folder: Path, env: Mapping[str, str] | None = None) -> list[Mark]:
    """A folder without a model holds programs for the built-in game of its name."""
    students = sorted(set(folder.glob("*.py")) - {folder / "model.py"})
    if not (folder / "model.py").exists():
        return grade(folder.name, students, env)
    with tempfile.TemporaryDirectory() as scratch:
        record(folder, Path(scratch, "task"), env)
        return grade(f"{scratch}/task", students, env)


def main() -> None:
    folders = [Path(name).resolve() for name in sys.argv[1:]] or exercises()
    marks = [mark for folder in folders for mark in marks_of(folder)]
    correct = [mark for mark in marks if all(rule.endswith("?") for rule in mark.label[0])]
    faulty = [mark for mark in marks if mark not in correct]
    for what, among, some in [
        ("marks are wrong with no flag", marks, [m for m in marks if m.is_silently_wrong]),
        ("correct programs are flagged", correct, [m for m in correct if m.is_flagged]),
        ("faulty programs are flagged", faulty, [m for m in faulty if m.is_flagged]),
    ]:
        print(f"{len(some)} of {len(among)} {what}")
        for mark in some:
            print(f"  {mark.program.parent.name}/{mark.program.name}\n    {mark.report}")


if __name__ == "__main__":
    main()
