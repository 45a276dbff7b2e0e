import unittest
from random import Random
from unittest import mock

from simplekmeans import FastKMeans, data


class ShapesTest(unittest.TestCase):
    def test_a_seed_gives_the_same_points_and_as_many_as_asked(self):
        shapes = [data.rings, data.stretched, data.unequal_sizes, data.unequal_spread]
        for make in [data.blobs, data.noise, *shapes]:
            self.assertEqual(len(make(31)), 31)
            self.assertEqual(make(31, seed=1), make(31, seed=1))
            self.assertNotEqual(make(31, seed=1), make(31, seed=2))

    def test_shapes_need_only_the_random_numbers_that_python_promises_to_keep(self):
        with mock.patch.multiple(Random, gauss=None, sample=None, getrandbits=None):
            points = data.stretched(2)
        # What Random(0).gauss gives in CPython 3.9.
        for found, expected in zip(points[0], [5 * 0.9417154046806644, 0.4 * -1.3965781047011498]):
            self.assertAlmostEqual(found, expected, places=12)

    def test_k_means_recovers_blobs(self):
        for dimensions in (1, 2, 5):
            labels = FastKMeans(4).train(data.blobs(80, 4, dimensions=dimensions)).assignments
            self.assertEqual(labels, [label for label in labels[::20] for _ in range(20)])

    def test_the_other_shapes_defeat_it(self):
        for make, first_group in [
            (data.rings, 100),
            (data.stretched, 150),
            (data.unequal_sizes, 290),
            (data.unequal_spread, 150),
        ]:
            labels = FastKMeans(2).train(make()).assignments
            wrong = sum(label != (index >= first_group) for index, label in enumerate(labels))
            self.assertGreater(min(wrong, 300 - wrong), 15, make.__name__)
