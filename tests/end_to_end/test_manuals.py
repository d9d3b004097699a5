"""The manuals are well formed, and say what the tools do."""

import json
import re
import tempfile
import unittest
from pathlib import Path

from documents import TOOLS, create_shown_files, manual_steps, options, replay
from harness import ROOT, run, shell
from pupils import PLAYERS

MAN = ROOT / "man"
PAGES = sorted(MAN.iterdir())
OTHERS_PAGES = {"factor.1", "head.1", "jq.1", "nanosleep.2", "seq.1"}

# Between them, these print every kind of record with every key.
JSON_COMMANDS = {
    "rings": ["rings -j --coin ok,ok,tired < games/rings.answers"],
    "flarsheim": ["flarsheim -j < games/flarsheim.answers", "echo 2 3 2 | flarsheim -j"],
    "shoeduel": ["shoeduel factor -j < games/factor.answers", "shoeduel arith -jb class.csv"],
    "proctor": [
        "proctor grade rings -j --build false -- true",
        "proctor grade sum -j --rubric <(echo verdict 1 hidden) -- shoeduel sum -i",
    ],
}


def source(name):
    return (MAN / name).read_text("utf-8")


def marked(macro, text):
    """The words on the lines that are marked up with a macro."""
    lines = re.findall(rf"^\.(?:It )?{macro} (.*)", text, re.MULTILINE)
    return {word for line in lines for word in re.findall(r"\w+", line)}


class Manuals(unittest.TestCase):
    def test_each_tool_has_a_page(self):
        self.assertLessEqual({f"{tool}.1" for tool in TOOLS}, {page.name for page in PAGES})

    def test_lint(self):
        # These two depend on which manuals the machine has; the next test checks the references.
        local = re.compile("referenced manual not found|outdated mandoc.db")
        result = run("mandoc", "-Tlint", *PAGES)
        complaints = (result.out + result.err).splitlines()
        self.assertEqual([line for line in complaints if not local.search(line)], [])

    def test_proctors_pages_are_short(self):
        pages = [run("mandoc", "-Tascii", page).out for page in MAN.glob("proctor*")]
        self.assertLessEqual(sum(len(page.split()) for page in pages), 5000)

    def test_cross_references(self):
        ours = {page.name for page in PAGES}
        reached = set()
        for name in ours:
            with self.subTest(name):
                cited = set(map(".".join, re.findall(r"^\.Xr (\S+) (\d)", source(name), re.M)))
                self.assertLessEqual(cited - OTHERS_PAGES, ours - {name})
                reached |= cited
        self.assertLessEqual(ours, reached)

    def test_examples(self):
        for page in PAGES:
            with self.subTest(page.name), tempfile.TemporaryDirectory() as folder:
                script = manual_steps(page)
                self.assertEqual(len(script), source(page.name).count("\n$ "))
                create_shown_files(script, Path(folder))
                replay(self, script, Path(folder))

    def test_pages_list_exactly_the_options_of_the_help(self):
        for tool in TOOLS:
            with self.subTest(tool):
                items = " ".join(re.findall(r"^\.It (Fl .*)", source(f"{tool}.1"), re.M))
                listed = re.findall(r"(?:Fl|,) (?!Fl)(\S+)( Ar)?", items)
                self.assertCountEqual(
                    [("-" + flag, bool(value)) for flag, value in listed],
                    [(flag, o.takes_value) for o in options(tool) for flag in o.flags],
                )

    def test_pages_mention_only_options_that_exist(self):
        flags = {tool: {flag for o in options(tool) for flag in o.flags} for tool in TOOLS}
        for page in PAGES:
            with self.subTest(page.name):
                mentioned = {"-" + w for w in re.findall(r"\bFl (-?\w\S*)", source(page.name))}
                known = flags.get(page.stem) or set().union(*flags.values())
                self.assertTrue(mentioned)
                self.assertEqual(mentioned - known, set())

    def test_pages_name_every_json_record_and_key(self):
        for tool, commands in JSON_COMMANDS.items():
            with self.subTest(tool):
                text = source(f"{tool}.1") + source("aliquot.7")
                lines = shell("\n".join(commands), cwd=ROOT / "examples").out.splitlines()
                records = [json.loads(line) for line in lines]
                self.assertTrue(records)
                self.assertEqual({r["type"] for r in records} - marked("Ic", text), set())
                objects = records + [rule for r in records for rule in r.get("rules", [])]
                self.assertEqual({key for o in objects for key in o} - marked("Va", text), set())

    def test_proctor_lists_the_rules_that_it_has(self):
        text = source("proctor.1").replace("\\-", "-")
        tables = re.findall(r"^\.It Sy (\w+) Ta Sy (\d+) .*\n((?:\.It Cm .*\n)+)", text, re.M)
        self.assertEqual([game for game, _, _ in tables], list(PLAYERS))
        for game, total, rows in tables:
            with self.subTest(game):
                rules = re.findall(r"(\S+) +(\d+)  # (.*)", run("proctor", "rules", game).out)
                self.assertEqual(re.findall(r"Cm (\S+) Ta (\d+) Ta (.*)", rows), rules)
                self.assertEqual(int(total), sum(int(points) for _, points, _ in rules))
