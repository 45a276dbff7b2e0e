import unittest

from simplekmeans import FastKMeans, KMeans

from .helpers import BAD_START, THREE_PAIRS, noise, steps_of


class SwapsTest(unittest.TestCase):
    def test_a_swap_escapes_where_the_loop_is_stuck(self):
        self.assertEqual(KMeans(3, start=BAD_START).train(THREE_PAIRS).cost, 101)
        self.assertEqual(KMeans(3, start=BAD_START, swap_patience=1).train(THREE_PAIRS).cost, 1.5)
        self.assertEqual(KMeans(3).train(THREE_PAIRS).cost, 1.5)

    def test_only_the_default_start_swaps_unasked(self):
        for options, swaps in [
            ({}, True),
            ({"start": "random"}, False),
            ({"swap_patience": 0}, False),
        ]:
            kinds = [step.kind for step in steps_of(KMeans(3, **options), THREE_PAIRS)]
            self.assertEqual("swap" in kinds, swaps)

    def test_the_search_ends_after_that_many_failures_in_a_row(self):
        for seed in range(5):
            steps = steps_of(KMeans(6, start="random", swap_patience=3, seed=seed), noise(seed, 40))
            verdicts = "".join(step.kind[0] for step in steps if step.kind in ("keep", "undo"))
            self.assertEqual(verdicts.index("uuu"), len(verdicts) - 3)

    def test_the_defaults_find_every_group_of_a_grid(self):
        # 36 plus signs. Each has four points at distance 1 from its middle.
        arms = [(1, 0), (-1, 0), (0, 1), (0, -1)]
        points = [[4 * x + dx, 4 * y + dy] for x in range(6) for y in range(6) for dx, dy in arms]
        for seed in range(5):
            self.assertEqual(FastKMeans(36, seed=seed).train(points).cost, 36 * 4)
