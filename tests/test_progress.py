import io
import time
import unittest
from contextlib import redirect_stderr
from unittest import mock

from simplekmeans import Step
from simplekmeans.progress import Progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


class ProgressTest(unittest.TestCase):
    @mock.patch("simplekmeans.progress.QUIET_SECONDS", 0)
    def test_long_work_shows_its_last_step_on_a_terminal_and_then_wipes_it(self):
        progress_text = "k=2, run 0, swap 0, iteration 7"
        with redirect_stderr(Terminal()) as screen, Progress() as progress:
            progress(Step("move", 0, 7, [[0], [1]], [0, 1], 0))
            for _ in range(1000):
                if progress_text not in screen.getvalue():
                    time.sleep(0.01)
        self.assertIn(progress_text, screen.getvalue())
        self.assertRegex(screen.getvalue(), r"\r +\r$")

    def test_short_work_and_files_get_nothing(self):
        for stream, quiet_seconds in [(Terminal(), 60), (io.StringIO(), 0)]:
            with mock.patch("simplekmeans.progress.QUIET_SECONDS", quiet_seconds):
                with redirect_stderr(stream), Progress():
                    time.sleep(0.02)
            self.assertEqual(stream.getvalue(), "")
