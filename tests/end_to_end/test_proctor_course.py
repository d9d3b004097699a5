"""Each kind of exercise in a first course, through record, grade and class.

The programs are model-written and model-labelled.
"""

import json
import sys
from dataclasses import dataclass, field

from downloads import Class, Files, contents_of, write
from harness import ROOT, SANITIZED, records, run

FRAMES = {
    "main.py": "import random, sys\n%s\n",
    "main.c": """#include <stdio.h>
#include <stdlib.h>
int main(int argc, char** argv) { int a = 0, b = 0; %s return 0; }
""",
    "Main.java": """import java.util.*;
public class Main {
  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in); int a = 0, b = 0; %s
  }
}
""",
}
JAVA_FRAME = FRAMES["Main.java"]
if SANITIZED:
    del FRAMES["Main.java"]  # It takes half of the time, and none of that is in our code.


@dataclass
class Exercise:
    model: str
    answers: Files  # with any files of arguments
    students: tuple[str, str, str] = ("", "", "")  # correct and in their own words, for FRAMES
    fault: tuple[str, str] = ("", "")  # a replacement that spoils each of them
    scores: dict[str, float] = field(default_factory=dict)  # of the spoilt ones
    files: Files = field(default_factory=dict)
    rubric: str = ""


TOTAL = Exercise(
    'import sys\nprint("Total:", sum(int(line) for line in sys.stdin))',
    {"gains.txt": "3\n4\n10\n", "gains.2.txt": "20\n5\n", "losses.txt": "9\n-2\n30\n"},
    (
        'print("They add up to", sum(a for a in map(int, sys.stdin) if a != 0))',
        'while (scanf("%d", &a) == 1) if (a != 0) b += a; printf("sum = %d\\n", b);',
        'while (in.hasNextInt()) { a = in.nextInt(); if (a != 0) b += a; }'
        'System.out.println("Summe " + b);',
    ),
    ("a != 0", "a > 0"),
    {"gains": 10, "losses": 0},
)

SQUARES = Exercise(
    'print("Squares:", *(n * n for n in range(1, 6)))',
    {"squares.txt": ""},
    (
        'print("The first squares are", *(a * a for a in range(1, 6)))',
        'printf("n^n:"); for (a = 1; a < 6; a++) printf(" %d", a * a); puts("");',
        'System.out.print("Quadrate"); for (a = 1; a < 6; a++) System.out.print(" " + a * a);',
    ),
    ("a * a", "a * 2"),
    {"squares": 0},
)

CENTURY = Exercise(
    'import sys\nprint("Century:", (int(sys.argv[1]) + 99) // 100)',
    {
        "plain.txt": "", "plain.args": "1969\n", "plain.2.txt": "", "plain.2.args": "'476'\n",
        "round.txt": "", "round.args": "1900\n",
    },
    (
        'a = int(sys.argv[1])\nprint(a, "lies in century", (a - 1) // 100 + 1)',
        'a = atoi(argv[1]); printf("It is number %d\\n", (a - 1) / 100 + 1);',
        'a = Integer.parseInt(args[0]); System.out.println("Jahrhundert " + ((a - 1) / 100 + 1));',
    ),
    ("(a - 1)", "a"),
    {"plain": 10, "round": 0},
)

PRICES = Exercise(
    'prices = open("prices.txt").read().split()\nprint("Price:", prices[int(input("Item? "))])',
    {"early.txt": "0\n", "early.2.txt": "1\n", "late.txt": "3\n"},
    (
        'a = int(input("Which: "))\nprint("It costs", open("prices.txt").read().split()[a % 4])',
        'FILE* f = fopen("prices.txt", "r"); printf("No.: "); scanf("%d", &a);'
        'for (int i = 0; i <= a % 4; i++) fscanf(f, "%d", &b); printf("Pay %d\\n", b);',
        'Scanner f = new Scanner(new java.io.File("prices.txt")); System.out.print("Ware: ");'
        'a = in.nextInt(); for (int i = 0; i <= a % 4; i++) b = f.nextInt();'
        'System.out.println("Preis " + b);',
    ),
    ("a % 4", "a % 3"),
    {"early": 10, "late": 0},
    files={"prices.txt": "15 27 42 68\n"},
)

DICE = Exercise(
    'import random\nprint("Square:", int(input("Start? ")) + random.randint(1, 6))',
    {"near.txt": "10\n", "near.2.txt": "21\n", "far.txt": "93\n"},
    (
        'print("You land on", int(input("From: ")) % 100 + random.randint(1, 6))',
        'printf("Where? "); scanf("%d", &a); printf("Go to %d\\n", a % 100 + rand() % 6 + 1);',
        'System.out.print("Feld: ");'
        'System.out.println("Ziel " + (in.nextInt() % 100 + new Random().nextInt(6) + 1));',
    ),
    ("% 100", "% 50"),
    {"near": 10, "far": 0},
    files={
        "random.py": "def randint(low, high):\n    return low + 3\n",
        "rand.c": "int rand(void) { return 3; }\n",
        "Random.java": "class Random { int nextInt(int bound) { return 3; } }\n",
    },
)

CLOCK = Exercise(
    'print("Time: %d:%02d" % divmod(int(input("Minutes? ")), 60))',
    {"value.txt": "135\n", "value.2.txt": "648\n", "padding.txt": "185\n"},
    (
        'print("That makes %d:%02d" % divmod(int(input("How long: ")), 60))',
        'printf("min> "); scanf("%d", &a); printf("It is %d:%02d\\n", a / 60, a % 60);',
        'System.out.print("Minuten: "); a = in.nextInt();'
        'System.out.printf("Dauer %d:%02d%n", a / 60, a % 60);',
    ),
    ("%02d", "%d"),
    {"value": 10, "padding": 0},
    rubric="value 10\npadding 5 exact\n",
)

DOUBLE = Exercise(
    'print("Double:", 2 * int(input("Number? ")))',
    {"small.txt": "12\n", "small.2.txt": "35\n", "large.txt": "7301\n"},
    (
        'print("Twice that is", 2 * (int(input("Give one: ")) % 10000))',
        'printf("n: "); scanf("%d", &a); printf("Result %d\\n", 2 * (a % 10000));',
        'System.out.print("Zahl: "); System.out.println("Doppelt " + 2 * (in.nextInt() % 10000));',
    ),
    ("% 10000", "% 1000"),
    {"small": 10, "large": 0},
    rubric="small 10\nlarge 5 hidden # a large number\nwording 0\n",
)
SECRETS = "7301|14602"  # what only its hidden rule types and prints

MULTIPLES = Exercise(
    'a = int(input("Number? "))\nprint("Multiples:", a * 2, a * 3, a * 4, a * 5, a * 6)',
    {"table.txt": "7\n", "table.2.txt": "11\n", "table.3.txt": "13\n"},
    (
        'a = int(input("Of what: "))\nprint("Table", a * 2, a * 3, a * 4, a * 5, a * 6)',
        'printf("n: "); scanf("%d", &a);'
        'printf("Row %d %d %d %d %d\\n", a * 2, a * 3, a * 4, a * 5, a * 6);',
        'System.out.print("Zahl: "); a = in.nextInt();'
        'System.out.printf("Reihe %d %d %d %d %d%n", a * 2, a * 3, a * 4, a * 5, a * 6);',
    ),
    ("a * 6", "a * 7"),
)


class Course(Class):
    """Records an exercise as `task`."""

    def proctor(self, *arguments):
        return run("proctor", *arguments, cwd=self.folder)

    def try_to_record(self, exercise, *options):
        write(self.folder, {"model.py": exercise.model})
        write(self.folder / "answers", exercise.answers)
        write(self.folder / "given", exercise.files)
        files = [f"--file=given/{name}" for name in exercise.files]
        answers = [f"answers/{name}" for name in exercise.answers]
        model = sys.executable, "-S", "model.py"
        return self.proctor("record", "task", *answers, *files, *options, "--", *model)

    def record(self, exercise, *options):
        status, _, err = self.try_to_record(exercise, *options)
        self.assertEqual((status, err), (0, ""))
        write(self.folder, {"task/rubric": exercise.rubric} if exercise.rubric else {})

    def graded(self, files, *options):
        """The record for one submission."""
        write(self.folder / "work", files)
        (record,) = records(self.proctor("grade", "task", "work", "--json", *options).out)
        return record


def scores_in(record):
    return {rule["id"]: rule["score"] for rule in record["rules"] if rule["max_score"]}


class Kinds(Course):
    def marks_for(self, exercise, *options, handed_in={}):
        """The correct students' records and the faulty ones', on which both actions agree."""
        self.record(exercise)
        for (name, frame), text in zip(FRAMES.items(), exercise.students):
            self.assertEqual(text.count(exercise.fault[0]), 1)
            for kind, body in ("correct", text), ("faulty", text.replace(*exercise.fault)):
                student = self.folder / f"class/{kind}-{name.partition('.')[2]}"
                write(student, {name: frame % body, **handed_in})
        self.grade(*options, game="task")
        marks = {record["submission"]: record for record in records(self.text("grades.jsonl"))}
        self.assertEqual(len(marks), 2 * len(FRAMES))
        # Java is slow to build, so grade gets only one program in it.
        names = [name for name in marks if name != "correct-java"]
        out = self.proctor("grade", "task", "-j", *options, *(f"class/{n}" for n in names)).out
        for name, record in zip(names, records(out), strict=True):
            self.assertEqual(record["rules"], marks[name]["rules"])
        return [[marks[n] for n in marks if n.startswith(kind)] for kind in ("correct", "faulty")]

    def assert_settled(self, exercise, **more):
        correct, faulty = self.marks_for(exercise, **more)
        for record in correct:
            with self.subTest(record["submission"]):
                self.assertEqual((record["verdict"], record["needs_review"]), ("pass", False))
        for record in faulty:
            with self.subTest(record["submission"]):
                self.assertEqual(scores_in(record), exercise.scores)
                self.assertFalse(record["needs_review"])

    def test_reads_until_its_input_ends(self):
        self.assert_settled(TOTAL)
        self.assertIn("<<5>>\n<<>>^D", (self.folder / "task/gains.2.dialogue").read_text())

    def test_reads_nothing(self):
        # One output cannot show which of its words are constant, so other words may be a question.
        correct, faulty = self.marks_for(SQUARES)
        for record in correct:
            self.assertTrue(record["verdict"] == "pass" or record["needs_review"], record)
        for record in faulty:
            self.assertEqual(record["score"], 0, record)
        self.assertEqual(self.graded({"main.py": SQUARES.model})["verdict"], "pass")

    def test_takes_arguments(self):
        self.assert_settled(CENTURY)
        self.assertIn("python3 main.py 1900", self.text("feedback/faulty-py.txt"))

    def test_needs_a_data_file_in_place_of_the_students_own(self):
        self.assert_settled(PRICES, handed_in={"prices.txt": "1 2 3 4\n"})
        self.assertEqual((self.folder / "class/correct-c/prices.txt").read_text(), "1 2 3 4\n")

    def test_depends_on_chance(self):
        self.assert_settled(DICE)

    def test_is_about_the_format(self):
        self.assert_settled(CLOCK)
        write(self.folder, {"task/rubric": CLOCK.rubric.replace(" exact", "")})
        self.assertEqual(self.proctor("grade", "task", "class/faulty-c").status, 0)

    def test_has_hidden_tests(self):
        self.assert_settled(DOUBLE)
        for name, text in contents_of(self.marks / "feedback").items():
            self.assertNotRegex(text.decode(), SECRETS, name)
        self.assertRegex(self.text("feedback/faulty-c.txt"), r"fail +large +0/5 +a large number\n")
        for name in "report.html", "grades.jsonl":
            self.assertRegex(self.text(name), "(?s)7301.*14602")

    def test_has_several_results_in_a_round(self):
        correct, faulty = self.marks_for(MULTIPLES, "--partial")
        self.assertEqual({(r["score"], r["needs_review"]) for r in correct}, {(10, False)})
        for record in faulty:
            self.assertAlmostEqual(record["score"], 8, delta=1, msg=record)


class Filters(Course):
    def test_a_last_line_without_a_line_end_stays_so(self):
        count = 'import sys\nprint("Bytes:", len(sys.stdin.read()))'
        self.record(Exercise(count, {"whole.txt": "ab\ncde\n", "cut.txt": "ab\nwxyz!"}))
        self.assertIn("<<wxyz!>>^D", (self.folder / "task/cut.dialogue").read_text())
        by_lines = 'import sys\nprint("Bytes:", sum(len(x.strip()) + 1 for x in sys.stdin))'
        self.assertEqual(self.graded({"main.py": count})["verdict"], "pass")
        record = self.graded({"main.py": by_lines})
        self.assertTrue(scores_in(record) == {"whole": 10, "cut": 0} or record["needs_review"])

    def test_a_program_that_misses_the_end_earns_nothing(self):
        self.record(TOTAL)
        for ending in "", "except EOFError: pass":
            with self.subTest(ending):
                text = f"while True:\n try: int(input())\n {ending or 'finally: pass'}\n"
                self.assertEqual(self.graded({"main.py": text}, "--timeout=0.3")["score"], 0)


class Arguments(Course):
    def test_they_are_split_as_a_shell_would_but_never_expanded(self):
        line = """-n 'a b' "it's\t$HOME" c\\ d '' *\n"""
        model = "import sys\nprint(sys.argv[1:])"
        self.record(Exercise(model, {"words.txt": "", "words.args": line}))
        self.assertEqual((self.folder / "task/words.args").read_text(), line)
        words = ["-n", "a b", "it's\t$HOME", "c d", "", "*"]
        self.assertEqual(self.graded({"main.py": f"print({words!r})"})["verdict"], "pass")


class GivenFiles(Course):
    def test_every_build_gets_the_courses_header_and_library(self):
        library = {
            "toll.h": "int toll(int axles);\n",
            "toll.c": '#include "toll.h"\nint toll(int axles) { return 7 * axles + 3; }\n',
            "toll.py": "def toll(axles):\n    return 7 * axles + 3\n",
            "Toll.java": "class Toll { static int of(int axles) { return 7 * axles + 3; } }\n",
        }
        model = 'from toll import toll\nprint("Toll:", toll(int(input("Axles? "))))'
        self.record(Exercise(model, {"toll.txt": "2\n", "toll.2.txt": "5\n"}, files=library))
        in_c = '#include "toll.h"\n' + FRAMES["main.c"] % (
            'printf("Axles? "); scanf("%d", &a); printf("Toll: %d\\n", toll(a));'
        )
        in_java = JAVA_FRAME % (
            'System.out.print("Axles? "); System.out.println("Toll: " + Toll.of(in.nextInt()));'
        )
        write(self.folder / "class", {
            "a/main.c": in_c,
            "b/src/main.c": in_c, "b/src/toll.c": "int toll(int axles) { return 0; }\n",
            "c/main.py": model, "c/toll.py": "def toll(axles):\n    return 0\n",
            "d/Main.java": in_java,
        })
        self.grade(game="task")
        self.assertEqual(self.grades("score", "needs_review"), [(10, False)] * 4)
        for options in [], ["--no-confine"]:
            with self.subTest(options):
                command = "--build", "cc main.c toll.c", *options, "--", "./a.out"
                self.assertEqual(self.graded({"main.c": in_c}, *command)["verdict"], "pass")
                self.assertEqual(list(contents_of(self.folder / "work")), ["main.c"])

    def test_each_run_gets_a_fresh_copy(self):
        spoils = PRICES.model + '\nopen("prices.txt", "w").write("0 0 0 0")'
        self.record(Exercise(spoils, PRICES.answers, files=PRICES.files))
        for command in [], ["--no-confine", "--", sys.executable, "main.py"]:
            self.assertEqual(self.graded({"main.py": spoils}, *command)["verdict"], "pass")
        for folder in "given", "task/files":
            self.assertEqual((self.folder / folder / "prices.txt").read_text(), "15 27 42 68\n")


class SavedWork(Course):
    def assert_graded_again(self, exercise, change):
        self.record(exercise)
        write(self.folder, {"class/a.py": exercise.model})
        self.grade(game="task")
        self.assertIn("Graded 0 now", self.grade(game="task"))
        self.assertEqual(self.grades("score"), [(20,)])
        write(self.folder / "task", change)
        self.assertIn("Graded 1 now", self.grade(game="task"))
        self.assertEqual(self.grades("score"), [(10,)])

    def test_is_graded_again_with_other_arguments(self):
        self.assert_graded_again(CENTURY, {"round.args": "800\n"})

    def test_is_graded_again_with_other_files(self):
        self.assert_graded_again(PRICES, {"files/prices.txt": "15 27 42 99\n"})


class Mistakes(Course):
    def assert_refused(self, result, error):
        self.assertEqual((result.status, result.out), (2, ""))
        self.assertRegex(result.err, rf"\Aproctor:{error}.*\n\Z")

    def test_record_names_the_file_and_writes_nothing(self):
        write(self.folder, {"a/x": "", "b/x": "", "large": bytes(16 * 1024 * 1024 + 1)})
        unclosed = Exercise(CENTURY.model, {**CENTURY.answers, "round.args": "\n'1900\n"})
        for exercise, options, error in [
            (CENTURY, ["--file=absent"], "absent: .*No such file"),
            (CENTURY, ["--file=large"], "large: .*16 MiB"),
            (CENTURY, ["--file=a/x", "--file=b/x"], "b/x: .*has this name"),
            (CENTURY, ["--file="], ".*--file"),
            (unclosed, [], "answers/round.args:2: .*quote"),
        ]:
            with self.subTest(error):
                self.assert_refused(self.try_to_record(exercise, *options), error)
                self.assertFalse((self.folder / "task").exists())

    def test_every_action_names_the_line_of_a_bad_folder(self):
        self.record(CENTURY)
        write(self.folder, {"class/a.py": CENTURY.model})
        good = contents_of(self.folder / "task")
        one_more = Exercise(CENTURY.model, {"new.txt": "", "new.args": "5\n"})
        for name, text, error in [
            ("round.args", '"1900\n', "task/round.args:1: .*quote"),
            ("rubric", "plain 10\nround 5 secret\n", "task/rubric:2: .*secret.*exact and hidden"),
            ("round.dialogue", "<<>>^D\n<<1>>\n", "task/round.dialogue:2: "),
        ]:
            with self.subTest(name):
                before = contents_of(write(self.folder / "task", {**good, name: text}))
                self.assert_refused(self.proctor("grade", "task", "class/a.py"), error)
                self.assert_refused(self.proctor("class", "task", "class", "--out=marks"), error)
                status, _, err = self.try_to_record(one_more)
                self.assertEqual((status, contents_of(self.folder / "task")), (2, before))
                self.assertRegex(err, error)

    def test_a_program_that_does_not_build_or_start_is_flagged(self):
        for exercise in DOUBLE, TOTAL, SQUARES, CENTURY:
            self.setUp()
            self.record(exercise)
            write(self.folder / "class", {
                "syntax.py": "print 'hello'\n",
                "module.py": "import no_such_module\n",
                "silent.py": "raise SystemExit(3)\n",
                "old-name.py": "raw_input()\n",
                "after-a-title.py": "print('Homework')\nimport no_such_module\n",
                "link.c": "int absent(void); int main(void) { return absent(); }\n",
                "signal.c": "#include <signal.h>\nint main(void) { raise(SIGSEGV); }\n",
            })
            self.grade(game="task")
            for name, *mark in self.grades("submission", "score", "needs_review"):
                with self.subTest(name, model=exercise.model):
                    self.assertEqual(mark, [0, True])


class Hidden(Course):
    # Each gives the hidden answer away by another road.
    ASKS = 'a = int(input("Number? "))\n'
    STUDENTS = {
        "wrong": ASKS + 'print("Double:", 2 * (a % 1000))',
        "crashes": ASKS + 'print("Double:", {12: 24, 35: 70}[a])',
        "always-crashes": ASKS + "raise ValueError(a)",
        "crashes-afterwards": ASKS + 'print("Double:", 2 * a)\nraise ValueError(a)',
        "asks-more": ASKS + 'input(f"Is {a} right? ")\nprint("Double:", 2 * a)',
        "asks-for-ever": ASKS + 'while True: input(f"Not {a}. Number? ")',
        "pauses": ASKS + 'print("Double:", 2 * a)\ninput(f"Done with {a}; press Enter")',
        "reworded": ASKS + 'print("Twice", a, "is", 2 * a)',
        "doubtful": ASKS + 'print("Perhaps", 2 * a, "or", 2 * a + 1)',
    }

    def test_feedback_quotes_no_hidden_game(self):
        self.record(DOUBLE)
        write(self.folder / "class", {f"{name}.py": text for name, text in self.STUDENTS.items()})
        for rubric, secrets in [
            ("large 5 hidden\nsmall 10\nwording 2\n", SECRETS),
            ("large 5 hidden\nsmall 10 hidden\nwording 2\n", f"{SECRETS}|12(?!/)|24|35|70"),
        ]:
            write(self.folder, {"task/rubric": rubric})
            self.grade(game="task")
            for name in self.STUDENTS:
                with self.subTest(name, rubric=rubric):
                    self.assertNotRegex(self.text(f"feedback/{name}.txt"), secrets)

    def test_feedback_quotes_no_hidden_arguments(self):
        self.record(CENTURY)
        write(self.folder, {"class/a.py": "import sys\nraise ValueError(sys.argv)"})
        for rubric in "round 5 hidden\nplain 10\n", "round 5 hidden\nplain 10 hidden\n":
            with self.subTest(rubric):
                write(self.folder, {"task/rubric": rubric})
                self.grade(game="task")
                self.assertNotIn("1900", self.text("feedback/a.txt"))

    def test_gradescope_shows_only_the_verdict_and_description(self):
        self.record(DOUBLE)
        script = ROOT / "examples/gradescope/results.jq"
        for name, text in self.STUDENTS.items():
            with self.subTest(name):
                record = self.graded({"main.py": text})
                command = "jq", "--slurp", "--arg", "errors", "", "--from-file", script
                out = run(*command, stdin=json.dumps(record)).out
                self.assertNotRegex(out, SECRETS)
                shown = record["rules"][1]["verdict"] + ": a large number"
                self.assertEqual(json.loads(out)["tests"][1]["output"], shown)
