"""examples/recolor.py, which must do in plain code what the command does."""

import io
import os
import random
import runpy
import shlex
import subprocess
import sys
import unittest
from contextlib import redirect_stdout
from pathlib import Path

from simplekmeans import TextbookKMeans
from simplekmeans.image import Image, read_image, read_ppm, recolor, rms_error, write_png, write_ppm

from ..helpers import PHOTO, ROOT, FolderCase
from .test_ppm import BAD_FILES, GRAYS, damaged

PATH = ROOT / "examples/recolor.py"
EXAMPLE = runpy.run_path(str(PATH))

COLOR_FILES = {
    b"P6 2 1 255\nABCDEF": b"ABCDEF",
    b"P6 2 1 255\nABCDEF\n": b"ABCDEF",
    b"P6 2 1 255\nABCDE\n": b"ABCDE\n",
    b"P6\n# a\n\n2 # b\n1\n#c\n255\nABCDEF": b"ABCDEF",
    b"P6#a\r2\t1\x0c255 ABCDEF": b"ABCDEF",
    b"P6 2 1 #\xff\n255#c\nABCDEF": b"ABCDEF",
    b"P6 2 1 255\n\n #\r\t ": b"\n #\r\t ",
    b"P3 2 1 255 65 66 67 68 69 255": b"ABCDE\xff",
    b"P3\r\n2 1\r\n255\r\n065 66 67# 9\r\n68 69 70\r\n\r\n# the end": b"ABCDEF",
}
OTHER_FILES = [
    *GRAYS,
    *BAD_FILES,
    b"P6\r\n2 1\r\n255\r\nABCDEF",
    b"P6\r\n2 1\r\n255\r\nABCDE\n",
    b"P3 1 1 255 1 2 3 10",
    b"P6 1 1 7\n\1\2\3",
    b"P6 2 1 65535\nABCDEF",
    b"P6 -1 -1 255\nABC",
    b"P3 1 1 255 1 2 256",
    b"P3 1 1 255 1 2 3 4",
]


class ReadingTest(FolderCase):
    def read(self, data):
        (self.folder / "in.ppm").write_bytes(data)
        width, height, pixels = EXAMPLE["read_ppm"](self.folder / "in.ppm")
        return Image(width, height, b"".join(map(bytes, pixels)))

    def test_it_reads_color_files_with_any_layout(self):
        for data, rgb in COLOR_FILES.items():
            self.assertEqual(self.read(data), Image(2, 1, rgb), data)

    def test_it_refuses_every_other_file(self):
        for data in OTHER_FILES:
            with self.subTest(data), self.assertRaises(EXAMPLE["CannotRead"]):
                self.read(data)

    def test_a_damaged_file_is_refused_or_read_as_the_library_reads_it(self):
        rng = random.Random(0)
        accepted = 0
        for data in [damaged(data, rng) for data in list(COLOR_FILES) * 200]:
            try:
                image = self.read(data)
            except EXAMPLE["CannotRead"]:
                continue
            self.assertEqual(image, read_ppm(io.BytesIO(data)), data)
            accepted += 1
        self.assertGreater(accepted, 100)


class RecoloringTest(FolderCase):
    def run_main(self, source, k):
        """Run the example in this process. Return its image, and what it prints."""
        with redirect_stdout(io.StringIO()) as printed:
            EXAMPLE["main"](self.folder / source, self.folder / "out.ppm", k)
        return read_ppm(self.folder / "out.ppm"), printed.getvalue()

    def test_it_takes_any_k_and_writes_both_formats(self):
        (self.folder / "in.ppm").write_text("P3 2 2 255  0 0 0  2 0 2  100 9 0  104 9 0")
        self.output(PATH, "in.ppm", "out.PPM", "-k", 2)
        written = (self.folder / "out.PPM").read_bytes()
        self.assertEqual(written, b"P6\n2 2\n255\n" + bytes([1, 0, 1] * 2 + [102, 9, 0] * 2))
        self.output(PATH, "in.ppm", "-k", 9)
        self.assertEqual(read_image(self.folder / "in-9.png"), read_ppm(self.folder / "in.ppm"))

    def test_the_cat_comes_out_as_from_the_command_and_as_the_docstring_tells(self):
        result, printed = self.run_main(PHOTO, 5)
        photo = read_ppm(PHOTO)
        error = rms_error(photo, result)
        self.assertIn(f"off by {error:.1f}\n", printed)
        self.assertLess(error, 1.02 * rms_error(photo, recolor(photo, 5)))

        color = result.pixels()[0]
        share = result.pixels().count(color) / 135_300
        self.assertIn(f"cluster 0: {share:6.1%} of the pixels, color {color}", printed)
        center = TextbookKMeans(5).train(EXAMPLE["take_sample"](photo.pixels(), 5)).means[0]
        for told in [
            " ".join(map(str, photo.rgb[:7])),
            str(photo.pixels()[0]),
            str([round(level, 1) for level in center]),
            str(color),
            " ".join(map(str, color)),
        ]:
            self.assertIn(told, EXAMPLE["__doc__"])

    def test_every_pixel_gets_the_nearest_color(self):
        rng = random.Random(0)
        image = Image(20, 10, bytes(rng.choices(range(8), k=600)))
        write_ppm(self.folder / "in.ppm", image)
        result = self.run_main("in.ppm", 6)[0].pixels()
        for before, after in zip(image.pixels(), result):
            costs = {c: sum((x - y) ** 2 for x, y in zip(before, c)) for c in set(result)}
            self.assertEqual(costs[after], min(costs.values()))

    def test_a_color_that_the_sample_misses_is_kept_if_k_allows(self):
        image = Image(200, 100, bytes([0, 0, 1, 0, 1, 0, 9, 0, 0]) + bytes(3 * 19_997))
        write_ppm(self.folder / "in.ppm", image)
        self.assertEqual(self.run_main("in.ppm", 4)[0], image)

    def test_from_ppm_to_ppm_it_enters_only_the_first_two_files_of_the_package(self):
        write_ppm(self.folder / "in.ppm", Image(10, 10, random.Random(0).randbytes(300)))
        entered = set()
        sys.setprofile(lambda frame, event, argument: entered.add(Path(frame.f_code.co_filename)))
        try:
            with redirect_stdout(io.StringIO()):
                EXAMPLE["main"](self.folder / "in.ppm", self.folder / "out.ppm", 4)
        finally:
            sys.setprofile(None)
        ours = {path.name for path in entered if path.is_relative_to(ROOT / "simplekmeans")}
        self.assertEqual(ours, {"textbook.py", "vector.py"})


class RefusingTest(FolderCase):
    def refusal(self, *arguments):
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        done = self.python(PATH, *arguments)
        self.assertRegex(done.stderr, r"\Arecolor.py.*\n\Z")
        self.assertEqual(done.returncode, 1)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)
        return done.stderr

    def test_a_mistake_gets_one_line_and_changes_no_file(self):
        (self.folder / "in.ppm").write_text("P3 1 1 255 0 0 0")
        self.assertIn("must end in", self.refusal("in.ppm", "a.jpg"))
        self.assertIn("is the input", self.refusal("in.ppm", "./in.ppm"))
        self.assertIn("cannot make 0 clusters", self.refusal("in.ppm", "-k", 0))
        self.assertIn("missing.ppm", self.refusal("missing.ppm"))

    def test_a_png_gets_a_command_that_does_the_job(self):
        name = "-Bo's cat (1); a & b"
        write_png(self.folder / f"{name}.png", Image(2, 1, b"AAACCC"))
        arguments = self.refusal(f"./{name}.png", "-k", 1).split("python3")[1]
        command = f'"{sys.executable}" {arguments}'
        subprocess.run(command, shell=True, check=True, cwd=ROOT, stdout=subprocess.DEVNULL)
        self.assertEqual(read_image(self.folder / f"{name}-1.png").rgb, b"BBBBBB")

    @unittest.skipIf(os.name == "nt", "Windows has no such names")
    def test_a_name_that_a_shell_would_take_as_code_is_left_out_of_the_command(self):
        for name in ["$(date)", "`date`", 'a"b', "a\\", "a\nb"]:
            (self.folder / name).write_text("no image")
            words = shlex.split(self.refusal(name, "a.png").split("simplekmeans recolor")[1])
            self.assertEqual(words, ["IN", str(self.folder.resolve() / "a.png"), "-k", "5"])
