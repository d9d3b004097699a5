"""Checks each piece of work, and then races it against a peer. Started by `run`."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import expected
from grader import mixed_class, one_program, whole_class
from stopwatch import Timer, heading, memory_row, peak_memory, race, require, shell_timer

ROWS = 1_000_000

AWK = """{
  r = $2 == "+" ? $1 + $3 : $2 == "-" ? $1 - $3 : $2 == "*" ? $1 * $3 : $1 / $3
  print (r == $NF ? "Right!" : "Wrong!")
}"""

CLASS_AWK = """NR > 1 {
  r = $3 == "+" ? $2 + $4 : $3 == "-" ? $2 - $4 : $3 == "*" ? $2 * $4 : $2 / $4
  print $1 "\\t" (r == $5 ? "Right!" : "Wrong!")
}"""


def output(command: str) -> Iterator[bytes]:
    with subprocess.Popen(["sh", "-c", command], stdout=subprocess.PIPE) as process:
        assert process.stdout
        while piece := process.stdout.read(1 << 20):
            yield piece


def lines(command: str) -> list[str]:
    return b"".join(output(command)).decode().splitlines()


def first_lines(pieces: Iterable[bytes], count: int) -> Iterator[bytes]:
    for piece in pieces:
        yield piece
        count -= piece.endswith(b"\n")
        if count == 0:
            return


def race_rings(low: int, high: int, *flags: str, head: int = 0, peer: str = "") -> None:
    """With `head`, only that many lines are read, for lines that come late in a huge round."""
    work = " ".join(["rings", str(low), str(high), *flags])
    reader = f"head -n {head}" if head else "cat"
    right = expected.rings(low, high, "--down" in flags, "--json" in flags)
    length, crc = expected.checksum(first_lines(right, head) if head else right)
    require(expected.checksum(output(f"{work} | {reader}")) == (length, crc), f"{work} is wrong")

    source = peer or f"dd if=/dev/zero bs=8k count={length // 8192} status=none"
    sink = f"head -c {length}" if head else "cat"
    ours, theirs = shell_timer(f"{work} | {sink}"), shell_timer(f"{source} | {sink}")
    note = f"{source.split()[0]}, {length / 1e9:.2f} GB"
    race(work, ours, theirs, note, peak_memory(f"{work} | {sink}"))


def rings() -> None:
    race_rings(1, 60000)
    race_rings(1, 60000, "--down")
    race_rings(300000003, 300000003, peer="seq -s ' ' 0 3 300000003")
    race_rings(1, 60000, "--json")
    race_rings(-60000, -1)
    race_rings(2400000, 2400600)  # many lines, each far past the cache
    race_rings(-300000003, -300000003)
    race_rings(2, 200000002, "--down", head=1)  # a long line of evens
    race_rings(-200000, 200000, "--down", head=1500)  # evens that cross zero past the cache
    for work in ("rings 1 190000", "rings 3000000003 3000000003"):
        memory_row(work, f"{work} | cat")


def spawn_timer(command: str) -> Timer:
    """Without a shell, whose own start would hide the difference."""
    times = 500
    words = command.split()
    path = shutil.which(words[0]) or words[0]
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]

    def seconds() -> float:
        start = time.perf_counter()
        for _ in range(times):
            os.waitpid(os.posix_spawn(path, words, os.environ, file_actions=quiet), 0)
        return (time.perf_counter() - start) / times

    return seconds


def start_up() -> None:
    for work, first_line in (
        ("rings 3 12 down", "0 3 6 9 12 "),
        ("flarsheim 2 3 2", "23"),
        ("shoeduel sum 6.4 2.8 9.2", "Right!"),
    ):
        require(lines(work)[0] == first_line, f"{work} is wrong")
        race(work, spawn_timer(work), spawn_timer("seq 3 12"), "seq 3 12", peak_memory(work))


def batch() -> None:
    rows = list(expected.arith_rows(ROWS))
    verdicts = ["Right!" if right else "Wrong!" for _, right in rows]
    Path("rows.txt").write_text("".join("{} {} {} = {}\n".format(*row) for row, _ in rows))
    Path("rows.csv").write_text("".join(",".join(row) + "\n" for row, _ in rows))
    Path("class.csv").write_text("name,first,op,second,guess\n" + "".join(
        f"Pupil {number % 30},{','.join(row)}\n" for number, (row, _) in enumerate(rows)
    ))
    Path("reversed.csv").write_text("guess,second,op,first\n" + "".join(
        ",".join(reversed(row)) + "\n" for row, _ in rows
    ))
    Path("mark.awk").write_text(AWK)
    Path("class.awk").write_text(CLASS_AWK)

    for flags, awk in (
        ("--batch rows.txt", "mawk -f mark.awk rows.txt"),
        ("--batch rows.csv", "mawk -F, -f mark.awk rows.csv"),
        ("--batch class.csv", "mawk -F, -f class.awk class.csv"),
        ("--batch reversed.csv", "mawk -F, -f mark.awk rows.csv"),
        ("--json --batch rows.txt", "mawk -f mark.awk rows.txt"),
    ):
        work = f"shoeduel arith {flags}"
        printed = lines(work)
        if "--json" in flags:
            printed = ["Right!" if json.loads(r)["correct"] else "Wrong!" for r in printed[:-1]]
        require([line.split("\t")[-1] for line in printed] == verdicts, f"{work} is wrong")
        race(work, shell_timer(work), shell_timer(awk), "mawk", peak_memory(work))

    long_fractions()

    Path("more.csv").write_text(Path("class.csv").read_text() * 10)
    memory_row("ten times the rows", "shoeduel arith --batch more.csv")
    marks = zip(verdicts, lines("mawk -f mark.awk rows.txt"))
    unjust = sum(pair == ("Right!", "Wrong!") for pair in marks)
    print(f"mawk marks {unjust} of the {verdicts.count('Right!')} right answers wrong")


def long_fractions() -> None:
    """JSON spells out each number in lowest terms, which a plain verdict has no need to do."""
    rows = list(expected.long_products(20))
    Path("long.txt").write_text("".join(f"{row}\n" for row, _ in rows))
    work = "shoeduel arith --json --batch long.txt"
    results = [json.loads(record)["result"] for record in lines(work)[:-1]]
    require(results == [result for _, result in rows], f"{work} is wrong")
    plain = shell_timer("shoeduel arith --batch long.txt")
    race(work, shell_timer(work), plain, "the same without --json", peak_memory(work))


def main() -> None:
    games = {"rings": rings, "start-up": start_up, "batch": batch}
    parts = games | {"proctor": one_program, "mixed": mixed_class, "class": whole_class}
    chosen = sys.argv[1:] or list(games)
    require(set(chosen) <= set(parts), f"the parts are {', '.join(parts)}")
    if chosen[0] in games:
        heading()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for name in chosen:
            parts[name]()


if __name__ == "__main__":
    main()
