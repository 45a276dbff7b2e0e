import re
from xml.etree import ElementTree

from simplekmeans.text import markdown
from simplekmeans.worked import graph_paper, make_exercise, write_sheets

from ..helpers import FolderCase


class SheetsTest(FolderCase):
    def written(self, name, seeds, **kind):
        write_sheets(self.folder / name, map(make_exercise, seeds), **kind)
        return (self.folder / name).read_bytes().decode("utf-8")

    def test_a_name_stays_text_in_every_format(self):
        for name, title in {
            "a.txt": "Exercise <b>Łukasz</b>\n",
            "a.MD": "## Exercise &lt;b>Łukasz&lt;/b>\n",
            "a.html": "<h2>Exercise &#60;b&#62;Łukasz&#60;/b&#62;</h2>",
        }.items():
            for answers in (False, True):
                self.assertIn(title, self.written(name, ["<b>Łukasz</b>"], answers=answers))

    def test_only_the_key_holds_answers(self):
        for name in ("a.txt", "a.md", "a.html"):
            self.assertNotRegex(self.written(name, [1, 2]), r"Round \d|Cluster|data-low")
            key = self.written(name, [1, 2], answers=True)
            for words in ("Round 3", "Accept a mean", "No point changed"):
                self.assertEqual(key.count(words), 2)
            self.assertRegex(key, r"8\.94.*4\.24\\?\*.*10\.00")  # E (0, 2) in round 1

    def test_every_round_of_a_key_says_whose_it_is(self):
        rounds = self.written("a.html", ["Ada", "<Bo>"], answers=True).split('class="round"')[1:]
        names = [re.search("Exercise ([^<]*)", text)[1] for text in rounds]
        self.assertEqual(names, ["Ada"] * 3 + ["&#60;Bo&#62;"] * 3)

    def test_a_sheet_says_when_its_room_is_too_small(self):
        for points, k, fits in [(4, 2, True), (8, 3, True), (9, 3, False), (20, 5, False)]:
            write_sheets(self.folder / "a.html", [make_exercise(1, point_count=points, k=k)])
            sheet = (self.folder / "a.html").read_text(encoding="utf-8")
            self.assertIn("more paper", sheet)
            self.assertEqual("will not all fit" not in sheet, fits)

    def test_a_page_needs_no_other_file(self):
        for kind in ({}, {"answers": True}, {"practice": True}):
            self.assertNotRegex(self.written("a.html", [1], **kind), r"src=|href=|url\(|@import")

    def test_what_cannot_be_written_is_refused(self):
        for name, seeds, kind, message in [
            ("a.pdf", [1], {}, "must end in .html or .md or .txt"),
            ("a.md", [1], {"practice": True}, "ends in .html"),
            ("a.html", [1], {"practice": True, "answers": True}, "does not show the answers"),
            ("a.html", [], {}, "no exercises"),
        ]:
            with self.assertRaisesRegex(ValueError, message):
                self.written(name, seeds, **kind)
        with self.assertRaisesRegex(TypeError, "make_exercise, not int"):
            write_sheets(self.folder / "a.html", [1])
        self.assertEqual(self.files(), [])

    def test_the_points_stand_at_their_numbers_on_a_square_grid(self):
        exercise = make_exercise(1)
        svg = ElementTree.fromstring(graph_paper.picture(exercise, exercise.start))
        axis = [it for it in svg.iter("text") if it.get("class") == "axis" and it.text.isdigit()]
        xs = [float(it.get("x")) for it in axis[0::2]]
        ys = [float(it.get("y")) for it in axis[1::2]]
        self.assertEqual(xs[9] - xs[0], ys[0] - ys[9])
        dots = [(float(it.get("cx")), float(it.get("cy"))) for it in svg.iter("circle")]
        self.assertEqual(dots, [(xs[x], ys[y]) for x, y in exercise.points])
        labels = [it.text for it in svg.iter("text") if it.get("class") != "axis"]
        self.assertCountEqual(labels, "ABCDEFGH012")

    def test_a_practice_picture_shows_only_the_round_before(self):
        links = r'class="links" d="([^"]*)"'
        key = re.findall(links, self.written("a.html", [1], answers=True))
        practice = re.findall(links, self.written("a.html", [1], practice=True))
        self.assertEqual(practice, ["", *key[:2]])
        self.assertEqual(key[0].count("M"), 8)

    def test_a_box_allows_for_rounding_only_where_a_mean_needs_it(self):
        forms = self.written("a.html", [1], practice=True).split("<form")[1:]
        self.assertEqual([" hidden>" in form.split("\n")[0] for form in forms], [False, True, True])
        for label, low, high in [
            ("point D: the distance to mean 0", 2.345, 2.375),  # 2.357 to (22/3, 16/3)
            ("point D: the distance to mean 1", 2.845, 2.855),  # 2.850 to (2.25, 4.25)
            ("new mean 1: its x", 1.325, 1.335),
        ]:
            self.assertIn(f'"{label}" data-low="{low}" data-high="{high}"', forms[1])

    def test_no_line_of_markdown_begins_a_list_or_ends_a_drawing(self):
        lines = markdown.paragraph(["- a", "  > b", "1. c", "1.5 d"]).split("  \n")
        self.assertEqual(lines, [r"\- a", r"\> b", r"1\. c", "1.5 d"])
        self.assertEqual(markdown.verbatim("```\n"), "````text\n```\n````")
