"""From lines of text to rows of cells."""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from . import limits

# Two of the separators stand for a gap of any width.
ANY_GAP = " "
WIDE_GAP = "  "  # two spaces or more, so that a cell can hold one, as in New York


class Row(NamedTuple):
    line: int  # where it begins in the file, from 1
    cells: list[str]


def split(lines: Iterable[str], separator: str, strict: bool = True) -> Iterator[Row]:
    """Yield the rows that are not empty. If `strict`, a misplaced quote is an error."""
    row_start = 1  # a row has several lines if a cell in quotes holds a line end

    def prepared_lines() -> Iterator[str]:
        row_length = 0
        for number, text in enumerate(lines, start=1):
            if number == row_start:
                row_length = 0
            row_length += len(text)
            if row_length >= limits.MAX_ROW_LENGTH:
                limit = f"{limits.MAX_ROW_LENGTH:,} characters"
                raise ValueError(f"line {row_start} is over the limit of {limit}")
            if number == row_start and text.startswith("# "):
                text = text.replace('"', "")  # in a comment, a quote need not be closed
            yield with_single_gaps(text, separator)

    delimiter = "\t" if separator == WIDE_GAP else separator
    reader = csv.reader(prepared_lines(), delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            cells = list(map(str.strip, cells))
            if any(cells):
                yield Row(row_start, cells)
            row_start = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise explained(error, row_start, reader.line_num) from None


def with_single_gaps(text: str, separator: str) -> str:
    """If gaps separate the cells, turn each gap into one character, as `csv` needs."""
    if separator == ANY_GAP:
        return re.sub(r"[ \t]+", " ", text.strip())
    if separator == WIDE_GAP:
        return re.sub(r"[ \t]{2,}", "\t", text.strip())
    return text


def explained(error: csv.Error, first_line: int, last_line: int) -> ValueError:
    """A cell that reaches the limit of `csv` over many lines comes from a quote left open."""
    if "limit" in str(error) and first_line == last_line:
        return ValueError(f"line {first_line} has a cell of over 131,072 characters")
    return ValueError(f"line {first_line}: check the quotes: one is open or misplaced")


def begins_with_hash(cells: list[str]) -> bool:
    return cells[0].startswith("#")


def filled_width(cells: list[str]) -> int:
    """Return the number of cells, not counting empty ones at the end."""
    width = len(cells)
    while width > 0 and not cells[width - 1]:
        width -= 1
    return width


def padded(cells: list[str], width: int) -> list[str]:
    """Return exactly `width` cells: cut the row, or add empty cells."""
    return cells[:width] + [""] * (width - len(cells))


def median(counts: Iterable[int]) -> int:
    """Return the middle count, or the lower of the two in the middle."""
    ordered = sorted(counts)
    return ordered[(len(ordered) - 1) // 2]
