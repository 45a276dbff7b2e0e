"""The step player: one HTML file in which to page through a whole `train`.

Everything is drawn here, once, and marked with the frames in which it is visible. What stays
the same from frame to frame is stored only once, and the page's script just shows and hides.
"""

from __future__ import annotations

import math
import pkgutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from .. import checks, files
from ..step import Step
from ..summary import summarize
from ..vector import Vector
from . import marks, svg
from .regions import region
from .view import XY, View

MAX_FRAMES = 1000
MAX_DRAWING = 3_000_000  # bytes, which leaves room under 5 MB for the last frame and the page
REGIONS, RINGS, POINTS, TRAILS, MEANS = range(5)  # layers, from the back
TITLES = {"move": "Move each mean to the middle of its points", "keep": "Kept"}

Looks = dict[int, marks.Look]
Piece = tuple[int, str, str]  # a layer, an element with {} where its content goes, and that content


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
        point_names: Sequence[str] | None = None,
        original: Iterable[Vector] | None = None,  # the points before scaling, for the last frame
    ) -> None:
        self.view, self.title, self.point_names = View(points, names, axes), title, point_names
        self.original = None if original is None else checks.some_points(original, "original")
        self.steps: list[Step] = []  # with only the assignments of the points that are shown
        self.heard, self.result = 0, ""
        for step in steps:
            self(step)

    def __call__(self, step: Step) -> None:
        """Add a frame."""
        checks.kind(step, Step, "train")
        view, clusters = self.view, step.assignments
        if self.result:
            raise ValueError("a Player shows one train: make a new one for the next")
        if len(clusters) not in (0, len(view.points)) or len(step.means[0]) != view.dimensions:
            raise ValueError("the steps come from other points than the player was given")
        if step.kind == "done":
            rows = summarize(step, view.points, columns=view.columns, original=self.original).rows
            cells = (
                "".join(f"<td>{svg.escape(cell)}" for cell in row[:2] + row[3:]) for row in rows
            )
            self.result = f"<table><tr>{'<tr>'.join(cells)}</table>"
        self.heard += 1
        # Each frame's cost takes a pass over all the points, shown or not.
        if self.result or self.heard < min(MAX_FRAMES, 100 + 10_000_000 // len(view.points)):
            shown = [clusters[i] for i in view.shown] if clusters else []
            fields = step.kind, step.run, step.iteration, step.means, shown, step.cost
            self.steps.append(Step(*fields, step.describe()))

    def pieces(self, box: svg.Axes, looks: Looks, taken: list[marks.Box]) -> Iterator[set[Piece]]:
        """Yield, for each step, all that is visible in it."""
        view, radius = self.view, marks.radius_for(len(self.view.shown))
        places = [box.at(view.xy(view.points[i])) for i in view.shown]
        styles = {c: (svg.fill("{}", it.color), it.outline(radius)) for c, it in looks.items()}
        ring, circle = svg.stroke("{}", width=1.5), marks.Look().outline(radius * 3 // 2 + 2)
        clusters = nowhere = [-1] * len(places)
        pixels, trails = list[XY](), set[Piece]()
        for step in self.steps:
            before, old_pixels, pieces = clusters, pixels, set()
            clusters = nowhere if step.kind == "start" else step.assignments or clusters
            for place, old, new in zip(places, before, clusters):
                pieces.add((POINTS, styles[new][0], f"M{place}{styles[new][1]}"))
                if step.kind == "assign" and old not in (-1, new):
                    pieces.add((RINGS, ring, f"M{place}{circle}"))

            means = list(map(view.mean_xy, step.means))
            pixels = list(map(box.pixel, means))
            pieces |= {(MEANS, "{}", mark) for mark in marks.mean_marks(pixels, taken)}
            if step.kind not in ("assign", "move", "keep"):
                trails = set()
            for a, b in zip(old_pixels, pixels) if step.kind not in ("start", "done") else ():
                if a != b:
                    trails.add((TRAILS, "{}", trail(a, b, step.kind == "swap")))
            # With more dimensions, a flat picture cannot show which mean is nearest.
            for index in range(len(means)) if view.dimensions == len(set(view.axes)) else ():
                if corners := region(index, means, box.x, box.y):
                    path = "M" + "L".join(map(box.at, corners)) + "z"
                    pieces.add((REGIONS, svg.fill("{}", looks[index].color, 0.13), path))
                    pieces.add((REGIONS, svg.stroke("{}", "#aaaaaa"), path))
            yield pieces | trails

    def __str__(self) -> str:
        """Return the page."""
        if not self.steps:
            raise ValueError("the player has no steps yet: train with on_step=player")
        view, last = self.view, self.steps[-1]
        heading, top = svg.heading(self.title, view.note)
        names = [f"{name} (scaled)" if self.original else name for name in view.names]
        # Later means are averages of points, or points, so they stay inside this box.
        box, frame, bottom = marks.frame(view, self.steps[0].means, top, names)
        looks = marks.looks_for({i: box.pixel(view.mean_xy(m)) for i, m in enumerate(last.means)})
        named, taken = marks.point_labels(view, box, self.point_names)
        kept, film = filmed(self.pieces(box, {-1: marks.Look(), **looks}, taken), len(self.steps))
        steps = [*self.steps[: kept - 1], last]

        entries = [(marks.key(looks[i]), f"cluster {i}") for i in sorted(looks)]
        legend, below = marks.legend(0, entries)
        signs = [(marks.cross(0, 0), "mean"), (trail((-11, 0), (11, 0), False), "its trail")]
        signs.append(
            (svg.stroke("M0 0" + marks.Look().outline(8), width=1.5), "just changed cluster")
        )
        signs += [(trail((-16, 0), (22, 0), True), "swap")] * any(s.kind == "swap" for s in steps)
        more, below = marks.legend(below, signs)
        captions = list(map(caption, steps, [*steps[1:], last]))
        if self.heard > kept:
            captions[-1] += f" {self.heard - kept:,} steps are left out to keep this file small."
        page = (pkgutil.get_data(__name__.rpartition(".")[0], "player.html") or b"").decode()
        return page % {
            "title": svg.escape(self.title),
            "picture": svg.Svg(bottom, [heading, frame, *film, *named]),
            "curve": cost_curve(steps, self.heard > kept),
            "legend": svg.Svg(below, [legend, more]),
            "result": timed("div", kept - 1, kept, self.result),
            "captions": "\n".join(
                timed("p", i, i + 1, svg.escape(c)) for i, c in enumerate(captions)
            ),
            "last": kept - 1,
        }

    def save(self, path: files.Path) -> None:
        files.write(path, str(self).encode())

    def _repr_html_(self) -> str:
        """A frame of its own keeps each player's keys, styles and script to itself."""
        page = str(self).replace("&", "&amp;").replace('"', "&quot;")
        style = "width: 100%; max-width: 1040px; height: 640px; border: 0"
        attributes = f'title="k-means player" sandbox="allow-scripts" style="{style}"'
        return f'<iframe {attributes} srcdoc="{page}"></iframe>'


def filmed(frames: Iterator[set[Piece]], count: int) -> tuple[int, list[str]]:
    """Return how many frames fit, the last always among them, and their timed elements."""
    since: dict[Piece, int] = {}  # the frame in which each visible piece appeared
    drawn, size, kept = [], 0, 0
    for index, pieces in enumerate(chain(frames, [set()])):
        if size > MAX_DRAWING and index < count - 1:
            continue
        gone = defaultdict(list)  # pieces that look alike and appeared together are joined
        for piece in sorted(since.keys() - pieces):
            gone[piece[0], piece[1], since.pop(piece)].append(piece[2])
        for (layer, element, first), contents in gone.items():
            drawn.append((layer, timed("g", first, kept, element.format("".join(contents)))))
            size += len(drawn[-1][1])
        since.update(dict.fromkeys(pieces - since.keys(), kept))
        kept += 1
    return kept - 1, [element for _, element in sorted(drawn)]


def timed(tag: str, first: int, end: int, content: str) -> str:
    """Return an element that is visible from frame `first` up to, but not in, frame `end`."""
    visible = " class='on'" if first == 0 else ""
    return f"<{tag} data-first='{first}' data-end='{end}'{visible}>{content}</{tag}>"


def caption(step: Step, following: Step) -> str:
    words = f"{TITLES.get(step.kind, step.kind.capitalize())}: {step.describe()}"
    if step.kind in ("assign", "move"):
        words = f"Iteration {step.iteration}. {words}"
    if step.assignments and step.kind != "keep":
        words += f" (cost {step.cost:.6g})"
    return words + (". The loop is stuck." if "stuck" in following.describe() else ".")


def trail(a: XY, b: XY, swap: bool) -> str:
    if not swap:
        return svg.stroke(f"M{a[0]} {a[1]}{marks.Look().outline(2)}m2 0L{b[0]} {b[1]}", width=2)
    turn, length = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])), math.dist(a, b)
    arrow = svg.stroke(f"M0 0H{length - 24:.0f}", width=3, dashes="3 7")
    arrow += svg.fill(f"M{length - 9:.0f} 0l-18-8v16z", svg.INK)
    return f"<g transform='translate({a[0]} {a[1]}) rotate({turn:.1f})'>{arrow}</g>"


def cost_curve(steps: list[Step], cut: bool) -> svg.Svg:
    """Solid where the loop lowers the cost, dashed across a swap, and broken between runs."""
    highest = max((step.cost for step in steps if step.assignments), default=0)
    box, frame, bottom = svg.chart(8, 190, (1, len(steps)), (0, highest), ["step", "cost"], "whole")
    solid, dashed, cursors, pen, last, red = "", "", [], "M", "", marks.COLORS[4]
    for i, step in enumerate(steps):
        cursor = svg.stroke(f"M{box.pixel((i + 1, 0))[0]} {box.top}v{box.height}", red, 1.5)
        if step.assignments:
            place = box.at((i + 1, step.cost))
            if steps[i - 1].kind in ("swap", "shift") and not (cut and step is steps[-1]):
                dashed += f"M{last}L{place}"
            joined = pen == "L" and step.run == steps[i - 1].run and not (cut and step is steps[-1])
            solid, last = solid + f"{'L' if joined else 'M'}{place}h0", place
            cursor += svg.stroke(f"M{place}h0", red, 11)
        pen = "L" if step.assignments else "M"
        cursors.append(timed("g", i, i + 1, cursor))
    lines = [svg.stroke(solid, width=2.5), svg.stroke(dashed, width=2, dashes="3 6")]
    return svg.Svg(bottom, [frame, *lines, *cursors])
