"""Writing a table back to a file as it came, with one more column for the clusters."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from .. import checks, files
from .missing import is_missing
from .numbers import is_number
from .table import Table

FORMULA_SIGN = re.compile("[-=+@－＝＋＠]")  # in East Asia, also in full width
CUT_AT = ",;\t\r\n"  # where some spreadsheet would end a cell


def write_csv(path: files.Path, table: Table, assignments: Sequence[int]) -> int:
    """Write the rows with a last column, `cluster`. Return how many formulas were made text."""
    checks.kind(table, Table, "read_csv")
    checks.one_each(assignments, "assignments", len(table.points))
    content = io.BytesIO()
    text = io.TextIOWrapper(content, table.encoding, newline="")
    writer = csv.writer(text, delimiter=separator_for(path, table))
    formula_count = 0
    for cells in rows_with_clusters(table, assignments):
        for index, cell in enumerate(cells):
            cells[index] = as_text(cell)
            if cells[index] != cell:
                formula_count += 1
        writer.writerow(cells)
    text.flush()
    files.write(path, content.getvalue())
    return formula_count


def separator_for(path: files.Path, table: Table) -> str:
    """Keep the separator of the input, unless the file's name promises another."""
    suffix = files.suffix_of(path)
    if suffix == ".tsv":
        return "\t"
    if suffix == ".csv" and table.separator == "\t":
        return ","
    return table.separator


def rows_with_clusters(table: Table, assignments: Sequence[int]) -> Iterator[list[str]]:
    """Yield the header, any units and every row. A row that was left out has no cluster."""
    names, units = table.written_header
    yield [*(names or table.header), unused_name(table.header)]
    if units:
        yield [*units, ""]
    clusters: list[int | str] = [""] * len(table.cells.lines)
    for index, cluster in zip(table.used, assignments):
        clusters[index] = cluster
    for row, cluster_or_nothing in zip(table.cells, clusters):
        yield [*row, str(cluster_or_nothing)]


def unused_name(names: list[str]) -> str:
    """Name the new column. A table that was clustered before already has one named cluster."""
    name = "cluster"
    number = 1
    while name in names:
        number += 1
        name = f"cluster_{number}"
    return name


def as_text(cell: str) -> str:
    """Put a ' before anything that a spreadsheet would run as a formula.

    A spreadsheet that expects another separator cuts the cell there, so each part is looked at.

    >>> as_text("=1+2"), as_text("a;=1+2;"), as_text("-1,5")
    ("'=1+2", "a;'=1+2;", '-1,5')
    """
    if not FORMULA_SIGN.search(cell) or is_number(cell):
        return cell
    cell = with_apostrophe_if_formula(cell)
    for character in CUT_AT:
        parts = cell.split(character)
        cell = character.join(map(with_apostrophe_if_formula, parts))
    return cell


def with_apostrophe_if_formula(part: str) -> str:
    return "'" + part if is_formula(part) else part


def is_formula(part: str) -> bool:
    """It begins with a sign, after any spaces and quotes, which a spreadsheet may remove."""
    text = part.strip(' "')
    return bool(FORMULA_SIGN.match(text)) and not is_number(text) and not is_missing(text)
