"""Finding the table in a text file: what separates the cells, and which line names the columns."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .cells import is_missing, is_number

SPACES, WIDE_SPACES = " ", "  "  # the second lets a cell hold a single space
SEPARATORS = ["\t", ";", ",", "|", SPACES, WIDE_SPACES]
LOOK_AT = 100  # rows, to decide the layout
GLUED = re.compile(r"\d *[,;|\t]|[,;|\t] *[-+.]?\d|\d +[-+.]?\d")  # a number not split off
CORNER = re.compile(r"(?i)name|id|label|sample|student")  # a header's first cell
YEAR = re.compile(r"(19|20)\d\d")
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|average|avg|mean|median|std|std?\.? ?dev)[.:]?")


class Row(NamedTuple):
    line: int
    cells: list[str]


def split(text: str, separator: str, strict: bool = True) -> Iterator[Row]:
    """Yield the rows that are not empty."""
    lines: Iterator[str] = io.StringIO(text, newline="")
    if separator in (SPACES, WIDE_SPACES):
        gap, separator = (r"[ \t]+", " ") if separator == SPACES else (r"[ \t]{2,}|\t", "\t")
        lines = (re.sub(gap, separator, line.strip()) for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            cells = list(map(str.strip, cells))
            if any(cells):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise ValueError(f"line {line}: check the quotes ({error})") from None


def find_separator(text: str) -> str:
    """Return the separator that sets the numbers free and makes the most even rows."""

    def faults(separator: str) -> tuple[int, bool, float]:
        rows = [row.cells for row in islice(split(text[:1_000_000], separator, False), LOOK_AT)]
        if not rows:
            raise ValueError("is empty")
        rows_with_digits = [row for row in rows if re.search(r"\d", "".join(row))] or rows
        glued = sorted(sum(map(is_glued, row)) for row in rows_with_digits)
        [(usual_width, how_often)] = Counter(map(len, reversed(rows))).most_common(1)
        return glued[(len(glued) - 1) // 2], usual_width == 1, -how_often / len(rows)

    return min(SEPARATORS, key=faults)


def is_glued(cell: str) -> bool:
    return bool(GLUED.search(cell)) and not is_number(cell)


def find_header(rows: list[Row], separator: str) -> tuple[list[str], int]:
    """Return the column names, if there are any, and the index of the first row of data."""
    top = [row.cells for row in rows[:LOOK_AT]]
    fullest = max(range(len(top)), key=lambda i: sum(map(is_number, top[i])))
    if re.fullmatch(r"[\[(]+[-\d].*\d[\])]+,?", ",".join(top[-1])):
        raise ValueError(f"line {rows[len(top) - 1].line}: a table needs no brackets: remove them")
    numeric = [i for i, cell in enumerate(top[fullest]) if is_number(cell)]
    if not numeric:
        raise ValueError(f"has no numbers in its first {LOOK_AT} rows; is it a CSV file?")
    width = len(top[fullest])

    def is_title(cells: list[str]) -> bool:
        return filled_width(cells) == 1 < filled_width(top[fullest])

    def fit(index: int) -> tuple[bool, int, bool, int]:
        cells = top[index]
        like_a_typo = any(re.match(r"[-+.]?\d", cell) for cell in cells)
        return numeric[-1] < len(cells) <= width, sum(map(bool, cells)), not like_a_typo, index

    above = [i for i in range(min(fullest + 1, len(top) - 1)) if not is_title(top[i])]
    candidates = [i for i in above if names_columns(top[i], numeric, top[i + 1])]
    if not candidates:
        first = next(i for i, cells in enumerate(top) if not is_title(cells) or is_number(cells[0]))
        if first and separator == "," and width == 2 and is_number(",".join(top[fullest])):
            raise ValueError(
                f"line {rows[fullest].line}: {','.join(top[fullest])!r} could be one number or "
                "two: use decimal points, or name both columns"
            )
        return [], first

    index = max(candidates, key=fit)
    header, first_column = top[index], [cells[0] for cells in top[index + 1 :]]
    has_row_names = 0 not in numeric or counts_up(first_column)
    if len(header) == width - 1 and has_row_names and separator != ",":
        header = ["", *header]  # R's write.table gives no name to its column of row names
    if len(header) == width + 1 and header[0] == "#":
        header = header[1:]  # NumPy's savetxt writes the names as a comment
    return header, index + 1


def names_columns(cells: list[str], numeric: list[int], below: list[str]) -> bool:
    """Tell whether a row has names, and not data, above the columns of numbers."""
    filled = [cells[i] for i in numeric if i < len(cells) and not is_missing(cells[i])]
    numbers = [cell for cell in filled if is_number(cell)]
    if not numbers:
        return bool(filled)
    # Names can be numbers too: rising years, "name, 1, 2, 3", or the 0, 1, 2 that pandas writes.
    if all(map(YEAR.fullmatch, numbers)) and numbers == sorted(set(numbers)):
        return len(filled) > 1 and not any(map(YEAR.fullmatch, below))
    if CORNER.fullmatch(cells[0]) or [cells[0], below[0]] == ["", "0"]:
        return counts_up(numbers)
    whole_below = any(cell.lstrip("-").isdigit() for cell in below)
    return numbers[0] == "0" and counts_up(numbers) and not whole_below


def even_out(rows: list[Row], header: list[str], separator: str) -> list[str]:
    """Give every row one cell for each column, and return a header of that width."""
    usual = len(header) or Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    widest = max(filled_width(row.cells) for row in rows)
    width = max(filled_width(header), min(widest, usual))
    for line, cells in rows:
        filled = filled_width(cells)
        # Between spaces, an empty cell leaves no trace, so a short row may be shifted.
        if filled > width or (filled < width and " " in separator and any(map(is_number, cells))):
            raise ValueError(f"line {line} has {filled} cells, but the table has {width} columns")
        cells[width:] = [""] * (width - len(cells))
    return (header + [""] * width)[:width] if header else [f"column {i + 1}" for i in range(width)]


def without_summary(rows: list[Row]) -> list[Row]:
    """Drop last rows with a label like Total, unless other rows show that it is a category."""
    end = len(rows)
    while end > 2 and (label := next(filter(TOTAL.fullmatch, rows[end - 1].cells[:2]), "")):
        if any(label in row.cells for row in rows[: end - 1]):
            break
        end -= 1
    return rows[:end]


def counts_up(cells: list[str]) -> bool:
    """Tell whether the cells are whole numbers like 7, 8, 9."""
    if len(cells) < 2 or not all(cell.isdecimal() and len(cell) < 20 for cell in cells):
        return False
    return list(map(int, cells)) == list(range(int(cells[0]), int(cells[0]) + len(cells)))


def filled_width(cells: list[str]) -> int:
    """Return the number of cells, not counting empty ones at the end."""
    width = len(cells)
    while width and not cells[width - 1]:
        width -= 1
    return width
