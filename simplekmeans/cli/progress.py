"""A line on the terminal that shows that long work is going on."""

from __future__ import annotations

import sys
import threading
import time
from contextlib import suppress

from ..reporting.printing import is_terminal
from ..step import Listener, Step

QUIET_SECONDS = 1.0  # work shorter than this shows nothing


class Progress:
    """Gives a listener, or None without a terminal. A timer keeps the line going between steps."""

    def __init__(self, shown: bool = True) -> None:
        self.shown, self.status, self.began = shown, "starting", time.monotonic()
        self.next_time, self.drawn = self.began + QUIET_SECONDS, False
        self.finished, self.timer = threading.Event(), threading.Thread(target=self.tick)

    def __call__(self, step: Step) -> None:
        self.status = f"k={len(step.means)}, run {step.run}, iteration {step.iteration}"
        if step.kind == "keep" or step.changed == 0:
            self.status = f"k={len(step.means)}, run {step.run}, looking for a better start"
        elif step.kind == "done":
            self.status = "finishing"
        self.draw()

    def tick(self) -> None:
        while not self.finished.wait(0.1):
            self.draw()

    def draw(self) -> None:
        if (now := time.monotonic()) >= self.next_time:
            self.next_time, self.drawn = now + 0.2, True
            line = f"{now - self.began:.1f} s: {self.status}"
            print(f"\r{line:<60}", end="", file=sys.stderr, flush=True)

    def __enter__(self) -> Listener | None:
        if not (self.shown and is_terminal(sys.stderr)):
            return None
        with suppress(RuntimeError):  # a browser's Python has no threads, so there only steps draw
            self.timer.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.finished.set()
        if self.timer.is_alive():
            self.timer.join()
        if self.drawn:
            print(f"\r{'':<60}\r", end="", file=sys.stderr, flush=True)
