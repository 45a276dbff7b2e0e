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
TYPED = "[...document.querySelectorAll('input')].map(box => box.value).filter(Boolean)"
WARNS_ON_LEAVING = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
REFUSALS = [
    "Object.defineProperty(window, 'localStorage', {get() { throw new Error('refused') }})",
    "Object.defineProperty(window, 'localStorage', {value: null})",
    "Storage.prototype.setItem = () => { throw new Error('full') }",
]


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

    def fill(self, form, texts):
        self.browser.evaluate(f"""
            document.forms[{form}].querySelectorAll("input").forEach((box, i) => {{
                box.value = {json.dumps(texts)}[i] ?? "";
                box.dispatchEvent(new Event("input"));
            }})
        """)

    def check(self, form, texts):
        """Fill in a form, press its button, and return what it says."""
        self.fill(form, texts)
        return self.browser.evaluate(f"""
            document.forms[{form}].querySelector("button").click();
            [...document.forms[{form}].querySelectorAll(".verdict, .complaint")]
                .filter(it => it.checkVisibility()).map(it => it.textContent).join();
        """)

    def text(self):
        return self.browser.evaluate("document.body.innerText")

    def is_in_sight(self, selector):
        """Tell whether all of an element is on the screen, with nothing over its middle."""
        return self.browser.evaluate(f"""
            const element = document.querySelector({json.dumps(selector)});
            const {{x, y, width, height}} = element.getBoundingClientRect();
            const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
            y >= 0 && y + height <= innerHeight && element.contains(onTop);
        """)

    def test_thirty_sheets_and_their_keys_print_as_thirty_pages(self):
        exercises = [make_exercise(seed) for seed in range(1, 31)]
        for answers in (False, True):
            self.open(exercises, answers=answers)
            self.assertEqual([self.pages(paper) for paper in PAPERS], [30, 30])

    def test_the_longest_question_with_a_long_name_fits_one_page(self):
        self.open([make_exercise("Maria " * 20, point_count=20, k=5)])
        self.assertEqual([self.pages(paper) for paper in PAPERS], [1, 1])

    def test_the_longest_key_takes_two_pages_and_breaks_no_point(self):
        self.open([make_exercise(seed, point_count=20, k=5) for seed in (1, 2, 3)], answers=True)
        self.assertEqual([self.pages(paper) for paper in PAPERS], [6, 6])
        self.browser.resize(680, 900)  # as wide as the print
        lines = """[...document.querySelectorAll(".round td:first-child, .unbroken")].map(it => {
            const range = document.createRange();
            range.selectNodeContents(it);
            return new Set([...range.getClientRects()].map(part => part.top)).size;
        })"""
        self.assertEqual(set(self.browser.evaluate(lines)), {1})

    def test_a_name_stays_text(self):
        name = "<b>Łukasz</b> & </script><script>console.log(1)</script>"
        for kind in ({}, {"answers": True}, {"practice": True}):
            self.open([make_exercise(name)], **kind)
            title = self.browser.evaluate("document.querySelector('h2').innerText")
            self.assertEqual((title, self.browser.complaints()), (f"Exercise {name}", []))

    def test_careful_work_is_accepted_with_exact_and_with_rounded_means(self):
        exercises = [make_exercise(seed, squared=seed % 2 == 0) for seed in range(1, 11)]
        for round_the_means in (False, True):
            self.browser = self.new_tab()
            self.open(exercises, practice=True)
            rounds = [each for it in exercises for each in careful_work(it, round_the_means)]
            for form, texts in enumerate(rounds):
                self.assertEqual(self.check(form, texts), f"Round {form % 3 + 1} is right.")
            self.assertEqual(self.text().count("solved"), 10)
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
        self.assertNotRegex(self.text(), "Round 3|solved")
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
        self.browser.evaluate("document.querySelector('.again').focus()")
        for texts in careful_work(exercise, round_the_means=True):
            for text in texts:
                self.browser.press("Tab", *text)
            self.browser.press("Enter")
        self.assertTrue(self.is_in_sight(".finished"))
        self.assertEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 320)

    def test_a_half_done_page_is_the_same_after_a_reload(self):
        exercise = make_exercise(1)
        first, second, _ = careful_work(exercise, round_the_means=False)
        self.open([exercise], practice=True)
        self.check(0, first)
        self.browser.click("[data-round='2'] input")
        self.browser.press(*second[0], "Tab", *"7/")
        self.browser.reload()
        self.assertEqual(self.browser.evaluate(TYPED), [*first, second[0], "7/"])
        self.assertEqual(
            re.findall(r"Round \d.*", self.text()), ["Round 1", "Round 1 is right.", "Round 2"]
        )
        self.assertFalse(self.browser.evaluate(WARNS_ON_LEAVING))
        self.assertEqual(self.check(1, second), "Round 2 is right.")

    def test_each_exercise_keeps_its_own_work_in_whatever_page(self):
        self.open([make_exercise(1), make_exercise(2)], practice=True)
        self.fill(0, ["11"])
        self.fill(3, ["22"])
        for exercise, typed in [
            (make_exercise(2), ["22"]),
            (make_exercise(1), ["11"]),
            (make_exercise(1, squared=True), []),
            (make_exercise(1, k=2), []),
        ]:
            self.open([exercise], practice=True)
            self.assertEqual(self.browser.evaluate(TYPED), typed)

    def test_starting_again_asks_first_and_erases_one_exercise(self):
        exercises = [make_exercise(1), make_exercise(2)]
        first, *_ = careful_work(exercises[0], round_the_means=False)
        self.open(exercises, practice=True)
        self.check(0, first)
        self.check(1, ["99"])
        self.fill(3, ["22"])
        self.browser.evaluate("window.confirm = () => false")
        self.browser.click(".again")
        self.assertEqual(self.browser.evaluate(TYPED), [*first, "99", "22"])
        self.browser.evaluate("window.confirm = () => true")
        self.browser.click(".again")
        for _ in ("at once", "after a reload"):
            self.assertEqual(self.browser.evaluate(TYPED), ["22"])
            self.assertNotRegex(self.text(), "Round 2|is right|Look again")
            self.assertFalse(self.browser.evaluate("document.querySelector('input').readOnly"))
            self.browser.reload()

    def test_where_storage_is_refused_it_works_and_says_so(self):
        exercise, path = make_exercise(1), self.folder / "a.html"
        for refusal in REFUSALS:
            write_sheets(path, [exercise], practice=True)
            page = path.read_bytes().replace(
                b"<body>", f"<body><script>{refusal}</script>".encode()
            )
            path.write_bytes(page)
            self.browser = self.new_tab()
            self.browser.open(path)
            self.assertFalse(self.browser.evaluate(WARNS_ON_LEAVING))
            for form, texts in enumerate(careful_work(exercise, round_the_means=False)):
                self.check(form, texts)
            self.assertRegex(self.text(), "(?s)does not let the page keep.*You have solved")
            self.assertTrue(self.browser.evaluate(WARNS_ON_LEAVING))
            self.browser.click(".again")
            self.assertEqual((self.browser.evaluate(TYPED), self.browser.complaints()), ([], []))

    def test_after_a_double_tap_the_verdict_is_in_sight_and_nothing_is_marked_wrong(self):
        for size in [(390, 844), (1280, 720)]:
            for exercise in [make_exercise(1), make_exercise(1, point_count=4, k=2)]:
                self.browser = self.new_tab()
                self.browser.resize(*size)
                self.open([exercise], practice=True)
                for form, texts in enumerate(careful_work(exercise, round_the_means=False)):
                    self.check(form, ["99"])
                    self.fill(form, texts)
                    self.browser.click(f"[data-round='{form + 1}'] button", times=2)
                    self.assertTrue(self.is_in_sight(f"[data-round='{form + 1}'] .verdict"))
                    self.assertNotIn("Look again", self.text())

    def test_far_down_a_long_table_the_means_and_the_complaint_are_in_sight(self):
        exercise = make_exercise(1, point_count=20, k=5)
        first, *_ = careful_work(exercise, round_the_means=False)
        self.browser.resize(390, 500)
        self.open([exercise], practice=True)
        self.assertIn("point T", self.check(0, first[: 19 * 6]))
        for selector in ("thead th:nth-child(2)", "[aria-invalid]", ".complaint"):
            self.assertTrue(self.is_in_sight(selector), selector)
        head = self.browser.evaluate("document.querySelector('thead th:nth-child(2)').innerText")
        self.assertEqual(head, f"to 0\n{tuple(exercise.points[0])}")

    def test_a_long_number_is_not_cut_off(self):
        self.browser.resize(320, 600)
        self.open([make_exercise(1, point_count=6, k=5, squared=True)], practice=True)
        self.fill(0, ["100.25"])
        self.browser.reload()
        text_width, box_width = self.browser.evaluate("""
            const box = document.querySelector("input"), style = getComputedStyle(box);
            const pen = document.createElement("canvas").getContext("2d");
            pen.font = `${style.fontSize} ${style.fontFamily}`;
            [pen.measureText(box.value).width, box.clientWidth];
        """)
        self.assertTrue(box_width / 2 < text_width <= box_width, (text_width, box_width))

    def test_each_box_suggests_only_what_its_keyboard_can_type(self):
        exercise = make_exercise(1)
        first, *_ = careful_work(exercise, round_the_means=False)
        self.open([exercise], practice=True)
        for index, hint, keyboard in [
            (0, "Write it like 2.33.", "decimal"),
            (3, "Write the number of the nearest mean, such as 0.", "numeric"),
            (32, "Write it like 2.33 or 7/3.", "text"),
        ]:
            self.assertEndsWith(self.check(0, [*first[:index], "A"]), hint)
            self.assertEqual(self.browser.evaluate("document.activeElement.inputMode"), keyboard)
