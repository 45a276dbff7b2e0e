"""The table of the player's last frame: the size and the mean of each cluster."""

from __future__ import annotations

from collections.abc import Sequence

from ...reporting.printing import escape_html
from ...step import Step
from ...summary import summarize
from ...vector import Vector
from ..view import View


def result_table(result: Step, view: View, original: Sequence[Vector] | None) -> str:
    summary = summarize(result, view.points, columns=view.columns, original=original)
    html = "<table>"
    for cluster, size, _share_of_cost, *coordinates in summary.rows:
        html += "<tr>"
        for cell in [cluster, size, *coordinates]:
            html += f"<td>{escape_html(cell)}"
    return html + "</table>"
