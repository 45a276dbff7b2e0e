"""The picture for choosing k: the cost and the silhouette, each against k."""

from collections.abc import Mapping, Sequence

from .. import checks
from ..scores import LAST, LONE, LUCK, SCALE, Choice
from ..text.printing import listed, printable, wrapped
from . import svg
from .axes import Axis, Box, Chart, Span, span_of
from .marks import BLUE, RED, ring
from .terminal import Grid, Text

SCORE_NAME = "silhouette (higher is better)"
COST_HEIGHT = 200
SCORE_HEIGHT = 270
ROOM_FOR_BANDS = 116  # their names stand to the right of the chart, where no curve can be


def k_curves(
    choice: Choice, *, names: Sequence[str] | None = None, standardized: bool = False
) -> svg.Svg:
    """Draw the cost and the silhouette against k, from what `choose_k` returned.

    The picture says which columns (`names`) were used, and whether they were `standardized`.
    """
    checks.kind(choice, Choice, "choose_k")
    title = title_of(choice)
    heading = svg.heading(title)
    k_axis = Axis("k", k_span(choice), whole=True, least=1)
    cost_axis = Axis("cost", Span(0, max(choice.costs.values())))
    score_axis = Axis(SCORE_NAME, Span(min(0, *choice.silhouettes.values()), 1))

    costs = Chart(heading.height, COST_HEIGHT, k_axis, cost_axis)
    middle = heading.height + costs.draw().height
    scores = Chart(middle, SCORE_HEIGHT, k_axis, score_axis)
    left = max(costs.box.left, scores.box.left)
    for chart in (costs, scores):  # so that each k of one chart is above the same k of the other
        chart.set_margins(left, ROOM_FOR_BANDS)
    lower = scores.draw()
    notes = svg.notes(middle + lower.height, notes_of(choice, "A ring marks", names, standardized))

    parts = [heading.drawing, costs.draw().drawing, lower.drawing]
    parts += bands(scores.box, choice.band)
    parts += curve(costs.box, choice.costs, choice.best_k)
    parts += curve(scores.box, choice.silhouettes, choice.best_k)
    parts.append(notes.drawing)
    return svg.Svg(middle + lower.height + notes.height, parts, about=title)


def k_span(choice: Choice) -> Span:
    return Span(1, max(choice.costs))


def title_of(choice: Choice) -> str:
    """Name the band that the ringed point is in, and any reason not to trust it."""
    score = choice.silhouettes[choice.best_k]
    title = f'k = {choice.best_k} scores best ({score:.3f}), in the "{choice.band}" band'
    if choice.doubt in (LONE, LUCK, LAST):
        title += f", but {choice.doubt}"
    if choice.suggests_larger_ks:
        title += "; try larger ones with --max-k"
    return title


def notes_of(
    choice: Choice, sign: str, names: Sequence[str] | None, standardized: bool
) -> list[str]:
    notes = [
        f"{sign} the k with the highest silhouette.",
        "The lowest cost cannot choose k, since more clusters cost less.",
    ]
    if names is not None:
        columns = printable(listed([str(name) for name in names]))
        units = "standardized units" if standardized else "their own units"
        notes.append(f"Columns used, in {units}: {columns}.")
    elif standardized:
        notes.append("The columns are in standardized units.")
    for note in choice.notes():
        notes.append(f"{note[0].upper()}{note[1:]}.")
    return notes


def curve(box: Box, values: Mapping[int, float], best_k: int) -> list[str]:
    """Return a line through the values, a dot on each, and a ring around that of the best k."""
    pixels = [box.pixel((k, value)) for k, value in values.items()]
    dots = "".join(f"M{svg.place(pixel)}h0" for pixel in pixels)
    best = box.pixel((best_k, values[best_k]))
    return [
        svg.stroke(svg.line_through(pixels), BLUE, 2.5),
        svg.stroke(dots, BLUE, 9 if len(pixels) <= 40 else 4),
        svg.stroke(f"M{svg.place(best)}{ring(10)}", RED, 3),
    ]


def bands(box: Box, best_band: str) -> list[str]:
    """Divide the chart into the bands of the scale. Name each, and shade that of the best score."""
    parts = []
    top = float(box.top)
    for band, least in {**SCALE, "very weak": box.y.low}.items():
        bottom = box.down(least)
        name = svg.text(box.right + 6, round((top + bottom) / 2) + 7, band, "start")
        if band == best_band:
            parts.append(svg.fill(f"M{box.left} {top}H{svg.WIDTH}V{bottom}H{box.left}z", RED, 0.1))
        parts.append(svg.pale(name))
        if band in SCALE:
            parts.append(svg.stroke(f"M{box.left} {bottom}H{svg.WIDTH}", svg.GRAY, 1.5, "6 6"))
        top = bottom
    return parts


def text_k_curves(
    choice: Choice, *, names: Sequence[str] | None = None, standardized: bool = False
) -> Text:
    """Draw the same two curves in ASCII. The best k is in brackets."""
    costs = text_curve(choice, choice.costs)
    scores = text_curve(choice, choice.silhouettes)
    margin = max(costs.margin(), scores.margin())
    lines = costs.lines("k", "cost", margin) + scores.lines("k", SCORE_NAME, margin)
    lines += map(wrapped, notes_of(choice, "Brackets mark", names, standardized))
    return Text("\n".join(lines))


def text_curve(choice: Choice, values: Mapping[int, float]) -> Grid:
    grid = Grid(k_span(choice), span_of(values.values()))
    grid.number_the_ends()
    for k, value in values.items():
        grid.put(grid.cell((k, value)), "o")
    grid.put(grid.cell((choice.best_k, values[choice.best_k])), "[o]")
    return grid
