"""From the chosen cells to points."""

from __future__ import annotations

import re

from ..checks import LARGEST
from .cells import SYMBOL, bare, plain_numbers, possible_marks
from .columns import default_name
from .grid import JOINT, Grid

DIGITS_TO_ONES = str.maketrans("23456789", "11111111")
SHOWN_CHARACTERS = 40  # of a cell, in a message


def to_points(
    grid: Grid, rows: list[int], chosen: list[int], names: list[str]
) -> list[list[float]]:
    columns = [plain_numbers(grid.column(index, rows)) for index in chosen]
    if not all(columns):
        columns.clear()
        proven: set[str] = set()
        for index in chosen:
            proven |= proven_marks(grid.column(index, rows))
        for index in chosen:
            columns.append(read_column(grid, rows, index, names[index], proven))
    return list(map(list, zip(*columns)))


def proven_marks(cells: list[str]) -> set[str]:
    """Return the decimal marks that some cell proves to be in use, as 1,5 proves the comma."""
    # 2.5 and 7.3 prove the same. With all their digits as ones, few different cells are left.
    forms = set(JOINT.join(cells).translate(DIGITS_TO_ONES).split(JOINT))
    return set(map(possible_marks, forms)) & {".", ","}


def read_column(
    grid: Grid, rows: list[int], index: int, name: str, proven: set[str]
) -> list[float]:
    cells = grid.column(index, rows)
    numbers = read_at_once(cells, proven)
    if numbers:
        return numbers
    symbol = first_symbol(cells)
    for row, cell in zip(rows, cells):
        try:
            number = to_number(cell, decimal_mark_of(cell, proven))
            check_symbol(cell, number, symbol)
        except ValueError as error:
            raise ValueError(f"{place(grid.lines[row], index, name)}: {error}") from None
        numbers.append(number)
    return numbers


def read_at_once(cells: list[str], proven: set[str]) -> list[float]:
    """Read a column that has no symbols and no thousands marks, or else return an empty list."""
    if "," not in proven:
        return plain_numbers(cells)
    if "." not in proven and "." not in "".join(cells):
        return plain_numbers([cell.replace(",", ".") for cell in cells])
    return []


def decimal_mark_of(cell: str, proven: set[str]) -> str:
    marks = possible_marks(cell)
    if not marks:
        cure = "correct it, or see --missing, --columns and --header"
        raise ValueError(f"{cell[:SHOWN_CHARACTERS]!r} is not a number: {cure}")
    if len(marks) == 1:
        return marks
    comma_is_unclear = "," in cell and len(proven) != 1
    point_is_unclear = "." in cell and "," in proven
    if comma_is_unclear or point_is_unclear:
        cure = "save the table with decimal points and no thousands separators"
        raise ValueError(f"{cell!r} could have decimals or thousands: {cure}")
    return "," if "," in proven else "."


def to_number(cell: str, decimal_mark: str) -> float:
    thousands_marks = "[ ',]" if decimal_mark == "." else "[ '.]"
    digits = re.sub(thousands_marks, "", bare(cell))
    number = float(digits.replace(decimal_mark, "."))
    if abs(number) > LARGEST:
        raise ValueError(f"{cell[:SHOWN_CHARACTERS]} is beyond the limit of {LARGEST}")
    return number


def first_symbol(cells: list[str]) -> str:
    """Return the first currency or percent sign in a column, or an empty string."""
    found = SYMBOL.search("".join(cells))
    return found[0] if found else ""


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
