"""The lines of a file, its separator, and the limits on its size."""

import tracemalloc
from unittest import mock

from simplekmeans.data import rows as limits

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

    def test_a_name_with_a_comma_above_decimal_commas_is_asked_about(self):
        text = "Gewicht, kg / 61,5 / 72,5 / 83,2"
        self.assertRefused(text, "'Gewicht, kg' above one column or two: if one, say --decimal ,")
        self.assertPoints(text, [[61.5], [72.5], [83.2]], decimal=",")
        self.assertColumns(text, ["Gewicht, kg"], decimal=",")
        self.assertPoints(text, [[61, 5], [72, 5], [83, 2]], decimal=".")
        self.assertRefused("Вес, кг / 61,5 / 70", "one column or two")

    def test_commas_that_are_written_alike_or_follow_a_coordinate_separate_cells(self):
        for text in ("age,kg / 61,5 / 72,5", "age, kg / 61, 5 / 72, 5", "x, y / 61,5 / 72,5"):
            self.assertPoints(text, [[61, 5], [72, 5]])

    def test_a_markdown_table_is_read_under_its_own_names(self):
        for text in [
            "| name | x | y | / |---|---|---| / | A | 1 | 2 | / | B | 8 | 9 |",
            "## Data /  / |name|x|y| / |:-|-:|:-:| / |A|1|2| / |B|8|9|",
            "name | x | y / --- | --- | --- / A | 1 | 2 / B | 8 | 9",
            "|    | x | y | / |---:|--:|--:| / |  0 | 1 | 2 | / |  1 | 8 | 9 |",  # from pandas
        ]:
            table = table_of(text)
            self.assertEqual((table.columns, table.points), (["x", "y"], [[1, 2], [8, 9]]))
            self.assertEqual((len(table.header), table.separator), (3, ","))
        self.assertPoints("| x | / |---| / | 1,5 | / | 7,5 |", [[1.5], [7.5]])

    def test_dashes_between_bars_further_down_are_missing_values(self):
        self.assertLeftOut("x|y / 1|2 / --|-- / 8|9", ["line 3: incomplete"])
        self.assertLeftOut("x|y / -|- / 1|2 / 8|9", ["line 2: incomplete"])


class LinesTest(ReadingCase):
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

    def test_a_five_hundredth_of_the_largest_table_needs_under_a_five_hundredth_of_2_gb(self):
        rows = limits.MAX_LINES // 500
        for row in ("1.2345678901,2.2345678901,3.2345678901", "\U0001f600" + "x" * 25 + ";1,5;2,5"):
            data = f"{row}\n".encode() * rows
            with mock.patch.object(limits, "MAX_BYTES", len(data)):
                tracemalloc.start()
                self.addCleanup(tracemalloc.stop)
                self.assertEqual(len(read(data).points), rows)
                _, peak = tracemalloc.get_traced_memory()
                tracemalloc.stop()
            self.assertLess(peak, 2e9 / 500)

    def test_a_row_over_many_lines_has_the_limit_of_one_line(self):
        with mock.patch.object(limits, "MAX_ROW_LENGTH", 20):
            self.assertEqual(len(read("5,6\n" * 9).points), 9)
            self.assertRefused('5,6 / 7,"' + "p / " * 12 + '"', "line 2 is over the limit")

    @mock.patch("simplekmeans.data.rows.BATCH_ROWS", 10)
    def test_gaps_clues_and_errors_are_found_across_batches(self):
        rows = ["950;3"] * 10 + ["NA;3"] * 13 + ["1.200;3"] * 10
        self.assertPoints(" / ".join(["a;b", *rows]), [[950, 3]] * 10 + [[1200, 3]] * 10)
        self.assertRefused(" / ".join(["a;b", *rows, "7.o;3"]), "line 35, column 1")
        self.assertRefused("a;b / " + "0.5;3 / " * 30 + "5%;3", "line 2.*use one unit")
