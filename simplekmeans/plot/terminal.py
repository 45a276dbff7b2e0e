"""Drawing every step of training in the terminal."""

import os
import sys
import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .. import checks
from ..step import Listener, Step
from ..text.printing import is_terminal, say, wrapped
from ..vector import Vector
from .text import picture
from .view import Source, View

CLEAR_SCREEN = "\x1b[H\x1b[J"  # go to the top of the screen, and erase all below


class Moment(NamedTuple):
    """What it takes to draw one step."""

    assignments: Sequence[int]  # of the points that are shown
    means: Sequence[Vector]
    words: str


def redraw(
    points: Iterable[Vector],
    *,
    names: Sequence[str] | None = None,
    axes: Sequence[int] | None = None,
    pause: float = 0.4,
    wait: bool = False,
) -> Listener:
    """Return a listener that draws each step: in place on a terminal, else one below the other.

    Which two columns separate the clusters is known only at the end. So without `axes` this draws
    the first two, unless it may `wait` until training is done.
    """
    source = Source(points, names, axes)
    must_wait = wait and source.axes is None
    waiting: list[Moment] = []

    def listen(step: Step) -> None:
        now = moment_of(step, source)
        waiting.append(now)
        if must_wait and step.kind != "done":
            return
        final_clusters = source.clustering(now.assignments, now.means) if must_wait else None
        view = View(source, final_clusters)
        for moment in waiting:
            # A note on how well the view separates would be untrue of the earlier steps.
            notes = view.notes() if moment is now else [view.what_is_shown("clusters")]
            show(draw(view, moment, notes), pause)
        waiting.clear()

    return listen


def moment_of(step: Step, source: Source) -> Moment:
    assignments: Sequence[int] = []
    if step.assignments:
        checks.one_each(step.assignments, "assignments", len(source.points))
        assignments = source.pick_shown(step.assignments)
    return Moment(assignments, source.checked_means(step.means), str(step))


def draw(view: View, moment: Moment, notes: Sequence[str]) -> str:
    lines = picture(view, moment.assignments, dict(enumerate(moment.means)))
    lines += [wrapped(note) for note in notes if note]
    return "\n".join([*lines, moment.words, ""])


def show(text: str, pause: float) -> None:
    """On a terminal, give the reader time to see the last picture, and then replace it."""
    if is_terminal(sys.stdout):
        time.sleep(pause)
        if can_clear_screen():
            print(CLEAR_SCREEN, end="")
    say(text)


def can_clear_screen() -> bool:
    """The old console of Windows cannot. Its new terminal can, and sets WT_SESSION."""
    return os.name != "nt" or "WT_SESSION" in os.environ
