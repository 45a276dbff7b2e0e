"""Rows with gaps. A point needs every coordinate, so such rows are left out."""

from array import array
from collections.abc import Sequence

from ..text.printing import counted, listed
from .cells import has_gaps
from .grid import Grid

# A column has many gaps if they are more than both of these, or if it has nothing else.
FEW_GAPS = 2
FEW_GAPS_SHARE = 0.02


class Gaps:
    """The gaps in the chosen columns, in the first `row_count` rows of a grid."""

    def __init__(self, grid: Grid, row_count: int, chosen: list[int], missing: set[str]) -> None:
        self._row_count = row_count
        self._column_count = len(chosen)
        self._rows_by_column: dict[int, Sequence[int]] = {}
        self._count_by_row = [0] * row_count
        for index in chosen:
            rows = rows_with_gaps(grid.column(index, range(row_count)), missing)
            if not rows:
                continue
            self._rows_by_column[index] = array("I", rows)  # a tenth of the memory of a list
            for row in rows:
                self._count_by_row[row] += 1

    def complete_rows(self) -> list[int]:
        return [row for row, count in enumerate(self._count_by_row) if count == 0]

    def incomplete_rows(self) -> list[int]:
        return [row for row, count in enumerate(self._count_by_row) if count > 0]

    def advice(self, names: list[str]) -> str:
        """Say which columns to leave out, and how many rows that would keep, if that helps."""
        indexes, kept = self.columns_to_leave_out()
        if not indexes:
            return ""
        if len(indexes) > 1:
            columns = listed([names[index] for index in sorted(indexes)])
            cure = f"leave them out with --columns to keep {counted(kept, 'row')}"
            return f"; {columns} have many gaps: {cure}"
        [index] = indexes
        lost = self.count_in(index)
        which = "them" if kept == lost else f"{kept:,} of them"
        return f"; {names[index]} lacks {lost:,}: leave it out with --columns to keep {which}"

    def columns_to_leave_out(self) -> tuple[list[int], int]:
        """Return the columns, and the number of rows that are complete only without them.

        Begin with the column that has the most gaps. If other columns still lose most of its
        rows, leave out the next one too. At least one column must stay.
        """
        worst_first = sorted(self._rows_by_column, key=self.count_in, reverse=True)
        gaps_left = self._count_by_row.copy()
        indexes = []
        kept = 0
        for index in worst_first[: self._column_count - 1]:
            if not self.has_many(index):
                break
            indexes.append(index)
            for row in self._rows_by_column[index]:
                gaps_left[row] -= 1
                if gaps_left[row] == 0:
                    kept += 1
            if kept > self.count_in(worst_first[0]) / 2:
                return indexes, kept
        return [], 0

    def count_in(self, index: int) -> int:
        return len(self._rows_by_column[index])

    def has_many(self, index: int) -> bool:
        count = self.count_in(index)
        if count == self._row_count:
            return True
        return count > FEW_GAPS and count > FEW_GAPS_SHARE * self._row_count


def rows_with_gaps(cells: list[str], missing: set[str]) -> list[int]:
    if not has_gaps(cells, missing):
        return []
    return [row for row, cell in enumerate(cells) if cell.lower() in missing]
