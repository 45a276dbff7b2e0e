"""What a point and a comma mean in the numbers of a table.

Most cells show it themselves: 1.5 has a decimal point, and 1,5 has a decimal comma. But 1.200 is
unclear. It is 1.2 in London and 1200 in Berlin. The rest of the table must tell which, or else
the user must.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple, NoReturn

from .cells import bare, possible_marks, shown
from .grid import JOINT, Pieces

POINT = "."
COMMA = ","

DIGITS_TO_ONES = str.maketrans("23456789", "11111111")
SMALL_WHOLE_NUMBER = re.compile(r"[-+]?[1-9]\d?\d?")


class Notation(NamedTuple):
    """The decimal mark with which to read an unclear number. It is empty if the user must tell."""

    of_points: str  # for a number like 1.200
    of_commas: str  # for a number like 1,200
    given: str = ""  # by the user. Then no cell may use the other one

    def decimal_mark_of(self, cell: str) -> str:
        marks = possible_marks(cell)
        if not marks:
            cure = "correct it, or see --missing, --columns and --header"
            raise ValueError(f"{shown(cell)!r} is not a number: {cure}")
        if self.given and self.given not in marks:
            cure = "correct it, or change --decimal"
            raise ValueError(
                f"{shown(cell)!r} does not fit the decimal mark {self.given!r}: {cure}"
            )
        if len(marks) == 1:
            return marks
        digits = bare(cell).removesuffix(POINT)  # "2." is 2 in every country
        if POINT in digits:
            return self.of_points or ask_about(cell, POINT, COMMA)
        if COMMA in digits:
            return self.of_commas or ask_about(cell, COMMA, POINT)
        return POINT  # a whole number is the same with either mark


def ask_about(cell: str, mark: str, other_mark: str) -> NoReturn:
    cure = f"say --decimal {mark} for decimals, or --decimal {other_mark} for thousands"
    raise ValueError(f"{shown(cell)!r} could have decimals or thousands: {cure}")


def given_notation(decimal_mark: str) -> Notation:
    return Notation(of_points=decimal_mark, of_commas=decimal_mark, given=decimal_mark)


def find_notation(columns: Iterable[Pieces], separator: str) -> Notation:
    clues = Clues(separator)
    for pieces in columns:
        clues.add_column(pieces)
    return Notation(of_points=mark_for_points(clues), of_commas=mark_for_commas(clues))


class Clues:
    """What a table shows of its marks.

    decimal    the marks that some cell proves to be the decimal mark: the comma, for 1,5
    grouping   the marks that seem to stand between thousands: the point, for 1.234,5
    separator  where the decimal mark is a comma, spreadsheets separate cells with semicolons
    """

    def __init__(self, separator: str) -> None:
        self.decimal: set[str] = set()
        self.grouping: set[str] = set()
        self.separator = separator

    def add_column(self, pieces: Pieces) -> None:
        with_either_mark = set()
        for cells in pieces:
            for form in forms_of(cells):
                marks = possible_marks(form)
                if len(marks) == 1:
                    self.decimal.add(marks)
                    self.grouping |= marks_in(form) - {marks}
                elif marks:
                    with_either_mark.add(bare(form))
        self.grouping |= marks_before_needless_zeros(with_either_mark)


def forms_of(cells: list[str]) -> set[str]:
    """2.5 and 7.3 show the same. With ones for all digits but 0, few different cells are left."""
    text = JOINT.join(cells).translate(DIGITS_TO_ONES)
    return set(text.split(JOINT))


def marks_in(cell: str) -> set[str]:
    return set(bare(cell)) & {POINT, COMMA}


def marks_before_needless_zeros(numbers: set[str]) -> set[str]:
    """Beside 950, the number 1.200 has thousands.

    A program that writes three decimals would write 950.000, and any other would write 1.2.
    """
    marks: set[str] = set()
    if any(map(SMALL_WHOLE_NUMBER.fullmatch, numbers)):
        for number in numbers:
            if number.endswith("0"):
                marks |= marks_in(number)
    return marks


def mark_for_points(clues: Clues) -> str:
    """1.200 has decimals, unless the table suggests otherwise. For thousands, two clues must."""
    if POINT in clues.decimal:
        return "" if COMMA in clues.decimal else POINT
    uses_decimal_commas = COMMA in clues.decimal or clues.separator == ";"
    points_group = POINT in clues.grouping
    if uses_decimal_commas and points_group:
        return COMMA
    if uses_decimal_commas or points_group:
        return ""
    return POINT


def mark_for_commas(clues: Clues) -> str:
    """1,200 is read with the one decimal mark that is proved. With none, two clues must agree."""
    if len(clues.decimal) == 1:
        [proved] = clues.decimal
        return proved
    if not clues.decimal and clues.separator == "," and COMMA in clues.grouping:
        return POINT
    return ""
