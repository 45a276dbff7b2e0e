import itertools
import math
import re
import unittest

from simplekmeans import FastKMeans, KMeans, plot
from simplekmeans.plot.marks import looks_for
from simplekmeans.plot.polygons import region
from simplekmeans.scores import choose_k

from ..helpers import THREE_PAIRS, noise
from .reading import NASTY, places, texts


class SvgTest(unittest.TestCase):
    def test_a_scatter_draws_distances_truly_with_y_upward(self):
        picture = plot.scatter([[0, 0], [3, 0], [3, 4]], [0, 0, 1], [[1.5, 0], [3, 4]])
        (a, b), [c] = places(picture, "#0072b2"), places(picture, "#e69f00")
        self.assertAlmostEqual((b[0] - a[0]) / (b[1] - c[1]), 3 / 4, places=2)
        self.assertLessEqual(
            {"x", "y", "mean", "cluster 0 (2)", "cluster 1 (1)"}, set(texts(picture))
        )

    def test_one_dimension_lies_on_a_line(self):
        self.assertEqual(len({y for _, y in places(plot.scatter(THREE_PAIRS), "#777777")}), 1)

    def test_a_picture_says_which_dimensions_and_how_many_points_it_shows(self):
        picture = plot.scatter(noise(0, 5001, 3), names="abc", axes=(2, 0))
        note = "Showing 2 of 3 dimensions: c and a. Showing a sample of 5,000 of the 5,001 points"
        self.assertIn(note, " ".join(texts(picture)))
        self.assertEqual(len(places(picture, "#777777")), 5000)

    def test_names_stay_text(self):
        picture = plot.scatter(
            [[0, 0]], [NASTY], names=[NASTY, "\0"], title=NASTY, point_names=["<"]
        )
        self.assertEqual("".join(texts(picture)).count(NASTY), 3)

    def test_known_labels_can_stand_in_for_clusters(self):
        self.assertIn("b (2)", texts(plot.scatter([[0], [1], [2]], "bab")))
        self.assertIn("A is a\nB is b", plot.text_scatter([[0], [1], [2]], "bab"))

    def test_a_long_name_is_wrapped_and_not_cut(self):
        lines = texts(plot.scatter([[0]], names=[" ".join(["word"] * 40)]))[1:6]
        self.assertEqual(" ".join(lines).count("word"), 40)
        self.assertLess(max(map(len, lines)), 60)

    def test_every_cluster_is_in_the_legend_and_unlike_its_neighbors_in_color_and_shape(self):
        for seed in range(10):
            points = noise(seed, 300)
            model = FastKMeans(15, start=points[:15]).train(points)
            words = "".join(texts(plot.scatter(points, model.assignments)))
            self.assertEqual(words.count("cluster"), 15)
            looks = looks_for(dict(enumerate(model.means)))
            for point in points:
                a, b = sorted(looks, key=lambda i, m=model.means, p=point: math.dist(p, m[i]))[:2]
                self.assertFalse(set(looks[a]) & set(looks[b]))

    def test_labels_of_means_in_one_place_do_not_collide(self):
        drawn = str(plot.scatter([[0, 0], [2, 2]], means=[[1, 1]] * 12))
        spots = [(int(x), int(y)) for x, y in re.findall(r"'20'><text x='(\d+)' y='(\d+)'", drawn)]
        self.assertEqual(len(spots), 12)
        for a, b in itertools.combinations(spots, 2):
            self.assertTrue(abs(a[0] - b[0]) > 11 or abs(a[1] - b[1]) > 18)

    def test_any_units_get_distinct_tick_labels(self):
        for low, high in [
            (0, 0),
            (-1e100, 1e100),
            (1e-140, 3e-140),
            (1.7e9, 1.7e9 + 5),
            (0.1, 0.1 + 1e-16),
            (2e5, 3e6),
            (2e-5, 3e-4),
        ]:
            labels = texts(plot.scatter([[low], [high]]))[2:]
            if low == high:  # the two points make a stack, and its axis has the numbers 0 to 3
                labels = labels[1:-4]
            self.assertGreater(len(labels), 1)
            self.assertEqual(len({"e" in label for label in labels if label != "0"}), 1)
            self.assertEqual(list(map(float, labels)), sorted(set(map(float, labels))))

    def test_long_tick_labels_do_not_touch(self):
        picture = str(plot.scatter([[1.7e9], [1.7e9 + 7]]))
        xs = [float(x) for x in re.findall(r"<text x='([\d.]+)'[^>]*>\d{10}<", picture)]
        self.assertGreater(min(b - a for a, b in zip(xs, xs[1:])), 111)  # ten digits of Helvetica

    def test_one_scale_is_given_up_if_it_would_flatten_the_data(self):
        for corner in ([1000, 1], [1, 1000]):
            a, b = places(plot.scatter([[0, 0], corner]), "#777777")
            self.assertGreater(min(b[0] - a[0], a[1] - b[1]), 350)

    def test_arguments_that_do_not_fit_the_points_are_errors(self):
        for options, message in [
            ({"assignments": [0]}, "1 assignments for 2"),
            ({"means": [[0]]}, "each mean has 1"),
            ({"names": ["a"]}, "1 names for 2"),
            ({"labels": "a"}, "1 labels for 2"),
            ({"assignments": "ab", "labels": "ab"}, "numbers of clusters"),
            ({"original": [[0, 0]]}, "1 original points for 2"),
            ({"original": [[0], [1]]}, r"original\[0\] has 1"),
            ({"axes": (0, 2)}, "from 0 to 1"),
        ]:
            with self.assertRaisesRegex(ValueError, message):
                plot.scatter([[0, 0], [1, 1]], **options)

    def test_a_model_in_place_of_its_assignments_is_named(self):
        with self.assertRaisesRegex(TypeError, "assignments must be a list .* not <KMeans"):
            plot.scatter(THREE_PAIRS, KMeans(2))

    def test_svg_is_not_saved_under_the_name_of_another_format(self):
        with self.assertRaisesRegex(ValueError, "end the name in .svg"):
            plot.scatter(THREE_PAIRS).save("missing/a.png")

    def test_a_notebook_that_is_not_trusted_gets_a_line_of_text(self):
        self.assertIn("SVG picture: 6 points", repr(plot.scatter(THREE_PAIRS)))
        self.assertIn("SVG picture: k = 3", repr(plot.k_curves(choose_k(THREE_PAIRS))))

    def test_regions_tile_the_picture_and_lie_nearest_their_means(self):
        means = [tuple(point) for point in noise(0, 12)] * 2
        area = 0
        for index, mean in enumerate(means):
            corners = region(index, means, (0, 1), (0, 1))
            for a, b in zip(corners, corners[1:] + corners[:1]):
                area += (a[0] * b[1] - a[1] * b[0]) / 2
                self.assertAlmostEqual(math.dist(a, mean), min(math.dist(a, m) for m in means))
        self.assertAlmostEqual(area, 1)
