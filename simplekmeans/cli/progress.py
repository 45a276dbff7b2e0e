"""A line on the terminal that shows that long work is going on."""

import sys
import threading
import time
from contextlib import suppress

from ..step import Listener, Step
from ..text.printing import is_terminal

QUIET_SECONDS = 1.0  # work shorter than this shows nothing
SECONDS_BETWEEN_LINES = 0.2
LINE_WIDTH = 60


class Progress:
    """`with Progress() as progress` gives a listener, or None if there is no terminal.

    A timer keeps the line going between steps.
    """

    def __init__(self, shown: bool = True) -> None:
        self.shown = shown
        self.status = "starting"
        self.began = time.monotonic()
        self.next_time = self.began + QUIET_SECONDS
        self.has_drawn = False
        self.finished = threading.Event()
        self.timer = threading.Thread(target=self.keep_drawing)

    def __enter__(self) -> Listener | None:
        if not (self.shown and is_terminal(sys.stderr)):
            return None
        with suppress(RuntimeError):  # a browser's Python has no threads, so there only steps draw
            self.timer.start()
        return self

    def __call__(self, step: Step) -> None:
        self.status = status_after(step)
        self.draw()

    def __exit__(self, *error: object) -> None:
        self.finished.set()
        if self.timer.is_alive():
            self.timer.join()
        if self.has_drawn:
            overwrite_line("", end="\r")

    def keep_drawing(self) -> None:
        while not self.finished.wait(SECONDS_BETWEEN_LINES / 2):
            self.draw()

    def draw(self) -> None:
        now = time.monotonic()
        if now >= self.next_time:
            self.next_time = now + SECONDS_BETWEEN_LINES
            self.has_drawn = True
            overwrite_line(f"{now - self.began:.1f} s: {self.status}")


def status_after(step: Step) -> str:
    if step.kind == "done":
        return "finishing"
    where = f"k={len(step.means)}"
    if step.run > 0:
        where += f", run {step.run}"
    if step.kind == "keep" or step.changed == 0:
        return f"{where}, looking for a better start"
    return f"{where}, iteration {step.iteration}"


def overwrite_line(text: str, end: str = "") -> None:
    print("\r" + text.ljust(LINE_WIDTH), end=end, file=sys.stderr, flush=True)
