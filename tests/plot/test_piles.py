"""Points that share a place. The counts are read back from the drawn picture, by its own axes."""

import csv
import math
import random
import re
import unittest
from collections import Counter
from itertools import pairwise

from simplekmeans import FastKMeans, data, plot

from ..helpers import PENGUINS, noise
from .reading import crosses, places, texts, words

BLUE, ORANGE = "#0072b2", "#e69f00"


def scales(picture):
    """Return a function from a pixel to its values, made from the numbers on the two axes."""
    found = re.findall(r"<text x='(\S+)' y='(\S+)' text-anchor='(\w+)'>([-\d.]+)</text>\n", picture)
    xs = [(float(x), float(value)) for x, _, anchor, value in found if anchor == "middle"]
    ys = [(float(y) - 7, float(value)) for _, y, anchor, value in found if anchor == "end"]

    def along(ticks, pixel):
        (first, low), *_, (last, high) = ticks
        return low + (high - low) * (pixel - first) / (last - first)

    return lambda x, y: (along(xs, x), along(ys, y))


def heights(picture, decimals=1):
    """Map each stack's value to its height. It must be filled from 0 up, with no hole."""
    picture = str(picture).split("</svg>")[0]
    values_at = scales(picture)
    parts = {}
    shown = [line for line in picture.splitlines() if "data-first" not in line or "'on'" in line]
    paths = "".join(
        re.findall(r"d='([^']*)' fill='#\w+' fill-opacity='(?:0.85|1)'", "".join(shown))
    )
    for left, bottom, top, width in re.findall(r"M(\S+) ([\d.]+)V([\d.]+)h([\d.]+)V", paths):
        x, low = values_at(float(left) + float(width) / 2, float(bottom))
        _, high = values_at(0, float(top))
        parts.setdefault(round(x, decimals), []).append((low, high))
    for x, y in re.findall(r"M(?!0 0)([\d.]+) ([\d.]+)m", paths):
        x, height = values_at(float(x), float(y))
        parts.setdefault(round(x, decimals), []).append((height - 1, height))
    for stack in parts.values():
        stack.sort()
        for (_, top), (bottom, _) in pairwise([(0, 0), *stack]):
            assert abs(top - bottom) < 0.1, stack
    return {x: round(parts[x][-1][1]) for x in sorted(parts)}


def text_heights(picture):
    """Return the number of symbols in each column, from the first stack to the last."""
    rows = [line.split("|")[1] for line in picture.splitlines() if "|" in line][:-1]
    return [len("".join(column).strip()) for column in zip(*rows)][1:-1]


def column(values):
    return [[value] for value in values]


class StacksTest(unittest.TestCase):
    def test_each_height_is_the_count_in_the_file_as_dots_as_bars_and_in_the_player(self):
        with open(PENGUINS, encoding="utf-8") as file:
            rows = [row for row in csv.DictReader(file) if row["bill_depth_mm"] != "NA"]
        for name in ("flipper_length_mm", "bill_depth_mm"):
            for count in (150, len(rows)):
                values = [float(row[name]) for row in rows[:count]]
                player = plot.Player(column(values))
                model = FastKMeans(3).train(column(values), on_step=player)
                picture = plot.scatter(column(values), model.assignments, model.means)
                self.assertEqual(heights(picture), Counter(values))
                self.assertEqual(heights(player), Counter(values))
                self.assertNotIn("merged", words(picture))

    def test_any_evenly_spaced_values_are_counted_exactly_also_beyond_5000_points(self):
        for seed in range(25):
            rng = random.Random(seed)
            step, count = rng.choice([0.1, 0.5, 1, 3]), rng.choice([30, 190, 700, 6000])
            values = [round(7 + step * int(rng.triangular(0, 90)), 1) for _ in range(count)]
            values += values[:1]
            labels = [rng.choice("abc") for _ in values]
            drawn = heights(plot.scatter(column(values), labels), decimals=1 if step < 1 else 0)
            self.assertEqual(drawn, Counter(values), seed)

    def test_a_few_odd_values_join_the_nearest_stack_and_the_picture_says_so(self):
        values = [tenths / 10 for tenths in range(84, 150)] * 5 + [9.2333, 9.5667, 9.5667]
        picture = plot.scatter(column(values))
        self.assertEqual(heights(picture), Counter(round(value, 1) for value in values))
        self.assertIn("merged: each stack is 0.1 wide", words(picture))

    def test_evenly_spread_values_make_no_peak_dip_or_hole_in_any_units(self):
        for step in (1, 0.1, 2.54, 1 / 3, 7e-5):
            for count in (45, 72, 150, 251, 1000):
                points = column([5 + step * i for i in range(count)] * 6)
                *stacks, _ = heights(plot.scatter(points), decimals=9).values()
                self.assertEqual(len(set(stacks)), 1, (step, count))
                *stacks, _ = text_heights(plot.text_scatter(points))
                self.assertEqual(len(set(stacks)), 1, (step, count))

    def test_merged_stacks_hold_every_point_and_each_holds_those_above_which_it_stands(self):
        rng = random.Random(0)
        values = [rng.gauss(50, 10) for _ in range(1000)]
        drawn = heights(plot.scatter(column(values)), decimals=3)
        self.assertEqual(sum(drawn.values()), 1000)
        reach = min(b - a for a, b in pairwise(drawn)) / 2
        for x, height in drawn.items():
            self.assertLessEqual(sum(abs(value - x) < reach - 0.03 for value in values), height)
            self.assertGreaterEqual(sum(abs(value - x) < reach + 0.03 for value in values), height)

    def test_values_that_an_outlier_squeezes_together_make_one_stack(self):
        picture = plot.scatter(column([1, 2, 3] * 4 + [10_000]))
        self.assertEqual(list(heights(picture).values()), [12, 1])

    def test_the_means_and_their_numbers_lie_below_the_bars(self):
        picture = plot.scatter([[0]] * 300 + column(range(100)), [0] * 400, [[12]])
        values_at = scales(str(picture))
        self.assertLess(values_at(*crosses(picture)[0])[1], -10)
        baseline = re.search(r"y='(\d+)' text-anchor='start'>0<", str(picture))[1]
        self.assertLess(values_at(0, int(baseline) - 15)[1], 0)

    def test_in_text_each_symbol_is_a_point_or_the_picture_says_how_many(self):
        values = [1.0] + [1.4] * 13 + [1.5] * 12 + [1.7] * 2 + [6.9]
        picture = plot.text_scatter(column(values))
        self.assertEqual(text_heights(picture), [values.count(x / 10) for x in range(10, 70)])
        self.assertNotIn("Each symbol", picture)
        picture = plot.text_scatter(column([1] * 50 + [2] * 20))
        self.assertEqual([height for height in text_heights(picture) if height], [17, 7])
        self.assertRegex(picture, r"(?s)51 \|.* 3 \|.*Each symbol is for up to 3 points")


class SharedPlacesTest(unittest.TestCase):
    POINTS = [[1, 1]] * 45 + [[3, 1]] * 5 + [[5, 5]]

    def test_the_area_of_a_mark_goes_with_its_count_which_stands_beside_it(self):
        for times in (1, 200):
            points = self.POINTS[:-1] * times + [[5, 5]]
            picture = plot.scatter(points)
            large, small, _ = map(float, re.findall(r"M[\d. ]+m-([\d.]+) 0a", str(picture)))
            self.assertAlmostEqual((large / small) ** 2, 45 / 5, delta=0.2)
            self.assertLessEqual({f"({45 * times:,})", f"({5 * times:,})"}, set(texts(picture)))
            self.assertNotIn("sample", words(picture))

    def test_equal_counts_have_equal_areas_whatever_their_shapes(self):
        picture = str(plot.scatter([[0, 0], [1, 1], [2, 0]] * 9, [0, 1, 2] * 9))
        circle = float(re.search(r"a([\d.]+)", picture.split("stroke-linecap")[2])[1])
        triangle = float(re.search(r"m0-([\d.]+)l", picture)[1])
        side = float(re.search(r"h([\d.]+)v\1h", picture)[1])
        for area in (math.pi * circle**2, side**2):
            self.assertAlmostEqual(area / (2 * triangle**2), 1, delta=0.02)

    def test_a_small_class_gets_its_share_of_a_place_and_is_not_on_top(self):
        labels = ["many"] * 36 + ["some"] * 9 + ["many"] * 6
        picture = str(plot.scatter(self.POINTS, labels=labels))
        [path] = re.findall(f"d='([^']*)' fill='{ORANGE}' fill-opacity='0.85'", picture)
        x, y, radius, _, _, is_large, _, across, down = map(
            float, re.findall(r"-?[\d.]+", path)[2:]
        )
        angle = 2 * math.asin(math.hypot(across, down) / 2 / radius)
        self.assertEqual(is_large, 0)
        self.assertAlmostEqual(angle / math.tau, 9 / 45, places=2)

        text = plot.text_scatter(self.POINTS, labels=labels)
        self.assertRegex(text, r"\| A\(45\) +A\(5\) ")
        self.assertIn("Up to 45 points share a place", text)

    def test_the_player_shows_the_counts_too(self):
        player = plot.Player(self.POINTS)
        FastKMeans(2).train(self.POINTS, on_step=player)
        self.assertRegex(str(player), r"(?s)>\(45\)<.*its number of points")

    def test_points_at_one_place_share_a_label(self):
        picture = plot.scatter([[0, 0], [4, 4], [0, 0]], point_names="ABC")
        self.assertLessEqual({"A, C", "B"}, set(texts(picture)))
        self.assertNotIn("No room", words(picture))

    def test_without_repeats_there_is_no_word_of_them(self):
        for draw in (plot.scatter, plot.text_scatter):
            self.assertNotRegex(words(draw(noise(0, 100))), "share|area")

    def test_many_points_get_an_outline_for_each_cluster_and_no_spokes(self):
        points = data.blobs(500, 2)
        model = FastKMeans(2).train(points)
        picture = plot.scatter(points, model.assignments, model.means, labels=model.assignments)
        self.assertNotIn("#b0b0b0", str(picture))
        path = re.search("d='([^']*)' [^>]*dasharray='7 5'", str(picture))[1]
        outlines = []
        for polygon in path.split("z")[:-1]:
            outlines.append([tuple(map(float, xy.split())) for xy in polygon[1:].split("L")])
        for color in (BLUE, ORANGE):
            dots = places(picture, color)
            [corners] = [corners for corners in outlines if set(corners) <= set(dots)]
            for (ax, ay), (bx, by) in pairwise(corners + corners[:1]):
                sides = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in dots]
                self.assertGreater(min(sides), -1e-6)
