"""What --plot draws."""

import re
import shutil

from ..helpers import PENGUINS, SIX
from ..plot.reading import captions, words
from .case import CommandCase

MEASUREMENTS = "penguins.csv --columns 3,4,5,6"


class PlotOptionTest(CommandCase):
    def setUp(self):
        super().setUp()
        shutil.copy(PENGUINS, self.folder)
        (self.folder / "six.csv").write_text("x,y\n" + "".join(f"{x},{y}\n" for x, y in SIX))

    def drawn(self, line, name):
        self.printed(f"{line} --plot {name}")
        return (self.folder / name).read_text(encoding="utf-8")

    def test_every_kind_of_picture_has_the_view_that_suits_the_units_of_training(self):
        # By scikit-learn's clusters and NumPy, over all six pairs: 324 of the 342 points.
        best = "bill_length_mm and flipper_length_mm, chosen.* 94.7% of the points"
        line = f"cluster {MEASUREMENTS} -k 3 --standardize --runs 2"
        page = self.drawn(line, "a.html")
        self.assertRegex(words(self.drawn(line, "a.svg")), f"{best}.*in scaled units")
        self.assertRegex(words(re.search("(?s)<svg.*?</svg>", page)[0]), best)
        self.assertRegex(words(self.printed(f"{line} --plot")), f" 231 .*{best}")
        traced = words(self.printed(f"{line} --plot --trace"))
        self.assertRegex(traced, "length_mm in standardized units, chosen.* 94.7% of the points")
        self.assertIn(
            "body_mass_g, chosen", words(self.drawn(f"cluster {MEASUREMENTS} -k 3", "a.svg"))
        )

    def test_labels_are_drawn_in_every_kind_of_picture(self):
        line = f"cluster {MEASUREMENTS} -k 3 --labels species"
        for name in ("a.svg", "a.html"):
            self.assertIn("Gentoo (123)", self.drawn(line, name))
        for options in ("--plot", "--plot --trace"):
            self.assertIn("C is Gentoo", self.printed(f"{line} {options}"))

    def test_the_player_and_the_work_give_each_round_the_same_number(self):
        work = self.printed("cluster six.csv --start-rows 1,3 --show-work --plot a.html")
        said = "\n".join(captions((self.folder / "a.html").read_text(encoding="utf-8")))
        self.assertEqual(
            re.findall(r"(Round \d)\. Assign", said), re.findall(r"(?m)^Round \d", work)
        )
        self.assertIn("Round 2. Assign: 1 point changed", said)

    def test_row_numbers_are_marked(self):
        for name in ("a.svg", "a.html"):
            self.assertIn(">#6<", self.drawn("cluster six.csv -k 2", name))

    def test_choosing_k_says_which_columns_and_units_were_used(self):
        for option, units in [("", "their own units"), ("--standardize", "standardized units")]:
            line = f"choose-k six.csv {option}"
            self.assertIn(f"in {units}: x, y.", words(self.drawn(line, "k.svg")))
            self.assertIn(f"in {units}: x, y.", self.printed(f"{line} --plot"))

    def test_regions_are_left_out_where_manhattan_distances_would_contradict_them(self):
        line = "cluster six.csv --start-rows 1,3 --show-work"
        self.assertIn("fill-opacity='0.13'", self.drawn(line, "a.html"))
        self.assertNotIn("fill-opacity='0.13'", self.drawn(f"{line} --manhattan", "a.html"))
