"""What the end-to-end tests share: where the built tools are, and how to run one."""

import json
import os
import subprocess
import tempfile
import unittest
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("ALIQUOT_BIN", ROOT / "build/release/bin")).resolve()
GAMES = ("rings", "flarsheim", "shoeduel")
SANITIZED = "ALIQUOT_SANITIZED" in os.environ

# The tools come first on the PATH, so that a test's commands read as a user's would.
ENVIRONMENT = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}

# Only a guard against a hang: no test measures time.
PATIENCE = 120


class Result(NamedTuple):
    status: int
    out: str
    err: str


def run(*command: str | bytes | Path, stdin: str | bytes = b"", cwd: Path | None = None) -> Result:
    """Runs a command to its end. Output that is not UTF-8 fails the test."""
    done = subprocess.run(
        command,
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        cwd=cwd,
        env=ENVIRONMENT,
        timeout=PATIENCE,
    )
    return Result(done.returncode, done.stdout.decode(), done.stderr.decode())


def shell(script: str, cwd: Path | None = None) -> Result:
    return run("bash", "-c", script, cwd=cwd)


def lines(items: Iterable[object]) -> str:
    return "".join(f"{item}\n" for item in items)


def answers(words: str) -> str:
    """An answer file, with each word on a line of its own."""
    return lines(words.split())


def records(text: str) -> list[dict[str, Any]]:
    """Reads JSON Lines. Only a newline ends a record, whatever else Unicode calls a line end."""
    *whole, rest = text.split("\n")
    if rest:
        raise AssertionError(f"the last record has no newline: {rest[:80]!r}")
    return [json.loads(line) for line in whole]


def scratch(test: unittest.TestCase) -> Path:
    """An empty folder that lasts as long as the test."""
    folder = tempfile.TemporaryDirectory()
    test.addCleanup(folder.cleanup)
    return Path(folder.name)
