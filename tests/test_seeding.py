import math
import unittest
from collections import Counter
from random import Random
from unittest import mock

from simplekmeans import KMeans, seeding
from simplekmeans.engine.distances import index_of_largest
from simplekmeans.engine.empty_clusters import refill
from simplekmeans.engine.gaps import Gaps

from .helpers import THREE_PAIRS, noise, steps_of


class SeedingTest(unittest.TestCase):
    def test_starts_are_distinct_points_however_often_one_repeats(self):
        for start in ("random", "k-means++"):
            for seed in range(20):
                steps = steps_of(KMeans(3, start=start, seed=seed), [[0]] * 50 + [[1], [2]])
                self.assertEqual(sorted(steps[0].means), [[0], [1], [2]])

    def test_k_means_plus_plus_puts_one_mean_in_each_far_group(self):
        for seed in range(20):
            means = seeding.k_means_plus_plus(3, THREE_PAIRS, [1] * 6, Random(seed))
            self.assertEqual(sorted(x // 10 for [x] in means), [0, 1, 2])

    def test_points_are_drawn_in_proportion_to_their_chances(self):
        drawn = Counter(seeding.draw(4000, "abcd", [0, 1, 3, 0], Random(0)))
        self.assertEqual(set(drawn), {"b", "c"})
        self.assertAlmostEqual(drawn["c"] / 4000, 0.75, delta=0.03)

    def test_a_chance_is_the_weight_times_the_squared_gap(self):
        points, weights = [[0], [1], [2], [3]], [1e12, 3, 2, 1]  # the first mean is 0
        with mock.patch.object(seeding, "most_helpful", lambda candidates, gaps: candidates[0]):
            starts = [seeding.k_means_plus_plus(2, points, weights, Random(s)) for s in range(4000)]
        drawn = Counter(second for _, [second] in starts)
        for point, chance in {0: 0, 1: 3, 2: 8, 3: 9}.items():
            self.assertAlmostEqual(drawn[point] / 4000, chance / 20, delta=0.025)

    def test_the_first_mean_is_drawn_by_weight(self):
        for start in ("random", "k-means++"):
            rng = Random(0)
            drawn = [seeding.first_means(start, 1, [[0], [1]], [1, 9], rng) for _ in range(500)]
            self.assertAlmostEqual(drawn.count([[1]]) / 500, 0.9, delta=0.05)

    def test_gaps_and_savings_equal_those_from_measuring_everything(self):
        points, weights = noise(0, 200), [i % 4 for i in range(200)]
        gaps = Gaps(points, weights, points[:1])
        for k in range(1, 20):
            saving, before = (
                gaps.saving(points[k]),
                sum(map(seeding.chance, weights, gaps.to_nearest())),
            )
            gaps.add(points[k])
            nearest = [min(math.dist(point, mean) for mean in points[: k + 1]) for point in points]
            self.assertEqual(gaps.to_nearest(), nearest)
            self.assertAlmostEqual(
                saving, before - sum(w * g * g for w, g in zip(weights, nearest))
            )

    def test_empty_clusters_are_refilled_in_order_and_never_with_a_weightless_point(self):
        means = refill([[9.0], [0.0], [4.0]], [0, 2], [[0], [4], [9], [10], [99]], [1, 1, 1, 1, 0])
        self.assertEqual(means, [[10], [0], [4]])

    def test_a_difference_in_the_last_bits_is_a_tie(self):
        self.assertEqual(index_of_largest([0.2, 0.3, 0.1 + 0.2]), 1)
