"""Writing names beside points, and numbers beside means, so that none covers another."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..reporting.printing import room
from . import svg
from .svg import XY

# Where to try a label, in order: how far from its mark, and on which side (right, down).
GAPS = [0, 22, 44]
SIDES = [(1, -1), (-1, -1), (1, 1), (-1, 1), (1, 0), (-1, 0), (0, -1.2), (0, 1.2)]
MARK_RADIUS = 9
HEIGHT = 19  # of a label
WHITE_EDGE = "stroke='white' stroke-width='4' stroke-linejoin='round' paint-order='stroke'"


class Area(NamedTuple):
    """The room that a label or a mark takes, around its middle."""

    x: float
    y: float
    half_width: float

    def overlaps(self, other: Area) -> bool:
        reach = self.half_width + other.half_width - 1
        return abs(self.x - other.x) < reach and abs(self.y - other.y) < HEIGHT

    def is_on_the_picture(self) -> bool:
        return self.half_width <= self.x <= svg.WIDTH - self.half_width and self.y > 10


class Sheet:
    """Remembers which parts of the picture are taken."""

    def __init__(self, taken: Sequence[Area] = ()) -> None:
        self.taken = list(taken)

    def write(self, pixels: Sequence[XY], texts: Sequence[str]) -> list[str]:
        """Return each text drawn beside its mark. One for which there is no room is left out."""
        for x, y in pixels:
            self.taken.append(Area(x, y, MARK_RADIUS))
        drawn = map(self.write_one, pixels, texts)
        return [label for label in drawn if label]

    def write_one(self, pixel: XY, text: str) -> str:
        x, y = pixel
        half_width = room(text) * svg.LETTER / 2 + 1
        for gap in GAPS:
            for right, down in SIDES:
                across = round(x + right * (half_width + MARK_RADIUS + gap))
                area = Area(across, round(y + down * (16 + gap)), half_width)
                if not self.is_free(area):
                    continue
                self.taken.append(area)
                label = f"<g {WHITE_EDGE}>{svg.text(area.x, area.y + 7, text)}</g>"
                if gap == 0:
                    return label
                corner = f"{area.x - right * half_width} {area.y - down * 8}"
                return svg.stroke(f"M{x} {y}L{corner}") + label
        return ""

    def is_free(self, area: Area) -> bool:
        return area.is_on_the_picture() and not any(map(area.overlaps, self.taken))
