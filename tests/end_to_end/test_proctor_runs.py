"""How proctor builds and runs programs: whatever one does is a result, and nothing is left over."""

import os
import signal
import sys
import textwrap
import unittest
from pathlib import Path

from conversation import over_pipes, wait_until
from harness import PATIENCE, SANITIZED, records, run, scratch, shell
from pupils import COMMAND, CORRECT, grade, hand_in

# Starts a child that holds the output open, and notes its id.
LEAVE_CHILD = "sleep 600 & echo $! >> ../children"


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2][0] not in "ZX"
    except (FileNotFoundError, ProcessLookupError):
        return False


class Runs(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self)
        hand_in(self.folder, {"good": CORRECT})
        (self.folder / "children").touch()

    def children(self):
        return [int(word) for word in (self.folder / "children").read_text().split()]

    def assert_children_end(self):
        self.assertTrue(self.children())
        try:
            wait_until(lambda: not any(map(is_running, self.children())))
        except TimeoutError:
            for child in filter(is_running, self.children()):
                os.kill(child, signal.SIGKILL)
            self.fail("a child outlived proctor")


class Misbehaviour(Runs):
    def test_each_gets_a_result_and_the_rest_are_graded(self):
        programs = {
            "crashes": ("ulimit -c 0; kill -SEGV $$", 0, "Segmentation fault"),
            "gives-up": ("echo Traceback >&2; exit 3", 0, "Traceback"),
            "floods": ("exec yes", 0, "1 MiB"),
            "floods-stderr": ("exec yes >&2", 0, "1 MiB"),
            "closes-input": ("exec <&-; echo Bye", 0, "Bye"),
            "closes-output": ("exec >&- 2>&-; cat > /dev/null", 0, ""),
            "prints-invalid-bytes": (r"printf '\377\000\300'", 0, r"ÿ\x00À"),
            "kills-its-group": ("kill 0", 0, "Terminated"),
            "leaves-a-child": (f"{LEAVE_CHILD}; {CORRECT}", 25, ""),
            "ends-with-status-1": (f"{CORRECT}; exit 1", 25, ""),
        }
        hand_in(self.folder, {name: script for name, (script, _, _) in programs.items()})
        status, out, err = grade(self.folder, "--json", *programs, "good")
        self.assertEqual((status, err), (1, ""))
        *grades, good = records(out)
        for record, (name, (_, score, told)) in zip(grades, programs.items(), strict=True):
            with self.subTest(name):
                self.assertEqual((record["submission"], record["score"]), (name, score))
                self.assertIn(told, record["rules"][0]["message"])
                self.assertLess(len(str(record)), 10_000)
        self.assertEqual(good["score"], 25)
        self.assert_children_end()

    def test_a_hang_is_killed_and_costs_only_that_student(self):
        hand_in(self.folder, {"hangs": f"{LEAVE_CHILD}; while :; do :; done"})
        status, out, _ = grade(self.folder, "--json", "--timeout", "0.3", "hangs", "good")
        hangs, good = records(out)
        self.assertEqual((status, hangs["score"], good["score"]), (1, 0, 25))
        self.assertIn("time limit", hangs["message"])
        self.assert_children_end()

    def test_one_slow_run_costs_nothing(self):
        hand_in(self.folder, {"slow": f"if mkdir once 2> /dev/null; then sleep 6; fi; {CORRECT}"})
        self.assertEqual(grade(self.folder, "--timeout", "1", "slow").status, 0)

    def test_waiting_for_a_processor_does_not_count(self):
        # Each run computes for about a tenth of its limit, while 19 others want the processor.
        busy = "i=0; while [ $((i += 1)) -lt 20000 ]; do :; done"
        names = [f"busy-{number}" for number in range(20)]
        hand_in(self.folder, dict.fromkeys(names, f"[ -e ran ] || {{ {busy}; }}; {CORRECT}; >ran"))
        processor = str(min(os.sched_getaffinity(0)))
        command = "proctor", "grade", "sum", "--jobs", "20", "--timeout", "0.4", *names, *COMMAND
        self.assertEqual(run("taskset", "-c", processor, *command, cwd=self.folder).status, 0)

    def test_nothing_outlives_its_run_whatever_group_it_moved_to(self):
        note = "sh -c 'echo $$ >> ../children; exec sleep 600'"
        hand_in(self.folder, {
            "new-session": f"setsid {note} & sleep 0.1; {CORRECT}",
            "new-group": f"timeout 600 {note}; echo",
        })
        out = grade(self.folder, "--json", "--timeout", "0.5", "new-session", "new-group").out
        self.assertEqual([record["score"] for record in records(out)], [25, 0])
        self.assertEqual(list(filter(is_running, self.children())), [])
        self.assert_children_end()

    def test_a_program_inherits_no_descriptor_and_no_ignored_signal(self):
        hand_in(self.folder, {"looks": f"""
            (echo 100 >&7) 2> /dev/null
            grep SigIgn /proc/self/status > ../ignored
            {CORRECT}
        """})
        script = "trap '' INT PIPE; proctor grade sum looks --no-confine -- sh main.sh 7> gradebook"
        self.assertEqual(shell(script, cwd=self.folder).status, 0)
        self.assertEqual((self.folder / "gradebook").read_text(), "")
        self.assertRegex((self.folder / "ignored").read_text(), r"SigIgn:\s+0+\n")

    def test_a_program_may_read_all_its_input_before_it_prints(self):
        hand_in(self.folder, {"batch": f'all=$(cat); echo "$all" | {CORRECT}'})
        self.assertEqual(grade(self.folder, "batch").status, 0)

    def test_a_program_that_reads_ahead_gets_a_line_at_a_time(self):
        # Like a new Scanner, each dd takes all that is waiting, and only its first line is used.
        hand_in(self.folder, {"greedy": f"""
            while line=$(dd bs=4096 count=1 status=none) && [ "$line" ]; do
                echo "${{line%%\n*}}"
            done | {CORRECT}
        """})
        self.assertEqual(grade(self.folder, "greedy").status, 0)

    def test_a_program_may_read_ahead_a_round_at_a_time(self):
        (self.folder / "rounds.py").write_text(textwrap.dedent("""
            while True:
                with open(0, closefd=False) as fresh:
                    a, b, guess = (float(fresh.readline()) for _ in range(3))
                    print("Right" if abs(a + b - guess) < 1e-9 else "Wrong", flush=True)
                    if fresh.readline() != "y\\n":
                        break
        """))
        command = "proctor", "grade", "sum", "--json", "--", sys.executable, "-S", "rounds.py"
        (record,) = records(run(*command, cwd=self.folder).out)
        lost = [rule["id"] for rule in record["rules"] if rule["verdict"] != "pass"]
        self.assertEqual(lost, ["wording"])

    def test_time_for_which_proctor_is_suspended_does_not_count(self):
        hand_in(self.folder, {"suspends": f"""
            if mkdir once 2> /dev/null; then
                grader=$(cut -d ' ' -f 4 /proc/$PPID/stat)
                kill -STOP $grader; sleep 1.2; kill -CONT $grader
            fi
            {CORRECT}
        """})
        self.assertEqual(grade(self.folder, "--timeout", "1", "suspends").status, 0)


class Starting(Runs):
    def test_the_build_runs_once_in_each_submission_first(self):
        hand_in(self.folder, {"unbuilt": "false"})
        build = f"echo >> builds; echo '{CORRECT}' > main.sh"
        self.assertEqual(grade(self.folder, "--build", build, "unbuilt", "good").status, 0)
        self.assertEqual([file.read_text() for file in self.folder.glob("*/builds")], ["\n"] * 2)

    def test_a_build_may_take_longer_than_a_run(self):
        out = grade(self.folder, "good", "--timeout", "0.001", "--build", "sleep 0.1; exit 7").out
        self.assertIn("status 7", out)

    def test_a_failed_build_is_a_zero_with_its_message(self):
        hand_in(self.folder, {"broken": "touch ran"})
        build = "--build", "! grep -q touch main.sh || { echo 'main.c:1: error' >&2; false; }"
        for arguments in ["broken"], ["broken", "good"], ["--json", "broken"]:
            with self.subTest(arguments):
                status, out, err = grade(self.folder, *build, *arguments)
                self.assertEqual((status, err), (1, ""))
                self.assertIn("main.c:1: error", out)
                self.assertRegex(out, r'\b0/25|"score":0,"max_score":25')
                self.assertEqual("25/25" in out, "good" in arguments)
        self.assertFalse((self.folder / "broken/ran").exists())

    def test_a_command_that_cannot_start_is_an_error_only_for_a_single_submission(self):
        hand_in(self.folder, {"empty": ""})
        program = self.folder / "good/program"
        program.write_text(f"#!/bin/sh\n{CORRECT}\n")
        program.chmod(0o755)

        def start(*names):
            # A sanitized game cannot run within the limits of confinement.
            options = ["--json", "--no-confine"] if SANITIZED else ["--json"]
            command = "proctor", "grade", "sum", *options, *names, "--", "./program"
            return run(*command, cwd=self.folder)

        for names in [], ["empty"]:
            with self.subTest(names):
                status, out, err = start(*names)
                self.assertEqual((status, out), (2, ""))
                self.assertIn('cannot start "./program"', err)
        status, out, err = start("empty", "good")
        empty, good = records(out)
        self.assertEqual((status, err, empty["score"], good["score"]), (1, "", 0, 25))
        self.assertIn('cannot start "./program"', empty["message"])


class Interruption(Runs):
    def setUp(self):
        super().setUp()
        hand_in(self.folder, {
            "waits": "until [ -e ../go ]; do sleep 0.01; done",
            "hangs": f"{LEAVE_CHILD}; wait",
        })

    def grading(self):
        folders = (str(self.folder / name) for name in ("good", "waits", "hangs"))
        # A test that runs in the background may inherit an ignored SIGINT.
        return over_pipes(
            "env", "--default-signal", "proctor", "grade", "sum", "--json",
            "--jobs", "3", "--timeout", "600", *folders, *COMMAND,
        )

    def test_a_signal_keeps_the_printed_rows_and_kills_the_children(self):
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGPIPE:
            (self.folder / "children").write_text("")
            with self.subTest(number.name), self.grading() as tool:
                (first,) = records(tool.wait_for("\n"))
                wait_until(self.children)
                tool.process.send_signal(number)
                self.assertEqual((first["score"], tool.finish()), (25, (-number, "", "")))
                self.assert_children_end()

    def test_a_reader_that_leaves_like_head_ends_it_quietly(self):
        with self.grading() as tool:
            tool.wait_for("\n")
            wait_until(self.children)
            tool.process.stdout.close()
            (self.folder / "go").touch()
            self.assertEqual(tool.process.wait(PATIENCE), -signal.SIGPIPE)
            self.assertEqual(tool.process.stderr.read(), b"")
        self.assert_children_end()
