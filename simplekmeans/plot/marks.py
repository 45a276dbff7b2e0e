"""The signs in a picture: a color and a shape for each group, means, and the legend."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..text.printing import room
from ..vector import Vector
from . import svg
from .groups import Groups
from .svg import XY, Block

# The first six are Okabe and Ito's, which color-blind readers can tell apart.
BLUE = "#0072b2"
ORANGE = "#e69f00"
GREEN = "#009e73"
PINK = "#cc79a7"
RED = "#d55e00"
SKY_BLUE = "#56b4e9"
OLIVE = "#8f8500"
INDIGO = "#332288"
COLORS = [BLUE, ORANGE, GREEN, PINK, RED, SKY_BLUE, OLIVE, INDIGO]

# Paths around a point: R stands for the radius, and D for the diameter.
CIRCLE = "m-R 0aR R 0 1 1 D 0aR R 0 1 1-D 0"
SQUARE = "m-R-RhDvDh-Dz"
SHAPES = [
    CIRCLE,
    "m0-RlR Dh-Dz",  # triangle
    SQUARE,
    "m0-RlR R-R R-R-Rz",  # diamond
    "m0 Rl-R-DhDz",  # triangle, pointing down
    "m-R-RhDl-D DhDz",  # hourglass
    "mR 0l-D Rv-Dz",  # triangle, pointing right
    "m-R-RvDlD-DvDz",  # bow tie
]
# An area stands for a number of points, so these two are shrunk to the area of the others.
SHRINKING = {CIRCLE: math.sqrt(2 / math.pi), SQUARE: math.sqrt(2 / 4)}

SMALLEST = 3.5  # the radius below which a shape cannot be made out
MAX_UNIQUE = 30  # with more clusters, it is better to repeat a look than to let neighbors be alike


class Look(NamedTuple):
    color: str
    shape: str


PLAIN = Look(svg.GRAY, CIRCLE)  # of a point that is in no cluster
ALL_LOOKS = [Look(color, shape) for color in COLORS for shape in SHAPES]


def looks_for(centers: Mapping[int, Vector]) -> dict[int, Look]:
    """Give each cluster a look. After the first eight, colors and shapes have to be used again."""
    looks = {}
    for cluster in sorted(centers):
        if cluster < len(COLORS):
            looks[cluster] = Look(COLORS[cluster], SHAPES[cluster])
        else:
            looks[cluster] = least_like_its_neighbors(cluster, centers, looks)
    return looks


def least_like_its_neighbors(
    cluster: int, centers: Mapping[int, Vector], looks: Mapping[int, Look]
) -> Look:
    """Return the look whose color and shape are, so far, used only far from this cluster."""
    nearest_use = dict.fromkeys([*COLORS, *SHAPES], math.inf)
    for other, (color, shape) in looks.items():
        apart = math.dist(centers[cluster], centers[other])
        nearest_use[color] = min(nearest_use[color], apart)
        nearest_use[shape] = min(nearest_use[shape], apart)

    def nearer_use_first(look: Look) -> list[float]:
        return sorted([nearest_use[look.color], nearest_use[look.shape]])

    choices = ALL_LOOKS
    if len(centers) <= MAX_UNIQUE:
        choices = [look for look in ALL_LOOKS if look not in looks.values()]
    return max(choices, key=nearer_use_first)


@lru_cache  # the player asks for the same few paths millions of times
def path_of(shape: str, radius: float) -> str:
    """Return the path of a shape, around the place where the pen is."""
    radius = round(radius * SHRINKING.get(shape, 1), 1)
    return shape.replace("R", f"{radius:g}").replace("D", f"{2 * radius:g}")


def radius_for(count: int) -> float:
    """The more points there are, the smaller each is drawn."""
    if count <= 15:
        return 10
    if count <= 200:
        return 7
    if count <= 1000:
        return 5
    return SMALLEST


def slice_of_pie(radius: float, first: float, last: float) -> str:
    """Return the part of a circle between two shares of a whole turn, clockwise from the top."""
    radius *= SHRINKING[CIRCLE]
    start, end = [
        (radius * math.sin(math.tau * share), -radius * math.cos(math.tau * share))
        for share in (first, last)
    ]
    is_over_half = int(last - first > 0.5)
    arc = f"a{radius:.1f} {radius:.1f} 0 {is_over_half} 1"
    return f"l{start[0]:.2f} {start[1]:.2f}{arc} {end[0] - start[0]:.2f} {end[1] - start[1]:.2f}z"


# The other signs


def ring(radius: float) -> str:
    """Return the path of a circle with exactly this radius, around the place where the pen is."""
    return path_of(CIRCLE, radius / SHRINKING[CIRCLE])


def outline(path: str) -> str:
    """The border around a cluster."""
    return svg.stroke(path, svg.INK, 1.5, "7 5")


def spokes(path: str) -> str:
    """Lines from points to their means."""
    return svg.stroke(path, "#b0b0b0", 0.8)


def cross(pixel: XY) -> str:
    """A mean. Its white edge lets it show on top of points."""
    x, y = pixel
    path = f"M{x} {y}m-8-8l16 16m0-16l-16 16"
    return svg.stroke(path, "#ffffffaa", 6) + svg.stroke(path, width=3)


def trail(start: XY, end: XY) -> str:
    """The way that a mean moved, with a dot where it was."""
    dot = f"M{start[0]} {start[1]}{ring(2)}"
    return svg.stroke(f"{dot}m2 0L{end[0]} {end[1]}", width=2)


def arrow(start: XY, end: XY) -> str:
    """The jump of a swap. It is drawn pointing right, and then turned."""
    length = math.dist(start, end)
    shaft = svg.stroke(f"M0 0H{length - 24:.0f}", width=3, dashes="3 7")
    head = svg.fill(f"M{length - 9:.0f} 0l-18-8v16z", svg.INK)
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return f"<g transform='translate({start[0]} {start[1]}) rotate({angle:.1f})'>{shaft}{head}</g>"


# The legend


class Entry(NamedTuple):
    """One item of a legend."""

    mark: str  # drawn around 0, 0
    words: str


MEAN_ENTRY = Entry(cross((0, 0)), "mean")
SPOKE_ENTRY = Entry(spokes("M-11 5L11-5"), "line to its mean")


def outline_entry(share: float) -> Entry:
    words = "a cluster" if share == 1 else f"inner {share:.0%} of a cluster"
    return Entry(outline("M-10-8h20v16h-20z"), words)


def entry_for(look: Look, words: str) -> Entry:
    return Entry(svg.fill("M0 0" + path_of(look.shape, 9), look.color), words)


def entries_for(groups: Groups, looks: Mapping[int, Look]) -> list[Entry]:
    sizes = Counter(groups.numbers)
    entries = []
    for group, name in groups.names.items():
        entries.append(entry_for(looks[group], f"{name} ({sizes[group]:,})"))
    return entries


def legend(top: int, entries: Sequence[Entry]) -> Block:
    """Lay the entries out in rows, with as many in each as the longest entry allows."""
    longest = max((room(entry.words) for entry in entries), default=0)
    per_row = max(1, svg.WIDTH // (40 + longest * 10))
    parts = []
    y = top
    for first in range(0, len(entries), per_row):
        for column, entry in enumerate(entries[first : first + per_row]):
            x = 20 + column * (svg.WIDTH - 10) // per_row
            words = svg.paragraph(x + 17, y, entry.words or "?", svg.WIDTH - 50)
            parts.append(svg.moved(entry.mark, x, y + 17) + words.drawing)
        y += words.height
    return Block("\n".join(parts), y - top + 12)
