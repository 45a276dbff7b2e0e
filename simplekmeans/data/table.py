"""From a CSV file to points, with an account of all that was left out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, compress, islice
from typing import BinaryIO, NamedTuple

from .. import checks, files
from ..reporting.printing import counted, listed, printable, wrapped
from .cells import MISSING, SYMBOL, marks_in_use, plain_numbers, spellings, to_number
from .columns import find_column, why_not
from .grid import MAX_CELLS, TOO_LARGE, Grid, find_separator, read_bytes, split
from .layout import Layout, without_summary


class Table(NamedTuple):
    points: list[list[float]]
    chosen: list[int]  # for each coordinate, the index of its column
    left_out: list[str]  # a sentence for each column or kind of row that is not in `points`
    header: list[str]  # the name of every column in the file
    grid: Grid
    used: list[int]  # for each point, the index of its row
    separator: str
    encoding: str
    heads: list[list[str]]  # the header and any row of units, as they stand in the file

    @property
    def columns(self) -> list[str]:
        """The name of each coordinate."""
        return [self.header[index] for index in self.chosen]

    @property
    def rows(self) -> list[list[str]]:
        return self.grid.rows

    def names(self) -> list[str]:
        """Name each point by the first column that tells most apart, or else by its row number."""
        for index in sorted(set(range(len(self.header))) - set(self.chosen)):
            cells = self.grid.column(index, self.used)
            labels = why_not(index, self.heads[0] if self.heads else [], cells[:1000])
            if labels and 2 * len(set(cells)) > len(cells) + 1:
                return cells
        return [str(row + 1) for row in self.used]

    def text(self, column: str) -> list[str]:
        """Return each point's cell in any column, such as a known species."""
        return self.grid.column(find_column(column, self.header), self.used)

    def axis(self, column: str) -> int:
        """Return which coordinate of the points a column is."""
        if (index := find_column(column, self.header)) not in self.chosen:
            name = self.header[index]
            raise ValueError(f"{name!r} is not among the columns used: {listed(self.columns)}")
        return self.chosen.index(index)

    def __repr__(self) -> str:
        used = f"{counted(len(self.points), 'row')} of {listed(self.columns)}"
        return wrapped(used, *(f"left out {reason}" for reason in self.left_out))


def read_csv(
    path: files.Path | BinaryIO,
    columns: Sequence[str] | None = None,
    *,
    header: int | None = None,
    missing: Iterable[object] | str | float = (),
    labels: Sequence[str] = (),
) -> Table:
    """Read the named columns of a table, or else all that hold measurements.

    >>> from io import BytesIO
    >>> read_csv(BytesIO(b"name;x;y\\nA;1,5;2\\nB;3;4,5")).points
    [[1.5, 2.0], [3.0, 4.5]]
    """
    if isinstance(columns, str):
        raise TypeError(f"columns must be a list of names, such as {columns.split(',')}")
    words = [missing] if isinstance(missing, (str, int, float)) else missing
    blank = MISSING | {spelling for word in words for spelling in spellings(word)}
    with files.reading(path) as stream:
        data, line_count = read_bytes(stream)
        separator = find_separator(data)
        rows = split(data, separator)
        top = list(islice(rows, min(1000, 5 + 4_000_000 * line_count // (len(data) + 1))))
        layout = Layout(top, separator, checks.count_or_none(header, "header"), blank)
        if layout.width * (line_count - layout.first_line) > MAX_CELLS:
            raise ValueError(TOO_LARGE)
        grid = Grid(layout.body(chain(top, rows)), layout.width, " " in separator)
        heads = [(cells + [""] * layout.width)[: layout.width] for _, cells in layout.heads]
        given = heads[0] if heads else []
        names = [
            printable(n) or f"column {i + 1}" for i, n in enumerate(given or [""] * layout.width)
        ]
        end = without_summary(grid)
        layout.skipped["a summary of the other rows"] = list(grid.lines[end:])
        left_out = [f"{lines(found)}: {why}" for why, found in layout.skipped.items() if found]

        known = [
            find_column(name, names) for name in ([labels] if isinstance(labels, str) else labels)
        ]
        reasons = dict.fromkeys(known, "given as labels")
        if columns is None:
            for i in set(range(len(names))) - set(known):
                reasons[i] = why_not(
                    i, given, [c for c in grid.column(i)[:end] if c.lower() not in blank]
                )
            chosen = [i for i in sorted(reasons) if not reasons[i]]
            chosen = chosen or [i for i in reasons if reasons[i] == "row numbers"][:1]
            left_out += [f"{names[i]}: {reasons[i]}" for i in sorted(reasons.keys() - chosen)]
        else:
            chosen = [find_column(name, names) for name in columns]
            if len({*chosen, *known}) < len(chosen) + len(reasons):
                raise ValueError(f"a column is chosen twice, or also as labels, in {list(columns)}")
            others = [names[i] for i in sorted(set(range(len(names))) - set(chosen))]
            left_out += [f"{listed(others)}: not chosen"] * bool(others)
        if not chosen:
            raise ValueError(f"has no column of numbers to use ({'; '.join(left_out[:9])})")

        lost, (most, worst) = set[int](), (0, "")
        for i in chosen:
            gaps = list(
                compress(range(end), map(blank.__contains__, map(str.lower, grid.column(i))))
            )
            lost.update(gaps)
            most, worst = max((most, worst), (len(gaps), names[i]))
        cure = f"; {worst} lacks {most:,}: leave it out with --columns to keep them"
        if not (used := [row for row in range(end) if row not in lost]):
            raise ValueError(f"every row is incomplete{cure}")
        if lost:
            where = lines([grid.lines[row] for row in sorted(lost)])
            left_out.append(f"{where}: incomplete" + cure * (most > max(2, end / 50)))
        points = to_points(grid, used, chosen, names)
    encoding = "utf-8-sig" if data.startswith(b"\xef\xbb\xbf") else "utf-8"
    return Table(
        points, chosen, left_out, names, grid, used, separator.strip(" ") or ",", encoding, heads
    )


def to_points(
    grid: Grid, used: list[int], chosen: list[int], names: list[str]
) -> list[list[float]]:
    columns = [plain_numbers(grid.column(i, used)) for i in chosen]
    if not all(columns):
        in_use = set().union(*(marks_in_use(grid.column(i, used)) for i in chosen))
        for i, numbers in zip(chosen, columns):
            cells = grid.column(i, used)
            if in_use == {","} and "." not in "".join(cells):
                numbers[:] = plain_numbers([cell.replace(",", ".") for cell in cells])
            elif "," in in_use:
                numbers.clear()
            if numbers:
                continue
            symbol = SYMBOL.search("".join(cells))
            try:
                numbers.extend(
                    to_number(cell, in_use, symbol[0] if symbol else "") for cell in cells
                )
            except ValueError as error:
                name = "" if names[i] == f"column {i + 1}" else f" ({names[i]})"
                place = f"line {grid.lines[used[len(numbers)]]}, column {i + 1}{name}"
                raise ValueError(f"{place}: {error}") from None
    return list(map(list, zip(*columns)))


def lines(numbers: list[int]) -> str:
    if len(numbers) == 1:
        return f"line {numbers[0]}"
    more = ", ..." if len(numbers) > 6 else ""
    return f"{len(numbers):,} rows (lines {', '.join(map(str, numbers[:6]))}{more})"
