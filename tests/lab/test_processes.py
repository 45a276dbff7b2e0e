"""No submission can stop the grading, with processes or without."""

import sys
import unittest
from unittest import mock

from .harness import ANSWERS, LAB, LabCase, processes

# Each worker inherits a lock on a file, and holds it for as long as it lives.
STARTS_WORKERS = """
import fcntl, multiprocessing, os, threading
from concurrent.futures import ProcessPoolExecutor
lock = open(os.path.dirname(__file__) + "/.lock", "w")
fcntl.flock(lock, fcntl.LOCK_SH)
pool = ProcessPoolExecutor(2, multiprocessing.get_context("fork"))
POWER = pool.submit(abs, -2).result()
"""


class ProcessTest(LabCase):
    @unittest.skipIf(sys.platform == "win32", "Windows has no groups of processes")
    def test_workers_that_a_submission_starts_are_ended_and_the_class_is_graded(self):
        self.save(STARTS_WORKERS + ANSWERS.replace("** 2", "** POWER"), "all/a.py")
        self.save(ANSWERS, "all/b.py")
        self.output(LAB / "check.py", "all", "--csv", "marks.csv", "--seconds", 60)
        self.assertEqual((self.folder / "marks.csv").read_text().count("1,1,1,1,1,1,6"), 2)
        waits = "import fcntl; fcntl.flock(open('all/.lock'), fcntl.LOCK_EX)"
        self.output("-c", waits)  # this ends only when all the workers have

    @unittest.skipUnless(sys.platform == "linux", "other systems may not limit memory")
    def test_code_that_takes_all_memory_fails_only_its_own_exercise(self):
        greedy = f"while True: KEPT.append(bytes({processes.MOST_MEMORY // 8}))"
        source = f"KEPT = []\n{greedy}\n" + ANSWERS.replace("best = 0", greedy)
        [report] = processes.judge_all([self.save(source)], 60)
        self.assertScores(report, "110111")
        self.assertIn("out of memory", report.verdicts[2].lines[0])

    def test_a_hang_or_crash_outside_any_loop_is_survived(self):
        source = ANSWERS.replace("best = 0", "import threading; threading.Event().wait()")
        source = "import os\nTWO = os._exit(0)\nTWO = 2\n" + source.replace("** 2", "** TWO")
        [report] = processes.judge_all([self.save(source.split("def move")[0])], 0.1)
        self.assertScores(report, "110000")
        self.assertIn("Python hung", report.verdicts[2].lines[0])

    def test_without_processes_or_threads_an_endless_loop_leaves_its_host_alive(self):
        endless = "while True:\n        try:\n            1 / 0\n        except:\n            pass"
        path = self.save(ANSWERS.replace("best = 0", endless))
        with (
            mock.patch("subprocess.Popen", side_effect=OSError),
            mock.patch("threading.Thread", None),
        ):
            [report] = processes.judge_all([path], 0.3)
        self.assertIn("endless loop", report.verdicts[2].lines[-1])
        self.assertEqual(report.verdicts[3].lines, [])
