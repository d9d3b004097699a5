"""Records and grades the labelled exercises; tests/exercises/corpus.py also counts the flags."""

import sys
import unittest

from harness import ENVIRONMENT, ROOT, SANITIZED

sys.path.insert(0, str(ROOT / "tests/exercises"))
from corpus import HERE, exercises, marks_of  # noqa: E402


class Exercises(unittest.TestCase):
    def test_each_mark_is_right_or_flagged(self):
        for folder in exercises():
            # The labels in `cases` also say where a flag is in order.
            is_case = folder.parent.name == "cases"
            for mark in marks_of(folder, ENVIRONMENT) if is_case or not SANITIZED else []:
                with self.subTest(str(mark.program.relative_to(HERE))):
                    self.assertFalse(mark.is_silently_wrong, mark.report)
                    if is_case and not mark.label[1]:
                        self.assertFalse(mark.is_flagged, mark.report)

    def test_a_harmless_difference_is_no_question(self):
        for name, difference in [
            ("third/parking-fee/parkhaus.py", "a decimal comma"),
            ("traps/flarsheim/confirm.py", "a question before the offer of a round"),
        ]:
            with self.subTest(difference):
                marks = marks_of((HERE / name).parent, ENVIRONMENT)
                (mark,) = (mark for mark in marks if mark.program == HERE / name)
                self.assertEqual((mark.lost, mark.is_flagged), (frozenset(), False))
