"""Which columns are drawn, one column as stacks, and known classes."""

import io
import itertools
import random
import re
import unittest
from collections import Counter
from contextlib import redirect_stdout

from simplekmeans import FastKMeans, KMeans, data, plot
from simplekmeans.plot.view import Grouping, best_pair

from ..helpers import SIX, noise
from .reading import crosses, places, starts, texts, words

BLUE, ORANGE, GRAY = "#0072b2", "#e69f00", "#777777"


def share(points, model, axes):
    """The share of the points that are strictly nearest their own mean, by the definition."""
    count = 0
    for point, cluster in zip(points, model.assignments):
        squares = [sum((point[a] - center[a]) ** 2 for a in axes) for center in model.means]
        count += sum(square <= squares[cluster] for square in squares) == 1
    return count / len(points)


def groups_in(columns, dimensions, count=90, seed=0):
    """Three groups that only these two columns tell apart, and noise in all others."""
    rng = random.Random(seed)
    points = noise(seed, count, dimensions)
    for point in points:
        for column, offset in zip(columns, rng.choice([(0, 0), (9, 0), (0, 9)])):
            point[column] += offset
    return points


class ChoiceOfViewTest(unittest.TestCase):
    def test_the_chosen_pair_is_within_3_points_of_the_best_of_all_pairs(self):
        for seed, (count, dimensions, k) in enumerate([(60, 4, 3), (700, 10, 4), (120, 34, 3)]):
            points = noise(seed, count, dimensions)
            model = FastKMeans(k, start="random").train(points)
            pairs = itertools.combinations(range(dimensions), 2)
            best = max(share(points, model, pair) for pair in pairs)
            chosen = best_pair(Grouping(points, model.assignments, model.means))
            self.assertGreaterEqual(share(points, model, chosen), best - 0.03)

    def test_two_telling_columns_are_found_among_a_thousand(self):
        points = groups_in([871, 402], 1000)
        model = FastKMeans(3, swap_patience=0).train(points)
        for draw in (plot.scatter, plot.text_scatter):
            self.assertRegex(
                words(draw(points, model.assignments, model.means)),
                "coordinate 402 and coordinate 871, chosen to separate the clusters.*100% .*--axes",
            )

    def test_given_axes_are_kept_and_get_their_true_figure(self):
        points = groups_in([2, 3], 4)
        model = KMeans(3).train(points)
        said = words(
            plot.scatter(points, model.assignments, model.means, names="abcd", axes=(1, 0))
        )
        self.assertIn(f"b and a. In these two, {share(points, model, (0, 1)):.1%} of the", said)
        self.assertNotIn("--axes", said)

    def test_without_means_the_groups_are_measured_against_their_averages(self):
        points = [[5, 0, 0], [6, 1, 1], [5, 8, 9], [6, 9, 8]]
        for groups, center in [
            ([7, 7, 2, 2], "their own mean"),
            ("aabb", "the mean of their class"),
        ]:
            said = words(plot.scatter(points, groups, names="abc"))
            self.assertRegex(said, f"b and c, chosen.* 100% of the points are nearest {center}")

    def test_with_nothing_to_separate_the_first_two_are_drawn_and_no_claim_is_made(self):
        for assignments in ([], [0] * 9):
            said = words(plot.scatter(noise(0, 9, 3), assignments, names="abc"))
            self.assertIn("Showing 2 of 3 dimensions: a and b. Pick", said)

    def test_two_columns_keep_their_order(self):
        picture = plot.scatter([[0, 0], [1, 0], [0, 9]], [0, 0, 1], names=["across", "up"])
        self.assertEqual(texts(picture)[1:3], ["across", "up"])
        self.assertNotIn("Showing", words(picture))

    def test_a_column_with_one_value_is_neither_chosen_nor_called_perfect(self):
        points = [[1, 1, 0, 0], [1, 1, 4, 9], [1, 1, 6, 0], [1, 1, 10, 0]]
        means = [[1, 1, 2, 4.5], [1, 1, 8, 0]]
        self.assertEqual(best_pair(Grouping(points, [0, 0, 1, 1], means)), [2, 3])
        self.assertIn(" 0.0% ", words(plot.scatter(points, [0, 0, 1, 1], means, axes=(0, 1))))
        worse = [[1, 0, 0], [1, 4, 9], [1, 4.9, -9], [1, 5.1, 9], [1, 10, -19]]
        means = [[1, 3, 1], [1, 7, -5]]
        self.assertEqual(best_pair(Grouping(worse, [0, 0, 0, 1, 1], means)), [1, 2])

    def test_a_column_with_one_value_is_drawn_if_only_one_other_varies(self):
        points = [[1, 1, 0], [1, 1, 9]]
        self.assertEqual(best_pair(Grouping(points, [0, 1], points)), [0, 2])

    def test_scaled_points_are_measured_as_scaled_and_drawn_in_their_original_units(self):
        original = [[1e6 * a, b, c + 500] for a, b, c in groups_in([1, 2], 3)]
        scaled = data.standardize(original)
        model = KMeans(3).train(scaled.points)
        picture = plot.scatter(scaled.points, model.assignments, model.means, original=original)
        figure = share(scaled.points, model, (1, 2))
        self.assertEqual(figure, 1)
        self.assertRegex(words(picture), "1 and coordinate 2, chosen.* 100% .* in scaled units")
        by_hand = plot.scatter(
            original, model.assignments, scaled.restore(model.means), axes=(1, 2)
        )
        self.assertEqual(places(picture, BLUE), places(by_hand, BLUE))
        self.assertEqual(crosses(picture), crosses(by_hand))
        self.assertIn("504", texts(picture))

    def test_two_scaled_columns_fill_the_chart_and_say_how_they_were_measured(self):
        picture = plot.scatter([[-1, -1], [1, 1]], [0, 0], original=[[0, 0], [1, 4]])
        a, b = places(picture, BLUE)
        self.assertGreater(b[0] - a[0], 400)
        self.assertIn("distances in scaled units", words(picture))

    def test_redraw_keeps_one_view_which_is_the_final_one_if_it_may_wait(self):
        points = groups_in([2, 3], 4)
        for wait, view in [(False, "a and b"), (True, "c and d")]:
            steps = []
            KMeans(3).train(points, on_step=steps.append)
            listener = plot.redraw(points, names="abcd", pause=0, wait=wait)
            with redirect_stdout(io.StringIO()) as out:
                for step in steps:
                    listener(step)
            self.assertEqual(
                re.findall(r"dimensions: (. and .)", out.getvalue()), [view] * len(steps)
            )
            self.assertEqual(out.getvalue().count("100%"), wait)


class OneColumnTest(unittest.TestCase):
    VALUES = [[1], [2], [1], [9], [1], [9]]

    def test_repeats_are_stacked_above_their_value(self):
        dots = places(plot.scatter(self.VALUES), GRAY)
        self.assertEqual(len(set(dots)), 6)
        self.assertEqual([n for _, n in sorted(Counter(x for x, _ in dots).items())], [3, 1, 2])
        self.assertEqual([n for _, n in sorted(Counter(y for _, y in dots).items())], [1, 2, 3])

    def test_in_text_too(self):
        picture = plot.text_scatter(self.VALUES, [0, 0, 0, 1, 0, 1], [[1.25], [9]])
        rows = [line.split("|")[1].split() for line in picture.splitlines() if "|" in line]
        self.assertEqual(rows, [["0"], ["0", "1"], ["0", "0", "1"], ["[0]", "[1]"]])


class ClassesTest(unittest.TestCase):
    CLUSTERS = [0, 0, 0, 1, 1, 1]

    def test_points_take_the_look_of_their_class_and_are_joined_to_their_own_mean(self):
        plain = plot.scatter(SIX, self.CLUSTERS, [[1, 1], [7, 5]])
        dots = places(plain, BLUE) + places(plain, ORANGE)
        for means in ([[1, 1], [7, 5]], []):
            picture = plot.scatter(SIX, self.CLUSTERS, means, labels="zzaaaa")
            self.assertEqual(places(picture, BLUE), dots[:2])  # z is most like cluster 0
            self.assertEqual(places(picture, ORANGE), dots[2:])
            spokes = re.search("d='([^']*)' fill='none' stroke='#b0b0b0'", str(picture))[1]
            self.assertEqual(starts(spokes), dots)
            ends = starts(spokes.replace("M", "_").replace("L", "M"))
            self.assertEqual(ends, [crosses(plain)[cluster] for cluster in self.CLUSTERS])
            self.assertIn("a (4) z (2) line to its mean", words(picture))

    def test_more_classes_than_clusters_still_differ(self):
        picture = plot.scatter(SIX, self.CLUSTERS, labels="abcdde")
        self.assertEqual(
            len(set(re.findall("fill='(#.{6})' fill-opacity='0.85'", str(picture)))), 5
        )

    def test_whole_numbers_can_be_classes(self):
        classes = [1, 1, 1, 2, 2, 2]
        means = [[1, 1], [7, 5]]
        for picture in [plot.scatter(SIX, labels=classes), plot.scatter(SIX, classes, means)]:
            self.assertIn("class 1 (3) class 2 (3)", words(picture))
            self.assertNotIn("cluster", words(picture))
        self.assertIn("False (1) True (1)", words(plot.scatter([[0], [1]], [True, False])))

    def test_in_text_the_classes_get_a_second_picture_in_letters(self):
        picture = plot.text_scatter(SIX, self.CLUSTERS, labels=[5, 5, 7, 7, 7, 7])
        marks = "".join(line.split("|")[1] for line in picture.splitlines() if "|" in line)
        self.assertEqual(
            Counter(marks.split()), {"0": 3, "1": 3, "A": 2, "B": 4, "[0]": 2, "[1]": 2}
        )
        self.assertIn("A is class 5\nB is class 7", picture)

    def test_too_many_classes_are_left_out_with_a_note(self):
        points = noise(0, 51)
        self.assertRegex(
            words(plot.scatter(points, [0] * 51, labels=range(51))), "cluster 0.*over 50"
        )
        player = plot.Player(points, labels=range(51))
        KMeans(2).train(points, on_step=player)
        self.assertIn("labels are not drawn", str(player))
