"""How a picture tells clusters apart: each has a color and a shape."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from ..vector import Vector
from . import svg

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
CIRCLE = "m-R 0aR R 0 1 0 D 0aR R 0 1 0-D 0"
SHAPES = [
    CIRCLE,
    "m0-RlR Dh-Dz",  # triangle
    "m-R-RhDvDh-Dz",  # square
    "m0-RlR R-R R-R-Rz",  # diamond
    "m0 Rl-R-DhDz",  # triangle, pointing down
    "m-R-RhDl-D DhDz",  # hourglass
    "mR 0l-D Rv-Dz",  # triangle, pointing right
    "m-R-RvDlD-DvDz",  # bow tie
]

MAX_UNIQUE = 30  # with more clusters, it is better to repeat a look than to let neighbors be alike


class Look(NamedTuple):
    color: str
    shape: str

    def outline(self, radius: int) -> str:
        """Return the path of the shape, around the place where the pen is."""
        return self.shape.replace("R", str(radius)).replace("D", str(2 * radius))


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


def radius_for(count: int) -> int:
    """The more points there are, the smaller each is drawn."""
    if count <= 15:
        return 9
    if count <= 200:
        return 6
    if count <= 1000:
        return 4
    return 3
