"""The scatter plot, as SVG. The player draws each of its frames on the same `Canvas`."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product

from .. import checks
from ..text.printing import as_name
from ..vector import Vector
from . import marks, svg
from .axes import Axis, Chart, Span
from .groups import NO_GROUP, Groups, averages, numbered_like
from .marks import Look
from .names import Area, Label, Mark, Room, draw_labels, left_out, name_points, number_means
from .piles import FEW, Pile, Piles, one_by_one
from .polygons import hull
from .svg import XY
from .view import Scene, Source, View

# In pixels.
HEIGHT = 430
HEIGHT_OF_STACKS = 330
HEIGHT_OF_A_LINE = 170
MEAN_RADIUS = 11
WIDEST_BAR = 40
SMALL_FONT = 16

MAX_STACKS = 100
MAX_DOTS = 200  # with more points, or
MAX_DOTS_IN_A_STACK = 20  # with a higher stack, one column is drawn as bars
MAX_GROWTH = 4  # the largest pile's radius is at most this many times the usual one
MAX_SPOKES = 400  # more would cover the points
MAX_NAMED = 250  # points
MAX_NUMBERED = 40  # points, if their names are only row numbers
MAX_NAMES_IN_A_PILE = 3

type Shape = tuple[str, str]  # a color and a path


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
    canvas = Canvas(scene.view, list(scene.means.values()), title)
    canvas.label_points(point_names, scene.means)

    signs = [marks.MEAN_ENTRY] if scene.means else []
    if scene.clusters and scene.classes:
        points_drawn, legend = canvas.compared(scene.classes, scene.clusters.numbers, scene.means)
    else:
        groups = scene.classes or scene.clusters or Groups([NO_GROUP] * len(source.points), {})
        looks = canvas.looks_of(groups)
        points_drawn = canvas.filled(groups.numbers, looks)
        legend = marks.entries_for(groups, looks)
    parts = [points_drawn, draw_labels(canvas.labels), *canvas.mean_marks(scene.means, canvas.room)]
    return canvas.picture(parts, scene.notes, legend + signs)


class Canvas:
    """A chart that holds the points of a view, and every place in `means`.

    drawn   the piles that get a shape each
    spots   where each of those is in the picture, and its radius
    room    what is free for the numbers of the means
    labels  the names and counts beside the piles
    named   by its index, the name of each point that has it in the picture
    """

    def __init__(self, view: View, means: Sequence[Vector], title: str) -> None:
        self.view = view
        self.title = title
        self.heading = svg.heading(title)
        self.piles = Piles(view, means, MAX_STACKS)
        self.notes = self.piles.notes
        self.chart = chart_for(self.piles, self.heading.height)
        self.box = self.chart.box

        fits_dots = len(view.points) <= MAX_DOTS and self.piles.largest <= MAX_DOTS_IN_A_STACK
        self.has_bars = view.is_line and not fits_dots
        self.drawn = one_by_one(self.piles.all) if view.is_line and fits_dots else self.piles.all
        self.spots = [(self.box.pixel(pile.place), self.radius_of(pile)) for pile in self.drawn]
        self.moves = [f"M{svg.place(pixel)}" for pixel, _ in self.spots]
        if not view.is_line and self.piles.largest > 1:
            most = self.piles.largest
            self.notes.append(f"A mark's area shows its number of points: up to {most:,}.")

        self.labels: list[Label] = []
        self.named: dict[int, str] = {}
        self.room = self.room_for_numbers()

    def room_for_numbers(self) -> Room:
        """In a cloud of many points, a mean's number has to cover some. Elsewhere it need not."""
        top = self.box.down(0) if self.has_bars else self.box.top
        room = Room(Area(self.box.left, top, self.box.right, self.box.bottom))
        if len(self.drawn) <= FEW or self.view.is_line:
            room.add_marks(Mark(pixel, radius + 1) for pixel, radius in self.spots)
        return room

    def radius_of(self, pile: Pile) -> float:
        """Dots in stacks shrink to keep off their neighbors. A pile's area goes with its count."""
        radius = marks.radius_for(len(self.view.points))
        if self.view.is_line:
            return max(min(radius, self.stack_spacing() / 2), radius * 2 / 3)
        largest = MAX_GROWTH * marks.radius_for(len(self.drawn))
        radius = min(radius, largest / math.sqrt(self.piles.largest))
        return max(radius * math.sqrt(len(pile.members)), marks.SMALLEST)

    def stack_spacing(self) -> float:
        return self.box.width * self.piles.spacing / self.box.x.length or math.inf

    def picture(
        self, parts: list[str], notes: list[str], legend: Sequence[marks.Entry] = ()
    ) -> svg.Svg:
        """Put the parts on the chart, and the legend and the notes below it."""
        chart = self.chart.draw()
        bottom = self.heading.height + chart.height
        signs = marks.legend(bottom, legend)
        foot = svg.notes(bottom + signs.height, notes + self.notes)
        parts = [self.heading.drawing, chart.drawing, *parts, signs.drawing, foot.drawing]
        return svg.Svg(bottom + signs.height + foot.height, parts, about=self.title)

    # The points

    def looks_of(self, groups: Groups) -> dict[int, Look]:
        firsts = [groups.numbers[pile.members[0]] for pile in self.drawn]
        centers = averages([pixel for pixel, _ in self.spots], firsts)
        missed = (0, 0)  # a sample can miss a whole group
        return marks.looks_for({group: centers.get(group, missed) for group in groups.names})

    def filled(self, groups: Sequence[int], looks: Mapping[int, Look]) -> str:
        """Draw the points, each with the look of its group."""
        paths = defaultdict(list)
        for color, path in self.shapes(groups, looks):
            paths[color].append(path)
        return "".join(svg.fill("".join(paths[color]), color, 0.85) for color in paths)

    def shapes(self, groups: Sequence[int], looks: Mapping[int, Look]) -> Iterator[Shape]:
        """A pile that holds several groups is divided among them, as a bar or as a pie."""
        looks = {NO_GROUP: marks.PLAIN, **looks}
        for pile, move, (_, radius) in zip(self.drawn, self.moves, self.spots):
            group = groups[pile.members[0]]
            is_mixed = len(pile.members) > 1 and any(groups[i] != group for i in pile.members)
            if not is_mixed and not self.has_bars:
                yield looks[group].color, move + marks.path_of(looks[group].shape, radius)
                continue
            total = len(pile.members)
            below = 0
            for group, count in sorted(Counter(groups[i] for i in pile.members).items()):
                if self.has_bars:
                    path = self.bar(pile.place[0], below, below + count)
                else:
                    path = move + marks.slice_of_pie(radius, below / total, (below + count) / total)
                yield looks[group].color, path
                below += count

    def bar_width(self) -> float:
        return round(min(0.85 * self.stack_spacing(), WIDEST_BAR), 1)

    def bar(self, x: float, low: int, high: int) -> str:
        width = self.bar_width()
        left = self.box.across(x) - width / 2
        bottom = self.box.down(low)
        return f"M{left:g} {bottom:g}V{self.box.down(high):g}h{width:g}V{bottom:g}z"

    def compared(
        self, classes: Groups, clusters: Sequence[int], means: Mapping[int, Vector]
    ) -> tuple[str, list[marks.Entry]]:
        """Draw the points by class, with lines that show the clusters. Return also the legend."""
        classes = numbered_like(clusters, classes)
        looks = self.looks_of(classes)
        points = self.filled(classes.numbers, looks)
        legend = marks.entries_for(classes, looks)

        has_spokes = len(self.drawn) <= MAX_SPOKES and not self.has_bars
        # With columns left out, clusters overlap, and only their middles can be told apart.
        share = 1 if self.view.source.shows_every_dimension or self.view.is_line else 0.75
        path = ""
        for cluster, pixels in self.pixels_by_cluster(clusters).items():
            center = self.mean_pixel(means[cluster])
            if has_spokes:
                path += "".join(
                    svg.line_through([pixel, center]) for pixel in dict.fromkeys(pixels)
                )
            else:
                pixels.sort(key=partial(math.dist, center))
                path += svg.line_through(hull(pixels[: math.ceil(share * len(pixels))])) + "z"
        if has_spokes:
            return marks.spokes(path) + points, [*legend, marks.SPOKE_ENTRY]
        return points + marks.outline(path), [*legend, marks.outline_entry(share)]

    def pixels_by_cluster(self, clusters: Sequence[int]) -> dict[int, list[XY]]:
        """Return where the points of each cluster are. Bars get a box, which suggests no shape."""
        pixels: dict[int, list[XY]] = defaultdict(list)
        for pile, (pixel, _) in zip(self.drawn, self.spots):
            for cluster, count in Counter(clusters[i] for i in pile.members).items():
                if self.has_bars:
                    sides = [round(pixel[0] + side * self.bar_width(), 1) for side in (-0.5, 0.5)]
                    ends = [self.box.down(0), self.box.down(self.piles.largest)]
                    pixels[cluster] += product(sides, ends)
                else:
                    pixels[cluster] += [pixel] * count
        return pixels

    # The means

    def mean_pixel(self, center: Vector) -> XY:
        return self.box.pixel(self.piles.place_of_mean(center))

    def crosses(self, means: Mapping[int, Vector]) -> list[Mark]:
        return [Mark(self.mean_pixel(means[i]), MEAN_RADIUS, str(i)) for i in means]

    def mean_marks(
        self, means: Mapping[int, Vector], room: Room, rivals: Sequence[Mark] = ()
    ) -> list[str]:
        """Return a cross for each mean, and its number."""
        crosses = self.crosses(means)
        numbers = number_means(room, crosses, svg.FONT, rivals)
        drawn = [marks.cross(cross.pixel) for cross in crosses]
        return drawn + [svg.bold(number.draw()) for number in numbers]

    # The labels

    def label_points(
        self,
        point_names: Sequence[str] | None,
        means: Mapping[int, Vector],
        earlier_means: Iterable[Vector] = (),
    ) -> None:
        """Place names and counts clear of the means, and say how many names found no room."""
        wanted = self.names_to_draw(point_names)
        if not wanted and not self.piles.has_counts:
            return
        spots = []
        for pile, (pixel, radius) in zip(self.drawn, self.spots):
            spots.append(Mark(pixel, radius + 1, self.text_of(pile, wanted)))

        crosses = self.crosses(means)
        room = self.room.copy()
        room.add_labels(number_means(room, crosses, svg.FONT))
        room.add_marks(spots + crosses)
        room.add_marks({Mark(self.mean_pixel(center), MEAN_RADIUS) for center in earlier_means})
        sizes = [svg.FONT, SMALL_FONT] if wanted and len(spots) <= FEW else [SMALL_FONT]
        self.labels = name_points(room, spots, crosses, sizes)
        self.room.add_labels(self.labels)

        missing = set(left_out(spots, self.labels))
        for pile, spot in zip(self.drawn, spots):
            if self.is_named(pile, wanted) and spot not in missing:
                self.named.update({i: wanted[i] for i in pile.members})
        if len(self.named) < len(wanted):
            self.notes.append(
                f"No room for {len(wanted) - len(self.named)} of the {len(wanted)} names."
            )

    def names_to_draw(self, point_names: Sequence[str] | None) -> list[str]:
        if point_names is None:
            return []
        count = len(self.view.points)
        given = checks.names(point_names, count)
        if count > MAX_NUMBERED and all(name.lstrip("#").isdigit() for name in given):
            return []  # nobody misses these in a picture of many points
        if count > MAX_NAMED:
            self.notes.append(f"All {count:,} names are left out: the limit is {MAX_NAMED}.")
            return []
        return [as_name(name) for name in given]

    def is_named(self, pile: Pile, wanted: Sequence[str]) -> bool:
        return bool(wanted) and len(pile.members) <= MAX_NAMES_IN_A_PILE and not self.has_bars

    def text_of(self, pile: Pile, wanted: Sequence[str]) -> str:
        if self.is_named(pile, wanted):
            return ", ".join(wanted[i] for i in pile.members)
        if self.piles.has_counts and len(pile.members) > 1:
            return f"({len(pile.members):,})"
        return ""


def chart_for(piles: Piles, top: int) -> Chart:
    view = piles.view
    x = Axis(view.names[0], piles.x)
    if not view.is_line:
        # With one scale, distances look as training saw them, but only in a view of all it saw.
        same_scale = view.source.shows_every_dimension and view.in_training_units
        return Chart(top, HEIGHT, x, Axis(view.names[1], piles.y), same_scale)
    room_for_numbers = max(0.5, piles.largest / 20)
    heights = Span(min(0, piles.y.low) - room_for_numbers, piles.largest + 1)
    if piles.largest == 1:
        return Chart(top, HEIGHT_OF_A_LINE, x, Axis("", heights))
    return Chart(top, HEIGHT_OF_STACKS, x, Axis("count", heights, whole=True, least=0))
