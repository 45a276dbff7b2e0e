"""A function that is right when Python runs the file passes, and leftovers cost nothing."""

import io
import sys
import time
from contextlib import redirect_stdout
from random import Random

from . import generated
from .harness import (
    ANSWERS,
    CountingSandbox,
    LabCase,
    cases,
    grades,
    judge,
    programs,
    sandbox,
)

USES_POWER = ANSWERS.replace("** 2", "** POWER")


def right_in_plain_python(path):
    """Return the functions that are right after `python3 -i lab.py`, or after `import lab`."""
    right = set()
    for module in ("__main__", "lab"):
        names = {"__name__": module}
        with redirect_stdout(io.StringIO()):
            try:
                exec(compile(path.read_text(), path, "exec"), names)
            except Exception, SystemExit:
                if module == "lab":  # an import that fails gives nothing
                    continue
            right |= {name for name in cases.EXERCISES if generated.is_right(names, name)}
    return right


class ReadingsTest(LabCase):
    def test_no_function_that_python_runs_rightly_loses_its_mark(self):
        self.use_few_cases()
        wholly_right = 0
        for seed in range(generated.HOW_MANY):
            source, spoiled = generated.file(Random(seed))
            scores = dict(zip(cases.EXERCISES, grades.scores(self.report(source))))
            right = right_in_plain_python(self.folder / "mine.py")
            wholly_right += len(right) == 6
            with self.subTest(seed):
                self.assertEqual([name for name in right if not scores[name]], [], source)
                self.assertFalse(spoiled and scores[spoiled], source)
        self.assertGreater(wholly_right, generated.HOW_MANY / 6)

    def test_a_right_program_loses_nothing(self):
        for heading, source in programs("right.txt"):
            with self.subTest(heading):
                self.assertScores(self.report(source), "111111")

    def test_the_verdict_is_from_the_reading_that_gets_farthest(self):
        source = USES_POWER.replace("zip(v, w)", "zip(v[:2], w)")
        for around in ["ANSWERS\nPOWER = 2", "POWER = 3\nANSWERS\nPOWER = 2\nsum = 0"]:
            lines = self.report(around.replace("ANSWERS", source)).verdicts[0].lines
            self.assertIn("two dimensions", lines[-1])

    def test_lines_below_right_functions_are_not_run(self):
        self.assertScores(
            self.report(ANSWERS + f"open({str(self.folder / 'ran')!r}, 'w')"), "111111"
        )
        self.assertEqual(self.files(), ["mine.py"])

    def test_the_code_runs_in_a_scratch_folder_with_the_data_that_it_names(self):
        data = self.save("2", "data/power.txt")
        top = "POWER = int(open('data/power.txt').read())\n"
        top += "open('data/power.txt', 'w').close()\nopen('mine.py', 'w').close()\n"
        self.save(top + USES_POWER)
        self.assertEqual(self.output(cases.LAB / "check.py", "mine.py").count(": right"), 6)
        self.assertEqual((data.read_text(), self.files()), ("2", ["data", "mine.py"]))
        self.assertEqual((self.folder / "mine.py").read_text(), top + USES_POWER)

    def test_two_students_may_give_a_folder_of_helpers_the_same_name(self):
        self.use_few_cases()
        for student, power, scores in [("a", 3, "011111"), ("b", 2, "111111")]:
            self.save(f"POWER = {power}", f"{student}/tools/numbers.py")
            report = self.report(
                "from tools.numbers import POWER\n" + USES_POWER, f"{student}/lab.py"
            )
            self.assertScores(report, scores)

    def test_a_helper_keeps_the_name_that_its_student_gave_it(self):
        self.save("POWER = 3", "bo_102_5002_helpers.py")
        self.save("POWER = 2", "eastfay_103_5004_helpers-1.py")
        self.save("POWER = 3", "zoe_104_5005_helpers.py")
        report = self.report("from helpers import *\n" + USES_POWER, "eastfay_103_5003_lab.py")
        self.assertScores(report, "111111")

    def test_a_helper_may_be_in_a_folder_that_the_file_puts_on_the_path(self):
        self.addCleanup(sys.modules.pop, "far_helper", None)
        self.save("TWO = 2", "far/far_helper.py")
        top = f"import sys\nsys.path.append({str(self.folder / 'far')!r})\nimport far_helper\n"
        source = top + ANSWERS.replace("** 2", "** far_helper.TWO")
        self.assertEqual(self.failure(source, "squared_distance"), [])

    def test_a_helper_file_is_read_with_the_same_care_and_anew_each_time(self):
        source = "import helper\n" + ANSWERS.replace("(a - b) ** 2", "helper.square(a - b)")
        for power, points in [(2, "111111"), (3, "011111")]:
            self.save(f"def square(x):\n    return x ** {power}\nwhile True: pass", "helper.py")
            self.assertScores(self.report(source), points)
        self.assertEqual(self.files(), ["helper.py", "mine.py"])

    def test_any_import_of_the_answer_key_earns_nothing(self):
        for line in ["import simplekmeans.vector as v", "__import__('simplekmeans')"]:
            self.assertIn("answer key", self.report(ANSWERS + line).problem)
        hidden = (
            "def mean(points):\n    exec('from simplekmeans.vector import mean as m', globals())\n"
        )
        self.assertScores(self.report(ANSWERS + hidden + "    return m(points)"), "101111")
        self.save("import simplekmeans", "helper.py")
        self.assertIn("answer key", self.report("import helper\n" + ANSWERS).problem)


class SandboxTest(LabCase):
    def test_time_that_goes_into_an_import_is_given_again(self):
        self.addCleanup(sys.modules.pop, "large", None)
        box = CountingSandbox(5)
        for _ in range(5):
            box.tick()
        sys.modules["large"] = sys
        for _ in range(6):
            box.tick()
        self.assertRaises(sandbox.TimeIsUp, box.tick)

    def test_a_large_case_gets_more_time(self):
        source = ANSWERS.replace(
            "    return sum(", "    [0 for _ in range(1000 * len(v))]\n    return sum("
        )
        self.assertEqual(self.failure(source, "squared_distance"), [])  # 40 dimensions at most

    def test_endless_code_of_any_form_is_stopped_and_the_host_is_left_as_it_was(self):
        def host():
            return sys.stdin, sys.stdout, time.sleep, input, sys.modules["simplekmeans"], *sys.path

        before = host()
        for body in [
            "return [x for x in iter(int, 1)]",
            "try:\n        while True: pass\n    except:\n        return 25",
            "return sum(map(squared_distance, [[v[0] + 1]] * 9, [w] * 9)) if v[0] < 30 else 0",
        ]:
            source = f"def squared_distance(v, w):\n    {body}"
            self.assertIn("no answer within", self.failure(source, "squared_distance")[2])
        self.assertEqual(host(), before)

    def test_an_endless_loop_gets_less_time_in_the_later_readings(self):
        box = CountingSandbox(20_000)
        judge.judge(self.save(ANSWERS.replace("means == old", "False")), box)
        self.assertEqual(box.seconds, 0.1)
