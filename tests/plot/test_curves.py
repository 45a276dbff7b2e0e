import re
import unittest

from simplekmeans import plot
from simplekmeans.plot.curves import text_k_curves
from simplekmeans.scores import choose_k

from ..helpers import THREE_PAIRS, noise
from .reading import starts, texts, words


class CurvesTest(unittest.TestCase):
    def test_the_k_curves_carry_the_verdict(self):
        said = texts(plot.k_curves(choose_k(THREE_PAIRS)))
        self.assertRegex(" ".join(said), "k = 3 scores best.*strong")
        self.assertLessEqual({"k", "cost", "silhouette (higher is better)"}, set(said))

    def test_the_k_curves_ring_the_best_k_and_number_only_whole_ks(self):
        picture = plot.k_curves(choose_k(THREE_PAIRS, max_k=4))
        self.assertEqual("".join(texts(picture)).count("1234"), 2)
        dots = re.findall("d='([^']*)' [^>]* stroke-width='9'", str(picture))
        rings = re.findall("d='([^']*)' fill='none' stroke='#d55e00'", str(picture))
        self.assertEqual(starts("".join(rings)), [starts(dots[0])[2], starts(dots[1])[1]])

    def test_the_k_axes_line_up_and_no_word_is_where_a_curve_can_be(self):
        choice = choose_k([[x * 10] for [x] in THREE_PAIRS], max_k=4)
        picture = str(plot.k_curves(choice))
        costs, scores = map(starts, re.findall("d='([^']*)' [^>]* stroke-width='9'", picture))
        self.assertEqual([x for x, _ in costs[1:]], [x for x, _ in scores])
        for band in ["strong", "reasonable", "weak", "very weak"]:
            x = re.search(f"<text x='([^']*)' [^>]*'start'>{band}<", picture)[1]
            self.assertGreater(float(x), scores[-1][0] + 12)
        lines = text_k_curves(choice).splitlines()
        self.assertEqual(len({line.index("[o]") for line in lines if "[o]" in line}), 1)

    def test_the_k_curves_say_if_they_come_from_a_sample(self):
        choice = choose_k(THREE_PAIRS)._replace(sampled=True)
        self.assertIn("are from a sample", " ".join(texts(plot.k_curves(choice))))

    def test_the_title_names_the_band_that_the_ring_is_in_and_any_doubt(self):
        for points, max_k, title in [
            (THREE_PAIRS, 3, '"strong" band, but it is the last k .* --max-k'),
            ([*noise(0, 50), [99, 99]], 4, '"strong" band, but one cluster is a lone outlier'),
            (noise(0, 200), 7, '"weak" band k'),
        ]:
            picture = plot.k_curves(choose_k(points, max_k))
            self.assertRegex(" ".join(texts(picture)), title)
            shade = re.search(r"([\d.]+)H640V([\d.]+)H", str(picture))
            ring = re.findall("d='([^']*)' fill='none' stroke='#d55e00'", str(picture))[-1]
            self.assertTrue(float(shade[1]) < starts(ring)[0][1] < float(shade[2]))

    def test_both_pictures_say_that_higher_is_better_and_why_a_k_is_marked(self):
        for draw in (plot.k_curves, text_k_curves):
            said = words(draw(choose_k(THREE_PAIRS)))
            self.assertRegex(said, "higher is better.*marks? the k with the highest silhouette")
