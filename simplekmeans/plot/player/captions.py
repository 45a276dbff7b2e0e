"""The sentence under each frame of the player."""

from collections.abc import Sequence

from .recording import Frame

TITLES = {"move": "Move each mean to the middle of its points", "keep": "Kept"}
KNOWN_CLASSES = "The known classes, which k-means never saw. The lines show the clusters."


def captions_of(frames: Sequence[Frame], several_runs: bool, scaled: bool) -> list[str]:
    captions = []
    for frame, following in zip(frames, [*frames[1:], frames[-1]]):
        sentences = []
        if several_runs:
            sentences.append(f"Run {frame.run}.")
        if frame.kind in ("assign", "move"):
            sentences.append(f"Round {frame.round}.")
        sentences.append(what_happened(frame, scaled))
        if frame.kind == "assign" and following.stuck:
            sentences.append("The loop is stuck.")
        captions.append(" ".join(sentences))
    return captions


def what_happened(frame: Frame, scaled: bool) -> str:
    title = TITLES.get(frame.kind, frame.kind.capitalize())
    words = f"{title}: {frame.words}"
    if frame.assignments and frame.kind != "keep":  # the words of a "keep" give the cost already
        units = " in scaled units" if scaled else ""
        words += f" (cost {frame.cost:.6g}{units})"
    return words + "."
