"""From a CSV file to points, with an account of all that was left out, and back again."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence
from itertools import chain
from typing import BinaryIO, NamedTuple

from .. import checks, files
from . import layout
from .cells import is_missing, is_number, marks_in_use, plain_numbers, to_number
from .columns import choose_columns, find_column

MAX_BYTES = 200_000_000


class Table(NamedTuple):
    points: list[list[float]]
    chosen: list[int]  # for each coordinate, the index of its column
    left_out: list[str]  # a sentence for each column or kind of row that is not in `points`
    header: list[str]  # the name of every column in the file
    rows: list[list[str]]  # the cells of every row below the header
    used: list[int]  # for each point, the index of its row
    separator: str
    encoding: str

    @property
    def columns(self) -> list[str]:
        """The name of each coordinate."""
        return [self.header[index] for index in self.chosen]

    def text(self, column: str) -> list[str]:
        """Return each point's cell in any column, such as a name or a known species."""
        index = find_column(column, self.header)
        return [self.rows[row][index] for row in self.used]

    def axis(self, column: str) -> int:
        """Return which coordinate of the points a column is."""
        index = find_column(column, self.header)
        if index not in self.chosen:
            name = self.header[index]
            raise ValueError(f"{name!r} is not among the columns used: {', '.join(self.columns)}")
        return self.chosen.index(index)

    def __repr__(self) -> str:
        return f"<Table of {len(self.points)} points in {self.columns}, left out: {self.left_out}>"


def read_csv(path: files.Path | BinaryIO, columns: Sequence[str] | None = None) -> Table:
    """Read the named columns of a table, or else all that hold measurements.

    >>> read_csv(io.BytesIO(b"name;x;y\\nA;1,5;2\\nB;3;4,5")).points
    [[1.5, 2.0], [3.0, 4.5]]
    """
    if isinstance(columns, str):
        raise TypeError(f"columns must be a list of names, such as {columns.split(',')}")
    with files.reading(path) as stream:
        text = read_text(stream)
        encoding = "utf-8-sig" if text.startswith("\ufeff") else "utf-8"
        text = text.lstrip("\ufeff")
        separator = layout.find_separator(text)
        rows = list(layout.split(text, separator))
        header, first = layout.find_header(rows, separator)

        left_out = []
        if titles := rows[: first - bool(header)]:
            left_out.append(f"{lines(titles)}: above the table")
        if any(map(is_number, header)):
            left_out.append(f"line {rows[first - 1].line}: read as column names")
        rows = rows[first:]
        header = layout.even_out(rows, header, separator)
        names = [printable(name) or f"column {i + 1}" for i, name in enumerate(header)]

        body = layout.without_summary(rows)
        if len(body) < len(rows):
            left_out.append(f"{lines(rows[len(body) :])}: a summary of the other rows")
        chosen, reasons = choose_columns(columns, header, names, [row.cells for row in body])
        left_out += reasons

        gaps = {r for i in chosen for r, row in enumerate(body) if is_missing(row.cells[i])}
        used = [r for r in range(len(body)) if r not in gaps]
        if not used:
            raise ValueError("every row is incomplete: choose columns that are filled in")
        if gaps:
            left_out.append(f"{lines([body[r] for r in sorted(gaps)])}: incomplete")
        points = to_points([body[r] for r in used], chosen, names)

    cells = [row.cells for row in rows]
    separator = separator.strip(" ") or ","
    return Table(points, chosen, left_out, names, cells, used, separator, encoding)


def read_text(stream: BinaryIO) -> str:
    data = bytearray()
    while block := stream.read(1_000_000):
        data += block
        if len(data) > MAX_BYTES:
            raise ValueError("is over the limit of 200 MB")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = len(data[: error.start + 1].splitlines())
        raise ValueError(f"line {line} is not UTF-8 text: save the table as CSV UTF-8") from None


def to_points(rows: list[layout.Row], chosen: list[int], names: list[str]) -> list[list[float]]:
    columns = [[row.cells[i] for row in rows] for i in chosen]
    plain = list(filter(None, map(plain_numbers, columns)))
    if len(plain) == len(columns):
        return list(map(list, zip(*plain)))

    in_use = marks_in_use(chain.from_iterable(columns))
    points = []
    for line, cells in rows:
        point = []
        for i in chosen:
            try:
                point.append(to_number(cells[i], in_use))
            except ValueError as error:
                column = f"column {i + 1}"
                if names[i] != column:
                    column += f" ({names[i]})"
                raise ValueError(f"line {line}, {column}: {error}") from None
        points.append(point)
    return points


def lines(rows: list[layout.Row]) -> str:
    if len(rows) == 1:
        return f"line {rows[0].line}"
    more = ", ..." if len(rows) > 10 else ""
    return f"{len(rows)} rows (lines {', '.join(str(row.line) for row in rows[:10])}{more})"


def printable(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())


def write_csv(path: files.Path, table: Table, assignments: Sequence[int]) -> None:
    """Write the table's rows with a last column, `cluster`, which is empty for rows left out."""
    checks.one_each(assignments, "assignments", len(table.points))
    cluster_of = dict(zip(table.used, map(str, assignments)))
    rows = ([*cells, cluster_of.get(index, "")] for index, cells in enumerate(table.rows))
    text = io.StringIO()
    writer = csv.writer(text, delimiter=table.separator)
    writer.writerows(map(as_text, row) for row in chain([[*table.header, "cluster"]], rows))
    files.write(path, text.getvalue().encode(table.encoding))


def as_text(cell: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula."""
    formula = cell.startswith(("=", "+", "-", "@")) and not is_number(cell) and not is_missing(cell)
    return "'" + cell if formula else cell
