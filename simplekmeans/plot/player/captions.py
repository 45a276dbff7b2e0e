"""The sentence under each frame of the player."""

from collections.abc import Mapping, Sequence

from ...text.printing import counted
from ...vector import Vector
from .recording import Frame, Recording

MAX_LISTED = 3  # points that cross in a shift
TITLES = {"move": "Move each mean to the middle of its points", "keep": "Kept"}
KNOWN_CLASSES = "The known classes, which k-means never saw. The lines show the clusters."


def captions_of(
    frames: Sequence[Frame], recording: Recording, names: Mapping[int, str]
) -> list[str]:
    """Return a caption for each frame. `names` are those that the picture shows, by index."""
    points = recording.source.points
    units = " in scaled units" if recording.source.original else ""
    captions = []
    for before, frame, after in zip([frames[0], *frames], frames, [*frames[1:], frames[-1]]):
        words = frame.words
        if frame.kind == "swap":
            words = describe_swap(before, frame, {tuple(points[i]): names[i] for i in names})
        elif frame.kind == "shift":
            words = describe_shift(frame, names)
        elif frame.assignments and frame.kind != "keep":  # its words give the cost already
            words += f" (cost {frame.cost:.6g}{units})"

        caption = f"{TITLES.get(frame.kind, frame.kind.capitalize())}: {words}."
        if frame.kind in ("assign", "move"):
            caption = f"Round {frame.round}. {caption}"
        if len(recording.rounds) > 1:
            caption = f"Run {frame.run}. {caption}"
        if frame.kind == "assign" and after.stuck:
            caption += " The loop is stuck."
        captions.append(caption)
    return captions


def describe_swap(before: Frame, frame: Frame, name_at: Mapping[Vector, str]) -> str:
    """A printed step gives coordinates. Here the picture shows where things are."""
    for cluster, center in frame.means.items():
        if center != before.means[cluster]:
            name = name_at.get(tuple(center))
            where = f"to {name}" if name else "along the arrow"
            return f"mean {cluster} jumps {where}, and the loop runs again"
    return frame.words


def describe_shift(frame: Frame, names: Mapping[int, str]) -> str:
    crossed = frame.crossed
    if 0 < len(crossed) <= MAX_LISTED and crossed.keys() <= names.keys():
        who = ", ".join(f"{names[i]} crosses to cluster {crossed[i]}" for i in crossed)
    else:
        verb = "crosses" if len(crossed) == 1 else "cross"
        who = f"{counted(len(crossed), 'point')} {verb} a border"
    return f"{who}, and the means follow"
