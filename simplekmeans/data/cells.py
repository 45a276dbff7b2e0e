"""What one cell of a table holds: a number, however it is spelled, or nothing, or text."""

import re
from collections.abc import Iterable

from ..checks import LARGEST

# Cells that mean "no value", in lower case.
MISSING = {
    "",
    "na",
    "n/a",
    "#n/a",
    "#div/0!",
    "<na>",
    "nan",
    "null",
    "none",
    "?",
    ".",
    "-",
    "--",
    "\N{EN DASH}",
    "\N{EM DASH}",
}

TO_ASCII = str.maketrans("０１２３４５６７８９", "0123456789") | str.maketrans(
    {
        "\N{MINUS SIGN}": "-",
        "\N{FULLWIDTH HYPHEN-MINUS}": "-",
        "\N{FULLWIDTH FULL STOP}": ".",
        "\N{FULLWIDTH COMMA}": ",",
        "\N{FULLWIDTH PERCENT SIGN}": "%",
        "\N{NO-BREAK SPACE}": " ",
        "\N{NARROW NO-BREAK SPACE}": " ",
    }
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
    grouped = rf"[1-9]\d?\d?(?P<gap>[{thousands_mark} '])\d\d\d((?P=gap)\d\d\d)*"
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


WITH_DECIMAL_POINT = number_pattern(".", ",")
WITH_DECIMAL_COMMA = number_pattern(",", ".")


def shown(cell: str) -> str:
    """Return as much of a cell as fits in a message."""
    return cell[:40]


def is_missing(cell: str) -> bool:
    return cell.lower() in MISSING


def missing_cells(codes: Iterable[object] | str | float) -> set[str]:
    """Return the cells that mean "no value": the usual ones, and these codes in each spelling.

    >>> sorted(missing_cells(999) - MISSING)
    ['999', '999,0', '999,00', '999.0', '999.00']
    """
    if isinstance(codes, (str, int, float)):
        codes = [codes]
    cells = set(MISSING)
    for code in codes:
        text = str(code).strip().lower()
        without_zeros = re.sub(r"(?<=\d)\.0+$", "", text)
        for ending in ("", ".0", ".00", ",0", ",00"):
            cells.add(without_zeros + ending)
    return cells


def has_gaps(cells: list[str], missing: set[str]) -> bool:
    return not missing.isdisjoint(map(str.lower, cells))


def bare(cell: str) -> str:
    """Return the cell without its currency or percent sign.

    >>> bare("-$5"), bare("51 %")
    ('-5', '51')
    """
    cell = cell.translate(TO_ASCII)
    if SYMBOL.search(cell):
        return SYMBOL_AT_AN_END.sub("", cell, count=1)
    return cell


def possible_marks(cell: str) -> str:
    """Return the decimal marks with which the cell is a number: none, if it is no number.

    >>> [possible_marks(cell) for cell in ["1.5", "1,5 %", "-$1,234", "1,234", "3.o"]]
    ['.', ',', '.', '.,', '']
    """
    digits = bare(cell)
    marks = ""
    if WITH_DECIMAL_POINT.fullmatch(digits):
        if is_price_with_comma(cell):
            return "."
        marks += "."
    if WITH_DECIMAL_COMMA.fullmatch(digits):
        marks += ","
    return marks


def is_price_with_comma(cell: str) -> bool:
    """Countries that write $ or £ before a price use the comma for thousands."""
    return "," in cell and cell.lstrip("-+").startswith(("$", "£"))


def is_number(cell: str) -> bool:
    return bool(possible_marks(cell))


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
