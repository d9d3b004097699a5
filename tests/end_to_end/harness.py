"""What the end-to-end tests share: where the built tools are, and how to run one."""

import os
import subprocess
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("ALIQUOT_BIN", ROOT / "build/release/bin")).resolve()
GAMES = ("rings", "flarsheim", "shoeduel")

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
