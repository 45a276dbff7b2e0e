import shutil
import struct
import subprocess
import unittest
import zlib

from simplekmeans.image import Image, read_image, read_ppm, write_png

from ..helpers import FolderCase

DEPTHS = {1: 1, 2: 1, 3: 2, 4: 2, 5: 4, 16: 4, 17: 8, 256: 8, 257: 8}  # by number of colors


def with_colors(count):
    return Image(37, 8, b"".join(bytes([i % count // 2, i % count % 2, 9]) for i in range(37 * 8)))


class PngTest(FolderCase):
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
