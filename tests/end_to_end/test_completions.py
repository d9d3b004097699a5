"""Bash, zsh and fish complete what the tools accept, and nothing else."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

import shells
from documents import TOOLS, options
from harness import ROOT

FOLDER = "hw"
FILES = f"class.csv quiz.csv {FOLDER}"
OPERATORS = "+ - * / x"
TAKE_PATHS = "--batch", "--rubric", "--roster", "--out", "--file"

# An unfinished line, and what completes its last word.
CONTEXTS = {
    "rings ": "",
    "rings 3 ": "",
    "rings 3 12 ": "up down",
    "rings -6 -2 d": "down",
    "rings --seed 7 -j 3 12 ": "up down",
    "rings -- 3 12 ": "up down",
    "rings 3 12 up ": "",
    "rings --min 3 --max 12 ": "",
    "rings --d": "--decimal --direction --down",
    "rings --direction ": "up down",
    "rings --direction=u": "up",
    "rings --coin ": "ok tired",
    "rings --coin ok,": "ok tired",
    "rings --coin=tired,ok,t": "tired",
    "rings --batch ": FILES,
    "rings --batch class.csv q": "quiz.csv",
    "rings -jb class.csv quiz.csv ": FILES,
    "rings --batch --seed ": "",
    "rings -t < ": FILES,
    "flarsheim ": "0 1 2",
    "flarsheim 2 ": "0 1 2 3 4",
    "flarsheim 2 --json 3 ": "0 1 2 3 4 5 6",
    "flarsheim 2 3 2 ": "",
    "flarsheim --mod3 ": "0 1 2",
    "flarsheim --mod3 2 --mod5 ": "0 1 2 3 4",
    "flarsheim --mod7=": "0 1 2 3 4 5 6",
    "flarsheim --mod3 2 ": "",
    "flarsheim -b ": FILES,
    "shoeduel ": "sum arith factor",
    "shoeduel --json a": "arith",
    "shoeduel 156 ": "",
    "shoeduel sum 6.4 ": "",
    "shoeduel arith ": "",
    "shoeduel arith 6.4 ": OPERATORS,
    "shoeduel arith --tolerance 0.1 -6.4 ": OPERATORS,
    "shoeduel arith 6.4 - ": "",
    "shoeduel arith --first 6.4 --op ": OPERATORS,
    "shoeduel arith --batch class.csv ": FILES,
    "shoeduel --batch ": FILES,
    "shoeduel --solo --level ": "1 2 3",
    "shoeduel --pose 10 ": "sum arith factor",
    "shoeduel sum --batch --decimal ": "comma point",
    "proctor ": "class grade record export check rules cases",
    "proctor grade ": f"rings flarsheim sum arith factor shoeduel {FOLDER}",
    "proctor class s": "sum shoeduel",
    "proctor class h": FOLDER,
    "proctor class hw ": FILES,
    "proctor class sum hw ": "",
    "proctor class sum hw --out ": FOLDER,
    "proctor class sum --out hw --roster ": FILES,
    "proctor class sum hw --layout ": "canvas moodle blackboard d2l plain",
    "proctor class --review s": "sum shoeduel",
    "proctor class --out-of 100 s": "sum shoeduel",
    "proctor record ": FOLDER,
    "proctor record hw quiz.csv ": FILES,
    "proctor record --file ": FILES,
    "proctor record --file class.csv --file q": "quiz.csv",
    "proctor record --file class.csv ": FOLDER,
    "proctor record hw quiz.csv -- flarsh": "flarsheim",
    "proctor export ": "rings flarsheim sum arith factor",
    "proctor export sum ": FOLDER,
    "proctor grade --reply part=1 f": "flarsheim factor",
    "proctor rules f": "flarsheim factor",
    "proctor rules sum ": "",
    "proctor check sum ": FILES,
    "proctor check sum quiz.csv ": "",
    "proctor check sum quiz.csv < ": FILES,
    "proctor cases sum ": FOLDER,
    "proctor cases sum hw ": "",
    "proctor grade sum ": FILES,
    "proctor grade sum hw -j ": FILES,
    "proctor grade --build 'cc -- a.c' --jobs=2 s": "sum shoeduel",
    "proctor grade sum --timeout ": "",
    "proctor grade sum --rubric ": FILES,
    "proctor grade sum --rubric=q": "quiz.csv",
    "proctor grade sum hw -- flarsh": "flarsheim",
    "proctor grade sum -- shoeduel --batch q": "quiz.csv",
    "proctor grade sum -- true --cs": "",
}

# Each action of proctor, and the options that it takes.
JUDGING = "--timeout --reply --partial --jobs --rubric"
PROCTOR_OPTIONS = {
    "class": f"{JUDGING} --out --review --roster --column --out-of --layout",
    "grade": f"{JUDGING} --build --confine --no-confine --json --csv",
    "record": "--timeout --file --force",
    "export": "--force",
    "check": "",
    "rules": "",
    "cases": "",
}

# Each command whose options are compared with the help, and the subcommand that it means.
COMMANDS = {tool: None for tool in TOOLS} | {
    "shoeduel": "factor",
    **{f"shoeduel {game}": game for game in ("sum", "arith", "factor")},
    **{f"proctor {action} sum": action for action in PROCTOR_OPTIONS},
}


def options_of(command):
    """In shoeduel's help, an option that only some games take ends with their names in brackets."""

    def applies(option):
        if command.startswith("proctor"):
            taken = PROCTOR_OPTIONS.get(COMMANDS[command], "") + " --help --version"
            return option.flags[-1] in taken.split()
        only = re.search(r"\((\w+(?:, \w+)*)\)$", option.help)
        return not (only and COMMANDS[command]) or COMMANDS[command] in only[1].split(", ")

    return list(filter(applies, options(command.split()[0])))


def last_part(candidate):
    """Shells differ in quoting, and in how much of `--coin=ok,tired` they list."""
    return candidate.replace("\\", "").rpartition("=")[2].rpartition(",")[2]


def without_slash(candidate):
    """Only some shells mark a folder."""
    return FOLDER if candidate == f"{FOLDER}/" else candidate


class Completions:
    """The tests that every shell must pass."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        (self.folder / FOLDER).mkdir()
        for name in FILES.split():
            (self.folder / name).touch()
        self.script = ROOT / f"completions/aliquot.{self.shell}"

    def complete(self, lines, load=None):
        ask = getattr(shells, self.shell)
        answers = ask(load or f"source '{self.script}'", list(lines), self.folder)
        return dict(zip(lines, answers, strict=True))

    def test_contexts(self):
        for line, candidates in self.complete(CONTEXTS).items():
            with self.subTest(line):
                words = [without_slash(last_part(candidate)) for candidate in candidates]
                if self.shell == "zsh" and line.endswith(" "):
                    # Once no operand can follow, zsh moves on to the options unasked.
                    words = [word for word in words if not re.match("--?[a-z]", word)]
                self.assertCountEqual(words, CONTEXTS[line].split())

    def test_offers_exactly_the_options_of_the_help(self):
        for line, candidates in self.complete([f"{command} -" for command in COMMANDS]).items():
            with self.subTest(line):
                flags = [flag for option in options_of(line[:-2]) for flag in option.flags]
                self.assertCountEqual(candidates, flags)

    def test_knows_which_options_take_a_value(self):
        # In a batch, and for proctor, the next word may be a folder unless it is a value.
        def line(command, flag):
            return f"{command} {'' if 'proctor' in command else '--batch '}{flag} h"

        takes_value = {
            line(command, option.flags[-1]): option.takes_value
            for command in COMMANDS
            for option in options_of(command)
            if option.flags[-1] not in [*TAKE_PATHS, "--help", "--version"]
        }
        for typed, candidates in self.complete(takes_value).items():
            with self.subTest(typed):
                self.assertEqual(FOLDER not in map(without_slash, candidates), takes_value[typed])

    def test_loads_on_demand_under_each_installed_name(self):
        for tool in TOOLS:
            with self.subTest(tool), tempfile.TemporaryDirectory() as data:
                Path(data, "completions").mkdir()
                shutil.copy(self.script, Path(data, "completions", self.installed.format(tool)))
                line = f"{tool} --vers"
                candidates = self.complete([line], self.on_demand.format(data))[line]
                self.assertEqual(list(candidates), ["--version"])


class Descriptions:
    def test_describes_options_and_words(self):
        lines = [f"{command} -" for command in COMMANDS]
        lines += ["shoeduel ", "shoeduel arith 6 ", "rings 3 12 ", "rings --coin "]
        lines += ["proctor ", "proctor export ", "proctor grade s"]
        for line, candidates in self.complete(lines).items():
            with self.subTest(line):
                self.assertTrue(candidates)
                self.assertEqual([word for word, text in candidates.items() if not text], [])


class Bash(Completions, unittest.TestCase):
    shell = "bash"
    installed = "{}"
    on_demand = "BASH_COMPLETION_USER_DIR={}; source /usr/share/bash-completion/bash_completion"

    def test_quotes_the_star(self):
        line = "shoeduel arith 6 "
        self.assertIn("\\*", self.complete([line])[line])


class Zsh(Completions, Descriptions, unittest.TestCase):
    shell = "zsh"
    installed = "_{}"
    on_demand = "fpath=({}/completions $fpath); autoload -Uz compinit; compinit -u -D"


class Fish(Completions, Descriptions, unittest.TestCase):
    shell = "fish"
    installed = "{}.fish"
    on_demand = "set fish_complete_path {}/completions"
