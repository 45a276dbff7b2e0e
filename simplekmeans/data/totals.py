"""Rows such as Total and Average at the end of a table. They are no points."""

from __future__ import annotations

import re

from .grid import Grid

TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|average|avg|mean|median|std|std?\.? ?dev)[.:]?")
LABEL_COLUMNS = 2  # the word stands in one of the first columns
FEWEST_ROWS = 2  # a total needs rows to add up


def count_rows_above_totals(grid: Grid) -> int:
    columns = [grid.column(i) for i in range(min(LABEL_COLUMNS, grid.width))]
    count = len(grid.lines)
    while count > FEWEST_ROWS and any(is_total(column, count - 1) for column in columns):
        count -= 1
    return count


def is_total(column: list[str], row: int) -> bool:
    """If other rows have the same word, it is a category, like Average beside Good and Poor."""
    word = column[row]
    return bool(TOTAL.fullmatch(word)) and column.count(word) == 1
