"""One test for each rule that finds the separator, and the table among other lines."""

from .case import ReadingCase, read, table_of


class SeparatorTest(ReadingCase):
    def test_the_separator_gives_each_number_its_own_cell(self):
        self.assertPoints("a,b;c / 1,5;2 / 3,5;4", [[1.5, 2], [3.5, 4]])
        self.assertPoints("1,5 200,5 / 3,5 400,5", [[1.5, 200.5], [3.5, 400.5]])

    def test_two_columns_are_more_likely_than_one_with_decimal_commas(self):
        self.assertPoints("7,5 / 3,5", [[7, 5], [3, 5]])
        self.assertPoints("A title / 7,5", [[7, 5]], header=0)

    def test_rows_of_equal_width_decide_between_two_kinds_of_gap(self):
        self.assertColumns("town  size / New York  5 / Rome  7", ["size"])

    def test_a_table_with_spaces_is_written_with_commas(self):
        self.assertEqual(table_of("a b / 5 6").separator, ",")


class LayoutTest(ReadingCase):
    def test_each_kind_of_skipped_line_is_reported(self):
        self.assertLeftOut(
            "A title / # a note / a,b / cm,kg / 5,6 / # more / 8,9 / Sum,15",
            [
                "line 1: above the table",
                "2 rows (lines 2, 6): comments",
                "line 4: units",
                "line 8: a summary of the other rows",
            ],
        )

    def test_one_word_is_a_title_unless_the_table_has_one_column(self):
        self.assertColumns("size / 5 / 8", ["size"])
        self.assertLeftOut("Sizes / 5;6 / 8;9", ["line 1: above the table"])
        self.assertLeftOut("4 / 5;6 / 8;9", ["line 1: incomplete"])

    def test_a_hash_begins_a_comment_but_not_in_a_gap_or_a_name(self):
        self.assertLeftOut("a,b / 5,6 / #N/A,9", ["line 3: incomplete"])
        self.assertEqual(table_of("n,a / p,5 / #f00,6 / # q,7 / #8").points, [[5], [6]])
        self.assertColumns("# of rooms,b / 5,6 / 8,9", ["# of rooms", "b"])

    def test_numbers_in_comments_alone_are_no_table(self):
        self.assertRefused("a,b / # 5,6", "has no numbers")

    def test_a_header_that_is_one_name_short_leaves_the_row_names_without_one(self):
        self.assertPoints("a b / 7 5 6 / 3 8 9", [[5, 6], [8, 9]])
        self.assertRefused("a b / 7.5 5 6 / 3.5 8 9", "line 2 has 3 cells")

    def test_a_short_row_has_gaps_at_its_end_unless_spaces_hide_their_place(self):
        self.assertLeftOut("a,b / 5,6 / 8,9 / 7", ["line 4: incomplete"])
        self.assertRefused("a b / 5 6 / 8 9 / 7", "line 4 has 1 cell,")

    def test_values_on_a_single_line_are_one_point_only_if_the_user_says_so(self):
        for text in ("4,7,9,30,33,38", "4 7 9", "Heights / 4; 7; 9"):
            self.assertRefused(text, "the only row.*put one value on each line")
        self.assertPoints("4,7,9", [[4, 7, 9]], header=0)
        self.assertPoints("4,7,9", [[4, 9]], columns=["1", "3"])
        self.assertPoints("a,b,c / 4,7,9", [[4, 7, 9]])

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

    def test_a_line_of_text_does_not_turn_labels_into_measurements(self):
        for name, first_column in {"class": "2121", "case": "1234"}.items():
            rows = [f"{cell},7.5" for cell in first_column]
            self.assertColumns(" / ".join(["```", f"{name},a", *rows, "```"]), ["a"])
            self.assertColumns(" / ".join([f"{name},a", *rows[:2], "Part two", *rows[2:]]), ["a"])

    def test_an_error_names_the_line_even_after_a_cell_with_line_ends(self):
        self.assertRefused('n,a / "p / # q",5 / r,6 / s,7.o', "line 5, column 2")

    def test_bytes_that_are_no_text_are_refused_with_their_line(self):
        for last_line in (b"\xe9,7", b"\0,7"):
            with self.assertRaisesRegex(ValueError, "line 2002 is not UTF-8"):
                read(b"n,a\r" + b"p,5\n" * 2000 + last_line)

    def test_a_long_table_keeps_every_row_in_order(self):
        points = [[-row] * 200 for row in range(1100)]
        text = "\n".join(",".join(map(str, point)) for point in points)
        self.assertEqual(read(text).points, points)
