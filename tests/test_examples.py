"""Each example runs by its path, from another folder, with nothing installed."""

import io
import runpy
from contextlib import redirect_stdout
from unittest import mock

from simplekmeans import KMeans
from simplekmeans.image import color_shares, read_ppm, recolor, rms_error

from .helpers import PHOTO, ROOT, FolderCase

# Something that it must print, and the files that it must write.
EXAMPLES = {
    "first_steps": ("means [1, 1], [7, 5]", []),
    "watch": ("0 points changed cluster", ["watch.html"]),
    "bad_start": ("swaps  best in 20 of 20", ["bad_start.html"]),
    "choosing_k": ("weak evidence", ["blobs.svg", "noise.svg"]),
    "penguins": ("0          0     123", ["penguin-clusters.svg", "penguin-species.svg"]),
    "post_titles": ("sourdough, bread", []),
    "recolor": ("405,915 bytes before", ["chelsea-5.png"]),
    "palettes": (
        "k = 32",
        [*(f"palette-{k}.png" for k in (4, 8, 16, 32, "original")), "palettes.html"],
    ),
    "parallel_runs": ("the same means: True", []),
}


class ExamplesTest(FolderCase):
    def test_each_example_prints_ascii_and_writes_only_its_own_files(self):
        self.assertCountEqual([path.stem for path in ROOT.glob("examples/*.py")], EXAMPLES)
        for name, (words, files) in EXAMPLES.items():
            with self.subTest(name):
                before = self.files()
                printed = self.output(ROOT / f"examples/{name}.py")
                self.assertIn(words, printed)
                self.assertTrue(printed.isascii())
                self.assertCountEqual(self.files(), before + files)

    def test_recolor_takes_any_image_and_k(self):
        (self.folder / "in.ppm").write_text("P2 4 1 255 0 2 100 104")
        for k, grays in [(2, [1, 1, 102, 102]), (9, [0, 2, 100, 104])]:
            self.output(ROOT / "examples/recolor.py", "in.ppm", "out.ppm", "-k", k)
            self.assertEqual(list(read_ppm(self.folder / "out.ppm").rgb[::3]), grays)

    def test_recolor_classifies_every_color_in_the_open_and_does_as_well_as_the_command(self):
        main, photo = runpy.run_path(str(ROOT / "examples/recolor.py"))["main"], read_ppm(PHOTO)
        seen, classify = set(), KMeans.classify

        def spy(model, point):
            seen.add(tuple(point))
            return classify(model, point)

        with mock.patch.object(KMeans, "classify", spy), redirect_stdout(io.StringIO()) as out:
            main(str(PHOTO), str(self.folder / "a.ppm"), 5)
        result = read_ppm(self.folder / "a.ppm")
        self.assertEqual(seen, set(photo.pixels()))
        self.assertIn(str(color_shares(result)), out.getvalue())
        self.assertLess(rms_error(photo, result), 1.02 * rms_error(photo, recolor(photo, 5)))

    def test_recolor_refuses_in_one_line(self):
        for arguments, message in [([PHOTO, "a.jpg"], "must end in"), (["-k", 0], "at least 1")]:
            done = self.python(ROOT / "examples/recolor.py", *arguments)
            self.assertRegex(done.stderr, rf"\Arecolor.py: .*{message}.*\n\Z")
            self.assertEqual((done.returncode, self.files()), (1, []))
