"""The docstrings of `vector` hold its worked examples; these are its edges."""

import math
import unittest

from simplekmeans import vector

from .helpers import noise


class VectorTest(unittest.TestCase):
    def test_vectors_of_different_lengths_are_an_error(self):
        pairwise = [vector.add, vector.subtract, vector.dot, vector.squared_distance]
        for function in [*pairwise, vector.distance, lambda v, w: vector.mean([v, w])]:
            for v, w in [([1, 2], [1]), ([1], [1, 2])]:
                with self.assertRaisesRegex(ValueError, "different lengths"):
                    function(v, w)

    def test_a_mean_needs_vectors_and_usable_weights(self):
        for vectors, weights, message in [
            ([], None, "no vectors"),
            ([[1]], [1, 2], "2 weights for 1"),
            ([[1]], [0], "every weight is 0"),
            ([[1], [2]], [2, -1], "weight is -1"),
            ([[1]], [math.nan], "weight is nan"),
        ]:
            with self.assertRaisesRegex(ValueError, message):
                vector.mean(vectors, weights)

    def test_a_mean_adds_left_to_right_on_every_python(self):
        # 1e16 + 1 rounds back to 1e16. The built-in sum keeps the 1 from Python 3.12 on.
        self.assertEqual(vector.mean([[1e16], [1], [-1e16]]), [0])

    def test_distance_agrees_with_the_standard_library(self):
        for v, w in zip(noise(0, 50, 7), noise(1, 50, 7)):
            self.assertAlmostEqual(vector.distance(v, w), math.dist(v, w), places=12)
