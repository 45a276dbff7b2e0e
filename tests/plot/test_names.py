"""The names of points: each is clearly its own point's, covers nothing, or is counted."""

import itertools
import math
import re
import unittest
from unittest import mock

from simplekmeans import KMeans, data, plot
from simplekmeans.plot.names import Area, Mark, label_all
from simplekmeans.step import Step

from ..helpers import noise, steps_of
from .reading import crosses, places, texts, words

LABEL = re.compile(
    r"(?:<path d='M(\S+) (\S+)L(\S+) (\S+)' [^>]*>)?<g stroke='white'[^>]* font-size='(\d+)'>"
    r"<text x='(\d+)' y='(\d+)' text-anchor='(\w+)'>(\d+|n\d+)<"
)


def labels_in(picture):
    """Map each text to its box and its line. In Helvetica, n and each digit are 0.556 wide."""
    found = {}
    for *line, size, x, y, anchor, text in LABEL.findall(str(picture)):
        width = 0.556 * int(size) * len(text)
        left = int(x) - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        box = (left, int(y) - 0.72 * int(size), left + width, int(y))
        found[text] = box, [float(number) for number in line if number]
    return found


def gap(box, pixel):
    x, y = pixel
    return math.hypot(max(box[0] - x, 0, x - box[2]), max(box[1] - y, 0, y - box[3]))


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


class NamesTest(unittest.TestCase):
    def test_names_cover_nothing_belong_plainly_to_their_points_and_are_drawn_or_counted(self):
        total_drawn = 0
        for seed in range(6):
            points = data.blobs(36, 3, spread=seed + 1, seed=seed)
            names = [f"n{i:0{2 + 2 * seed}}" for i in range(36)]
            picture = plot.scatter(points, means=KMeans(3).train(points).means, point_names=names)
            labels = labels_in(picture)
            dots = places(picture, "#777777")
            self.check_that_nothing_is_covered(picture, labels, dots)
            for name, dot in zip(names, dots):
                if name in labels:
                    self.check_owner(labels, name, dot, dots)
            left_out = re.search(r"No room for (\d+) of the 36 names", words(picture))
            self.assertEqual(len(labels) - 3, 36 - int(left_out[1] if left_out else 0))
            total_drawn += len(labels) - 3
        self.assertTrue(150 < total_drawn < 6 * 36, total_drawn)

    def check_that_nothing_is_covered(self, picture, labels, dots):
        frame = re.search(r"M(\d+) (\d+)h(\d+)V(\d+)H", str(picture))
        left, top, width, bottom = map(int, frame.groups())
        boxes = [box for box, _ in labels.values()]
        for box in boxes:
            self.assertTrue(left < box[0] and box[2] < left + width)
            self.assertTrue(top < box[1] and box[3] < bottom)
            self.assertGreater(min(gap(box, cross) for cross in crosses(picture)), 9)
        for text, (box, _) in labels.items():
            if text.startswith("n"):
                self.assertGreater(min(gap(box, dot) for dot in dots), 6)
                self.assertGreater(min(gap(box, cross) for cross in crosses(picture)), 18)
        for a, b in itertools.combinations(boxes, 2):
            self.assertFalse(overlap(a, b))

    def check_owner(self, labels, name, dot, dots):
        box, line = labels[name]
        if not line:
            others = [gap(box, other) for other in dots if other != dot]
            self.assertLess(gap(box, dot) + 8, min(others))
            return
        x, y, end_x, end_y = line
        self.assertEqual((x, y), dot)
        self.assertLess(gap(box, (end_x, end_y)), 10)
        along = [(x + (end_x - x) * i / 50, y + (end_y - y) * i / 50) for i in range(51)]
        for other, (other_box, _) in labels.items():
            if other != name:
                self.assertGreater(min(gap(other_box, pixel) for pixel in along), 0)

    def test_in_the_player_no_name_is_where_a_mean_will_be(self):
        points = noise(1, 25)
        steps = steps_of(KMeans(4, start="random"), points)
        page = str(plot.Player(points, steps, point_names=[f"n{i:05}" for i in range(25)]))
        picture = page.split("</svg>")[0]
        boxes = [box for text, (box, _) in labels_in(picture).items() if text.startswith("n")]
        self.assertGreater(len(boxes), 20)
        self.assertGreater(min(gap(box, cross) for box in boxes for cross in crosses(picture)), 9)

    def test_in_the_player_means_and_their_numbers_keep_off_the_names_on_their_way(self):
        points, name = [[0, 0], [50, 50], [100, 100]], "n00000"
        for x, y in itertools.product(range(50, 70, 3), range(40, 55, 3)):
            first = Step("assign", 0, 0, [[x, y]], [0, 0, 0], 2)
            last = Step("done", 0, 1, [[90, 10]], [0, 0, 0], 1)
            page = str(plot.Player(points, [first, last], point_names=["a", name, "b"]))
            box, _ = labels_in(page)[name]
            for line in page.split("</svg>")[0].splitlines():
                if "data-first='0'" in line and "#ffffffaa" in line:
                    self.assertGreater(gap(box, crosses(line * 2)[0]), 9)
                    self.assertFalse(overlap(box, labels_in(line)["0"][0]))

    def test_no_number_stands_at_the_tail_of_a_swaps_arrow(self):
        points = [[0, 0], [100, 100]]
        for x, y in itertools.product([44, 48, 52, 56], repeat=2):
            stuck = Step("assign", 0, 0, [[x, y], [50, 50]], [0, 1], 2)
            swap = Step("swap", 0, 0, [[x, y], [100, 100]], [], math.inf)
            page = str(plot.Player(points, [stuck, swap])).split("</svg>")[0]
            tail = re.search(r"translate\((\S+) (\S+)\) rotate\(-\d+\.", page).groups()
            shown = [line for line in page.splitlines() if "data-end='2'" in line]
            box, line = labels_in("".join(shown))["0"]
            [marks] = [each for each in shown if "data-first='0'" in each and "#ffffffaa" in each]
            own = crosses(marks * 2)[0]
            self.assertGreater(gap(box, map(float, tail)), 15 if line else gap(box, own) + 8)

    def test_names_that_found_no_room_get_another_attempt(self):
        points, names = noise(2, 36), [f"n{i:08}" for i in range(36)]
        with mock.patch("simplekmeans.plot.names.ATTEMPTS", 1):
            at_once = labels_in(plot.scatter(points, point_names=names))
        self.assertGreater(len(labels_in(plot.scatter(points, point_names=names))), len(at_once))

    def test_a_mean_in_a_crowd_keeps_its_number(self):
        ring = [[math.cos(i / 6), math.sin(i / 6)] for i in range(38)]
        picture = plot.scatter([*ring, [-9, -9], [9, 9]], means=[[0, 0]])
        self.assertIn("0", labels_in(picture))

    def test_label_all_leaves_out_nothing_and_no_label_covers_another(self):
        places = itertools.product(range(60, 140, 16), repeat=2)
        points = [Mark(place, 4, f"n{i}") for i, place in enumerate(places)]
        means = [Mark((92, 92), 6, "0"), Mark((100, 100), 6, "1")]
        labels = labels_in(label_all(Area(0, 0, 200, 200), points, means, 12))
        self.assertCountEqual(labels, [mark.text for mark in points + means])
        for (a, _), (b, _) in itertools.combinations(labels.values(), 2):
            self.assertFalse(overlap(a, b))

    def test_a_row_number_does_not_look_like_a_value(self):
        points = [[8], [9]]
        self.assertLessEqual({"#6", "B"}, set(texts(plot.scatter(points, point_names=[6, "B"]))))
        self.assertIn(
            ">#6<", str(plot.Player(points, steps_of(KMeans(1), points), point_names="67"))
        )

    def test_of_many_names_those_that_fit_are_drawn(self):
        picture = plot.scatter(noise(0, 70), point_names=[f"n{i:06}" for i in range(70)])
        drawn = len(labels_in(picture))
        self.assertGreater(drawn, 35)
        self.assertIn(f"No room for {70 - drawn} of the 70 names", words(picture))

    def test_names_past_the_limit_are_counted_unless_they_are_only_row_numbers(self):
        picture = plot.scatter(noise(0, 251), point_names="a" * 251)
        self.assertIn("All 251 names are left out", words(picture))
        self.assertNotRegex(words(plot.scatter(noise(0, 41), point_names=range(41))), "names|#")
