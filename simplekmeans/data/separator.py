"""Finding what separates the cells: try each separator on the first lines, and keep the best."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from .cells import is_number, possible_marks
from .rows import ANY_GAP, WIDE_GAP, begins_with_hash, median, split

SEPARATORS = ["\t", ";", ",", "|", ANY_GAP, WIDE_GAP]  # the first wins a tie

# This much of a file is enough to tell.
SAMPLE_CHARACTERS = 1_000_000
SAMPLE_LINES = 1000  # among which may be many comments
SAMPLE_ROWS = 100
SAMPLE_COLUMNS = 200

DIGIT_BESIDE_A_SEPARATOR = re.compile(
    r"""
      \d[ ]*[,;|\t]             # 1;a
    | [,;|\t][ ]*[-+.$]?\d      # a;1
    | \d[ ]+[-+.]?\d            # 1 2
    """,
    re.VERBOSE,
)


class Faults(NamedTuple):
    """What is wrong with a separator. Tuples compare in order, so the first fault counts most."""

    unsplit_cells: float  # in a usual row
    has_one_column: bool
    uneven_share: float  # of the rows, those that do not have the usual width


def find_separator(lines: Iterable[str], decimal_mark: str | None) -> str:
    """Return the separator that gives each number its own cell, in rows of equal width."""
    sample = first_lines(lines)
    best = min(SEPARATORS, key=lambda separator: faults_of(separator, sample))
    if best == "," and decimal_mark and has_commas_only_in_numbers(sample, decimal_mark):
        return "\t"  # there is one column
    return best


def has_commas_only_in_numbers(sample: list[str], decimal_mark: str) -> bool:
    """With a decimal comma, a line such as 1,5 is one number.

    With a decimal point, so is a line such as 1,200, but only below a name that has no comma.
    """
    lines = ["\t".join(cells) for cells in first_rows(sample, "\t")]
    with_commas = [line for line in lines if "," in line]
    if decimal_mark == "." and with_commas[:1] == lines[:1]:
        return False
    return all(decimal_mark in possible_marks(line) for line in with_commas)


def first_lines(lines: Iterable[str]) -> list[str]:
    """Return enough lines to tell, without empty ones."""
    sample = []
    room = SAMPLE_CHARACTERS
    for line in lines:
        if line.strip():
            sample.append(line[:room])
            room -= len(line)
        if room <= 0 or len(sample) == SAMPLE_LINES:
            break
    return sample


def faults_of(separator: str, sample: list[str]) -> Faults:
    rows = first_rows(sample, separator)
    if not rows:
        return Faults(unsplit_cells=float("inf"), has_one_column=True, uneven_share=1)
    widths = Counter(len(cells) for cells in reversed(rows))  # so that a title loses a tie
    [(usual_width, how_often)] = widths.most_common(1)
    return Faults(
        unsplit_cells=count_unsplit_cells(rows, separator),
        has_one_column=usual_width == 1,
        uneven_share=1 - how_often / len(rows),
    )


def first_rows(sample: list[str], separator: str) -> list[list[str]]:
    """Return the first rows that do not begin with #, or those that do if there are no others."""
    rows = []
    comments = []
    for _, cells in split(sample, separator, strict=False):
        if begins_with_hash(cells):
            comments.append(cells[:SAMPLE_COLUMNS])
        else:
            rows.append(cells[:SAMPLE_COLUMNS])
        if len(rows) == SAMPLE_ROWS:
            break
    return rows or comments[:SAMPLE_ROWS]


def count_unsplit_cells(rows: list[list[str]], separator: str) -> int:
    """Count them in a usual row. A row without digits, such as the header, tells nothing."""
    counts = []
    for cells in rows:
        if re.search(r"\d", "".join(cells)):
            counts.append(sum(is_unsplit(cell, separator) for cell in cells))
    return median(counts) if counts else 0


def is_unsplit(cell: str, separator: str) -> bool:
    """A cell such as 1;2 shows that the true separator is another one. 1,5 is one number."""
    if not DIGIT_BESIDE_A_SEPARATOR.search(cell):
        return False
    if separator == "," and " " in cell:  # 1,5 200,5 was cut at its decimal commas
        return True
    return not is_number(cell)
