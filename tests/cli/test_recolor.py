import os
import struct
import zlib
from unittest import mock

from simplekmeans import __version__
from simplekmeans.image import read_image

from ..image.test_png import chunk, png
from ..image.test_transparency import CLEAR, LOGO, WHITE, rgba_file
from .case import CommandCase

FOUR_GRAYS = "P2 4 1 255 0 2 100 104"


class RecolorCommandTest(CommandCase):
    def setUp(self):
        super().setUp()
        (self.folder / "in.ppm").write_text(FOUR_GRAYS)
        (self.folder / "out.ppm").write_text("precious")

    def test_it_reads_a_file_or_standard_input(self):
        self.printed("recolor in.ppm a.ppm -k 2")
        self.output(
            *"-m simplekmeans recolor - b.ppm -k 2".split(), input=FOUR_GRAYS, installed=True
        )
        for name in ("a.ppm", "b.ppm"):
            self.assertEqual((self.folder / name).read_bytes(), b"P6\n4 1\n255\n\1\1\1\1\1\1ffffff")

    def test_the_suffix_chooses_the_format(self):
        self.printed("recolor in.ppm a.PNG")
        self.assertEqual((self.folder / "a.PNG").read_bytes()[:4], b"\x89PNG")

    def test_it_prints_the_palette_and_can_recolor_its_own_output(self):
        self.assertIn("#010101  50.0%\n#666666  50.0%", self.printed("recolor in.ppm a.png -k 2"))
        self.assertIn("#343434 100.0%", self.printed("recolor a.png b.png -k 1"))

    def test_a_logo_keeps_its_colors_and_is_transparent_in_a_png_and_white_in_a_ppm(self):
        (self.folder / "logo.png").write_bytes(LOGO)
        as_png = self.printed("recolor logo.png a.png -k 2")
        as_ppm = self.printed("recolor logo.png a.ppm -k 2")
        for printed in (as_png, as_ppm):
            self.assertRegex(printed, r"\A#c80000  60.0%\n#0000c8  40.0%\nwrote")
        self.assertEqual(read_image("a.png"), read_image("logo.png"))
        self.assertEqual(read_image("a.ppm").pixels().count(WHITE), 90)
        self.assertIn("PPM has no transparency", as_ppm)
        self.assertNotIn("transparency", as_png + self.printed("recolor in.ppm b.ppm"))

    def test_a_white_shape_can_still_be_seen(self):
        (self.folder / "white.png").write_bytes(rgba_file([CLEAR, (*WHITE, 255)]))
        self.assertIn("#ffffff 100.0%", self.printed("recolor white.png a.png"))
        self.assertEqual(read_image("a.png").opacities(), [0, 1])

    def test_a_wholly_transparent_image_is_written_as_it_is(self):
        (self.folder / "clear.png").write_bytes(rgba_file([CLEAR]))
        self.assertIn("every pixel is transparent", self.printed("recolor clear.png a.png"))
        self.assertEqual(read_image("a.png").opacities(), [0])

    def test_of_several_pictures_it_takes_the_first_and_says_so(self):
        def frame(number):
            return struct.pack(">5I2H2B", number, 1, 1, 0, 0, 1, 10, 0, 0)

        def gray_a(frames):
            return png((1, 1, 8, 0, 0), b"\0A", acTL=struct.pack(">II", frames, 0), fcTL=frame(0))

        end = chunk(b"IEND", b"")
        second = chunk(b"fcTL", frame(1)) + chunk(b"fdAT", b"\0\0\0\2" + zlib.compress(b"\0B"))
        for data, has_several in [
            (gray_a(frames=2).replace(end, second + end), True),
            (gray_a(frames=1), False),
            (b"P5 1 1 255 A\nP5 1 1 255 B", True),
            (b"P2 1 1 255 65 P2 1 1 255 66", True),
            (b"P5 1 1 255 A\n", False),
        ]:
            (self.folder / "in").write_bytes(data)
            printed = self.printed("recolor in a.png")
            self.assertEqual(read_image("a.png").rgb, b"AAA")
            self.assertEqual("Only the first was recolored" in printed, has_several, data)

    def test_help_and_version(self):
        self.assertIn("how many colors", self.printed("recolor --help"))
        self.assertEqual(self.printed("--version"), f"simplekmeans {__version__}\n")

    def test_a_mistake_gets_one_line_and_changes_no_file(self):
        for line, message in {
            "": "required",
            "recolor in.ppm ./in.ppm": "is the input",
            "recolor in.ppm a.jpg": "must end in .png or .ppm",
            "recolor in.ppm nowhere/a.png": "no folder nowhere",
            "recolor missing.ppm out.ppm": "missing.ppm: (No such file|File not found)",
            "recolor out.ppm in.ppm": "out.ppm: is not PPM",
            "recolor in.ppm out.ppm -k 0": "k must be at least 1",
            "recolor in.ppm out.ppm -k two": "invalid int",
        }.items():
            with self.subTest(line):
                self.assertRefused(line, message)

    def test_ctrl_c_gets_one_line(self):
        with mock.patch("simplekmeans.cli.recolor.recolor", side_effect=KeyboardInterrupt):
            self.assertRefused("recolor in.ppm out.ppm", "interrupted")

    def test_a_closed_pipe_is_no_traceback(self):
        reader, writer = os.pipe()
        os.close(reader)
        arguments = "-m simplekmeans recolor in.ppm a.png".split()
        done = self.python(*arguments, installed=True, stdout=writer)
        os.close(writer)
        self.assertEqual((done.returncode, done.stderr), (141, ""))
