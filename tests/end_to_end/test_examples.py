"""The examples in the two READMEs do what they show."""

import re
import unittest

from documents import Step, markdown_steps, replay
from harness import ROOT, run, shell

README = ROOT / "README.md"
EXAMPLES = ROOT / "examples"


class Readme(unittest.TestCase):
    def test_examples(self):
        # The quickstart ends by running its arguments, and here the tools are already built.
        script = [
            Step(command.removeprefix("tools/quickstart "), shown)
            for command, shown in markdown_steps(README)
        ]
        replay(self, script, ROOT)

    def test_names_the_packages_that_its_commands_install(self):
        def listed(command):
            return re.search(rf"^- `{command}`:.*?`(.*?)`", README.read_text("utf-8"), re.M | re.S)

        def needed(command):
            script = (ROOT / command).read_text("utf-8").replace("\\\n", " ")
            (packages,) = re.findall(r"^need (.*)", script, re.MULTILINE)
            return shell(f"source tools/packages.sh; echo {packages}", cwd=ROOT).out.split()

        to_play = listed("tools/quickstart")[1].split()
        self.assertCountEqual(to_play, needed("tools/quickstart"))
        self.assertCountEqual(to_play + listed("tests/run")[1].split(), needed("tests/run"))

    def test_links_lead_somewhere(self):
        for page in README, EXAMPLES / "README.md":
            links = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
            self.assertTrue(links)
            self.assertEqual([link for link in links if not (page.parent / link).exists()], [])


class Examples(unittest.TestCase):
    def test_examples(self):
        replay(self, markdown_steps(EXAMPLES / "README.md"), EXAMPLES)

    def test_totals_count_factors_and_unreadable_rows(self):
        rows = "name,number,guess\nPupil A,91,7\nPupil A,91,1\nPupil A,91,seven\n"
        records = run("shoeduel", "factor", "-jb", stdin=rows).out
        totals = run("jq", "-nrf", EXAMPLES / "totals.jq", stdin=records)
        self.assertEqual(totals, (0, "Pupil A\t1 of 3\n", ""))
