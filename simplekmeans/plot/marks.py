"""The signs in a picture, and the legend that explains them."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..text.printing import room
from . import svg
from .groups import Groups
from .looks import PLAIN, Look
from .svg import XY, Block


def dots(pixels: Sequence[XY], look: Look, radius: int) -> str:
    outline = look.outline(radius)
    path = "".join(f"M{svg.place(pixel)}{outline}" for pixel in pixels)
    return svg.fill(path, look.color, 0.85)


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
    dot = f"M{start[0]} {start[1]}{PLAIN.outline(2)}"
    return svg.stroke(f"{dot}m2 0L{end[0]} {end[1]}", width=2)


def arrow(start: XY, end: XY) -> str:
    """The jump of a swap. It is drawn pointing right, and then turned."""
    length = math.dist(start, end)
    shaft = svg.stroke(f"M0 0H{length - 24:.0f}", width=3, dashes="3 7")
    head = svg.fill(f"M{length - 9:.0f} 0l-18-8v16z", svg.INK)
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return f"<g transform='translate({start[0]} {start[1]}) rotate({angle:.1f})'>{shaft}{head}</g>"


class Entry(NamedTuple):
    """One item of a legend."""

    mark: str  # drawn around 0, 0
    words: str


MEAN_ENTRY = Entry(cross((0, 0)), "mean")
SPOKE_ENTRY = Entry(spokes("M-11 5L11-5"), "line to its mean")


def entry_for(look: Look, words: str) -> Entry:
    return Entry(svg.fill("M0 0" + look.outline(8), look.color), words)


def entries_for(groups: Groups, looks: Mapping[int, Look]) -> list[Entry]:
    entries = []
    for group, name in groups.names.items():
        entries.append(entry_for(looks[group], f"{name} ({groups.sizes[group]:,})"))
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
