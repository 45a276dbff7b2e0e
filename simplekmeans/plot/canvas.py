"""What `scatter` and the player both draw on: the chart of a view, with the points' names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from .. import checks, vector
from ..text.printing import as_name
from ..vector import Vector
from . import marks, svg
from .axes import Axis, Chart
from .groups import Groups
from .looks import Look, looks_for, radius_for
from .names import Area, Label, Mark, Room, name_points, number_means
from .svg import XY
from .ticks import Span
from .view import View

HEIGHT = 430
HEIGHT_OF_STACKS = 330
HEIGHT_OF_A_LINE = 170
MAX_NAMED = 40  # points
NAME_SIZES = [svg.FONT, 16]  # the smaller is used if some names do not fit otherwise
MEAN_RADIUS = 11


class Canvas:
    """A chart that holds the points of a view, and every place in `means`.

    background  the frame, grid and axes
    pixels      where each shown point goes
    """

    def __init__(self, view: View, means: Iterable[Vector], top: int) -> None:
        chart = chart_for(view, means, top)
        self.view = view
        self.box = chart.box
        self.background = chart.draw()
        self.radius = radius_for(len(view.places))
        self.pixels = [self.box.pixel(place) for place in view.places]
        self.names: list[Label] = []
        self.notes: list[str] = []
        self.bounds = Area(self.box.left, self.box.top, self.box.right, self.box.bottom)
        self.room = Room(self.bounds)
        # In a cloud of many points, a mean's number has to cover some. Elsewhere it need not.
        if len(self.pixels) <= MAX_NAMED or view.is_line:
            self.room.add_marks(Mark(pixel, self.radius + 2) for pixel in self.pixels)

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

    def pixels_by_group(self, numbers: Sequence[int]) -> dict[int, list[XY]]:
        pixels = defaultdict(list)
        for group, pixel in zip(numbers, self.pixels):
            pixels[group].append(pixel)
        return pixels

    def looks_of(self, groups: Groups) -> dict[int, Look]:
        pixels = self.pixels_by_group(groups.numbers)
        centers = {}
        for group in groups.names:
            members = pixels.get(group) or [(0, 0)]  # a sample can miss a whole group
            centers[group] = vector.mean(members)
        return looks_for(centers)

    def dots(self, groups: Groups, looks: Mapping[int, Look]) -> list[str]:
        """Draw the points, each with the look of its group."""
        drawn = []
        for group, pixels in self.pixels_by_group(groups.numbers).items():
            drawn.append(marks.dots(pixels, looks[group], self.radius))
        return drawn

    def spokes(self, clusters: Sequence[int], means: Mapping[int, Vector]) -> str:
        """Join each point to its mean. That shows the clusters while the colors show classes."""
        ends = {cluster: self.mean_pixel(center) for cluster, center in means.items()}
        path = ""
        for pixel, cluster in zip(self.pixels, clusters):
            path += svg.line_through([pixel, ends[cluster]])
        return marks.spokes(path)


def chart_for(view: View, means: Iterable[Vector], top: int) -> Chart:
    x_span, y_span = view.spans(means)
    x = Axis(view.names[0], x_span)
    if not view.is_line:
        # With one scale, distances look as training saw them, but only in a view of all it saw.
        same_scale = view.shows_every_dimension and view.in_training_units
        return Chart(top, HEIGHT, x, Axis(view.names[1], y_span), same_scale)
    room_for_numbers = max(0.5, view.top / 20)
    heights = Span(min(0, y_span.low) - room_for_numbers, y_span.high + 1)
    if view.top == 1:
        return Chart(top, HEIGHT_OF_A_LINE, x, Axis("", heights))
    return Chart(top, HEIGHT_OF_STACKS, x, Axis("count", heights, whole=True, least=1))


def is_row_number(name: str) -> bool:
    """Nobody misses these in a picture of many points."""
    return name.lstrip("#").isdigit()
