"""The rows at the end of a table that are no points: totals, and notes below them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .cells import is_missing, is_number
from .grid import Grid

TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|average|avg|mean|median|std|std?\.? ?dev)[.:]?")
LABEL_COLUMNS = 2  # the word stands in one of the first columns
FEWEST_ROWS = 2  # a footer needs a table above it


class Footer(NamedTuple):
    totals: list[int]  # the numbers of their lines
    notes: list[int]


def find_footer(grid: Grid) -> Footer:
    """Go up from the last row, until a row of data."""
    totals = []
    notes = []
    for line, cells in zip(reversed(grid.lines[FEWEST_ROWS:]), reversed(grid)):
        if is_total(cells, grid):
            totals.append(line)
        elif is_note(cells):
            notes.append(line)
        else:
            break
    if not totals:
        return Footer([], [])
    # Above the totals, a row with only a text is more likely a name with gaps.
    notes_below = [line for line in notes if line > totals[-1]]
    return Footer(sorted(totals), sorted(notes_below))


def is_note(cells: Sequence[str]) -> bool:
    """In a table of several columns, a note such as "Source: a survey" fills only the first."""
    first, *others = cells
    if not others or any(others):
        return False
    return not is_number(first) and not is_missing(first)


def is_total(cells: Sequence[str], grid: Grid) -> bool:
    """If other rows have the same word, it is a category, like Average beside Good and Poor."""
    for index, word in enumerate(cells[:LABEL_COLUMNS]):
        if TOTAL.fullmatch(word) and grid.column(index).count(word) == 1:
            return True
    return False
