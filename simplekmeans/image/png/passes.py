"""The order of the pixels in a PNG file.

Most files have one pass, row by row. An interlaced file has seven, so that a coarse picture can be
shown early. Each pass is a grid of pixels, and is stored like a small image of its own.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..samples import split
from .header import Header

# Each is: first column, first row, step across, step down.
ONE_PASS = [(0, 0, 1, 1)]
SEVEN_PASSES = [
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
]


class Pass(NamedTuple):
    columns: range
    rows: range


def passes_of(header: Header) -> list[Pass]:
    """Return the passes that have pixels. In a tiny image, some have none."""
    grids = SEVEN_PASSES if header.interlace_method == 1 else ONE_PASS
    passes = []
    for left, top, across, down in grids:
        columns = range(left, header.width, across)
        rows = range(top, header.height, down)
        if columns and rows:
            passes.append(Pass(columns, rows))
    return passes


def combine(header: Header, passes: list[Pass], parts: Sequence[bytes]) -> bytes:
    """Return one channel of the whole image, given the part of it that each pass holds."""
    if len(passes) == 1:
        return parts[0]
    channel = bytearray(header.width * header.height)
    for (columns, rows), part in zip(passes, parts):
        for y, levels in zip(rows, split(part, len(columns))):
            row_start = y * header.width
            row_end = row_start + header.width
            channel[row_start + columns.start : row_end : columns.step] = levels
    return bytes(channel)
