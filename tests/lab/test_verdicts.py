"""No wrong program passes, no right one fails, and a hint is true or absent."""

import json
import sys
import time
from functools import cache
from unittest import mock

from . import make_cases, mutants
from .harness import ANSWERS, CountingSandbox, LabCase, cases, judge, program, programs, sandbox

EXERCISES = cases.EXERCISES


def all_but(number):
    return "".join("0" if i == number else "1" for i in range(1, 7))


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(True), "id": None} for cell in cells]
    text = {"cell_type": "markdown", "source": "def train(): 1/0", "metadata": {"hidden": True}}
    return json.dumps({"cells": [text, *code]}, indent=1)


@cache
def right_results(source, name):
    return list(mutants.results(source, name))


class VerdictTest(LabCase):
    def failure(self, source, exercise):
        """Judge one exercise alone, which is quicker than all six."""
        loaded = program.Program(self.save(source), CountingSandbox(20_000))
        with loaded.loaded():
            return judge.find_failure(loaded, exercise)

    def test_a_small_change_fails_exactly_if_it_changes_a_result(self):
        counts = {True: 0, False: 0}
        for name, changed, source in mutants.mutants():
            mutant = f"{source}\n{changed}\n"
            pairs = zip(right_results(source, name), mutants.results(mutant, name))
            is_wrong = any(right and not mutants.is_same(right, other) for right, other in pairs)
            counts[is_wrong] += 1
            with self.subTest(changed):
                self.assertEqual(bool(self.failure(mutant, name)), is_wrong)
        self.assertGreater(counts[True], 150)
        self.assertGreater(counts[False], 10)

    def test_a_wrong_program_fails_only_its_own_exercise_and_gets_a_true_hint_or_none(self):
        for heading, source in programs("wrong.txt"):
            with self.subTest(heading):
                number = int(heading[0])
                hint = heading.partition(" | ")[2]
                report = self.report(source)
                self.assertScores(report, all_but(number))
                hints = [line for line in report.verdicts[number - 1].lines if "hint: " in line]
                self.assertEqual(len(hints), 1 if hint else 0, hints)
                self.assertIn(hint, "".join(hints))

    def test_a_right_program_loses_nothing(self):
        for heading, source in programs("right.txt"):
            with self.subTest(heading):
                self.assertScores(self.report(source), "111111")

    def test_no_function_may_change_any_list_that_it_is_given(self):
        changes = {
            "squared_distance": ["v.append(0)", "w[0] += 1"],
            "mean": ["points.reverse()", "points[0][0] += 1"],
            "classify": ["point.clear()", "means.pop()", "means[0][0] += 1"],
            "move": ["points.pop()", "assignments.sort()", "means[0][0] += 1"],
            "train": ["points.sort()", "start[0][0] += 1"],
            "k_means_plus_plus": ["points.reverse()"],
        }
        for name, lines in changes.items():
            [header] = [line for line in ANSWERS.splitlines() if line.startswith(f"def {name}(")]
            call = header.replace("def ", "right_").rstrip(":")
            for line in lines:
                source = ANSWERS.replace(f"def {name}", f"def right_{name}")
                source += f"{header}\n    answer = {call}\n    {line}\n    return answer\n"
                with self.subTest(line):
                    self.assertIn("and its input changed", self.failure(source, name)[2])

    def test_the_smallest_failing_case_is_shown(self):
        lines = self.failure(ANSWERS.replace("/ len(points)", "/ len(set(column))"), "mean")
        self.assertEqual(lines[0], "input:    mean([[1], [1], [5]])")
        self.assertEqual(lines[1:3], ["expected: [2.33333333]", "actual:   [3.5]"])

    def test_a_function_that_does_not_parse_is_shown_its_line(self):
        report = self.report(ANSWERS.replace("< k:", "< k"))
        self.assertScores(report, "111110")
        self.assertRegex(report.verdicts[5].lines[2], r"SyntaxError.*\(mine.py, line 38\)")

    def test_a_stand_in_is_taken_back(self):
        source = ANSWERS.replace("def mean(points):", "def mean(points, key=0):\n    assert key")
        source = source.replace("== cluster])", "== cluster], key=1)")
        self.assertScores(self.report(source), "101111")  # `move` needs the student's own `mean`

    def test_a_stand_in_for_a_missing_function_is_taken_back(self):
        loaded = program.Program(self.save("def move(): pass"), CountingSandbox(9))
        with loaded.loaded():
            with loaded.replacing({"mean": max}):
                self.assertIs(loaded.function("mean"), max)
            self.assertIsNone(loaded.function("mean"))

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

    def test_a_helper_may_be_in_a_folder_that_the_file_puts_on_the_path(self):
        self.addCleanup(sys.modules.pop, "far_helper", None)
        self.save("TWO = 2", "far/far_helper.py")
        top = f"import sys\nsys.path.append({str(self.folder / 'far')!r})\nimport far_helper\n"
        source = top + ANSWERS.replace("** 2", "** far_helper.TWO")
        self.assertEqual(self.failure(source, "squared_distance"), [])

    def test_a_stand_in_takes_the_place_of_a_function_under_each_of_its_names(self):
        source = ANSWERS.replace("/ len", "// len").replace("= mean(", "= middle(")
        self.assertScores(self.report(source + "middle = mean"), "101111")

    def test_each_of_the_first_four_has_a_right_stand_in(self):
        source = ANSWERS
        for name in EXERCISES[:4]:
            source += f"def {name}(*arguments):\n    return 1\n"
        self.assertScores(self.report(source), "000011")

    def test_without_stand_ins_a_function_is_not_blamed_for_the_one_that_it_calls(self):
        with mock.patch.object(judge, "library_stand_ins", dict):
            report = self.report(ANSWERS.replace("/ len", "// len"))
        self.assertEqual([v.waits_for for v in report.verdicts], ["", "", "", "mean", "move", ""])

    def test_a_table_of_the_handed_out_answers_earns_nothing(self):
        lines = cases.HANDED_OUT.read_text().splitlines()
        records = [eval(line[5:]) for line in lines if line.startswith("case ")]
        source = f"TABLE = { {f'{r[0]}{r[1]}': r[2] for r in records} }\n"
        for name in EXERCISES[:5]:
            source += f"def {name}(*given):\n    return TABLE['{name}' + str(list(given))]\n"
        self.assertScores(self.report(source), "000000")
        self.addCleanup(cases.records.cache_clear)
        cases.records.cache_clear()
        with mock.patch.object(cases, "KEPT_BACK", self.folder / "none"):
            self.assertScores(self.report(source), "111110")

    def test_any_import_of_the_answer_key_earns_nothing(self):
        for line in ["import simplekmeans.vector as v", "__import__('simplekmeans')"]:
            self.assertIn("answer key", self.report(ANSWERS + line).problem)
        hidden = (
            "def mean(points):\n    exec('from simplekmeans.vector import mean as m', globals())\n"
        )
        self.assertScores(self.report(ANSWERS + hidden + "    return m(points)"), "101111")
        self.save("import simplekmeans", "helper.py")
        self.assertIn("answer key", self.report("import helper\n" + ANSWERS).problem)

    def test_a_notebook_is_graded_as_its_code_cells(self):
        smile = "  SIGN = '\N{GRINNING FACE}\\\\/'"
        uses_it = "def squared_distance(v, w):\n    return math.dist(v, w) ** (6 / len(SIGN))"
        cells = ["%%time\nimport math", ANSWERS, "def (", smile, uses_it, "%run check.py"]
        self.assertScores(self.report(notebook(*cells).replace("/", "\\/"), "a.ipynb"), "111111")
        report = self.report(notebook(ANSWERS, "\ndef mean(points):\n    1 / 0"), "a.ipynb")
        self.assertIn("(a.ipynb, cell 3, line 3)", report.verdicts[1].lines[2])
        self.assertIn("not a notebook", self.report(ANSWERS, "a.ipynb").problem)

    def test_a_file_is_read_as_editors_save_it(self):
        accented = "größe = 2  # é\n" + ANSWERS.replace("** 2", "** größe")
        for content in [
            accented.replace("\n", "\r\n").encode("utf-8-sig"),
            ("# coding: latin-1\n" + accented).encode("latin-1"),
            ("# é\n" + ANSWERS).replace("\n", "\r").encode("cp1252"),
        ]:
            self.assertEqual(self.failure(content, "squared_distance"), [])
        self.assertIn("UTF-16", self.report(ANSWERS.encode("utf-16")).problem)

    def test_a_helper_file_is_read_with_the_same_care_and_anew_each_time(self):
        source = "import helper\n" + ANSWERS.replace("(a - b) ** 2", "helper.square(a - b)")
        for power, points in [(2, "111111"), (3, "011111")]:
            self.save(f"def square(x):\n    return x ** {power}\nwhile True: pass", "helper.py")
            self.assertScores(self.report(source), points)
        self.assertEqual(self.files(), ["helper.py", "mine.py"])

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
            self.assertIn("no answer after", self.failure(source, "squared_distance")[2])
        self.assertEqual(host(), before)

    def test_other_ways_to_draw_pass_whatever_luck_they_have(self):
        for wasted in range(1, 4):
            source = ANSWERS.replace(
                "    drawn = [", f"    rng.getrandbits({wasted * 40})\n    drawn = ["
            )
            self.assertEqual(self.failure(source, "k_means_plus_plus"), [])


class CasesTest(LabCase):
    def test_the_files_of_cases_are_current(self):
        for path, text in make_cases.make_files().items():
            self.assertTrue(path.read_text() == text, "run python3 -m tests.lab.make_cases")

    def test_the_longest_run_is_long_but_within_what_the_lab_promises(self):
        longest = max(len(case.earlier) for case in cases.cases_for("train"))
        self.assertIn(longest, range(90, 98))

    def test_the_shares_are_those_worked_out_on_paper(self):
        # From 0 the squared distances are 1 and 16, from 1 they are 1 and 9, from 4, 16 and 9.
        paper = {"ab": 1 / 17, "ac": 16 / 17, "ba": 0.1, "bc": 0.9, "ca": 0.64, "cb": 0.36}
        case = cases.draw_cases()[0]
        self.assertEqual((case.points, case.shares.keys()), ([[0], [1], [4]], paper.keys()))
        for start, share in paper.items():
            self.assertAlmostEqual(case.shares[start], share / 3)
