"""The table of the player's last frame: the size and the mean of each cluster."""

from collections.abc import Sequence

from ...step import Step
from ...summary import summarize
from ...text.html import escape_html
from ..svg import text_width
from ..view import Source

# Widths are in font sizes, as in page.css.
WIDTH = 27  # of a table that fits beside the picture, and on a phone
WIDEST_CELL = 12  # a wider one goes on several lines
PADDING = 0.8  # between two cells

Table = Sequence[Sequence[str]]


def result_html(result: Step, source: Source) -> str:
    summary = summarize(result, source.points, columns=source.columns, original=source.original)
    rows = []
    for cluster, size, _share_of_cost, *coordinates in summary.rows:
        rows.append([cluster, size, *coordinates])

    heading = "The size and the mean of each cluster"
    cost_units = "the columns' units"
    if source.original:
        heading += ", in the original units"
        cost_units = "scaled units"
    tables = "".join(map(table_html, layout(rows)))
    cost = f"Cost {result.cost:.6g}: the sum of squared distances, in {cost_units}."
    return f"<h2>{heading}</h2>{tables}<p>{cost}</p>"


def layout(rows: Table) -> list[Table]:
    """Give each cluster a row or a column, whichever makes fewer tables, or else fewer lines."""
    turned = list(zip(*rows))
    return min(narrow_tables(rows), narrow_tables(turned), key=tables_and_lines)


def tables_and_lines(tables: Sequence[Table]) -> tuple[int, int]:
    return len(tables), sum(map(len, tables))


def narrow_tables(rows: Table) -> list[Table]:
    """Split a table that is too wide into several, each of which repeats the first column."""
    first, *others = zip(*rows)
    groups = [[first]]
    for column in others:
        is_full = sum(map(width_of, [*groups[-1], column])) > WIDTH
        if is_full:
            groups.append([first])
        groups[-1].append(column)
    return [list(zip(*columns)) for columns in groups]


def width_of(column: Sequence[str]) -> float:
    return min(max(map(text_width, column)), WIDEST_CELL) + PADDING


def table_html(rows: Table) -> str:
    html = "<table>"
    for row in rows:
        html += "<tr>"
        for cell in row:
            start = "<td class='long'>" if text_width(cell) > WIDEST_CELL else "<td>"
            html += start + escape_html(cell)
    return html + "</table>"
