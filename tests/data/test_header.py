"""One test for each rule that tells the header from a row of data."""

from .case import ReadingCase, table_of

ASKS = "line 1 could be the header or a row: say --header 1 or --header 0"


class HeaderTest(ReadingCase):
    def assertHeader(self, text):
        self.assertIn("line 1: read as column names", table_of(text).left_out)

    def assertData(self, text):
        self.assertEqual(len(table_of(text).points), text.count(" / ") + 1)

    def test_words_are_names_but_a_word_beside_a_number_is_a_mistake(self):
        self.assertColumns("a,b / 5,6", ["a", "b"])
        self.assertRefused("a,7 / 5,6 / 8,9", "line 1, column 1: 'a' is not a number")

    def test_a_gap_is_not_a_name(self):
        self.assertLeftOut("NA,NA / 5,6 / 8,9", ["line 1: incomplete"])

    def test_numbers_are_names_only_if_they_rise_or_fall(self):
        self.assertHeader("450,550,650 / 3,4,9")
        self.assertHeader("650,550,450 / 3,4,9")
        self.assertData("450,450,450 / 3,4,9")
        self.assertData("91,92,93,94,95,96,98,97 / 3,4,9,1,1,1,1,1")

    def test_a_series_needs_equal_steps_or_eight_numbers(self):
        self.assertHeader("400.1,400.2,400.3 / 3,4,9")
        self.assertData("450,550 / 3,4")
        self.assertData("91,92,93,94,95,96,99 / 3,4,9,1,1,1,1")
        self.assertHeader("91,92,93,94,95,96,97,99 / 3,4,9,1,1,1,1,1")

    def test_a_series_is_a_header_from_over_ten_times_the_numbers_below(self):
        self.assertHeader("91,92,93 / 3,4,9 / 5,5,1")
        self.assertData("90,91,92 / 3,4,9 / 5,5,1")
        self.assertData("90,91,92 / 3,4,-9 / 5,5,1")

    def test_years_are_names_unless_half_of_the_numbers_below_are_years_too(self):
        self.assertHeader("1990,2005 / 1980,700 / 800,900")
        self.assertData("1990,2005 / 1980,700 / 1800,900")

    def test_years_with_equal_steps_are_always_names(self):
        self.assertHeader("1990,2000,2010 / 1980,1985,2001")
        self.assertData("1990,2000,2011 / 1980,1985,2001")

    def test_a_year_is_a_whole_number_from_1500_to_2100(self):
        self.assertHeader("1500,2100 / 700,800")
        for first_row in ("1499,2100", "1500,2101", "1500.5,2100"):
            self.assertData(f"{first_row} / 700,800")

    def test_columns_can_be_numbered_by_a_person_or_by_pandas(self):
        self.assertHeader("Student,1,2 / A,7,3")
        self.assertData("Student,1,3 / A,7,3")
        self.assertData("B,1,2 / A,7,3")
        self.assertHeader("0,1 / 7.5,3.5")
        self.assertData("0,1 / 7.5,3")
        self.assertData("1,2 / 7.5,3.5")

    def test_the_header_that_pandas_writes_by_default_is_never_a_point(self):
        self.assertPoints(",0 / 0,5.1 / 1,4.9 / 2,6.3", [[5.1], [4.9], [6.3]])
        self.assertPoints(",0,1 / 0,170,60 / 1,180,80", [[170, 60], [180, 80]])
        self.assertPoints(",x,y / 0,1,2 / 1,8,9", [[1, 2], [8, 9]])
        for text in ("0,1 / 170,60 / 180,80 / 165,55", "0,1,2 / 3,1,4 / 2,5,5", "0 / 5.1 / 4.9"):
            self.assertRefused(text, ASKS)
        self.assertPoints("0,1 / 170,60 / 180,80", [[170, 60], [180, 80]], header=1)

    def test_in_a_lesson_a_point_can_be_zero_and_one(self):
        for text in ("0,1 / 2,3 / 8,9", "0,1 / 20,3", "0 / 5 / 10", "A,0,1 / B,170,60"):
            self.assertData(text)

    def test_a_series_after_a_word_is_in_doubt_if_it_counts_or_lies_outside_the_data(self):
        self.assertRefused("A,4,5,6 / B,1,5,9", ASKS)
        self.assertRefused("A,20,30,40 / B,1,5,9", ASKS)
        self.assertData("A,9,19,29 / B,1,5,9")
        self.assertData("20,30,40 / 1,5,9")

    def test_a_single_year_above_other_numbers_is_never_taken_for_a_point(self):
        text = "Farm,2015 / A,12.5 / B,30.1 / C,14.2 / D,33.7"
        self.assertRefused(text, ASKS)
        self.assertPoints(text, [[12.5], [30.1], [14.2], [33.7]], header=1)
        self.assertRefused("Farm,2015,2015 / A,12.5,3 / B,30.1,4", ASKS)

    def test_a_year_is_in_doubt_with_two_of_three_signs(self):
        self.assertRefused("Farm,2015 / A,950 / B,48000", ASKS)  # a label; no years below
        self.assertRefused("Farm,2015 / A,1850 / B,1900", ASKS)  # a label; outside the data
        self.assertRefused("2015 / 12.5 / 30.1", ASKS)  # no years below; outside the data
        self.assertData("A,1990 / B,1985 / C,2001")
        self.assertData("2015, / 950, / 48000,")
        self.assertData("1990 / 1995 / 2000")

    def test_beside_a_full_header_no_other_row_is_in_doubt(self):
        self.assertPoints("name,pay / A,2000 / B,15", [[2000], [15]])
        self.assertPoints("name,a,b,c / A,1,2,3 / B,4,5,6", [[1, 2, 3], [4, 5, 6]])
        self.assertPoints("Year,2015 / name,a,b / A,5,6", [[5, 6]])
        self.assertRefused(",dose,dose,dose / at,1,2,3 / B,4,5,6", "line 2 could be the header")
        self.assertRefused("# farms,harvest / Farm,2015 / A,12.5", "line 2 could be the header")

    def test_a_comment_is_the_header_only_with_a_name_for_each_column(self):
        self.assertColumns("# a b / 5 6 / 8 9", ["a", "b"])
        self.assertColumns("#a,b / 5,6 / 8,9", ["#a", "b"])
        self.assertLeftOut("# my own points / 5 6 / 8 9", ["line 1: comments"])
        self.assertLeftOut("#my own points / 5 6 / 8 9", ["line 1: comments"])

    def test_of_several_rows_of_names_the_best_is_the_header(self):
        for top in [
            "a,b / # c,d",  # no comment
            "c,d,e / a,b",  # it fits the table
            "a,b / cm,kg",  # no units
            "c,d / a,b",  # the lowest
        ]:
            self.assertColumns(f"{top} / 5,6 / 8,9", ["a", "b"])

    def test_a_row_with_gaps_or_mistakes_below_the_header_does_not_replace_it(self):
        self.assertRefused("a,b / ,d / 5,6 / 8,9 / 7,o", r"column 2 \(b\)")
        self.assertRefused("a,b / 1st,2nd / 5,6 / 8,9", r"line 2, column 1 \(a\)")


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

    def test_a_line_of_text_does_not_turn_labels_into_measurements(self):
        for name, first_column in {"class": "2121", "case": "1234"}.items():
            rows = [f"{cell},7.5" for cell in first_column]
            self.assertColumns(" / ".join(["```", f"{name},a", *rows, "```"]), ["a"])
            self.assertColumns(" / ".join([f"{name},a", *rows[:2], "Part two", *rows[2:]]), ["a"])

    def test_points_in_brackets_are_refused_with_a_line_as_it_should_be_written(self):
        for text, line in {
            "A (1,2) / B (2,3) / C (9,7)": "C,9,7",
            "A(1,2,3) / B(2,3,-4.5)": "B,2,3,-4.5",
            "Point 1 = (1, 2) / Point 2 = (9, 7)": "Point 2,9,7",
            "A (1,5; 2) / B (2,5; 3)": "B;2,5;3",
            "A1(2, 10), A2(2, 5), A3(8, 4).": "A1,2,10",
            "(1, 2, 3) / (4, 5, 6)": "4,5,6",
            "[[1, 2, 3], /  [4, 5, 6]]": "4,5,6",
            "[[1 2 3] /  [4 5 6]]": "4,5,6",
        }.items():
            self.assertRefused(text, f"needs no brackets: .* as in {line}$")

    def test_brackets_beside_other_numbers_are_text(self):
        self.assertPoints("name,a,b / A (1),5,6 / B (2),8,9", [[5, 6], [8, 9]])
        self.assertPoints("A 5 (1) / B 8 (2)", [[5], [8]])
        self.assertPoints("a,note / 5,(1) / 8,(2)", [[5], [8]])
