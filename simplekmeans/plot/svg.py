"""The parts that SVG pictures are made of: text, axes, and a look for each cluster."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Mapping

from .. import files
from .view import XY, Span

INK, GRAY, GRID = "#222222", "#777777", "#e8e8e8"
# Six of Okabe and Ito's colors, which color-blind readers can tell apart, then olive and indigo.
COLORS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#8f8500", "#332288"]
# Paths around a point. R stands for the radius, D for the diameter. With 8 colors: 40 looks.
SHAPES = [
    "m-R 0aR R 0 1 0 D 0aR R 0 1 0-D 0",  # circle
    "m0-RlR Dh-Dz",  # triangle
    "m-R-RhDvDh-Dz",  # square
    "m0-RlR R-R R-R-Rz",  # diamond
    "m0 Rl-R-DhDz",  # triangle, pointing down
]


class Svg:
    """A picture. `str` gives its source."""

    def __init__(self, width: int, height: int, parts: list[str]) -> None:
        self.source = (
            f"<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' "
            f"viewBox='0 0 {width} {height}' font-family='Helvetica, Arial, sans-serif' "
            f"font-size='15' fill='{INK}'>\n<rect width='100%' height='100%' fill='white'/>\n"
            + "\n".join(filter(None, parts))
            + "\n</svg>\n"
        )

    def save(self, path: files.Path) -> None:
        if re.search(r"(?i)\.(png|jpe?g|gif|pdf)$", os.fspath(path)):
            raise ValueError(f"{path}: this picture is SVG, so end the name in .svg")
        files.write(path, self.source.encode())

    def __str__(self) -> str:
        return self.source

    def _repr_svg_(self) -> str:
        return self.source


class Axes:
    """A box on the picture, and the spans of data that it stands for."""

    def __init__(
        self, box: tuple[int, int, int, int], x: Span, y: Span, same_units: bool = False
    ) -> None:
        self.left, self.top, self.width, self.height = box
        self.x, self.y = padded(x), padded(y)
        # Distance is all that k-means sees, so draw it truly, unless that would flatten the data.
        ratio = (self.x[1] - self.x[0]) / self.width / ((self.y[1] - self.y[0]) / self.height)
        if same_units and 1 / 6 < ratio < 6:
            self.x, self.y = widened(self.x, max(1, 1 / ratio)), widened(self.y, max(1, ratio))

    def pixel(self, xy: XY) -> XY:
        across = (xy[0] - self.x[0]) / (self.x[1] - self.x[0])
        up = (xy[1] - self.y[0]) / (self.y[1] - self.y[0])
        return round(self.left + across * self.width, 1), round(
            self.top + (1 - up) * self.height, 1
        )

    def at(self, xy: XY) -> str:
        """Return a place as a path writes it."""
        return "{:g} {:g}".format(*self.pixel(xy))

    def draw(self, x_name: str, y_name: str | None = None, *, whole_x: bool = False) -> str:
        """Return the grid, ticks and labels. Without a `y_name` there is no y axis."""
        bottom, middle = self.top + self.height, self.top + self.height // 2
        parts = [text(self.left + self.width // 2, bottom + 46, x_name, size=17)]
        grid = f"M{self.left} {middle}h{self.width}" if y_name is None else ""
        for value, label in ticks(self.x, self.width // 55, whole_x):
            x, _ = self.pixel((value, self.y[0]))
            grid += f"M{x} {self.top}V{bottom}"
            parts.append(text(x, bottom + 21, label))
        if y_name is not None:
            y_ticks = ticks(self.y, self.height // 45)
            for value, label in y_ticks:
                _, y = self.pixel((self.x[0], value))
                grid += f"M{self.left} {y}h{self.width}"
                parts.append(text(self.left - 8, y + 5, label, "end"))
            x = max(18, self.left - 22 - 8 * max((len(label) for _, label in y_ticks), default=0))
            turned = text(0, 0, y_name, size=17)
            parts.append(f"<g transform='translate({x} {middle}) rotate(-90)'>{turned}</g>")
        frame = f"M{self.left} {self.top}h{self.width}V{bottom}H{self.left}z"
        return "\n".join([stroke(grid, GRID), stroke(frame, GRAY), *parts])


def padded(span: Span) -> Span:
    low, high = span
    margin = max((high - low) * 0.06, abs(high) * 1e-14) if high > low else abs(high) / 10 or 1
    return low - margin, high + margin


def widened(span: Span, factor: float) -> Span:
    margin = (span[1] - span[0]) * (factor - 1) / 2
    return span[0] - margin, span[1] + margin


def ticks(span: Span, most: int, whole: bool = False) -> list[tuple[float, str]]:
    """Return round values inside the span, with their labels.

    >>> [label for _, label in ticks((0.05, 0.75), 4)]
    ['0.2', '0.4', '0.6']
    """
    least = max((span[1] - span[0]) / most, whole)
    power = math.floor(math.log10(least))
    step = next(s for s in (n * 10.0**power for n in (1, 2, 5, 10)) if s >= least)
    values = [i * step for i in range(math.ceil(span[0] / step), math.floor(span[1] / step) + 1)]
    digits = max(1, math.floor(math.log10(max(map(abs, span)))) - power + 1)
    labels = [f"{float(f'{value:.{digits}g}'):.{max(digits, 6)}g}" for value in values]
    every = 1 + max(map(len, labels), default=0) // 8  # long labels need more room
    return list(zip(values, labels))[::every]


def escape(words: str) -> str:
    """Keep text as text, and drop the characters that XML forbids."""
    words = re.sub("[\0-\x1f\ud800-\udfff\ufffe\uffff]", " ", words)
    return re.sub("[&<>\"']", lambda match: f"&#{ord(match[0])};", words)


def text(x: float, y: float, words: str, anchor: str = "middle", size: int = 15) -> str:
    style = f"text-anchor='{anchor}' font-size='{size}'"
    return f"<text x='{x:g}' y='{y:g}' {style}>{escape(words)}</text>"


def stroke(path: str, color: str, width: float = 1, extra: str = "") -> str:
    style = f"fill='none' stroke='{color}' stroke-width='{width:g}' stroke-linecap='round'"
    return f"<path d='{path}' {style}{extra}/>"


def color_of(cluster: int | None) -> str:
    return GRAY if cluster is None else COLORS[cluster % len(COLORS)]


def fill(path: str, cluster: int | None, opacity: float = 1) -> str:
    return f"<path d='{path}' fill='{color_of(cluster)}' fill-opacity='{opacity}'/>"


def shape_of(cluster: int | None, radius: int) -> str:
    shape = SHAPES[(cluster or 0) % len(SHAPES)]
    return shape.replace("R", str(radius)).replace("D", str(2 * radius))


def radius_for(count: int) -> int:
    return 9 if count <= 30 else 5 if count <= 200 else 4 if count <= 1000 else 2


def mean_mark(pixel: XY, label: str) -> str:
    """Return a cross and its label, edged in white so that they show on a crowd of points."""
    x, y = pixel
    cross, words = f"M{x} {y}m-7-7l14 14m0-14l-14 14", text(x + 11, y - 9, label, "start", 17)
    edged = f"<g stroke='white' stroke-width='4' stroke-linejoin='round'>{words}</g>"
    bold = f"<g font-weight='bold'>{edged}{words}</g>" if label else ""
    return stroke(cross, "white", 5, " opacity='0.5'") + stroke(cross, INK, 2.5) + bold


def legend(x: int, y: int, labels: Mapping[int, str], most: int, means: bool = True) -> str:
    """Return up to `most` lines: one for the means, and one for each cluster."""
    parts = [mean_mark((x, y), "") + text(x + 17, y + 5, "mean", "start")] if means else []
    for index, (cluster, label) in enumerate(labels.items()):
        top = y + 24 * len(parts)
        if len(parts) == most - 1 and index < len(labels) - 1:
            parts.append(text(x + 17, top + 5, f"and {len(labels) - index} more", "start"))
            break
        mark = fill(f"M{x} {top}{shape_of(cluster, 6)}", cluster)
        parts.append(mark + text(x + 17, top + 5, label, "start"))
    return "\n".join(parts)


def heading(x: int, title: str, note: str) -> str:
    gray_note = f"<g fill='#555555'>{text(x, 54, note, 'start')}</g>" if note else ""
    return f"<g font-weight='bold'>{text(x, 32 if note else 48, title, 'start', 21)}</g>{gray_note}"
