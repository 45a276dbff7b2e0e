import math
import random
import re
import shutil
import unittest
from pathlib import Path

from simplekmeans import KMeans, TextbookKMeans

from .helpers import ROOT, SCIKIT_LEARN, SIX, FolderCase, noise, train_traced

START = [[0, 0], [3, 1]]


class TextbookTest(unittest.TestCase):
    def test_the_six_points_end_as_on_paper(self):
        model = TextbookKMeans(2, start=START).train(SIX)
        self.assertEqual((model.means, model.assignments), ([[1, 1], [7, 5]], [0, 0, 0, 1, 1, 1]))

    def test_the_cost_falls_as_on_paper(self):
        costs = []

        class Watched(TextbookKMeans):
            def move(self, points):
                costs.append((self.total_cost(points), self.cost))
                return super().move(points)

        model = Watched(2, start=START).train(SIX).train(SIX)
        self.assertEqual(costs, [(108, math.inf), (25, math.inf)] * 2)
        self.assertEqual(model.cost, 16)

    def test_there_is_no_cost_of_points_that_are_not_assigned(self):
        for kind in (TextbookKMeans, KMeans):
            with self.assertRaisesRegex(ValueError, "0 points are assigned, not 6"):
                kind(2, start=START).total_cost(SIX)
            with self.assertRaisesRegex(ValueError, "6 points are assigned, not 2"):
                kind(2, start=START).train(SIX).total_cost(SIX[:2])

    def test_results_match_scikit_learn(self):
        for recipe, k, labels, cost, _ in SCIKIT_LEARN:
            points = noise(*recipe)
            model = TextbookKMeans(k, start=points[:k]).train(points)
            self.assertEqual("".join(map(str, model.assignments)), labels)
            self.assertAlmostEqual(model.cost, cost, places=10)

    def test_it_equals_kmeans_bit_for_bit_while_no_cluster_is_empty(self):
        compared = 0
        for seed in range(200):
            rng = random.Random(seed)
            digits = rng.choice([1, 9])  # with one digit, there are ties and repeated points
            points = [[round(x, digits) for x in p] for p in noise(seed, 30, rng.randint(1, 4))]
            start = rng.sample(points, rng.randint(1, 5))
            steps = []
            library = KMeans(len(start), start=start).train(points, on_step=steps.append)
            if all(len(set(step.assignments)) == len(start) for step in steps[1:]):
                compared += 1
                book = TextbookKMeans(len(start), start=start).train(points)
                self.assertEqual((book.means, book.cost), (library.means, library.cost))
                self.assertEqual(book.assignments, library.assignments)
                self.assertEqual(book.move(points), library.move(points))
        self.assertGreater(compared, 150)

    def test_it_works_in_floats_whatever_type_the_numbers_have(self):
        class Coarse(float):
            """Like NumPy's float16, it rounds whatever is computed from it."""

            def __sub__(self, other):
                return Coarse(round(float(self) - other))

            def __rmul__(self, other):
                return Coarse(round(other * float(self)))

        points = [[Coarse(1.25)], [Coarse(1.75)], [Coarse(2.25)]]
        model = TextbookKMeans(2, start=[[1.5], [2.25]]).train(points)
        self.assertEqual((model.means, model.cost), ([[1.5], [2.25]], 0.125))
        self.assertEqual(model.classify([Coarse(1.9)]), 1)

    def test_text_is_not_taken_for_numbers(self):
        for points in (["12", "34"], [[1, "2"]]):
            with self.assertRaisesRegex(TypeError, "holds text"):
                TextbookKMeans(1).train(points)

    def test_given_means_classify_before_any_training(self):
        model = TextbookKMeans(2, start=[[0], [2]])
        self.assertEqual(model.assign([[-5], [1], [1.1]]), [0, 0, 1])

    def test_the_mean_of_an_empty_cluster_stays(self):
        model = TextbookKMeans(3, start=[[0], [99], [5]]).train([[0], [1], [6]])
        self.assertEqual(repr(model.means), "[[0.5], [99.0], [6.0]]")
        self.assertIsNot(model.means[1], model.start[1])

    def test_without_a_start_it_draws_different_points_by_its_seed(self):
        state = random.getstate()
        for seed in range(20):
            model = TextbookKMeans(3, seed=seed).train([[0]] * 50 + [[1], [2]])
            self.assertEqual(sorted(model.means), [[0], [1], [2]])
        points = noise(0, 30)
        first, again, other = (TextbookKMeans(9, seed=s).train(points).means for s in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)
        self.assertEqual(random.getstate(), state)

    def test_the_draw_is_from_the_points_in_sorted_order(self):
        points = noise(0, 30)
        for seed in range(5):
            drawn = random.Random(seed).sample(sorted(points), 4)
            self.assertEqual(TextbookKMeans(4, seed=seed).first_means(points), drawn)

    def test_training_again_begins_at_the_start_again_and_changes_no_input(self):
        start, points = [[0], [1], [15]], [[0], [1], [10], [11], [20], [21]]
        model = TextbookKMeans(3, start=start).train([[0], [10], [20]]).train(points)
        self.assertEqual(model.means, [[0], [1], [15.5]])
        model.means[0][0] = 99
        self.assertEqual((start[0], points[0]), ([0], [0]))

    def test_it_ends_even_if_assignments_go_in_a_circle(self):
        class Circling(TextbookKMeans):
            def move(self, points):
                return self.means[::-1]

        self.assertEqual(Circling(2, start=[[0], [9]]).train([[1], [8]]).assignments, [0, 1])

    def test_bad_input_gets_an_error_and_not_an_answer(self):
        for k, start, points, message in [
            (2, None, [[0], [1], [math.nan]], "NaN"),
            (2, None, [[0], [1], [math.inf]], "NaN"),
            (2, None, [[0], [1], [1e200]], "too large"),
            (2, [[0], [math.nan]], [[0], [1]], "NaN"),
            (1, None, [[0, 0], [1]], "different lengths"),
            (1, [[0, 0]], [[1]], "different lengths"),
            (3, None, [[1], [1], [5]], "3 clusters from 2 distinct"),
            (2, [[0], [1]], [[1]], "2 clusters from 1 distinct"),
            (1, None, [], "from 0 distinct"),
            (0, None, [[1]], "0 clusters"),
            (2, [[0]], [[0], [1]], "start has 1 means"),
        ]:
            with self.subTest(points), self.assertRaisesRegex(ValueError, message):
                TextbookKMeans(k, start).train(points)
        with self.assertRaisesRegex(ValueError, "call train"):
            TextbookKMeans(2).classify([1])
        with self.assertRaises(TypeError):  # a generator would be empty after the first pass
            TextbookKMeans(2).train(point for point in SIX)

    def test_stepping_through_train_stops_only_in_the_two_files_and_in_named_functions(self):
        model, stops = TextbookKMeans(2, start=START), set()

        def note(frame, event, argument):
            stops.add((Path(frame.f_code.co_filename).name, frame.f_code.co_name))

        train_traced(model, SIX, note)
        files, functions = map(set, zip(*stops))
        self.assertEqual(files, {"textbook.py", "vector.py"})
        self.assertLessEqual({"classify", "squared_distance", "subtract", "mean", "add"}, functions)
        self.assertNotIn("<", "".join(functions))


class TwoFilesAloneTest(FolderCase):
    USE = f"print(TextbookKMeans(2, start={START}).train({SIX}).means)"

    def source(self, name):
        return (ROOT / "simplekmeans" / name).read_text(encoding="utf-8")

    def test_they_work_beside_a_program_after_the_steps_in_the_readme(self):
        readme = " ".join((ROOT / "README.md").read_text(encoding="utf-8").split())
        steps = "change `(.+?)` to `(.+?)`. Your program then begins with `(.+?)`"
        old, new, first_line = re.search(steps, readme).groups()
        for name in ("vector.py", "textbook.py"):
            shutil.copy(ROOT / "simplekmeans" / name, self.folder)
        (self.folder / "mine.py").write_text(f"{first_line}\n{self.USE}")
        self.assertIn("in your own copy, delete the dot", self.python("-S", "mine.py").stderr)

        changed = self.source("textbook.py").replace(old, new)
        (self.folder / "textbook.py").write_text(changed, encoding="utf-8")
        self.assertEqual(self.output("-S", "mine.py"), "[[1.0, 1.0], [7.0, 5.0]]\n")

    def test_they_work_pasted_into_one_file(self):
        lines = (self.source("vector.py") + self.source("textbook.py")).splitlines()
        kept = [line for line in lines if not line.startswith("from .vector import")]
        self.assertEqual(len(kept), len(lines) - 1)
        (self.folder / "all.py").write_text("\n".join([*kept, self.USE]), encoding="utf-8")
        self.assertEqual(self.output("-S", "all.py"), "[[1.0, 1.0], [7.0, 5.0]]\n")
