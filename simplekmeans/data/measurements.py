"""Which columns hold measurements. An ID or a class code is a number, but measures nothing."""

import re
from collections.abc import Iterator

from .cells import is_number, plain_numbers

ROW_NUMBERS = "row numbers"

SAMPLE_CELLS = 100
COUNTED_CELLS = 100_000  # are enough to see that a column counts up
MOST_CLASSES = 30
SHORT_COLUMN = 20  # rows

CLASS_WORDS = ("class", "label", "target", "species", "category", "group", "type", "variety")
COUNTER_WORDS = {"index", "idx", "no", "nr", "num", "number", "row", "obs"}
SERIAL_NAME = re.compile(r"(?i)[\W_](number|no|nr)\.?$")  # such as Student Number
ID_ENDING = re.compile(r"[a-z]I[Dd]$")  # such as CustomerID
ADDED_BY_A_PROGRAM = re.compile(r"(?i)row.?names?|unnamed: 0|cluster(_\d+)?")  # R, pandas, we
COORDINATE_NAME = re.compile(r"[A-Za-z]\d?")  # such as x or x1

WHOLE_NUMBER = re.compile(r"\d+([.,'\s]\d\d\d)*([.,]0+)?")  # such as 7 or 1,007 or 7.0
SERIAL_CODE = re.compile(r"\w[\w/-]*")  # such as 1011500 or 1101N65 or 12-B
CLASS_CODE = re.compile(r"-?\d+([.,]0+)?")


class Column:
    """`header` has the names of all columns, if the file has any. `cells` has no gaps."""

    def __init__(self, index: int, header: list[str], cells: list[str]) -> None:
        self.is_first = index == 0
        self.name = header[index] if header else "x"  # with no header, it may be a coordinate
        self.words = re.split(r"[\W_]", self.name.lower())
        self.is_in_xy_table = header[:2] == ["x", "y"]
        self.cells = cells
        self.sample = cells[:: 1 + len(cells) // SAMPLE_CELLS]
        self.sample_numbers = list(filter(is_number, self.sample))


def why_not_a_measurement(column: Column) -> str:
    """Return the reason to leave a column out, or an empty string if there is none."""
    if not column.cells:
        return "empty"
    if is_text(column):
        example = next(cell for cell in column.cells if not is_number(cell))
        return f"text, such as {example[:30]!r}"
    if holds_class_codes(column):
        return f"class codes; to compare with them, use --labels {column.name}"
    if holds_ids(column):
        return "a label, not a measurement"
    if holds_serial_numbers(column):
        return "serial numbers"
    if holds_row_numbers(column):
        return ROW_NUMBERS
    return ""


def is_text(column: Column) -> bool:
    """Most cells must be text. A little text among numbers is a mistake, and gets an error."""
    return len(column.sample_numbers) < len(column.sample) / 2


def holds_class_codes(column: Column) -> bool:
    """A few different whole numbers, under a name that ends in a word such as class or classes."""
    last_word = column.words[-1]
    if last_word not in CLASS_WORDS and last_word.removesuffix("s") not in CLASS_WORDS:
        return False
    different = set(column.cells)
    codes = filter(is_number, different)
    return len(different) <= MOST_CLASSES and all(map(CLASS_CODE.fullmatch, codes))


def holds_ids(column: Column) -> bool:
    """Whole numbers under a name such as id. With decimals, ID may be an inner diameter."""
    return has_id_name(column) and all(map(WHOLE_NUMBER.fullmatch, column.sample_numbers))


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
    all_differ = len(set(column.cells)) == len(column.cells)
    return all_differ and all(map(SERIAL_CODE.fullmatch, column.cells))


def holds_row_numbers(column: Column) -> bool:
    """They count up: under a name such as No., or from 0 or 1 in the first column."""
    if not all(map(WHOLE_NUMBER.fullmatch, column.sample_numbers)):
        return False
    if has_counter_name(column):
        return any(map(counts_up, readings_of(column)))
    if column.is_first and not is_small_example(column):
        return any(counts_up(numbers) and numbers[0] <= 1 for numbers in readings_of(column))
    return False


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
    steps = [b - a for a, b in zip(numbers, numbers[1:])]
    ones = steps.count(1)
    if set(steps) == {0, 1}:
        return ones > 0.5 * len(steps)
    return ones > 0.9 * len(steps)
