"""How a picture tells clusters apart: by color, by shape, and by labels that do not collide."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from .. import checks
from ..reporting.printing import room
from ..vector import Vector
from . import svg
from .view import XY, View

# Six of Okabe and Ito's colors, which color-blind readers can tell apart, then olive and indigo.
COLORS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#8f8500", "#332288"]
SHAPES = [  # paths around a point: R stands for the radius, D for the diameter
    "m-R 0aR R 0 1 0 D 0aR R 0 1 0-D 0",  # circle
    "m0-RlR Dh-Dz",  # triangle
    "m-R-RhDvDh-Dz",  # square
    "m0-RlR R-R R-R-Rz",  # diamond
    "m0 Rl-R-DhDz",  # triangle, pointing down
    "m-R-RhDl-D DhDz",  # hourglass
    "mR 0l-D Rv-Dz",  # triangle, pointing right
    "m-R-RvDlD-DvDz",  # bow tie
]
MOST_NAMED = 40  # points

Box = tuple[float, float, float]  # the room that a label takes: its x, its y and half its width


class Look(NamedTuple):
    color: str = svg.GRAY
    shape: str = SHAPES[0]

    def outline(self, radius: int) -> str:
        return self.shape.replace("R", str(radius)).replace("D", str(2 * radius))


def looks_for(centers: Mapping[int, Vector]) -> dict[int, Look]:
    """Give each cluster a look of its own, whose color and shape recur as far away as can be."""
    looks = {c: Look(COLORS[c], SHAPES[c]) for c in centers if c < len(COLORS)}
    for cluster in sorted(centers.keys() - looks.keys()):
        # For each color and each shape, how far away the nearest cluster with it is.
        aparts = sorted((math.dist(centers[cluster], centers[c]), looks[c]) for c in looks)
        nearest = {part: apart for apart, look in reversed(aparts) for part in look}
        taken = set(looks.values()) if len(centers) <= 30 else set()
        choices = [Look(*pair) for pair in product(COLORS, SHAPES) if pair not in taken]
        looks[cluster] = max(choices, key=lambda it: sorted(nearest.get(p, math.inf) for p in it))
    return looks


def radius_for(count: int) -> int:
    return 9 if count <= 30 else 6 if count <= 200 else 4 if count <= 1000 else 3


def cross(x: float, y: float) -> str:
    path = f"M{x} {y}m-8-8l16 16m0-16l-16 16"
    return svg.stroke(path, "#ffffffaa", 6) + svg.stroke(path, width=3)


def labels(spots: Iterable[tuple[XY, str]], taken: list[Box]) -> list[str]:
    """Put each label beside its spot, clear of what is `taken`, or nowhere if all is."""
    spots, drawn = list(spots), []
    taken += [(x, y, 9) for (x, y), _ in spots]
    for (x, y), words in spots:
        half = room(words) * svg.LETTER / 2 + 1
        sides = [(1, -1), (-1, -1), (1, 1), (-1, 1), (1, 0), (-1, 0), (0, -1.2), (0, 1.2)]
        for far, (right, down) in product((0, 22, 44), sides):
            a, b = round(x + right * (half + 9 + far)), round(y + down * (16 + far))
            inside = half <= a <= svg.WIDTH - half and b > 10
            if inside and all(abs(a - u) >= half + w - 1 or abs(b - v) >= 19 for u, v, w in taken):
                taken.append((a, b, half))
                line = svg.stroke(f"M{x} {y}L{a - right * half} {b - down * 8}") * bool(far)
                edge = (
                    "stroke='white' stroke-width='4' stroke-linejoin='round' paint-order='stroke'"
                )
                drawn.append(f"{line}<g {edge}>{svg.text(a, b + 7, words)}</g>")
                break
    return drawn


def mean_marks(pixels: list[XY], taken: list[Box]) -> list[str]:
    numbers = labels(((xy, str(i)) for i, xy in enumerate(pixels)), taken.copy())
    return [*(cross(*xy) for xy in pixels), *(f"<g font-weight='bold'>{n}</g>" for n in numbers)]


def legend(top: int, entries: list[tuple[str, str]]) -> tuple[str, int]:
    """Return (mark, words) entries in rows, and their bottom. A mark is drawn around 0, 0."""
    longest = max((room(words) for _, words in entries), default=0)
    across, parts, y, height = max(1, int(svg.WIDTH / (40 + longest * 10))), [], top, 0
    for i, (mark, words) in enumerate(entries):
        x, y = 20 + i % across * (svg.WIDTH - 10) // across, y + height * (i % across == 0)
        label, height = svg.paragraph(x + 17, y, words or "?", svg.WIDTH - 50)
        parts.append(f"<g transform='translate({x} {y + 17})'>{mark}</g>{label}")
    return "\n".join(parts), y + height + 12


def key(look: Look) -> str:
    return svg.fill("M0 0" + look.outline(8), look.color)


def frame(
    view: View, means: Sequence[Vector], top: int, names: list[str]
) -> tuple[svg.Axes, str, int]:
    height, units = 140 if len(view.axes) == 1 else 450, "same" if view.dimensions == 2 else ""
    return svg.chart(top, height, *view.spans(means), names, units)


def point_labels(view: View, box: svg.Axes, names: object) -> tuple[list[str], list[Box]]:
    """Return the names of a few points, and the room that they take."""
    taken: list[Box] = []
    if names is None or len(view.points) > MOST_NAMED:
        return [], taken
    pixels = [box.pixel(view.xy(point)) for point in view.points]
    return labels(zip(pixels, checks.names(names, len(pixels))), taken), taken
