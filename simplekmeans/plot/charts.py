"""Still pictures, as SVG."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from .. import checks, vector
from ..scores import SAMPLE, SCALE, Choice
from ..vector import Vector
from . import marks, svg
from .view import View


def scatter(
    points: Iterable[Vector],
    assignments: Iterable[object] = (),
    means: Iterable[Vector] = (),
    *,
    names: Sequence[str] | None = None,
    axes: Sequence[int] | None = None,
    title: str = "",
    point_names: Sequence[str] | None = None,
) -> svg.Svg:
    """Draw the points by cluster or label. `names` names each dimension; `axes` picks two."""
    view = View(points, names, axes)
    groups, words, means = view.checked(assignments, means)
    heading, top = svg.heading(title or f"{len(view.points):,} points", view.note)
    box, frame, bottom = marks.frame(view, means, top, view.names)

    pixels = defaultdict(list)
    for i in view.shown:
        pixels[groups[i] if groups else -1].append(box.pixel(view.xy(view.points[i])))
    middles = {group: vector.mean(pixels.get(group) or [(0, 0)]) for group in words}
    looks, radius = marks.looks_for(middles), marks.radius_for(len(view.shown))
    parts = [heading, frame]
    for group, places in pixels.items():
        look = looks.get(group, marks.Look())
        path = "".join(f"M{x:g} {y:g}{look.outline(radius)}" for x, y in places)
        parts.append(svg.fill(path, look.color, 0.85))
    named, taken = marks.point_labels(view, box, point_names)
    parts += [*named, *marks.mean_marks([box.pixel(view.mean_xy(m)) for m in means], taken)]

    sizes = Counter(groups)
    entries = [(marks.key(looks[group]), f"{words[group]} ({sizes[group]:,})") for group in words]
    legend, bottom = marks.legend(bottom, entries + [(marks.cross(0, 0), "mean")] * bool(means))
    return svg.Svg(bottom, [*parts, legend])


def k_curves(choice: Choice) -> svg.Svg:
    """Draw the cost and the silhouette against k, from what `choose_k` returned."""
    checks.kind(choice, Choice, "choose_k")
    note = f"Silhouettes are from a sample of about {SAMPLE:,} points" if choice.sampled else ""
    heading, top = svg.heading(choice.verdict(), note)
    parts, blue, red = [heading], marks.COLORS[0], marks.COLORS[4]
    for name, values, span in [
        ("cost", choice.costs, (0, max(choice.costs.values()))),
        ("silhouette", choice.silhouettes, (min(0, *choice.silhouettes.values()), 1)),
    ]:
        box, frame, top = svg.chart(top, 230, (1, max(choice.costs)), span, ["k", name], "whole")
        places = [box.at(xy) for xy in values.items()]
        best = box.at((choice.best_k, values[choice.best_k]))
        parts += [frame, svg.stroke("M" + "L".join(places), blue, 2.5)]
        parts.append(svg.stroke("".join(f"M{place}h0" for place in places), blue, 9))
        parts.append(svg.stroke(f"M{best}{marks.Look().outline(10)}", red, 3))
    for word, least in SCALE.items():
        _, y = box.pixel((1, least))
        parts.append(svg.stroke(f"M{box.left} {y}h{box.width}", svg.GRAY, 1.5, "6 6"))
        parts.append(f"<g fill='#555555'>{svg.text(svg.WIDTH - 35, y - 6, word, 'end')}</g>")
    return svg.Svg(top, parts)
