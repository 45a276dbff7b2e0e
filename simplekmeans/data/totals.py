"""The rows at the end of a table that are no points: totals, and notes below them."""

import re

from .missing import is_missing
from .numbers import is_number
from .rows import Cells

TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|average|avg|mean|median|std|std?\.? ?dev)[.:]?")
LABEL_COLUMNS = 2  # the word stands in one of the first columns
FEWEST_ROWS = 2  # a total needs a table above it


def rows_of_data(cells: Cells) -> tuple[range, dict[str, list[int]]]:
    """Return the rows above any totals, and the numbers of the other lines, by reason."""
    row_count = len(cells.lines)
    totals = []
    for row in reversed(range(FEWEST_ROWS, row_count)):
        if is_total(cells.row(row), cells):
            totals.append(row)
        elif not is_note(cells.row(row)):
            break
    # Above the totals, a row with only a text is more likely a name with missing values.
    end = min(totals, default=row_count)
    notes = [row for row in range(end, row_count) if row not in totals]
    return range(end), {
        "a summary of the other rows": [cells.lines[row] for row in sorted(totals)],
        "only text, below a summary": [cells.lines[row] for row in notes],
    }


def is_note(row: list[str]) -> bool:
    """In a table of several columns, a note such as "Source: a survey" fills only the first."""
    first, *others = row
    if not others or any(others):
        return False
    return not is_number(first) and not is_missing(first)


def is_total(row: list[str], cells: Cells) -> bool:
    """If other rows have the same word, it is a category, like Average beside Good and Poor."""
    every_row = range(len(cells.lines))
    for index, word in enumerate(row[:LABEL_COLUMNS]):
        if TOTAL.fullmatch(word) and cells.column(index, every_row).count(word) == 1:
            return True
    return False
