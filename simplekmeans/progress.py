"""A line on the terminal that shows that long work is going on."""

from __future__ import annotations

import sys
import threading
import time

from .step import Step

QUIET_SECONDS = 1.0  # work shorter than this shows nothing


class Progress:
    """A listener that only notes the last step. A timer draws it, even while no step comes."""

    def __init__(self, shown: bool = True) -> None:
        self.status = "starting"
        self.swaps = 0
        self.finished = threading.Event()
        self.timer = threading.Thread(target=self.draw) if shown and sys.stderr.isatty() else None

    def __call__(self, step: Step) -> None:
        self.swaps = 0 if step.kind == "start" else self.swaps + (step.kind == "swap")
        where = (
            f"k={len(step.means)}, run {step.run}, swap {self.swaps}, iteration {step.iteration}"
        )
        self.status = "finishing" if step.kind == "done" else where

    def draw(self) -> None:
        began = time.monotonic()
        if self.finished.wait(QUIET_SECONDS):
            return
        while True:
            line = f"{time.monotonic() - began:.0f} s: {self.status}"
            print(f"\r{line:<60}", end="", file=sys.stderr, flush=True)
            if self.finished.wait(0.2):
                break
        print(f"\r{'':<60}\r", end="", file=sys.stderr, flush=True)

    def __enter__(self) -> Progress:
        if self.timer:
            self.timer.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.finished.set()
        if self.timer:
            self.timer.join()
