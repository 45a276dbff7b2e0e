"""Finding the header: the row that names the columns.

Names are usually words. They can also be numbers, such as years, and then the header differs
from a row of data only in that its numbers are unlike those below. The "typical row" is a row that
is surely data; typical.py finds it.
"""

import re
from typing import NamedTuple

from .cells import is_number, plain_numbers
from .rows import Row, begins_with_hash, filled_width
from .typical import ROWS_TO_COMPARE, TypicalRow

NO_HEADER = 0

USUAL_FIRST_NAMES = {"", "name", "id", "label", "sample", "student"}
YEARS = range(1500, 2101)
FAR_LARGER = 10  # times
LONG_SERIES = 8  # so many measurements seldom stand in order by chance


def find_header(rows: list[Row], typical: TypicalRow) -> int:
    """Return the line of the header, or NO_HEADER. It is never below the typical row."""
    body = [row for row in rows if not typical.is_comment(row.cells)]
    with_names = []
    in_doubt = []
    for row in rows:
        if row.line > typical.line or is_comment_of_other_width(row.cells, typical):
            continue
        candidate = Candidate(row, body, typical)
        if holds_names(candidate):
            with_names.append(row)
        elif could_be_either(candidate):
            in_doubt.append(row.line)

    if in_doubt and not any(names_every_column(row, typical) for row in with_names):
        cure = f"say --header {in_doubt[0]} or --header 0"
        raise ValueError(f"line {in_doubt[0]} could be the header or a row: {cure}")
    if not with_names:
        return NO_HEADER
    return max(with_names, key=lambda row: merits_of(row, typical)).line


def names_every_column(row: Row, typical: TypicalRow) -> bool:
    """A row with a name of its own for each column of numbers leaves no need for another."""
    names = set(typical.in_number_columns(row.cells))
    return len(names) == len(typical.number_columns) and not typical.is_comment(row.cells)


class Candidate:
    """A row that may be the header. Only the table's columns of numbers are looked at.

    For the row `leaf,450,550,650` above the row `A,3,4,9`:

    first_cell  'leaf'
    has_label   True: not every cell of the whole row is a number
    cells       ['450', '550', '650']
    numbers     [450.0, 550.0, 650.0]
    steps       {100.0}, from each number to the next
    below       ['3', '4', '9']
    """

    def __init__(self, row: Row, body: list[Row], typical: TypicalRow) -> None:
        self.first_cell = row.cells[0]
        self.has_label = not all(map(is_number, row.cells[: filled_width(row.cells)]))
        self.cells = typical.in_number_columns(row.cells)
        self.numbers = plain_numbers(list(filter(is_number, self.cells)))
        self.steps = {round(b - a, 6) for a, b in zip(self.numbers, self.numbers[1:])}
        self.below: list[str] = []
        for other in body[:ROWS_TO_COMPARE]:
            if other.line > row.line:
                self.below += typical.in_number_columns(other.cells)

    def sizes_below(self) -> list[float]:
        """Return the numbers below, without their signs."""
        sizes: list[float] = []
        for cell in self.below:
            sizes += map(abs, plain_numbers([cell]))
        return sizes or [0.0]


def holds_names(row: Candidate) -> bool:
    if not row.cells or not row.below:
        return False
    if has_only_words(row):
        return True
    if not is_series(row):
        return False
    return are_years(row) or are_column_numbers(row) or is_far_larger(row)


def has_only_words(row: Candidate) -> bool:
    """Words above numbers are names. A word beside numbers may be a typing mistake."""
    return not any(map(is_number, row.cells))


def is_series(row: Candidate) -> bool:
    """Numbers that name columns stand in order: they only rise, or only fall."""
    if len(row.cells) < 2 or not row.numbers:
        return False
    return all(step > 0 for step in row.steps) or all(step < 0 for step in row.steps)


def has_equal_steps(row: Candidate) -> bool:
    return len(row.numbers) > 2 and len(row.steps) == 1


def is_regular(row: Candidate) -> bool:
    """A series with equal steps, or a long one, is seldom an accident."""
    return has_equal_steps(row) or len(row.numbers) >= LONG_SERIES


def are_years(row: Candidate) -> bool:
    """Years are names if their steps are equal, or if most numbers below are not years."""
    if not all(map(is_year, row.numbers)):
        return False
    return has_equal_steps(row) or not are_mostly_years(row.sizes_below())


def is_year(number: float) -> bool:
    return number.is_integer() and int(number) in YEARS


def are_mostly_years(numbers: list[float]) -> bool:
    return sum(map(is_year, numbers)) >= len(numbers) / 2


def are_column_numbers(row: Candidate) -> bool:
    """People write name,1,2,3. pandas writes 0,1,2, which is no data if all below has decimals."""
    if row.steps != {1}:
        return False
    if row.first_cell.lower() in USUAL_FIRST_NAMES:
        return True
    return row.numbers[0] == 0 and not any(map(str.isdigit, row.below))


def is_far_larger(row: Candidate) -> bool:
    """Wavelengths such as 450,550,650 are names if they stand above much smaller numbers."""
    return is_regular(row) and min(row.numbers) > FAR_LARGER * max(row.sizes_below())


def could_be_either(row: Candidate) -> bool:
    """Some numbers look like names, but a row of data could have them too."""
    if not row.numbers or not row.below:
        return False
    return may_be_years(row) or may_be_a_series_of_names(row)


def may_be_years(row: Candidate) -> bool:
    """In Farm,2015 the year may name its column. Any two of three clues raise that doubt."""
    if not all(map(is_year, row.numbers)):
        return False
    clues = [row.has_label, not are_mostly_years(row.sizes_below()), lies_outside_the_data(row)]
    return clues.count(True) >= 2


def may_be_a_series_of_names(row: Candidate) -> bool:
    """After a word, a regular series may be names if it rises by 1, or lies outside the data."""
    if is_number(row.first_cell) or not is_series(row) or not is_regular(row):
        return False
    return row.steps == {1} or lies_outside_the_data(row)


def lies_outside_the_data(row: Candidate) -> bool:
    sizes = row.sizes_below()
    smallest = min(sizes)
    largest = max(sizes)
    return not any(smallest <= number <= largest for number in row.numbers)


def is_comment_of_other_width(cells: list[str], typical: TypicalRow) -> bool:
    """A comment can be the header, as NumPy writes it, but only with one name for each column."""
    if not typical.is_comment(cells):
        return False
    extra_cells = len(cells) - len(typical.cells)
    if cells[0] == "#":  # which may be the name of a column, or only begin the comment
        return extra_cells not in (0, 1)
    return extra_cells != 0


class Merits(NamedTuple):
    """Why one row of names is a better header than another. The first merit counts most."""

    is_no_comment: bool
    fits_the_table: bool
    filled_cells: int
    has_only_names: bool  # and no units or numbers
    line: int  # the row nearest to the data wins a tie


def merits_of(row: Row, typical: TypicalRow) -> Merits:
    fits = typical.number_columns[-1] < len(row.cells) <= len(typical.cells)
    hash_is_a_name = fits and row.cells[0] == "#"
    has_numbers = any(re.match(r"[-+.]?\d", cell) for cell in row.cells)
    return Merits(
        is_no_comment=hash_is_a_name or not begins_with_hash(row.cells),
        fits_the_table=fits,
        filled_cells=len(row.cells) - row.cells.count(""),
        has_only_names=not has_numbers and not typical.is_units(row.cells),
        line=row.line,
    )
