"""Finding the table in a file: its header, and the titles, units and comments that are no data.

All of them are known by how they differ from the "typical row", a row that is surely data.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice, pairwise
from typing import NamedTuple

from ..text.printing import counted
from .missing import is_missing
from .numbers import is_number, plain_numbers, possible_marks
from .rows import SPACES, TWO_SPACES, Cells, Row, check_cell_count, median, split

NO_HEADER = 0

# The top of a file is this many rows or, if they are very wide, this many cells.
TOP_ROWS = 1000
TOP_CELLS = 1_000_000
FEWEST_TOP_ROWS = 5
ROWS_TO_COMPARE = 50

POINT_IN_BRACKETS = re.compile(
    r"""
    ((?P<name> [^\W\d]\w* ([ ]\w+)? ) [\s,;:=|]*)?      # A or Point 1 = or nothing
    [\[(]+ \s* (?P<numbers> [-+.\deE]+ ([,;\s]+ [-+.\deE]+)+ ) \s* [\])]+
    ([,;\s]++ \w* [ =]* [\[(] .*)? [,;.]?               # perhaps more points
    """,
    re.VERBOSE,
)
UNIT = re.compile(
    r"""
      [(\[] .+ [)\]]                                        # anything in brackets
    | °.? | [%$€£]
    | ([kcm]?[gmls] | lbs? | in | ft | min | h | years? | usd) (/.+)?    # kg, or m/s
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Header(NamedTuple):
    """Each list has a cell for every column, or is empty if the file has no such row."""

    names: list[str]
    units: list[str]


def find_table(
    lines: list[str], separator: str, header_line: int | None, missing: set[str]
) -> tuple[Header, Cells, dict[str, list[int]]]:
    """Return the header, the cells below it, and the numbers of the other lines, by reason."""
    rows = split(lines, separator)
    top = take_top(rows)
    refuse_brackets(top[-1].line, lines[top[-1].line - 1])
    typical = find_typical_row(top, header_line, missing)
    names, units, body = divide_top(top, typical, separator, header_line)
    width = width_of(names, body)
    check_cell_count(width * (len(lines) - body[0].line + 1))

    skipped: dict[str, list[int]] = {"above the table": [], "comments": []}
    header = Header([], [])
    if names:
        top = [row for row in top if row.line != names.line]
        header.names.extend(names.padded(width))
        if any(map(is_number, names.cells)):  # the user may have meant it as data
            skipped["read as column names"] = [names.line]
    if units:
        top.remove(units)
        header.units.extend(units.padded(width))
        skipped["units"] = [units.line]

    def rows_of_the_table() -> Iterator[Row]:
        first_line = body[0].line
        for row in chain(top, rows):
            if typical.is_comment(row):
                skipped["comments"].append(row.line)
            elif row.line < first_line:
                skipped["above the table"].append(row.line)
            else:
                yield row if len(row.cells) == width else fitted(row, width, separator)

    return header, Cells(rows_of_the_table(), width), skipped


def take_top(rows: Iterator[Row]) -> list[Row]:
    """Take the first rows, which are enough to find the header."""
    top = []
    cell_count = 0
    for row in islice(rows, TOP_ROWS):
        top.append(row)
        cell_count += len(row.cells)
        if cell_count > TOP_CELLS and len(top) >= FEWEST_TOP_ROWS:
            break
    if not top:
        raise ValueError("is empty")
    return top


def divide_top(
    top: list[Row], typical: TypicalRow, separator: str, header_line: int | None
) -> tuple[Row | None, Row | None, list[Row]]:
    """Return the row of names, the row of units, and the rows of data below them."""
    body = list(filter(typical.is_in_the_table, top))
    if header_line is None:
        header_line = find_header(top, body, typical)
        if header_line == NO_HEADER and body[0] != top[0]:
            refuse_one_number_or_two(typical.row, separator)
    if header_line == NO_HEADER:
        return None, None, body

    names = next((row for row in top if row.line == header_line), None)
    if names is None:
        raise ValueError(f"line {header_line} is empty, so it cannot be the header")
    body = [row for row in body if row.line > header_line]
    units = body.pop(0) if typical.is_units(body[0]) else None
    return above_their_columns(names, body, separator), units, body


def refuse_brackets(line: int, text: str) -> None:
    """In points from a book or from Python, the cells with a bracket would be left out as text."""
    point = POINT_IN_BRACKETS.fullmatch(text.strip())
    if not point:
        return
    separator = ";" if ";" in point["numbers"] else ","
    cells = point["numbers"].replace(separator, " ").split()
    if point["name"]:
        cells.insert(0, point["name"])
    cure = f"write one point on each line, as in {separator.join(cells)[:60]}"
    raise ValueError(f"line {line}: a table needs no brackets: {cure}")


def refuse_one_number_or_two(row: Row, separator: str) -> None:
    """Below one word, 1,5 is two numbers if that word is a title, and one if it is a name."""
    text = separator.join(row.cells)
    if row.filled_width() > 1 and is_number(text):
        options = " or ".join(f"--decimal {mark}" for mark in possible_marks(text))
        cure = f"if two, say --header 0; if one, say {options}"
        raise ValueError(f"line {row.line}: {text!r} could be one number or two: {cure}")


# The width


def above_their_columns(header: Row, body: list[Row], separator: str) -> Row:
    """Return the header with each name above its column."""
    width = median(len(row.cells) for row in body)
    names = header.cells.copy()

    # NumPy writes the header as a comment. But # and "# of rooms" can also be names.
    if names[0] == "#" and len(names) > width:
        names.pop(0)
    elif not names[0].startswith("# of "):
        names[0] = names[0].removeprefix("# ")

    # R gives no name to its first column, which holds the names of the rows. Between commas, one
    # cell too many is more likely a number such as 45,000 that was cut in two.
    begins_with_a_measurement = re.match(r"\d+\.", body[0].cells[0])
    if len(names) == width - 1 and separator != "," and not begins_with_a_measurement:
        names.insert(0, "")
    return Row(header.line, names)


def width_of(header: Row | None, body: list[Row]) -> int:
    """Count the columns. Those at the end that have neither a name nor a value do not count."""
    widest = max(row.filled_width() for row in body)
    if header is None:
        return min(widest, median(len(row.cells) for row in body))
    return max(header.filled_width(), min(widest, len(header.cells)))


def fitted(row: Row, width: int, separator: str) -> Row:
    """Give the row exactly `width` cells, if it is clear to which column each belongs.

    Between spaces, an empty cell cannot be seen, so any of the columns may be the empty one.
    """
    may_be_shifted = separator in (SPACES, TWO_SPACES) and any(map(is_number, row.cells))
    if row.filled_width() > width or may_be_shifted:
        cells = counted(row.filled_width(), "cell")
        raise ValueError(f"line {row.line} has {cells}, but the table has {width}")
    return Row(row.line, row.padded(width))


# The typical row


class TypicalRow:
    """It shows which columns hold numbers, and how wide a row is."""

    def __init__(self, row: Row, missing: set[str]) -> None:
        self.row = row
        self.width = len(row.cells)
        self.number_columns = [i for i, cell in enumerate(row.cells) if is_number(cell)]
        self.missing = missing

    def in_number_columns(self, row: Row) -> list[str]:
        """Return what another row has in the columns where this one has numbers."""
        found = [row.cells[i] for i in self.number_columns if i < len(row.cells)]
        return [cell for cell in found if cell.lower() not in self.missing]

    def is_in_the_table(self, row: Row) -> bool:
        return not self.is_title(row) and not self.is_comment(row)

    def is_title(self, row: Row) -> bool:
        """One cell of text above a table of several columns is too little to be its header."""
        if row.line >= self.row.line or self.row.filled_width() == 1:
            return False
        return row.filled_width() == 1 and not is_number(row.cells[0])

    def is_comment(self, row: Row) -> bool:
        """A # begins a comment, but not in #N/A, or in a full row with a name like #ff0000."""
        first = row.cells[0]
        if not first.startswith("#") or is_missing(first):
            return False
        rows_have_names = 0 not in self.number_columns
        return not (rows_have_names and len(row.cells) == self.width and re.match(r"#\S", first))

    def is_units(self, row: Row) -> bool:
        """A row of units has no numbers, and at least one well-known unit."""
        words = self.in_number_columns(row)
        return any(map(UNIT.fullmatch, words)) and not any(map(is_number, words))


def find_typical_row(top: list[Row], header_line: int | None, missing: set[str]) -> TypicalRow:
    """Of the first rows below the header, take the first that has the most numbers."""
    below = [row for row in top if row.line > (header_line or NO_HEADER)]
    rows = first_with_numbers(row for row in below if not row.begins_with_hash())
    if not rows:  # then every row may have a name like #ff0000
        with_hash = first_with_numbers(below)
        rows = [row for row in with_hash if not TypicalRow(row, missing).is_comment(row)]
    if rows:
        return TypicalRow(max(rows, key=count_numbers), missing)
    if header_line:
        raise ValueError(f"has no numbers below the header, line {header_line}")
    raise ValueError("has no numbers in its first rows")


def first_with_numbers(rows: Iterable[Row]) -> list[Row]:
    return list(islice(filter(count_numbers, rows), ROWS_TO_COMPARE))


def count_numbers(row: Row) -> int:
    return sum(map(is_number, row.cells))


# Which row is the header


def find_header(top: list[Row], body: list[Row], typical: TypicalRow) -> int:
    """Return the line of the header, or NO_HEADER. It is never below the typical row."""
    with_names = []
    in_doubt = []
    for row in top[: top.index(typical.row) + 1]:
        if typical.is_title(row) or is_comment_of_other_width(row, typical):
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


def is_comment_of_other_width(row: Row, typical: TypicalRow) -> bool:
    """A comment can be the header, as NumPy writes it, but only with one name for each column."""
    extra_cells = len(row.cells) - typical.width
    if row.cells[0] == "#" and extra_cells == 1:  # the # only begins the comment
        return False
    return extra_cells != 0 and typical.is_comment(row)


def names_every_column(row: Row, typical: TypicalRow) -> bool:
    """A row with a name of its own for each column of numbers leaves no need for another."""
    names = set(typical.in_number_columns(row))
    if row.cells[0] == "" and 0 in typical.number_columns:  # the numbers of rows need no name
        names.add("")
    return len(names) == len(typical.number_columns) and not typical.is_comment(row)


def merits_of(row: Row, typical: TypicalRow) -> tuple[bool, bool, int, bool, int]:
    """Say how good a header is. The first merit counts most, and the lowest row wins a tie."""
    fits_the_table = typical.number_columns[-1] < len(row.cells) <= typical.width
    is_no_comment = not row.begins_with_hash() or (fits_the_table and row.cells[0] == "#")
    filled_cells = len(row.cells) - row.cells.count("")
    has_numbers = any(re.match(r"[-+.]?\d", cell) for cell in row.cells)
    has_only_names = not has_numbers and not typical.is_units(row)
    return is_no_comment, fits_the_table, filled_cells, has_only_names, row.line


# Numbers as names, such as years. They differ from data only in being unlike the numbers below.

USUAL_FIRST_NAMES = {"", "name", "id", "label", "sample", "student"}
YEARS = range(1500, 2101)
FAR_LARGER = 10  # times
LARGEST_IN_A_LESSON = 20
LONG_SERIES = 8  # so many measurements seldom stand in order by chance


class Candidate:
    """A row that may be the header. Only the table's columns of numbers are looked at.

    For the row `leaf,450,550,650` above the row `A,3,-4,9`:

    first_cell   'leaf'
    has_label    True: not every cell of the whole row is a number
    cells        ['450', '550', '650']
    numbers      [450.0, 550.0, 650.0]
    steps        {100.0}, from each number to the next
    below        ['3', '-4', '9']
    sizes_below  [3.0, 4.0, 9.0]
    """

    def __init__(self, row: Row, body: list[Row], typical: TypicalRow) -> None:
        self.first_cell = row.cells[0]
        self.has_label = count_numbers(row) < row.filled_width()
        self.cells = typical.in_number_columns(row)
        self.numbers = plain_numbers(list(filter(is_number, self.cells)))
        self.steps = {round(b - a, 6) for a, b in pairwise(self.numbers)}
        self.below: list[str] = []
        for other in body[:ROWS_TO_COMPARE]:
            if other.line > row.line:
                self.below += typical.in_number_columns(other)

    @cached_property
    def sizes_below(self) -> list[float]:
        sizes: list[float] = []
        for cell in self.below:
            sizes += map(abs, plain_numbers([cell]))
        return sizes or [0.0]


def holds_names(row: Candidate) -> bool:
    """Words above numbers are names. A word beside numbers may be a typing mistake."""
    if not row.cells or not row.below:
        return False
    if not any(map(is_number, row.cells)):
        return True
    if are_column_numbers(row):
        return True
    return is_series(row) and (are_years(row) or is_far_larger(row))


def could_be_either(row: Candidate) -> bool:
    """Some numbers look like names, but a row of data could have them too."""
    if not row.numbers or not row.below:
        return False
    return may_be_years(row) or may_be_a_series_of_names(row) or may_be_from_pandas(row)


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


def share_of_years(numbers: list[float]) -> float:
    years = [number for number in numbers if number.is_integer() and int(number) in YEARS]
    return len(years) / len(numbers)


def are_years(row: Candidate) -> bool:
    """Years are names if their steps are equal, or if most numbers below are not years."""
    if share_of_years(row.numbers) < 1:
        return False
    return has_equal_steps(row) or share_of_years(row.sizes_below) < 0.5


def are_column_numbers(row: Candidate) -> bool:
    """People write name,1,2,3. pandas writes 0,1,2, which is no data if all below has decimals."""
    if row.first_cell == "" and counts_from_zero(row):  # above the numbers of pandas' rows
        return True
    if row.steps != {1}:
        return False
    if row.first_cell.lower() in USUAL_FIRST_NAMES:
        return True
    return row.numbers[0] == 0 and not any(map(str.isdigit, row.below))


def counts_from_zero(row: Candidate) -> bool:
    return row.cells == [str(index) for index in range(len(row.cells))]


def may_be_from_pandas(row: Candidate) -> bool:
    """0,1 is a point among the small numbers of a lesson, and 0 among numbers that come near it."""
    if row.has_label or not counts_from_zero(row):
        return False
    if len(row.cells) == 1:
        nearest = min(row.sizes_below)
        return len(row.below) > 1 and nearest > max(row.sizes_below) - nearest
    return len(row.cells) > 2 or max(row.sizes_below) > LARGEST_IN_A_LESSON


def is_far_larger(row: Candidate) -> bool:
    """Wavelengths such as 450,550,650 are names if they stand above much smaller numbers."""
    return is_regular(row) and min(row.numbers) > FAR_LARGER * max(row.sizes_below)


def may_be_years(row: Candidate) -> bool:
    """In Farm,2015 the year may name its column. Any two of three clues raise that doubt."""
    if share_of_years(row.numbers) < 1:
        return False
    clues = [row.has_label, share_of_years(row.sizes_below) < 0.5, lies_outside_the_data(row)]
    return clues.count(True) >= 2


def may_be_a_series_of_names(row: Candidate) -> bool:
    """After a word, a regular series may be names if it rises by 1, or lies outside the data."""
    if is_number(row.first_cell) or not is_series(row) or not is_regular(row):
        return False
    return row.steps == {1} or lies_outside_the_data(row)


def lies_outside_the_data(row: Candidate) -> bool:
    smallest = min(row.sizes_below)
    largest = max(row.sizes_below)
    return not any(smallest <= number <= largest for number in row.numbers)
