import io
import time
import unittest
from contextlib import redirect_stderr
from unittest import mock

from simplekmeans import KMeans, Step
from simplekmeans.cli.progress import Progress, status_after

from ..helpers import SIX, Terminal


@mock.patch("os.isatty", lambda descriptor: True)
@mock.patch("simplekmeans.cli.progress.QUIET_SECONDS", 0)
class ProgressTest(unittest.TestCase):
    def test_the_line_keeps_moving_while_a_search_is_silent_and_is_then_wiped(self):
        with redirect_stderr(Terminal()) as screen, Progress() as progress:
            KMeans(2).train(SIX, on_step=lambda step: step.kind == "done" or progress(step))
            for _ in range(1000):
                if screen.getvalue().count("looking for a better start") < 2:
                    time.sleep(0.01)
        self.assertGreater(screen.getvalue().count("looking for a better start"), 1)
        self.assertRegex(screen.getvalue(), r"\r +\r$")

    def test_after_a_kept_swap_the_search_goes_on(self):
        keep = Step("keep", 1, 3, [[0], [1]], [0, 1], 0)
        self.assertEqual(status_after(keep), "k=2, run 1, looking for a better start")

    def test_without_threads_the_steps_draw_it(self):
        with mock.patch("threading.Thread.start", side_effect=RuntimeError):
            with redirect_stderr(Terminal()) as screen, Progress() as progress:
                progress(Step("move", 0, 7, [[0], [1]], [0, 1], 0))
        self.assertIn("k=2, iteration 7", screen.getvalue())

    def test_short_work_files_and_idle_get_nothing(self):
        idle = type("Shell", (io.StringIO,), {"isatty": lambda self: True})
        for stream, quiet_seconds in [(Terminal(), 60), (io.StringIO(), 0), (idle(), 0)]:
            with mock.patch("simplekmeans.cli.progress.QUIET_SECONDS", quiet_seconds):
                with redirect_stderr(stream), Progress():
                    time.sleep(0.12)
            self.assertEqual(stream.getvalue(), "")
