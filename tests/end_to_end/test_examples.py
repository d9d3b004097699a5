"""The examples in the two READMEs do what they show."""

import json
import re
import shutil
import unittest

from documents import Step, markdown_steps, replay
from downloads import PYTHON, write
from harness import BIN, ENVIRONMENT, ROOT, run, scratch, shell

README = ROOT / "README.md"
EXAMPLES = ROOT / "examples"


class Readme(unittest.TestCase):
    def test_examples(self):
        # The quickstart ends by running its arguments, and here the tools are already built.
        script = [
            Step(command.removeprefix("tools/quickstart "), shown)
            for command, shown in markdown_steps(README)
        ]
        folder = scratch(self)
        shutil.copytree(EXAMPLES, folder / "examples")
        replay(self, script, folder)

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
        for page in README, EXAMPLES / "README.md", ROOT / "tests/README.md":
            links = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
            self.assertTrue(links)
            self.assertEqual([link for link in links if not (page.parent / link).exists()], [])


class Examples(unittest.TestCase):
    def test_examples(self):
        # Some write files, and whatever is in the real folder gets packaged.
        copy = shutil.copytree(EXAMPLES, scratch(self) / "examples")
        replay(self, markdown_steps(EXAMPLES / "README.md"), copy)


class Gradescope(unittest.TestCase):
    def setUp(self):
        """Unpacks the autograder, without its files' modes, and sets it up with a stub for apt."""
        self.root = scratch(self) / "auto grader"
        for name in "source", "submission", "stubs":
            (self.root / name).mkdir(parents=True)
        for file in *EXAMPLES.glob("gradescope/*"), BIN / "proctor":
            shutil.copyfile(file, self.root / "source" / file.name)
        (self.root / "stubs/apt-get").symlink_to(shutil.which("true"))
        self.call("setup.sh")

    def call(self, script, warning=""):
        settings = f"AUTOGRADER={self.root}", f"PATH={self.root}/stubs:{ENVIRONMENT['PATH']}"
        status, out, err = run("env", *settings, "sh", self.root / "source" / script)
        self.assertEqual((status, out), (0, ""))
        self.assertIn(warning, err)

    def results(self, files, warning=""):
        submission = self.root / "submission"
        shutil.rmtree(submission)
        submission.mkdir()
        write(submission, files)
        self.call("run_autograder", warning)
        return json.loads((self.root / "results/results.json").read_text("utf-8"))

    def test_each_rule_is_a_test(self):
        program = (EXAMPLES / "class/sample-b/guess.py").read_text("utf-8")
        results = self.results({"hw 3/main.py": program, "hw 3/helpers.py": ""})
        self.assertEqual(results["score"], 20)
        keys = "name", "score", "max_score", "status", "output_format"
        self.assertEqual(
            [tuple(test[key] for key in keys) for test in results["tests"]],
            [
                ("verdict", 11, 11, "passed", "text"),
                ("rounding", 0, 5, "failed", "text"),
                ("again", 5, 5, "passed", "text"),
                ("wording", 4, 4, "passed", "text"),
            ],
        )
        self.assertIn("0.3 0.6 0.9 n | python3 main.py", results["tests"][1]["output"])

    def test_a_program_that_cannot_be_built_gets_a_zero_and_the_reason(self):
        for files, reason in [
            ({"sum.c": "int main(void) { return undeclared_total; }"}, "undeclared_total"),
            ({"essay.txt": ""}, "no program was found"),
        ]:
            with self.subTest(list(files)):
                results = self.results(files)
                self.assertEqual(results["score"], 0)
                self.assertIn(reason, results["output"])

    def test_a_warning_leaves_the_results_whole(self):
        script = self.root / "source/run_autograder"
        (self.root / "rubric").write_text("verdict 1\n")
        script.write_text(script.read_text().replace("--json", "--json --rubric rubric"))
        self.assertEqual(self.results({"main.py": PYTHON}, "keep their usual points")["score"], 15)

    def test_the_results_are_valid_even_without_proctor(self):
        (self.root / "source/proctor").unlink()
        results = self.results({"main.py": PYTHON}, "not found")
        self.assertEqual(results["score"], 0)
        self.assertRegex(results["output"], "(?s)Not graded.*source/proctor")
