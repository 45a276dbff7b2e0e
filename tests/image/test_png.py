import io
import random
import shutil
import struct
import subprocess
import tracemalloc
import unittest
import zlib

from simplekmeans.image import Image, read_image, read_ppm, write_png

from ..helpers import FolderCase

ADAM7 = "16462646 77777777 56565656 77777777 36463646 77777777 56565656 77777777".split()
KINDS = {0: (1, [1, 2, 4, 8, 16]), 2: (3, [8, 16]), 3: (1, [1, 2, 4, 8])}
KINDS.update({4: (2, [8, 16]), 6: (4, [8, 16])})


def png(header, data, methods=(0, 0), **extra):
    """Build a file as the specification says, with none of the package's code."""
    packed = zlib.compress(data)
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", *header[:4], *methods, header[4]))]
    chunks += [(name.encode(), body) for name, body in extra.items()]
    chunks += [(b"IDAT", packed[:3]), (b"IDAT", packed[3:]), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(name, body) for name, body in chunks)


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def filtered(rows, depth, step, rng):
    data, above = b"", None
    for pixels in filter(None, rows):
        bits = "".join(f"{sample:0{depth}b}" for pixel in pixels for sample in pixel)
        row = [int(bits[i : i + 8].ljust(8, "0"), 2) for i in range(0, len(bits), 8)]
        method, above = rng.randrange(5), above or [0] * len(row)
        data += bytes([method])
        for x, a, b, c in zip(row, [0] * step + row, above, [0] * step + above):
            paeth = min((abs(a + b - c - v), rank, v) for rank, v in enumerate((a, b, c)))[2]
            data += bytes([(x - [0, a, b, (a + b) // 2, paeth][method]) % 256])
        above = row
    return data


def read(data):
    return read_image(io.BytesIO(data))


class ReadingTest(unittest.TestCase):
    def test_every_type_depth_and_filter_with_and_without_interlacing(self):
        rng = random.Random(0)
        for kind, depth in [(k, d) for k in KINDS for d in KINDS[k][1]] * 6:
            count, most, interlaced = KINDS[kind][0], 2**depth - 1, rng.randrange(2)
            width, height = rng.randint(1, 13), rng.randint(1, 13)
            levels = [0, most, *rng.choices(range(most + 1), k=3), *range(min(6, most))]
            grid = [[rng.choices(levels, k=count) for _ in range(width)] for _ in range(height)]
            data = b""
            for number in "1234567" if interlaced else [""]:
                rows = [
                    [p for x, p in enumerate(row) if number in ADAM7[y % 8][x % 8]]
                    for y, row in enumerate(grid)
                ]
                data += filtered(rows, depth, max(1, count * depth // 8), rng)
            palette, opacity = rng.randbytes(3 * 256), rng.randbytes(rng.randrange(4))
            extra = {"gAMA": b"\0\0\0\1"}
            if kind == 3:
                extra.update(PLTE=palette[: 3 * most + 3], tRNS=opacity)
            elif kind in (0, 2):
                extra.update(tRNS=struct.pack(f">{count}H", *grid[0][0]))

            expected, opacities = [], []
            for pixel in (pixel for row in grid for pixel in row):
                color = [(sample * 255 + most // 2) // most for sample in pixel]
                alpha = color.pop() if kind > 3 else 255 * (pixel != grid[0][0])
                if kind == 3:
                    color, alpha = palette[3 * pixel[0] :][:3], [*opacity, *[255] * 256][pixel[0]]
                color = [(c * alpha + 255 * (255 - alpha) + 127) // 255 for c in color]
                opacities.append(alpha / 255)
                expected.append(tuple(color * 3)[:3])
            with self.subTest(kind=kind, depth=depth, interlaced=interlaced):
                image = read(png((width, height, depth, kind, interlaced), data, **extra))
                self.assertEqual(image.pixels(), expected)
                self.assertEqual(image.opacities(), opacities)

    def test_a_color_key_must_match_every_sample_before_scaling(self):
        pixels = [(256, 512, 768), (257, 512, 768), (256, 513, 768), (256, 512, 769)]
        data = b"\0" + b"".join(struct.pack(">3H", *pixel) for pixel in pixels)
        image = read(png((4, 1, 16, 2, 0), data, tRNS=struct.pack(">3H", *pixels[0])))
        self.assertEqual(image.pixels(), [(255, 255, 255), (1, 2, 3), (1, 2, 3), (1, 2, 3)])

    def test_only_the_low_bits_of_a_color_key_count(self):
        image = read(png((2, 1, 4, 0, 0), b"\0\x12", tRNS=b"\xff\xf1"))
        self.assertEqual(image.pixels(), [(255, 255, 255), (34, 34, 34)])

    def test_a_color_key_of_the_wrong_length_or_beside_alpha_is_passed_over(self):
        self.assertEqual(read(png((1, 1, 8, 2, 0), b"\0AAA", tRNS=b"\0A")).rgb, b"AAA")
        self.assertEqual(read(png((1, 1, 8, 4, 0), b"\0A\xff", tRNS=b"\0A\0\xff")).rgb, b"AAA")

    def test_an_index_past_the_palette_is_opaque_black(self):
        for extra in ({}, {"tRNS": b"\xff\0\0"}, {"PLTE": b"abcd"}):
            image = read(png((3, 1, 8, 3, 0), b"\0\0\1\xff", **{"PLTE": b"abc", **extra}))
            self.assertEqual(image, Image(3, 1, b"abc" + bytes(6)))

    def test_a_bad_file_gets_a_message_that_names_the_cause(self):
        good = png((2, 1, 8, 0, 0), b"\0AB")
        for data, message in [
            (good[:20], "header is cut short"),
            (good[:-20], "is cut short"),
            (good[:42] + b"?" + good[43:], "byte 33 has a wrong checksum"),
            (png((2, 1, 8, 3, 0), b"\0\0\1"), "no palette"),
            (
                good[:8] + b"\0\0\0\4CgBI\x50\0\x20\6\x2c\xb8\x77\x66" + good[8:],
                ": is Apple's CgBI",
            ),
            (png((2, 1, 3, 0, 0), b"\0AB"), "no such header"),
            (png((0, 1, 8, 0, 0), b"\0"), "no such header"),
            (png((1, 0, 8, 0, 0), b""), "no such header"),
            (png((2, 1, 8, 0, 0), b"\0AB", methods=(1, 0)), "no compression method 1"),
            (png((2, 1, 8, 0, 0), b"\0AB", methods=(0, 64)), "no filter method 64"),
            (png((2, 1, 8, 0, 2), b"\0AB"), "no interlace method 2"),
            (good[:17] + b"?" + good[18:], "header .* has a wrong checksum"),
            (png((2, 2, 8, 0, 0), b"\0AB"), "too few pixels"),
            (png((2, 1, 8, 0, 0), b"\5AB"), "row 1 has filter 5"),
            (png((2, 1, 8, 0, 0), b"\0AB", IDAT=b"junk"), "compressed pixels are damaged"),
            (png((2, 1, 8, 0, 0), b"\0AB", NEWx=b""), "not part of PNG: 'NEWx'"),
            (png((10_001, 10_000, 8, 0, 0), b""), "100 megapixels"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(ValueError, message):
                read(data)

    def test_no_more_is_inflated_than_the_header_calls_for(self):
        data = png((1, 1, 8, 0, 0), bytes(20_000_000))
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        self.assertEqual(read(data).pixels(), [(0, 0, 0)])
        self.assertLess(tracemalloc.get_traced_memory()[1], 2_000_000)


# What Pillow's ImageOps.exif_transpose makes of the rows "abc" and "def".
UPRIGHT = {
    1: ["abc", "def"],
    2: ["cba", "fed"],
    3: ["fed", "cba"],
    4: ["def", "abc"],
    5: ["ad", "be", "cf"],
    6: ["da", "eb", "fc"],
    7: ["fc", "eb", "da"],
    8: ["cf", "be", "ad"],
}


def exif(orientation, order=">", kind=3, count=1):
    """Return a chunk's body. It has a gap before its list, and the orientation is not first."""
    start = {"<": b"II*\0", ">": b"MM\0*"}[order] + struct.pack(order + "I2xH", 10, 2)
    width = struct.pack(order + "HHIH2x", 256, 3, 1, 3)
    value = "I" if kind == 4 else "H2x"
    return start + width + struct.pack(order + "HHI" + value, 274, kind, count, orientation)


def stored(body):
    return png((3, 2, 8, 0, 0), b"\0abc\0def", eXIf=body)


def upright(orientation):
    rows = UPRIGHT[orientation]
    rgb = "".join(3 * letter for letter in "".join(rows)).encode()
    return Image(len(rows[0]), len(rows), rgb)


class OrientationTest(unittest.TestCase):
    def test_all_eight_orientations_in_both_byte_orders(self):
        for orientation in UPRIGHT:
            for order in "<>":
                with self.subTest(orientation=orientation, order=order):
                    self.assertEqual(read(stored(exif(orientation, order))), upright(orientation))

    def test_the_prefix_from_a_jpeg_and_a_value_of_four_bytes_are_understood(self):
        for body in (b"Exif\0\0" + exif(6), exif(6, kind=4)):
            self.assertEqual(read(stored(body)), upright(6))

    def test_a_damaged_chunk_is_passed_over(self):
        good = exif(6)
        bodies = [good[:length] for length in range(len(good))]
        bodies += [exif(0), exif(9), exif(6, kind=2), exif(6, count=2), b"XX" + good[2:]]
        bodies.append(good[:4] + b"\xff\xff\xff\xff" + good[8:])
        for body in bodies:
            self.assertEqual(read(stored(body)), upright(1), body)

    def test_a_chunk_with_a_wrong_checksum_is_passed_over(self):
        self.assertEqual(read(stored(exif(6)).replace(exif(6), exif(8))), upright(1))

    def test_no_damage_to_the_chunk_loses_a_pixel(self):
        rng = random.Random(0)
        for _ in range(300):
            body = bytearray(exif(6))
            body[rng.randrange(len(body))] = rng.randrange(256)
            self.assertCountEqual(read(stored(body)).rgb[::3], b"abcdef")


DEPTHS = {1: 1, 2: 1, 3: 2, 4: 2, 5: 4, 16: 4, 17: 8, 256: 8, 257: 8}  # by number of colors


def with_colors(count):
    return Image(37, 8, b"".join(bytes([i % count // 2, i % count % 2, 9]) for i in range(37 * 8)))


class WritingTest(FolderCase):
    def written(self, image):
        write_png(self.folder / "a.png", image)
        return (self.folder / "a.png").read_bytes()

    def test_a_tiny_image_matches_the_specification_byte_for_byte(self):
        black, red = b"\0\0\0", b"\xff\0\0"
        data = self.written(Image(3, 2, black + red + black + red + red + black))
        self.assertEqual(data[:29], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\3\0\0\0\2\1\3\0\0\0")
        self.assertIn(b"\0\0\0\6PLTE" + black + red, data)
        pixels = zlib.decompressobj().decompress(data.split(b"IDAT")[1])
        self.assertEqual(pixels, bytes([0, 0b010_00000, 0, 0b110_00000]))
        self.assertTrue(data.endswith(b"IEND\xae\x42\x60\x82"))

    def test_the_bit_depth_is_the_smallest_and_past_256_colors_there_is_no_palette(self):
        for count, depth in DEPTHS.items():
            header = struct.unpack(">BB", self.written(with_colors(count))[24:26])
            self.assertEqual(header, (depth, 3 if count <= 256 else 2))
            self.assertEqual(read_image(self.folder / "a.png"), with_colors(count))

    @unittest.skipUnless(shutil.which("pngcheck") and shutil.which("pngtopnm"), "needs both tools")
    def test_pngcheck_accepts_the_files_and_netpbm_finds_the_same_pixels(self):
        for count in DEPTHS:
            self.written(with_colors(count))
            command = "pngcheck -q a.png && pngtopnm a.png > a.ppm"
            subprocess.run(command, shell=True, check=True, cwd=self.folder)
            self.assertEqual(read_ppm(self.folder / "a.ppm"), with_colors(count))
