"""Numbers, names, lists and tables as people like to read them."""

import math
import os
import re
import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

from ..vector import Vector

WIDTH = 80  # of a terminal
GAP = "  "  # between the columns of a table


class Printed:
    """A result that shows at a prompt, or as a notebook cell's last line, as it prints."""

    def __repr__(self) -> str:
        return str(self)


def number(value: float) -> str:
    """Give six digits. A large number is written in full, and not as 1.23457e+06.

    >>> number(1.015625)  # as on paper, a half goes up
    '1.01563'
    """
    if abs(value) < 1e12:  # a larger float has too few decimals to spare
        value = math.nextafter(value, 2 * value)  # the next float away from 0
    if 1e5 <= abs(value) < 1e15:
        return f"{value:.1f}"
    return f"{value:.6g}"


def coordinates(center: Vector, members: Sequence[Vector] = ()) -> list[str]:
    """Spell a mean. What is left when its members cancel out is rounding, and prints as 0.

    >>> coordinates([(0.1 + 0.2 - 0.3) / 3, 1e-20], [[0.1, 1e-20], [0.2, 1e-20], [-0.3, 1e-20]])
    ['0', '1e-20']
    """
    sizes = [0.0] * len(center)
    if members:
        sizes = [math.hypot(*column) for column in zip(*members)]
    spelled = []
    for coordinate, size in zip(center, sizes):
        is_more_than_rounding = abs(coordinate) > 1e-14 * size
        spelled.append(number(coordinate) if is_more_than_rounding else "0")
    return spelled


def counted(how_many: int, noun: str) -> str:
    if how_many == 1:
        return f"1 {noun}"
    return f"{how_many:,} {noun}s"


def listed(words: Sequence[str], most: int = 12) -> str:
    """Join words with commas. Of very many, give the first few and the last."""
    if len(words) > most:
        words = [*words[:3], "...", words[-1]]
    return ", ".join(words)


def in_order(labels: Iterable[Any]) -> list[Any]:
    """Return the different labels, sorted."""
    return sorted(set(labels), key=natural)


def natural(label: object) -> tuple[int, str]:
    """The key for sorting as people would: 2 comes before 10, even as text."""
    text = str(label)
    if text.isdigit():
        return len(text), text
    return 0, text


def wrapped(*sentences: str, indent: str = "  ") -> str:
    """Give each sentence a line, or more if the terminal is too narrow."""
    lines = []
    for sentence in sentences:
        lines.append(
            textwrap.fill(sentence, WIDTH, subsequent_indent=indent, break_on_hyphens=False)
        )
    return "\n".join(lines)


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """Lay out a table. Columns that do not fit the terminal follow below, beside the first."""
    first, *others = [_padded(column) for column in zip(*rows)]
    blocks = [[first]]  # each is a list of the columns that stand side by side
    for column in others:
        top_line = GAP.join(each[0] for each in [*blocks[-1], column])
        if room(top_line) > WIDTH and len(blocks[-1]) > 1:
            blocks.append([first])
        blocks[-1].append(column)
    return "\n\n".join(map(_side_by_side, blocks))


def _padded(cells: Sequence[str]) -> list[str]:
    width = max(map(room, cells))
    return [" " * (width - room(cell)) + cell for cell in cells]


def _side_by_side(columns: list[list[str]]) -> str:
    lines = [GAP.join(cells).rstrip() for cells in zip(*columns)]
    return "\n".join(lines)


def room(text: str) -> int:
    """Return how many places a text takes. A Chinese or Japanese character takes two."""
    wide = [c for c in text if unicodedata.east_asian_width(c) in ("W", "F")]
    return len(text) + len(wide)


def printable(text: str) -> str:
    """Put a user's text on one line, with nothing in it that a terminal would obey."""
    harmless = "".join(c if c.isprintable() else " " for c in text)
    return " ".join(harmless.split())


def as_name(name: str) -> str:
    """Return a point's name for showing. A row number gets a #, so that it is not read as a value.

    >>> as_name("6"), as_name("Ohio"), as_name("-1.5")
    ('#6', 'Ohio', '#-1.5')
    """
    name = printable(name)
    if re.fullmatch(r"[-+]?[.,]?\d[\d.,]*([eE][-+]?\d+)?", name):
        return f"#{name}"
    return name


def say(result: object) -> None:
    """Print, and spell out any character that the terminal lacks rather than fail on it."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(str(result).encode(encoding, "backslashreplace").decode(encoding), flush=True)


def is_terminal(stream: TextIO) -> bool:
    """Ask the system, and not the stream: IDLE's claims to be one, but cannot wipe a line."""
    try:
        return os.isatty(stream.fileno())
    except AttributeError, OSError, ValueError:
        return False
