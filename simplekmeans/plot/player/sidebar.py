"""What stands beside the player's picture: the legend, the result and the cost curve."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...step import Step
from ...summary import summarize
from ...text.html import escape_html
from .. import marks, svg
from ..axes import Axis, Box, Chart, Span
from ..marks import RED, Look
from ..svg import text_width
from ..view import Source
from .film import timed
from .recording import Frame, Recording

CURVE_TOP = 8
CURVE_HEIGHT = 190

TRAIL_ENTRY = marks.Entry(marks.trail((-11, 0), (11, 0)), "its trail")
RING_ENTRY = marks.Entry(svg.stroke("M0 0" + marks.ring(8), width=1.5), "just changed cluster")
SWAP_ENTRY = marks.Entry(marks.arrow((-16, 0), (22, 0)), "swap")

# Widths are in font sizes, as in player.css.
WIDTH = 27  # of a table that fits beside the picture, and on a phone
WIDEST_CELL = 12  # a wider one goes on several lines
PADDING = 0.8  # between two cells
SIGN = 1.5


class TableCell(NamedTuple):
    text: str
    sign: str = ""  # that stands before it


type Rows = Sequence[Sequence[TableCell]]


def key_to(frames: Sequence[Frame], looks: Mapping[int, Look], recording: Recording) -> str:
    """Return the legend of the steps. In the frame of the result, its table takes that place."""
    clusters = [marks.entry_for(look, f"cluster {cluster}") for cluster, look in looks.items()]
    signs = [marks.MEAN_ENTRY, TRAIL_ENTRY, RING_ENTRY]
    if any(frame.kind == "swap" for frame in frames):
        signs.append(SWAP_ENTRY)
    if not recording.result:
        return timed("div", 0, len(frames), legend(clusters, signs))
    last = len(frames) - 1
    result = result_html(recording.result, recording.source, clusters)
    return timed("div", 0, last, legend(clusters, signs)) + timed("section", last, last + 1, result)


def legend(*lists: Sequence[marks.Entry]) -> str:
    html = ""
    for entries in lists:
        items = [f"<li>{sign_of(entry)}{escape_html(entry.words)}" for entry in entries]
        html += f"<ul>{''.join(items)}</ul>"
    return html


def sign_of(entry: marks.Entry) -> str:
    return f"<svg class='sign' viewBox='-16 -11 32 22'>{entry.mark}</svg>"


# The result


def result_html(result: Step, source: Source, clusters: Sequence[marks.Entry]) -> str:
    summary = summarize(result, source.points, columns=source.columns, original=source.original)
    rows = []
    for row, sign in zip(summary.rows, ["", *map(sign_of, clusters)]):
        cluster, size, _share_of_cost, *coordinates = row
        rows.append([TableCell(cluster, sign), *map(TableCell, [size, *coordinates])])

    heading = f"The size and the mean {sign_of(marks.MEAN_ENTRY)} of each cluster"
    cost_units = "the columns' units"
    if source.original:
        heading += ", in the original units"
        cost_units = "scaled units"
    tables = "".join(map(table_html, layout(rows)))
    cost = f"Cost {result.cost:.6g}: the sum of squared distances, in {cost_units}."
    return f"<h2>{heading}</h2>{tables}<p>{cost}</p>"


def layout(rows: Rows) -> list[Rows]:
    """Give each cluster a row or a column, whichever makes fewer tables, or else fewer lines."""
    turned = list(zip(*rows))
    return min(narrow_tables(rows), narrow_tables(turned), key=tables_and_lines)


def tables_and_lines(tables: Sequence[Rows]) -> tuple[int, int]:
    return len(tables), sum(map(len, tables))


def narrow_tables(rows: Rows) -> list[Rows]:
    """Split a table that is too wide into several, each of which repeats the first column."""
    first, *others = zip(*rows)
    groups = [[first]]
    for column in others:
        is_full = sum(map(width_of, [*groups[-1], column])) > WIDTH
        if is_full:
            groups.append([first])
        groups[-1].append(column)
    return [list(zip(*columns)) for columns in groups]


def width_of(column: Sequence[TableCell]) -> float:
    widths = [text_width(text) + (SIGN if sign else 0) for text, sign in column]
    return min(max(widths), WIDEST_CELL) + PADDING


def table_html(rows: Rows) -> str:
    html = "<table>"
    for row in rows:
        html += "<tr>"
        for text, sign in row:
            start = "<td class='long'>" if text_width(text) > WIDEST_CELL else "<td>"
            html += start + sign + escape_html(text)
    return html + "</table>"


# The cost curve


def cost_curve(frames: Sequence[Frame], skips_to_the_end: bool, scaled: bool) -> svg.Svg:
    """Draw the cost at each step. A red cursor marks the frame that is shown."""
    highest = max((frame.cost for frame in frames if frame.assignments), default=0)
    steps = Axis("step", Span(1, len(frames)), whole=True, least=1)
    costs = Axis("cost (scaled)" if scaled else "cost", Span(0, highest))
    chart = Chart(CURVE_TOP, CURVE_HEIGHT, steps, costs)
    background = chart.draw()

    places = {}  # by index, for each frame that has a cost
    for index, frame in enumerate(frames):
        if frame.assignments:
            places[index] = svg.place(chart.box.pixel((index + 1, frame.cost)))

    parts = [background.drawing, *lines(frames, places, skips_to_the_end)]
    for index in range(len(frames)):
        parts.append(cursor(chart.box, index, places))
    return svg.Svg(CURVE_TOP + background.height, parts)


def lines(frames: Sequence[Frame], places: dict[int, str], skips_to_the_end: bool) -> list[str]:
    """The line is solid in a loop, dashed across a swap or a shift, and broken between runs."""
    solid = ""
    dashed = ""
    last_place = ""
    for index, place in places.items():
        before = frames[index - 1]
        after_a_skip = skips_to_the_end and index == len(frames) - 1
        goes_on = bool(last_place) and before.run == frames[index].run and not after_a_skip
        if goes_on and before.assignments:
            solid += f"L{place}h0"
        else:
            solid += f"M{place}h0"
        if goes_on and before.kind in ("swap", "shift"):
            dashed += f"M{last_place}L{place}"
        last_place = place
    return [svg.stroke(solid, width=2.5), svg.stroke(dashed, width=2, dashes="3 6")]


def cursor(box: Box, index: int, places: dict[int, str]) -> str:
    drawing = svg.stroke(f"M{box.across(index + 1)} {box.top}v{box.height}", RED, 1.5)
    if index in places:
        drawing += svg.stroke(f"M{places[index]}h0", RED, 11)
    return timed("g", index, index + 1, drawing)
