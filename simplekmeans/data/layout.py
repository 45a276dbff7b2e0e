"""Finding the table in a file: its header, its units, its width, and its first row of data."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .cells import is_number, possible_marks
from .header import NO_HEADER, find_header
from .rows import Row, filled_width, median, padded
from .typical import TypicalRow, find_typical_row

# The top of a file is this many rows or, if they are very wide, this many cells.
TOP_ROWS = 1000
TOP_CELLS = 1_000_000
FEWEST_TOP_ROWS = 5

LIST_IN_BRACKETS = re.compile(r"[\[(]+[-\d].*\d[\])]+,?")  # such as (1, 2) or [[1, 2],


class Layout(NamedTuple):
    header: Row | None
    units: Row | None
    first_line: int  # of the data
    width: int
    typical: TypicalRow

    def heads(self) -> list[Row]:
        """Return the header and the row of units, if the table has them."""
        return [row for row in (self.header, self.units) if row]

    def head_cells(self) -> list[list[str]]:
        return [padded(row.cells, self.width) for row in self.heads()]


def take_top(rows: Iterator[Row]) -> list[Row]:
    """Take the first rows, which are enough to find the layout."""
    top = []
    cell_count = 0
    for row in rows:
        top.append(row)
        cell_count += len(row.cells)
        if len(top) == TOP_ROWS or (cell_count > TOP_CELLS and len(top) >= FEWEST_TOP_ROWS):
            break
    if not top:
        raise ValueError("is empty")
    return top


def find_layout(
    top: list[Row], separator: str, header_line: int | None, missing: set[str]
) -> Layout:
    """Find the table among the first rows of a file. With no `header_line`, find that too."""
    typical = find_typical_row(top, header_line, missing)
    refuse_brackets(top[-1])
    rows = [row for row in top if not typical.is_title(row)]
    body = [row for row in rows if not typical.is_comment(row.cells)]

    if header_line is None:
        header_line = find_header(rows, typical)
        if header_line == NO_HEADER and body[0] != top[0]:
            refuse_one_number_or_two(typical, separator)
    header = row_at(header_line, top)
    body = [row for row in body if row.line > header_line]

    units = None
    if header:
        if typical.is_units(body[0].cells):
            units = body.pop(0)
        header = Row(header.line, names_in(header.cells, body, separator))
    return Layout(header, units, body[0].line, width_of(header, body), typical)


def refuse_brackets(row: Row) -> None:
    """In points pasted from Python, the first and last columns would be left out as text."""
    if LIST_IN_BRACKETS.fullmatch(",".join(row.cells)):
        raise ValueError(f"line {row.line}: a table needs no brackets: remove them")


def refuse_one_number_or_two(typical: TypicalRow, separator: str) -> None:
    """Below one word, 1,5 is two numbers if that word is a title, and one if it is a name."""
    text = separator.join(typical.cells)
    if typical.has_many_cells and is_number(text):
        options = " or ".join(f"--decimal {mark}" for mark in possible_marks(text))
        cure = f"if two, say --header 0; if one, say {options}"
        raise ValueError(f"line {typical.line}: {text!r} could be one number or two: {cure}")


def row_at(header_line: int, top: list[Row]) -> Row | None:
    if header_line == NO_HEADER:
        return None
    for row in top:
        if row.line == header_line:
            return row
    raise ValueError(f"line {header_line} is empty, so it cannot be the header")


def names_in(header: list[str], body: list[Row], separator: str) -> list[str]:
    """Return the cells of the header, so that each stands above its column."""
    names = without_comment_sign(header, usual_width(body))
    if lacks_a_name_for_row_names(names, body, separator):
        return ["", *names]
    return names


def without_comment_sign(header: list[str], width: int) -> list[str]:
    """NumPy writes the header as a comment. But # and "# of rooms" can also be names."""
    first, *others = header
    if first == "#" and len(header) > width:
        return others
    if first.startswith("# ") and not first.startswith("# of "):
        return [first.removeprefix("# "), *others]
    return header


def lacks_a_name_for_row_names(names: list[str], body: list[Row], separator: str) -> bool:
    """R's write.table gives no name to its first column, which holds the names of the rows.

    Between commas, one cell too many is more likely a number such as 45,000 that was cut in two.
    """
    is_one_short = len(names) == usual_width(body) - 1
    begins_with_a_measurement = re.match(r"\d+\.", body[0].cells[0])
    return is_one_short and separator != "," and not begins_with_a_measurement


def usual_width(rows: list[Row]) -> int:
    return median(len(row.cells) for row in rows)


def width_of(header: Row | None, body: list[Row]) -> int:
    """Count the columns. Those at the end that have neither a name nor a value do not count."""
    widest = max(filled_width(row.cells) for row in body)
    if header is None:
        return min(widest, usual_width(body))
    with_values = min(widest, len(header.cells))
    return max(filled_width(header.cells), with_values)


class Skipped:
    """The numbers of the lines that hold no data, by reason."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._above_the_table: list[int] = []
        self._comments: list[int] = []

    def keep_only_data(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Yield the rows of data, and note the others."""
        layout = self._layout
        head_lines = [row.line for row in layout.heads()]
        for row in rows:
            if row.line in head_lines:
                continue
            if layout.typical.is_comment(row.cells):
                self._comments.append(row.line)
            elif row.line < layout.first_line:
                self._above_the_table.append(row.line)
            else:
                yield row

    def by_reason(self) -> dict[str, list[int]]:
        """A header is listed only if it has numbers, since the user may have meant it as data."""
        lines = {"above the table": self._above_the_table, "comments": self._comments}
        header = self._layout.header
        if header and any(map(is_number, header.cells)):
            lines["read as column names"] = [header.line]
        if self._layout.units:
            lines["units"] = [self._layout.units.line]
        return lines
