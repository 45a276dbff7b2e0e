"""The scatter plot, as SVG."""

from collections.abc import Iterable, Sequence

from ..vector import Vector
from . import marks, svg
from .canvas import Canvas
from .groups import Groups, numbered_like
from .looks import PLAIN
from .scene import Scene
from .view import Source


def scatter(
    points: Iterable[Vector],
    assignments: Iterable[object] = (),
    means: Iterable[Vector] = (),
    *,
    names: Sequence[str] | None = None,  # of the dimensions
    axes: Sequence[int] | None = None,  # the two to draw; by default, those that separate best
    title: str = "",
    point_names: Sequence[str] | None = None,
    labels: Iterable[object] = (),  # each point's known class
    original: Iterable[Vector] | None = None,  # the points before scaling, whose units are drawn
) -> svg.Svg:
    """Draw the points by cluster. With `labels`, draw them by class, and join each to its mean."""
    scene = Scene(Source(points, names, axes, original), assignments, means, labels)
    title = title or f"{len(scene.source.points):,} points"
    heading = svg.heading(title)
    canvas = Canvas(scene.view, scene.means.values(), heading.height)
    canvas.name_points(point_names, scene.means)
    groups = groups_to_color(scene)

    parts = [heading.drawing, canvas.background.drawing]
    signs = [marks.MEAN_ENTRY] if scene.means else []
    if scene.clusters and scene.classes:
        parts.append(canvas.spokes(scene.clusters.numbers, scene.means))
        signs.append(marks.SPOKE_ENTRY)
    if groups:
        looks = canvas.looks_of(groups)
        parts += canvas.dots(groups, looks)
        entries = marks.entries_for(groups, looks) + signs
    else:
        parts.append(marks.dots(canvas.pixels, PLAIN, canvas.radius))
        entries = signs
    parts += [name.draw() for name in canvas.names]
    parts += canvas.mean_marks(scene.means)

    bottom = heading.height + canvas.background.height
    legend = marks.legend(bottom, entries)
    notes = svg.notes(bottom + legend.height, scene.notes() + canvas.notes)
    parts += [legend.drawing, notes.drawing]
    return svg.Svg(bottom + legend.height + notes.height, parts, about=title)


def groups_to_color(scene: Scene) -> Groups | None:
    if scene.clusters and scene.classes:
        return numbered_like(scene.clusters.numbers, scene.classes)
    return scene.clusters or scene.classes
