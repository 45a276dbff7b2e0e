import unittest
from unittest import mock

from simplekmeans import data
from simplekmeans.scores import choose_k, compare, silhouette, silhouettes

from .helpers import PENGUINS, SCIKIT_LEARN, THREE_PAIRS, noise


class SilhouetteTest(unittest.TestCase):
    def test_a_lone_point_scores_zero(self):
        self.assertAlmostEqual(silhouette([[0], [2], [10]], [0, 0, 1]), 31 / 60)

    def test_each_point_has_its_own_score(self):
        # For 4: a = 4 and b = (2 + 5) / 2. For 6: a = 3 and b = (6 + 2) / 2.
        scores = silhouettes([[0], [4], [6], [9]], "aabb")
        for score, expected in zip(scores, [3.5 / 7.5, -0.5 / 4, 1 / 4, 4 / 7]):
            self.assertAlmostEqual(score, expected)
        self.assertEqual(len(scores), 4)

    def test_identical_points_score_zero(self):
        self.assertEqual(silhouette([[5]] * 4, "aabb"), 0)

    def test_scores_match_scikit_learn(self):
        for recipe, _, labels, _, score in SCIKIT_LEARN:
            self.assertAlmostEqual(silhouette(noise(*recipe), labels), score, places=10)

    def test_it_needs_two_clusters_and_an_assignment_for_each_point(self):
        for assignments, message in [([0, 0], "at least 2 clusters"), ([0], "1 assignments for 2")]:
            with self.assertRaisesRegex(ValueError, message):
                silhouette([[0], [1]], assignments)


class CompareTest(unittest.TestCase):
    def test_a_case_worked_on_paper(self):
        # Of 15 pairs, 6 share a cluster, 3 share a label and 2 share both: (2 - 1.2) / (4.5 - 1.2).
        found = compare([0, 0, 0, 1, 1, 1], "aabbcc")
        self.assertEqual((found.purity, found.adjusted_rand), (4 / 6, 8 / 33))
        self.assertIn("cluster  a  b  c\n      0  2  1  0\n      1  0  1  2", str(found))

    def test_corner_cases_match_scikit_learn(self):
        for clusters, labels, index in [
            ("0", "a", 1),
            ("000", "aaa", 1),
            ("012", "abc", 1),
            ("000", "abc", 0),
            ("0011", "bbaa", 1),
            ("0011", "abab", -0.5),
        ]:
            self.assertEqual(compare(clusters, labels).adjusted_rand, index)

    def test_very_many_labels_are_counted_and_not_shown(self):
        self.assertIn("51 labels: too many to show\npurity", str(compare([0] * 51, range(51))))

    def test_it_needs_a_label_for_each_point(self):
        for clusters, message in [([0], "0 labels for 1"), ([], "no points")]:
            with self.assertRaisesRegex(ValueError, message):
                compare(clusters, [])


class ChooseKTest(unittest.TestCase):
    def test_three_pairs_are_strong_evidence_for_three(self):
        choice = choose_k(THREE_PAIRS)
        self.assertEqual(choice.costs, {1: 401.5, 2: 101.5, 3: 1.5, 4: 1, 5: 0.5})
        self.assertEqual((choice.best_k, choice.strong, choice.sampled), (3, True, False))

    def test_noise_and_a_single_blob_are_weak_evidence(self):
        for points in (data.noise(), data.noise(dimensions=1), data.blobs(k=1)):
            choice = choose_k(points, max_k=5)
            self.assertFalse(choice.strong)
            self.assertIn("weak evidence", str(choice))

    def test_a_lone_outlier_is_weak_evidence_however_well_it_scores(self):
        choice = choose_k([*noise(0, 30), [99, 99]], max_k=3)
        self.assertGreater(choice.silhouettes[2], 0.9)
        self.assertIn("weak evidence, as one cluster is a lone outlier", choice.verdict())

    def test_a_few_random_points_that_score_well_by_luck_are_weak_evidence(self):
        choices = [choose_k(noise(seed, 20, 1), max_k=6) for seed in range(1, 11)]
        self.assertGreater(sum(max(c.silhouettes.values()) > 2 / 3 for c in choices), 3)
        self.assertLessEqual(sum(c.strong for c in choices), 1)

    def test_the_verdict_follows_kaufman_and_rousseeuw(self):
        penguins = data.standardize(data.read_csv(PENGUINS, ["3", "4", "5", "6"]).points).points
        for points, words in [
            (penguins, r"k = 2 scores best \(0.532\): reasonable"),
            (data.blobs(60), ": strong"),
            (data.noise(200), ": weak evidence, as that is between 0.25 and 0.5"),
            (data.noise(200, dimensions=1), ": weak evidence, as points without clusters"),
            (data.noise(200, dimensions=12), ": very weak"),
        ]:
            choice = choose_k(points, max_k=4)
            self.assertRegex(choice.verdict(), words)
            self.assertEqual([choice.strong, not choice.doubt], [words == ": strong"] * 2)

    def test_a_best_score_at_the_last_k_tried_is_a_doubt_with_a_cure(self):
        points = [[100 * group + x] for group in range(5) for x in range(9)]
        for max_k, band in [(4, "strong"), (5, "strong")]:
            choice = choose_k(points, max_k)
            self.assertEqual((choice.best_k, choice.band, choice.strong), (max_k, band, False))
            self.assertRegex(choice.verdict(), "no answer yet, as it is the last k.*--max-k")
        self.assertTrue(choose_k(points, 6).strong)
        self.assertNotIn("max-k", choose_k(points, 6).verdict())

    @mock.patch("simplekmeans.scores.MAX_K", 2)
    def test_no_larger_k_is_suggested_at_the_limit(self):
        verdict = choose_k(THREE_PAIRS, max_k=2).verdict()
        self.assertNotIn("--max-k", verdict)

    @mock.patch("simplekmeans.scores.TRAINING_SAMPLE", 50)
    def test_no_k_is_tried_that_the_sample_has_too_few_points_for(self):
        choice = choose_k([[0], [10]] * 400 + [[5]])
        self.assertEqual(list(choice.costs), [1, 2])

    def test_a_low_score_at_the_last_k_is_still_called_weak(self):
        self.assertRegex(choose_k(data.noise(200), 2).verdict(), ": weak evidence.*last k.*--max-k")

    def test_the_last_k_is_no_doubt_if_there_can_be_no_larger_one(self):
        choice = choose_k([[0, 0], [0, 9], [9, 0]] * 20)
        self.assertEqual((choice.best_k, choice.strong), (3, True))

    def test_a_max_k_that_would_take_many_minutes_is_refused(self):
        with self.assertRaisesRegex(ValueError, "limit is 100"):
            choose_k(noise(0, 600), max_k=500)

    @mock.patch("simplekmeans.scores.SAMPLE", 10)
    def test_a_sample_is_admitted_and_misses_no_cluster(self):
        choice = choose_k([*noise(0, 200), [99, 99], [99, 98]], max_k=2)
        self.assertTrue(choice.sampled and choice.silhouettes[2] > 0.8)
        self.assertIn("sample", str(choice))

    @mock.patch("simplekmeans.scores.TRAINING_SAMPLE", 300)
    @mock.patch("simplekmeans.scores.SAMPLE", 200)
    def test_very_many_points_are_trained_on_as_a_sample_that_misses_no_far_point(self):
        groups = [[100 * (i % 3) + i % 5] for i in range(3000)]  # each has a variance of 2
        choice = choose_k(groups, max_k=5)
        self.assertEqual((choice.best_k, choice.strong), (3, True))
        self.assertAlmostEqual(choice.costs[3] / (2 * 3000), 1, delta=0.2)
        self.assertIn("trained on a sample of about 300 points", str(choice))
        self.assertIn("lone outlier", choose_k([*groups, [1e6]], max_k=3).doubt)
        self.assertNotIn("trained", str(choose_k(groups[:450], max_k=3)))

    def test_too_few_points_are_an_error(self):
        for points in ([[0], [1]], [[0]] * 5):
            with self.assertRaisesRegex(ValueError, "at least 3 points"):
                choose_k(points)
