"""Putting the player's page together."""

from collections.abc import Sequence
from typing import NamedTuple

from ...text.html import escape_html, read_template
from .. import marks, svg
from ..canvas import Canvas
from ..groups import MAX_CLASSES, TOO_MANY_CLASSES, Groups, numbered_like
from ..looks import looks_for
from ..view import View
from .captions import KNOWN_CLASSES, captions_of
from .cost_curve import cost_curve
from .film import film_of, timed
from .legends import legend_of_classes, legend_of_steps
from .pieces import Painter
from .recording import Recording
from .result import result_html


class Options(NamedTuple):
    title: str
    point_names: Sequence[str] | None
    classes: Groups | None
    regions: bool


class Page:
    """The page has a frame for each step that fits. Known classes add one more at the end."""

    def __init__(self, recording: Recording, options: Options) -> None:
        self.recording = recording
        self.title = options.title
        self.is_scaled = recording.source.original is not None
        self.heading = svg.heading(options.title)
        self.canvas = canvas_for(recording, options.point_names, self.heading.height)
        self.notes = self.canvas.view.notes(when="At the end, in") + self.canvas.notes

        last = recording.frames[-1]
        looks = looks_for(dict(enumerate(map(self.canvas.mean_pixel, last.means))))
        self.painter = Painter(self.canvas, looks, options.regions)
        self.film = film_of(self.painter.paint(recording.frames), len(recording.frames))
        self.frames = [*recording.frames[: self.film.length - 1], last]  # those that fit the film
        self.left_out = recording.heard - len(self.frames)

        self.captions = self.captions_of_steps()
        legend = legend_of_steps(looks, self.frames)
        self.legends = [timed("div", 0, len(self.frames), str(legend))]
        if options.classes and recording.result:
            self.add_classes(options.classes)

    def captions_of_steps(self) -> list[str]:
        several_runs = len(self.recording.runs) > 1
        captions = captions_of(self.frames, several_runs, self.is_scaled)
        if self.left_out:
            captions[-1] += f" {self.left_out:,} steps are left out to keep this file small."
        return captions

    def add_classes(self, classes: Groups) -> None:
        if len(classes.names) > MAX_CLASSES:
            self.notes.append(TOO_MANY_CLASSES)
            return
        last = self.frames[-1]
        classes = numbered_like(last.assignments, classes)
        looks = self.canvas.looks_of(classes)
        self.film.add(self.painter.classes(classes, looks, last))
        self.captions.append(KNOWN_CLASSES)
        legend = legend_of_classes(marks.entries_for(classes, looks))
        self.legends.append(timed("div", len(self.frames), self.film.length, str(legend)))

    def html(self) -> str:
        return read_template(__name__, "page.html").format(
            title=escape_html(self.title),
            style=read_template(__name__, "page.css"),
            picture=self.picture(),
            captions=self.caption_paragraphs(),
            last=self.film.length - 1,
            result=self.result(),
            legend="".join(self.legends),
            curve=cost_curve(self.frames, self.left_out > 0, self.is_scaled),
            script=read_template(__name__, "page.js"),
        )

    def picture(self) -> svg.Svg:
        bottom = self.heading.height + self.canvas.background.height
        notes = svg.notes(bottom, self.notes)
        parts = [self.heading.drawing, self.canvas.background.drawing]
        parts += self.film.finish()
        parts += [name.draw() for name in self.canvas.names]
        parts.append(notes.drawing)
        return svg.Svg(bottom + notes.height, parts)

    def caption_paragraphs(self) -> str:
        lines = []
        for index, caption in enumerate(self.captions):
            lines.append(timed("p", index, index + 1, escape_html(caption)))
        return "\n".join(lines)

    def result(self) -> str:
        if self.recording.result is None:
            return ""
        table = result_html(self.recording.result, self.recording.source)
        return timed("section", len(self.frames) - 1, self.film.length, table)


def canvas_for(recording: Recording, point_names: Sequence[str] | None, top: int) -> Canvas:
    """One canvas serves all frames. Its view, and the places of the names, suit the last."""
    view = View(recording.source, recording.last_clustering(), keep_scaled=True)
    canvas = Canvas(view, recording.all_means(), top)
    last = recording.frames[-1]
    canvas.name_points(point_names, dict(enumerate(last.means)), recording.all_means(last.run))
    return canvas
