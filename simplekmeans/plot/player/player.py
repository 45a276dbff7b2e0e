"""The player as its user sees it: a listener that can be saved, or shown in a notebook."""

from collections.abc import Iterable, Sequence

from ... import checks, files
from ...step import Step
from ...text.html import escape_html, read_template
from ...text.printing import counted, printable
from ...vector import Vector
from .. import marks
from ..groups import known_classes
from ..names import draw_labels
from ..scatter import Canvas
from ..view import Source, View
from . import sidebar
from .captions import KNOWN_CLASSES, captions_of
from .film import Animator, film_of, timed
from .recording import Recording

NO_STEPS = "the player has no steps yet: train with on_step=player"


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
        labels: Iterable[object] = (),  # each point's known class, for a frame after the result
        original: Iterable[Vector] | None = None,  # the points before scaling, for the result
        regions: bool = True,  # False if the points were not assigned by straight-line distance
    ) -> None:
        self.source = Source(points, names, axes, original)
        count = len(self.source.points)
        self.title = title
        self.point_names = None if point_names is None else checks.names(point_names, count)
        self.classes, self.remarks = known_classes(labels, count)
        self.regions = regions
        self.recording = Recording(self.source)
        for step in steps:
            self(step)

    def __call__(self, step: Step) -> None:
        """Add a frame."""
        self.recording.add(step)

    def __str__(self) -> str:
        """Return the page. It has a frame for each step that fits, and one for known classes."""
        if not self.recording.frames:
            raise ValueError(NO_STEPS)
        frames = self.recording.frames
        last = frames[-1]
        canvas = self.make_canvas()
        looks = marks.looks_for({i: canvas.mean_pixel(last.means[i]) for i in last.means})
        animator = Animator(canvas, looks, self.regions)
        film = film_of(animator.paint(frames), len(frames))
        frames = [*frames[: film.length - 1], last]  # those that fit the film

        left_out = self.recording.heard - len(frames)
        captions = captions_of(frames, self.recording, canvas.named)
        if left_out:
            captions[-1] += f" {left_out:,} steps are left out to keep this file small."
        key = sidebar.key_to(frames, looks, self.recording)
        if self.recording.result and self.classes:
            points, entries = canvas.compared(self.classes, last.assignments, last.means)
            film.add(animator.still(points, last.means))
            captions.append(KNOWN_CLASSES)
            key += timed(
                "div", len(frames), film.length, sidebar.legend(entries, [marks.MEAN_ENTRY])
            )

        parts = film.finish() + [draw_labels(canvas.labels)]
        notes = canvas.view.notes(when="At the end, in") + self.remarks
        paragraphs = [timed("p", i, i + 1, escape_html(words)) for i, words in enumerate(captions)]
        return read_template(__name__, "player.html").format(
            title=escape_html(self.title),
            style=read_template(__name__, "player.css"),
            picture=canvas.picture(parts, notes),
            captions="\n".join(paragraphs),
            last=film.length - 1,
            key=key,
            curve=sidebar.cost_curve(frames, left_out > 0, bool(self.source.original)),
            script=read_template(__name__, "player.js"),
        )

    def make_canvas(self) -> Canvas:
        """One canvas serves all frames. Its view, and the places of the names, suit the last."""
        frames = self.recording.frames
        assigned = [frame for frame in frames if frame.assignments] or frames
        view = View(self.source, assigned[-1].assignments, assigned[-1].means, keep_scaled=True)
        canvas = Canvas(view, self.recording.places_of_means(), self.title)
        earlier_means = self.recording.places_of_means(frames[-1].run)
        canvas.label_points(self.point_names, frames[-1].means, earlier_means)
        return canvas

    def save(self, path: files.Path) -> None:
        files.write(path, str(self).encode())

    def __repr__(self) -> str:
        if not self.recording.frames:
            return f"<{NO_STEPS}>"
        return f"<{self.describe()}>"

    def describe(self) -> str:
        steps = counted(self.recording.heard, "step")
        cure = "To see it, use save(path) or a trusted notebook"
        return f"Player of {steps}: {printable(self.title)}. {cure}"

    def _repr_html_(self) -> str | None:
        """For a notebook. An iframe keeps each player's keys, styles and script to itself.

        A notebook that is not trusted removes the iframe, and shows only the line below it.
        Given None, a notebook shows the `repr`.
        """
        if not self.recording.frames:
            return None
        page = str(self).replace("&", "&amp;").replace('"', "&quot;")
        style = "width: 100%; max-width: 1040px; height: 640px; border: 0"
        attributes = f'title="k-means player" sandbox="allow-scripts" style="{style}"'
        line = f"<p><small>{escape_html(self.describe())}.</small></p>"
        return f'<iframe {attributes} srcdoc="{page}"></iframe>{line}'
