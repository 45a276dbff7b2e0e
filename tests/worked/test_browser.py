"""Sheets and practice pages in a real browser. Run with SIMPLEKMEANS_BROWSER=chromium,firefox."""

import json
import re
import zlib
from fractions import Fraction

from simplekmeans.worked import make_exercise, write_sheets

from ..browser import BrowserCase
from . import by_hand

PAPERS = {"A4": (21, 29.7), "Letter": (21.59, 27.94)}  # in centimeters
VISIBLE = "[...document.querySelectorAll('form svg')].filter(it => it.checkVisibility()).length"


def careful_work(exercise, round_the_means):
    """Return what a student types in each round: means as fractions, or rounded with a comma."""

    def two_decimals(value, root=False):
        return by_hand.to_decimals(by_hand.decimal(value, root), 2)

    points, typed = by_hand.exact(exercise.points), []
    for start, _, groups, means in by_hand.rounds(points, by_hand.exact(exercise.start)):
        if round_the_means:
            start = [[Fraction(two_decimals(x)) for x in center] for center in start]
        boxes = []
        for point, group in zip(points, groups):
            squares = [by_hand.squared(point, center) for center in start]
            boxes += [two_decimals(square, root=not exercise.squared) for square in squares]
            boxes.append(str(group))
        for x in sum(means, []):
            boxes.append(two_decimals(x).replace(".", ",") if round_the_means else str(x))
        typed.append(boxes)
    return typed


class BrowserTest(BrowserCase):
    def open(self, exercises, **kind):
        write_sheets(self.folder / "a.html", exercises, **kind)
        self.browser.open(self.folder / "a.html")

    def pages(self, paper):
        pdf = self.browser.pdf(*PAPERS[paper])
        packed = re.findall(rb"(?s)/Type /ObjStm.*?stream\r?\n(.*?)endstream", pdf)  # by Firefox
        objects = pdf + b"".join(map(zlib.decompress, packed))
        return len(re.findall(rb"/Type /Page\b", objects))

    def check(self, form, texts):
        """Fill in a form, press its button, and return the verdict."""
        return self.browser.evaluate(f"""{{
            const form = document.forms[{form}], texts = {json.dumps(texts)};
            form.querySelectorAll("input").forEach((box, i) => box.value = texts[i] ?? "");
            form.querySelector("button").click();
            form.querySelector(".verdict").innerText;
        }}""")

    def test_thirty_sheets_and_their_keys_print_as_thirty_pages(self):
        exercises = [make_exercise(seed) for seed in range(1, 31)]
        for answers in (False, True):
            self.open(exercises, answers=answers)
            self.assertEqual([self.pages(paper) for paper in PAPERS], [30, 30])

    def test_the_longest_question_with_a_long_name_fits_one_page(self):
        self.open([make_exercise("Maria " * 20, point_count=20, k=5)])
        self.assertEqual([self.pages(paper) for paper in PAPERS], [1, 1])

    def test_a_name_stays_text(self):
        name = "<b>Łukasz</b> & </script><script>console.log(1)</script>"
        for kind in ({}, {"answers": True}, {"practice": True}):
            self.open([make_exercise(name)], **kind)
            title = self.browser.evaluate("document.querySelector('h2').innerText")
            self.assertEqual((title, self.browser.complaints()), (f"Exercise {name}", []))

    def test_careful_work_is_accepted_with_exact_and_with_rounded_means(self):
        exercises = [make_exercise(seed, squared=seed % 2 == 0) for seed in range(1, 11)]
        for round_the_means in (False, True):
            self.open(exercises, practice=True)
            rounds = [each for it in exercises for each in careful_work(it, round_the_means)]
            for form, texts in enumerate(rounds):
                self.assertEqual(self.check(form, texts), f"Round {form % 3 + 1} is right.")
            self.assertEqual(self.browser.evaluate("document.body.innerText").count("solved"), 10)
        self.assertEqual(self.browser.complaints(), [])

    def test_the_first_mistake_is_named_and_the_next_round_waits(self):
        exercise = make_exercise(1)
        self.open([exercise], practice=True)
        first, second, _ = careful_work(exercise, round_the_means=False)
        self.assertRegex(self.check(0, first[:5]), "round 1, point B: .* mean 1 is missing")
        self.assertEqual(self.browser.evaluate(VISIBLE), 1)
        self.check(0, first)
        for index, text, place in [
            (12, "2.4", "point D: the distance to mean 0 is not right."),  # 2.36
            (13, "2.84", "point D: the distance to mean 1 is not right."),  # 2.85
            (14, "-4.24", "point D: the distance to mean 2 is not right."),
            (15, "1", "point D: its cluster is not right."),
            (15, "0.4", "point D: its cluster is not right."),
            (34, "1.34", "new mean 1: its x is not right."),  # 4/3
        ]:
            texts = [*second[:index], text, *second[index + 1 : -1], "99"]
            self.assertEqual(self.check(1, texts), f"Look again at round 2, {place}")
            marked = "[...document.querySelectorAll('[aria-invalid]')].map(box => box.value)"
            self.assertEqual(self.browser.evaluate(marked), [text])
            self.assertEqual(self.browser.evaluate("document.activeElement.value"), text)
            self.assertEqual(self.browser.evaluate(VISIBLE), 2)
        self.assertNotRegex(self.browser.evaluate("document.body.innerText"), "Round 3|solved")
        self.check(1, second)
        self.assertEqual(self.browser.evaluate(VISIBLE), 3)

    def test_the_ways_to_write_a_number(self):
        exercise = make_exercise(1)  # in round 1, the x of the new mean 0 is 22/3
        self.open([exercise], practice=True)
        before = careful_work(exercise, round_the_means=False)[0][:32]
        right = ["22/3", " 22 / 3 ", "7.33", "7,33", "7.3333", "7 1/3", "7⅓", "７．３３", "√53.8"]
        for texts, verdict in [
            ([*right, "Sqrt(53,8)", "7.325"], "its y is missing"),
            (["7.3", "7.34", "7.335", "7", "22/0"], "its x is not right"),
            (["7.33x", "7.3.3", "22/3/1", "seven"], "its x is not a number"),
        ]:
            for text in texts:
                self.assertIn(verdict, self.check(0, [*before, text]), text)

    def test_the_keyboard_alone_does_it_on_a_phone(self):
        exercise = make_exercise(1, point_count=6, k=5)
        self.browser.resize(320, 600)
        self.open([exercise], practice=True)
        for texts in careful_work(exercise, round_the_means=True):
            for text in texts:
                self.browser.press("Tab", *text)
            self.browser.press("Enter")
        self.assertIn("You have solved", self.browser.evaluate("document.activeElement.innerText"))
        self.assertEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 320)
