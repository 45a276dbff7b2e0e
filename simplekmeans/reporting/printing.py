"""Numbers, lists and tables as people like to read them."""

from __future__ import annotations

import math
import os
import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, TextIO

from ..vector import Vector

WIDTH = 80  # of a terminal


class Printed:
    """A result that shows at a prompt, or as a notebook cell's last line, as it prints."""

    def __repr__(self) -> str:
        return str(self)


def number(value: float) -> str:
    return f"{value:.1f}" if 1e5 <= abs(value) < 1e15 else f"{value:.6g}"


def coordinates(mean: Vector, members: Sequence[Vector] = ()) -> list[str]:
    """Spell a mean. What is left when its members cancel out is rounding, and prints as 0.

    >>> coordinates([(0.1 + 0.2 - 0.3) / 3, 1e-20], [[0.1, 1e-20], [0.2, 1e-20], [-0.3, 1e-20]])
    ['0', '1e-20']
    """
    sizes = [math.hypot(*column) for column in zip(*members)] or [0.0] * len(mean)
    return [number(x if abs(x) > 1e-14 * size else 0) for x, size in zip(mean, sizes)]


def counted(how_many: int, noun: str) -> str:
    return f"{how_many:,} {noun}{'' if how_many == 1 else 's'}"


def listed(words: Sequence[str], most: int = 12) -> str:
    """Join words with commas. Of very many, give the first few and the last."""
    return ", ".join(words if len(words) <= most else [*words[:3], "...", words[-1]])


def in_order(labels: Iterable[Any]) -> list[Any]:
    return sorted(set(labels), key=natural)


def natural(label: object) -> tuple[int, str]:
    """Sort as people would: 2 before 10, even as text."""
    return len(str(label)) * str(label).isdigit(), str(label)


def wrapped(*sentences: str, indent: str = "  ") -> str:
    """Give each sentence a line, or more if the terminal is too narrow."""
    fill = partial(textwrap.fill, width=WIDTH, subsequent_indent=indent, break_on_hyphens=False)
    return "\n".join(map(fill, sentences))


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """Lay out a table. Columns that do not fit the terminal follow below, beside the first."""
    first, *others = [_padded(column) for column in zip(*rows)]
    blocks = [first]
    for column in others:
        if blocks[-1] is not first and room(blocks[-1][0] + column[0]) + 2 > WIDTH:
            blocks.append(first)
        blocks[-1] = [f"{line}  {cell}" for line, cell in zip(blocks[-1], column)]
    return "\n\n".join("\n".join(line.rstrip() for line in block) for block in blocks)


def _padded(cells: Sequence[str]) -> list[str]:
    width = max(map(room, cells))
    return [" " * (width - room(cell)) + cell for cell in cells]


def room(text: str) -> int:
    """A Chinese or Japanese character takes two places."""
    return len(text) + sum(unicodedata.east_asian_width(c) in "WF" for c in text)


def printable(text: str) -> str:
    """Put a user's text on one line, with nothing in it that a terminal would obey."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def say(result: object) -> None:
    """Print, and spell out any character that the terminal lacks rather than fail on it."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(str(result).encode(encoding, "backslashreplace").decode(encoding), flush=True)


def is_terminal(stream: TextIO) -> bool:
    """Ask the system, and not the stream: IDLE's claims to be one, but cannot wipe a line."""
    try:
        return os.isatty(stream.fileno())
    except (AttributeError, OSError, ValueError):
        return False
