"""Drawing the frames of the player, and storing them in little room.

Most of a frame is the same as in the frame before. So a frame is a set of pieces, and each piece is
written once, with the frame in which it appears and the frame in which it is gone.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ...vector import Vector
from .. import marks, svg
from ..groups import NO_GROUP
from ..marks import Look
from ..names import Mark, Room
from ..polygons import region
from ..scatter import Canvas
from .recording import Frame

MAX_BYTES = 3_000_000  # which leaves room under 5 MB for the last frame and the rest of the page
CONTENT = "{}"  # stands in an element where its content goes
REGIONS, RINGS, POINTS, TRAILS, MEANS = range(5)  # the layers, from the back

# A layer, an element, and the content of that element: (2, "<path d='{}'/>", "M10 20h5")
type Piece = tuple[int, str, str]


class Animator:
    def __init__(self, canvas: Canvas, looks: Mapping[int, Look], with_regions: bool) -> None:
        self.canvas = canvas
        self.looks = looks
        # Only a picture of every dimension can show which mean is nearest.
        self.with_regions = with_regions and canvas.view.source.shows_every_dimension

    def paint(self, frames: Sequence[Frame]) -> Iterator[set[Piece]]:
        """Yield, for each frame, all that is visible in it."""
        unassigned = [NO_GROUP] * len(self.canvas.view.points)
        old_clusters: Sequence[int] = []
        for frame, means in zip(frames, self.paint_means(frames)):
            clusters = frame.assignments
            if not clusters and frame.kind in ("swap", "shift"):
                clusters = [frame.crossed.get(i, old) for i, old in enumerate(old_clusters)]
            clusters = list(clusters or unassigned)

            rings = set()
            if clusters != old_clusters:
                points = self.points(clusters)
                if frame.kind in ("assign", "shift") and old_clusters != unassigned:
                    rings = self.rings(old_clusters, clusters)
            yield points | rings | means
            old_clusters = clusters

    def paint_means(self, frames: Sequence[Frame]) -> Iterator[set[Piece]]:
        """Yield each frame's means, with their regions, and their trails since the loop began."""
        old_means: Mapping[int, Vector] = {}
        for frame in frames:
            is_fresh = not old_means or frame.kind in ("start", "swap", "shift", "done")
            if is_fresh:
                trails: set[Piece] = set()
                room = self.canvas.room.copy()
                tails = self.tails(old_means, frame)
            if frame.kind not in ("start", "done"):
                trails |= self.trails(old_means, frame, room)
            if is_fresh or frame.means != old_means:
                means = self.means(frame.means, room, tails) | self.regions(frame.means)
            yield means | trails
            old_means = frame.means

    def still(self, points: str, means: Mapping[int, Vector]) -> set[Piece]:
        """Return a frame of these points, already drawn, and the means."""
        return {(POINTS, CONTENT, points)} | self.means(means, self.canvas.room)

    def points(self, clusters: Sequence[int]) -> set[Piece]:
        elements = {color: svg.fill(CONTENT, color) for color in [*marks.COLORS, svg.GRAY]}
        shapes = self.canvas.shapes(clusters, self.looks)
        return {(POINTS, elements[color], path) for color, path in shapes}

    def rings(self, old_clusters: Sequence[int], clusters: Sequence[int]) -> set[Piece]:
        """Circle each place where a point changed cluster."""
        changed = {i for i, old in enumerate(old_clusters) if old != clusters[i]}
        element = svg.stroke(CONTENT, width=1.5)
        pieces = set()
        for pile, (pixel, radius) in zip(self.canvas.drawn, self.canvas.spots):
            if not changed.isdisjoint(pile.members):
                pieces.add((RINGS, element, f"M{svg.place(pixel)}{marks.ring(radius * 1.2 + 3)}"))
        return pieces

    def means(
        self, means: Mapping[int, Vector], room: Room, tails: Sequence[Mark] = ()
    ) -> set[Piece]:
        return {(MEANS, CONTENT, mark) for mark in self.canvas.mean_marks(means, room, tails)}

    def tails(self, old_means: Mapping[int, Vector], frame: Frame) -> list[Mark]:
        """Return where a swap's arrow begins. A number there would seem to be the arrow's."""
        if frame.kind != "swap":
            return []
        left = {i: old for i, old in old_means.items() if old != frame.means[i]}
        return self.canvas.crosses(left)

    def trails(self, old_means: Mapping[int, Vector], frame: Frame, room: Room) -> set[Piece]:
        """Join each mean that moved to the place where it was. No number may stand on the way."""
        draw = marks.arrow if frame.kind == "swap" else marks.trail
        pieces = set()
        for cluster, old in old_means.items():
            start = self.canvas.mean_pixel(old)
            end = self.canvas.mean_pixel(frame.means[cluster])
            if start != end:
                pieces.add((TRAILS, CONTENT, draw(start, end)))
                room.add_line(start, end)
        return pieces

    def regions(self, means: Mapping[int, Vector]) -> set[Piece]:
        """Shade the places that are nearest each mean."""
        if not self.with_regions:
            return set()
        box = self.canvas.box
        centers = [self.canvas.piles.place_of_mean(center) for center in means.values()]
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
