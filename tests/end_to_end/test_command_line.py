"""What every tool owes its caller: help, usage errors, and an honest end to a failed write."""

import itertools
import os
import shlex
import signal
import subprocess
import unittest
from typing import NamedTuple

from conversation import over_pipes
from harness import ENVIRONMENT, GAMES, PATIENCE, run, scratch, shell


class Tool(NamedTuple):
    name: str
    arguments: str  # Enough to make it print something and succeed.


TOOLS = (
    Tool("rings", "3 12"),
    Tool("flarsheim", "2 3 2"),
    Tool("shoeduel", "156 3"),
    Tool("proctor", "rules sum"),
)


class EveryTool(unittest.TestCase):
    def test_help_has_usage_and_examples_and_fits_a_terminal(self) -> None:
        for name, _ in TOOLS:
            with self.subTest(name):
                status, out, err = run(name, "--help")
                self.assertEqual((status, err), (0, ""))
                self.assertRegex(out, rf"(?s)\AUsage: {name} .*\nExamples:\n.*{name} ")
                self.assertEqual([line for line in out.splitlines() if len(line) > 80], [])
                self.assertEqual(run(name, "-h"), (0, out, ""))

    def test_version_is_one_line(self) -> None:
        for name, _ in TOOLS:
            with self.subTest(name):
                status, out, err = run(name, "--version")
                self.assertEqual((status, err), (0, ""))
                self.assertRegex(out, rf"\A{name} .*\d+\.\d+\.\d+\n\Z")

    def test_help_and_version_win_over_other_arguments(self) -> None:
        for (name, arguments), flag in itertools.product(TOOLS, ("--help", "--version")):
            with self.subTest(name, flag=flag):
                alone = run(name, flag)
                self.assertEqual(run(name, *arguments.split(), flag), alone)
                self.assertEqual(run(name, "--nonsense", flag, "nonsense"), alone)

    def test_a_misspelt_option_brings_the_likely_one(self) -> None:
        for name, arguments in TOOLS:
            with self.subTest(name):
                status, out, err = run(name, "--jsno", *arguments.split())
                self.assertEqual((status, out), (2, ""))
                self.assertRegex(err, rf"\A{name}: .*--jsno.*{name} .*--json.*\n\Z")

    def test_a_failed_write_is_an_error(self) -> None:
        for name, arguments in TOOLS:
            for command in (f"{name} {arguments}", f"{name} --help", f"{name} --version"):
                for redirection, cause in [(">/dev/full", "No space left"), (">&-", "Bad file")]:
                    with self.subTest(command, redirection=redirection):
                        status, _, err = shell(f"{command} {redirection}")
                        self.assertEqual(status, 2)
                        self.assertRegex(err, rf"\A{name}: .*{cause}.*\n\Z")

    def test_a_broken_pipe_is_silent_unless_sigpipe_is_ignored(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for name, arguments in TOOLS:
            for trap, status, message in [
                ("", -signal.SIGPIPE, r"\A\Z"),
                ("trap '' PIPE;", 2, rf"\A{name}: .*Broken pipe\n\Z"),
            ]:
                with self.subTest(name, trap=trap):
                    done = subprocess.run(
                        ["bash", "-c", f"{trap} exec {name} {arguments}"], stdout=writer,
                        stderr=subprocess.PIPE, text=True, env=ENVIRONMENT, timeout=PATIENCE,
                    )
                    self.assertEqual(done.returncode, status)
                    self.assertRegex(done.stderr, message)


class EveryGame(unittest.TestCase):
    games = [tool for tool in TOOLS if tool.name in GAMES]

    def test_one_round_does_not_wait_for_stdin(self) -> None:
        for name, arguments in self.games:
            with self.subTest(name), over_pipes(name, *arguments.split()) as tool:
                self.assertEqual(tool.finish().status, 0)

    def test_short_flags_group_and_may_repeat(self) -> None:
        for name, row in self.games:
            with self.subTest(name):
                expected = run(name, "--batch", "--json", stdin=row)
                self.assertEqual(expected.status, 0)
                self.assertEqual(run(name, "-bj", stdin=row), expected)
                self.assertEqual(run(name, "-j", "-jb", "--", "-", stdin=row), expected)

    def test_views_that_clash_are_usage_errors(self) -> None:
        for name, row in self.games:
            clashes = [f"-{a} -{b}" for a, b in itertools.combinations("itpj", 2)]
            for arguments in [*clashes, f"-i {row}", f"-t {row}", "-ib", "-t --batch"]:
                with self.subTest(name, arguments=arguments):
                    status, out, err = run(name, *arguments.split(), stdin=row)
                    self.assertEqual((status, out), (2, ""))
                    self.assertRegex(err, rf"\A{name}: .*try: {name}.*\n\Z")

    def test_a_failed_write_ends_an_endless_batch(self) -> None:
        for name, row in self.games:
            with self.subTest(name):
                status, _, err = shell(f"yes {row} | {name} --batch - - >/dev/full")
                self.assertEqual((status, err.count("No space left")), (2, 1))


class UsageErrors(unittest.TestCase):
    def test_the_likely_command_is_shown(self) -> None:
        folder = scratch(self)
        (folder / "answers.txt").touch()
        (folder / "rows.csv").touch()
        for typed, likely in [
            ("flarsheim answers.txt", "flarsheim < answers.txt"),
            ("flarsheim rows.csv", "flarsheim --batch rows.csv"),
            ("shoeduel sum rows.csv", "shoeduel sum --batch rows.csv"),
            ("rings --down", "--max"),
            ("rings 12", "rings --max 12"),
            ("rings --mx 12", "rings --max 12"),
            ("shoeduel arith 6 * 2 12", "shoeduel arith 6 '*' 2 12"),
            ("shoeduel 6.4 + 2.8 9.2", "shoeduel arith 6.4 + 2.8 9.2"),
            ("shoeduel 6.4+2.8=9.2", "shoeduel arith '6.4+2.8=9.2'"),
        ]:
            with self.subTest(typed):
                status, out, err = shell(typed, cwd=folder)
                self.assertEqual((status, out), (2, ""))
                self.assertIn(likely, err.partition("try: ")[2])

    def test_the_argument_at_fault_is_named(self) -> None:
        for typed, named in [
            ("rings --max", "--max"),
            ("rings --min 3", "--max"),
            ("rings 3 --max 12", "--max"),
            ("rings --max 3 --max 4", "--max"),
            ("rings --max 3 --up --down", "--down"),
            ("rings --max 1.5abc", "1.5abc"),
            ("rings --batch --max 3", "--max"),
            ("rings --json=false 3 12", "--json"),
            ("rings --coin ok --seed 1", "--seed"),
            ("rings --coin ok,heads", "heads"),
            ("rings --coin ''", "--coin"),
            ("rings --seed -1", "--seed"),
            ("rings --seed 18446744073709551616", "--seed"),
            ("rings --seed 21000000000000000000", "--seed"),
            ("flarsheim 2 3", "mod7"),
            ("flarsheim 2 3 2 1", "many"),
            ("flarsheim --mod3 2 --mod7 2", "--mod5"),
            ("shoeduel sum --first 1 --op + --second 2 --guess 3", "--op"),
            ("shoeduel sun 1 2 3", "sum, arith and factor"),
            ("shoeduel --solo 156 3", "--solo"),
            ("shoeduel --solo --batch", "--batch"),
            ("shoeduel --solo --level 4", "--level"),
            ("shoeduel --level 1", "--solo"),
            ("shoeduel --key", "--pose"),
            ("shoeduel sum --totals rows.csv", "--batch"),
            ("shoeduel --pose 0", "--pose"),
            ("shoeduel --pose 10001", "10000"),
            ("shoeduel --pose 3 --json", "--json"),
            ("shoeduel --batch --totals --json", "--json"),
            ("shoeduel --decimal dot 6 3", "comma or point"),
            ("shoeduel sum --tolerance -1 1 2 3", "--tolerance"),
            ("shoeduel factor --tolerance 1 6 3", "--tolerance"),
        ]:
            with self.subTest(typed):
                status, out, err = run(*shlex.split(typed))
                self.assertEqual((status, out, err.count("\n")), (2, "", 1))
                self.assertIn(named, err.partition("try: ")[0])
