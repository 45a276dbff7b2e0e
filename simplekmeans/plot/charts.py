"""The scatter plot, as SVG."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from .. import vector
from ..vector import Vector
from . import marks, svg
from .canvas import Canvas
from .groups import Groups, groups_of
from .looks import PLAIN, Look, looks_for
from .svg import XY
from .view import View

NO_GROUP = -1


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
    groups = groups_of(assignments, len(view.points))
    means = view.checked_means(means)

    heading = svg.heading(title or f"{len(view.points):,} points", view.note)
    canvas = Canvas(view, means, heading.height, view.names, point_names)
    pixels = pixels_by_group(canvas, groups)
    looks = looks_of_groups(pixels, groups)
    entries = legend_entries(groups, looks)
    if means:
        entries.append(marks.MEAN_ENTRY)
    bottom = heading.height + canvas.background.height
    legend = marks.legend(bottom, entries)

    parts = [heading.drawing, canvas.background.drawing]
    for group, members in pixels.items():
        parts.append(dots(members, looks.get(group, PLAIN), canvas.radius))
    parts += canvas.names
    parts += canvas.mean_marks(means)
    parts.append(legend.drawing)
    return svg.Svg(bottom + legend.height, parts)


def pixels_by_group(canvas: Canvas, groups: Groups) -> dict[int, list[XY]]:
    pixels = defaultdict(list)
    for index, pixel in zip(canvas.view.shown, canvas.pixels):
        group = groups.numbers[index] if groups.numbers else NO_GROUP
        pixels[group].append(pixel)
    return pixels


def looks_of_groups(pixels: dict[int, list[XY]], groups: Groups) -> dict[int, Look]:
    centers = {}
    for group in groups.names:
        members = pixels.get(group) or [(0, 0)]  # a sample can miss a whole group
        centers[group] = vector.mean(members)
    return looks_for(centers)


def dots(pixels: list[XY], look: Look, radius: int) -> str:
    outline = look.outline(radius)
    path = "".join(f"M{svg.place(pixel)}{outline}" for pixel in pixels)
    return svg.fill(path, look.color, 0.85)


def legend_entries(groups: Groups, looks: dict[int, Look]) -> list[marks.Entry]:
    sizes = Counter(groups.numbers)
    entries = []
    for group, name in groups.names.items():
        entries.append(marks.entry_for(looks[group], f"{name} ({sizes[group]:,})"))
    return entries
