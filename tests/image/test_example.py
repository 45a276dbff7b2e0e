"""examples/recolor.py, which must do in plain code what the command does."""

import io
import random
import runpy
import sys
from contextlib import redirect_stdout
from pathlib import Path
from unittest import mock

from simplekmeans import KMeans
from simplekmeans.image import (
    Image,
    color_shares,
    read_image,
    read_ppm,
    recolor,
    rms_error,
    write_ppm,
)

from ..helpers import PHOTO, ROOT, FolderCase
from .test_transparency import BLUE, CLEAR, LOGO, RED, rgba_file

EXAMPLE = ROOT / "examples/recolor.py"


class ExampleTest(FolderCase):
    def run_main(self, source, out, k):
        """Run the example in this process, and return what it prints."""
        main = runpy.run_path(str(EXAMPLE))["main"]
        with redirect_stdout(io.StringIO()) as printed:
            main(str(self.folder / source), str(self.folder / out), k)
        return printed.getvalue()

    def test_it_takes_any_image_and_k(self):
        (self.folder / "in.ppm").write_text("P2 4 1 255 0 2 100 104")
        for k, grays in [(2, [1, 1, 102, 102]), (9, [0, 2, 100, 104])]:
            self.output(EXAMPLE, "in.ppm", "out.ppm", "-k", k)
            self.assertEqual(list(read_ppm(self.folder / "out.ppm").rgb[::3]), grays)

    def test_it_classifies_every_color_in_plain_code_and_does_as_well_as_the_command(self):
        seen, classify = set(), KMeans.classify

        def spy(model, point):
            seen.add(tuple(point))
            return classify(model, point)

        with mock.patch.object(KMeans, "classify", spy):
            printed = self.run_main(PHOTO, "a.ppm", 5)
        photo, result = read_ppm(PHOTO), read_ppm(self.folder / "a.ppm")
        self.assertEqual(seen, set(photo.pixels()))
        self.assertIn(str(color_shares(result)), printed)
        self.assertIn(f"off by {rms_error(photo, result):.1f} ", printed)
        self.assertLess(rms_error(photo, result), 1.02 * rms_error(photo, recolor(photo, 5)))

    def test_on_a_logo_it_gives_what_the_command_gives(self):
        soft = rgba_file([(*RED, 255), (*RED, 51), (*BLUE, 102), CLEAR])
        for data, k in [(LOGO, 1), (LOGO, 2), (soft, 1), (soft, 5)]:
            (self.folder / "in.png").write_bytes(data)
            printed = self.run_main("in.png", "a.png", k)
            expected = recolor(read_image(self.folder / "in.png"), k)
            self.assertEqual(read_image(self.folder / "a.png"), expected)
            self.assertIn(str(color_shares(expected)), printed)

    def test_it_says_so_if_every_pixel_is_transparent(self):
        (self.folder / "in.png").write_bytes(rgba_file([CLEAR]))
        with self.assertRaisesRegex(ValueError, "in.png has no colors: every pixel is transparent"):
            self.run_main("in.png", "a.png", 5)

    def test_it_enters_none_of_the_search(self):
        write_ppm(self.folder / "in.ppm", Image(10, 10, random.Random(0).randbytes(300)))
        self.run_main("in.ppm", "a.png", 4)  # so that every import is done
        entered = set()
        sys.setprofile(lambda frame, event, argument: entered.add(frame.f_code.co_filename))
        try:
            self.run_main("in.ppm", "a.png", 4)
        finally:
            sys.setprofile(None)
        paths = {Path(name) for name in entered}
        self.assertIn(ROOT / "simplekmeans/kmeans.py", paths)
        self.assertNotIn(ROOT / "simplekmeans/swaps.py", paths)
        self.assertNotIn(ROOT / "simplekmeans/search", {path.parent for path in paths})

    def test_a_sample_with_fewer_than_k_colors_is_not_used(self):
        take_sample = runpy.run_path(str(EXAMPLE))["take_sample"]
        counts = {(0, i // 256, i % 256): 1 for i in range(4000)}
        counts[255, 255, 255] = 10**9
        self.assertEqual(take_sample(counts, 1), {(255, 255, 255): 3000})
        self.assertEqual(take_sample(counts, 2), counts)

    def test_it_refuses_in_one_line(self):
        for arguments, message in [([PHOTO, "a.jpg"], "must end in"), (["-k", 0], "at least 1")]:
            done = self.python(EXAMPLE, *arguments)
            self.assertRegex(done.stderr, rf"\Arecolor.py: .*{message}.*\n\Z")
            self.assertEqual((done.returncode, self.files()), (1, []))
