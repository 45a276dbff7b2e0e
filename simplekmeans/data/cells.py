"""What one cell of a table holds: a number, however it is spelled, or nothing, or text."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..checks import LARGEST

MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "?", ".", "-", "--", "–", "—"}

_PLAIN = str.maketrans("\N{MINUS SIGN}", "-", "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}")
_NUMBER = r"[-+]?((\d+|[1-9]\d?\d?(G\d\d\d)+)(D\d+)?|\d+\.|D\d+)([eE][-+]?\d+)?"
# How a number looks, by its decimal mark. The other mark may group thousands.
SPELLING = {
    ".": re.compile(_NUMBER.replace("D", r"\.").replace("G", ",")),
    ",": re.compile(_NUMBER.replace("D", ",").replace("G", r"\.")),
}


def is_missing(cell: str) -> bool:
    return cell.lower() in MISSING


def possible_marks(cell: str) -> str:
    """Return the decimal marks under which the cell is a number.

    >>> [possible_marks(cell) for cell in ["1.5", "1,5", "1,234.5", "1,234", "3.o"]]
    ['.', ',', '.', '.,', '']
    """
    cell = cell if cell.isascii() else cell.translate(_PLAIN)
    return "." * bool(SPELLING["."].fullmatch(cell)) + "," * bool(SPELLING[","].fullmatch(cell))


def is_number(cell: str) -> bool:
    return bool(possible_marks(cell))


def marks_in_use(cells: Iterable[str]) -> set[str]:
    """Return the decimal marks that these cells prove to be in use."""
    return set(map(possible_marks, cells)) & {".", ","}


def plain_numbers(cells: list[str]) -> list[float] | None:
    """Read a column in one go, as most can be: if it holds only numbers as Python spells them."""
    try:
        numbers = list(map(float, cells))
    except ValueError:
        return None
    plain = re.fullmatch(r"[-+.0-9eE]*", "".join(cells))  # float() also takes "inf" and "1_0"
    return numbers if plain and max(map(abs, numbers)) <= LARGEST else None


def to_number(cell: str, in_use: set[str]) -> float:
    """Read a cell. The marks `in_use` elsewhere in the table settle whether 1,234 is near 1."""
    mark = possible_marks(cell)
    if not mark:
        raise ValueError(f"{cell[:40]!r} is not a number: correct it, or choose other columns")
    if mark == ".,":
        if ("," in cell and len(in_use) != 1) or ("." in cell and "," in in_use):
            raise ValueError(
                f"{cell!r} could have decimals or thousands: "
                "save the table with decimal points and no thousands separators"
            )
        mark = "," if "," in in_use else "."
    cell = cell if cell.isascii() else cell.translate(_PLAIN)
    number = float(cell.replace("," if mark == "." else ".", "").replace(mark, "."))
    if abs(number) > LARGEST:
        raise ValueError(f"{cell[:40]} is beyond the limit of {LARGEST}")
    return number
