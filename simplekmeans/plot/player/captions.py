"""The sentence under each frame of the player."""

from __future__ import annotations

from collections.abc import Sequence

from .recording import Frame

TITLES = {"move": "Move each mean to the middle of its points", "keep": "Kept"}


def captions_of(frames: Sequence[Frame], left_out: int) -> list[str]:
    captions = [caption(frame) for frame in frames]
    for index, following in enumerate(frames[1:]):
        if following.stuck:
            captions[index] += " The loop is stuck."
    if left_out:
        captions[-1] += f" {left_out:,} steps are left out to keep this file small."
    return captions


def caption(frame: Frame) -> str:
    title = TITLES.get(frame.kind, frame.kind.capitalize())
    words = f"{title}: {frame.words}"
    if frame.kind in ("assign", "move"):
        words = f"Iteration {frame.iteration}. {words}"
    if frame.assignments and frame.kind != "keep":  # the words of a "keep" give the cost already
        words += f" (cost {frame.cost:.6g})"
    return words + "."
