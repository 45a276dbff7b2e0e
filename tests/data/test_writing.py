"""What is written stays text in a spreadsheet."""

import csv
import io

from simplekmeans.data import write_csv

from ..helpers import FolderCase
from .case import read


class FormulaTest(FolderCase):
    def write(self, cell, separator=","):
        """Write a table with this cell. Return how many cells were changed, and the text."""
        source = io.StringIO()
        csv.writer(source, delimiter=separator).writerows([["a", "note"], [5, cell], [7, "p"]])
        count = write_csv(self.folder / "out.txt", read(source.getvalue(), ["a"]), [0, 1])
        return count, (self.folder / "out.txt").read_bytes().decode()

    def test_no_cell_is_a_formula_whichever_separator_the_spreadsheet_expects(self):
        formulas = ["＝1+1", "＋A1", "－A1", "＠A1", "a;=1+2;", "a,+A1,", "a\t-A1", "a\n@A1"]
        for cell in [*formulas, "a\r=A1", "a; =A1", 'a;"=A1"', "=A1;=A2,=A3"]:
            for separator in ",;\t":
                count, text = self.write(cell, separator)
                self.assertEqual(count, 1, cell)
                for expected in ",;\t":
                    for row in csv.reader(io.StringIO(text, newline=""), delimiter=expected):
                        for seen in row:
                            self.assertNotRegex(seen, '^[ "]*[-=+@－＝＋＠]', text)

    def test_a_formula_can_begin_like_a_number(self):
        self.assertIn("'-1,5+A1", self.write("-1,5+A1")[1])
        self.assertIn("a;'-1,5+A1", self.write("a;-1,5+A1")[1])

    def test_numbers_dashes_and_signs_inside_a_text_are_not_changed(self):
        for cell in ["-1,234.5", "-$1,143", "－５", "--", "a=b", "me@home", "3;-5", "a, -"]:
            count, text = self.write(cell)
            self.assertEqual(count, 0, cell)
            self.assertIn(cell, text)
