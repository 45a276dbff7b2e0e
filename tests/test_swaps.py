import copy
import itertools
import math
import random
import unittest
from unittest import mock

from simplekmeans import FastKMeans, KMeans, data, seeding, swaps, vector
from simplekmeans.engine.effort import ON_LARGE_DATA, ON_SMALL_DATA
from simplekmeans.engine.ledger import Ledger
from simplekmeans.engine.sampling import draw_sample
from simplekmeans.engine.trials import Limits, Trials
from simplekmeans.swaps import Proposal, Search

from .helpers import BAD_START, SIX, THREE_PAIRS, noise, outcome, steps_of, train_traced


class SwapsTest(unittest.TestCase):
    def test_a_swap_escapes_where_the_loop_is_stuck(self):
        self.assertEqual(KMeans(3, start=BAD_START).train(THREE_PAIRS).cost, 101)
        self.assertEqual(KMeans(3, start=BAD_START, swap_patience=1).train(THREE_PAIRS).cost, 1.5)
        self.assertEqual(KMeans(3).train(THREE_PAIRS).cost, 1.5)

    def test_only_the_default_start_swaps_unasked(self):
        for options, tried in [({}, 9), ({"start": "random"}, 0), ({"swap_patience": 0}, 0)]:
            self.assertEqual(KMeans(3, **options).train(THREE_PAIRS).swaps_tried, tried)

    def test_the_search_changes_nothing_that_it_is_handed(self):
        state = KMeans(3, start=BAD_START).train(THREE_PAIRS).snapshot()
        points, weights, before = copy.deepcopy(THREE_PAIRS), [1] * 6, copy.deepcopy(state)
        search = Search(points, weights, random.Random(0), Limits(1, 300, 0), ON_SMALL_DATA)
        proposal = search.propose(state.means, state.assignments, state.cost)
        self.assertEqual(proposal.swapped_means[1:], [[1], [15.5]])
        self.assertIn(proposal.swapped_means[0], [[10], [11], [20], [21]])
        self.assertEqual((points, weights, state), (THREE_PAIRS, [1] * 6, before))

    def test_a_proposal_that_the_loop_cannot_confirm_is_taken_back(self):
        false_hope = Proposal(1, [[0], [1], [15]], [], math.inf)
        with mock.patch.object(Search, "propose", return_value=false_hope):
            model = KMeans(3, start=[[0], [10], [20]], swap_patience=1).train(THREE_PAIRS)
        self.assertEqual((model.means, model.cost), ([[0.5], [10.5], [20.5]], 1.5))
        self.assertEqual(model.assignments, [0, 0, 1, 1, 2, 2])

    def test_failed_swaps_are_only_counted(self):
        steps = steps_of(KMeans(2, swap_patience=16), SIX)
        self.assertEqual([s.kind for s in steps], ["start", "assign", "move", "assign", "done"])
        self.assertEqual(
            steps[-1].describe(), "the loop has converged; 16 swaps tried, none helped"
        )

    def test_a_kept_swap_is_told_in_full(self):
        steps = steps_of(KMeans(3, start=BAD_START, swap_patience=3), THREE_PAIRS)
        self.assertEqual(
            [step.describe() for step in steps if step.kind in ("swap", "keep", "done")],
            [
                "stuck at cost 101, so mean 0 jumps from [0] to [21]",
                "the cost fell from 101 to 1.5",
                "the loop has converged; 4 swaps tried, 1 helped",
            ],
        )

    def test_a_point_crosses_a_border_when_that_pays_once_the_means_follow(self):
        # 4 is nearer to the mean 2 than to 7. Leaving saves 2² * 2/1; joining costs 3² * 1/2.
        model = KMeans(2, start=[[2], [7]], swap_patience=1)
        with mock.patch.object(Trials, "of_swap", return_value=None):
            steps = steps_of(model, [[0], [4], [7]])
        self.assertEqual((steps[4].kind, steps[4].means), ("shift", [[0], [5.5]]))
        self.assertEqual(steps[4].crossed, {1: 1})
        self.assertIn("so [4] crosses to cluster 1 and", steps[4].describe())
        self.assertEqual(steps[-2].describe(), "the cost fell from 8 to 4.5")
        self.assertIn("none helped, but a shift did", steps[-1].describe())

    def test_a_swap_that_pays_only_with_a_shift_says_so(self):
        steps = steps_of(KMeans(2), [[7, 5], [3, 3], [7, 7], [2, 7], [4, 7], [4, 3]])
        [shift] = [step.describe() for step in steps if step.kind == "shift"]
        self.assertRegex(shift, "^stuck at cost 21.5, .*which completes the swap$")

    def test_every_swap_that_is_heard_is_kept_whatever_limits_the_loop(self):
        for seed in range(30):
            limit = [{"max_iterations": 2}, {"tolerance": 0.1}, {}][seed % 3]
            steps = steps_of(FastKMeans(6, seed=seed, **limit), noise(seed, 50))
            story = "".join(s.kind[:2] for s in steps if s.kind not in ("assign", "move"))
            self.assertRegex(story, "^st((sw|sh|swsh)ke)*do$")
            costs = [step.cost for step in steps if step.kind == "keep"]
            self.assertEqual(costs, sorted(set(costs), reverse=True))

    def test_small_weighted_data_gets_the_best_of_all_splits(self):
        for seed in range(25):
            rng = random.Random(seed)
            xs, weights = sorted(rng.sample(range(99), 12)), rng.choices([1, 5, 200], k=12)

            def cost(a, b, xs=xs, weights=weights):
                pairs = list(zip(xs[a:b], weights[a:b]))
                mean = sum(x * w for x, w in pairs) / sum(weights[a:b])
                return sum(w * (x - mean) ** 2 for x, w in pairs)

            cuts = itertools.combinations(range(1, 12), 3)  # on a line, clusters are stretches
            best = min(sum(map(cost, (0, *cut), (*cut, 12))) for cut in cuts)
            model = KMeans(4, start="random", swap_patience=12).train([[x] for x in xs], weights)
            self.assertAlmostEqual(model.cost, best)

    def test_the_mean_that_is_missed_least_by_weight_is_moved_first(self):
        points, start = [[0], [1], [10], [12], [30], [40]], [[0], [1], [10], [12], [35]]
        for weights, movers in [([1] * 6, "01"), ([9, 9, 1, 1, 1, 1], "23")]:
            steps = steps_of(KMeans(5, start=start, swap_patience=1), points, weights)
            self.assertRegex(steps[4].describe(), f"mean [{movers}] jumps")

    def test_in_large_data_the_first_swap_goes_into_the_costliest_of_many_clusters(self):
        # 100 groups, 10 apart. The first two share a mean, and the last has two means.
        points = [[10 * group + side] for group in range(100) for side in [-2, 2] * 5]
        start = [[5], *([10 * group] for group in range(2, 99)), [988], [992]]
        for seed in range(10):
            model = FastKMeans(100, start=start, swap_patience=1, seed=seed).train(points)
            self.assertEqual(model.cost, 1000 * 2**2)

    def test_a_swap_in_large_data_goes_to_the_heavier_of_two_outliers(self):
        points = [*noise(0, 4000), [3, 0], [-3, 0]]
        start, weights = [[0.3, 0.5], [0.7, 0.5]], [1] * 4000 + [1, 500]
        model = FastKMeans(2, start=start, swap_patience=4).train(points, weights)
        self.assertIn([-3, 0], model.means)

    def test_on_large_data_a_gain_too_small_to_see_is_not_taken(self):
        def cost_falls(offset, copies):
            # The swap splits the pair at 100 and merges that at 0. It saves about offset * copies.
            xs = [0, 1, 100, 101 + offset, 1000, 1001]
            points, start = [[x] for x in xs] * copies, [[0], [1], [100.5], [1000.5]]
            model = FastKMeans(4, start=start, swap_patience=4).train(points)
            return model.means[0] != [0] or model.means[1] != [1]

        self.assertTrue(cost_falls(0.0001, copies=100))
        self.assertFalse(cost_falls(0.0001, copies=200))
        self.assertTrue(cost_falls(0.01, copies=200))

    def test_among_many_clusters_a_point_still_shifts_to_its_neighbor(self):
        points = [[100 * group + x] for group in range(15) for x in (0, 4, 7)]
        start = [[100 * group + x] for group in range(15) for x in (2, 7)]
        with mock.patch.object(Trials, "of_swap", return_value=None):
            model = FastKMeans(30, start=start, swap_patience=1).train(points)
        self.assertEqual(model.cost, 15 * 4.5)

    def test_a_trial_that_can_hardly_win_gives_up_long_before_it_is_at_rest(self):
        points = noise(0, 1200)
        self.assertGreater(FastKMeans(8, start=points[:8]).train(points).iterations, 10)
        trials = Trials(points, [1] * 1200, Limits(None, 300, 0), ON_LARGE_DATA)
        ledger = Ledger(points, [1] * 1200, points[:8])
        with mock.patch.object(Ledger, "move", autospec=True, side_effect=Ledger.move) as move:
            self.assertFalse(trials.run(ledger, points[:8], goal=1, close_enough=1))
        self.assertLessEqual(move.call_count, 3)

    def test_a_shift_on_its_own_ends_the_search_and_a_tolerance_rules_it_out(self):
        for tolerance, cost in [(0, 4.5), (0.001, 8)]:
            model = KMeans(2, start=[[2], [7]], swap_patience=5, tolerance=tolerance)
            with mock.patch.object(Trials, "of_swap", return_value=None):
                model.train([[0], [4], [7]])
            self.assertEqual((model.cost, model.swaps_tried), (cost, 5))

    def test_groups_that_lie_far_apart_need_no_trial(self):
        self.assertEqual(FastKMeans(5).train(data.blobs(1000, 5, spread=0.5)).swaps_tried, 0)

    def test_the_defaults_find_every_group_of_a_grid(self):
        # 36 plus signs. Each has four points at distance 1 from its middle.
        arms = [(1, 0), (-1, 0), (0, 1), (0, -1)]
        points = [[4 * x + dx, 4 * y + dy] for x in range(6) for y in range(6) for dx, dy in arms]
        for seed in range(5):
            self.assertEqual(FastKMeans(36, seed=seed).train(points).cost, 36 * 4)


class SampleTest(unittest.TestCase):
    def test_the_sample_weighs_as_much_as_all_the_points(self):
        weights = [1, 5, 0] * 2000
        sample = draw_sample(1500, noise(0, 6000), weights, random.Random(0))
        self.assertTrue(1000 < len(sample.indexes) < 1600)
        self.assertAlmostEqual(sum(sample.weights) / 12_000, 1, delta=0.1)
        self.assertGreater(min(sample.weights), 0)

    def test_the_sample_holds_a_heavy_point_and_a_far_one_at_their_own_weights(self):
        points, weights = [[0.5, 0.5], [30, 30], *noise(0, 3000)], [500] + [1] * 3001
        for seed in range(5):
            sample = draw_sample(100, points, weights, random.Random(seed))
            self.assertEqual((sample.indexes[:2], sample.weights[:2]), ([0, 1], [500, 1]))

    def test_only_the_default_search_on_large_data_begins_on_a_sample(self):
        points = data.blobs(2001, 3)
        for options, count, is_sampled in [
            ({}, 2001, True),
            ({"swap_patience": 1}, 2001, True),
            ({}, 2000, False),
            ({"swap_patience": 0}, 2001, False),
            ({"start": "random", "swap_patience": 1}, 2001, False),
        ]:
            start = steps_of(FastKMeans(3, **options), points[:count])[0]
            self.assertEqual([center not in points for center in start.means], [is_sampled] * 3)
            self.assertEqual("learned from a sample" in start.describe(), is_sampled)

    def test_kmeans_and_its_quick_twin_agree_and_finish_on_every_point(self):
        points, weights = noise(0, 2400), [0, 1, 2.5] * 800
        plain, fast = KMeans(3, runs=2), FastKMeans(3, runs=2)
        self.assertEqual(steps_of(plain, points, weights), steps_of(fast, points, weights))
        self.assertEqual(outcome(plain), outcome(FastKMeans(3, runs=2).train(points, weights)))
        self.assertEqual(plain.move(points, weights), plain.means)

    def test_no_breakpoint_in_the_loop_stops_for_the_sample(self):
        sizes = set()

        def note(frame, event, argument):
            if frame.f_code.co_filename.endswith(("kmeans.py", "textbook.py")):
                sizes.add(len(frame.f_locals.get("points", ())))

        train_traced(KMeans(2), data.blobs(2100, 2), note)
        self.assertEqual(sizes, {0, 2100})

    def test_the_search_on_the_sample_finds_every_group(self):
        points = data.blobs(4000, 25, spread=2.2, seed=27)
        truth = [vector.mean(points[i : i + 160]) for i in range(0, 4000, 160)]
        best = FastKMeans(25, start=truth).train(points).cost
        with mock.patch.object(KMeans, "search"):  # the one on all the points
            for seed in range(5):
                self.assertLess(FastKMeans(25, seed=seed).train(points).cost, 1.001 * best)

    def test_a_far_group_that_the_sample_missed_is_found_on_all_the_points(self):
        points = [*noise(0, 3000), *([9, 9 + i / 10] for i in range(4))]
        without_it = [[0.25, 0.5], [0.75, 0.25], [0.75, 0.75]]
        with mock.patch.object(swaps, "learn_from_sample", return_value=without_it):
            for seed in range(5):
                model = FastKMeans(3, seed=seed).train(points)
                self.assertEqual(model.assignments.count(model.assignments[-1]), 4)

    def test_a_rare_far_group_is_found_when_weights_are_very_uneven(self):
        points = [*data.blobs(4000, 4), *([3000, 3000 + i] for i in range(4))]
        for seed in range(5):
            rng = random.Random(seed)
            weights = [10 ** rng.uniform(-6, 3) for _ in range(4000)] + [1] * 4
            self.assertIn([3000, 3001.5], FastKMeans(5, seed=seed).train(points, weights).means)

    def test_a_swap_that_saves_little_after_the_sample_gets_no_trial(self):
        points = data.blobs(6000, 4, spread=4, dimensions=8)
        with mock.patch.object(swaps, "learn_from_sample", return_value=points[::1500]):
            with mock.patch.object(Trials, "of_swap", side_effect=AssertionError):
                self.assertEqual(FastKMeans(4).train(points).swaps_tried, 3)

    def test_a_sample_with_too_few_different_points_is_not_used(self):
        points = [[0]] * 1500 + [[100]] * 1500 + [[50], [51]]
        watched = mock.patch.object(seeding, "k_means_plus_plus", wraps=seeding.k_means_plus_plus)
        with watched as plus:
            for seed in range(5):
                self.assertEqual(FastKMeans(4, seed=seed).train(points).cost, 0)
        self.assertIn(len(points), [len(call.args[1]) for call in plus.call_args_list])
