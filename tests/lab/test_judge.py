"""No wrong program passes, no right one fails, and a hint is true or absent."""

from functools import cache
from unittest import mock

from . import mutants
from .harness import (
    ANSWERS,
    CountingSandbox,
    LabCase,
    cases,
    judge,
    processes,
    program,
    programs,
)

EXERCISES = cases.EXERCISES


def all_but(number):
    return "".join("0" if i == number else "1" for i in range(1, 7))


@cache
def right_results(source, name):
    return list(mutants.results(source, name))


class VerdictTest(LabCase):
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

    def test_right_code_below_the_handed_out_line_is_shown_that_line(self):
        source = ANSWERS.replace("    best = 0", "    raise NotImplementedError\n    best = 0")
        self.assertRegex(self.failure(source, "classify")[2], r"NotImplementedError.*line 13\)")

    def test_whole_numbers_that_cannot_take_decimals_fail_only_their_own_exercise(self):
        in_place = """
def add_to(v, w, sign=1):
    "Like `np.array(v) += w`."
    if all(type(x) is int for x in v) and any(type(x) is float for x in w):
        raise TypeError("Cannot cast")
    return [a + sign * b for a, b in zip(v, w)]
"""
        distance = "def squared_distance(v, w):\n    return sum(d * d for d in add_to(v, w, -1))"
        self.assertScores(self.report(in_place + ANSWERS + distance), "011111")
        mean = "def mean(ps):\n    return [x / len(ps) for x in functools.reduce(add_to, ps)]"
        self.assertScores(self.report("import functools" + in_place + ANSWERS + mean), "101111")

    def test_a_stand_in_does_not_count_once_the_students_own_function_proves_right(self):
        source = ANSWERS.replace("return tuple(", "return KIND(") + "KIND = tuple\n"
        source = source.replace("== cluster])", "== cluster]) + []")  # a tuple does not allow it
        self.assertScores(self.report(source), "111011")

    def test_a_stand_in_is_taken_back(self):
        source = ANSWERS.replace("def mean(points):", "def mean(points, key=0):\n    assert key")
        source = source.replace("== cluster])", "== cluster], key=1)")
        self.assertScores(self.report(source), "101111")  # `move` needs the student's own `mean`

    def test_a_stand_in_for_a_missing_function_is_taken_back(self):
        loaded = program.Program(
            self.save("def move(): pass"), CountingSandbox(9), program.Reading()
        )
        with loaded.loaded():
            with loaded.replacing({"mean": max}):
                self.assertIs(loaded.function("mean"), max)
            self.assertIsNone(loaded.function("mean"))

    def test_a_stand_in_takes_the_place_of_a_function_under_each_of_its_names(self):
        source = ANSWERS.replace("/ len", "// len").replace("= mean(", "= middle(")
        self.assertScores(self.report(source + "middle = mean"), "101111")

    def test_each_of_the_first_four_has_a_right_stand_in_in_a_fresh_python(self):
        """A lazy import in the library would fail there, as importing it is then forbidden."""
        paths = []
        for name in EXERCISES[:4]:
            paths.append(self.save(f"{ANSWERS}def {name}(*given):\n    return 1\n", f"{name}.py"))
        for number, report in enumerate(processes.judge_all(paths, 60), start=1):
            self.assertScores(report, all_but(number))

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

    def test_other_ways_to_draw_pass_whatever_luck_they_have(self):
        for wasted in range(1, 4):
            source = ANSWERS.replace(
                "    drawn = [", f"    rng.getrandbits({wasted * 40})\n    drawn = ["
            )
            self.assertEqual(self.failure(source, "k_means_plus_plus"), [])
