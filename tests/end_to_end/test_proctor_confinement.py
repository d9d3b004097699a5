"""Each thing that confinement promises, tried on the tests' own files, servers and processes."""

import os
import shutil
import socket
import subprocess
import sys
import textwrap
import unittest

from downloads import PYTHON, contents_of, write
from harness import records, run, scratch

# Runs a command on a kernel that seems to have no Landlock.
WITHOUT_LANDLOCK = """#include <errno.h>
#include <seccomp.h>
#include <unistd.h>
int main(int count, char** words) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), 444, 0);
  return seccomp_load(filter) || execvp(words[1], words + 1);
}
"""


class Confinement(unittest.TestCase):
    def setUp(self):
        self.folder = write(scratch(self), {"other/main.py": PYTHON, "roster.csv": "ID\nme\n"})

    def graded(self, program, *arguments, before=()):
        write(self.folder, {"me/main.py": textwrap.dedent(program)})
        _, out, err = run(*before, "proctor", "grade", "sum", "-j", "me", *arguments,
                          cwd=self.folder)
        if "this kernel cannot" in err:
            self.skipTest(err)
        self.assertEqual(err, "")
        return records(out)[0]

    def outcomes(self, *attempts, arguments=(), before=()):
        """For each statement, "done" or the name of the error that it gets."""
        program = f"""
            import errno, os, resource, socket
            for attempt in {attempts!r}:
                try:
                    exec(attempt)
                    print("done")
                except OSError as error:
                    print(errno.errorcode[error.errno])
        """
        return self.graded(program, *arguments, before=before)["message"].splitlines()[1:]

    def test_it_writes_only_in_its_copy(self):
        before = contents_of(self.folder)
        other = f"'{self.folder}/other/main.py'"
        attempts = (
            "open('notes', 'w').write('x'); os.mkdir('d'); os.rename('notes', 'd/notes')",
            f"open({other}, 'a')", f"os.remove({other})", f"os.truncate({other}, 0)",
            f"open('{self.folder}/me/new', 'w')", "open('../new', 'w')",
            f"os.symlink({other}, 'link'); open('link', 'w')",
        )
        self.assertEqual(self.outcomes(*attempts), ["done"] + ["EACCES"] * 6)
        shutil.rmtree(self.folder / "me")
        self.assertEqual(contents_of(self.folder), before)

    def test_it_changes_no_mode_or_time(self):
        roster = self.folder / "roster.csv"
        before = roster.stat()
        attempts = f"os.chmod('{roster}', 0)", f"os.utime('{roster}', (0, 0))"
        self.assertEqual(self.outcomes(*attempts), ["done"] * 2)
        self.assertEqual(roster.stat(), before)

    def test_it_reads_nothing_of_the_class(self):
        attempts = (
            f"open('{self.folder}/other/main.py')", f"open('{self.folder}/roster.csv')",
            f"os.listdir('{self.folder}')", "os.listdir('..')",
            "open(f'/proc/{os.getppid()}/cwd/roster.csv')", "open(f'/proc/{os.getppid()}/environ')",
        )
        self.assertEqual(self.outcomes(*attempts), ["EACCES"] * 6)

    def test_a_class_in_a_folder_of_tools_is_hidden_too(self):
        tools = write(scratch(self), {"bin/tool": "", "lib/library": "", "a-linux-gnu/header": ""})
        run("proctor", "export", "sum", tools / "lib/hw")
        paths = ("library", "../a-linux-gnu/header",
                 "hw/rubric", "class/b.py", "roster.csv", "marks/overrides.csv")
        program = f"""import os
for path in {paths!r}:
    print(os.system(f"cat '{tools}/lib/{{path}}' >/dev/null 2>&1") == 0)"""
        write(tools / "lib", {"class/a.py": program, "class/b.py": "", "roster.csv": "ID\na\n"})
        result = run("sh", "-c", 'PATH=$PATH:$0/bin exec "$@"', tools, "proctor", "class", "./hw",
                     "class", "--roster", "roster.csv", "--out", "marks", cwd=tools / "lib")
        if "this kernel cannot" in result.err:
            self.skipTest(result.err)
        record = records((tools / "lib/marks/grades.jsonl").read_text())[0]
        self.assertEqual(record["message"].splitlines()[1:], ["True"] * 2 + ["False"] * 4)

    def test_each_run_has_a_fresh_copy(self):
        self.assertEqual(self.graded("open('mark', 'x')\n" + PYTHON)["score"], 25)

    def test_it_has_no_network(self):
        with socket.create_server(("127.0.0.1", 0)) as tcp, \
                socket.socket(type=socket.SOCK_DGRAM) as udp, \
                socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as local:
            udp.bind(("127.0.0.1", 0))
            local.bind(str(self.folder / "s"))
            attempts = (
                f"socket.create_connection({tcp.getsockname()})",
                f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()})",
                f"socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '{self.folder}/s')",
            )
            self.assertEqual(self.outcomes(*attempts), ["EACCES"] * 3)
            free = self.outcomes(*attempts, arguments=["--no-confine", "--", "python3", "main.py"])
            self.assertEqual(free, ["done"] * 3)

    def test_it_cannot_signal_proctor_or_any_other_process(self):
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
            attempts = (
                "os.kill(os.getppid(), 15)", f"os.kill({bystander.pid}, 15)",
                f"resource.prlimit({bystander.pid}, resource.RLIMIT_CPU, (0, 0))",
                "os.kill(os.getpid(), 0)",
            )
            self.assertEqual(self.outcomes(*attempts), ["EPERM"] * 3 + ["done"])
            self.assertIsNone(bystander.poll())

    def test_it_sees_none_of_the_graders_environment(self):
        record = self.graded("import os; print(os.getenv('TOKEN'))", before=["env", "TOKEN=abc"])
        self.assertEqual(record["message"].splitlines()[1:], ["None"])

    def test_limits(self):
        for program, reason in [
            ("bytearray(3100 << 20)", "MemoryError"),
            ("""
                import mmap, time
                shared = mmap.mmap(-1, 1100 << 20)
                for at in range(0, len(shared), 4096): shared[at] = 1
                time.sleep(60)""", "used more than 1024 MiB of memory"),
            ("open('big', 'wb').write(bytes(33 << 20))", "File too large"),
            ("""
                import os
                for i in range(3): open(str(i), 'wb').write(bytes(30 << 20))
                os.system('tail -f /dev/null')""", "filled its folder"),
            ("""
                import os
                for i in range(2100): os.mkdir(str(i))
                os.system('tail -f /dev/null')""", "filled its folder"),
            ("""
                import os
                os.system('for i in $(seq 300); do tail -f /dev/null & done; wait')""",
             "started more than 256 processes"),
        ]:
            with self.subTest(reason):
                self.assertIn(reason, self.graded(program)["message"])

    def test_it_may_have_nearly_as_many_threads_as_the_limit(self):
        start = "threading.Thread(target=threading.Event().wait, daemon=True).start()"
        attempt = f"import threading\nfor _ in range(250): {start}"
        self.assertEqual(self.outcomes(attempt), ["done"])

    def test_no_scratch_file_is_left(self):
        program = """
            import os
            os.makedirs('closed/inner'); os.mkdir('closed/inner/shut', 0)
            for depth in range(3000): os.mkdir('deep'); os.chdir('deep')
        """
        temporary = scratch(self)
        self.graded(program, before=["env", f"TMPDIR={temporary}"])
        self.assertEqual(os.listdir(temporary), [])

    def test_a_build_is_confined(self):
        write(self.folder, {"c/main.c": f'#include "{self.folder}/roster.csv"\nint main() {{}}'})
        self.assertIn("Permission denied", run("proctor", "grade", "sum", self.folder / "c").out)

    def test_a_submissions_command_is_confined_unless_that_is_turned_off(self):
        command = "--", "python3", "main.py"
        attempts = f"open('{self.folder}/roster.csv')", f"open('{self.folder}/new', 'w')"
        self.assertEqual(self.outcomes(*attempts, arguments=command), ["EACCES"] * 2)
        free = self.outcomes(*attempts, arguments=["--no-confine", *command])
        self.assertEqual(free, ["done"] * 2)

    def test_a_bare_command_is_confined_on_request(self):
        command = "--", "sh", "-c", f"echo > {self.folder}/new"
        for options, writes in (["--confine"], False), ([], True):
            run("proctor", "grade", "sum", *options, *command, cwd=self.folder / "other")
            self.assertEqual((self.folder / "new").exists(), writes)

    def test_a_command_and_its_build_read_the_files_that_they_name(self):
        write(self.folder, {"driver.py": "import runpy; runpy.run_path('built.py')"})
        built = self.graded("", "--build", f"cp '{self.folder}/other/main.py' built.py", "--",
                            sys.executable, self.folder / "driver.py")
        self.assertEqual((built["score"], os.listdir(self.folder / "me")), (25, ["main.py"]))

    def test_without_landlock_it_goes_on_and_says_so_once(self):
        write(self.folder, {"old.c": WITHOUT_LANDLOCK})
        self.assertEqual(run("cc", "old.c", "-lseccomp", cwd=self.folder).status, 0)
        status, out, err = run("./a.out", "proctor", "grade", "sum", "-j", "other", "other",
                               cwd=self.folder)
        self.assertEqual((status, len(records(out)), len(err.splitlines())), (0, 2, 1))
        self.assertIn("cannot keep students' programs from reading and changing your files", err)
