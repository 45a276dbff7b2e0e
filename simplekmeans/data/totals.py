"""Where the data ends. A total is no point, and neither is anything below it.

Arithmetic finds a total in any language: its numbers are the sums, or the means, of those above.
But so are those of (3, 3) below (1, 2) and (2, 1). So there must also be a sign that this is no
accident: the row's name, or a number that no point would have.
"""

import math
import re

from .missing import is_missing
from .numbers import POINT, is_number, plain_numbers, possible_marks, to_number
from .rows import Cells

# This much of a table is enough to tell.
LAST_ROWS = 20  # a total is among these
COMPARED_ROWS = 100
COMPARED_COLUMNS = 20

# A total stands below this many rows. Where its name gives no clue, it needs more.
FEWEST_ROWS = 2
SEVERAL_ROWS = 3
MANY_ROWS = 10  # if it has no name at all, and few digits
MANY_DIGITS = 5  # besides zeros
MANY_NUMBERS = 4

ROUNDING = 0.002  # of a sum with decimals, since a spreadsheet adds more of them than it shows
WORD_COLUMNS = 2  # a word such as Total stands in one of the first columns
SUMMARY_WORD = re.compile(
    r"(?i)\b(grand )?(totals?|sum|count|average|avg|mean|median|std?\.? ?dev|std)\b[.:]?"
)
COUNTING_PART = re.compile(r"\d+|\b[A-Za-z]\b")  # what changes from P1 to P2, or from A to B


def rows_of_data(cells: Cells) -> tuple[range, dict[str, list[int]]]:
    """Return the rows above any total, and the numbers of the other lines, by reason."""
    count = len(cells.lines)
    end = min(first_total(cells, start=0), first_called_total(cells))
    if first_total(cells, start=end + 1) < count:
        raise ValueError(f"line {cells.lines[end]} is one of several subtotals: remove them")
    return range(end), {
        "a summary of the other rows": list(cells.lines[end : end + 1]),
        "below a summary": list(cells.lines[end + 1 :]),
    }


def first_total(cells: Cells, start: int) -> int:
    """Return the index of the first row that sums up those from `start` on, or else the count."""
    count = len(cells.lines)
    last_rows = cells.last_rows(LAST_ROWS + COMPARED_ROWS, COMPARED_COLUMNS)
    for row_index in range(max(start + FEWEST_ROWS, count - LAST_ROWS), count):
        above = [last_rows[other] for other in last_rows if start <= other < row_index]
        below = [last_rows[other] for other in last_rows if other > row_index]
        if is_total(last_rows[row_index], above, below, cells, range(start, row_index)):
            return row_index
    return count


def is_total(
    row: list[str], above: list[list[str]], below: list[list[str]], cells: Cells, summed: range
) -> bool:
    """Tell whether the row adds up, and has a sign that this is no accident.

    `summed` has the indexes of all the rows that it would sum up. `above` holds the last of them.
    """
    has_many_numbers = len(above) * len(columns_with_numbers(row)) >= MANY_NUMBERS
    if below and not has_many_numbers:  # as in Poor 1, Fair 2, Average 3, Good 4
        return False

    # The first sign: its name.
    columns = [list(column) for column in zip(*above)]
    names = own_names(row, columns)
    verdict = verdict_on(names, columns, below)
    if verdict is not None:
        return verdict and bool(agreeing_columns(row, cells, summed))

    # The second sign: its numbers.
    if not has_many_numbers or len(above) < rows_needed(row, names):
        return False
    telling = telling_columns(row, columns, cells, summed)
    needed = signs_needed(row, below)
    if len(telling) < needed:  # as in most rows, which spares adding up the other columns
        return False
    return len(telling & agreeing_columns(row, cells, summed)) >= needed


# Arithmetic


def agreeing_columns(row: list[str], cells: Cells, summed: range) -> set[int]:
    """Return the columns with a sum, or with a mean, if they are most. Others can be ratios."""
    sums = set()
    means = set()
    compared = 0
    for index in columns_with_numbers(row):
        column = cells.column(index, summed)
        is_sum, is_mean = compare(row[index], column)
        if is_sum:
            sums.add(index)
        # Below a total, Mean often lies halfway between Min and Max. That is no subtotal.
        if is_mean and summed.start == 0:
            means.add(index)
        if is_sum or is_mean or not any(map(is_missing, column)):  # a missing value may be counted
            compared += 1
    agreeing = max(sums, means, key=len)
    return agreeing if len(agreeing) > compared / 2 else set()


def compare(cell: str, column: list[str]) -> tuple[bool, bool]:
    """Return whether the cell is the sum of the column, and whether it is its mean.

    The table's decimal mark is not known yet, so either may fit.

    >>> compare("2.150", ["950", "1.200", "NA"]), compare("1.7", ["1", "2", "2"])
    ((True, False), (False, True))
    """
    for mark in possible_marks(cell):
        numbers = numbers_with(mark, column)
        if not numbers:
            continue
        value = to_number(cell, mark)
        decimals = max(count_decimals(each, mark) for each in [cell, *column[-COMPARED_ROWS:]])
        last_digit = 0.501 * 10.0**-decimals
        rounding = ROUNDING if decimals else 0
        is_sum = math.isclose(value, sum(numbers), rel_tol=rounding, abs_tol=last_digit)
        is_mean = math.isclose(value, sum(numbers) / len(numbers), abs_tol=last_digit)
        if is_sum or is_mean:
            return is_sum, is_mean
    return False, False


def numbers_with(mark: str, cells: list[str]) -> list[float]:
    """Read the cells that are numbers with this decimal mark."""
    if mark == POINT and (numbers := plain_numbers(cells)):
        return numbers
    return [to_number(cell, mark) for cell in cells if mark in possible_marks(cell)]


def count_decimals(cell: str, mark: str) -> int:
    _, _, decimals = cell.partition(mark)
    return sum(map(str.isdigit, decimals))


# Signs that it is no accident


def columns_with_numbers(row: list[str]) -> list[int]:
    return [index for index, cell in enumerate(row) if is_number(cell)]


def own_names(row: list[str], columns: list[list[str]]) -> dict[int, str]:
    """Return the cells of text that no row above has, by the index of their column."""
    texts = {index: cell for index, cell in enumerate(row) if not is_number(cell)}
    return {index: cell for index, cell in texts.items() if cell not in columns[index]}


def verdict_on(
    names: dict[int, str], columns: list[list[str]], below: list[list[str]]
) -> bool | None:
    """Return True if the names are a total's, False if a point's, and None if they tell nothing.

    After A, B, C, the name Summe is a total's, and D is a point's. Ann, Bo, Cy tell nothing.
    """
    for index, name in names.items():
        if SUMMARY_WORD.search(name) and all(other[index] != name for other in below):
            return True
        if is_series(columns[index]) and not is_missing(name):
            return not is_series([*columns[index], name])
    return None


def telling_columns(
    row: list[str], columns: list[list[str]], cells: Cells, summed: range
) -> set[int]:
    """Return the columns where the row has a number that no point would have, and that adds up."""
    telling = set()
    for index in columns_with_numbers(row):
        if is_unlike_a_point(row[index], columns[index]):
            is_sum, is_mean = compare(row[index], cells.column(index, summed))
            if is_sum or is_mean:
                telling.add(index)
    return telling


def rows_needed(row: list[str], names: dict[int, str]) -> int:
    """A lesson's points often have no names and few digits, and then many add up by accident."""
    return SEVERAL_ROWS if names or has_many_digits(row) else MANY_ROWS


def signs_needed(row: list[str], below: list[list[str]]) -> int:
    """A mistake would lose the rows below too, so then one short number is not enough."""
    has_long_number = any(has_many_digits([cell]) for cell in row)
    return 2 if below and not has_long_number else 1


def has_many_digits(cells: list[str]) -> bool:
    return len(re.findall("[1-9]", "".join(cells))) >= MANY_DIGITS


def is_series(names: list[str]) -> bool:
    """
    >>> is_series(["A", "B"]), is_series(["P9", "P10"]), is_series(["Ann", "Bo"])
    (True, True, False)
    """
    patterns = {COUNTING_PART.sub("*", name) for name in names}
    return len(patterns) == 1 and len(set(names)) == len(names) and not is_number(names[0])


def is_unlike_a_point(cell: str, above: list[str]) -> bool:
    """A sum is far larger than the numbers above it, and a mean often has more decimals."""
    for mark in possible_marks(cell):
        numbers = [number for number in numbers_with(mark, above) if number != 0]
        if len(numbers) < SEVERAL_ROWS:
            continue
        size = abs(to_number(cell, mark))
        if size > max(map(abs, numbers)) and size > abs(sum(numbers)) / 2:
            return True
        can_cancel_out = min(numbers) < 0 < max(numbers) and len(above) < COMPARED_ROWS
        if can_cancel_out and has_many_digits([cell]):  # then only its digits show a sum
            return True
        decimals = count_decimals(cell, mark)
        if all(count_decimals(each, mark) < decimals for each in above):
            return True
    return False


# Words, for what arithmetic cannot confirm: a median, or a total of more rows than the file has


def first_called_total(cells: Cells) -> int:
    """Go up from the end, past totals and notes. Return the top total's index, or the count."""
    end = len(cells.lines)
    for row_index, row in reversed(cells.last_rows(COMPARED_ROWS, COMPARED_COLUMNS).items()):
        if row_index >= FEWEST_ROWS and is_called_total(row, cells):
            end = row_index
        elif not is_note(row):
            break
    return end


def is_called_total(row: list[str], cells: Cells) -> bool:
    """If other rows have the same word, it is a category, like Average beside Good and Poor."""
    every_row = range(len(cells.lines))
    for index, word in enumerate(row[:WORD_COLUMNS]):
        if SUMMARY_WORD.fullmatch(word) and cells.column(index, every_row).count(word) == 1:
            return True
    return False


def is_note(row: list[str]) -> bool:
    """In a table of several columns, a note such as "Source: a survey" fills only the first."""
    first, *others = row
    if not others or any(others):
        return False
    return not is_number(first) and not is_missing(first)
