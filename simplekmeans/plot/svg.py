"""The parts that SVG pictures are made of: text, lines and filled shapes.

A picture is narrow and its text is large, so that it can be read on a phone and from the back row.
All places and sizes are in pixels, and y grows downward.

Lines and shapes are given as SVG paths. In a path, `M x y` moves the pen, `L x y` draws a line,
`H x` and `V y` draw across and down, and `z` closes the shape. A small letter counts from where
the pen is, so `h0` draws a dot.
"""

import math
import os
import textwrap
from collections.abc import Iterable
from typing import NamedTuple

from .. import files
from ..text.html import escape_html
from ..text.printing import printable, room

INK = "#222222"
PALE_INK = "#555555"
GRAY = "#777777"
GRID = "#e8e8e8"

WIDTH = 640  # of a picture
FONT = 20
LETTER = 11.2  # the width of an average letter
LINE = 24  # the height of a line of text

# A phone lays a lone picture out on a page that is 980 pixels wide, and then shrinks the page.
FILL_A_PHONE = "@media (max-width: 1000px) { svg:root { width: 100%; height: auto } }"

type XY = tuple[float, float]


class Block(NamedTuple):
    """A part of a picture, and how tall it is."""

    drawing: str
    height: int


class Svg:
    """A picture. `str` gives its source."""

    def __init__(self, height: int, parts: list[str], width: int = WIDTH, about: str = "") -> None:
        self.about = about
        content = "\n".join(part for part in parts if part)
        self.source = (
            f"<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' "
            f"viewBox='0 0 {width} {height}' font-family='Helvetica, Arial, sans-serif' "
            f"font-size='{FONT}' fill='{INK}' style='max-width: 100%'>\n"
            f"<style>{FILL_A_PHONE}</style>\n"
            "<rect width='100%' height='100%' fill='white'/>\n"
            f"{content}\n"
            "</svg>\n"
        )

    def save(self, path: files.Path) -> None:
        if os.fspath(path).lower().endswith((".png", ".jpg", ".jpeg", ".gif", ".pdf")):
            raise ValueError(f"{path}: this picture is SVG, so end the name in .svg")
        files.write(path, self.source.encode())

    def __str__(self) -> str:
        return self.source

    def __repr__(self) -> str:
        """What a prompt, or a notebook that is not trusted, shows in place of the picture."""
        cure = "To see it, use save(path) or a trusted notebook"
        return f"<SVG picture: {printable(self.about)}. {cure}>"

    def _repr_svg_(self) -> str:
        """A notebook calls this to show the picture."""
        return self.source


def text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    """Return one line of text. `anchor` is the part of it that is at x: start, middle or end."""
    return f"<text x='{x:g}' y='{y:g}' text-anchor='{anchor}'>{escape_html(words)}</text>"


def text_width(words: str) -> float:
    """Estimate the width in Helvetica, in font sizes. Only the browser knows it exactly."""
    return math.fsum(map(character_width, words))


def character_width(character: str) -> float:
    if character in "mwMW@%" or room(character) == 2:
        return 1.0
    if character.isupper():
        return 0.74
    if character in "fijlrt .,'-":
        return 0.32
    return 0.57


def paragraph(x: int, top: int, words: str, width: int, anchor: str = "start") -> Block:
    """Return text on as many lines as it needs."""
    # Where the characters are wide, as in Chinese, fewer of them fit on a line.
    characters_per_line = int(width / LETTER * (len(words) + 1) / (room(words) + 1))
    lines = textwrap.wrap(words, characters_per_line)
    drawing = ""
    for number, line in enumerate(lines, start=1):
        drawing += text(x, top + LINE * number, line, anchor)
    return Block(drawing, LINE * len(lines))


def heading(title: str) -> Block:
    lines = paragraph(12, 4, title, WIDTH - 50)
    return Block(bold(lines.drawing), lines.height + 18)


def notes(top: int, sentences: Iterable[str]) -> Block:
    """Return the small print at the foot of a picture."""
    lines = paragraph(12, top - 4, " ".join(sentences), WIDTH - 24)
    if not lines.drawing:
        return lines
    return Block(pale(lines.drawing), lines.height + 6)


def bold(drawing: str) -> str:
    return f"<g font-weight='bold'>{drawing}</g>"


def pale(drawing: str) -> str:
    return f"<g fill='{PALE_INK}'>{drawing}</g>"


def moved(drawing: str, right: float, down: float) -> str:
    return f"<g transform='translate({right} {down})'>{drawing}</g>"


def stroke(path: str, color: str = INK, width: float = 1, dashes: str = "none") -> str:
    style = f"stroke='{color}' stroke-width='{width:g}' stroke-dasharray='{dashes}'"
    return f"<path d='{path}' fill='none' {style} stroke-linecap='round'/>"


def fill(path: str, color: str, opacity: float = 1) -> str:
    return f"<path d='{path}' fill='{color}' fill-opacity='{opacity}'/>"


def place(pixel: XY) -> str:
    """Return a place as a path writes it."""
    x, y = pixel
    return f"{x:g} {y:g}"


def line_through(pixels: Iterable[XY]) -> str:
    """Return the path that joins these places.

    >>> line_through([(0, 0), (3, 4.5)])
    'M0 0L3 4.5'
    """
    return "M" + "L".join(map(place, pixels))
