"""The parts that SVG pictures are made of: text, lines and axes.

A picture is narrow and its text is large, so that it can be read on a phone and from the back row.
"""

from __future__ import annotations

import math
import os
import re
import textwrap
from collections.abc import Sequence

from .. import files
from ..reporting.printing import room
from .view import XY, Span

INK, GRAY, GRID = "#222222", "#777777", "#e8e8e8"
WIDTH, FONT, LETTER, LINE = 640, 20, 11.2, 24  # the last two are the room that text takes


class Svg:
    """A picture. `str` gives its source."""

    def __init__(self, height: int, parts: list[str], width: int = WIDTH) -> None:
        self.source = (
            f"<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' "
            f"viewBox='0 0 {width} {height}' font-family='Helvetica, Arial, sans-serif' "
            f"font-size='{FONT}' fill='{INK}' style='max-width: 100%'>\n"
            "<rect width='100%' height='100%' fill='white'/>\n"
            + "\n".join(filter(None, parts))
            + "\n</svg>\n"
        )

    def save(self, path: files.Path) -> None:
        if re.search(r"(?i)\.(png|jpe?g|gif|pdf)$", os.fspath(path)):
            raise ValueError(f"{path}: this picture is SVG, so end the name in .svg")
        files.write(path, self.source.encode())

    def __str__(self) -> str:
        return self.source

    _repr_svg_ = __str__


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
        across = self.width * (xy[0] - self.x[0]) / (self.x[1] - self.x[0])
        down = self.height * (self.y[1] - xy[1]) / (self.y[1] - self.y[0])
        return round(self.left + across, 1), round(self.top + down, 1)

    def at(self, xy: XY) -> str:
        """Return a place as a path writes it."""
        return "{:g} {:g}".format(*self.pixel(xy))


def chart(
    top: int, height: int, x: Span, y: Span, names: Sequence[str], units: str = ""
) -> tuple[Axes, str, int]:
    """Return axes, their drawing and its bottom. `units` is "same" for x and y, or "whole" in x."""
    y_name, y_room = paragraph(0, 0, "".join(names[1:]), height + 60, "middle")
    left = 90
    for _ in range(2):  # the width of the labels and the span that they name depend on each other
        box = Axes((left, top, WIDTH - 30 - left, height), x, y, units == "same")
        y_ticks = ticks(box.y, height // 50) if y_name else []
        left = 24 + y_room + round(LETTER * max((len(label) for _, label in y_ticks), default=1))
    bottom, middle, grid = top + height, top + height // 2, ""
    x_name, x_room = paragraph(
        box.left + box.width // 2, bottom + 28, names[0], box.width, "middle"
    )
    parts = [x_name, f"<g transform='translate(0 {middle}) rotate(-90)'>{y_name}</g>"]
    x_ticks = ticks(box.x, box.width // 60, units == "whole")
    widest = LETTER * max((len(label) + 1 for _, label in x_ticks), default=0)
    for value, label in x_ticks[:: 1 + int(widest * len(x_ticks) / box.width)]:
        across, _ = box.pixel((value, box.y[0]))
        grid += f"M{across} {top}V{bottom}"
        parts.append(text(min(across, WIDTH - LETTER * len(label) / 2), bottom + 23, label))
    for value, label in y_ticks:
        _, down = box.pixel((box.x[0], value))
        grid += f"M{box.left} {down}h{box.width}"
        parts.append(text(box.left - 7, down + 7, label, "end"))
    frame = stroke(f"M{box.left} {top}h{box.width}V{bottom}H{box.left}z", GRAY)
    return box, "\n".join([stroke(grid, GRID), frame, *parts]), bottom + 38 + x_room


def padded(span: Span) -> Span:
    low, high = span
    margin = max((high - low) * 0.08, abs(high) * 1e-14) if high > low else abs(high) / 10 or 1
    return low - margin, high + margin


def widened(span: Span, factor: float) -> Span:
    margin = (span[1] - span[0]) * (factor - 1) / 2
    return span[0] - margin, span[1] + margin


def ticks(span: Span, most: int, whole: bool = False) -> list[tuple[float, str]]:
    """Return round values inside the span, with labels that are all in one notation.

    >>> [label for _, label in ticks((0.05, 1.1), 3)], [label for _, label in ticks((-1, 3e9), 2)]
    (['0.5', '1.0'], ['0', '2e9'])
    """
    least = max((span[1] - span[0]) / most, whole)
    power = math.floor(math.log10(least))
    step = next(s for s in (n * 10.0**power for n in (1, 2, 5, 10)) if s >= least)
    values = [i * step for i in range(math.ceil(span[0] / step), math.floor(span[1] / step) + 1)]
    last, first = (math.floor(math.log10(x * 1.001)) for x in (step, max(map(abs, span))))
    if -5 < first < 7 or last <= 0 < first:
        return [(value, f"{value:.{max(0, -last)}f}") for value in values]
    digits = max(0, first - last)
    return [(v, f"{v / 10.0**first:.{digits}f}e{first}" if v else "0") for v in values]


def escape(words: str) -> str:
    """Keep text as text, and drop the characters that XML forbids."""
    words = re.sub("[\0-\x1f\ud800-\udfff\ufffe\uffff]", " ", words)
    return re.sub("[&<>\"']", lambda match: f"&#{ord(match[0])};", words)


def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f"<text x='{x:g}' y='{y:g}' text-anchor='{anchor}'>{escape(words)}</text>"


def paragraph(x: int, top: int, words: str, width: int, anchor: str = "start") -> tuple[str, int]:
    """Return text on as many lines as it needs, and its height."""
    lines = textwrap.wrap(words, int(width / LETTER * (len(words) + 1) / (room(words) + 1)))
    drawn = [text(x, top + LINE * (i + 1), line, anchor) for i, line in enumerate(lines)]
    return "".join(drawn), LINE * len(lines)


def heading(title: str, note: str) -> tuple[str, int]:
    bold, height = paragraph(12, 4, title, WIDTH - 50)
    gray, more = paragraph(12, 4 + height, note, WIDTH - 24)
    return f"<g font-weight='bold'>{bold}</g><g fill='#555555'>{gray}</g>", height + more + 18


def stroke(path: str, color: str = INK, width: float = 1, dashes: str = "none") -> str:
    style = f"stroke='{color}' stroke-width='{width:g}' stroke-dasharray='{dashes}'"
    return f"<path d='{path}' fill='none' {style} stroke-linecap='round'/>"


def fill(path: str, color: str, opacity: float = 1) -> str:
    return f"<path d='{path}' fill='{color}' fill-opacity='{opacity}'/>"
