"""Rows with gaps. A point needs every coordinate, so such rows are left out."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from .cells import has_gaps
from .grid import Grid

# A column has many gaps if they are more than both of these.
FEW_GAPS = 2
FEW_GAPS_SHARE = 0.02


class Gaps:
    """The gaps in the chosen columns, in the first `row_count` rows of a grid."""

    def __init__(self, grid: Grid, row_count: int, chosen: list[int], missing: set[str]) -> None:
        self._row_count = row_count
        self._rows_by_column: dict[int, Sequence[int]] = {}
        self._count_by_row = [0] * row_count
        for index in chosen:
            cells = grid.column(index)[:row_count]
            if not has_gaps(cells, missing):
                continue
            rows = [row for row, cell in enumerate(cells) if cell.lower() in missing]
            self._rows_by_column[index] = array("I", rows)  # a tenth of the memory of a list
            for row in rows:
                self._count_by_row[row] += 1

    def complete_rows(self) -> list[int]:
        return [row for row, count in enumerate(self._count_by_row) if count == 0]

    def incomplete_rows(self) -> list[int]:
        return [row for row, count in enumerate(self._count_by_row) if count > 0]

    def are_many(self) -> bool:
        most = max(map(len, self._rows_by_column.values()))
        return most > FEW_GAPS and most > FEW_GAPS_SHARE * self._row_count

    def advice(self, names: list[str]) -> str:
        """Name the column with the most gaps."""
        most, name = max((len(rows), names[i]) for i, rows in self._rows_by_column.items())
        return f"; {name} lacks {most:,}: leave it out with --columns to keep them"
