"""The step player: one HTML file in which to page through a whole `train`.

Everything is drawn here, once, and marked with the frames in which it is visible. What stays
the same from frame to frame is stored only once, and the page's script just shows and hides.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from .. import files
from ..step import Step
from ..vector import Vector
from . import svg
from .regions import region
from .view import View

MAX_FRAMES = 1000
MAX_DRAWING = 3_000_000  # bytes, which leaves room under 5 MB for the last frame and the page
REGIONS, RINGS, POINTS, TRAILS, MEANS = range(5)  # layers, from the back
CAPTIONS = {
    "assign": "Assign: {}",
    "move": "Move each mean to the middle of its points: {}",
    "keep": "Swap kept: {}",
    "undo": "Swap undone: {}",
}

# A layer, an element with {} where its content goes, and that content.
Piece = tuple[int, str, str]


class Player:
    """Give it a list of `steps`, or use it as the listener: `train(points, on_step=player)`."""

    def __init__(
        self,
        points: Iterable[Vector],
        steps: Iterable[Step] = (),
        *,
        names: Sequence[str] | None = None,
        axes: Sequence[int] | None = None,
        title: str = "k-means, step by step",
    ) -> None:
        self.view = View(points, names, axes)
        self.title = title
        self.radius = svg.radius_for(len(self.view.shown))
        self.captions: list[str] = []  # one for each frame
        self.costs: list[float] = []
        self.since: dict[Piece, int] = {}  # the frame in which each visible piece appeared
        self.drawn: list[tuple[int, str]] = []  # the layer and SVG of pieces that are gone again
        self.size = self.skipped = 0
        self.ended = False
        for step in steps:
            self(step)

    def __call__(self, step: Step) -> None:
        """Add a frame."""
        if self.ended:
            raise ValueError("a Player shows one train: make a new one for the next")
        if not self.captions:
            self.begin(step)
        if step.assignments and len(step.assignments) != len(self.view.points):
            raise ValueError("the steps come from other points than the player was given")
        self.ended = step.kind == "done"
        if not self.ended and (self.size > MAX_DRAWING or len(self.captions) >= self.most_frames):
            self.skipped += 1
            return
        self.show(self.point_pieces(step) | self.mean_pieces(step))
        self.captions.append(self.caption(step))
        self.costs.append(step.cost)

    def begin(self, step: Step) -> None:
        # Later means are averages of points, or points, so they stay inside this box.
        view = self.view
        _, self.means = view.checked((), step.means)
        self.box = svg.Axes((100, 68, 540, 430), *view.spans(self.means), view.dimensions == 2)
        self.places = [self.box.at(view.xy(view.points[i])) for i in view.shown]
        self.clusters: Sequence[int | None] = [None] * len(view.shown)
        self.trails: set[Piece] = set()
        # Each frame's cost takes a pass over all the points, shown or not.
        self.most_frames = min(MAX_FRAMES, 100 + 10_000_000 // len(view.points))

    def point_pieces(self, step: Step) -> set[Piece]:
        before = self.clusters
        if step.assignments:
            self.clusters = [step.assignments[i] for i in self.view.shown]
        elif step.kind == "start":
            self.clusters = [None] * len(before)
        looks = {c: (svg.fill("{}", c), svg.shape_of(c, self.radius)) for c in set(self.clusters)}
        ring = svg.stroke("{}", svg.INK, 1.5)
        pieces = set()
        for place, old, new in zip(self.places, before, self.clusters):
            element, shape = looks[new]
            pieces.add((POINTS, element, f"M{place}{shape}"))
            if step.kind == "assign" and old not in (None, new):
                pieces.add((RINGS, ring, f"M{place}{svg.shape_of(0, self.radius * 3 // 2 + 2)}"))
        return pieces

    def mean_pieces(self, step: Step) -> set[Piece]:
        box, view = self.box, self.view
        old, new = list(map(view.mean_xy, self.means)), list(map(view.mean_xy, step.means))
        self.means = step.means
        if step.kind in ("start", "swap", "undo", "done"):
            self.trails = set()
        if step.kind in ("move", "swap"):
            line = svg.stroke("{}", svg.INK, 2, " stroke-dasharray='3 7'" * (step.kind == "swap"))
            for a, b in zip(map(box.at, old), map(box.at, new)):
                if a != b:
                    self.trails.add((TRAILS, line, f"M{a}{svg.shape_of(0, 2)}M{a}L{b}"))

        pieces = set(self.trails)
        for index, mean in enumerate(new):
            pieces.add((MEANS, "{}", svg.mean_mark(box.pixel(mean), str(index))))
            # With more dimensions, a flat picture cannot show which mean is nearest.
            if view.dimensions == len(set(view.axes)):
                if corners := region(index, new, box.x, box.y):
                    path = "M" + "L".join(map(box.at, corners)) + "z"
                    pieces.add((REGIONS, svg.fill("{}", index, 0.13), path))
                    pieces.add((REGIONS, svg.stroke("{}", "#aaaaaa"), path))
        return pieces

    def caption(self, step: Step) -> str:
        words = CAPTIONS.get(step.kind, step.kind.capitalize() + ": {}").format(step.describe())
        if step.assignments:
            words += f" (cost {step.cost:.6g})"
        if self.skipped:
            words += (
                f", after {self.skipped:,} more steps that are left out to keep this file small"
            )
        return words + "."

    def show(self, pieces: set[Piece]) -> None:
        """Make these the visible pieces, from the frame that is being added."""
        gone = self.since.keys() - pieces
        elements = self.elements(gone)
        self.drawn += elements
        self.size += sum(len(element) for _, element in elements)
        for piece in gone:
            del self.since[piece]
        self.since.update(dict.fromkeys(pieces - self.since.keys(), len(self.captions)))

    def elements(self, pieces: Iterable[Piece]) -> list[tuple[int, str]]:
        """Join pieces that look alike and appeared together, as seen up to the latest frame."""
        groups = defaultdict(list)
        for piece in sorted(pieces):
            layer, element, content = piece
            groups[layer, element, self.since[piece]].append(content)
        return [
            (layer, timed("g", since, len(self.captions), element.format("".join(contents))))
            for (layer, element, since), contents in groups.items()
        ]

    def cost_curve(self) -> list[str]:
        highest = max(filter(math.isfinite, self.costs), default=0)
        box = svg.Axes((750, 268, 270, 230), (1, len(self.costs)), (0, highest))
        path, marks, pen = "", [], "M"
        for frame, cost in enumerate(self.costs):
            x, y = box.pixel((frame + 1, min(cost, highest)))
            mark = svg.stroke(f"M{x} {box.top}v{box.height}", svg.COLORS[4], 1.5)
            if cost < math.inf:
                path += f"{pen}{x} {y}"
                mark += svg.stroke(f"M{x} {y}h0", svg.COLORS[4], 11)
            pen = "L" if cost < math.inf else "M"  # a start or a swap breaks the line
            marks.append(timed("g", frame, frame + 1, mark))
        return [box.draw("step", "cost", whole_x=True), svg.stroke(path, svg.INK, 2), *marks]

    def __str__(self) -> str:
        """Return the page."""
        if not self.captions:
            raise ValueError("the player has no steps yet: train with on_step=player")
        parts = [
            svg.heading(self.box.left, self.title, self.view.note),
            self.box.draw(*self.view.names),
            *(element for _, element in sorted(self.drawn + self.elements(self.since))),
            svg.legend(690, 80, {i: f"cluster {i}" for i in range(len(self.means))}, most=7),
            svg.stroke(f"M850 80{svg.shape_of(0, 8)}", svg.INK, 1.5),
            svg.text(867, 85, "just changed cluster", "start"),
            svg.stroke("M841 104h18", svg.INK, 2),
            svg.text(867, 109, "trail of a mean", "start"),
            svg.stroke("M838 128h24", svg.INK, 2, " stroke-dasharray='3 7'"),
            svg.text(867, 133, "swap", "start"),
            *self.cost_curve(),
        ]
        captions = [timed("p", i, i + 1, svg.escape(c)) for i, c in enumerate(self.captions)]
        page = Path(__file__).with_name("player.html").read_text(encoding="utf-8")
        return page % {
            "title": svg.escape(self.title),
            "picture": svg.Svg(1040, 556, parts),
            "captions": "\n".join(captions),
            "last": len(captions) - 1,
        }

    def save(self, path: files.Path) -> None:
        files.write(path, str(self).encode())

    def _repr_html_(self) -> str:
        """A frame of its own keeps each player's keys, styles and script to itself."""
        page = str(self).replace("&", "&amp;").replace('"', "&quot;")
        style = "width: 100%; max-width: 1040px; height: 640px; border: 0"
        attributes = f'title="k-means player" sandbox="allow-scripts" style="{style}"'
        return f'<iframe {attributes} srcdoc="{page}"></iframe>'


def timed(tag: str, first: int, end: int, content: str) -> str:
    """Return an element that is visible from frame `first` up to, but not in, frame `end`."""
    visible = " class='on'" if first == 0 else ""
    return f"<{tag} data-first='{first}' data-end='{end}'{visible}>{content}</{tag}>"
