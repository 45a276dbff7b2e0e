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
        points = [[x * x] for x in range(12)]  # their mean is 42.2
        self.assertIn("most typical: 7, 8, 6", str(summarize(KMeans(1).train(points), points)))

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
