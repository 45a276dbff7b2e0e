import math
import random
import unittest
from unittest import mock

from simplekmeans import FastKMeans, KMeans
from simplekmeans.engine.ledger import Ledger

from .helpers import THREE_PAIRS, noise, outcome, steps_of


def awkward_case(seed):
    """Points on a small grid, so that ties and duplicates abound, with any arguments."""
    rng = random.Random(seed)
    dimensions, side = rng.choice([1, 1, 2, 2, 3, 8]), rng.choice([2, 3, 5, 12])
    unit, origin = rng.choice([(1, 0), (0.1, 0), (0.1, 1e9), (1e-140, 0), (1e90, 0), (1, -1e15)])

    def point(spread=1):
        return [rng.randrange(side * spread) * unit + origin for _ in range(dimensions)]

    points = [point() for _ in range(rng.randint(2, 30))]
    weights = [1] + rng.choices(rng.choice([[1], [0, 1, 2], [0.1, 0.7, 1e6]]), k=len(points) - 1)
    k = rng.randint(1, min(7, len({tuple(p) for p, w in zip(points, weights) if w})))
    start = rng.choice(["k-means++", "random", [point(3) for _ in range(k)], [point()] * k])
    options = {
        "start": start,
        "runs": rng.randint(1, 2) if isinstance(start, str) else 1,
        "swap_patience": rng.randint(0, 2),
        "max_iterations": rng.choice([1, 2, 30]),
        "tolerance": rng.choice([0, unit / 2]),
        "seed": seed,
    }
    return k, options, points, weights


class FastTest(unittest.TestCase):
    def test_every_step_equals_that_of_kmeans_bit_for_bit(self):
        for seed in [*range(400), 3340, 3920]:  # the last two are decided by the margins
            k, options, points, weights = awkward_case(seed)
            plain, fast = KMeans(k, **options), FastKMeans(k, **options)
            with self.subTest(seed=seed):
                self.assertEqual(steps_of(fast, points, weights), steps_of(plain, points, weights))
                self.assertEqual(outcome(fast), outcome(plain))

    def test_long_loops_agree_too(self):
        points = noise(0, 400)
        for start in (points[:12], [[1e6 + i, 0] for i in range(12)]):
            plain, fast = KMeans(12, start=start), FastKMeans(12, start=start)
            self.assertEqual(outcome(fast.train(points)), outcome(plain.train(points)))

    def test_a_huge_jump_does_not_drown_small_distances_in_rounding(self):
        ledger = Ledger([[0]], [1], [[-1e17], [2e17]])  # near 1e17, floats lie 16 apart
        for rival in (40, 20, 0.5):
            ledger.assign([[-1], [rival]])
        self.assertEqual(ledger.assignments, [1])
        self.assertEqual(Ledger([[9]], [1], [[1e17], [5], [6], [7]]).assignments, [3])

    def test_the_ledger_finds_the_nearest_mean_after_any_steps_and_jumps(self):
        for seed in range(6):
            rng, points = random.Random(seed), noise(seed, 150, 1 + seed % 3)
            means = points[:25]
            ledger = Ledger(points, [1] * 150, means)
            for _ in range(40):
                sizes = rng.choices([0, 0.01, 0.05, 0.5], [30, 9, 3, 1], k=25)
                means = [[x + rng.uniform(-s, s) for x in m] for m, s in zip(means, sizes)]
                ledger.fork().assign(points[25:50])  # must leave no trace
                ledger.assign(means)
                rows = [[math.dist(point, mean) for mean in means] for point in points]
                self.assertEqual(ledger.assignments, [row.index(min(row)) for row in rows])
                self.assertAlmostEqual(ledger.cost(), sum(min(row) ** 2 for row in rows))

    def test_most_distances_are_skipped(self):
        points = noise(0, 1000)
        with mock.patch("math.dist", side_effect=math.dist) as dist:
            model = FastKMeans(15, start=points[:15]).train(points)
        self.assertLess(dist.call_count, 1000 * 15 * model.iterations / 5)

    def test_assign_on_other_points_is_never_stale(self):
        model, others = FastKMeans(4, swap_patience=1), noise(1, 30)

        def compare(step):
            if step.kind == "move":
                self.assertEqual(model.assign(others), [model.classify(p) for p in others])

        model.train(noise(0, 30), on_step=compare)
        self.assertEqual(outcome(model), outcome(KMeans(4, swap_patience=1).train(noise(0, 30))))
        model.means.reverse()
        self.assertEqual(model.assign(others), [model.classify(p) for p in others])
        self.assertEqual(model.assign([]), [])

    def test_an_interrupted_train_leaves_nothing_behind(self):
        def interrupt(step):
            if step.kind == "move":
                raise KeyboardInterrupt

        model = FastKMeans(3)
        with self.assertRaises(KeyboardInterrupt):
            model.train(noise(0, 30), on_step=interrupt)
        self.assertEqual(model.train(THREE_PAIRS).cost, 1.5)
