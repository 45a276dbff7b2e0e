import io
import random

from simplekmeans.image import Image, read_ppm, write_ppm

from ..helpers import FolderCase


def read(data):
    return read_ppm(io.BytesIO(data))


GRAYS = {
    b"P5\n# a\n\n2 # b\n1\n#c\n255\nAB": [65, 66],
    b"P5#a\r2\t1\x0c255 AB": [65, 66],
    b"P5 2 1 #\xff\n255#c\nAB": [65, 66],
    b"P5 2 1 255\n\n ": [10, 32],
    b"P5 2 1 255\r\n#": [10, 35],
    b"P5 2 1 255\n\nA\n": [10, 65],  # without a \r, the first \n is a pixel and the last is spare
    b"P5 2 1 255\rAB\r": [65, 66],
    b"P5 2 1 7\n\x02\x07": [73, 255],
    b"P5 2 1 65535\n\x20\xf0\xf0\x20": [33, 239],
    b"P5 1 1 256\n\x01\x00": [255],
    b"P2\r\n2 1\r\n255\r\n65 66": [65, 66],
    b"\xef\xbb\xbfP2\r\n2 1\r\n255\r\n065 # 9\r\n66": [65, 66],
    b"P5 2 1 255\nAB\n": [65, 66],
    b"P5 1 1 255\nAP5 1 1 255\nB": [65],
    b"P2 1 1 255\n65\nP2 1 1 255\n66": [65],
    b"P1 3 1 10 1": [0, 255, 0],
    b"P1 1 1 1 0 anything may follow a bitmap": [0],
    b"P4 3 2\n\xbf\x40": [0, 255, 0, 255, 0, 255],
    b"P4 9 1\n\x00\x80": [255] * 8 + [0],
}

BAD_FILES = {
    b"": "is empty",
    b"hello": "P1 to P6",
    b"P6 2": "ends before its height",
    b"P6 0 1 255\n": "width is '0'",
    b"P2 " + b"0" * 29 + b"11 1 1": "width is '0000",
    b"P6 1 -1 255\n": "height is '-1'",
    b"P6 1 1 0\nABC": "maxval is '0'",
    b"P6 1 1 65536\nABCDEF": "maxval is '65536'",
    b"P6 2 1 255\nABCD": "needs 6 bytes of pixels, but has 4",
    b"P6 99999 99999 255\nA": "100 megapixels, and needs 29999400003 bytes but has 1",
    b"P3 1 1 255\n300 0 0": "sample 1 is 300, above maxval 255",
    b"P5 2 1 7\n\x02\x08": "sample 2 is 8",
    b"P3 1 1 255\n1 2.5 3": "sample 2 is '2.5'",
    b"P3 1 1 255\n1 2": "needs 3 samples, but has 2",
    b"P2 1 1 255\n1 2 3": "more than the 1 samples",
    b"P6 1 1 255\n255 0 0": "typed samples under a raw header",
    b"P4\r\n8 1\r\nA": "Windows line ends",
    b"P5\r\n2 1\r\n255\r\nAB": "Windows line ends",
    "P3 1 1 255 0 0 0".encode("utf-16"): "UTF-16.*Out-File",
    b"\x89PNG\r\n\x1a\n": "is PNG.*read_image",
    b"\xff\xd8\xff\xe0": "is JPEG: save it as PNG",
    b"GIF89a": "is GIF",
    b"RIFF\n\0\0\0WEBPVP8": "is WebP",
    b"\0\0\0\x18ftypheic": "is HEIC",
}


def damaged(data, rng):
    """Replace, add or remove a few bytes."""
    changed = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data))
        changed[at : at + rng.randint(0, 2)] = rng.choices(
            b"0123456 #\r\n-\xff", k=rng.randint(0, 2)
        )
    return bytes(changed)


class PpmTest(FolderCase):
    def test_gray_and_bitmap_files_read_as_gray_rgb(self):
        for data, grays in GRAYS.items():
            self.assertEqual(read(data).pixels(), [(gray, gray, gray) for gray in grays], data)

    def test_plain_and_raw_color_files_agree(self):
        for data in (b"P3 1 2 255 65 66 67 68 69 70", b"P6 1 2 255\nABCDEF"):
            self.assertEqual(read(data), Image(1, 2, b"ABCDEF"))

    def test_a_bad_file_gets_a_message_that_names_the_cause(self):
        for data, message in BAD_FILES.items():
            with self.subTest(data), self.assertRaisesRegex(ValueError, message):
                read(data)

    def test_an_image_past_the_limit_is_refused_without_reading_it(self):
        stream = io.BytesIO(b"P6 10001 10000 255\n" + bytes(1_000_000))
        with self.assertRaisesRegex(ValueError, "100 megapixels$"):
            read_ppm(stream)
        self.assertLess(stream.tell(), 100_000)

    def test_a_damaged_file_gives_an_image_or_a_value_error(self):
        rng, results = random.Random(0), set()
        for data in list(GRAYS) * 150:
            try:
                results.add(type(read(damaged(data, rng))))
            except ValueError as error:
                results.add(type(error))
        self.assertEqual(results, {Image, ValueError})

    def test_a_written_file_is_p6_and_errors_name_it(self):
        path = self.folder / "a.ppm"
        write_ppm(path, Image(2, 1, b"ABCDEF"))
        self.assertEqual(path.read_bytes(), b"P6\n2 1\n255\nABCDEF")
        path.write_bytes(b"P6")
        with self.assertRaisesRegex(ValueError, "a.ppm: ends before"):
            read_ppm(path)

    def test_the_advice_for_a_jpeg_is_one_sentence_that_names_the_file(self):
        path = self.folder / "cat.png"
        path.write_bytes(b"\xff\xd8\xff\xe0")
        with self.assertRaises(ValueError) as caught:
            read_ppm(path)
        advice = "save it as PNG, for example with Paint, Preview or GIMP"
        self.assertEqual(str(caught.exception), f"{path}: is JPEG: {advice}")

    def test_wrong_arguments_are_errors(self):
        with self.assertRaisesRegex(TypeError, "'rb'"):
            read_ppm(io.StringIO("P1 1 1 0"))
        with self.assertRaisesRegex(TypeError, "expected the Image"):
            write_ppm(Image(1, 1, b"ABC"), "swapped.ppm")
        with self.assertRaisesRegex(ValueError, "need 6 bytes, not 3"):
            Image(2, 1, b"ABC")
