"""One test for each rule that leaves a column out."""

import unittest

from simplekmeans.data.columns import Column, why_left_out

from .case import table_of

LABEL = "a label, not a measurement"


def reason(name, cells, index=1):
    header = ["other", "other"]
    header[index] = name
    return why_left_out(Column(index, header, [str(cell) for cell in cells]))


class MeasurementsTest(unittest.TestCase):
    def test_a_column_with_no_values_is_empty(self):
        self.assertEqual(reason("size", []), "empty")

    def test_a_column_is_text_if_over_half_of_it_is(self):
        self.assertEqual(reason("size", [5, "big", "small"]), "text, such as 'big'")
        self.assertEqual(reason("size", [5, "big"]), "")

    def test_class_codes_are_at_most_30_whole_numbers_under_a_name_for_classes(self):
        for name in ("class", "Labels", "wine_type"):
            self.assertIn("class codes", reason(name, range(-1, 29)))
        self.assertEqual(reason("class", range(31)), "")
        self.assertEqual(reason("class", [1.5, 2]), "")
        self.assertEqual(reason("subclass", [1, 2]), "")

    def test_ids_are_whole_numbers_under_a_name_for_ids(self):
        for name in ("ID", "user id", "CustomerId", "row.names", "Unnamed: 0", "cluster_2"):
            self.assertEqual(reason(name, [9, "4.0", "1,007"]), LABEL)
        self.assertEqual(reason("ID", [9.5, 4]), "")
        self.assertEqual(reason("humid", [9, 4]), "")

    def test_only_the_first_column_holds_ids_when_it_has_no_name(self):
        self.assertEqual(reason("", [9, 4], index=0), LABEL)
        self.assertEqual(reason("", [9, 4], index=1), "")

    def test_serial_numbers_are_whole_and_all_differ(self):
        self.assertEqual(reason("Student No.", [907, 412]), "serial numbers")
        self.assertEqual(reason("Cylinder number", [4, 6, 4]), "")
        self.assertEqual(reason("Mach number", [0.8, 2]), "")

    def test_a_serial_number_can_have_letters(self):
        table = table_of("temp,Stn_No / 8.2,1011500 / 7,1012040 / 1,1101N65")
        self.assertEqual(table.points, [[8.2], [7], [1]])
        self.assertEqual(table.left_out, ["Stn_No: serial numbers"])
        self.assertEqual(table.names(), ["1011500", "1012040", "1101N65"])
        self.assertEqual(reason("Stn_No", [1011500, "301E001", "12-B"]), "serial numbers")

    def test_under_a_counter_name_row_numbers_can_begin_anywhere(self):
        for name in ("Obs", "#", "", "caseid", "row index"):
            self.assertEqual(reason(name, [7, 8, 9]), "row numbers")
        self.assertEqual(reason("Obs", [7.5, 8.5, 9.5]), "")

    def test_under_other_names_row_numbers_stand_first_and_begin_at_0_or_1(self):
        self.assertEqual(reason("case", [1, 2, 3], index=0), "row numbers")
        self.assertEqual(reason("case", [2, 3, 4], index=0), "")
        self.assertEqual(reason("case", [1, 2, 3], index=1), "")

    def test_a_short_column_named_like_a_coordinate_is_data(self):
        self.assertEqual(reason("x1", range(19), index=0), "")
        self.assertEqual(reason("x1", range(20), index=0), "row numbers")
        x_beside_y = Column(0, ["x", "y"], [str(x) for x in range(50)])
        self.assertEqual(why_left_out(x_beside_y), "")

    def test_row_numbers_can_skip_under_a_tenth_of_the_time_or_repeat_under_half(self):
        self.assertEqual(reason("Obs A", [*range(11), 20]), "row numbers")
        self.assertEqual(reason("Obs A", [*range(10), 20]), "")
        self.assertEqual(reason("Obs", [1, 2, 2, 3]), "row numbers")
        self.assertEqual(reason("Obs", [1, 2, 2]), "")

    def test_under_a_counters_own_name_the_numbers_can_skip_and_be_in_any_order(self):
        for numbers in ([1, 2, 4, 9], [4, 1, 9, 2]):
            rows = [f"{number},{h}" for number, h in zip(numbers, [170, 171, 170, 171])]
            for name in ("No", "Nr", "index", "No.", "#"):
                self.assertEqual(table_of(" / ".join([f"{name},h", *rows])).columns, ["h"])
            for name in ("Number of rooms", "price index"):
                self.assertEqual(table_of(" / ".join([f"{name},h", *rows])).columns, [name, "h"])

    def test_numbers_that_lie_far_apart_count_rows_only_in_the_first_column(self):
        self.assertEqual(reason("No", [410, 75, 920], index=0), "row numbers")
        self.assertEqual(reason("No", [410, 75, 920], index=1), "")
        self.assertEqual(reason("No", [1, 4, 9], index=1), "row numbers")
        self.assertEqual(reason("No", [4, 9, 4], index=0), "")
        self.assertEqual(reason("index", [1.333, 1.517, 2.417], index=0), "")

    def test_from_twenty_rows_a_first_column_can_count_in_any_order(self):
        self.assertEqual(reason("case", [7 * i % 20 for i in range(20)], index=0), "row numbers")
        self.assertEqual(reason("case", [7 * i % 19 for i in range(19)], index=0), "")
