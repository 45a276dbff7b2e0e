"""What is visible in each frame of the player."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from ...vector import Means
from .. import marks, svg
from ..canvas import Canvas
from ..looks import PLAIN, Look
from ..regions import region
from .film import CONTENT, Piece
from .recording import Frame

REGIONS, RINGS, POINTS, TRAILS, MEANS = range(5)  # the layers, from the back
NO_CLUSTER = -1


class Painter:
    def __init__(self, canvas: Canvas, looks: Mapping[int, Look]) -> None:
        self.canvas = canvas
        self.looks = looks
        # Thousands of points are drawn in each of hundreds of frames, so spell each part once.
        self.places = [f"M{svg.place(pixel)}" for pixel in canvas.pixels]
        self.elements = {}
        self.outlines = {}
        for cluster, look in {NO_CLUSTER: PLAIN, **looks}.items():
            self.elements[cluster] = svg.fill(CONTENT, look.color)
            self.outlines[cluster] = look.outline(canvas.radius)

    def paint(self, frames: Sequence[Frame]) -> Iterator[set[Piece]]:
        """Yield, for each frame, all that is visible in it."""
        unassigned = [NO_CLUSTER] * len(self.places)
        clusters = unassigned
        old_means: Means = []
        trails: set[Piece] = set()
        for frame in frames:
            old_clusters = clusters
            if frame.kind == "start":
                clusters = unassigned
            elif frame.assignments:
                clusters = frame.assignments

            if frame.kind in ("start", "swap", "shift", "done"):  # a loop begins, or all is over
                trails = set()
            if frame.kind not in ("start", "done"):
                trails |= self.trails(old_means, frame)
            old_means = frame.means

            pieces = self.points(clusters) | self.means(frame.means) | self.regions(frame.means)
            if frame.kind == "assign":
                pieces |= self.rings(old_clusters, clusters)
            yield pieces | trails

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
        return {(MEANS, CONTENT, mark) for mark in self.canvas.mean_marks(means)}

    def trails(self, old_means: Means, frame: Frame) -> set[Piece]:
        """Join each mean that moved to the place where it was."""
        draw = marks.arrow if frame.kind == "swap" else marks.trail
        starts = self.canvas.mean_pixels(old_means)
        ends = self.canvas.mean_pixels(frame.means)
        pieces = set()
        for start, end in zip(starts, ends):
            if start != end:
                pieces.add((TRAILS, CONTENT, draw(start, end)))
        return pieces

    def regions(self, means: Means) -> set[Piece]:
        """Shade the places nearest each mean. Only a picture of every dimension can show them."""
        view = self.canvas.view
        box = self.canvas.box
        if len(set(view.axes)) < view.dimensions:
            return set()
        centers = [view.mean_xy(center) for center in means]
        pieces = set()
        for cluster in range(len(centers)):
            corners = region(cluster, centers, box.x, box.y)
            if corners:
                border = svg.line_through(map(box.pixel, corners)) + "z"
                pieces.add((REGIONS, svg.fill(CONTENT, self.looks[cluster].color, 0.13), border))
                pieces.add((REGIONS, svg.stroke(CONTENT, "#aaaaaa"), border))
        return pieces
