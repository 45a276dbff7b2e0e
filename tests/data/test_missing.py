"""Missing values, and the advice about columns that have many. What it promises must be true."""

import random
import re

from .case import ReadingCase, read


def advice(rows):
    """Return the advice for a table, given each row and how often it occurs."""
    text = "a,b,c\n" + "".join(f"{row}\n" * count for row, count in rows.items())
    return read(text).left_out[0].partition("; ")[2]


class MissingTest(ReadingCase):
    def test_columns_with_gaps_in_the_same_rows_are_named_together(self):
        self.assertEqual(
            advice({"5,6,7": 20, "5,,": 9, "5,,7": 1}),
            "b, c have many gaps: leave them out with --columns to keep 10 rows",
        )

    def test_one_column_is_named_if_that_keeps_most_of_its_rows(self):
        self.assertEqual(
            advice({"5,6,7": 20, "5,,": 4, "5,,7": 6}),
            "b lacks 10: leave it out with --columns to keep 6 of them",
        )
        self.assertIn("b, c have", advice({"5,6,7": 20, "5,,": 5, "5,,7": 5}))

    def test_there_is_no_advice_to_leave_out_every_column(self):
        self.assertLeftOut(
            "n,a,b / p,5,6" + " / q,," * 3,
            ["n: text, such as 'p'", "3 rows (lines 3, 4, 5): incomplete"],
        )

    def test_an_empty_column_that_was_chosen_is_named(self):
        message = "every row is incomplete; b lacks 1: leave it out"
        self.assertRefused("a,b / 5,NA", message, columns=["a", "b"])

    def test_following_the_advice_keeps_as_many_rows_as_it_says(self):
        rng = random.Random(0)
        followed = 0
        for _ in range(100):
            kinds = [rng.choices(["5", "NA"], k=4) for _ in range(3)] + [["5"] * 4]
            rows = [["5"] * 4, *rng.choices(kinds, k=30)]
            text = "a,b,c,d\n" + "\n".join(map(",".join, rows))
            table = read(text)
            said = "".join(table.left_out).partition("; ")[2]
            if said:
                others = set("abcd") - set(re.findall(r"\b[a-d]\b", said))
                kept = len(read(text, sorted(others)).points) - len(table.points)
                self.assertEqual(kept, int(re.findall(r"\d+", said)[-1]))
                followed += 1
        self.assertGreater(followed, 50)

    def test_a_spreadsheets_error_is_a_missing_value_in_any_column(self):
        for error in ("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NULL!", "#NAME?"):
            self.assertLeftOut(
                f"a,b / 5,6 / {error},9 / 8,{error}", ["2 rows (lines 3, 4): incomplete"]
            )
