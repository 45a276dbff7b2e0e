"""From a CSV file to points, with an account of all that was left out, and back again."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from itertools import chain
from typing import BinaryIO, NamedTuple

from .. import files
from . import layout
from .cells import is_missing, is_number, marks_in_use, plain_numbers, to_number

MAX_BYTES = 200_000_000
ID_NAME = re.compile(r"(?i:(^|[\W_])id($|[\W_])|^row.?names?$|^unnamed: 0$|^cluster$)|[a-z]I[Dd]$")
COUNTER_NAME = re.compile(r"(?i)(id$|^$|#|(^|[\W_])(index|idx|no|nr|num|number|row|obs)($|[\W_]))")
WHOLE = re.compile(r"\d+([.,]\d\d\d)*([.,]0+)?")
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|average|mean):?")


class Table(NamedTuple):
    points: list[list[float]]
    columns: list[str]  # the name of each coordinate
    left_out: list[str]  # a sentence for each column or kind of row that is not in `points`
    header: list[str]  # the name of every column in the file
    rows: list[list[str]]  # the cells of every row below the header
    used: list[int]  # for each point, the index of its row
    separator: str
    encoding: str

    def text(self, column: str) -> list[str]:
        """Return each point's cell in any column, such as a name or a known species."""
        index = find_column(column, self.header)
        return [self.rows[row][index] for row in self.used]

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
        header = even_out(rows, header, separator)
        names = [printable(name) or f"column {i + 1}" for i, name in enumerate(header)]

        body = rows
        if any(TOTAL.fullmatch(cell) for cell in rows[-1].cells[:2]) and len(rows) > 2:
            if rows[-1].cells[:2].count("") or not any(map(TOTAL.fullmatch, rows[-2].cells)):
                left_out.append(f"{lines(rows[-1:])}: a summary of the other rows")
                body = rows[:-1]

        if columns is None:
            reasons = [
                why_not(i, name, [r.cells[i] for r in body]) for i, name in enumerate(header)
            ]
            left_out += [f"{name}: {reason}" for name, reason in zip(names, reasons) if reason]
            chosen = [i for i, reason in enumerate(reasons) if not reason]
        else:
            chosen = [find_column(name, names) for name in columns]
            if len(set(chosen)) < len(chosen):
                raise ValueError(f"a column is chosen twice in {list(columns)}")
            if others := [name for i, name in enumerate(names) if i not in chosen]:
                left_out.append(f"{', '.join(others)}: not chosen")
        if not chosen:
            raise ValueError(f"has no column of numbers to use ({'; '.join(left_out)})")

        gaps = {r for i in chosen for r, row in enumerate(body) if is_missing(row.cells[i])}
        used = [r for r in range(len(body)) if r not in gaps]
        if not used:
            raise ValueError("every row is incomplete: choose columns that are filled in")
        if gaps:
            left_out.append(f"{lines([body[r] for r in sorted(gaps)])}: incomplete")
        points = to_points([body[r] for r in used], chosen, names)

    cells = [row.cells for row in rows]
    separator = separator.strip(" ") or ","
    return Table(
        points, [names[i] for i in chosen], left_out, names, cells, used, separator, encoding
    )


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


def even_out(rows: list[layout.Row], header: list[str], separator: str) -> list[str]:
    """Give every row one cell for each column, and return a header of that width."""
    model = header or max((row.cells for row in rows[:3]), key=len)
    widest = max(layout.filled_width(row.cells) for row in rows)
    width = max(layout.filled_width(header), min(widest, len(model)))
    for line, cells in rows:
        filled = layout.filled_width(cells)
        # Between spaces, an empty cell leaves no trace, so a short row may be shifted.
        if filled > width or (filled < width and " " in separator and any(map(is_number, cells))):
            raise ValueError(f"line {line} has {filled} cells, but the table has {width} columns")
        cells[width:] = [""] * (width - len(cells))
    return (header + [""] * width)[:width] if header else [f"column {i + 1}" for i in range(width)]


def why_not(index: int, name: str, cells: list[str]) -> str:
    """Return why a column is no measurement, or nothing if it is one."""
    filled = [cell for cell in cells if not is_missing(cell)]
    if not filled:
        return "empty"
    sample = filled[:: 1 + len(filled) // 1000]
    if 2 * sum(map(is_number, sample)) < len(sample):
        return f"text, such as {next(cell for cell in filled if not is_number(cell))[:30]!r}"
    row_names = index == 0 and not name
    if (ID_NAME.search(name) or row_names) and all(map(WHOLE.fullmatch, filter(is_number, filled))):
        return "a label, not a measurement"
    if COUNTER_NAME.search(name) and layout.counts_up(filled):
        return "row numbers"
    return ""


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
                column = f"column {i + 1} ({names[i]})".replace(f" (column {i + 1})", "")
                raise ValueError(f"line {line}, {column}: {error}") from None
        points.append(point)
    return points


def find_column(name: str, names: list[str]) -> int:
    """Return the index of the column with this name or, failing that, this number."""
    if names.count(name) > 1:
        raise ValueError(f"more than one column is named {name!r}: give its number, from 1")
    if name in names:
        return names.index(name)
    if str(name).isdecimal() and 1 <= int(name) <= len(names):
        return int(name) - 1
    raise ValueError(f"there is no column {name!r} among {', '.join(names)}")


def lines(rows: list[layout.Row]) -> str:
    if len(rows) == 1:
        return f"line {rows[0].line}"
    more = ", ..." if len(rows) > 10 else ""
    return f"{len(rows)} rows (lines {', '.join(str(row.line) for row in rows[:10])}{more})"


def printable(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())


def write_csv(path: files.Path, table: Table, assignments: Sequence[int]) -> None:
    """Write the table's rows with a last column, `cluster`, which is empty for rows left out."""
    if len(assignments) != len(table.points):
        raise ValueError(f"there are {len(assignments)} assignments for {len(table.points)} points")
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
