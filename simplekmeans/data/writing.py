"""Writing a table back to a file as it came, with one more column for the clusters."""

from __future__ import annotations

import csv
import io
import os
from collections.abc import Iterator, Sequence

from .. import checks, files
from .cells import is_missing, is_number
from .table import Table

FORMULA_SIGNS = ("=", "+", "-", "@")


def write_csv(path: files.Path, table: Table, assignments: Sequence[int]) -> int:
    """Write the rows with a last column, `cluster`. Return how many formulas were made text."""
    checks.kind(table, Table, "read_csv")
    checks.one_each(assignments, "assignments", len(table.points))
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator_for(path, table))
    formula_count = 0
    for cells in rows_with_clusters(table, assignments):
        for index, cell in enumerate(cells):
            if is_formula(cell):
                cells[index] = "'" + cell
                formula_count += 1
        writer.writerow(cells)
    files.write(path, text.getvalue().encode(table.encoding))
    return formula_count


def separator_for(path: files.Path, table: Table) -> str:
    """Keep the separator of the input, unless the file's name promises another."""
    suffix = os.path.splitext(path)[1].lower()
    if suffix == ".tsv":
        return "\t"
    if suffix == ".csv" and table.separator == "\t":
        return ","
    return table.separator


def rows_with_clusters(table: Table, assignments: Sequence[int]) -> Iterator[list[str]]:
    """Yield the header, any units and every row. A row that was left out has no cluster."""
    header, *units = table.heads or [table.header]
    yield [*header, unused_name(table.header)]
    for cells in units:
        yield [*cells, ""]
    cluster_of_row = dict(zip(table.used, assignments))
    for index, row in enumerate(table.grid):
        yield [*row, str(cluster_of_row.get(index, ""))]


def unused_name(names: list[str]) -> str:
    """Name the new column. A table that was clustered before already has one named cluster."""
    name = "cluster"
    number = 1
    while name in names:
        number += 1
        name = f"cluster_{number}"
    return name


def is_formula(cell: str) -> bool:
    """A spreadsheet would run such a cell, unless a ' stands in front of it."""
    return cell.startswith(FORMULA_SIGNS) and not is_number(cell) and not is_missing(cell)
