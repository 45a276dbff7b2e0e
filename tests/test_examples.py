"""Each example runs by its path, from another folder, with nothing installed."""

from .helpers import ROOT, FolderCase

# Something that it must print, and the files that it must write.
EXAMPLES = {
    "six_points": ("means [[1.0, 1.0], [7.0, 5.0]]", []),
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
