"""Which columns of a table to cluster. An ID is a number, but it measures nothing."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .cells import is_missing, is_number
from .layout import counts_up

ID_NAME = re.compile(r"(?i:(^|[\W_])id($|[\W_])|^row.?names?$|^unnamed: 0$|^cluster$)|[a-z]I[Dd]$")
COUNTER_NAME = re.compile(r"(?i)(id$|^$|#|(^|[\W_])(index|idx|no|nr|num|number|row|obs)($|[\W_]))")
SERIAL_NAME = re.compile(r"(?i)[\W_](number|no|nr)\.?$")  # such as "Student Number"
WHOLE = re.compile(r"\d+([.,]\d\d\d)*([.,]0+)?")


def choose_columns(
    asked: Sequence[str] | None, header: list[str], names: list[str], rows: list[list[str]]
) -> tuple[list[int], list[str]]:
    """Return the indexes of the columns to use, and why the others are left out."""
    if asked is None:
        reasons = [why_not(i, name, [row[i] for row in rows]) for i, name in enumerate(header)]
        chosen = [i for i, reason in enumerate(reasons) if not reason]
        left_out = [f"{name}: {reason}" for name, reason in zip(names, reasons) if reason]
    else:
        chosen = [find_column(name, names) for name in asked]
        if len(set(chosen)) < len(chosen):
            raise ValueError(f"a column is chosen twice in {list(asked)}")
        others = [name for i, name in enumerate(names) if i not in chosen]
        left_out = [f"{', '.join(others)}: not chosen"] if others else []
    if not chosen:
        raise ValueError(f"has no column of numbers to use ({'; '.join(left_out)})")
    return chosen, left_out


def why_not(index: int, name: str, cells: list[str]) -> str:
    """Return why a column is no measurement, or nothing if it is one."""
    filled = [cell for cell in cells if not is_missing(cell)]
    if not filled:
        return "empty"
    sample = filled[:: 1 + len(filled) // 1000]
    if 2 * sum(map(is_number, sample)) < len(sample):
        return f"text, such as {next(cell for cell in filled if not is_number(cell))[:30]!r}"
    row_names = index == 0 and not name
    if (ID_NAME.search(name) or row_names) and all(map(WHOLE.fullmatch, filter(is_number, filled))):
        return "a label, not a measurement"
    if COUNTER_NAME.search(name) and counts_up(filled):
        return "row numbers"
    if (
        SERIAL_NAME.search(name)
        and all(map(str.isdigit, filled))
        and len(set(filled)) == len(filled)
    ):
        return "serial numbers"
    return ""


def find_column(name: str, names: list[str]) -> int:
    """Return the index of the column with this name or, failing that, this number."""
    if names.count(name) > 1:
        raise ValueError(f"more than one column is named {name!r}: give its number, from 1")
    if name in names:
        return names.index(name)
    if str(name).isdecimal() and 1 <= int(name) <= len(names):
        return int(name) - 1
    raise ValueError(f"there is no column {name!r} among {', '.join(names)}")
