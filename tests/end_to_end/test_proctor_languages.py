"""Programs that were written on another system, or for another compiler, than the grader's."""

import re
import shutil
import unittest

from downloads import CPP, JAVA, JAVASCRIPT, PYTHON, write
from harness import ENVIRONMENT, records, run, scratch, shell

C = """#include <math.h>
#include <stdio.h>
double ask(const char* prompt) { double x; printf("%s", prompt); scanf("%lf", &x); return x; }
int main(void) {
  char again;
  do {
    double sum = ask("Give me a number: ");
    sum += ask("Give me another number: ");
    sum -= ask("Guess the sum: ");
    printf("%s!\\nAnother? ", fabs(sum) < 1e-9 ? "Right" : "Wrong");
    scanf(" %c", &again);
  } while (again == 'y');
}
"""

# Like prompt-sync, it reads three bytes at a time, and sees Enter only if that comes alone.
THREE_BYTES = """const fs = require("fs");
function ask(prompt) {
  const terminal = fs.openSync("/dev/tty", "r");
  process.stdin.setRawMode(true);
  for (let line = "", bytes = Buffer.alloc(3);;) {
    process.stdout.write("\\x1b[2K\\x1b[0G" + prompt + line);
    const keys = bytes.toString("latin1", 0, fs.readSync(terminal, bytes, 0, 3));
    if (keys === "\\r") {
      process.stdout.write("\\n");
      process.stdin.setRawMode(false);
      fs.closeSync(terminal);
      return line;
    }
    line += keys;
  }
}
do {
  const sum = +ask("Give me a number: ") + +ask("Give me another number: ");
  console.log(Math.abs(sum - ask("Guess the sum: ")) < 1e-9 ? "Right!" : "Wrong!");
} while (ask("Another? ") === "y");
"""


def changed(text, *pairs):
    for old, new in pairs:
        assert old in text, old
        text = text.replace(old, new)
    return text


class Languages(unittest.TestCase):
    def graded(self, files, *before):
        self.folder = write(scratch(self), files)
        _, out, err = run(*before, "proctor", "grade", "sum", "--json", cwd=self.folder)
        self.assertEqual(err, "")
        return records(out)[0]

    def assert_full_marks(self, cases):
        for name, files in cases.items():
            with self.subTest(name):
                record = self.graded(files)
                self.assertEqual((record["score"], record["needs_review"]), (25, False), record)


class Windows(Languages):
    def test_console_commands_cost_nothing(self):
        calls = 'system("cls"); system("PAUSE"); system("pause>nul"); system("clear");'
        self.assert_full_marks({
            "C": {"a.c": changed(C, ("  do {", "  do {" + calls))},
            "Python": {"a.py": f"from os import system\n{calls}\n{PYTHON}\n{calls}"},
        })

    def test_flushing_stdin_drops_the_rest_of_the_line(self):
        self.assert_full_marks({
            call: {name: changed(C, ('scanf(" %c"', f'fflush(stdout); {call}; scanf("%c"'))}
            for name, call in [("a.c", "fflush(stdin)"), ("src/a.cpp", "rewind( stdin )"),
                               ("a.c", "fseek(stdin, 0, SEEK_END)")]
        })


class Dialects(Languages):
    def test_old_c(self):
        self.assert_full_marks({
            "no declarations": {"a.c": changed(
                C, ("int main(void)", "main()"), ("char again", "char again[9]"),
                ('scanf(" %c", &again)', "getchar(); gets(again)"),
                ("(again == 'y');", "(*again == 'y'); exit(0);"))},
            "no status": {"a.c": changed(C, ("int main", "void main"))},
            "its own getline": {"a.c": C + "int getline(char s[], int n) { return n; } // K&R"},
            "ANSI's names": {"a.c": C + "int y1, inline, restrict;"},
            "a variable in two files": {"a.c": C + "int total;", "b.c": "int total;"},
        })

    def test_old_and_new_cpp(self):
        self.assert_full_marks({
            "C++11": {"a.cpp": CPP + "void f() throw(int) {}"},
            "C++23": {"a.cpp": CPP + "static_assert(__cplusplus > 202002L);"},
        })

    def test_node_that_reads_keys(self):
        self.assert_full_marks({"keys": {"a.js": THREE_BYTES}})

    def test_java_with_no_class(self):
        """Before Java 25, a stand-in for javac supplies the class, named after the file."""
        tools = write(scratch(self), {"bin/javac": f"""#!/bin/sh
            for file; do :; done
            grep -q class "$file" || sed -i "1i class ${{file%.java}} {{
            \\$a }}" "$file"
            exec {shutil.which("javac", path=ENVIRONMENT["PATH"])} "$@"
        """})
        (tools / "bin/javac").chmod(0o755)
        compact = changed(JAVA, ("public class Game {\n", "")).rstrip().removesuffix("}")
        record = self.graded({"my game-1.java": compact, "Notes.java": "class Notes {}"},
                             "env", f"PATH={tools}/bin:{ENVIRONMENT['PATH']}")
        self.assertEqual(record["score"], 25, record)


class Libraries(Languages):
    """The course's files lie at the top of a submission, wherever the student's are."""

    RAND = "int rand(void) { return 42; }"
    NEEDS_RAND = changed(C, ("  char again;", "  char again;\n  if (rand() != 42) return 1;"))

    def test_a_file_that_replaces_chance_is_used(self):
        included = '#include "game.c"\nint main() { return play(); }'
        self.assert_full_marks({
            "beside": {"a.c": self.NEEDS_RAND, "rand.c": self.RAND},
            "above": {"hw/src/a.c": self.NEEDS_RAND, "rand.c": self.RAND},
            "with a broken file": {"a.c": self.NEEDS_RAND, "rand.c": self.RAND, "old.c": "f( {"},
            "with an included file": {
                "a.c": included, "game.c": changed(self.NEEDS_RAND, ("main", "play")),
                "rand.c": self.RAND,
            },
            "Python": {"hw/a.py": "from random import fixed\n" + PYTHON, "random.py": "fixed = 1"},
        })

    def test_a_header_and_its_source(self):
        course = {"course.h": "int lucky(void);", "course.c": "int lucky(void) { return 7; }"}
        use = "int f(void) { return lucky(); }"
        self.assert_full_marks({
            "in brackets": {"a.c": f"#include <course.h>\n{C}{use}", **course},
            "above": {"hw/a.c": f'#include "course.h"\n{C}{use}', **course},
            "named like the system's": {"a.c": C, "stdio.h": "#error"},
        })


class Reproducing(Languages):
    def test_the_command_shows_the_fault_or_is_not_offered(self):
        scanner = "new java.util.Scanner(System.in)"
        in_main = changed(JAVA, (f" in = {scanner}", " in"), ("do {", f"in = {scanner}; do {{"))
        each_time = changed(JAVA, (f" in = {scanner}", " in"), ("in.next", f"{scanner}.next"))
        for name, text, is_offered in [
            ("Game.java", JAVA, True),
            ("Game.java", in_main, True),
            ("Game.java", each_time, False),
            ("a.js", JAVASCRIPT, False),
            ("a.c", C, True),
            ("a.c", changed(C, ('scanf(" %c"', 'fflush(stdin); scanf("%c"')), False),
        ]:
            with self.subTest(text):
                rule = self.graded({name: changed(text, ("1e-9", "1e9"))})["rules"][0]
                self.assertEqual(rule["verdict"], "fail")
                commands = re.findall("reproduce: (.*)", rule["explanation"])
                self.assertEqual(len(commands), is_offered)
                for command in commands:
                    _, out, err = shell(command, cwd=self.folder)
                    self.assertEqual(("Right!" in out, "Exception" in err), (True, False))
