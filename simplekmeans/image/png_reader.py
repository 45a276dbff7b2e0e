"""Reading PNG: find the chunks, inflate the pixels, undo the filters, and look up the colors."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence
from itertools import accumulate
from operator import add
from typing import BinaryIO

from . import faults
from .image import Image
from .png import INDEXED, SIGNATURE, chunk
from .samples import interleave, to_8_bits, unpack

# By color type (gray, RGB, indexed, gray and alpha, RGB and alpha): samples a pixel, bits a sample.
CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
DEPTHS = {0: (1, 2, 4, 8, 16), 2: (8, 16), 3: (1, 2, 4, 8), 4: (8, 16), 6: (8, 16)}
# An interlaced image comes in seven passes, each a grid: left, top, step across, step down.
PASSES = [tuple(map(int, grid)) for grid in "0088 4088 0448 2044 0224 1022 0112".split()]


def decode(start: bytes, stream: BinaryIO) -> Image:
    head = start + stream.read(33 - len(start))
    if len(head) < 33 or head != SIGNATURE + chunk(b"IHDR", head[16:29]):
        raise ValueError("its PNG header is cut short, is damaged or has a wrong checksum")
    width, height, depth, kind, methods, interlaced = struct.unpack(">IIBBHB", head[16:29])
    if not width * height or depth not in DEPTHS.get(kind, ()) or methods or interlaced > 1:
        raise ValueError(f"PNG has no such header: {width}x{height}, type {kind}, depth {depth}")
    faults.check_size(stream, width, height)
    chunks = read_chunks(stream.read())

    inflater, rgb = zlib.decompressobj(), bytearray()
    compressed = chunks.pop(b"IDAT", b"")
    for left, top, across, down in PASSES if interlaced else [(0, 0, 1, 1)]:
        per_row, ys = len(range(left, width, across)) * CHANNELS[kind], range(top, height, down)
        if not per_row or not ys:
            continue
        size = 1 + (per_row * depth + 7) // 8  # bytes a row, with the number of its filter
        try:
            data = inflater.decompress(compressed, size * len(ys))  # no more than is called for
        except zlib.error as error:
            raise ValueError(f"its compressed pixels are damaged ({error})") from None
        if len(data) < size * len(ys):
            raise ValueError(f"has too few pixels for {width}x{height}")
        compressed, data = inflater.unconsumed_tail, unfilter(data, size, CHANNELS[kind] * depth)
        channels = colors(unpack(data, depth, per_row), kind, 2**depth - 1, chunks)
        if not interlaced:
            return Image(width, height, interleave(channels))
        rgb, count = rgb or bytearray(3 * width * height), per_row // CHANNELS[kind]
        for row, y in enumerate(ys):
            for c, channel in enumerate(channels):
                places = slice(3 * (y * width + left) + c, 3 * (y + 1) * width, 3 * across)
                rgb[places] = channel[row * count : (row + 1) * count]
    return Image(width, height, bytes(rgb))


def read_chunks(data: bytes) -> dict[bytes, bytes]:
    """Return the body of each chunk by its name. Those of one name are joined."""
    bodies: dict[bytes, list[bytes]] = {}
    at = 0
    while b"IEND" not in bodies:
        end = at + 12 + int.from_bytes(data[at : at + 4], "big")
        name, body = data[at + 4 : at + 8], data[at + 8 : end - 4]
        if end > len(data):
            raise ValueError(f"is cut short after {33 + len(data):,} bytes")
        if data[at:end] != chunk(name, body):
            raise ValueError(f"is damaged: the chunk at byte {33 + at:,} has a wrong checksum")
        if name[:1].isupper() and name not in (b"PLTE", b"IDAT", b"IEND"):  # "do not pass over"
            raise ValueError(f"needs a chunk that is not part of PNG: {repr(name)[1:]}")
        bodies.setdefault(name, []).append(body)
        at = end
    return {name: b"".join(parts) for name, parts in bodies.items()}


def unfilter(data: bytes, size: int, bits_a_pixel: int) -> bytes:
    """A filter stores how each byte differs from a guess, made from the pixels left and above."""
    step, rows, above = max(1, bits_a_pixel // 8), bytearray(), bytearray(size - 1)
    for start in range(0, len(data), size):
        method, row = data[start], bytearray(data[start + 1 : start + size])
        if method > 4:
            raise ValueError(f"row {start // size + 1} has filter {method}, but PNG has 0 to 4")
        for c in range(step if method else 0):
            row[c::step] = undo(method, row[c::step], above[c::step])
        rows += row
        above = row
    return bytes(rows)


def undo(method: int, differences: bytearray, above: bytearray) -> list[int]:
    """Return one channel of a row. The guess is 1: left, 2: up, 3: their average, 4: Paeth's."""
    if method <= 2:
        totals = accumulate(differences) if method == 1 else map(add, differences, above)
        return [total & 255 for total in totals]
    left = corner = 0
    if method == 3:
        return [left := (x + (left + up) // 2) & 255 for x, up in zip(differences, above)]
    row = []
    for x, up in zip(differences, above):
        # Of left, up and corner, Paeth takes the nearest to left + up - corner. This finds it.
        low, high = (left, up) if left < up else (up, left)
        pivot = 3 * corner - left - up
        guess = high if pivot <= low else low if pivot >= high else corner
        left, corner = (guess + x) & 255, up
        row.append(left)
    return row


def colors(
    samples: Sequence[int], kind: int, maxval: int, chunks: dict[bytes, bytes]
) -> list[bytes]:
    """Return the red, green and blue of every pixel. What is transparent lies on white."""
    clear, count = chunks.get(b"tRNS", b""), CHANNELS[kind]
    if kind == INDEXED:  # tRNS holds the opacity of the palette's first colors
        palette = chunks.get(b"PLTE", b"")[:768]
        if (index := max(samples)) >= len(palette) // 3:
            raise ValueError(
                f"a pixel has index {index}, past the {len(palette) // 3} of its palette"
            )
        tables = [on_white(palette[c::3], clear.ljust(256, b"\xff")) for c in range(3)]
        return [bytes(samples).translate(table.ljust(256)) for table in tables]
    channels = [to_8_bits(samples[c::count], maxval) for c in range(count)]
    alpha = channels.pop() if count in (2, 4) else b""
    if not alpha and len(clear) == 2 * count:  # tRNS holds the one color that is transparent
        key = tuple(sample & maxval for sample in unpack(clear, 16, count))
        alpha = bytes(255 * (pixel != key) for pixel in zip(*[iter(samples)] * count))
    return [on_white(channel, alpha) for channel in channels] * (3 // len(channels))


def on_white(levels: bytes, alpha: bytes) -> bytes:
    if alpha.count(255) == len(alpha):
        return levels
    return bytes((c * a + 255 * (255 - a) + 127) // 255 for c, a in zip(levels, alpha))
