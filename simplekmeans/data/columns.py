"""Which columns of a table to cluster. An ID or a class code is a number, but measures nothing."""

from __future__ import annotations

import re

from ..reporting.printing import listed
from .cells import is_number, plain_numbers

ID = re.compile(
    r"(?i:(^|[\W_])id($|[\W_])|^row.?names?$|^unnamed: 0$|^cluster(_\d+)?$)|[a-z]I[Dd]$"
)
SERIAL = re.compile(r"(?i)[\W_](number|no|nr)\.?$")
COUNTER = re.compile(r"(?i)(id$|^$|#|(^|[\W_])(index|idx|no|nr|num|number|row|obs)($|[\W_]))")
CLASS = re.compile(r"(?i)(^|[\W_])(class|label|target|species|category|group|type|variety)s?$")
WHOLE = re.compile(r"\d+([.,]\d\d\d)*([.,]0+)?")


def why_not(index: int, header: list[str], cells: list[str]) -> str:
    """Return why a column with these filled cells is no measurement, or nothing if it is one."""
    name, sample = header[index] if header else "x", cells[:: 1 + len(cells) // 100]
    if not cells:
        return "empty"
    if 2 * sum(map(is_number, sample)) < len(sample):
        return f"text, such as {next(cell for cell in cells if not is_number(cell))[:30]!r}"
    if CLASS.search(name) and len(set(cells)) <= 30:
        if all(re.fullmatch(r"-?\d+([.,]0+)?", cell) for cell in set(cells)):
            return f"class codes; to compare with them, use --labels {name}"
    if ID.search(name) or (index == 0 and not name):
        if all(map(WHOLE.fullmatch, filter(is_number, sample))):
            return "a label, not a measurement"
    if SERIAL.search(name) and all(map(str.isdigit, cells)) and len(set(cells)) == len(cells):
        return "serial numbers"
    if all(map(WHOLE.fullmatch, sample)) and (index == 0 or COUNTER.search(name)):
        numbers = plain_numbers([cell.replace(",", ".") for cell in cells])
        steps = [b - a for a, b in zip(numbers, numbers[1:])]
        ones = steps.count(1)
        counts = ones > 0.9 * len(steps) or (ones > len(steps) / 2 and set(steps) == {0, 1})
        # A short column named like a coordinate, and any x beside a y, is a toy example.
        toy = re.fullmatch(r"[A-Za-z]\d?", name) and len(cells) < 20 or header[:2] == ["x", "y"]
        if counts and (COUNTER.search(name) or (numbers[0] <= 1 and not toy)):
            return "row numbers"
    return ""


def find_column(name: str, names: list[str]) -> int:
    """Return the index of the column with this name or, failing that, this number."""
    if names.count(name) > 1:
        raise ValueError(f"more than one column is named {name!r}: give its number, from 1")
    if name in names:
        return names.index(name)
    if str(name).isdecimal() and 1 <= int(name) <= len(names):
        return int(name) - 1
    raise ValueError(f"there is no column {name!r} among {listed(names, 30)}")
