"""Drawing the frames of the player, and storing them in little room.

Most of a frame is the same as in the frame before. So a frame is a set of pieces, and each piece is
written once, with the frame in which it appears and the frame in which it is gone.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ...vector import Vector
from .. import marks, svg
from ..groups import Groups
from ..marks import PLAIN, Look
from ..polygons import region
from ..scatter import Canvas
from .recording import Frame

MAX_BYTES = 3_000_000  # which leaves room under 5 MB for the last frame and the rest of the page
CONTENT = "{}"  # stands in an element where its content goes
REGIONS, RINGS, POINTS, TRAILS, MEANS = range(5)  # the layers, from the back
NO_CLUSTER = -1

# A layer, an element, and the content of that element: (2, "<path d='{}'/>", "M10 20h5")
type Piece = tuple[int, str, str]


class Painter:
    def __init__(self, canvas: Canvas, looks: Mapping[int, Look], with_regions: bool) -> None:
        self.canvas = canvas
        self.looks = looks
        self.pick_shown = canvas.view.source.pick_shown
        # Only a picture of every dimension can show which mean is nearest.
        self.with_regions = with_regions and canvas.view.source.shows_every_dimension
        # Thousands of points are drawn in each of hundreds of frames, so build each text once.
        self.places = [f"M{svg.place(pixel)}" for pixel in canvas.pixels]
        self.elements = {}
        self.outlines = {}
        for cluster, look in {NO_CLUSTER: PLAIN, **looks}.items():
            self.elements[cluster] = svg.fill(CONTENT, look.color)
            self.outlines[cluster] = look.outline(canvas.radius)

    def paint(self, frames: Sequence[Frame]) -> Iterator[set[Piece]]:
        """Yield, for each frame, all that is visible in it."""
        unassigned = [NO_CLUSTER] * len(self.canvas.view.source.points)
        old_clusters: Sequence[int] = unassigned
        old_means: Mapping[int, Vector] = {}
        trails: set[Piece] = set()
        for frame in frames:
            if frame.kind == "start":
                old_clusters = unassigned
            clusters = frame.assignments or after_shifts(old_clusters, frame.crossed)

            if frame.kind in ("start", "swap", "shift", "done"):  # a loop begins, or all is over
                trails = set()
            if frame.kind not in ("start", "done"):
                trails |= self.trails(old_means, frame)
            if frame.means != old_means:
                means = self.means(frame.means) | self.regions(frame.means)

            pieces = self.points(clusters) | means | trails
            if frame.kind in ("assign", "shift"):
                pieces |= self.rings(old_clusters, clusters)
            yield pieces
            old_clusters = clusters
            old_means = frame.means

    def classes(self, classes: Groups, looks: Mapping[int, Look], result: Frame) -> set[Piece]:
        """Draw the points by their known class, each joined to its cluster's mean."""
        spokes = self.canvas.spokes(result.assignments, result.means)
        dots = "".join(self.canvas.dots(classes, looks))
        return {(REGIONS, CONTENT, spokes), (POINTS, CONTENT, dots)} | self.means(result.means)

    def points(self, clusters: Sequence[int]) -> set[Piece]:
        pieces = set()
        for place, cluster in zip(self.places, self.pick_shown(clusters)):
            pieces.add((POINTS, self.elements[cluster], place + self.outlines[cluster]))
        return pieces

    def rings(self, old_clusters: Sequence[int], clusters: Sequence[int]) -> set[Piece]:
        """Circle the points that changed cluster."""
        element = svg.stroke(CONTENT, width=1.5)
        circle = PLAIN.outline(self.canvas.radius * 3 // 2 + 2)
        pieces = set()
        for place, old, new in zip(self.places, *map(self.pick_shown, [old_clusters, clusters])):
            if old != new and old != NO_CLUSTER:
                pieces.add((RINGS, element, place + circle))
        return pieces

    def means(self, means: Mapping[int, Vector]) -> set[Piece]:
        drawn = self.canvas.mean_marks(means)
        return {(MEANS, CONTENT, mark) for mark in drawn}

    def trails(self, old_means: Mapping[int, Vector], frame: Frame) -> set[Piece]:
        """Join each mean that moved to the place where it was."""
        draw = marks.arrow if frame.kind == "swap" else marks.trail
        starts = map(self.canvas.mean_pixel, old_means.values())
        ends = map(self.canvas.mean_pixel, frame.means.values())
        pieces = set()
        for start, end in zip(starts, ends):
            if start != end:
                pieces.add((TRAILS, CONTENT, draw(start, end)))
        return pieces

    def regions(self, means: Mapping[int, Vector]) -> set[Piece]:
        """Shade the places that are nearest each mean."""
        if not self.with_regions:
            return set()
        box = self.canvas.box
        centers = [self.canvas.view.place_of_mean(center) for center in means.values()]
        pieces = set()
        for cluster in range(len(centers)):
            corners = region(cluster, centers, box.x, box.y)
            if corners:
                border = svg.line_through(map(box.pixel, corners)) + "z"
                pieces.add((REGIONS, svg.fill(CONTENT, self.looks[cluster].color, 0.13), border))
                pieces.add((REGIONS, svg.stroke(CONTENT, "#aaaaaa"), border))
        return pieces


def after_shifts(clusters: Sequence[int], crossed: Mapping[int, int]) -> list[int]:
    return [crossed.get(index, cluster) for index, cluster in enumerate(clusters)]


class Film:
    def __init__(self) -> None:
        self.length = 0  # in frames
        self.size = 0  # in bytes
        self.visible_since: dict[Piece, int] = {}
        self.written: list[tuple[int, str]] = []  # each element, after its layer

    def add(self, pieces: set[Piece]) -> None:
        """Add a frame in which exactly these pieces are visible."""
        self.write(self.visible_since.keys() - pieces)
        for piece in pieces - self.visible_since.keys():
            self.visible_since[piece] = self.length
        self.length += 1

    def write(self, gone: Iterable[Piece]) -> None:
        """Write pieces that end here. Those that look alike and came together share an element."""
        alike = defaultdict(list)
        for piece in sorted(gone):
            layer, element, content = piece
            first = self.visible_since.pop(piece)
            alike[layer, element, first].append(content)
        for (layer, element, first), contents in alike.items():
            drawing = timed("g", first, self.length, element.replace(CONTENT, "".join(contents)))
            self.written.append((layer, drawing))
            self.size += len(drawing)

    def finish(self) -> list[str]:
        """End the film, and return its elements from the back to the front."""
        self.write(list(self.visible_since))
        return [drawing for _, drawing in sorted(self.written)]


def film_of(frames: Iterable[set[Piece]], count: int) -> Film:
    """Film as many of the `count` frames as fit, and always the last."""
    film = Film()
    for number, pieces in enumerate(frames, start=1):
        if film.size <= MAX_BYTES or number == count:
            film.add(pieces)
    return film


def timed(tag: str, first: int, end: int, content: str) -> str:
    """Return an element that is visible from frame `first` up to, but not in, frame `end`."""
    visible = " class='on'" if first == 0 else ""
    return f"<{tag} data-first='{first}' data-end='{end}'{visible}>{content}</{tag}>"
