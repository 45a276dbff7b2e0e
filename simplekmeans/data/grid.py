"""From the bytes of a file to rows of cells, kept in little memory."""

from __future__ import annotations

import csv
import io
import re
from array import array
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import BinaryIO

from .cells import is_number

# A table within these limits is read in under 2 GB.
MAX_BYTES, MAX_LINES, MAX_CELLS, MAX_LINE = 200_000_000, 5_000_000, 15_000_000, 2_000_000
TOO_LARGE = "is over the limit of 200 MB, 5 million lines or 15 million cells"
SPACES = {
    " ": (r"[ \t]+", " "),
    "  ": (r"[ \t]{2,}|\t", "\t"),
}  # in the second, a cell may hold one
GLUED = re.compile(r"\d *[,;|\t]|[,;|\t] *[-+.$]?\d|\d +[-+.]?\d")  # a number not split off
NOT_TABLES = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "is an Excel or zip file: in Excel, choose Save As, CSV UTF-8",
    rb"(?i)(\s*%.*\n)*\s*@relation": "is ARFF: save it as CSV, or keep only the lines below @DATA",
}

Row = tuple[int, list[str]]  # the number of its line, and its cells


def read_bytes(stream: BinaryIO) -> tuple[bytes, int]:
    """Return a file's content, and how many line ends it has."""
    data = stream.read(MAX_BYTES + 1)
    line_count = max(data.count(b"\n"), data.count(b"\r"))
    if len(data) > MAX_BYTES or line_count > MAX_LINES:
        raise ValueError(TOO_LARGE)
    for pattern, message in NOT_TABLES.items():
        if re.match(pattern, data):
            raise ValueError(message)
    return data, line_count


def split(data: bytes, separator: str, strict: bool = True) -> Iterator[Row]:
    """Yield the rows that are not empty."""
    stream = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", "surrogateescape", newline="")
    gap, delimiter = SPACES.get(separator, ("", separator))

    def lines() -> Iterator[str]:
        for number, text in enumerate(iter(lambda: stream.readline(MAX_LINE), ""), start=1):
            if strict and len(text) == MAX_LINE:
                raise ValueError(f"line {number} is over the limit of {MAX_LINE:,} characters")
            if "\0" in text or (
                strict and not text.isascii() and re.search("[\udc80-\udcff]", text)
            ):
                raise ValueError(
                    f"line {number} is not UTF-8 text, or has a NUL: save as CSV UTF-8"
                )
            if text[:2] == "# " and number == line:  # in a comment, a quote need not be closed
                text = text.replace('"', "")
            yield re.sub(gap, delimiter, text.strip()) if gap else text

    line, reader = 1, csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            if any(cells := list(map(str.strip, cells))):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict and "limit" in str(error) and reader.line_num == line:
            raise ValueError(f"line {line} has a cell of over 131,072 characters") from None
        if strict:
            raise ValueError(f"line {line}: check the quotes: one is open or misplaced") from None


def find_separator(data: bytes) -> str:
    """Return the separator that sets the numbers free and makes the most even rows."""

    def faults(separator: str) -> tuple[float, bool, float]:
        rows = [cells for _, cells in islice(split(data[:1_000_000], separator, False), 1000)]
        rows = [cells[:200] for cells in rows if cells[0][:1] != "#"][:100] or rows[:100]
        if not rows:
            return float("inf"), True, 0
        digits = [cells for cells in rows if re.search(r"\d", "".join(cells))] or rows
        glued = sorted(sum(is_glued(cell, separator) for cell in cells) for cells in digits)
        [(usual_width, how_often)] = Counter(map(len, reversed(rows))).most_common(1)
        return glued[(len(glued) - 1) // 2], usual_width == 1, -how_often / len(rows)

    return min(["\t", ";", ",", "|", *SPACES], key=faults)


def is_glued(cell: str, separator: str) -> bool:
    return bool(GLUED.search(cell)) and (not is_number(cell) or (separator == "," and " " in cell))


class Grid:
    """The rows below the header. Each stretch of a column is one string, not thousands."""

    def __init__(self, rows: Iterator[Row], width: int, spaced: bool) -> None:
        self.lines, self.stretches = array("I"), []
        while block := list(islice(rows, 10 + 100_000 // width)):
            for line, cells in block:
                self.lines.append(line)
                # Between spaces, an empty cell leaves no trace, so a short row may be shifted.
                if len(cells) != width:
                    if any(cells[width:]) or (spaced and any(map(is_number, cells))):
                        found = filled_width(cells)
                        raise ValueError(
                            f"line {line} has {found} cells, but the table has {width}"
                        )
                    cells[width:] = [""] * (width - len(cells))
            columns = zip(*[cells for _, cells in block])
            self.stretches.append(["\0".join(column).encode() for column in columns])

    def column(self, index: int, rows: list[int] | None = None) -> list[str]:
        cells = b"\0".join([block[index] for block in self.stretches]).decode().split("\0")
        return cells if rows is None or len(rows) == len(cells) else [cells[row] for row in rows]

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        for block in self.stretches:
            yield from zip(*[stretch.decode().split("\0") for stretch in block])

    @cached_property
    def rows(self) -> list[list[str]]:
        return list(map(list, self))


def filled_width(cells: list[str]) -> int:
    """Return the number of cells, not counting empty ones at the end."""
    return max((i + 1 for i, cell in enumerate(cells) if cell), default=0)
