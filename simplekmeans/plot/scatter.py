"""The scatter plot, as SVG. The player draws each of its frames on the same `Canvas`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from .. import checks
from ..text.printing import as_name
from ..vector import Vector
from . import marks, svg
from .axes import Axis, Chart, Span
from .groups import Groups, averages, numbered_like
from .marks import PLAIN, Look
from .names import Area, Label, Mark, Room, name_points, number_means
from .svg import XY
from .view import Scene, Source, View

HEIGHT = 430
HEIGHT_OF_STACKS = 330
HEIGHT_OF_A_LINE = 170
MAX_NAMED = 40  # points
NAME_SIZES = [svg.FONT, 16]  # the smaller is used if some names do not fit otherwise
MEAN_RADIUS = 11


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
    source = Source(points, names, axes, original)
    scene = Scene(source, assignments, means, labels)
    title = title or f"{len(source.points):,} points"
    canvas = Canvas(scene.view, scene.means.values(), title)
    canvas.name_points(point_names, scene.means)

    parts = []
    signs = [marks.MEAN_ENTRY] if scene.means else []
    groups = scene.classes or scene.clusters
    if scene.clusters and scene.classes:
        groups = numbered_like(scene.clusters.numbers, scene.classes)
        parts.append(canvas.spokes(scene.clusters.numbers, scene.means))
        signs.append(marks.SPOKE_ENTRY)
    if groups:
        looks = canvas.looks_of(groups)
        parts += canvas.dots(groups, looks)
        signs = marks.entries_for(groups, looks) + signs
    else:
        parts.append(marks.dots(canvas.pixels, PLAIN, canvas.radius))
    parts += [name.draw() for name in canvas.names]
    parts += canvas.mean_marks(scene.means)
    return canvas.picture(parts, scene.notes, signs)


class Canvas:
    """A chart that holds the points of a view, and every place in `means`."""

    def __init__(self, view: View, means: Iterable[Vector], title: str) -> None:
        self.view = view
        self.title = title
        self.heading = svg.heading(title)
        self.chart = chart_for(view, means, self.heading.height)
        self.box = self.chart.box
        self.radius = marks.radius_for(len(view.places))
        self.pixels = [self.box.pixel(place) for place in view.places]
        self.names: list[Label] = []
        self.notes: list[str] = []
        self.room = Room(Area(self.box.left, self.box.top, self.box.right, self.box.bottom))
        # In a cloud of many points, a mean's number has to cover some. Elsewhere it need not.
        if len(self.pixels) <= MAX_NAMED or view.is_line:
            self.room.add_marks(Mark(pixel, self.radius + 2) for pixel in self.pixels)

    def picture(
        self, parts: list[str], notes: list[str], signs: Sequence[marks.Entry] | None = None
    ) -> svg.Svg:
        """Put the parts on the chart, and below it a legend of the signs, and the notes."""
        chart = self.chart.draw()
        parts = [self.heading.drawing, chart.drawing, *parts]
        bottom = self.heading.height + chart.height
        if signs is not None:
            legend = marks.legend(bottom, signs)
            parts.append(legend.drawing)
            bottom += legend.height
        foot = svg.notes(bottom, notes + self.notes)
        return svg.Svg(bottom + foot.height, [*parts, foot.drawing], about=self.title)

    def mean_pixel(self, center: Vector) -> XY:
        return self.box.pixel(self.view.place_of_mean(center))

    def mean_marks(self, means: Mapping[int, Vector]) -> list[str]:
        """Return a cross for each mean, and its number."""
        crosses = [marks.cross(self.mean_pixel(center)) for center in means.values()]
        return crosses + [svg.bold(number.draw()) for number in self.numbers_of(means)]

    def numbers_of(self, means: Mapping[int, Vector]) -> list[Label]:
        return number_means(self.room, self.crosses(means), svg.FONT)

    def crosses(self, means: Mapping[int, Vector]) -> list[Mark]:
        return [Mark(self.mean_pixel(means[i]), MEAN_RADIUS, str(i)) for i in means]

    def name_points(
        self,
        point_names: Sequence[str] | None,
        means: Mapping[int, Vector],
        earlier_means: Iterable[Vector] = (),
    ) -> None:
        """Place the names clear of the means and their numbers, and count any that are left out."""
        if point_names is None:
            return
        count = len(self.view.source.points)
        names = checks.names(point_names, count)
        if count > MAX_NAMED:
            if not all(map(is_row_number, names)):
                self.notes.append(f"All {count:,} names are left out: the limit is {MAX_NAMED}.")
            return

        points = [Mark(at, self.radius + 2, as_name(name)) for at, name in zip(self.pixels, names)]
        room = self.room.copy()
        room.add_marks(self.crosses(dict(enumerate([*means.values(), *earlier_means]))))
        room.add_labels(self.numbers_of(means))
        self.names = name_points(room, points, self.crosses(means), NAME_SIZES)
        self.room.add_labels(self.names)
        if len(self.names) < count:
            self.notes.append(f"No room for {count - len(self.names)} of the {count} names.")

    def looks_of(self, groups: Groups) -> dict[int, Look]:
        centers = averages(self.pixels, self.view.source.pick_shown(groups.numbers))
        missed = (0, 0)  # a sample can miss a whole group
        return marks.looks_for({group: centers.get(group, missed) for group in groups.names})

    def dots(self, groups: Groups, looks: Mapping[int, Look]) -> list[str]:
        """Draw the points, each with the look of its group."""
        pixels = defaultdict(list)
        for group, pixel in zip(self.view.source.pick_shown(groups.numbers), self.pixels):
            pixels[group].append(pixel)
        return [marks.dots(pixels[group], looks[group], self.radius) for group in pixels]

    def spokes(self, clusters: Sequence[int], means: Mapping[int, Vector]) -> str:
        """Join each point to its mean. That shows the clusters while the colors show classes."""
        ends = {cluster: self.mean_pixel(center) for cluster, center in means.items()}
        path = ""
        for pixel, cluster in zip(self.pixels, self.view.source.pick_shown(clusters)):
            path += svg.line_through([pixel, ends[cluster]])
        return marks.spokes(path)


def chart_for(view: View, means: Iterable[Vector], top: int) -> Chart:
    x_span, y_span = view.spans(means)
    x = Axis(view.names[0], x_span)
    if not view.is_line:
        # With one scale, distances look as training saw them, but only in a view of all it saw.
        same_scale = view.source.shows_every_dimension and view.in_training_units
        return Chart(top, HEIGHT, x, Axis(view.names[1], y_span), same_scale)
    room_for_numbers = max(0.5, view.top / 20)
    heights = Span(min(0, y_span.low) - room_for_numbers, y_span.high + 1)
    if view.top == 1:
        return Chart(top, HEIGHT_OF_A_LINE, x, Axis("", heights))
    return Chart(top, HEIGHT_OF_STACKS, x, Axis("count", heights, whole=True, least=1))


def is_row_number(name: str) -> bool:
    """Nobody misses these in a picture of many points."""
    return name.lstrip("#").isdigit()
