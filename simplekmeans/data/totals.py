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
    """Return the first row that sums up those from `start` on, or else the number of rows."""
    count = len(cells.lines)
    last_rows = cells.last_rows(LAST_ROWS + COMPARED_ROWS, COMPARED_COLUMNS)
    for row in range(max(start + FEWEST_ROWS, count - LAST_ROWS), count):
        above = [last_rows[other] for other in last_rows if start <= other < row]
        below = [last_rows[other] for other in last_rows if other > row]
        if may_be_a_total(last_rows[row], above, below):
            if sums_up(last_rows[row], cells, range(start, row)):
                return row
    return count


# Arithmetic


def sums_up(row: list[str], cells: Cells, rows: range) -> bool:
    """Most of the row's numbers must agree. The others may be ratios."""
    agreements = []
    for index, cell in enumerate(row):
        if is_number(cell):
            column = cells.column(index, rows)
            is_sum, is_mean = compare(cell, column)
            # Below a total, Mean often lies halfway between Min and Max. That is no subtotal.
            agreements.append(is_sum or (is_mean and rows.start == 0))
    return agreements.count(True) > len(agreements) / 2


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
        decimals = count_decimals(cell, mark)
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


def may_be_a_total(row: list[str], above: list[list[str]], below: list[list[str]]) -> bool:
    has_many_numbers = len(above) * sum(map(is_number, row)) >= MANY_NUMBERS
    if below and not has_many_numbers:  # as in Poor 1, Fair 2, Average 3, Good 4
        return False

    columns = [list(column) for column in zip(*above)]
    digits = re.findall("[1-9]", "".join(row))
    rows_needed = SEVERAL_ROWS if len(digits) >= MANY_DIGITS else MANY_ROWS
    for index, name in enumerate(row):
        if is_number(name) or name in columns[index]:
            continue
        rows_needed = SEVERAL_ROWS
        verdict = verdict_on(name, columns[index], [other[index] for other in below])
        if verdict is not None:
            return verdict
    if len(above) < rows_needed or not has_many_numbers:
        return False
    return any(map(is_unlike_a_point, row, columns))


def verdict_on(name: str, names_above: list[str], names_below: list[str]) -> bool | None:
    """After A, B, C, the name D is a point's, and Summe is not. Ann, Bo, Cy tell nothing."""
    if SUMMARY_WORD.search(name) and name not in names_below:
        return True
    if is_series(names_above) and not is_missing(name):
        return not is_series([*names_above, name])
    return None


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
        if count_decimals(cell, mark) > max(count_decimals(each, mark) for each in above):
            return True
    return False


# Words, for what arithmetic cannot confirm: a median, or a total of more rows than the file has


def first_called_total(cells: Cells) -> int:
    """Go up from the last row, past totals and notes. Return the highest total, or the count."""
    end = len(cells.lines)
    for row, texts in reversed(cells.last_rows(COMPARED_ROWS, COMPARED_COLUMNS).items()):
        if row >= FEWEST_ROWS and is_called_total(texts, cells):
            end = row
        elif not is_note(texts):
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
