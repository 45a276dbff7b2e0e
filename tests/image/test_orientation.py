import random
import struct
import unittest

from simplekmeans.image import Image

from .test_png_reader import png, read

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
