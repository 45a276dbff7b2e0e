"""The player, and the page that it makes."""

from __future__ import annotations

import pkgutil
from collections.abc import Iterable, Mapping, Sequence

from ... import checks, files
from ...reporting.printing import escape_html
from ...step import Step
from ...vector import Vector
from .. import marks, svg
from ..canvas import Canvas
from ..looks import PLAIN, Look, looks_for
from ..view import View
from .captions import captions_of
from .cost_curve import cost_curve
from .film import film_of, timed
from .pieces import Painter
from .recording import Frame, Recording
from .result import result_table

TRAIL_ENTRY = marks.Entry(marks.trail((-11, 0), (11, 0)), "its trail")
RING_ENTRY = marks.Entry(svg.stroke("M0 0" + PLAIN.outline(8), width=1.5), "just changed cluster")
SWAP_ENTRY = marks.Entry(marks.arrow((-16, 0), (22, 0)), "swap")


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
        self.view = View(points, names, axes)
        self.title = title
        self.point_names = point_names
        self.original = None if original is None else checks.some_points(original, "original")
        self.recording = Recording(self.view)
        for step in steps:
            self(step)

    def __call__(self, step: Step) -> None:
        """Add a frame."""
        self.recording.add(step)

    def __str__(self) -> str:
        """Return the page."""
        frames = self.recording.frames
        if not frames:
            raise ValueError("the player has no steps yet: train with on_step=player")

        heading = svg.heading(self.title, self.view.note)
        # Later means are averages of points, so a canvas that holds the first means holds all.
        first_means = frames[0].means
        canvas = Canvas(self.view, first_means, heading.height, self.axis_names(), self.point_names)
        looks = looks_for(dict(enumerate(canvas.mean_pixels(frames[-1].means))))
        film = film_of(Painter(canvas, looks).paint(frames), len(frames))
        parts = [heading.drawing, canvas.background.drawing, *film.finish(), *canvas.names]

        last = film.length - 1
        filmed = [*frames[:last], frames[-1]]
        left_out = self.recording.heard - film.length
        return resource("page.html").format(
            title=escape_html(self.title),
            style=resource("page.css"),
            picture=svg.Svg(heading.height + canvas.background.height, parts),
            captions=paragraphs(captions_of(filmed, left_out)),
            last=last,
            result=timed("div", last, last + 1, self.result()),
            legend=legend(looks, filmed),
            curve=cost_curve(filmed, skips_to_the_end=left_out > 0),
            script=resource("page.js"),
        )

    def axis_names(self) -> list[str]:
        if self.original:
            return [f"{name} (scaled)" for name in self.view.names]
        return self.view.names

    def result(self) -> str:
        if self.recording.result is None:
            return ""
        return result_table(self.recording.result, self.view, self.original)

    def save(self, path: files.Path) -> None:
        files.write(path, str(self).encode())

    def _repr_html_(self) -> str:
        """For a notebook. An iframe keeps each player's keys, styles and script to itself."""
        page = str(self).replace("&", "&amp;").replace('"', "&quot;")
        style = "width: 100%; max-width: 1040px; height: 640px; border: 0"
        attributes = f'title="k-means player" sandbox="allow-scripts" style="{style}"'
        return f'<iframe {attributes} srcdoc="{page}"></iframe>'


def paragraphs(captions: Sequence[str]) -> str:
    lines = []
    for index, caption in enumerate(captions):
        lines.append(timed("p", index, index + 1, escape_html(caption)))
    return "\n".join(lines)


def legend(looks: Mapping[int, Look], frames: Sequence[Frame]) -> svg.Svg:
    clusters = [marks.entry_for(look, f"cluster {cluster}") for cluster, look in looks.items()]
    signs = [marks.MEAN_ENTRY, TRAIL_ENTRY, RING_ENTRY]
    if any(frame.kind == "swap" for frame in frames):
        signs.append(SWAP_ENTRY)
    upper = marks.legend(0, clusters)
    lower = marks.legend(upper.height, signs)
    return svg.Svg(upper.height + lower.height, [upper.drawing, lower.drawing])


def resource(name: str) -> str:
    """Read a file that lies beside this one, even if the package is in a zip file."""
    content = pkgutil.get_data(__name__, name) or b""
    return content.decode()
