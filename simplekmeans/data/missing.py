"""Cells with no value. A point needs every coordinate, so a row with such a cell is left out."""

import re
from collections import Counter
from collections.abc import Iterable

from ..text.printing import counted, listed
from .rows import Cells, listed_lines

# Cells that mean "no value", in lower case.
WORDS = {"na", "n/a", "<na>", "nan", "null", "none"}
SIGNS = {"", "?", ".", "-", "--", "\N{EN DASH}", "\N{EM DASH}"}
SPREADSHEET_ERRORS = {"#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#null!", "#name?"}
MISSING = WORDS | SIGNS | SPREADSHEET_ERRORS

# A column lacks many values if they are more than both of these, or if it has no others.
FEW = 2
SMALL_SHARE = 0.02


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


def complete_rows(
    cells: Cells, rows: range, chosen: list[int], names: list[str], missing: set[str]
) -> tuple[list[int], list[str]]:
    """Return the rows that have a value in each chosen column, and a sentence about any others."""
    lacking = {index: rows_without_value(cells, index, rows, missing) for index in chosen}
    incomplete: set[int] = set().union(*lacking.values())
    if not incomplete:
        return list(rows), []
    cure = advice(lacking, len(rows), names)
    if len(incomplete) == len(rows):
        raise ValueError(f"every row is incomplete{cure}")
    lines = [cells.lines[row] for row in sorted(incomplete)]
    complete = [row for row in rows if row not in incomplete]
    return complete, [f"{listed_lines(lines)}: incomplete{cure}"]


def rows_without_value(cells: Cells, index: int, rows: range, missing: set[str]) -> list[int]:
    if not cells.may_hold(missing, index):
        return []
    return [row for row, cell in zip(rows, cells.column(index, rows)) if cell.lower() in missing]


def advice(lacking: dict[int, list[int]], row_count: int, names: list[str]) -> str:
    """Say which columns to leave out, and how many rows that would keep, if that helps.

    `lacking` holds, for each chosen column, the rows in which it has no value.
    """
    indexes, kept = columns_to_leave_out(lacking, row_count)
    if not indexes:
        return ""
    if len(indexes) > 1:
        columns = listed([names[index] for index in sorted(indexes)])
        cure = f"leave them out with --columns to keep {counted(kept, 'row')}"
        return f"; {columns} have many gaps: {cure}"
    [index] = indexes
    lost = len(lacking[index])
    which = "them" if kept == lost else f"{kept:,} of them"
    return f"; {names[index]} lacks {lost:,}: leave it out with --columns to keep {which}"


def columns_to_leave_out(lacking: dict[int, list[int]], row_count: int) -> tuple[list[int], int]:
    """Return the columns, and the number of rows that are complete only without them.

    Begin with the column that lacks the most. If other columns still lose most of its rows, leave
    out the next one too. At least one column must stay.
    """
    worst_first = sorted(lacking, key=lambda index: len(lacking[index]), reverse=True)
    missing_in_row = Counter(row for rows in lacking.values() for row in rows)
    kept = 0
    for count, index in enumerate(worst_first[:-1], start=1):
        lost = len(lacking[index])
        if lost < row_count and lost <= max(FEW, SMALL_SHARE * row_count):
            break
        for row in lacking[index]:
            missing_in_row[row] -= 1
            if missing_in_row[row] == 0:
                kept += 1
        if kept > len(lacking[worst_first[0]]) / 2:
            return worst_first[:count], kept
    return [], 0
