"""A table goes back to a file as it came, with its clusters."""

from __future__ import annotations

import csv
import io
import os
from collections.abc import Sequence
from itertools import chain

from .. import checks, files
from .cells import is_missing, is_number
from .table import Table


def write_csv(path: files.Path, table: Table, assignments: Sequence[int]) -> int:
    """Write the rows with a last column, `cluster`. Return how many formulas were made text."""
    checks.kind(table, Table, "read_csv")
    checks.one_each(assignments, "assignments", len(table.points))
    name, copies = "cluster", 1
    while name in table.header:
        name = f"cluster_{(copies := copies + 1)}"
    clusters = dict(zip(table.used, map(str, assignments)))
    heads = [[*cells, last] for cells, last in zip(table.heads or [table.header], [name, ""])]
    rows = ([*cells, clusters.get(i, "")] for i, cells in enumerate(table.grid))

    suffix, text, guarded = os.path.splitext(path)[1].lower(), io.StringIO(), 0
    separators = {".tsv": "\t", ".csv": table.separator.replace("\t", ",")}
    writer = csv.writer(text, delimiter=separators.get(suffix, table.separator))
    for cells in chain(heads, rows):
        for i, cell in enumerate(cells):
            if cell.startswith(("=", "+", "-", "@")) and not (is_number(cell) or is_missing(cell)):
                cells[i], guarded = "'" + cell, guarded + 1  # a spreadsheet would run it
        writer.writerow(cells)
    files.write(path, text.getvalue().encode(table.encoding))
    return guarded
