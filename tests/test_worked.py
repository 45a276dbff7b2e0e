import math
import unittest

from simplekmeans.worked import make_exercise, solve

from .helpers import SIX, noise


class SolveTest(unittest.TestCase):
    def test_the_rounds_of_the_tutorial(self):
        first, second, last = solve(SIX, ["A", "C"], "ABCDEF", squared=True).rounds
        self.assertEqual(first.distances[1:4], [[4, 10], [10, 0], [52, 18]])
        self.assertEqual((first.assignments, first.means), ([0, 0, 1, 1, 1, 1], [[0, 1], [6, 4]]))
        self.assertEqual([each.cost for each in (first, second, last)], [34, 16, 16])
        self.assertEqual((last.assignments, last.means), (second.assignments, [[1, 1], [7, 5]]))

    def test_it_prints_as_a_textbook_does(self):
        solution = solve(SIX, [[0, 0], [3, 1]])
        for words in [
            r"P2 \(0, 2\) +2.00\* +3.16\n",
            r"Cluster 1 = \{P3, P4, P5, P6\}: mean \(24, 16\) / 4 = \(6, 4\)\nCost.*: 34",
            "Changed cluster: P3.",
            "No point changed cluster, so .* stops.$",
        ]:
            self.assertRegex(str(solution), words)
        self.assertIn("### Round 3\n\n| point | to 0 (1, 1) | to 1 (7, 5) |\n", solution.markdown())

    def test_a_tie_and_an_empty_cluster_are_pointed_out(self):
        tie = "Tie: P2 is equally near means 0 and 1; the lowest number wins, so it joins 0."
        self.assertIn(tie, str(solve([[0], [1], [2]], [[0], [2]])))
        self.assertIn("rounding decides, so it joins 1", str(solve([[0.2], [0]], [[0.1], [0.3]])))
        self.assertRegex(
            str(solve([[0], [1], [9]], [[0], [99]])), r"(?s)1 is empty.*farthest.*\(9\)"
        )

    def test_a_close_call_gets_the_decimals_that_decide_it(self):
        self.assertRegex(str(solve([[0], [3]], [[-1.0004], [1]])), r"1.0004 +1.0000\*")

    def test_halves_round_up_and_a_number_as_a_name_is_marked(self):
        text = str(solve([[0, 0]], [[0.25, 0.25]], ["7"], squared=True))
        self.assertRegex(text, r"#7 \(0, 0\) +0.13\*")

    def test_first_groups_are_averaged_and_may_be_final(self):
        solution = solve(SIX, groups=["10", "10", "10", "9", "9", "9"])
        self.assertEqual([each.start for each in solution.rounds], [[[7, 5], [1, 1]]])
        self.assertRegex(str(solution), "(?s)first groups:\nCluster 0 = {P4, P5, P6}.*stops")

    def test_names_stay_text(self):
        markdown = solve([[0], [1]], [[0]], ["<b>*|", "$a$\n#"]).markdown()
        self.assertIn(r"{&lt;b>\*\|, \$a\$ \#}", markdown)

    def test_long_work_is_not_printed(self):
        solution = solve(noise(0, 101), ["1", "2"])
        self.assertRegex(str(solution), "^The work is too long to show: 101 points")
        self.assertEqual(len(solution.rounds[0].distances), 101)

    def test_a_bad_start_is_named(self):
        for start, names, message in [
            (["A", "Z"], "ABCDEF", "no complete row is named 'Z'"),
            (["A", "1"], "ABCDEF", "named twice"),
            (["A"], "ABCDEA", "more than one row"),
            ([[0]], "ABCDEF", "1 coordinate"),
            ([[0, 0]], "ABC", "3 names for 6"),
        ]:
            with self.assertRaisesRegex(ValueError, message):
                solve(SIX, start, names)


class ExerciseTest(unittest.TestCase):
    def test_a_hundred_students_get_different_exercises_that_keep_the_rules(self):
        exercises = [make_exercise(20270000 + number) for number in range(100)]
        self.assertEqual(len({str(exercise.points) for exercise in exercises}), 100)
        for exercise in exercises:
            points, means, history = exercise.points, exercise.start, []
            self.assertLessEqual({x for point in points for x in point}, set(range(10)))
            while len(history) < 2 or history[-1] != history[-2]:
                rows = [[math.dist(point, mean) for mean in means] for point in points]
                self.assertTrue(all(sorted(row)[1] - min(row) > 0.1 for row in rows))
                history.append([row.index(min(row)) for row in rows])
                groups = [[p for p, a in zip(points, history[-1]) if a == i] for i in range(3)]
                means = [
                    [sum(p[j] for p in group) / len(group) for j in (0, 1)] for group in groups
                ]
            self.assertEqual(len(history), 3)
            self.assertEqual([each.assignments for each in exercise.solve().rounds], history)

    def test_a_seed_gives_one_exercise_on_every_python(self):
        # Recorded on CPython 3.9.
        self.assertEqual(make_exercise("020231007").points[:4], [[8, 3], [5, 4], [6, 6], [8, 1]])
        self.assertEqual(make_exercise("s123").points[:2], [[8, 3], [2, 7]])
