import random
import unittest
from functools import partial
from itertools import chain
from unittest import mock

from simplekmeans import vector
from simplekmeans.image import (
    Image,
    color_shares,
    count_colors,
    merge_similar,
    paint,
    read_ppm,
    recolor,
    rms_error,
    to_color,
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

    def test_an_image_with_as_many_colors_as_the_palette_uses_all_of_it(self):
        image = row_of([(0, 0, 0), (9, 0, 0)])
        self.assertEqual(paint(image, [[0, 0, 0], [200, 0, 0]]), image)

    def test_a_mean_must_be_a_color(self):
        for center in ([0, 0, 256], [-1, 0, 0], [0, 0]):
            with self.assertRaisesRegex(ValueError, "three numbers from 0 to 255"):
                paint(row_of([(0, 0, 0)]), [center])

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

    def test_colors_are_merged_only_if_there_are_too_many(self):
        self.assertEqual(merge_similar({0: 1, 1: 3}, 2), ([[0, 0, 0], [0, 0, 1]], [1, 3]))
        counts = {0x000000: 1, 0x000001: 1, 0x010000: 1}  # the lowest bit of blue goes first
        self.assertEqual(merge_similar(counts, 2), ([[0, 0, 0.5], [1, 0, 0]], [2, 1]))

    def test_the_counts_of_a_sample_add_up_to_about_all_the_pixels(self):
        photo = read_ppm(PHOTO)
        self.assertAlmostEqual(sum(count_colors(photo).values()), 135_300, delta=100)

    def test_a_large_photo_with_no_more_than_k_colors_is_counted_in_full(self):
        photo = read_ppm(PHOTO)
        self.assertEqual(len(count_colors(photo, 40_000)), len(set(photo.pixels())))

    def test_the_last_training_is_on_finer_colors_than_the_first(self):
        steps = []
        recolor(Image(100, 30, read_ppm(PHOTO).rgb[:9000]), 2, steps.append)
        sizes = [len(step.assignments) for step in steps if step.kind == "done"]
        self.assertGreater(sizes[-1], sizes[0])

    def test_a_photo_comes_out_as_well_as_from_scikit_learn(self):
        photo = read_ppm(PHOTO)
        self.assertLess(
            rms_error(photo, recolor(photo, 5)), 21.4555 * 1.0025
        )  # its 1.9.1, all pixels

    def test_painting_a_photo_equals_trying_every_color_and_the_first_wins_a_tie(self):
        pixels = read_ppm(PHOTO).pixels()[::67]
        for k in (9, 60, 255, 256, 300):
            palette = random.Random(k).sample(sorted(set(pixels)), k)
            nearest = [
                min(palette, key=partial(vector.squared_distance, pixel)) for pixel in pixels
            ]
            self.assertEqual(paint(row_of(pixels), palette).pixels(), nearest)
        for palette in ([(0, 0, 0), (2, 0, 0)], [(2, 0, 0), (0, 0, 0)]):
            self.assertEqual(paint(row_of([(1, 0, 0), *palette]), palette).pixels()[0], palette[0])

    def test_a_color_that_wins_only_the_far_corner_of_a_cell_gets_it(self):
        palette = [(15, 15, 15), (1, 1, 1)]  # from the cell's center, one is 12.1 farther
        self.assertEqual(paint(row_of([(8, 8, 8), *palette]), palette[::-1]).pixels()[0], (1, 1, 1))

    def test_a_small_vivid_patch_in_a_large_noisy_image_survives(self):
        rng = random.Random(0)
        halves = [bytes(low + n % 48 for n in range(256)) for low in (60, 140)]
        rgb = bytearray(b"".join(rng.randbytes(3 * 500 * 1000).translate(h) for h in halves))
        for row in range(700, 710):
            rgb[3 * (row * 1000 + 333) : 3 * (row * 1000 + 343)] = b"\xff\0\0" * 10
        image = Image(1000, 1000, rgb)
        self.assertEqual(count_colors(image)[0xFF0000], 100)
        with mock.patch("simplekmeans.image.recoloring.paint", lambda image, means: means):
            self.assertIn([255, 0, 0], recolor(image, 16))
            self.assertNotIn([255, 0, 0], recolor(image, 7))  # too few colors to spare one

    def test_a_code_is_the_colors_hex_code(self):
        image = row_of([(255, 128, 1), (0, 0, 9), (0, 0, 9), (0, 0, 9)])
        self.assertEqual(count_colors(image), {0xFF8001: 1, 0x000009: 3})
        self.assertEqual(to_color(0xFF8001), (255, 128, 1))
        self.assertEqual(str(color_shares(image)), "#000009  75.0%\n#ff8001  25.0%")

    def test_many_shares_print_in_four_columns_and_only_the_first_256(self):
        lines = str(color_shares(row_of([(0, i // 256, i % 256) for i in range(300)]))).split("\n")
        self.assertEqual((lines[0].count("#"), len(lines), lines[-1]), (4, 65, "and 44 more"))

    def test_k_is_checked(self):
        with self.assertRaisesRegex(ValueError, "k must be at least 1"):
            recolor(row_of([(0, 0, 0)]), 0)
        with self.assertRaisesRegex(ValueError, "limit of 2,048 colors"):
            recolor(read_ppm(PHOTO), 20_000)
