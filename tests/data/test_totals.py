"""Totals, and what stands below them."""

from .case import ReadingCase, table_of


class TotalsTest(ReadingCase):
    def test_a_total_needs_two_rows_above_it_and_its_word_in_the_first_two_columns(self):
        self.assertPoints("n,a / p,5 / Total,8", [[5], [8]])
        self.assertPoints("m,n,a / p,p,5 / q,q,8 / ,Total,13", [[5], [8]])
        self.assertPoints("a,m,n / 5,p,p / 8,q,q / 2,r,Total", [[5], [8], [2]])

    def test_a_note_below_the_table_hides_no_total(self):
        self.assertLeftOut(
            "n,a / p,5 / q,8 / Total,13 / Source: a survey",
            [
                "line 4: a summary of the other rows",
                "line 5: only text, below a summary",
                "n: text, such as 'p'",
            ],
        )

    def test_above_a_total_or_without_one_a_name_alone_is_an_incomplete_row(self):
        for end in ("r,", "r, / Total,13"):
            self.assertIn("line 4: incomplete", table_of(f"n,a / p,5 / q,8 / {end}").left_out)

    def test_a_number_alone_is_no_note(self):
        self.assertIn(
            "line 5: incomplete", table_of("m,a / 3,5 / 9,8 / Sum,13 / 7,", columns=["a"]).left_out
        )
