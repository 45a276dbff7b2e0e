import math
import unittest

from simplekmeans.worked import make_exercise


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
