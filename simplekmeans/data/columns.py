"""The names of the columns, and the choice of those to cluster."""

from collections.abc import Sequence
from typing import NamedTuple

from ..text.printing import listed, printable
from .cells import has_gaps
from .grid import Grid
from .measurements import ROW_NUMBERS, Column, why_not_a_measurement


class Selection(NamedTuple):
    chosen: list[int]  # the indexes of the columns to cluster
    left_out: list[str]  # sentences about the others


def column_names(header: list[str], width: int) -> list[str]:
    """Return a name that can be printed for each column, even if the header gives none."""
    names = []
    for index in range(width):
        name = printable(header[index]) if header else ""
        names.append(name or default_name(index))
    return names


def default_name(index: int) -> str:
    return f"column {index + 1}"


def find_column(name: str, names: list[str]) -> int:
    """Return the index of the column with this name or, if there is none, with this number."""
    if names.count(name) > 1:
        raise ValueError(f"more than one column is named {name!r}: give its number, from 1")
    if name in names:
        return names.index(name)
    if str(name).isdecimal() and 1 <= int(name) <= len(names):
        return int(name) - 1
    raise ValueError(f"there is no column {name!r} among {listed(names, 30)}")


def select_by_name(wanted: Sequence[str], names: list[str], labels: set[int]) -> Selection:
    chosen = [find_column(name, names) for name in wanted]
    distinct = set(chosen)
    if len(distinct) < len(chosen) or distinct & labels:
        raise ValueError(f"a column is chosen twice, or also as labels, in {list(wanted)}")
    others = [name for index, name in enumerate(names) if index not in distinct]
    if not others:
        return Selection(chosen, [])
    return Selection(chosen, [f"{listed(others)}: not chosen"])


def select_measurements(
    grid: Grid, row_count: int, header: list[str], labels: set[int], missing: set[str]
) -> Selection:
    """Choose every column that holds measurements in the first `row_count` rows."""
    reasons = []
    for index in range(grid.width):
        if index in labels:
            reasons.append("given as labels")
        else:
            cells = filled_cells(grid, index, row_count, missing)
            reasons.append(why_not_a_measurement(Column(index, header, cells)))
            cells.clear()  # so that two columns are never in memory together

    # If 1, 2, 3 is all that there is to cluster, the user means it as data.
    if all(reasons) and ROW_NUMBERS in reasons:
        reasons[reasons.index(ROW_NUMBERS)] = ""

    selection = Selection([], [])
    for index, name in enumerate(column_names(header, grid.width)):
        if reasons[index]:
            selection.left_out.append(f"{name}: {reasons[index]}")
        else:
            selection.chosen.append(index)
    return selection


def filled_cells(grid: Grid, index: int, row_count: int, missing: set[str]) -> list[str]:
    cells = grid.column(index, range(row_count))
    if has_gaps(cells, missing):
        return [cell for cell in cells if cell.lower() not in missing]
    return cells
