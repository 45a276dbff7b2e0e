import math
import unittest
from array import array
from decimal import Decimal
from fractions import Fraction

from simplekmeans import FastKMeans, KMeans, data

from .helpers import THREE_PAIRS, outcome


class ChecksTest(unittest.TestCase):
    def test_bad_arguments_are_named(self):
        for arguments, error, message in [
            ({"k": 0}, ValueError, "k must be at least 1"),
            ({"k": 2.5}, TypeError, "k must be a whole number"),
            ({"k": True}, TypeError, "k must be a whole number"),
            ({"runs": 0}, ValueError, "runs must be at least 1"),
            ({"max_iterations": 0}, ValueError, "max_iterations"),
            ({"swap_patience": -1}, ValueError, "swap_patience"),
            ({"tolerance": -1}, ValueError, "tolerance"),
            ({"tolerance": math.nan}, ValueError, "tolerance"),
            ({"seed": "x"}, TypeError, "seed"),
            ({"start": "kmeans++"}, ValueError, "'random' or k means"),
            ({"start": [[1]]}, ValueError, "k is 2, but start has 1"),
            ({"start": [[1], [math.nan]]}, ValueError, r"start\[1\]\[0\] is nan"),
            ({"start": [[1], [2]], "runs": 2}, ValueError, "use runs=1"),
        ]:
            with self.subTest(arguments), self.assertRaisesRegex(error, message):
                KMeans(**{"k": 2, **arguments})

    def test_bad_points_are_named_by_row(self):
        for points, error, message in [
            ([[0, 0], [1]], ValueError, r"points\[1\] has 1 coordinate, but points\[0\] has 2"),
            ([[0], [math.nan]], ValueError, r"points\[1\]\[0\] is nan"),
            ([[0], [math.inf]], ValueError, r"points\[1\]\[0\] is inf"),
            ([[0], [1e200]], ValueError, r"points\[1\]\[0\] is 1e\+200"),
            ([[0], [10**400]], ValueError, r"points\[1\]\[0\] is beyond"),
            ([[0], [None]], TypeError, r"points\[1\]\[0\] is None"),
            ([[0], ["3"]], TypeError, r"points\[1\]\[0\] is '3'"),
            ([[0], [1j]], TypeError, r"points\[1\]\[0\] is 1j"),
            ([[0], {1: 2}], TypeError, r"points\[1\] is \{1: 2\}"),
            ([[], []], ValueError, r"points\[0\] has no coordinates"),
            ([1, 2, 3], TypeError, r"write \[\[1\], \[2\], \[3\]\]"),
            ("data.csv", TypeError, "must be a list"),
            (data.standardize([[1]]), TypeError, "whole Scaled: pass its .points"),
            ([], ValueError, "no points"),
            ([[1], [1], [1], [5], [5]], ValueError, "3 clusters from 2 distinct points"),
            ([[0], [1e-200], [2e-200]], ValueError, "multiply them"),
        ]:
            with self.subTest(points), self.assertRaisesRegex(error, message):
                KMeans(3).train(points)

    def test_a_data_frame_gets_advice_that_works(self):
        class DataFrame(list):
            columns, iloc = ["x", "y"], None

        with self.assertRaisesRegex(TypeError, r"DataFrame: pass its .*to_numpy\(\)"):
            KMeans(1).train(DataFrame(["x", "y"]))

    def test_bad_weights_are_named(self):
        for weights, message in [
            ([1, -1, 1], r"weights\[1\] must be 0 or more"),
            ([1, math.nan, 1], r"weights\[1\] is nan"),
            ([1, 1e-300, 1], r"weights\[1\] is 1e-300"),
            ([0, 0, 0], "every weight is 0"),
            ([1, 1], "2 weights for 3 points"),
            ([1, 0, 0], "1 distinct point with a weight above 0"),
        ]:
            with self.subTest(weights), self.assertRaisesRegex(ValueError, message):
                KMeans(2).train([[0], [4], [50]], weights)

    def test_given_means_must_fit_the_points(self):
        with self.assertRaisesRegex(ValueError, r"start\[0\] has 2 coordinates"):
            KMeans(1, start=[[0, 0]]).train([[1]])

    def test_a_point_that_cannot_be_classified_is_an_error_and_never_cluster_0(self):
        for model in (KMeans(2), FastKMeans(2)):
            for call in (model.classify, model.assign):
                with self.assertRaisesRegex(ValueError, "call train"):
                    call([])
            model.train(THREE_PAIRS)
            for point, message in [([1, 2], "has 2 coordinates"), ([math.nan], "is nan")]:
                with self.assertRaisesRegex(ValueError, message):
                    model.classify(point)
                with self.assertRaisesRegex(ValueError, rf"points\[0\].* {message}"):
                    model.assign([point])

    def test_any_iterable_of_any_numbers_gives_the_same_result(self):
        expected = outcome(KMeans(3).train(THREE_PAIRS))
        for points in [
            tuple(map(tuple, THREE_PAIRS)),
            (iter(point) for point in THREE_PAIRS),
            [array("B", point) for point in THREE_PAIRS],
            [[Decimal(x)] for [x] in THREE_PAIRS],
            [[Fraction(x)] for [x] in THREE_PAIRS],
        ]:
            self.assertEqual(outcome(KMeans(3).train(points, iter([1] * 6))), expected)
