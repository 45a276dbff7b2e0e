import unittest
from collections import Counter
from random import Random

from simplekmeans import KMeans, seeding

from .helpers import THREE_PAIRS, steps_of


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

    def test_empty_clusters_are_refilled_in_order_and_never_with_a_weightless_point(self):
        means = seeding.refill([None, [0.0], None], [[0], [4], [9], [10], [99]], [1, 1, 1, 1, 0])
        self.assertEqual(means, [[10], [0], [4]])

    def test_a_difference_in_the_last_bits_is_a_tie(self):
        self.assertEqual(seeding.first_near(0.1 + 0.2, [0.2, 0.3, 0.1 + 0.2]), 1)
