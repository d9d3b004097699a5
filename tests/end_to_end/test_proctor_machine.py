"""What the grader's machine lacks is an error, and never a mark."""

import unittest

from downloads import CPP, write
from harness import SANITIZED, records, run, scratch

OWN_MOUNTS = "unshare", "--map-root-user", "--mount"


class Machine(unittest.TestCase):
    def setUp(self):
        self.folder = write(scratch(self), {"class/a.cpp": CPP})
        (self.folder / "small").mkdir()

    def grade(self, setup, *before):
        return run(*before, "sh", "-c", f"{setup} && exec proctor class sum class --out marks",
                   cwd=self.folder)

    def assert_error(self, cause, setup, *before):
        if before and run(*before, "mount", "-t", "tmpfs", "none", self.folder / "small").status:
            self.skipTest("this user cannot mount in a namespace")
        status, _, err = self.grade(setup, *before)
        self.assertEqual(status, 2)
        self.assertIn(cause, err)
        self.assertEqual(list(self.folder.glob("marks/.saved/a*")), [])

    def assert_healthy_run_gives_full_marks(self):
        self.assertEqual(self.grade("true").status, 0)
        (record,) = records((self.folder / "marks/grades.jsonl").read_text())
        self.assertEqual(record["score"], 25)

    @unittest.skipIf(SANITIZED, "the sanitizer needs more memory than these limits")
    def test_too_little_memory(self):
        self.assert_error("ulimit -d", "ulimit -d 40000")
        self.assert_error("ulimit -v", "ulimit -v 300000")
        self.assert_healthy_run_gives_full_marks()

    def test_a_full_temporary_folder(self):
        for room in "size=64k", "size=4m", "nr_inodes=60":
            with self.subTest(room):
                setup = f"mount -t tmpfs -o {room} none small && export TMPDIR=$PWD/small"
                self.assert_error("TMPDIR", setup, *OWN_MOUNTS)
        self.assert_healthy_run_gives_full_marks()

    def test_a_kernel_that_lists_no_children(self):
        hide = "mount -t tmpfs none /proc/$$/task/$$"
        self.assert_error("CONFIG_PROC_CHILDREN", hide, *OWN_MOUNTS)
