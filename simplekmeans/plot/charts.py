"""Still pictures, as SVG."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from ..scores import SAMPLE, STRONG, Choice
from ..vector import Vector
from . import svg
from .view import View


def scatter(
    points: Iterable[Vector],
    assignments: Iterable[int] = (),
    means: Iterable[Vector] = (),
    *,
    names: Sequence[str] | None = None,
    axes: Sequence[int] | None = None,
    title: str = "",
) -> svg.Svg:
    """Draw the points by cluster. `names` labels every dimension; `axes` picks two by index."""
    view = View(points, names, axes)
    assignments, means = view.checked(assignments, means)
    flat = len(view.axes) == 1
    box = svg.Axes((100, 68, 560, 130 if flat else 420), *view.spans(means), view.dimensions == 2)
    title = title or f"{len(view.points):,} points"
    parts = [svg.heading(box.left, title, view.note), box.draw(*view.names)]

    radius = svg.radius_for(len(view.shown))
    paths = defaultdict(list)
    for i in view.shown:
        cluster = assignments[i] if assignments else None
        paths[cluster].append(f"M{box.at(view.xy(view.points[i]))}{svg.shape_of(cluster, radius)}")
    parts += [svg.fill("".join(path), cluster, 0.85) for cluster, path in paths.items()]
    parts += [svg.mean_mark(box.pixel(view.mean_xy(mean)), str(i)) for i, mean in enumerate(means)]

    labels = {c: f"cluster {c} ({size:,})" for c, size in sorted(Counter(assignments).items())}
    parts.append(svg.legend(688, 80, labels, most=8 if flat else 18, means=bool(means)))
    return svg.Svg(850, box.top + box.height + 64, parts)


def k_curves(choice: Choice) -> svg.Svg:
    """Draw the cost and the silhouette against k, from what `choose_k` returned."""
    note = f"Silhouettes are from a sample of about {SAMPLE:,} points" if choice.sampled else ""
    parts = [svg.heading(100, choice.verdict(), note)]
    ks = (1, max(choice.costs))
    cost_box = svg.Axes((100, 68, 360, 320), ks, (0, max(choice.costs.values())))
    score_box = svg.Axes((560, 68, 360, 320), ks, (min(0, *choice.silhouettes.values()), 1))
    for box, values, name in [
        (cost_box, choice.costs, "cost"),
        (score_box, choice.silhouettes, "silhouette"),
    ]:
        places = [box.at(xy) for xy in values.items()]
        best = box.at((choice.best_k, values[choice.best_k]))
        parts += [
            box.draw("k", name, whole_x=True),
            svg.stroke("M" + "L".join(places), svg.COLORS[0], 2.5),
            svg.stroke("".join(f"M{place}h0" for place in places), svg.COLORS[0], 9),
            svg.stroke(f"M{best}{svg.shape_of(0, 10)}", svg.COLORS[4], 3),
        ]
    _, y = score_box.pixel((1, STRONG))
    parts.append(svg.stroke(f"M560 {y}h360", svg.GRAY, 1.5, " stroke-dasharray='6 6'"))
    parts.append(svg.text(928, y + 5, "2/3", "start"))
    return svg.Svg(990, 452, parts)
