"""Every type of record, read by an independent parser and compared key for key."""

import json
import os
import random
import unittest
from typing import Any
from unittest.mock import ANY

from harness import answers, records, run, scratch

VERDICT = {"type": "verdict", "round": 1, "first": "6.4", "op": "/", "second": "1.4",
           "guess": "4", "result": "32/7", "correct": False}
SUM = {"type": "verdict", "round": 1, "first": "0.5", "op": "+", "second": "-1",
       "guess": "-0.5", "result": "-0.5", "correct": True}
FACTOR = {"type": "factor", "round": 1, "number": "156", "guess": "3", "verdict": "factor"}
REVEAL = {"type": "reveal", "round": 1, "remainders": [2, 3, 2], "number": 23}
COUNT = {"type": "count", "round": 1, "number": 4, "divisor": 2, "values": [4]}
END = {"type": "end", "rounds": 2, "rejected_count": 0}
REJECTED = {"type": "rejected", "file": "stdin", "reason": ANY}


def at(line: int) -> dict[str, Any]:
    return {"file": "stdin", "line": line}


def typed(record: dict[str, Any]) -> str:
    """Python holds False equal to 0 and 4.0 to 4; this spelling tells them apart."""
    return json.dumps({**record, "reason": None}, sort_keys=True)


class Records(unittest.TestCase):
    def check(self, command: str, stdin: str, status: int, expected: list[dict[str, Any]]) -> None:
        with self.subTest(command, stdin=stdin):
            result = run(*command.split(), "--json", stdin=stdin)
            found = records(result.out)
            self.assertEqual((result.status, found), (status, expected))
            self.assertEqual(list(map(typed, found)), list(map(typed, expected)))

    def test_one_round_has_no_end(self) -> None:
        self.check("rings 9 10", "", 0, [
            {**COUNT, "number": 9, "divisor": 3, "values": [0, 3, 6, 9]},
            {"type": "count", "round": 1, "number": 10, "divisor": 5,
             "phrase": "five golden rings!"},
        ])
        self.check("flarsheim 2 3 2", "", 0, [REVEAL])
        self.check("flarsheim 0 0 0", "", 1, [{**REVEAL, "remainders": [0, 0, 0], "number": None}])
        self.check("shoeduel arith 6.40 ÷ 7/5 4.0", "", 1, [VERDICT])
        self.check("shoeduel sum .5 -1 -1/2", "", 0, [SUM])
        self.check("shoeduel factor 1.56e2 +03", "", 0, [FACTOR])

    def test_whole_games(self) -> None:
        self.check("rings --coin ok,tired", answers("4 4 up y 4 4 down y"), 0, [
            COUNT, {"type": "coin", "round": 1, "side": "ok"},
            {**COUNT, "round": 2}, {"type": "coin", "round": 2, "side": "tired"},
            END,
        ])
        self.check("flarsheim", answers("2 3 2 abc y 2 3 2 n"), 0, [
            REVEAL, {**REJECTED, "line": 4, "answer": "abc"}, {**REVEAL, "round": 2},
            {**END, "rejected_count": 1},
        ])
        self.check("shoeduel sum", answers(".5 -1 -.5 y .5 -1 0 n"), 0, [
            SUM, {**SUM, "round": 2, "guess": "0", "correct": False},
            {**END, "correct_count": 1, "wrong_count": 1},
        ])
        self.check("shoeduel arith", answers("6.4 / 1.4 4"), 0, [
            VERDICT, {**END, "rounds": 1, "correct_count": 0, "wrong_count": 1},
        ])
        self.check("shoeduel", answers("156 3 156 5 y 156 3 156 1 n"), 0, [
            {**FACTOR, "player": "shoe"},
            {**FACTOR, "player": "you", "guess": "5", "verdict": "not-factor"},
            {"type": "score", "round": 1, "shoe": 1, "you": 0},
            {**FACTOR, "round": 2, "player": "shoe"},
            {**FACTOR, "round": 2, "player": "you", "guess": "1", "verdict": "too-easy"},
            {"type": "score", "round": 2, "shoe": 2, "you": 0},
            {**END, "shoe": 2, "you": 0, "winner": "shoe"},
        ])

    def test_the_other_winners(self) -> None:
        for script, winner in [("6 5 6 3", "you"), ("6 3 6 3", "tie")]:
            with self.subTest(winner):
                end = records(run("shoeduel", "-j", stdin=answers(script)).out)[-1]
                self.assertEqual(end["winner"], winner)

    def test_batches_count_only_the_rows_played(self) -> None:
        self.check("rings -b", "4 4\n# a comment\n4 4\n", 0, [
            {**COUNT, **at(1)}, {**COUNT, **at(3), "round": 2}, END,
        ])
        self.check("flarsheim -b", "2 3 2\n9 9 9\n\n2 3 2\n", 2, [
            {**REVEAL, **at(1)}, {**REJECTED, "line": 2, "answer": "9 9 9"},
            {**REVEAL, **at(4), "round": 2}, {**END, "rejected_count": 1},
        ])
        self.check("shoeduel sum -b", "name,first,second,guess\nAnn,.5,-1,-.5\n", 0, [
            {**SUM, **at(2), "name": "Ann"},
            {**END, "rounds": 1, "correct_count": 1, "wrong_count": 0},
        ])
        self.check("shoeduel -b", "Zoë,156,3\n156,1\n", 1, [
            {**FACTOR, **at(1), "name": "Zoë"},
            {**FACTOR, **at(2), "round": 2, "guess": "1", "verdict": "too-easy"},
            {**END, "correct_count": 1, "wrong_count": 1},
        ])

    def test_an_error_leaves_no_end(self) -> None:
        self.check("flarsheim", answers("2 3 2 y 2"), 2, [REVEAL])
        self.check("flarsheim -b --strict", "2 3 2\n9 9 9\n2 3 2\n", 2, [
            {**REVEAL, **at(1)}, {**REJECTED, "line": 2, "answer": "9 9 9"},
        ])


class Strings(unittest.TestCase):
    def test_a_rejected_answer_reads_back_as_it_was_typed(self) -> None:
        for answer in ['a"b', "a\\b", "a\tb", "a\x01\x1f\x7fb", "é\u2028😀", "\\u0041"]:
            with self.subTest(answer):
                (record,) = records(run("flarsheim", "-j", stdin=answer).out)
                self.assertEqual(record["answer"], answer)

    def test_noise_in_any_encoding_gives_valid_json(self) -> None:
        dice = random.Random(110)
        noise = bytes(dice.choices([*range(1, 256), *b'\n\n\n,,,""\\'], k=20000))
        utf16 = b"\xff\xfe" + "1,2\n".encode("utf-16-le") + noise + b"\xd8"
        for stdin in (b"1,2\n" + noise, utf16):
            status, out, _ = run("shoeduel", "-bj", stdin=stdin)
            found = records(out)
            self.assertEqual((status, found[-1]["type"]), (2, "end"))
            self.assertNotRegex(json.dumps(found, ensure_ascii=False), "[\ud800-\udfff]")

    def test_a_file_name_that_is_not_utf8(self) -> None:
        folder, name = scratch(self), b'caf\xe9 "\n.csv'
        (folder / os.fsdecode(name)).write_text("2 3 2\n")
        status, out, _ = run("flarsheim", "-bj", name, cwd=folder)
        self.assertEqual(status, 0)
        self.assertRegex(records(out)[0]["file"], r'^caf. "\n\.csv$')
