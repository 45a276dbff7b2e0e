"""The typical row of a table. It shows which columns hold numbers, and how wide a row is.

Titles, comments, names and units are all known by how they differ from it.
"""

import re
from itertools import islice

from .cells import is_missing, is_number
from .rows import Row, begins_with_hash, filled_width

ROWS_TO_COMPARE = 50

UNIT = re.compile(
    r"""
      [(\[] .+ [)\]]                                        # anything in brackets
    | °.? | [%$€£]
    | ([kcm]?[gmls] | lbs? | in | ft | min | h | years? | usd) (/.+)?    # kg, or m/s
    """,
    re.VERBOSE | re.IGNORECASE,
)


class TypicalRow:
    def __init__(self, row: Row, missing: set[str]) -> None:
        self.line = row.line
        self.cells = row.cells
        self.number_columns = [i for i, cell in enumerate(row.cells) if is_number(cell)]
        self.has_many_cells = filled_width(row.cells) > 1
        self._missing = missing

    def in_number_columns(self, cells: list[str]) -> list[str]:
        """Return what another row has in the columns where this one has numbers."""
        found = [cells[i] for i in self.number_columns if i < len(cells)]
        return [cell for cell in found if cell.lower() not in self._missing]

    def is_title(self, row: Row) -> bool:
        """One cell of text above a table of several columns is too little to be its header."""
        if row.line >= self.line or not self.has_many_cells:
            return False
        return filled_width(row.cells) == 1 and not is_number(row.cells[0])

    def is_comment(self, cells: list[str]) -> bool:
        """A # begins a comment, but not in #N/A or in the name of a row."""
        if not begins_with_hash(cells):
            return False
        return not is_missing(cells[0]) and not self.is_named_row(cells)

    def is_named_row(self, cells: list[str]) -> bool:
        """A row named like #ff0000 has the full width, and no space after the #."""
        rows_have_names = 0 not in self.number_columns
        after_hash = cells[0][1:2]
        return rows_have_names and len(cells) == len(self.cells) and after_hash.strip() != ""

    def is_units(self, cells: list[str]) -> bool:
        """A row of units has no numbers, and at least one well-known unit."""
        words = self.in_number_columns(cells)
        return any(map(UNIT.fullmatch, words)) and not any(map(is_number, words))


def find_typical_row(top: list[Row], header: int | None, missing: set[str]) -> TypicalRow:
    """Of the first rows below the header, take the first that has the most numbers."""
    below = [row for row in top if row.line > (header or 0)]
    without_comments = [row for row in below if not begins_with_hash(row.cells)]
    candidates = first_with_numbers(without_comments)
    if not candidates:  # then every row may have a name like #ff0000
        with_hash = first_with_numbers(below)
        candidates = [
            row for row in with_hash if not TypicalRow(row, missing).is_comment(row.cells)
        ]
    if candidates:
        return TypicalRow(max(candidates, key=count_numbers), missing)
    if header:
        raise ValueError(f"has no numbers below the header, line {header}")
    raise ValueError("has no numbers in its first rows")


def first_with_numbers(rows: list[Row]) -> list[Row]:
    with_numbers = (row for row in rows if any(map(is_number, row.cells)))
    return list(islice(with_numbers, ROWS_TO_COMPARE))


def count_numbers(row: Row) -> int:
    return sum(map(is_number, row.cells))
