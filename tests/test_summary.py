import unittest

from simplekmeans import KMeans, data
from simplekmeans.summary import outcome, summarize

from .helpers import SIX, noise


class SummaryTest(unittest.TestCase):
    def test_sizes_shares_and_members_worked_on_paper(self):
        model = KMeans(2, start=SIX[:2]).train(SIX)
        summary = summarize(model, SIX, "ABCDEF")
        self.assertEqual([cluster.members for cluster in summary], [list("ABC"), list("DEF")])
        self.assertAlmostEqual(summary[0].share, (2 + 2 + 4) / 16)
        self.assertIn("      1     3      50%  7  5\ncluster 0: A, B, C", str(summary))

    def test_weights_count_in_the_shares_and_means_can_be_in_other_units(self):
        points, weights = [[0], [4], [20], [22]], [3, 1, 1, 1]
        model = KMeans(2, start=[[0], [20]]).train(points, weights)
        summary = summarize(model, points, weights=weights, original=[[0], [40], [200], [220]])
        self.assertEqual(summary.rows[1:], [["0", "2", "86%", "10"], ["1", "2", "14%", "210"]])

    def test_of_many_members_the_most_typical_are_named(self):
        points = [[x * x, 0] for x in range(12)]  # their mean is 42.2
        self.assertIn("most typical: #7, #8, #6", str(summarize(KMeans(1).train(points), points)))

    def test_what_rounding_leaves_of_a_zero_prints_as_zero(self):
        points = data.standardize(noise(0, 50)).points
        model = KMeans(1).train(points)
        self.assertNotEqual(model.means, [[0, 0]])
        self.assertEqual(summarize(model, points).rows[1][3:], ["0", "0"])

    def test_any_number_of_columns_and_clusters_fits_a_terminal(self):
        for k, dimensions in [(3, 30), (12, 300), (40, 9)]:
            points = noise(0, 40, dimensions)
            text = str(summarize(KMeans(k, start=points[:k]).train(points), points))
            self.assertLessEqual(max(map(len, text.splitlines())), 80)
            self.assertIn(f"coordinate {dimensions - 1}", text)

    def test_ten_members_are_all_named_in_their_natural_order(self):
        points = [[x, 0] for x in range(10)]
        lines = str(summarize(KMeans(1).train(points), points, "JIHGFEDCBA")).splitlines()
        self.assertEqual(lines[-1], "cluster 0: A, B, C, D, E, F, G, H, I, J")

    def test_the_outcome_tells_if_the_loop_was_cut_short(self):
        model = KMeans(2, start=[[0], [2]], max_iterations=1).train([[0], [2], [3], [10], [11]])
        self.assertRegex(outcome(model), "^cost 45.5, not converged in 1 iteration")

    def test_a_row_number_never_looks_like_a_value(self):
        points = [[x] for x in (12, 2, 3, 4, 5, 8, 9, 10, 11, 1)]
        model = KMeans(2, start=[[1], [8]]).train(points)
        for names, listed in [
            (None, "8, 9, 10, 11, 12"),  # by value
            ([1, 2, 3, 4, 5, 6, 8, 9, 10, 12], "8, 9, 10, 11, 12"),  # two rows were left out
            (range(2001, 2011), "#2001, #2006, #2007, #2008, #2009"),
            (range(10, 0, -1), "#2, #3, #4, #5, #10"),
            ("ABCDEFGHIJ", "A, F, G, H, I"),
        ]:
            self.assertEqual(
                summarize(model, points, names).member_lines()[1], f"cluster 1: {listed}"
            )
        self.assertEqual(summarize(model, points)[1].members, ["8", "7", "9", "1", "6"])

    def test_values_are_listed_in_their_own_units_and_only_if_they_are_few(self):
        points = [[x] for x in range(41)]
        self.assertIn("typical: #21, #20, #22", str(summarize(KMeans(1).train(points), points)))
        model = KMeans(1).train([[-1], [1]])
        self.assertIn("cluster 0: 5, 7", str(summarize(model, [[-1], [1]], original=[[5], [7]])))
