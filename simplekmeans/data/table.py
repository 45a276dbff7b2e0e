"""Reading a table: from a CSV file to points, with a report of all that was left out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse
from typing import BinaryIO, NamedTuple

from .. import checks, files
from ..text.printing import counted, listed, printable, wrapped
from .columns import Column, choose_columns, column_names, find_column, is_text, why_left_out
from .header import Header, find_table
from .missing import complete_rows, missing_cells
from .numbers import COMMA, POINT, Notation, find_notation, plain_columns, read_numbers
from .rows import Cells, find_separator, for_writing, listed_lines, read_lines
from .totals import rows_of_data

SAMPLE_ROWS = 1000  # are enough to tell whether a column holds measurements
SHOWN_REASONS = 9
ROWS_OF_COORDINATES = [["x", "y"], ["x", "y", "z"], ["x1", "x2"]]


class Table(NamedTuple):
    """The points of a table, and all that is needed to name them and to write them back."""

    points: list[list[float]]
    chosen: list[int]  # for each coordinate, the index of its column
    left_out: list[str]  # a sentence for each column or kind of row that is not in `points`
    header: list[str]  # the name of every column in the file
    cells: Cells
    used: list[int]  # for each point, the index of its row
    separator: str
    encoding: str
    written_header: Header  # as it stands in the file

    @property
    def columns(self) -> list[str]:
        """The name of each coordinate."""
        return [self.header[index] for index in self.chosen]

    @property
    def rows(self) -> list[list[str]]:
        return self.cells.rows

    def names(self) -> list[str]:
        """Name each point by a column of names, or else of numbers, or else by its row."""
        numbers: list[str] = []
        for cells in self._identifiers():
            if is_text(cells):
                return cells
            numbers = numbers or cells
        return numbers or [str(row + 1) for row in self.used]

    def numberings(self) -> list[list[str]]:
        """Return each way to number the points: by a column such as No, and by their rows, from 1.

        If a number could be of either kind, only the column counts.
        """
        places = [str(row + 1) for row in self.used]
        own = next(filterfalse(is_text, self._identifiers()), [])
        without_zeros = [cell.lstrip("0") or "0" for cell in own]
        if set(without_zeros).isdisjoint(places):
            return [own, places]
        return [own, without_zeros]

    def _identifiers(self) -> Iterator[list[str]]:
        """Yield each column that measures nothing, and in which most cells differ."""
        others = set(range(self.cells.width)) - set(self.chosen)
        for index in sorted(others):
            cells = self.cells.column(index, self.used)
            column = Column(index, self.written_header.names, cells[:SAMPLE_ROWS])
            if why_left_out(column) and len(set(cells)) > (len(cells) + 1) / 2:
                yield cells

    def text(self, column: str) -> list[str]:
        """Return each point's cell in any column, such as a known species."""
        return self.cells.column(find_column(column, self.header), self.used)

    def axis(self, column: str) -> int:
        """Return which coordinate of the points a column is."""
        index = find_column(column, self.header)
        if index not in self.chosen:
            name = self.header[index]
            raise ValueError(f"{name!r} is not among the columns used: {listed(self.columns)}")
        return self.chosen.index(index)

    def __repr__(self) -> str:
        sentences = [f"{counted(len(self.points), 'row')} of {listed(self.columns)}"]
        for reason in self.left_out:
            sentences.append(f"left out {reason}")
        return wrapped(*sentences)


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
        header_line = checks.count_or_none(header, "header")
        lines, encoding = read_lines(stream)
        separator = find_separator(lines, decimal)
        written, cells, skipped = find_table(lines, separator, header_line, no_value)
        lines.clear()  # to save memory
        names = column_names(written.names, cells.width)

        rows, footer = rows_of_data(cells)
        left_out = sentences_about(skipped | footer)

        chosen, about_columns = choose_columns(
            cells, rows, written.names, columns, labels, no_value
        )
        left_out += about_columns
        if not chosen:
            raise ValueError(
                f"has no column of numbers to use ({'; '.join(left_out[:SHOWN_REASONS])})"
            )
        if header is None and columns is None and not written.names:
            refuse_values_on_one_line(cells, rows, chosen)

        used, about_rows = complete_rows(cells, rows, chosen, names, no_value)
        left_out += about_rows
        if columns is None:
            refuse_points_as_columns(cells, used, chosen, written.names)
        coordinates = numbers_in(cells, used, chosen, names, separator, decimal)

    return Table(
        points=list(map(list, zip(*coordinates))),
        chosen=chosen,
        left_out=left_out,
        header=names,
        cells=cells,
        used=used,
        separator=for_writing(separator),
        encoding=encoding,
        written_header=written,
    )


def sentences_about(lines_by_reason: dict[str, list[int]]) -> list[str]:
    sentences = []
    for reason, lines in lines_by_reason.items():
        if lines:
            sentences.append(f"{listed_lines(lines)}: {reason}")
    return sentences


def refuse_points_as_columns(
    cells: Cells, rows: list[int], chosen: list[int], header: list[str]
) -> None:
    """Books and our own sheets save space with a row for x and a row for y."""
    if len(rows) >= len(chosen):
        return
    if [name.lower() for name in cells.column(0, rows)] in ROWS_OF_COORDINATES:
        name = [printable(header[chosen[0]])] if header else []
        example = ",".join(name + cells.column(chosen[0], rows))
        cure = f"put each point in a row, as in {example}, or else name the --columns"
        raise ValueError(f"has a row for each coordinate: {cure}")


def refuse_values_on_one_line(cells: Cells, rows: range, chosen: list[int]) -> None:
    """Someone who writes only 4,7,9,30 means four points, but a row of a table is one point."""
    if len(rows) == 1 and len(chosen) > 1:
        cause = f"line {cells.lines[0]} is the only row, so its numbers would be one point"
        cure = "put one value on each line, or say --header 0 if you mean one point"
        raise ValueError(f"{cause}: {cure}")


def numbers_in(
    cells: Cells,
    rows: list[int],
    chosen: list[int],
    names: list[str],
    separator: str,
    decimal: str | None,
) -> list[list[float]]:
    """Return the numbers of each chosen column."""
    if decimal != COMMA:
        plain = plain_columns(cells.column(index, rows) for index in chosen)
        if plain:
            return plain

    if decimal:
        notation = Notation(of_points=decimal, of_commas=decimal, given=decimal)
    else:  # Every column counts, so that a number is the same whichever columns are chosen.
        every_column = (cells.column(index, rows) for index in range(cells.width))
        notation = find_notation((each for each in every_column if not is_text(each)), separator)

    columns = []
    for index in chosen:
        numbers: list[float] = []
        try:
            for number in read_numbers(cells.column(index, rows), notation):
                numbers.append(number)
        except ValueError as error:
            line = cells.lines[rows[len(numbers)]]  # of the first cell that gave no number
            raise ValueError(f"line {line}, {described(index, names)}: {error}") from None
        columns.append(numbers)
    return columns


def described(index: int, names: list[str]) -> str:
    by_number = f"column {index + 1}"
    return by_number if names[index] == by_number else f"{by_number} ({names[index]})"
