import math
import statistics
import unittest

from simplekmeans.data import dominant_column, min_max, outliers, standardize

from ..helpers import noise


class ScalingTest(unittest.TestCase):
    def test_standardized_columns_have_mean_0_and_deviation_1_in_any_unit(self):
        for unit in (1e-200, 1, 1e90):
            points = [[x * unit for x in point] for point in noise(0, 30)]
            for column in zip(*standardize(points).points):
                self.assertAlmostEqual(statistics.mean(column), 0)
                self.assertAlmostEqual(statistics.pstdev(column), 1)

    def test_a_constant_column_becomes_exactly_zero(self):
        for scale in (standardize, min_max):
            self.assertEqual(scale([[0.1]] * 3).points, [[0]] * 3)

    def test_new_points_get_the_same_units_and_can_go_back(self):
        self.assertEqual(standardize([[1], [5]]).transform([[9]]), [[3]])
        self.assertEqual(min_max([[1], [5]]).transform([[9]]), [[2]])
        for scaled in (standardize(noise(0, 9)), min_max(noise(0, 9))):
            self.assertLess(max(map(math.dist, scaled.restore(scaled.points), noise(0, 9))), 1e-12)
            with self.assertRaisesRegex(ValueError, "3 coordinates"):
                scaled.transform([[1, 2, 3]])

    def test_outliers_lie_over_three_boxes_beyond_the_middle_half(self):
        # The middle half runs from 2 to 4, so the fences stand at -4 and 10.
        self.assertEqual(outliers([[0, -4], [0, 2], [0, 3], [0, 4], [0, 10.1]]), [4])
        self.assertEqual(outliers([[-4], [2], [3], [4], [7]], reach=1.5), [0])

    def test_quartiles_fall_between_values(self):
        # They are 2.75 and 7, so the far fence stands at 19.75.
        for last, found in [(30, [7]), (19.8, [7]), (19.7, [])]:
            self.assertEqual(outliers([[x] for x in (1, 2, 3, 4, 5, 6, 10, last)]), found)

    def test_a_dominant_column_is_found(self):
        self.assertEqual(dominant_column([[0, 0], [1, 3]]), 1)
        self.assertIsNone(dominant_column([[0, 0], [1, 2]]))
        self.assertIsNone(dominant_column([[0], [1]]))
