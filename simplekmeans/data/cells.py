"""What one cell of a table holds: a number, however it is spelled, or nothing, or text."""

from __future__ import annotations

import re

from ..checks import LARGEST

MISSING = {"", *"na n/a #n/a #div/0! <na> nan null none ? . - -- – —".split()}
SYMBOL = re.compile("[%$€£¥₹]")
_AROUND = re.compile(r"^([-+]?)[$€£¥₹] ?| ?[%$€£¥₹]$")
_ASCII = str.maketrans("−－．，％\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", "--.,%  ")
_NUMBER = r"[-+]?((\d+|[1-9]\d?\d?([G '])\d{3}(\3\d{3})*)(D\d+)?|\d+\.|D\d+)([eE][-+]?\d+)?"
# How a number looks, by its decimal mark. The other mark, or a space, may group thousands.
_POINT = re.compile(_NUMBER.replace("D", r"\.").replace("G", ",")).fullmatch
_COMMA = re.compile(_NUMBER.replace("D", ",").replace("G", ".")).fullmatch


def is_missing(cell: str) -> bool:
    return cell.lower() in MISSING


def spellings(word: object) -> set[str]:
    """Return the ways to write a code for a missing value, such as 999 and 999.0."""
    stem = re.sub(r"(?<=\d)\.0+$", "", str(word).strip().lower())
    return {stem + end for end in ("", ".0", ".00", ",0", ",00")}


def bare(cell: str) -> str:
    return _AROUND.sub(r"\1", cell.translate(_ASCII), count=1)


def marks(cell: str) -> str:
    """Return the decimal marks under which the cell is a number: none, if it is no number.

    >>> [marks(cell) for cell in ["1.5", "1,5 %", "-$1,234", "1,234", "3.o"]]
    ['.', ',', '.', '.,', '']
    """
    digits = bare(cell)
    if _POINT(digits) and "," in cell and cell.lstrip("-+")[0] in "$£":  # never decimals there
        return "."
    return "." * bool(_POINT(digits)) + "," * bool(_COMMA(digits))


def is_number(cell: str) -> bool:
    return bool(marks(cell))


def marks_in_use(cells: list[str]) -> set[str]:
    """Return the decimal marks that these cells prove to be in use. Few differ but in digits."""
    shapes = "\0".join(cells).translate(str.maketrans("23456789", "1" * 8)).split("\0")
    return set(map(marks, set(shapes))) & {".", ","}


def plain_numbers(cells: list[str]) -> list[float]:
    """Read a column in one go if, like most, it holds only numbers as Python spells them."""
    try:
        numbers = list(map(float, cells))
    except ValueError:
        return []
    plain = re.fullmatch(r"[-+.0-9eE]*", "".join(cells))  # float() also takes "inf" and "1_0"
    return numbers if plain and max(map(abs, numbers)) <= LARGEST else []


def to_number(cell: str, in_use: set[str], symbol: str) -> float:
    """Read a cell, given the marks that others prove to be in use, and its column's $ or %."""
    if not (mark := marks(cell)):
        raise ValueError(
            f"{cell[:40]!r} is not a number: correct it, or see --missing, --columns and --header"
        )
    if mark == ".,":
        if ("," in cell and len(in_use) != 1) or ("." in cell and "," in in_use):
            cure = "save the table with decimal points and no thousands separators"
            raise ValueError(f"{cell!r} could have decimals or thousands: {cure}")
        mark = "," if "," in in_use else "."
    number = float(re.sub("[ ',]" if mark == "." else "[ '.]", "", bare(cell)).replace(mark, "."))
    if abs(number) > LARGEST:
        raise ValueError(f"{cell[:40]} is beyond the limit of {LARGEST}")
    if symbol not in cell and (SYMBOL.search(cell) or (symbol == "%" and 0 < abs(number) < 1)):
        raise ValueError(f"{cell!r} stands among numbers in {symbol}: use one unit")
    return number
