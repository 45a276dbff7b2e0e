"""Large tables are handled in pieces, and no copy of the points is kept."""

import tracemalloc
from unittest import mock

from simplekmeans.data import limits
from simplekmeans.data.dataset import Dataset

from .case import ReadingCase, read


class MemoryTest(ReadingCase):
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

    def test_a_dataset_keeps_one_copy_of_each_point(self):
        dataset = Dataset(read("a\n1\n5\n"), standardized=True)
        self.assertEqual(dataset.points, [(-1,), (1,)])
        self.assertIs(dataset.table.points[0], dataset.original[0])
        self.assertIs(dataset.scaled.points[0], dataset.points[0])

    def test_a_row_over_many_lines_has_the_limit_of_one_line(self):
        with mock.patch.object(limits, "MAX_ROW_LENGTH", 20):
            self.assertEqual(len(read("5,6\n" * 9).points), 9)
            self.assertRefused('5,6 / 7,"' + "p / " * 12 + '"', "line 2 is over the limit")

    @mock.patch("simplekmeans.data.grid.BLOCK_CELLS", 20)
    def test_gaps_clues_and_errors_are_found_across_blocks(self):
        rows = ["950;3"] * 10 + ["NA;3"] * 13 + ["1.200;3"] * 10
        self.assertPoints(" / ".join(["a;b", *rows]), [[950, 3]] * 10 + [[1200, 3]] * 10)
        self.assertRefused(" / ".join(["a;b", *rows, "7.o;3"]), "line 35, column 1")
        self.assertRefused("a;b / " + "0.5;3 / " * 30 + "5%;3", "line 2.*use one unit")
