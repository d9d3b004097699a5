"""Makes submissions and downloads, from programs that play `sum` in each language."""

import io
import unittest
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from harness import ROOT, records, run, scratch

Files = Mapping[str, str | bytes]


def sample(name: str) -> str:
    return (ROOT / "tests/classroom" / name).read_text("utf-8")


PYTHON = sample("sum/handout.py")
ARITH = sample("arith/handout.py")
FACTOR = sample("factor/handout.py")
EXACT = (ROOT / "examples/class/sample-b/guess.py").read_text("utf-8")  # loses 5 for rounding
C = (ROOT / "examples/class/sample-a/sum.c").read_text("utf-8")

CPP = """#include <cmath>
#include <iostream>
double ask(const char* prompt) { double x; std::cout << prompt; std::cin >> x; return x; }
int main() {
  for (char again = 'y'; again == 'y'; std::cin >> again) {
    double sum = ask("Give me a number: ");
    sum += ask("Give me another number: ");
    sum -= ask("Guess the sum: ");
    std::cout << (std::abs(sum) < 1e-9 ? "Right!" : "Wrong!") << "\\nAnother? ";
  }
}
"""

JAVA = """public class Game {
  static java.util.Scanner in = new java.util.Scanner(System.in);
  static String ask(String prompt) { System.out.print(prompt); return in.next(); }
  public static void main(String[] arguments) {
    do {
      double sum = Double.parseDouble(ask("Give me a number: "));
      sum += Double.parseDouble(ask("Give me another number: "));
      sum -= Double.parseDouble(ask("Guess the sum: "));
      System.out.println(Math.abs(sum) < 1e-9 ? "Right!" : "Wrong!");
    } while (ask("Another? ").equals("y"));
  }
}
"""

JAVASCRIPT = """const terminal = require("readline").createInterface(process.stdin, process.stdout);
const ask = (prompt) => new Promise((answer) => terminal.question(prompt, answer));
(async () => {
  do {
    const sum = +(await ask("Give me a number: ")) + +(await ask("Give me another number: "));
    console.log(Math.abs(sum - (await ask("Guess the sum: "))) < 1e-9 ? "Right!" : "Wrong!");
  } while ((await ask("Another? ")) === "y");
  terminal.close();
})();
"""

LANGUAGES = {"py": PYTHON, "c": C, "cpp": CPP, "java": JAVA, "js": JAVASCRIPT}


def zipped(files: Files) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for name, contents in files.items():
            writer.writestr(name, contents)
    return archive.getvalue()


def write(folder: Path, files: Files) -> Path:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return folder


def contents_of(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


class Class(unittest.TestCase):
    """Runs `proctor class` in a folder of its own, and reads the results."""

    def setUp(self) -> None:
        self.folder = scratch(self)
        self.marks = self.folder / "marks"

    def grade(self, *arguments: str, game: str = "sum", download: str = "class",
              before: Sequence[str] = ()) -> str:
        command = "proctor", "class", game, download, "--out", "marks", *arguments
        status, out, err = run(*before, *command, cwd=self.folder)
        self.assertEqual((status, [e for e in err.splitlines() if "kernel" not in e]), (0, []))
        return out

    def text(self, name: str) -> str:
        return (self.marks / name).read_bytes().decode()

    def grades(self, *keys: str) -> list[tuple[Any, ...]]:
        return [tuple(record[key] for key in keys) for record in records(self.text("grades.jsonl"))]
