import math
import pickle
import random
import unittest
from pathlib import Path
from unittest import mock

from simplekmeans import FastKMeans, KMeans, vector

from .helpers import (
    BAD_START,
    ROOT,
    SCIKIT_LEARN,
    SIX,
    THREE_PAIRS,
    noise,
    outcome,
    steps_of,
    train_traced,
)


def released_models(version):
    return pickle.loads((ROOT / f"tests/released/models-{version}.pickle").read_bytes())


class WorkedOnPaperTest(unittest.TestCase):
    def test_means_are_not_cut_to_integers(self):
        [mean] = KMeans(1).train([[0.2, 0.7], [0.4, 0.9]]).means
        self.assertLess(math.dist(mean, [0.3, 0.8]), 1e-15)

    def test_k_can_be_one_or_the_number_of_points(self):
        self.assertEqual([KMeans(k).train([[1], [2], [6]]).cost for k in (1, 3)], [14, 0])

    def test_an_emptied_cluster_restarts_at_the_farthest_point(self):
        model = KMeans(3, start=[[0], [22], [23]]).train([[0], [9], [10], [12], [21], [22], [23]])
        self.assertEqual(model.means, [[31 / 3], [0], [22]])
        self.assertAlmostEqual(model.cost, 20 / 3)

    def test_the_iteration_cap_leaves_a_consistent_model(self):
        model = KMeans(2, start=[[0], [2]], max_iterations=1).train([[0], [2], [3], [10], [11]])
        self.assertEqual(outcome(model), ([[0], [6.5]], [0, 0, 0, 1, 1], 45.5, 1, False))

    def test_tolerance_stops_the_loop_early(self):
        model = KMeans(2, start=[[0], [2]], tolerance=4.5).train([[0], [2], [3], [10], [11]])
        self.assertEqual(outcome(model), ([[0], [6.5]], [0, 0, 0, 1, 1], 45.5, 1, True))

    def test_tolerance_does_not_stop_the_loop_while_a_cluster_is_empty(self):
        model = KMeans(3, start=[[9], [9], [5]], tolerance=2).train([[6], [11], [7], [6], [5]])
        self.assertEqual(set(model.assignments), {0, 1, 2})

    def test_a_point_of_weight_zero_is_only_classified(self):
        for start in ["k-means++", "random", [[0], [50]]]:
            model = KMeans(2, start=start).train([[0], [4], [50]], weights=[1, 1, 0])
            self.assertEqual(sorted(model.means), [[0], [4]])
            self.assertEqual(model.means[model.assignments[2]], [4])

    def test_a_cluster_whose_only_point_has_weight_zero_is_empty(self):
        # After one move the means are 1, 5 and 9. Only the weightless 5 is left to the second.
        points, weights = [[1], [2], [5], [8], [9]], [1, 1, 0, 1, 1]
        for kind in (KMeans, FastKMeans):
            model = kind(3, start=[[-2], [5], [12]], tolerance=99).train(points, weights)
            self.assertEqual((model.iterations, model.cost), (2, 0.75))

    def test_rounding_cannot_keep_the_loop_going_in_a_circle(self):
        for kind in (KMeans, FastKMeans):
            model = kind(2).train([[0.1 + 0.2]] * 7 + [[0.3]] * 7)
            self.assertTrue(model.converged and model.iterations < 9)
            self.assertEqual(sum(model.assignments), 7)

    def test_means_that_come_back_do_not_end_the_loop_while_a_cluster_is_empty(self):
        model = KMeans(2)
        model.means, earlier = [[0], [9]], [[[0], [9]], [[1], [5]]]
        for model.assignments, at_rest in [([0, 1], True), ([0, 0], False)]:
            self.assertEqual(model.is_at_rest([1, 0], earlier, [1, 1]), at_rest)

    def test_a_huge_code_for_no_value_gets_a_cluster_and_disturbs_no_other(self):
        for kind in (KMeans, FastKMeans):
            for code in (1e30, -3.4e38, 9.96921e36):
                model = kind(3).train([[code]] * 3 + [[4], [8], [2]])
                self.assertCountEqual(model.means, [[code], [3], [8]])
                self.assertEqual((model.cost, model.converged), (2, True))
            points = [[5, 5], *([1e30, y] for y in (1, 2, 3)), [4, 0], [8, 0], [2, 0], [6, 6]]
            model = kind(3).train(points, [0, 1, 1, 1, 1, 1, 1, 0])
            self.assertCountEqual(model.means, [[1e30, 2], [3, 0], [8, 0]])
            self.assertEqual(kind(1).train([[1e30]] * 3 + [[5]], [1, 1, 1, 0]).means, [[1e30]])
            self.assertEqual(kind(1).train([[1e30], [4e30], [1e30]]).means, [[6e30 / 3]])

    def test_the_lowest_index_wins_a_tie(self):
        for start in [[[0], [2]], [[2], [0]]]:
            self.assertEqual(KMeans(2, start=start).train([[0], [2]]).classify([1]), 0)

    def test_results_match_scikit_learn(self):
        for recipe, k, labels, cost, _ in SCIKIT_LEARN:
            points = noise(*recipe)
            model = KMeans(k, start=points[:k]).train(points)
            self.assertEqual("".join(map(str, model.assignments)), labels)
            self.assertAlmostEqual(model.cost, cost, places=10)


class PropertyTest(unittest.TestCase):
    def test_the_cost_never_rises_within_a_loop(self):
        for seed in range(15):
            steps = steps_of(KMeans(5, swap_patience=2, seed=seed), noise(seed, 40))
            for before, after in zip(steps, steps[1:]):
                if after.kind in ("assign", "move"):
                    self.assertLessEqual(after.cost, before.cost * (1 + 1e-12))

    def test_converged_means_are_the_means_of_their_clusters(self):
        for seed in range(15):
            points = noise(seed, 40, 3)
            model = KMeans(4, start="random", seed=seed).train(points)
            self.assertTrue(model.converged)
            for cluster, mean in enumerate(model.means):
                members = [p for p, a in zip(points, model.assignments) if a == cluster]
                expected = [math.fsum(column) / len(members) for column in zip(*members)]
                self.assertLess(math.dist(mean, expected), 1e-12)

    def test_however_training_stops_the_assignments_and_cost_belong_to_the_means(self):
        for seed in range(15):
            points = noise(seed, 30)
            limit = [{"max_iterations": 1}, {"tolerance": 0.1}, {}][seed % 3]
            model = KMeans(4, runs=2, swap_patience=2, seed=seed, **limit).train(points)
            self.assertEqual(model.assignments, model.assign(points))
            costs = [min(math.dist(point, mean) for mean in model.means) ** 2 for point in points]
            self.assertAlmostEqual(model.cost, sum(costs))

    def test_whole_weights_equal_repeated_points(self):
        for seed in range(15):
            points, start = noise(seed, 25), noise(seed + 99, 4)
            weights = random.Random(seed).choices(range(4), k=25)
            repeated = [point for point, weight in zip(points, weights) for _ in range(weight)]
            weighted = KMeans(4, start=start).train(points, weights)
            plain = KMeans(4, start=start).train(repeated)
            self.assertLess(max(map(math.dist, weighted.means, plain.means)), 1e-12)
            self.assertAlmostEqual(weighted.cost, plain.cost)

    def test_other_units_and_far_origins_give_the_same_assignments(self):
        points = noise(4, 30)
        expected = KMeans(4).train(points).assignments
        for unit, origin in [(1e-120, 0), (1e90, 0), (1, 1e6)]:
            moved = [[x * unit + origin for x in point] for point in points]
            self.assertEqual(KMeans(4).train(moved).assignments, expected)

    def test_several_runs_keep_the_cheapest_of_consecutive_seeds(self):
        points = noise(0, 40)
        alone = [KMeans(6, start="random", seed=seed).train(points) for seed in range(3, 9)]
        together = KMeans(6, start="random", runs=6, seed=3).train(points)
        self.assertGreater(len({model.cost for model in alone}), 1)
        self.assertEqual(outcome(together), outcome(min(alone, key=lambda model: model.cost)))

    def test_the_kept_run_also_keeps_its_count_of_swaps_and_how_it_ended(self):
        points = noise(0, 40)
        for seed in range(20):
            options = {"swap_patience": 2 * (seed % 2), "max_iterations": 2}
            together = KMeans(6, runs=3, seed=seed, **options).train(points)
            alone = KMeans(6, seed=seed + together.run, **options).train(points)
            self.assertEqual(outcome(together), outcome(alone))
            self.assertEqual(together.swaps_tried, alone.swaps_tried)


class ModelTest(unittest.TestCase):
    def test_a_seed_gives_one_result_on_every_python(self):
        # Recorded on CPython 3.9. A grid is full of ties, which rounding could break differently.
        grid = [[x / 10, y / 10] for x in range(7) for y in range(7)]
        model = KMeans(6, seed=7).train(grid)
        self.assertEqual(
            "".join(map(str, model.assignments)),
            "4400033440003344403334422233552221155521115552111",
        )
        self.assertEqual(model.cost, 0.6737301587301588)

    def test_training_again_gives_the_same_result_and_leaves_global_randomness_alone(self):
        state, model = random.getstate(), KMeans(5, start="random")
        self.assertEqual(outcome(model.train(noise(0, 30))), outcome(model.train(noise(0, 30))))
        self.assertEqual(random.getstate(), state)

    def test_no_seed_means_fresh_choices(self):
        model = KMeans(10, start="random", seed=None)
        self.assertNotEqual(model.train(noise(0, 30)).means, model.train(noise(0, 30)).means)

    def test_the_callers_data_is_neither_changed_nor_kept(self):
        points, start = [[1.0], [8.0]], [[1.0], [8.0]]
        model = KMeans(2, start=start)
        start[0][0] = 99
        model.train(points).means[1][0] = 77
        self.assertEqual(points, [[1], [8]])
        self.assertEqual(model.train(points).means, [[1], [8]])

    def test_a_model_survives_pickling(self):
        for kind in (KMeans, FastKMeans):
            model = kind(3).train(THREE_PAIRS, on_step=lambda step: None)
            copy = pickle.loads(pickle.dumps(model))
            self.assertEqual(outcome(copy), outcome(model))
            self.assertEqual(copy.assign(THREE_PAIRS), model.assignments)

    def test_models_pickled_by_release_0_1_0_open_whole(self):
        plain, fast, untrained = released_models("0.1.0")
        self.assertEqual(outcome(plain), ([[1, 1], [7, 5]], [0, 0, 0, 1, 1, 1], 16, 2, True))
        self.assertEqual((plain.classify([2, 3]), fast.assign([[2, 3]])), (0, [1]))
        self.assertEqual((plain.run, plain.swaps_tried, plain.training), (0, 0, False))
        self.assertEqual(repr(fast), "<FastKMeans k=2, cost 16, converged at iteration 1>")
        self.assertEqual(outcome(untrained.train(SIX, on_step=str)), outcome(plain))

    def test_models_pickled_by_release_0_2_0_open_whole(self):
        plain, fast, untrained, searched = released_models("0.2.0")
        for model in (plain, fast):
            self.assertEqual(outcome(model), ([[1, 1], [7, 5]], [0, 0, 0, 1, 1, 1], 16, 2, True))
            self.assertEqual((model.classify([2, 3]), model.assign([[9, 9]])), (0, [1]))
            self.assertEqual(outcome(model), outcome(untrained.train(SIX)))
            self.assertEqual(outcome(model.train(SIX)), outcome(untrained))
        self.assertEqual((searched.runs, searched.seed, searched.swaps_tried), (2, 5, 9))
        self.assertEqual(outcome(searched), outcome(searched.train(THREE_PAIRS)))

    def test_models_pickled_by_release_0_3_0_open_whole(self):
        book, untrained, plain, fast, searched = released_models("0.3.0")
        for model in (book, plain, fast, untrained.train(SIX)):
            self.assertEqual(
                (model.means, model.assignments), ([[1, 1], [7, 5]], [0, 0, 0, 1, 1, 1])
            )
            self.assertEqual((model.classify([2, 3]), model.total_cost(SIX)), (0, 16))
        self.assertEqual((book.cost, plain.cost, fast.cost), (math.inf, 16, 16))
        self.assertEqual(book.train(SIX).cost, 16)
        self.assertEqual(outcome(searched), outcome(searched.train(THREE_PAIRS)))

    def test_at_every_step_the_model_holds_that_step_and_says_that_it_is_unfinished(self):
        def compare(step):
            state = model.run, model.iterations, model.means, model.assignments
            self.assertEqual(state, tuple(step)[1:5])
            self.assertEqual("unfinished" in repr(model), step.kind != "done")

        model = KMeans(5, start="random", runs=2, swap_patience=3).train(noise(1, 30))
        model.train(noise(0, 40), on_step=compare)

    def test_an_interrupted_train_is_never_taken_for_a_finished_one(self):
        for where in ("kmeans.KMeans.move", "seeding.first_means", "engine.trials.Trials.of_swap"):
            model = KMeans(3).train(THREE_PAIRS)
            with mock.patch(f"simplekmeans.{where}", side_effect=KeyboardInterrupt):
                self.assertRaises(KeyboardInterrupt, model.train, noise(0, 20))
            self.assertIn("unfinished", repr(model))
            self.assertIn("cost 1.5, converged", repr(model.train(THREE_PAIRS)))

    def test_a_reader_can_call_settle(self):
        for model in (KMeans(2), FastKMeans(2)):
            model.settle(SIX, [1] * 6, [[0, 0], [3, 1]])
            self.assertEqual(outcome(model), ([[1, 1], [7, 5]], [0, 0, 0, 1, 1, 1], 16, 2, True))

    def test_repr_tells_how_training_went(self):
        model = KMeans(3, start=BAD_START)
        self.assertEqual(repr(model), "<KMeans k=3, not trained>")
        model.train(THREE_PAIRS)
        self.assertEqual(repr(model), "<KMeans k=3, cost 101, converged at iteration 1>")


class ReadersPathTest(unittest.TestCase):
    def calls(self, model, points):
        """Return the file, the stack below `train` and the `point` of every call in a train."""
        calls = []

        def note(frame, event, argument):
            file, point, names = frame.f_code.co_filename, frame.f_locals.get("point"), []
            while frame and frame.f_code is not KMeans.train.__code__:
                names.insert(0, frame.f_code.co_name)
                frame = frame.f_back
            calls.append((Path(file).name, " ".join(names), point))

        train_traced(model, points, note)
        return calls

    def test_the_loop_calls_the_vector_functions_on_lists_through_named_frames(self):
        calls = [call for call in self.calls(KMeans(2), SIX) if call[1].startswith("settle")]
        files, stacks, points = zip(*calls)
        # `assign` and `classify` of KMeans each call that of TextbookKMeans.
        self.assertIn("settle assign assign classify classify squared_distance subtract", stacks)
        self.assertIn("settle move mean add", stacks)
        self.assertNotIn("<", "".join(stacks))
        self.assertEqual(
            set(files), {"kmeans.py", "textbook.py", "vector.py", "narration.py", "averages.py"}
        )
        self.assertIn([6, 4], points)

    def test_failed_swaps_enter_neither_kmeans_py_nor_textbook_py(self):
        def stacks_of(model):
            calls = self.calls(model, SIX)
            return [stack for file, stack, _ in calls if file in ("kmeans.py", "textbook.py")]

        brief, patient = KMeans(2, swap_patience=1), KMeans(2)
        stacks = stacks_of(patient)
        self.assertEqual(stacks, stacks_of(brief))
        self.assertEqual((patient.swaps_tried, stacks.count("settle")), (6, 1))
        self.assertEqual([s for s in stacks if s.startswith("search settle")], [])

    def test_without_a_search_none_of_its_code_is_entered(self):
        files = {file for file, _, _ in self.calls(KMeans(2, start="random"), SIX)}
        self.assertEqual(files & {"swaps.py", "trials.py", "ledger.py"}, set())

    def test_assign_checks_each_point_only_once(self):
        model = KMeans(2, start=[[0, 0], [3, 1]]).train(SIX)
        with mock.patch("simplekmeans.checks._point", side_effect=AssertionError):
            self.assertEqual(model.assign(SIX), [0, 0, 0, 1, 1, 1])

    def test_a_subclass_that_overrides_classify_is_obeyed(self):
        class Lopsided(KMeans):
            def classify(self, point):
                return int(vector.magnitude(point) > 20)

        self.assertEqual(Lopsided(2).train(THREE_PAIRS).means, [[8.4], [21]])
