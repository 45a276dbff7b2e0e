import hashlib
import math
import re
import unittest
from fractions import Fraction

from simplekmeans.worked import make_exercise

from . import by_hand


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

    def test_seeds_keep_the_exercises_that_were_handed_out(self):
        points = str([make_exercise(seed).points for seed in range(1, 101)])
        recorded = "1a847f52c01aaab465bc100595f6bc3daf861a19ee9aa14d1cb4df15729ff84c"  # with 0.2.0
        self.assertEqual(hashlib.sha256(points.encode()).hexdigest(), recorded)

    def test_every_size_keeps_the_rules_and_its_exercises(self):
        sizes = [(n, k) for k in range(2, 6) for n in range(4, 21) if n > k]
        exercises = [make_exercise(1, point_count=n, k=k) for n, k in sizes]
        for exercise, (n, k) in zip(exercises, sizes):
            self.assertEqual((len(set(map(tuple, exercise.points))), len(exercise.start)), (n, k))
            rounds = by_hand.rounds(by_hand.exact(exercise.points), by_hand.exact(exercise.start))
            self.assertEqual([len(set(groups)) for _, _, groups, _ in rounds], [k, k, k])
            self.assertIn(f"k = {k}.", str(exercise))
        points = str([exercise.points for exercise in exercises])
        recorded = "471f761088381643"  # when the sizes were added
        self.assertEqual(hashlib.sha256(points.encode()).hexdigest()[:16], recorded)

    def test_a_size_beyond_the_limits_is_refused(self):
        for options, message in [
            ({"point_count": 21}, "points must be from 4 to 20, not 21"),
            ({"point_count": 3, "k": 2}, "points must be at least 4"),
            ({"k": 6}, "k must be from 2 to 5"),
            ({"k": 1}, "k must be at least 2"),
            ({"point_count": 4, "k": 4}, "needs more than 4 points"),
        ]:
            with self.assertRaisesRegex(ValueError, message):
                make_exercise(1, **options)

    def test_the_question_and_the_key_use_the_same_distances(self):
        plain, squared = make_exercise(1), make_exercise(1, squared=True)
        self.assertEqual(plain.points, squared.points)
        self.assertNotRegex(f"{plain}{plain.solve()}", "squared straight|Squared")
        self.assertIn("every point's squared straight-line", squared.markdown())
        self.assertIn("Squared distances", str(squared.solve()))
        self.assertEqual(str(plain.solve(squared=True)), str(squared.solve()))

    def test_the_key_accepts_what_rounded_means_give_and_little_more(self):
        def rounded(value, root=False):
            return Fraction(by_hand.to_decimals(by_hand.decimal(value, root), 2))

        for seed in range(1, 61):
            exercise = make_exercise(seed, squared=seed > 30)
            points, root, errors = by_hand.exact(exercise.points), not exercise.squared, []
            for start, table, groups, _ in by_hand.rounds(points, by_hand.exact(exercise.start)):
                start = [list(map(rounded, center)) for center in start]
                for point, row, group in zip(points, table, groups):
                    own = [by_hand.squared(point, center) for center in start]
                    self.assertEqual(own.index(min(own)), group)
                    errors += [abs(rounded(a, root) - rounded(b, root)) for a, b in zip(own, row)]
            stated = re.search(r"within (\S+) of", exercise.solve().markdown())
            allowance = Fraction(stated[1]) if stated else 0
            self.assertTrue(max(errors) <= allowance <= max(*errors, Fraction("0.01")), seed)
