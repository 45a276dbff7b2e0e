"""From the cells of the chosen columns to numbers."""

import re
from collections.abc import Iterator

from ..checks import LARGEST
from .cells import SYMBOL, bare, plain_numbers, possible_marks, shown
from .columns import default_name
from .grid import Grid, Pieces
from .measurements import Column, is_text
from .notation import COMMA, POINT, Notation, find_notation, given_notation

FIRST_CELLS = 20


def notation_of(grid: Grid, rows: list[int], separator: str, decimal_mark: str | None) -> Notation:
    """Every column of numbers counts, so a number is the same whichever columns are chosen."""
    if decimal_mark:
        return given_notation(decimal_mark)
    return find_notation(number_columns(grid, rows), separator)


def number_columns(grid: Grid, rows: list[int]) -> Iterator[Pieces]:
    for index in range(grid.width):
        if not is_text(Column(index, [], grid.column(index, rows))):
            yield grid.pieces(index, rows)


def plain_columns(grid: Grid, rows: list[int], chosen: list[int]) -> list[list[float]]:
    """Read the usual table, whose numbers are all as Python spells them. Or else return []."""
    columns = []
    for index in chosen:
        column = []
        for cells in grid.pieces(index, rows):
            numbers = plain_numbers(cells)
            if not numbers:
                return []
            column += numbers
        columns.append(column)
    return columns


def points_are_clear(grid: Grid, rows: list[int], chosen: list[int]) -> bool:
    """A quick look at plain numbers: either they have no points, or one such as 7.4 comes soon."""
    has_points = False
    for index in chosen:
        for cells in grid.pieces(index, rows):
            if POINT in "".join(cells):
                has_points = True
                if POINT in map(possible_marks, cells[:FIRST_CELLS]):
                    return True
    return not has_points


def read_column(
    grid: Grid, rows: list[int], index: int, name: str, notation: Notation
) -> list[float]:
    symbol = first_symbol(grid.pieces(index, rows))
    numbers: list[float] = []
    try:
        for cells in grid.pieces(index, rows):
            for number in read_cells(cells, notation, symbol):
                numbers.append(number)
    except ValueError as error:
        line = grid.lines[rows[len(numbers)]]  # of the first cell that gave no number
        raise ValueError(f"{place(line, index, name)}: {error}") from None
    return numbers


def read_cells(cells: list[str], notation: Notation, symbol: str) -> Iterator[float]:
    numbers = read_at_once(cells, notation)
    if numbers and not symbol:
        yield from numbers
        return
    for cell in cells:
        number = to_number(cell, notation.decimal_mark_of(cell))
        check_symbol(cell, number, symbol)
        yield number


def read_at_once(cells: list[str], notation: Notation) -> list[float]:
    """Read cells that have no symbols and no thousands marks, or else return an empty list."""
    text = "".join(cells)
    if POINT in text and notation.of_points != POINT:
        return []
    if COMMA not in text:
        return plain_numbers(cells)
    if notation.of_commas == COMMA:
        return plain_numbers([cell.replace(COMMA, POINT) for cell in cells])
    return []


def to_number(cell: str, decimal_mark: str) -> float:
    thousands_marks = "[ ',]" if decimal_mark == POINT else "[ '.]"
    digits = re.sub(thousands_marks, "", bare(cell))
    number = float(digits.replace(decimal_mark, POINT))
    if abs(number) > LARGEST:
        raise ValueError(f"{shown(cell)} is beyond the limit of {LARGEST}")
    return number


def first_symbol(pieces: Pieces) -> str:
    """Return the first currency or percent sign in a column, or an empty string."""
    for cells in pieces:
        found = SYMBOL.search("".join(cells))
        if found:
            return found[0]
    return ""


def check_symbol(cell: str, number: float, symbol: str) -> None:
    """A column has one unit. €3 does not fit among dollars, and 0.3 beside 51% may mean 30%."""
    if symbol in cell:
        return
    may_be_a_fraction = symbol == "%" and 0 < abs(number) < 1
    if SYMBOL.search(cell) or may_be_a_fraction:
        raise ValueError(f"{cell!r} stands among numbers in {symbol}: use one unit")


def place(line: int, index: int, name: str) -> str:
    if name == default_name(index):
        return f"line {line}, {name}"
    return f"line {line}, {default_name(index)} ({name})"
