"""What --plot draws."""

import random
import re
import shutil

from ..helpers import PENGUINS, SIX
from ..plot.reading import captions, visible, words
from .case import CommandCase

MEASUREMENTS = "penguins.csv --columns 3,4,5,6"
RING = "'#222222' stroke-width='1.5'"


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

    def test_choosing_k_takes_the_labels_that_it_advises(self):
        rows = [f"{x + i / 10},{i},{c}\n" for c, x in enumerate([0, 50, 100]) for i in (3, 1, 4, 2)]
        (self.folder / "in.csv").write_text("a,b,class\n" + "".join(rows))
        self.assertIn("--labels class", words(self.printed("choose-k in.csv")))
        said = self.printed("choose-k in.csv --labels class")
        self.assertRegex(said, "(?s)12 rows of a, b\n.*with k = 3:.*purity 1.000")

    def test_axes_without_a_picture_are_refused(self):
        self.assertRefused("cluster six.csv -k 2 --axes y,x -o out.csv", "--axes .* add --plot")

    def test_regions_are_left_out_where_manhattan_distances_would_contradict_them(self):
        line = "cluster six.csv --start-rows 1,3 --show-work"
        self.assertIn("fill-opacity='0.13'", self.drawn(line, "a.html"))
        self.assertNotIn("fill-opacity='0.13'", self.drawn(f"{line} --manhattan", "a.html"))


class PlayerAndPaperTest(CommandCase):
    def play(self, points, groups, options):
        rows = [f"{name},{x},{y},{g}\n" for name, (x, y), g in zip("ABCDEFGHIJKL", points, groups)]
        (self.folder / "in.csv").write_text("name,x,y,first\n" + "".join(rows))
        printed = self.printed(f"cluster in.csv --columns x,y {options} --plot a.html")
        return printed, (self.folder / "a.html").read_text(encoding="utf-8")

    def changed_on_screen(self, page):
        """Return each round's count. It must be the number of rings in that frame."""
        counts = []
        for frame, caption in enumerate(captions(page)):
            if "Assign:" in caption:
                found = re.search(r"(\d+) points? changed", caption)
                counts.append(int(found[1]) if found else 0)
                self.assertEqual(len(visible(page, frame, RING)), counts[-1], caption)
        return counts

    def changed_on_paper(self, work):
        counts = []
        for text in re.split(r"(?m)^Round \d+", work)[1:]:
            found = re.search(r"Changed cluster: ([^.]*)", text)
            counts.append(len(found[1].split(",")) if found else 0)
        return counts

    def test_both_count_the_same_changed_points_in_every_round_of_300_exercises(self):
        works = ""
        for seed in range(300):
            rng = random.Random(seed)
            points = [divmod(place, 10) for place in rng.sample(range(100), rng.randint(6, 12))]
            k = rng.randint(2, 4)
            groups = [*range(k), *rng.choices(range(k), k=len(points) - k)]
            start = [f"-k {k}", "--start-labels first", "--start-labels first --swap-patience 3"]
            work, page = self.play(points, groups, f"{start[seed % 3]} --show-work")
            self.assertEqual(self.changed_on_screen(page), self.changed_on_paper(work), seed)
            works += work
        for event in ("crosses to", "jumps from", "The first groups"):
            self.assertGreater(works.count(event), 20, event)

    def test_the_first_frame_shows_the_first_groups_with_or_without_the_work(self):
        for options in ("", "--show-work"):
            _, page = self.play(SIX, "aabbbb", f"--start-labels first {options}")
            for color, size in [("#0072b2", 2), ("#e69f00", 4), ("#777777", 0)]:
                self.assertEqual(len(visible(page, 0, f"'{color}' fill-opacity='1'")), size)
            self.assertEqual(self.changed_on_screen(page), [1, 0])
