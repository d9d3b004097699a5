"""Times `proctor` on programs, one at a time and as classes, and checks every mark."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

from mixed_class import write_class
from stopwatch import heading, peak_memory, race, require, shell_timer

TESTS = Path(__file__).resolve().parents[1]
ROW = "{:<38} {:>8} {:>8} {:>12} {:>8}"

# For each assignment: a student's programs, and the mark that they earn.
HOMEWORK = {
    "flarsheim": (["flarsheim/reask.py"], 100),
    "shoeduel": (["sum/handout.py", "arith/handout.py", "factor/handout.py"], 85),
    "sum": (["sum/handout.py"], 25),
}


def make_download(path: Path, programs: list[str], students: int) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as download:
        for student in range(students):
            for part, program in enumerate(programs, 1):
                name = f"student_{student}_{part}_part{part}.py"
                download.write(TESTS / "classroom" / program, name)


def class_row(assignment: str, students: int, note: str = "") -> None:
    """A second row for the same class finds the results of the first."""
    programs, mark = HOMEWORK[assignment]
    name = f"{assignment}-{students}"
    make_download(Path(f"{name}.zip"), programs, students)
    command = ["proctor", "class", assignment, f"{name}.zip", "--out", name]
    subprocess.run(
        ["time", "-f", "%e %U %S %M", "-o", "usage", *command],
        stdout=subprocess.DEVNULL,
        check=True,
    )
    records = Path(name, "grades.jsonl").read_text().splitlines()
    require([json.loads(r)["score"] for r in records] == [mark] * students, f"{name} is wrong")

    wall, user, system, memory = map(float, Path("usage").read_text().split())
    cpu = user + system
    figures = f"{wall:.1f}", f"{cpu:.1f}", f"{1000 * cpu / students:.0f}", f"{memory / 1024:.1f}"
    print(ROW.format(f"class {assignment}, {students} students{note}", *figures), flush=True)


def grading(proctor: str, program: str) -> str:
    """The command that grades a correct Flarsheim, once it is seen to give full marks."""
    command = f"{proctor} grade flarsheim --json {TESTS / program}"
    record = subprocess.run(["sh", "-c", command], stdout=subprocess.PIPE).stdout
    require(json.loads(record)["score"] == 100, f"{command} is wrong")
    return command


def one_program() -> None:
    """The peer is whichever proctor is on the PATH as `proctor-peer`, such as an older release."""
    plain = grading("proctor", "classroom/flarsheim/reask.py")
    pausing = grading("proctor", "programs/flarsheim/pauses.py")
    heading()
    if shutil.which("proctor-peer"):
        peer = shell_timer(grading("proctor-peer", "classroom/flarsheim/reask.py"))
        race("a correct Flarsheim", shell_timer(plain), peer, "proctor-peer", peak_memory(plain))
    timers = shell_timer(pausing), shell_timer(plain)
    race("one that pauses 2 s a round", *timers, "one that does not", peak_memory(pausing))


def whole_class() -> None:
    print(ROW.format("work", "wall, s", "CPU, s", "CPU ms each", "peak MiB"))
    class_row("flarsheim", 200)
    class_row("shoeduel", 200)
    class_row("sum", 100)
    class_row("sum", 1000)
    class_row("sum", 1000, ", again")


def marks_in(folder: str) -> dict[str, tuple[float, bool]]:
    """Each student's score, and whether it needs review."""
    records = map(json.loads, Path(folder, "grades.jsonl").read_text().splitlines())
    return {record["submission"]: (record["score"], record["needs_review"]) for record in records}


def mixed_class() -> None:
    """Races `proctor-peer` if it is on the PATH, and lists the marks on which the two differ."""
    write_class(Path("mixed"))
    work = "a class of 45, 30 of them faulty"
    # Each run starts with no saved results.
    command = "{0} class flarsheim mixed --out {0}-marks"
    ours, peer = (shell_timer(f"rm -rf {name}-marks; {command.format(name)}")
                  for name in ("proctor", "proctor-peer"))
    memory = peak_memory(command.format("proctor"))
    marks = marks_in("proctor-marks")
    require(len(marks) == len(list(Path("mixed").iterdir())), "some students have no mark")
    for student, (score, needs_review) in marks.items():
        is_right = (score == 100) == student.startswith("correct")
        require(is_right or needs_review, f"{student} got {score} and no flag")

    if not shutil.which("proctor-peer"):
        print(f"{work}: {ours():.1f} s, {memory:.1f} MiB")
        return
    heading()
    race(work, ours, peer, "proctor-peer", memory, pairs=3)
    require(marks_in("proctor-marks") == marks, "the marks differ from run to run")
    theirs = marks_in("proctor-peer-marks")
    differing = [student for student in marks if marks[student] != theirs[student]]
    print(f"{len(differing)} marks differ, as (score, needs review)")
    for student in differing:
        print(f"  {student}: ours {marks[student]}, the peer's {theirs[student]}")
