"""Numbers as people write them: with a decimal point or a decimal comma, thousands, and $ or %.

Most cells show their decimal mark: 1.5 has a point, and 1,5 has a comma. But 1.200 is unclear. It
is 1.2 in London and 1200 in Berlin. The rest of the table must tell which, or else the user must.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..checks import LARGEST

POINT = "."
COMMA = ","


# One cell

TO_ASCII = str.maketrans("０１２３４５６７８９－．，％", "0123456789-.,%") | str.maketrans(
    {"\N{MINUS SIGN}": "-", "\N{NO-BREAK SPACE}": " ", "\N{NARROW NO-BREAK SPACE}": " "}
)

SYMBOL = re.compile("[%$€£¥₹]")
SYMBOL_AT_AN_END = re.compile(
    r"""
      (^ | (?<=^[-+])) [$€£¥₹] [ ]?     # at the start, or after a sign there
    | [ ]? [%$€£¥₹] $
    """,
    re.VERBOSE,
)


def number_pattern(decimal_mark: str, thousands_mark: str) -> re.Pattern[str]:
    """Describe a number. A space or an apostrophe can also stand between thousands."""
    grouped = rf"[1-9]\d?\d?(?P<mark>[{thousands_mark} '])\d\d\d((?P=mark)\d\d\d)*"
    decimals = rf"[{decimal_mark}]\d+"
    return re.compile(
        rf"""
        [-+]?
        ( (\d+ | {grouped}) ({decimals})?   # 1234 or 1,234 or 1,234.5
        | {decimals}                        # .5
        | \d+\.                             # 2.
        )
        ([eE][-+]?\d+)?                     # an exponent
        """,
        re.VERBOSE,
    )


WITH_DECIMAL_POINT = number_pattern(POINT, COMMA)
WITH_DECIMAL_COMMA = number_pattern(COMMA, POINT)


def is_number(cell: str) -> bool:
    return bool(possible_marks(cell))


def possible_marks(cell: str) -> str:
    """Return the decimal marks with which the cell is a number: none, if it is no number.

    >>> [possible_marks(cell) for cell in ["1.5", "1,5 %", "-$1,234", "1,234", "3.o"]]
    ['.', ',', '.', '.,', '']
    """
    digits = bare(cell)
    marks = ""
    if WITH_DECIMAL_POINT.fullmatch(digits):
        # Countries that write $ or £ before a price use the comma for thousands.
        if COMMA in cell and cell.lstrip("-+").startswith(("$", "£")):
            return POINT
        marks += POINT
    if WITH_DECIMAL_COMMA.fullmatch(digits):
        marks += COMMA
    return marks


def bare(cell: str) -> str:
    """Return the cell without its currency or percent sign.

    >>> bare("-$5"), bare("51 %")
    ('-5', '51')
    """
    cell = cell.translate(TO_ASCII)
    if SYMBOL.search(cell):
        return SYMBOL_AT_AN_END.sub("", cell, count=1)
    return cell


def to_number(cell: str, decimal_mark: str) -> float:
    """
    >>> to_number("1.234,5 €", ",")
    1234.5
    """
    thousands_marks = "[ ',]" if decimal_mark == POINT else "[ '.]"
    digits = re.sub(thousands_marks, "", bare(cell))
    return float(digits.replace(decimal_mark, POINT))


# The decimal mark of unclear numbers

DIGITS_TO_ONES = str.maketrans("23456789", "11111111")
SMALL_WHOLE_NUMBER = re.compile(r"[-+]?[1-9]\d?\d?")


class Notation(NamedTuple):
    """The decimal mark with which to read an unclear number. It is empty if the user must tell."""

    of_points: str  # for a number like 1.200
    of_commas: str  # for a number like 1,200
    given: str = ""  # by the user. Then no cell may use the other one


def find_notation(columns: Iterable[list[str]], separator: str) -> Notation:
    """Gather the clues in these columns of numbers, and weigh them."""
    proved = set()  # to be the decimal mark: the comma, by 1,5
    grouping = set()  # the marks that seem to stand between thousands: the point, in 1.234,5
    for cells in columns:
        with_either_mark = set()
        for form in forms_of(cells):
            marks = possible_marks(form)
            if len(marks) == 1:
                proved.add(marks)
                grouping |= marks_in(form) - {marks}
            elif marks:
                with_either_mark.add(bare(form))
        grouping |= marks_before_needless_zeros(with_either_mark)
    return Notation(
        of_points=mark_for_points(proved, grouping, separator),
        of_commas=mark_for_commas(proved, grouping, separator),
    )


def forms_of(cells: list[str]) -> set[str]:
    """2.5 and 7.3 show the same. With ones for all digits but 0, few different cells are left."""
    text = "\0".join(cells).translate(DIGITS_TO_ONES)
    return set(text.split("\0"))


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


def mark_for_points(proved: set[str], grouping: set[str], separator: str) -> str:
    """1.200 has decimals, unless the table suggests otherwise. For thousands, two clues must."""
    if POINT in proved:
        return "" if COMMA in proved else POINT
    # Where the decimal mark is a comma, spreadsheets separate cells with semicolons.
    uses_decimal_commas = COMMA in proved or separator == ";"
    if uses_decimal_commas and POINT in grouping:
        return COMMA
    if uses_decimal_commas or POINT in grouping:
        return ""
    return POINT


def mark_for_commas(proved: set[str], grouping: set[str], separator: str) -> str:
    """1,200 is read with the one decimal mark that is proved. With none, two clues must agree."""
    if len(proved) == 1:
        [mark] = proved
        return mark
    if not proved and separator == "," and COMMA in grouping:
        return POINT
    return ""


def decimal_mark_of(cell: str, notation: Notation) -> str:
    marks = possible_marks(cell)
    shown = repr(cell[:40])
    if not marks:
        cure = "correct it, or see --missing, --columns and --header"
        raise ValueError(f"{shown} is not a number: {cure}")
    if notation.given and notation.given not in marks:
        cure = "correct it, or change --decimal"
        raise ValueError(f"{shown} does not fit the decimal mark {notation.given!r}: {cure}")
    if len(marks) == 1:
        return marks

    digits = bare(cell).removesuffix(POINT)  # "2." is 2 in every country
    if POINT in digits:
        mark = notation.of_points
        cure = "say --decimal . for decimals, or --decimal , for thousands"
    elif COMMA in digits:
        mark = notation.of_commas
        cure = "say --decimal , for decimals, or --decimal . for thousands"
    else:
        return POINT  # a whole number is the same with either mark
    if not mark:
        raise ValueError(f"{shown} could have decimals or thousands: {cure}")
    return mark


# A column

FIRST_CELLS = 20


def read_numbers(cells: list[str], notation: Notation) -> Iterator[float]:
    """Yield the number in each cell of a column, up to the first that is wrong or unclear."""
    numbers = read_at_once(cells, notation)
    if numbers:
        yield from numbers
        return
    first_symbol = SYMBOL.search("".join(cells))
    for cell in cells:
        number = to_number(cell, decimal_mark_of(cell, notation))
        if abs(number) > LARGEST:
            raise ValueError(f"{cell[:40]} is beyond the limit of {LARGEST}")
        if first_symbol:
            check_unit(cell, number, first_symbol[0])
        yield number


def check_unit(cell: str, number: float, symbol: str) -> None:
    """A column has one unit. €3 does not fit among dollars, and 0.3 beside 51% may mean 30%."""
    if symbol in cell:
        return
    may_be_a_fraction = symbol == "%" and 0 < abs(number) < 1
    if SYMBOL.search(cell) or may_be_a_fraction:
        raise ValueError(f"{cell!r} stands among numbers in {symbol}: use one unit")


def read_at_once(cells: list[str], notation: Notation) -> list[float]:
    """Read cells that have no symbols and no thousands marks, or else return an empty list."""
    text = "".join(cells)
    if POINT in text and notation.of_points != POINT:
        return []
    if COMMA in text and notation.of_commas == COMMA:
        cells = [cell.replace(COMMA, POINT) for cell in cells]
    return plain_numbers(cells)


def plain_columns(columns: Iterable[list[str]]) -> list[list[float]]:
    """Read the usual table, which needs no search for clues, or else return an empty list.

    All its numbers are plain. Either they have no points, or one such as 7.4 comes soon.
    """
    numbers = []
    has_points = False
    point_is_proved = False
    for cells in columns:
        numbers.append(plain_numbers(cells))
        if not numbers[-1]:
            return []
        if not point_is_proved:
            has_points = has_points or POINT in "".join(cells)
            point_is_proved = POINT in map(possible_marks, cells[:FIRST_CELLS])
    return numbers if point_is_proved or not has_points else []


def plain_numbers(cells: list[str]) -> list[float]:
    """Read cells that are all numbers as Python spells them, or else return an empty list.

    Most columns are like that, and this is many times as fast as a look at each cell.
    """
    try:
        numbers = list(map(float, cells))
    except ValueError:
        return []
    if not re.fullmatch(r"[-+.0-9eE]+", "".join(cells)):  # float() also takes "inf" and "1_0"
        return []
    if max(numbers) > LARGEST or min(numbers) < -LARGEST:
        return []
    return numbers
