"""Talks to a running tool a piece at a time, over pipes or a pseudo-terminal."""

import fcntl
import os
import select
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from harness import ENVIRONMENT, PATIENCE, Result

CTRL_D = "\x04"


@contextmanager
def started(
    command: Sequence[str], stdin: int, stdout: int, stderr: int
) -> Iterator["subprocess.Popen[bytes]"]:
    """A process that does not outlive a failed test."""
    with subprocess.Popen(
        command, stdin=stdin, stdout=stdout, stderr=stderr, env=ENVIRONMENT
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(ready: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not ready():
        if time.monotonic() > deadline:
            raise TimeoutError("the tool is stuck")
        time.sleep(0.0002)


def read_some(descriptor: int, size: int = 65536) -> bytes:
    """The next bytes, or none at the end."""
    if not select.select([descriptor], [], [], PATIENCE)[0]:
        raise TimeoutError("the tool is silent")
    try:
        return os.read(descriptor, size)
    except OSError:  # Linux reports the end of a terminal as an error.
        return b""


def read_all(descriptor: int) -> bytes:
    return b"".join(iter(lambda: read_some(descriptor), b""))


class Conversation:
    def __init__(self, process: "subprocess.Popen[bytes]", keyboard: int, screen: int) -> None:
        self.process = process
        self.keyboard = keyboard
        self.screen = screen

    def type(self, text: str) -> None:
        os.write(self.keyboard, text.encode())

    def expect(self, text: str) -> None:
        """Waits for exactly this text, and fails at the first byte that differs."""
        wanted, seen = text.encode(), b""
        while seen != wanted:
            piece = read_some(self.screen, len(wanted) - len(seen))
            seen += piece
            if not piece or not wanted.startswith(seen):
                raise AssertionError(f"expected {wanted!r}, saw {seen!r}")

    def wait_for(self, prompt: str) -> str:
        """Everything up to and including the prompt."""
        seen = b""
        while not seen.endswith(prompt.encode()):
            piece = read_some(self.screen, 1)
            if not piece:
                raise AssertionError(f"expected {prompt!r}, saw {seen!r}")
            seen += piece
        return seen.decode()

    def finish(self) -> Result:
        """Waits for the tool to end of its own accord, with its input still open."""
        rest = read_all(self.screen)
        out, err = (text or b"" for text in self.process.communicate(timeout=PATIENCE))
        return Result(self.process.returncode, (rest + out).decode(), err.decode())


@contextmanager
def over_pipes(*command: str) -> Iterator[Conversation]:
    pipe = subprocess.PIPE
    with started(command, pipe, pipe, pipe) as process:
        assert process.stdin and process.stdout
        yield Conversation(process, process.stdin.fileno(), process.stdout.fileno())


@contextmanager
def at_terminal(*command: str, piped: str = "") -> Iterator[Conversation]:
    """Runs a tool at a terminal that echoes, but leaves newlines alone.

    The streams named in `piped` ("stdin", "stdout", "stderr") go to pipes instead.
    """
    user, tool = os.openpty()
    modes = termios.tcgetattr(tool)
    modes[1] &= ~termios.OPOST
    termios.tcsetattr(tool, termios.TCSANOW, modes)
    stdin, stdout, stderr = (
        subprocess.PIPE if name in piped else tool for name in ("stdin", "stdout", "stderr")
    )
    with open(user, "rb"), started(command, stdin, stdout, stderr) as process:
        os.close(tool)
        yield Conversation(process, process.stdin.fileno() if process.stdin else user, user)


def run_in_pieces(*command: str, pieces: Iterable[bytes]) -> Result:
    """Sends each piece only when the last has been read, so that no read gets two."""
    pipe = subprocess.PIPE
    with started(command, pipe, pipe, pipe) as process:
        assert process.stdin
        keyboard = process.stdin.fileno()

        def is_drained() -> bool:
            unread = fcntl.ioctl(keyboard, termios.FIONREAD, bytes(4))
            return int.from_bytes(unread, sys.byteorder) == 0 or process.poll() is not None

        for piece in pieces:
            os.write(keyboard, piece)
            wait_until(is_drained)
        out, err = process.communicate(timeout=PATIENCE)
        return Result(process.returncode, out.decode(), err.decode())
