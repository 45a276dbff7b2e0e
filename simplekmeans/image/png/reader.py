"""Reading PNG: find the chunks, decompress the pixels, undo the filters, and find the colors.

channel  the red, green, blue or alpha values of all the pixels
sample   one such value, as the file stores it
pass     a group of pixels. An interlaced file stores seven groups, and any other file one
"""

import zlib
from collections.abc import Sequence
from typing import BinaryIO

from .. import faults
from ..samples import interleave, row_bytes, unpack
from .chunks import Chunks, read_chunks
from .colors import to_channels
from .filters import unfilter
from .header import CHANNELS, HEADER_END, Header, read_header
from .orientation import NO_TURN, read_turn, turned
from .passes import Pass, combine, passes_of


def decode(start: bytes, stream: BinaryIO) -> tuple[int, int, bytes, bytes | None]:
    """Return the width, height, rgb and alpha of a file whose first bytes were `start`."""
    header = read_header(start + stream.read(HEADER_END - len(start)))
    faults.check_size(header.width, header.height)
    chunks = read_chunks(stream.read(), offset=HEADER_END)
    channels = read_channels(header, chunks)
    width, height = header.width, header.height

    turn = read_turn(chunks.get(b"eXIf", b""))
    if turn != NO_TURN:
        channels = [turned(channel, width, turn) for channel in channels]
    if turn.transpose:
        width, height = height, width

    alpha = channels.pop() if len(channels) == 4 else None
    return width, height, interleave(channels), alpha


def read_channels(header: Header, chunks: Chunks) -> list[bytes]:
    """Read each pass, and put its pixels in their places."""
    passes = passes_of(header)
    source = Decompressor(chunks.pop(b"IDAT", b""))
    channels_by_pass = []
    for each_pass in passes:
        samples = read_samples(source, header, each_pass)
        channels_by_pass.append(to_channels(samples, header, chunks))
    return [combine(header, passes, parts) for parts in zip(*channels_by_pass)]


def read_samples(source: Decompressor, header: Header, one_pass: Pass) -> Sequence[int]:
    per_pixel = CHANNELS[header.color_type]
    per_row = per_pixel * len(one_pass.columns)
    row_size = row_bytes(per_row, header.depth)
    pixel_size = row_bytes(per_pixel, header.depth)

    needed = (1 + row_size) * len(one_pass.rows)  # one more byte a row names its filter
    data = source.read(needed)
    if len(data) < needed:
        raise ValueError(f"has too few pixels for {header.width}x{header.height}")
    data = unfilter(data, row_size, pixel_size)
    return unpack(data, header.depth, per_row)


class Decompressor:
    """Decompresses only as much as is asked for. A small file could otherwise fill the memory."""

    def __init__(self, compressed: bytes) -> None:
        self.unread = compressed
        self.zlib = zlib.decompressobj()

    def read(self, size: int) -> bytes:
        try:
            data = self.zlib.decompress(self.unread, size)
        except zlib.error as error:
            raise ValueError(f"its compressed pixels are damaged ({error})") from None
        self.unread = self.zlib.unconsumed_tail
        return data
