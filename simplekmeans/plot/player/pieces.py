"""What is visible in each frame of the player.

A piece is a layer, an SVG element with CONTENT in place of its shape, and that shape. film.py
joins the pieces that differ only in their shape, which keeps the page small.
"""

from collections.abc import Iterator, Mapping, Sequence

from ...vector import Means
from .. import marks, svg
from ..canvas import Canvas
from ..groups import Groups
from ..looks import PLAIN, Look
from ..regions import region
from .film import CONTENT, Piece
from .recording import Frame

REGIONS, RINGS, POINTS, TRAILS, MEANS = range(5)  # the layers, from the back
NO_CLUSTER = -1


class Painter:
    def __init__(self, canvas: Canvas, looks: Mapping[int, Look], with_regions: bool) -> None:
        self.canvas = canvas
        self.looks = looks
        # Only a picture of every dimension can show which mean is nearest.
        self.with_regions = with_regions and canvas.view.shows_every_dimension
        # Thousands of points are drawn in each of hundreds of frames, so build each text once.
        self.places = [f"M{svg.place(pixel)}" for pixel in canvas.pixels]
        self.elements = {}
        self.outlines = {}
        for cluster, look in {NO_CLUSTER: PLAIN, **looks}.items():
            self.elements[cluster] = svg.fill(CONTENT, look.color)
            self.outlines[cluster] = look.outline(canvas.radius)

    def paint(self, frames: Sequence[Frame]) -> Iterator[set[Piece]]:
        """Yield, for each frame, all that is visible in it."""
        unassigned = [NO_CLUSTER] * len(self.places)
        old_clusters: Sequence[int] = unassigned
        old_means: Means = []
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
        spokes = self.canvas.spokes(result.assignments, dict(enumerate(result.means)))
        dots = "".join(self.canvas.dots(classes, looks))
        return {(REGIONS, CONTENT, spokes), (POINTS, CONTENT, dots)} | self.means(result.means)

    def points(self, clusters: Sequence[int]) -> set[Piece]:
        pieces = set()
        for place, cluster in zip(self.places, clusters):
            pieces.add((POINTS, self.elements[cluster], place + self.outlines[cluster]))
        return pieces

    def rings(self, old_clusters: Sequence[int], clusters: Sequence[int]) -> set[Piece]:
        """Circle the points that changed cluster."""
        element = svg.stroke(CONTENT, width=1.5)
        circle = PLAIN.outline(self.canvas.radius * 3 // 2 + 2)
        pieces = set()
        for place, old, new in zip(self.places, old_clusters, clusters):
            if old != new and old != NO_CLUSTER:
                pieces.add((RINGS, element, place + circle))
        return pieces

    def means(self, means: Means) -> set[Piece]:
        drawn = self.canvas.mean_marks(dict(enumerate(means)))
        return {(MEANS, CONTENT, mark) for mark in drawn}

    def trails(self, old_means: Means, frame: Frame) -> set[Piece]:
        """Join each mean that moved to the place where it was."""
        draw = marks.arrow if frame.kind == "swap" else marks.trail
        starts = map(self.canvas.mean_pixel, old_means)
        ends = map(self.canvas.mean_pixel, frame.means)
        pieces = set()
        for start, end in zip(starts, ends):
            if start != end:
                pieces.add((TRAILS, CONTENT, draw(start, end)))
        return pieces

    def regions(self, means: Means) -> set[Piece]:
        """Shade the places that are nearest each mean."""
        if not self.with_regions:
            return set()
        box = self.canvas.box
        centers = [self.canvas.view.place_of_mean(center) for center in means]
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
