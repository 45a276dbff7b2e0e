"""The lab's commands, as students and teachers run them."""

import csv
import os
import shutil
import signal
import subprocess
import sys
import unittest
from unittest import mock

from simplekmeans.image import read_image

from .harness import ANSWERS, LAB, LabCase, grades, processes

# What to replace in the right answers, by what, and what the checker must then say.
MISTAKES = [
    ("(a - b) ** 2", "(a - b)", "1. squared_distance: not yet.*expected: 25.*-7.*no square"),
    ("(a - b) ** 2", "abs(a - b)", "1. squared_distance: not yet.*no square"),
    ("zip(v, w))", "zip(v, w)) ** 0.5", "1. squared_distance: not yet.*square root"),
    ("/ len(points)", "// len(points)", "2. mean: not yet.*integer division"),
    (") < squared", ") <= squared", "3. classify: not yet.*wins a tie"),
    ("means[best]", "means[0]", "3. classify: not yet.*remember both its index and its distance"),
    ("/ len(points)", "/ len(points[0])", "2. mean: not yet.*not of coordinates"),
    ("len(drawn) < k", "len(drawn) <= k", "6. k_means_plus_plus: not yet.*a list of 2 of those"),
    ("    return best", "", "3. classify: not yet.*`return` missing"),
    ("means[best]", "means[9]", r"3. classify: not yet.*IndexError.*\(mine.py, line 15\)"),
    ("list(means)", "means", "4. move: not yet.*same list"),
    ("means = move(", "means[:] = move(", "5. train: not yet.*stopping early"),
    (
        "means = list(start)",
        "means = start\n    start[:] = start[::-1]",
        "5. train: not yet.*same list",
    ),
    ("means == old", "means[0] == old[0]", "5. train: not yet.*stopping early"),
    (
        "means == old",
        "squared_distance(means[-1], old[-1]) < 3",
        "5. train: not yet.*stopping early",
    ),
    ("min(squared_distance(point, m)", "min(1", "6. k_means_plus_plus: not yet.*same chance"),
    ("(point, m) for", "(point, m) ** 0.5 for", "6. k_means_plus_plus: not yet.*no square"),
    ("m in drawn", "m in drawn[-1:]", "6. k_means_plus_plus: not yet.*nearest mean so far"),
    ("def mean(points):", "def mean(points)", "2. mean: not yet.*SyntaxError.*line 8"),
    ("(a - b) ** 2", "(a - b) ^ 2", "1. squared_distance: not yet.*not a power"),
    ("(a - b) ** 2", "(a - b) * 2", "1. squared_distance: not yet.*doubles"),
    ("zip(v, w)", "[(v[0], w[0]), (v[1], w[1])]", "1. squared_distance: not yet.*two dimensions"),
    ("zip(*points)", "list(zip(*points))[:2]", "2. mean: not yet.*two dimensions"),
    (") < squared", ") > squared", "3. classify: not yet.*not the nearest"),
    ("    return best", "        return best", "3. classify: not yet.*inside the loop"),
    ("return best", "return means[best]", "3. classify: not yet.*the mean itself"),
    ("range(len(means))", "range(1, len(means))", "4. move: not yet.*leaves one out"),
    (
        "    new_means = list(means)",
        "    groups = [[]] * len(means)\n    for p, a in zip(points, assignments):\n"
        "        groups[a].append(p)\n    return [mean(group) for group in groups]",
        "4. move: not yet.*one list, k times",
    ),
    ("[min(squared", "[max(squared", "6. k_means_plus_plus: not yet.*use min"),
    ("rng.choice(", "__import__('random').choice(", "6. k_means_plus_plus: not yet.*rng alone"),
    ("def move", "def moove", "4. move: not yet.*no function called move"),
]


class StudentTest(LabCase):
    def check(self, source, *options):
        (self.folder / "mine.py").write_text(source)
        done = self.python(LAB / "check.py", "mine.py", *options)
        self.assertEqual(done.stderr, "")
        return done.returncode, done.stdout

    def test_right_answers_are_accepted(self):
        for seconds in (60, 0):
            status, printed = self.check(ANSWERS, "--seconds", seconds)
            self.assertEqual((status, printed.count(": right")), (0, 6))

    def test_each_usual_mistake_is_named(self):
        for right, wrong, message in MISTAKES:
            with self.subTest(wrong):
                status, printed = self.check(ANSWERS.replace(right, wrong), "--seconds", 60)
                self.assertEqual(status, 1)
                self.assertRegex(printed, f"(?s){message}")

    def test_an_endless_loop_is_survived_even_if_it_prints(self):
        for condition in ("False", "print(means)"):
            status, printed = self.check(
                ANSWERS.replace("means == old", condition), "--seconds", 0.5
            )
            self.assertEqual(status, 1)
            self.assertLess(len(printed), 3000)
            self.assertRegex(printed, r"(?s)5. train: not yet.*input: +train.*endless loop")

    def test_without_processes_or_threads_an_endless_loop_leaves_its_host_alive(self):
        endless = "while True:\n        try:\n            1 / 0\n        except:\n            pass"
        path = self.save(ANSWERS.replace("best = 0", endless))
        self.addCleanup(processes.can_start_python.cache_clear)
        processes.can_start_python.cache_clear()
        with (
            mock.patch("subprocess.Popen", side_effect=OSError),
            mock.patch("threading.Thread", None),
        ):
            [report] = grades.grade_all([path], 0.3)
        self.assertIn("endless loop", report.verdicts[2].lines[-1])
        self.assertEqual(report.verdicts[3].lines, [])

    def test_a_breakpoint_costs_nothing_and_stops_only_without_a_time_limit(self):
        status, printed = self.check(ANSWERS.replace("best = 0", "best = 0; breakpoint()"))
        self.assertEqual((status, printed.count(": right")), (0, 6))
        self.assertIn("debug, add --seconds 0", printed)
        typed = "p point\nquit\ny\n"
        done = self.python(LAB / "check.py", "mine.py", "--seconds", 0, input=typed)
        self.assertIn("(Pdb) [3]", done.stdout)
        self.assertNotIn("Traceback", done.stderr)

    def test_only_what_the_failing_call_printed_is_shown(self):
        _, printed = self.check(ANSWERS.replace("best = 0", "best = -1; print('at', point)"))
        self.assertRegex(printed, r"classify\((\[.*?\]),(?s:.*)printed: +at \1\n4\.")
        self.assertEqual(printed.count("printed:"), 1)

    def test_a_failing_line_outside_the_functions_is_named_where_it_matters(self):
        _, printed = self.check("import nowhere\n" + ANSWERS.replace("** 2", "** nowhere.two"))
        self.assertRegex(printed, "(?s)NameError.*skipped: +ModuleNotFoundError.*line 1")

    def test_the_reward_waits_for_right_answers(self):
        (self.folder / "mine.py").write_text(ANSWERS.replace("means == old", "True"))
        self.assertIn("check.py tells you", self.python(LAB / "reward.py", "mine.py").stderr)
        self.assertEqual(self.files(), ["mine.py"])

    def test_a_hang_or_crash_outside_any_loop_is_survived(self):
        source = ANSWERS.replace("best = 0", "import threading; threading.Event().wait()")
        source = "import os\nTWO = os._exit(0)\nTWO = 2\n" + source.replace("** 2", "** TWO")
        _, printed = self.check(source.split("def move")[0], "--seconds", 0.1)
        self.assertRegex(printed, "2. mean: right\n3. classify: not yet\n.*Python hung")

    def test_the_folder_works_alone_and_ends_with_a_cat(self):
        shutil.copytree(LAB, self.folder / "handed/out/lab")
        (self.folder / "handed/out/lab/lab.py").write_text(ANSWERS)
        alone = ["-S", "handed/out/lab/check.py", "--seconds", 60]
        self.assertRegex(self.output(*alone), "(?s)6. k_means_plus_plus: right.*reward.py")
        self.output("-S", "handed/out/lab/reward.py")
        pixels = read_image(self.folder / "my-cat.png").pixels()
        self.assertEqual(len({p for i, p in enumerate(pixels) if i % 600 >= 300}), 5)


class TeacherTest(LabCase):
    def rows(self):
        with open(self.folder / "marks.csv", encoding="utf-8-sig", newline="") as stream:
            return list(csv.reader(stream))[1:]

    def totals(self, *given):
        self.output(LAB / "check.py", *given, "--csv", "marks.csv", "--seconds", 60)
        return [(row[0], int(row[7])) for row in self.rows()]

    def test_a_class_is_graded_and_each_fault_fails_only_its_own_exercises(self):
        submissions = {
            "=right": (ANSWERS, "111111"),
            "early/lab": (ANSWERS.replace("/ len", "// len").replace("** 2", ""), "001111"),
            "exits": (ANSWERS.replace("best = 0", "import os; os._exit(0)"), "110111"),
            "imports": (ANSWERS + "from simplekmeans.vector import mean", "000000"),
            "leftovers": ("exit()\n" + ANSWERS + "input()\nprint(typo)", "111111"),
            "unparsed": ("def f(:", "000000"),
        }
        for name, (source, _) in submissions.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / f"{name}.py").write_text(source)
        printed = self.output(LAB / "check.py", ".", "--csv", "marks.csv", "--seconds", 60)
        rows = self.rows()
        self.assertEqual(["".join(row[1:7]) for row in rows], [m for _, m in submissions.values()])
        self.assertEqual(rows[0][0], "'=right")
        self.assertEqual(rows[1][0], "early")
        self.assertRegex(rows[1][-1], "^1. input: .*expected: 25.*\n2. .*integer division")
        self.assertRegex(printed, r"imports +(- +){6}0  It imports simplekmeans")

    def test_nothing_that_was_handed_in_goes_unmentioned(self):
        shutil.copytree(LAB, self.folder / "all/whole")
        (self.folder / "all/empty").mkdir()
        for name in ("UP.PY", "check.py", "lab.ipynb", "lab.zip", "whole/lab.py", ".hidden.py"):
            self.save(ANSWERS, f"all/{name}")
        _, *lines = self.output(LAB / "check.py", "all", "--seconds", 60).splitlines()
        self.assertEqual(
            {line.split()[0]: "Not graded" not in line and line[-1] for line in lines},
            {
                "UP.PY": "6",
                "check": "6",
                "whole": "6",
                "empty": False,
                "lab": False,
                "lab.zip": False,
            },
        )

    def test_a_helper_gets_no_row_but_a_classmate_who_is_imported_does(self):
        self.save("from parts import *\nimport more.tools", "all/a/lab.py")
        self.save(ANSWERS, "all/a/parts.py")
        self.save("", "all/a/more/tools.py")
        self.save("from c import *\nimport shared", "all/b.py")
        self.save(ANSWERS, "all/c.py")
        self.save("", "all/shared.py")
        self.assertEqual(self.totals("all"), [("a", 6), ("b", 6), ("c", 6)])

    def test_two_submissions_never_share_a_name(self):
        for name in ("a.py", "A/lab.py", "a.py.py", "b/lab.py", "b/lab.ipynb", "c.py", "d;=1.py"):
            self.save("", name)
        expected = ["A/lab.py", "a.py", "a.py.py", "b/lab.ipynb", "b/lab.py", "c", "d;'=1"]
        for _ in range(2):  # the second time, marks.csv is in the folder
            self.assertCountEqual([name for name, _ in self.totals(".")], expected)

    def test_a_closed_pipe_still_gets_the_grades_written(self):
        self.save(ANSWERS, "all/a.py")
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer, "wb") as pipe:
            done = self.python(
                LAB / "check.py",
                "all",
                "--csv",
                "marks.csv",
                stdout=pipe,
                env={"PYTHONUNBUFFERED": ""},
            )
        self.assertEqual((done.returncode, done.stderr, self.rows()[0][7]), (0, "", "6"))

    def test_a_failed_write_leaves_one_line_and_no_draft(self):
        self.save("", "all/a.py")
        (self.folder / "marks.csv").mkdir()
        done = self.python(LAB / "check.py", "all", "--csv", "marks.csv")
        self.assertRegex(done.stderr, r"\Acheck.py: error: could not write marks.csv: .*\n\Z")
        self.assertEqual((done.returncode, self.files()), (2, ["all", "marks.csv"]))

    @unittest.skipIf(sys.platform == "win32", "Windows cannot send Ctrl-C to one process")
    def test_ctrl_c_leaves_one_line_and_the_earlier_grades(self):
        self.save(ANSWERS.replace("means == old", "False"), "all/a.py")
        earlier = self.save("earlier", "marks.csv")
        # A test that runs in the background inherits a Ctrl-C that is switched off.
        with subprocess.Popen(
            [sys.executable, LAB / "check.py", "all", "--csv", "marks.csv"],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            process.stdout.readline()
            os.killpg(process.pid, signal.SIGINT)
            self.assertEqual(process.communicate()[1], b"check.py: stopped before the end\n")
        self.assertEqual((process.returncode, earlier.read_text()), (130, "earlier"))
        self.assertEqual(self.files(), ["all", "marks.csv"])
