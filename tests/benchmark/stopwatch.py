"""Times a command against its peer, and prints the table."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable

PAIRS = 9
ROW = "{:<38} {:>8} {:>8} {:>6} {:>11} {:>8}  {}"

Timer = Callable[[], float]


def shell_timer(command: str) -> Timer:
    def seconds() -> float:
        start = time.perf_counter()
        subprocess.run(["sh", "-c", command], stdout=subprocess.DEVNULL)
        return time.perf_counter() - start

    return seconds


def peak_memory(command: str) -> float:
    """In MiB, for the first command of a pipeline."""
    done = subprocess.run(
        ["sh", "-c", f"command time -f %M {command}"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    return int(done.stderr.split()[-1]) / 1024


def require(condition: bool, what: str) -> None:
    if not condition:
        sys.exit(f"benchmark: {what}")


def heading() -> None:
    print(ROW.format("work", "ours, s", "peer, s", "ratio", "range", "peak MiB", "peer"))


def race(
    work: str, ours: Timer, peer: Timer, peer_name: str, memory: float, pairs: int = PAIRS
) -> None:
    """The two run in turn, so that a busy spell slows both. The ratio is the pairs' median."""
    times = [(ours(), peer()) for _ in range(pairs)]
    ratios = [theirs / mine for mine, theirs in times]
    mine, theirs = (f"{statistics.median(column):.3g}" for column in zip(*times))
    ratio = f"{statistics.median(ratios):.2f}"
    spread = f"{min(ratios):.2f}-{max(ratios):.2f}"
    print(ROW.format(work, mine, theirs, ratio, spread, f"{memory:.1f}", peer_name), flush=True)


def memory_row(work: str, command: str) -> None:
    print(ROW.format(work, "", "", "", "", f"{peak_memory(command):.1f}", ""), flush=True)
