"""From a CSV file to points, with a report of all that was left out. The stages are in order."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import BinaryIO, NamedTuple

from .. import checks, files
from . import limits
from .cells import missing_cells
from .columns import column_names, find_column, select_by_name, select_measurements
from .footer import find_footer
from .gaps import Gaps
from .grid import Grid
from .layout import Skipped, find_layout, take_top
from .lines import Lines
from .notation import COMMA, POINT
from .points import notation_of, plain_columns, points_are_clear, read_column
from .rows import ANY_GAP, WIDE_GAP, split
from .separator import find_separator
from .table import Table

# A message lists at most this many.
SHOWN_LINES = 6
SHOWN_REASONS = 9


class Sheet(NamedTuple):
    """A table while its cells are still text."""

    heads: list[list[str]]  # the header and the row of units, if it has them
    grid: Grid
    row_count: int  # without the totals and notes at the end
    left_out: list[str]  # sentences about the lines that hold no data
    separator: str
    encoding: str

    @property
    def header(self) -> list[str]:
        return self.heads[0] if self.heads else []

    @property
    def names(self) -> list[str]:
        return column_names(self.header, self.grid.width)


def read_csv(
    path: files.Path | BinaryIO,
    columns: Sequence[str] | None = None,
    *,
    header: int | None = None,
    missing: Iterable[object] | str | float = (),
    labels: Sequence[str] = (),
    decimal: str | None = None,
) -> Table:
    """Read the named columns of a table, or else all that hold measurements.

    >>> from io import BytesIO
    >>> read_csv(BytesIO(b"name;x;y\\nA;1,5;2\\nB;3;4,5")).points
    [[1.5, 2.0], [3.0, 4.5]]
    """
    if isinstance(columns, str):
        raise TypeError(f"columns must be a list of names, such as {columns.split(',')}")
    if decimal not in (None, POINT, COMMA):
        raise ValueError(f"decimal must be '.' or ',', not {decimal!r}")
    if isinstance(labels, str):
        labels = [labels]
    no_value = missing_cells(missing)

    with files.reading(path) as stream:
        sheet = read_sheet(stream, checks.count_or_none(header, "header"), no_value, decimal)
        chosen, about_columns = choose_columns(sheet, columns, labels, no_value)
        if header is None and columns is None:
            refuse_values_on_one_line(sheet, chosen)
        used, about_rows = choose_rows(sheet, chosen, no_value)
        points = to_points(sheet, used, chosen, decimal)

    return Table(
        points=points,
        chosen=chosen,
        left_out=sheet.left_out + about_columns + about_rows,
        header=sheet.names,
        grid=sheet.grid,
        used=used,
        separator="," if sheet.separator in (ANY_GAP, WIDE_GAP) else sheet.separator,
        encoding=sheet.encoding,
        heads=sheet.heads,
    )


def read_sheet(
    stream: BinaryIO, header_line: int | None, missing: set[str], decimal: str | None
) -> Sheet:
    """Split a file into cells, and find the table among them."""
    lines = Lines(stream)
    separator = find_separator(lines, decimal)
    rows = split(lines, separator)
    top = take_top(rows)
    layout = find_layout(top, separator, header_line, missing)
    if layout.width * (len(lines) - layout.first_line + 1) > limits.MAX_CELLS:
        raise ValueError(limits.TOO_LARGE)

    skipped = Skipped(layout)
    grid = Grid(skipped.keep_only_data(chain(top, rows)), layout.width, separator)
    footer = find_footer(grid)
    row_count = len(grid.lines) - len(footer.totals) - len(footer.notes)

    lines_by_reason = skipped.by_reason()
    lines_by_reason["a summary of the other rows"] = footer.totals
    lines_by_reason["only text, below a summary"] = footer.notes
    left_out = []
    for reason, numbers in lines_by_reason.items():
        if numbers:
            left_out.append(f"{listed_lines(numbers)}: {reason}")
    return Sheet(layout.head_cells(), grid, row_count, left_out, separator, lines.encoding)


def choose_columns(
    sheet: Sheet, wanted: Sequence[str] | None, labels: Sequence[str], missing: set[str]
) -> tuple[list[int], list[str]]:
    """Return the indexes of the columns to cluster, and sentences about the others."""
    label_indexes = {find_column(name, sheet.names) for name in labels}
    if wanted is None:
        chosen, left_out = select_measurements(
            sheet.grid, sheet.row_count, sheet.header, label_indexes, missing
        )
    else:
        chosen, left_out = select_by_name(wanted, sheet.names, label_indexes)
    if not chosen:
        reasons = (sheet.left_out + left_out)[:SHOWN_REASONS]
        raise ValueError(f"has no column of numbers to use ({'; '.join(reasons)})")
    return chosen, left_out


def refuse_values_on_one_line(sheet: Sheet, chosen: list[int]) -> None:
    """Someone who writes only 4,7,9,30 means four points, but a row of a table is one point."""
    if sheet.row_count == 1 and len(chosen) > 1 and not sheet.header:
        cause = f"line {sheet.grid.lines[0]} is the only row, so its numbers would be one point"
        cure = "put one value on each line, or say --header 0 if you mean one point"
        raise ValueError(f"{cause}: {cure}")


def choose_rows(sheet: Sheet, chosen: list[int], missing: set[str]) -> tuple[list[int], list[str]]:
    """Return the indexes of the rows that have no gaps, and a sentence about any others."""
    gaps = Gaps(sheet.grid, sheet.row_count, chosen, missing)
    complete = gaps.complete_rows()
    if len(complete) == sheet.row_count:
        return complete, []
    if not complete:
        raise ValueError(f"every row is incomplete{gaps.advice(sheet.names)}")
    lines = [sheet.grid.lines[row] for row in gaps.incomplete_rows()]
    return complete, [f"{listed_lines(lines)}: incomplete{gaps.advice(sheet.names)}"]


def to_points(
    sheet: Sheet, rows: list[int], chosen: list[int], decimal: str | None
) -> list[list[float]]:
    columns = read_numbers(sheet, rows, chosen, decimal)
    return [list(point) for point in zip(*columns)]


def read_numbers(
    sheet: Sheet, rows: list[int], chosen: list[int], decimal: str | None
) -> list[list[float]]:
    """Return the numbers of each chosen column. Most tables need only the first, quickest way."""
    grid = sheet.grid
    plain = plain_columns(grid, rows, chosen)
    if plain and decimal != COMMA and points_are_clear(grid, rows, chosen):
        return plain
    notation = notation_of(grid, rows, sheet.separator, decimal)
    if plain and notation.of_points == POINT:
        return plain
    plain.clear()  # to save memory
    names = sheet.names
    return [read_column(grid, rows, index, names[index], notation) for index in chosen]


def listed_lines(numbers: list[int]) -> str:
    """
    >>> listed_lines([5]), listed_lines([5, 273])
    ('line 5', '2 rows (lines 5, 273)')
    """
    if len(numbers) == 1:
        return f"line {numbers[0]}"
    shown = [str(number) for number in numbers[:SHOWN_LINES]]
    if len(numbers) > SHOWN_LINES:
        shown.append("...")
    return f"{len(numbers):,} rows (lines {', '.join(shown)})"
