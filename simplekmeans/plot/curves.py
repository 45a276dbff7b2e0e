"""The picture for choosing k: the cost and the silhouette, each against k."""

from __future__ import annotations

from collections.abc import Mapping

from .. import checks
from ..scores import SAMPLE, SCALE, Choice
from . import svg
from .axes import Axis, Box, Chart
from .looks import BLUE, PLAIN, RED
from .ticks import Span

HEIGHT = 230  # of each chart


def k_curves(choice: Choice) -> svg.Svg:
    """Draw the cost and the silhouette against k, from what `choose_k` returned."""
    checks.kind(choice, Choice, "choose_k")
    note = ""
    if choice.sampled:
        note = f"Silhouettes are from a sample of about {SAMPLE:,} points"
    heading = svg.heading(choice.verdict(), note)

    k_axis = Axis("k", Span(1, max(choice.costs)), whole=True)
    cost_axis = Axis("cost", Span(0, max(choice.costs.values())))
    score_axis = Axis("silhouette", Span(min(0, *choice.silhouettes.values()), 1))

    costs = Chart(heading.height, HEIGHT, k_axis, cost_axis)
    upper = costs.draw()
    scores = Chart(heading.height + upper.height, HEIGHT, k_axis, score_axis)
    lower = scores.draw()

    parts = [heading.drawing, upper.drawing]
    parts += curve(costs.box, choice.costs, choice.best_k)
    parts.append(lower.drawing)
    parts += curve(scores.box, choice.silhouettes, choice.best_k)
    parts += bands(scores.box)
    return svg.Svg(heading.height + upper.height + lower.height, parts)


def curve(box: Box, values: Mapping[int, float], best_k: int) -> list[str]:
    """Return a line through the values, a dot on each, and a ring around that of the best k."""
    pixels = [box.pixel((k, value)) for k, value in values.items()]
    dots = "".join(f"M{svg.place(pixel)}h0" for pixel in pixels)
    best = box.pixel((best_k, values[best_k]))
    return [
        svg.stroke(svg.line_through(pixels), BLUE, 2.5),
        svg.stroke(dots, BLUE, 9),
        svg.stroke(f"M{svg.place(best)}{PLAIN.outline(10)}", RED, 3),
    ]


def bands(box: Box) -> list[str]:
    """Mark the scores above which the evidence is weak, reasonable and strong."""
    parts = []
    for word, least in SCALE.items():
        y = box.down(least)
        parts.append(svg.stroke(f"M{box.left} {y}h{box.width}", svg.GRAY, 1.5, "6 6"))
        parts.append(svg.pale(svg.text(svg.WIDTH - 35, y - 6, word, "end")))
    return parts
