"""The cells of a table, kept in little memory.

As a string of its own, each cell would take about 60 bytes. So the rows are kept in blocks, and
in a block all cells of one column are joined. Then a cell takes one byte more than its text.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from ..text.printing import counted
from .cells import is_number
from .rows import ANY_GAP, WIDE_GAP, Row, filled_width, padded

BLOCK_CELLS = 10_000
FEWEST_BLOCK_ROWS = 10
JOINT = "\0"  # no cell holds this character: lines.py refuses it

Pieces = Iterator[list[str]]  # the cells of a column, block by block


class Grid:
    """The rows of data, numbered from 0. `lines[row]` is where a row stands in the file."""

    def __init__(self, rows: Iterator[Row], width: int, separator: str) -> None:
        self.width = width
        self.lines = array("I")
        self._blocks: list[list[bytes]] = []
        block_rows = max(FEWEST_BLOCK_ROWS, BLOCK_CELLS // width)
        while True:
            block = []
            for row in islice(rows, block_rows):
                self.lines.append(row.line)
                block.append(fitted(row, width, separator))
            if not block:
                break
            self._blocks.append([packed(column) for column in zip(*block)])

    def column(self, index: int, rows: Sequence[int] | None = None) -> list[str]:
        """Return the cells of a column: all, or those in these rows, which are in order."""
        if rows is None:
            rows = range(len(self.lines))
        cells = []
        for piece in self.pieces(index, rows):
            cells += piece
        return cells

    def pieces(self, index: int, rows: Sequence[int]) -> Pieces:
        """Yield the same cells block by block, so that few of them are in memory at once."""
        start = 0
        for block in self._blocks:
            cells = unpacked(block[index])
            end = start + len(cells)
            wanted = rows[bisect_left(rows, start) : bisect_left(rows, end)]
            if len(wanted) == len(cells):
                yield cells
            elif wanted:
                yield [cells[row - start] for row in wanted]
            start = end

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        for block in self._blocks:
            yield from rows_in(block)

    def __reversed__(self) -> Iterator[tuple[str, ...]]:
        for block in reversed(self._blocks):
            yield from reversed(rows_in(block))

    @cached_property
    def rows(self) -> list[list[str]]:
        return [list(cells) for cells in self]


def packed(cells: Sequence[str]) -> bytes:
    return JOINT.join(cells).encode()


def unpacked(column: bytes) -> list[str]:
    return column.decode().split(JOINT)


def rows_in(block: list[bytes]) -> list[tuple[str, ...]]:
    columns = [unpacked(column) for column in block]
    return list(zip(*columns))


def fitted(row: Row, width: int, separator: str) -> list[str]:
    """Return exactly `width` cells, if it is clear to which column each belongs."""
    if len(row.cells) == width:
        return row.cells
    found = filled_width(row.cells)
    if found > width or may_be_shifted(row, separator):
        cells = counted(found, "cell")
        raise ValueError(f"line {row.line} has {cells}, but the table has {width}")
    return padded(row.cells, width)


def may_be_shifted(short_row: Row, separator: str) -> bool:
    """Between spaces, an empty cell cannot be seen, so any of the columns may be the empty one."""
    return separator in (ANY_GAP, WIDE_GAP) and any(map(is_number, short_row.cells))
