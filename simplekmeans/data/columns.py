"""The names of the columns, and which to cluster. An ID is a number, but it measures nothing."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..text.printing import listed, printable
from .numbers import is_number, plain_numbers
from .rows import Cells

ROW_NUMBERS = "row numbers"


def column_names(header: list[str], width: int) -> list[str]:
    """Return a name that can be printed for each column, even if the header gives none."""
    names = []
    for index in range(width):
        name = printable(header[index]) if header else ""
        names.append(name or f"column {index + 1}")
    return names


def find_column(name: str, names: list[str]) -> int:
    """Return the index of the column with this name or, if there is none, with this number."""
    if names.count(name) > 1:
        raise ValueError(f"more than one column is named {name!r}: give its number, from 1")
    if name in names:
        return names.index(name)
    if str(name).isdecimal() and 1 <= int(name) <= len(names):
        return int(name) - 1
    raise ValueError(f"there is no column {name!r} among {listed(names, 30)}")


def choose_columns(
    cells: Cells,
    rows: range,
    header: list[str],
    wanted: Sequence[str] | None,
    labels: Sequence[str],
    missing: set[str],
) -> tuple[list[int], list[str]]:
    """Return the indexes of the columns to cluster, and sentences about the others."""
    names = column_names(header, cells.width)
    label_indexes = {find_column(name, names) for name in labels}
    if wanted is not None:
        return choose_by_name(wanted, names, label_indexes)

    reasons = []
    for index in range(cells.width):
        if index in label_indexes:
            reasons.append("given as labels")
        else:
            values = values_in(cells, index, rows, missing)
            reasons.append(why_left_out(Column(index, header, values)))

    # If 1, 2, 3 is all that there is to cluster, the user means it as data.
    if all(reasons) and ROW_NUMBERS in reasons:
        reasons[reasons.index(ROW_NUMBERS)] = ""
    chosen = [index for index, reason in enumerate(reasons) if not reason]
    return chosen, [f"{name}: {reason}" for name, reason in zip(names, reasons) if reason]


def choose_by_name(
    wanted: Sequence[str], names: list[str], labels: set[int]
) -> tuple[list[int], list[str]]:
    chosen = [find_column(name, names) for name in wanted]
    distinct = set(chosen)
    if len(distinct) < len(chosen) or distinct & labels:
        raise ValueError(f"a column is chosen twice, or also as labels, in {list(wanted)}")
    others = [name for index, name in enumerate(names) if index not in distinct]
    if not others:
        return chosen, []
    return chosen, [f"{listed(others)}: not chosen"]


def values_in(cells: Cells, index: int, rows: range, missing: set[str]) -> list[str]:
    """Return the cells of a column, without those that mean "no value"."""
    column = cells.column(index, rows)
    if not cells.may_hold(missing, index):
        return column
    return [cell for cell in column if cell.lower() not in missing]


# Columns that hold no measurements

SAMPLE_CELLS = 100
COUNTED_CELLS = 100_000  # are enough to see that a column counts up
MOST_CLASSES = 30
SHORT_COLUMN = 20  # rows
MOST_NUMBERS_A_ROW = 3  # with those that a counter skips

CLASS_WORDS = ("class", "label", "target", "species", "category", "group", "type", "variety")
COUNTER_WORDS = {"#", "index", "idx", "no", "nr", "num", "number", "row", "obs"}
SERIAL_NAME = re.compile(r"(?i)[\W_](number|no|nr)\.?$")  # such as Student Number
ID_ENDING = re.compile(r"[a-z]I[Dd]$")  # such as CustomerID
ADDED_BY_A_PROGRAM = re.compile(r"(?i)row.?names?|unnamed: 0|cluster(_\d+)?")  # R, pandas, we
COORDINATE_NAME = re.compile(r"[A-Za-z]\d?")  # such as x or x1

WHOLE_NUMBER = re.compile(r"\d+([.,'\s]\d\d\d)*([.,]0+)?")  # such as 7 or 1,007 or 7.0
SERIAL_CODE = re.compile(r"\w[\w/-]*")  # such as 1011500 or 1101N65 or 12-B
CLASS_CODE = re.compile(r"-?\d+([.,]0+)?")


class Column:
    """`header` has the names of all columns, if the file has any. `cells` all have a value."""

    def __init__(self, index: int, header: list[str], cells: list[str]) -> None:
        self.is_first = index == 0
        self.name = header[index] if header else "x"  # with no header, it may be a coordinate
        self.words = re.split(r"[\W_]", self.name.lower())
        self.is_in_xy_table = header[:2] == ["x", "y"]
        self.cells = cells
        numbers = filter(is_number, sample_of(cells))
        self.has_whole_numbers = all(map(WHOLE_NUMBER.fullmatch, numbers))


def why_left_out(column: Column) -> str:
    """Return the reason to leave a column out, or an empty string if it holds measurements."""
    if not column.cells:
        return "empty"
    if is_text(column.cells):
        example = next(cell for cell in column.cells if not is_number(cell))
        return f"text, such as {example[:30]!r}"
    if holds_class_codes(column):
        return f"class codes; to compare with them, use --labels {column.name}"
    if has_id_name(column) and column.has_whole_numbers:  # ID 2.5 may be an inner diameter
        return "a label, not a measurement"
    if holds_serial_numbers(column):
        return "serial numbers"
    if holds_row_numbers(column):
        return ROW_NUMBERS
    return ""


def sample_of(cells: list[str]) -> list[str]:
    return cells[:: 1 + len(cells) // SAMPLE_CELLS]


def is_text(cells: list[str]) -> bool:
    """Most cells must be text. A little text among numbers is a mistake, and gets an error."""
    sample = sample_of(cells)
    return sum(map(is_number, sample)) < len(sample) / 2


def holds_class_codes(column: Column) -> bool:
    """A few different whole numbers, under a name that ends in a word such as class or labels."""
    last_word = column.words[-1]
    if last_word not in CLASS_WORDS and last_word.removesuffix("s") not in CLASS_WORDS:
        return False
    different = set(column.cells)
    codes = filter(is_number, different)
    return len(different) <= MOST_CLASSES and all(map(CLASS_CODE.fullmatch, codes))


def has_id_name(column: Column) -> bool:
    if column.is_first and not column.name:  # as R and pandas write the names of rows
        return True
    if ADDED_BY_A_PROGRAM.fullmatch(column.name):
        return True
    return "id" in column.words or bool(ID_ENDING.search(column.name))


def holds_serial_numbers(column: Column) -> bool:
    """Codes that all differ, under a name like Student No. If some repeat, they may be amounts."""
    if not SERIAL_NAME.search(column.name):
        return False
    return all_differ(column.cells) and all(map(SERIAL_CODE.fullmatch, column.cells))


def holds_row_numbers(column: Column) -> bool:
    """The less a column's name says that it counts rows, the more its numbers must."""
    if not column.has_whole_numbers:
        return False
    if column.name.lower().removesuffix(".") in COUNTER_WORDS:  # and not Number of rooms
        if could_number_rows(next(readings_of(column)), column.is_first):
            return True
    if has_counter_name(column):
        return any(map(counts_up, readings_of(column)))
    if column.is_first and not is_small_example(column):
        return any(counts_up(numbers) and min(numbers) <= 1 for numbers in readings_of(column))
    return False


def could_number_rows(numbers: list[float], is_first: bool) -> bool:
    """They all differ. Beyond the first column they must lie close, unlike votes for Yes and No."""
    if len(numbers) < 2 or not all_differ(numbers) or not all(map(float.is_integer, numbers)):
        return False
    return is_first or max(numbers) - min(numbers) < MOST_NUMBERS_A_ROW * len(numbers)


def all_differ(values: Sequence[object]) -> bool:
    return len(set(values)) == len(values)


def has_counter_name(column: Column) -> bool:
    if not column.name or "#" in column.name or column.name.lower().endswith("id"):
        return True
    return any(word in COUNTER_WORDS for word in column.words)


def is_small_example(column: Column) -> bool:
    """In an example for a lesson, x often runs 1, 2, 3, and is a real coordinate."""
    if column.is_in_xy_table:
        return True
    return len(column.cells) < SHORT_COLUMN and bool(COORDINATE_NAME.fullmatch(column.name))


def readings_of(column: Column) -> Iterator[list[float]]:
    """A counter may be written 1.000, 2.000, 3.000, or else 999, 1.000, 1.001."""
    cells = column.cells[:COUNTED_CELLS]
    if all(map(str.isdigit, cells)):
        yield plain_numbers(cells)
    else:
        cells = list(filter(WHOLE_NUMBER.fullmatch, cells))  # without any headings between rows
        yield plain_numbers([cell.replace(",", ".") for cell in cells])
        yield plain_numbers([re.sub(r"[.,'\s]", "", cell) for cell in cells])


def counts_up(numbers: list[float]) -> bool:
    """Nearly every step is 1. Or most are, and the others repeat a number, as in 1, 2, 3, 3, 4."""
    if len(numbers) >= SHORT_COLUMN and all_differ(numbers):  # the rows may be in another order
        numbers = sorted(numbers)
    steps = [b - a for a, b in pairwise(numbers)]
    ones = steps.count(1)
    if set(steps) == {0, 1}:
        return ones > 0.5 * len(steps)
    return ones > 0.9 * len(steps)
