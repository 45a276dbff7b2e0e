"""Which way is up. A phone may store a photo sideways, and say so in the eXIf chunk.

That chunk has the layout of a TIFF file:

    4 bytes    the byte order of the numbers that follow
    4 bytes    where the list of entries begins
    the list   2 bytes for its length, then 12 an entry: tag, type, count and value
"""

import struct
from typing import NamedTuple

from ..samples import split

BYTE_ORDERS = {b"II*\0": "<", b"MM\0*": ">"}  # as `struct` writes them
WHOLE_NUMBER_TYPES = {3: "H", 4: "I"}  # of 2 and of 4 bytes
ORIENTATION_TAG = 274
ENTRY_SIZE = 12
JPEG_PREFIX = b"Exif\0\0"  # some programs copy it from a JPEG file, with the rest


class Turn(NamedTuple):
    """The steps that make an image upright, in this order."""

    transpose: bool = False  # columns become rows
    mirror: bool = False  # left becomes right
    flip: bool = False  # top becomes bottom


NO_TURN = Turn()
TURNS = {  # by orientation
    2: Turn(mirror=True),
    3: Turn(mirror=True, flip=True),
    4: Turn(flip=True),
    5: Turn(transpose=True),
    6: Turn(transpose=True, mirror=True),
    7: Turn(transpose=True, mirror=True, flip=True),
    8: Turn(transpose=True, flip=True),
}


def read_turn(exif: bytes) -> Turn:
    """Return the turn that an eXIf chunk asks for. A damaged chunk asks for none."""
    try:
        orientation = read_orientation(exif.removeprefix(JPEG_PREFIX))
    except struct.error:  # it points past its own end
        return NO_TURN
    return TURNS.get(orientation, NO_TURN)


def read_orientation(exif: bytes) -> int:
    """Return the value of the orientation entry. Without one it is 1, which means upright."""
    order = BYTE_ORDERS.get(exif[:4])
    if order is None:
        return 1
    [start] = struct.unpack_from(order + "I", exif, 4)
    [entries] = struct.unpack_from(order + "H", exif, start)
    for index in range(entries):
        place = start + 2 + index * ENTRY_SIZE
        tag, kind, count, value = struct.unpack_from(order + "HHI4s", exif, place)
        if tag == ORIENTATION_TAG and kind in WHOLE_NUMBER_TYPES and count == 1:
            [orientation] = struct.unpack_from(order + WHOLE_NUMBER_TYPES[kind], value)
            return int(orientation)
    return 1


def turned(channel: bytes, width: int, turn: Turn) -> bytes:
    """Turn one channel of an image, whose width before the turn is `width`.

    >>> turned(b"abc" b"def", width=3, turn=TURNS[6])
    b'daebfc'
    """
    if turn.transpose:
        rows = [channel[column::width] for column in range(width)]
    else:
        rows = list(split(channel, width))
    if turn.mirror:
        rows = [row[::-1] for row in rows]
    if turn.flip:
        rows.reverse()
    return b"".join(rows)
