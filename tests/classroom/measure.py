"""Grades the labelled class with the proctor that is on the PATH, and counts its mistakes.

    python3 tests/classroom/measure.py [GRADINGS [GAME...]]

With GRADINGS above 1, each submission is graded that often, sixteen at a time to keep the machine
busy, and those whose score changes are listed.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import roster
from roster import Submission

# Each leaves a script or a program named `run`.
BUILD = """
if [ -f main.c ]; then cc main.c -o run -lm
elif [ -f Main.java ]; then javac Main.java && echo 'exec java -XX:TieredStopAtLevel=1 Main' >run
else echo "exec '$PYTHON' -S main.py" >run; fi
[ -f main.c ] || { sed -i '1i #!/bin/sh' run && chmod +x run; }
""".replace("$PYTHON", sys.executable)


@dataclass(frozen=True)
class Graded:
    submission: Submission
    score: float
    verdicts: dict[str, str]
    scored: frozenset[str]
    is_flagged: bool

    def having(self, *verdicts: str) -> set[str]:
        """The rules with these verdicts, among those about which the label says something."""
        judged = set(self.scored) - (set() if self.submission.exact_wording else {"wording"})
        judged |= {self.submission.fault} if self.submission.fault else set()
        return {rule for rule in judged if self.verdicts[rule] in verdicts}

    @property
    def is_right(self) -> bool:
        """A fault must cost its rule, and may cost others; one that cannot be proven is flagged."""
        if self.submission.verdict == "fail":
            return self.submission.fault in self.having("fail")
        return self.submission.verdict == "pass" and not self.having("fail", "blocked")


def grade(
    submissions: Sequence[Submission], *flags: str, env: Mapping[str, str] | None = None
) -> list[Graded]:
    """Grades submissions of one game as one class."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = [f"{number}-{each.name}" for number, each in enumerate(submissions)]
        for folder, each in zip(folders, submissions):
            roster.write(each, Path(scratch, folder))
        command = ["proctor", "grade", submissions[0].game, "--json", "--build", BUILD, *flags]
        done = subprocess.run(
            [*command, *folders, "--", "./run"], cwd=scratch, env=env, stdout=subprocess.PIPE
        )
    return [
        Graded(
            each,
            record["score"],
            {rule["id"]: rule["verdict"] for rule in record["rules"]},
            frozenset(rule["id"] for rule in record["rules"] if rule["max_score"]),
            record["needs_review"],
        )
        for each, record in zip(submissions, map(json.loads, done.stdout.splitlines()), strict=True)
    ]


def tell(what: str, found: Sequence[Graded], among: Sequence[Graded]) -> None:
    print(f"{len(found):3} of {len(among):3} {what}")
    for each in found:
        lost = " ".join(sorted(each.having("fail"))) + (" (flagged)" if each.is_flagged else "")
        print(f"           {each.submission.game}/{each.submission.name}: {lost}")


def main() -> None:
    gradings = int(sys.argv[1]) if sys.argv[1:] else 1
    jobs = ["--jobs", "16"] if gradings > 1 else []
    graded: list[Graded] = []
    unsteady = []
    for game in sys.argv[2:] or roster.GAMES:
        results = grade([each for each in roster.submissions(game) for _ in range(gradings)], *jobs)
        for start in range(0, len(results), gradings):
            graded.append(results[start])
            if len({each.score for each in results[start:][:gradings]}) > 1:
                unsteady.append(results[start])

    correct = [g for g in graded if g.submission.verdict != "fail"]
    faulty = [g for g in graded if g.submission.verdict == "fail"]
    silent = [g for g in graded if not g.is_right and not g.is_flagged]
    tell("marks are wrong with no flag", silent, graded)
    robbed = [g for g in correct if g.having("fail", "blocked")]
    tell("correct or unprovable programs lose a point", robbed, correct)
    tell("faulty programs fail no rule", [g for g in faulty if not g.having("fail")], faulty)
    missed = [g for g in faulty if g.submission.fault not in g.having("fail")]
    tell("do not fail the labelled rule", missed, faulty)
    spilt = [g for g in faulty if g.having("fail") != {g.submission.fault}]
    tell("do not fail that rule alone", spilt, faulty)
    tell("correct programs are flagged", [g for g in correct if g.is_flagged], correct)
    tell("faulty programs are flagged", [g for g in faulty if g.is_flagged], faulty)
    blocked = sum(bool(g.having("blocked")) for g in faulty)
    print(f"{blocked:3} of {len(faulty):3} have a rule blocked as well")
    if gradings > 1:
        tell(f"programs change their score in {gradings} gradings", unsteady, graded)


if __name__ == "__main__":
    main()
