"""Images with transparent pixels: they take no color and no share, and stay transparent."""

import io
import pickle
import random
import shutil
import subprocess
import unittest

from simplekmeans.image import (
    Image,
    color_shares,
    count_colors,
    paint,
    read_image,
    read_ppm,
    recolor,
    rms_error,
    write_png,
    write_ppm,
)

from ..helpers import PHOTO, FolderCase
from .test_png import exif, png, read

RED = (200, 0, 0)
BLUE = (0, 0, 200)
WHITE = (255, 255, 255)
CLEAR = (9, 99, 9, 0)  # with a color that nobody can see


def rgba_file(pixels, width=None, **extra):
    """Return a PNG file of these (red, green, blue, alpha), in one row unless a width is given."""
    width = width or len(pixels)
    data = b""
    for start in range(0, len(pixels), width):
        data += b"\0" + b"".join(bytes(pixel) for pixel in pixels[start : start + width])
    return png((width, len(pixels) // width, 8, 6, 0), data, **extra)


def row_of(*pixels):
    return read(rgba_file(pixels))


LOGO = rgba_file([CLEAR] * 45 + [(*RED, 255)] * 6 + [(*BLUE, 255)] * 4 + [CLEAR] * 45, width=10)


def with_entries(count):
    """Return an image with one clear pixel, which needs `count` entries in a palette."""
    return row_of(CLEAR, *[(i % 256, i // 256, 0, 255) for i in range(count - 1)])


def soft_logo():
    """Return red and blue in every opacity. Two solid pixels are a little off."""
    edges = [(*color, alpha) for color in (RED, BLUE) for alpha in range(256)]
    return row_of(*edges, (203, 0, 0, 255), (0, 3, 200, 255))


class ImageTest(unittest.TestCase):
    def test_rgb_lies_on_white_and_the_own_colors_are_kept(self):
        image = row_of((*RED, 255), (*RED, 51), CLEAR)
        self.assertEqual(image.pixels(), [RED, (244, 204, 204), WHITE])
        self.assertEqual(image.without_alpha().pixels(), [RED, RED, WHITE])
        self.assertEqual(image.alpha, bytes([255, 51, 0]))
        self.assertEqual(image.opacities(), [1, 0.2, 0])
        self.assertEqual(repr(image), "<Image 3x1, with transparency>")

    def test_recoloring_and_writing_a_png_never_hold_the_copy_on_white(self):
        image = soft_logo()
        result = recolor(image, 2)
        color_shares(result)
        result._repr_png_()
        self.assertNotIn("rgb", vars(image) | vars(result))
        self.assertEqual(result.pixels()[51], (244, 204, 204))
        self.assertEqual(result, recolor(image, 2))  # only one of them has that copy now

    def test_every_alpha_blends_with_white_to_the_nearest_level(self):
        image = row_of(*[(0, 100, 201, alpha) for alpha in range(256)])
        for a, pixel in enumerate(image.pixels()):
            blend = [(c * a + 255 * (255 - a) + 127) // 255 for c in (0, 100, 201)]
            self.assertEqual(list(pixel), blend)

    def test_an_image_whose_pixels_are_all_opaque_has_no_alpha(self):
        image = row_of((*RED, 255))
        self.assertIsNone(image.alpha)
        self.assertEqual(image, Image(1, 1, bytes(RED)))
        self.assertEqual(image.opacities(), [1])

    def test_images_are_equal_if_they_look_the_same_on_every_ground(self):
        self.assertEqual(row_of(CLEAR), row_of((1, 2, 3, 0)))
        self.assertNotEqual(row_of(CLEAR), row_of((*WHITE, 255)))
        self.assertNotEqual(row_of((*WHITE, 9)), row_of((*WHITE, 10)))

    def test_a_new_alpha_replaces_the_old_one(self):
        image = row_of((*RED, 51))
        self.assertEqual(image.with_alpha(b"\x80"), row_of((*RED, 128)))
        self.assertEqual(image.with_alpha(None), row_of((*RED, 255)))
        self.assertEqual(image.alpha, bytes([51]))

    def test_alpha_is_checked(self):
        with self.assertRaisesRegex(ValueError, "alpha: 1x1 pixels need 1 bytes, not 2"):
            Image(1, 1, b"abc").with_alpha(b"ab")
        with self.assertRaisesRegex(TypeError, "alpha must be bytes, 1 a pixel, not list"):
            Image(1, 1, b"abc").with_alpha([0.5])

    def test_pickling_and_a_notebook_keep_the_transparency(self):
        image = soft_logo()
        self.assertEqual(pickle.loads(pickle.dumps(image)), image)
        self.assertEqual(read(image._repr_png_()), image)

    def test_a_color_key_and_a_palette_with_alpha_read_as_an_alpha_channel_does(self):
        keyed = png((2, 1, 8, 2, 0), b"\0abc" + bytes(RED), tRNS=b"\0a\0b\0c")
        self.assertEqual(read(keyed), row_of(CLEAR, (*RED, 255)))
        indexed = png((3, 1, 8, 3, 0), b"\0\0\1\2", PLTE=bytes(RED + RED + BLUE), tRNS=b"\0\x33")
        self.assertEqual(read(indexed), row_of(CLEAR, (*RED, 51), (*BLUE, 255)))

    def test_transparency_turns_with_the_image(self):
        image = read(rgba_file([CLEAR, (*RED, 51)], eXIf=exif(8)))
        self.assertEqual(image, read(rgba_file([(*RED, 51), CLEAR], width=1)))


class RecolorTest(unittest.TestCase):
    def test_a_logo_keeps_its_two_colors_and_their_shares(self):
        result = recolor(read(LOGO), 2)
        self.assertEqual(result, read(LOGO))
        self.assertEqual(color_shares(result), {"#c80000": 0.6, "#0000c8": 0.4})
        self.assertEqual(sorted(count_colors(result).elements()), [0xC8] * 4 + [0xC80000] * 6)

    def test_one_color_for_a_logo_is_the_mean_of_its_visible_pixels(self):
        result = recolor(read(LOGO), 1)
        self.assertEqual(color_shares(result), {"#780050": 1})
        self.assertEqual(result.alpha, read(LOGO).alpha)

    def test_soft_edges_stay_soft_and_add_no_blends_to_the_palette(self):
        result = recolor(soft_logo(), 2)
        self.assertEqual(color_shares(result), {"#c80000": 0.5, "#0000c8": 0.5})
        self.assertEqual(result.alpha, soft_logo().alpha)
        self.assertEqual(recolor(soft_logo(), 4), soft_logo())

    def test_a_pixel_counts_for_as_much_as_can_be_seen_of_it(self):
        image = row_of((*RED, 255), (*RED, 51), (*BLUE, 102), CLEAR)
        self.assertEqual(count_colors(image), {0xC80000: 1.2, 0x0000C8: 0.4})
        self.assertEqual(str(color_shares(image)), "#c80000  75.0%\n#0000c8  25.0%")
        self.assertEqual(color_shares(recolor(image, 1)), {"#960032": 1})

    def test_a_white_shape_stays_visible(self):
        image = row_of(CLEAR, (255, 255, 255, 255), (253, 253, 253, 255))
        self.assertEqual(recolor(image, 1), row_of(CLEAR, *[(254, 254, 254, 255)] * 2))

    def test_a_wholly_transparent_image_has_no_colors(self):
        image = row_of(CLEAR, CLEAR)
        self.assertEqual(recolor(image, 3), image)
        self.assertEqual(paint(image, [RED, BLUE]), image)
        self.assertEqual((count_colors(image), color_shares(image)), ({}, {}))
        self.assertEqual(rms_error(image, image), 0)

    def test_a_mean_that_only_clear_pixels_would_get_is_replaced_by_a_visible_color(self):
        image = row_of(CLEAR, (*RED, 255), (*BLUE, 9))
        self.assertEqual(paint(image, [RED, WHITE]), image)
        self.assertEqual(paint(image, [RED, (0, 0, 0), (1, 0, 0)]).alpha, image.alpha)

    def test_the_result_has_k_visible_colors_and_every_pixel_the_nearest(self):
        for seed in range(10):
            rng = random.Random(seed)
            pixels = [(*rng.randbytes(3), rng.choice([0, 1, 128, 255])) for _ in range(80)]
            k = rng.randint(1, 12)
            result = recolor(row_of(*pixels), k)
            pairs = zip(pixels, result.without_alpha().pixels())
            visible = [(before, after) for before, after in pairs if before[3] > 0]
            palette = {after for _, after in visible}
            self.assertEqual((len(palette), list(result.alpha)), (k, [p[3] for p in pixels]))
            for before, after in visible:
                costs = {c: sum((x - y) ** 2 for x, y in zip(before, c)) for c in palette}
                self.assertEqual(costs[after], min(costs.values()))

    def test_a_clear_margin_does_not_change_the_counts_of_a_large_photo(self):
        photo = read_ppm(PHOTO)
        size = photo.width * photo.height
        tall = Image(photo.width, 2 * photo.height, 2 * photo.rgb)
        framed = tall.with_alpha(bytes(size) + b"\xff" * size)
        self.assertTrue(count_colors(framed) == count_colors(photo))

    def test_the_sample_of_a_large_photo_counts_each_pixel_by_its_opacity(self):
        photo = read_ppm(PHOTO)
        faded = photo.with_alpha(bytes([51]) * 100_000 + bytes([255]) * 35_300)
        self.assertAlmostEqual(sum(count_colors(faded).values()), 20_000 + 35_300, delta=100)

    def test_a_faint_rare_pixel_counts_by_its_opacity_in_a_large_photo_or_drawing(self):
        for rest in (read_ppm(PHOTO).rgb[3:], bytes(3 * 135_299)):
            image = Image(451, 300, b"\0\xff\0" + rest).with_alpha(b"\x33" + b"\xff" * 135_299)
            self.assertEqual(count_colors(image)[0x00FF00], 0.2)

    def test_the_error_is_that_of_the_visible_pixels_as_they_look_on_white(self):
        before = row_of((0, 0, 0, 255), CLEAR, CLEAR)
        self.assertEqual(rms_error(before, row_of((3, 4, 0, 255), CLEAR, CLEAR)), 5)
        self.assertEqual(rms_error(before, Image(3, 1, before.rgb)), 0)
        after = row_of((1, 0, 0, 255), (248, 255, 255, 255), CLEAR)
        self.assertEqual(rms_error(before, after), 5)  # the root of (1 + 49) / 2
        self.assertEqual(rms_error(after, before), 5)


class WritingTest(FolderCase):
    def written(self, image):
        write_png(self.folder / "a.png", image)
        return (self.folder / "a.png").read_bytes()

    def test_clear_takes_one_entry_of_a_palette_and_past_256_there_is_an_alpha_channel(self):
        for count, depth, color_type in [(1, 1, 3), (2, 1, 3), (3, 2, 3), (256, 8, 3), (257, 8, 6)]:
            data = self.written(with_entries(count))
            self.assertEqual(tuple(data[24:26]), (depth, color_type))
            self.assertEqual(read(data), with_entries(count))

    def test_any_image_reads_back_the_same(self):
        rng = random.Random(0)
        for width, height, levels in [(1, 1, 2), (7, 5, 256), (200, 90, 3), (200, 90, 9)]:
            rgb = bytes(rng.choices(range(levels), k=3 * width * height))
            alpha = bytes(rng.choices([0, 1, 254, 255], k=width * height))
            image = Image(width, height, rgb).with_alpha(alpha)
            self.assertEqual(read(self.written(image)), image)

    def test_a_ppm_file_lies_on_white(self):
        write_ppm(self.folder / "a.ppm", row_of((*RED, 51), CLEAR))
        self.assertEqual(read_image(self.folder / "a.ppm").pixels(), [(244, 204, 204), WHITE])

    @unittest.skipUnless(shutil.which("pngcheck") and shutil.which("pngtopnm"), "needs both tools")
    def test_pngcheck_accepts_the_files_and_netpbm_finds_the_same_colors_and_alpha(self):
        def run(*command):
            return subprocess.check_output([*command, "a.png"], cwd=self.folder)

        few_soft = row_of((*RED, 51), (*WHITE, 255), CLEAR)
        for image in [*map(with_entries, (1, 2, 256, 257)), few_soft, soft_logo()]:
            self.written(image)
            run("pngcheck", "-q")
            self.assertEqual(read_ppm(io.BytesIO(run("pngtopnm"))), image.without_alpha())
            self.assertEqual(read_ppm(io.BytesIO(run("pngtopnm", "-alpha"))).rgb[::3], image.alpha)
