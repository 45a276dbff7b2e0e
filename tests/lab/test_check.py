"""The lab's commands, as students and teachers run them."""

import ast
import csv
import os
import re
import shutil
import signal
import subprocess
import sys
import unittest

from simplekmeans.image import read_image

from .harness import ANSWERS, LAB, LabCase, grades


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

    def test_an_endless_loop_is_survived_even_if_it_prints(self):
        for condition in ("False", "print(means)"):
            status, printed = self.check(
                ANSWERS.replace("means == old", condition), "--seconds", 0.5
            )
            self.assertEqual(status, 1)
            self.assertLess(len(printed), 3000)
            self.assertRegex(printed, r"(?s)5. train: not yet.*input: +train.*endless loop")

    def test_a_breakpoint_costs_nothing_and_stops_only_without_a_time_limit(self):
        status, printed = self.check(ANSWERS.replace("best = 0", "best = 0; breakpoint()"))
        self.assertEqual((status, printed.count(": right")), (0, 6))
        self.assertIn("debug, add --seconds 0", printed)
        typed = "p point\nquit\ny\n"
        done = self.python(LAB / "check.py", "mine.py", "--seconds", 0, input=typed)
        self.assertIn("(Pdb) [3]", done.stdout)
        self.assertNotIn("classify:", done.stdout)
        self.assertEqual(
            (done.returncode, done.stderr), (130, "check.py: stopped before the end\n")
        )

    def test_an_older_python_gets_one_line_that_names_the_version(self):
        for name in ("check.py", "reward.py", "checker/__init__.py"):
            ast.parse((LAB / name).read_text(), feature_version=(3, 6))
        for script in ("check.py", "reward.py"):
            as_old = "import runpy, sys; sys.version_info = (3, 14, 8); runpy.run_path(sys.argv[1])"
            done = self.python("-c", as_old, LAB / script)
            line = "The lab needs Python 3.15 or later, but this is 3.14.\n"
            self.assertEqual((done.returncode, done.stdout, done.stderr), (1, "", line))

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

    def test_the_folder_works_alone_and_ends_with_a_cat(self):
        corrected = "POWER = None\n" + ANSWERS.replace("** 2", "** POWER") + "POWER = 2"
        shutil.copytree(LAB, self.folder / "handed/out/lab")
        (self.folder / "handed/out/lab/lab.py").write_text(corrected)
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

    def test_of_two_versions_the_better_counts_and_the_note_says_which(self):
        self.save(ANSWERS.replace("** 2", ""), "all/ada/lab.py")
        self.save(ANSWERS, "all/ada/new/lab.py")
        for name in ("bo/report.pdf", "cy.zip", "di/.DS_Store", "ed.ipynb"):
            self.save("", f"all/{name}")
        self.assertEqual(
            self.totals("all"), [("ada", 6), ("bo", 0), ("cy", 0), ("di", 0), ("ed", 0)]
        )
        notes = [
            "of new/lab.py, not of lab.py",
            "only report.pdf",
            "unpack",
            "no work",
            "not a notebook",
        ]
        for row, words in zip(self.rows(), notes):
            self.assertIn(words, row[-1])

    def test_an_archive_of_the_class_must_be_unpacked(self):
        self.save("", "class.zip")
        for options in ([], ["--csv", "marks.csv"]):
            done = self.python(LAB / "check.py", "class.zip", *options)
            self.assertIn("error: unpack class.zip first", done.stderr)
            self.assertEqual((done.returncode, self.files()), (2, ["class.zip"]))

    def test_no_cell_is_a_formula_whichever_separator_a_spreadsheet_expects(self):
        texts = ['x;"=1+2;', "x,=1+2,", "x\n=1+2", "x\r@A1", "x\t +A1", "-A1", "x, -1+A1", "x;＝1"]
        grades.write_csv(self.folder / "marks.csv", [grades.Row(t, [0] * 6, t, []) for t in texts])
        written = (self.folder / "marks.csv").read_bytes().decode("utf-8-sig")
        for cell in re.split("[,;\t\r\n]", written):
            self.assertNotRegex(cell, '^[ "]*[-=+@＝]')
        self.assertEqual(grades.as_text("mean([[1, -2.5], [-3, -1e-05, 4]])").count("'"), 0)

        self.save(ANSWERS.replace("best = 0", "raise ValueError('x;\"=1+2;')"), "all/a.py")
        self.totals("all")
        self.assertIn("x;'\"=1+2;", self.rows()[0][-1])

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
