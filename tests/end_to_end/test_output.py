"""However rings makes its output fast, the bytes are the oracle's, wherever they are sent."""

import functools
import itertools
import os
import random
import select
import subprocess
import tty
import unittest
from collections.abc import Callable, Iterator

from conversation import read_all, read_some, started, wait_until
from harness import PATIENCE, lines, records, run, scratch, shell
from oracles import rings_counts, rings_text

Round = tuple[int, int, str]

# Played as one batch, so that whatever a round leaves behind meets a different one.
ROUNDS: list[Round] = [
    (1, 1100, "up"),  # Many short lines, each longer than the last.
    (-700, 500, "down"),
    (1_200_003, 1_200_008, "down"),  # Lines of 3 MB.
    (-1_000_007, -1_000_002, "up"),
    (30_001, 30_030, "up"),
    (10**15 - 2, 10**15 - 2, "up"),
    (7, 40, "down"),
]


@functools.cache
def expected() -> bytes:
    return "".join(rings_text(*one) for one in ROUNDS).encode()


def rows(rounds: list[Round]) -> str:
    return lines(f"{low} {high} {direction}" for low, high, direction in rounds)


class Bytes(unittest.TestCase):
    def assert_same(self, found: bytes, wanted: bytes) -> None:
        """Shows only the first difference: a diff of megabytes would take minutes."""
        if found != wanted:
            at = len(os.path.commonprefix([found, wanted]))
            near = slice(max(at - 30, 0), at + 30)
            self.fail(f"at byte {at}: {found[near]!r}, not {wanted[near]!r}")


class Destinations(Bytes):
    def setUp(self) -> None:
        self.folder = scratch(self)
        (self.folder / "rows").write_text(rows(ROUNDS))

    def check(self, ends: tuple[int, int], read: Callable[[int], bytes] = read_all) -> None:
        reader, writer = ends
        self.addCleanup(os.close, reader)
        command = ["rings", "--batch", str(self.folder / "rows")]
        with started(command, subprocess.DEVNULL, writer, subprocess.PIPE) as process:
            os.close(writer)
            self.assert_same(read(reader), expected())
            self.assertEqual((process.communicate(timeout=PATIENCE)[1], process.wait()), (b"", 0))

    def test_a_pipe(self) -> None:
        self.check(os.pipe())

    def test_a_slow_reader(self) -> None:
        def sip(reader: int) -> bytes:
            return b"".join(iter(lambda: read_some(reader, 251), b""))

        self.check(os.pipe(), sip)

    def test_a_non_blocking_pipe_that_is_kept_full(self) -> None:
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        gauge = os.dup(writer)

        def pieces() -> Iterator[bytes]:
            # Each read makes a little room in a full pipe, so the next write is cut short.
            with open(gauge, "wb"):
                for size in range(4097, 120_000, 1009):
                    wait_until(lambda: not select.select([], [gauge], [], 0)[1])
                    yield read_some(reader, size)
            yield read_all(reader)

        self.check((reader, writer), lambda _: b"".join(pieces()))

    def test_a_raw_terminal(self) -> None:
        user, tool = os.openpty()
        tty.setraw(tool)
        self.check((user, tool))

    def test_a_file_written_and_then_appended_to(self) -> None:
        result = shell("rings -b rows >out && rings -b rows >>out", cwd=self.folder)
        self.assertEqual(result, (0, "", ""))
        self.assert_same((self.folder / "out").read_bytes(), expected() * 2)


class Contents(Bytes):
    def test_random_rounds(self) -> None:
        dice = random.Random(110)
        lows = [dice.choice([1, -1]) * dice.randrange(10**dice.randint(1, 5)) for _ in range(40)]
        rounds = [(low, low + dice.randrange(16), dice.choice(["up", "down"])) for low in lows]
        out = run("rings", "--batch", stdin=rows(rounds)).out
        self.assert_same(out.encode(), "".join(rings_text(*one) for one in rounds).encode())

    def test_long_lines_of_even_numbers_as_they_gain_and_lose_digits(self) -> None:
        # Counting down, the longest line comes first, and head spares us the rest.
        for low, high in [(-400_001, 400_004), (99_800_000, 100_200_002),
                          (-10**12 - 100_000, -10**12 + 100_004), (10**15 - 200_001, 10**15 - 2)]:
            with self.subTest(low=low, high=high):
                evens = (str(n) for n in range(low, high + 1) if n % 2 == 0)
                out = shell(f"rings {low} {high} down | head -n 1").out
                self.assert_same(out.encode(), f"{' '.join(evens)} \n".encode())

    def test_json(self) -> None:
        *found, end = records(run("rings", "--batch", "--json", stdin=rows(ROUNDS)).out)
        wanted = (
            {"type": "count", "round": n, "file": "stdin", "line": n, **count}
            for n, one in enumerate(ROUNDS, 1) for count in rings_counts(*one)
        )
        for record, count in itertools.zip_longest(found, wanted):
            self.assertTrue(record == count, f"{record!s:.200}, not {count!s:.200}")
        self.assertEqual(end["rounds"], len(ROUNDS))
