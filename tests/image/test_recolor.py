import random
import unittest
from itertools import chain

from simplekmeans.image import (
    Image,
    count_colors,
    merge_similar,
    paint,
    read_ppm,
    recolor,
    rms_error,
)

from ..helpers import PHOTO


def row_of(pixels):
    return Image(len(pixels), 1, bytes(chain.from_iterable(pixels)))


def squared_distance(a, b):
    return sum((x - y) ** 2 for x, y in zip(a, b))


class RecolorTest(unittest.TestCase):
    def test_an_image_with_few_enough_colors_keeps_its_pixels(self):
        image = row_of([(7, 7, 7), (7, 7, 8), (7, 8, 7)])
        for k in (3, 4, 100_000):
            self.assertEqual(recolor(image, k), image)

    def test_means_are_rounded_and_not_cut(self):
        self.assertEqual(
            recolor(row_of([(0, 0, 0), (1, 1, 1), (1, 1, 0)]), 1).pixels(), [(1, 1, 0)] * 3
        )

    def test_the_result_has_k_colors_and_every_pixel_the_nearest(self):
        for seed in range(30):
            rng = random.Random(seed)
            levels = rng.choice([3, 4, 40, 256])
            pixels = [tuple(rng.choices(range(levels), k=3)) for _ in range(120)]
            k = rng.randint(1, 20)
            result = recolor(row_of(pixels), k).pixels()
            self.assertEqual(len(set(result)), k)
            for before, after in zip(pixels, result):
                least = min(squared_distance(before, color) for color in set(result))
                self.assertEqual(squared_distance(before, after), least)

    def test_means_that_round_to_one_color_still_give_k_colors(self):
        image = row_of([(0, 0, 0), (1, 0, 0), (9, 0, 0)])
        painted = paint(image, [[0.2, 0, 0], [0.3, 0, 0]])
        self.assertEqual(painted.pixels(), [(0, 0, 0), (0, 0, 0), (9, 0, 0)])

    def test_one_red_pixel_among_noisy_grays_survives(self):
        rng = random.Random(0)
        grays = [[gray + rng.randint(-2, 2) for _ in "rgb"] for gray in [100, 140] * 500]
        self.assertEqual(recolor(row_of([*grays, (255, 0, 0)]), 3).pixels()[-1], (255, 0, 0))

    def test_in_a_large_image_of_few_colors_every_pixel_counts(self):
        rest = bytes([0, 0, 0]) * 399_998
        image = Image(800, 500, bytes([0, 0, 1, 255, 0, 0]) + rest)
        self.assertTrue(recolor(image, 2).rgb == bytes([0, 0, 0, 255, 0, 0]) + rest)

    def test_merging_keeps_every_pixel_and_the_average_color(self):
        image = Image(100, 30, read_ppm(PHOTO).rgb[:9000])
        for most in (1, 50, 5000):
            colors, weights = merge_similar(count_colors(image), most)
            self.assertLessEqual(len(colors), most)
            self.assertEqual(sum(weights), 3000)
            for channel in range(3):
                total = sum(color[channel] * weight for color, weight in zip(colors, weights))
                self.assertAlmostEqual(total, sum(image.rgb[channel::3]), places=5)

    def test_a_photo_comes_out_as_well_as_from_scikit_learn(self):
        photo = read_ppm(PHOTO)
        self.assertLess(
            rms_error(photo, recolor(photo, 5)), 21.4555 * 1.0025
        )  # its 1.9.1, all pixels

    def test_k_is_checked(self):
        with self.assertRaisesRegex(ValueError, "k must be at least 1"):
            recolor(row_of([(0, 0, 0)]), 0)
