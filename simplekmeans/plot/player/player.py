"""The player as its user sees it: a listener that can be saved, or shown in a notebook."""

from collections.abc import Iterable, Sequence

from ... import checks, files
from ...step import Step
from ...text.html import escape_html
from ...text.printing import counted, printable
from ...vector import Vector
from ..groups import as_classes, one_for_each_point
from ..view import Source
from .page import Options, Page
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
        source = Source(points, names, axes, original)
        if point_names is not None:
            point_names = checks.names(point_names, len(source.points))
        labels = one_for_each_point(labels, "labels", source)
        classes = as_classes(labels, source) if labels else None
        self.options = Options(title, point_names, classes, regions)
        self.recording = Recording(source)
        for step in steps:
            self(step)

    def __call__(self, step: Step) -> None:
        """Add a frame."""
        self.recording.add(step)

    def __str__(self) -> str:
        """Return the page."""
        if not self.recording.frames:
            raise ValueError(NO_STEPS)
        return Page(self.recording, self.options).html()

    def save(self, path: files.Path) -> None:
        files.write(path, str(self).encode())

    def __repr__(self) -> str:
        if not self.recording.frames:
            return f"<{NO_STEPS}>"
        return f"<{self.describe()}>"

    def describe(self) -> str:
        steps = counted(self.recording.heard, "step")
        cure = "To see it, use save(path) or a trusted notebook"
        return f"Player of {steps}: {printable(self.options.title)}. {cure}"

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
