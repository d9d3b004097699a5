"""Reads what the project says about itself: the tools' help, and the examples in its documents."""

import re
import shlex
import unittest
from html import unescape
from pathlib import Path
from typing import NamedTuple

from harness import ROOT, run, shell

# A new main in tools/ is held to its manual and its completions from the start.
TOOLS = sorted(main.stem for main in (ROOT / "tools").glob("*.cpp"))


class Option(NamedTuple):
    flags: tuple[str, ...]
    takes_value: bool
    help: str


class Step(NamedTuple):
    """A command after a `$ ` prompt, and what is shown below it."""

    command: str
    shown: str


def options(tool: str) -> list[Option]:
    """The tool's option table, by way of the help that it generates."""
    table = re.findall(
        r"^  (?:(-\w), |    )(--[\w-]+)( \S+)?  +(.*)$", run(tool, "--help").out, re.MULTILINE
    )
    return [
        Option((short, long) if short else (long,), bool(value), text)
        for short, long, value, text in table
    ]


def steps(block: str) -> list[Step]:
    """Splits a block at its prompts. A line that starts with `> ` continues the command."""
    found = re.findall(r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
    return [Step(command.replace("\n> ", "\n").strip(), shown) for command, shown in found]


def markdown_steps(page: Path) -> list[Step]:
    blocks = re.findall(r"^```console\n(.*?)^```", page.read_text("utf-8"), re.M | re.DOTALL)
    return [step for block in blocks for step in steps(block)]


def manual_steps(page: Path) -> list[Step]:
    """Reads the rendered page, so a wrong roff escape makes a wrong example."""
    blocks = re.findall(r"<pre>\n?(.*?)</pre>", run("mandoc", "-Thtml", page).out, re.DOTALL)
    return [step for block in blocks for step in steps(unescape(block) + "\n")]


def as_seen(text: str) -> list[str]:
    """A page cannot show a blank at the end of a line, or tell a tab from spaces."""
    return [line.expandtabs().rstrip() for line in text.splitlines()]


def replay(test: unittest.TestCase, script: list[Step], folder: Path) -> None:
    """Runs each command, and compares its stdout and stderr together with what is shown."""
    test.assertTrue(script, "no examples found")
    for command, shown in script:
        with test.subTest(command):
            printed = shell(f"exec 2>&1\n{command}", cwd=folder).out
            test.assertEqual(as_seen(printed), as_seen(shown))


def create_shown_files(script: list[Step], folder: Path) -> None:
    """A manual presents a sample file as the output of `cat FILE`."""
    for command, shown in script:
        if command.startswith("cat "):
            (folder / shlex.split(command)[1]).write_text(shown, "utf-8")
