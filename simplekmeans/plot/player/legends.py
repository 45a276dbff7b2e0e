"""The legends beside the player's picture."""

from collections.abc import Mapping, Sequence

from .. import marks, svg
from ..looks import PLAIN, Look
from .recording import Frame

TRAIL_ENTRY = marks.Entry(marks.trail((-11, 0), (11, 0)), "its trail")
RING_ENTRY = marks.Entry(svg.stroke("M0 0" + PLAIN.outline(8), width=1.5), "just changed cluster")
SWAP_ENTRY = marks.Entry(marks.arrow((-16, 0), (22, 0)), "swap")


def legend_of_steps(looks: Mapping[int, Look], frames: Sequence[Frame]) -> svg.Svg:
    clusters = [marks.entry_for(look, f"cluster {cluster}") for cluster, look in looks.items()]
    signs = [marks.MEAN_ENTRY, TRAIL_ENTRY, RING_ENTRY]
    if any(frame.kind == "swap" for frame in frames):
        signs.append(SWAP_ENTRY)
    return legend(clusters, signs)


def legend_of_classes(classes: Sequence[marks.Entry]) -> svg.Svg:
    return legend(classes, [marks.MEAN_ENTRY, marks.SPOKE_ENTRY])


def legend(groups: Sequence[marks.Entry], signs: Sequence[marks.Entry]) -> svg.Svg:
    upper = marks.legend(0, groups)
    lower = marks.legend(upper.height, signs)
    return svg.Svg(upper.height + lower.height, [upper.drawing, lower.drawing])
