"""Writing PNG, where few colors really make a small file.

With a palette, a pixel is stored as the index of its color: 1 bit for 2 colors, 2 bits for 4,
4 bits for 16 and 8 bits for 256, instead of 24. zlib then squeezes out what repeats.
"""

from __future__ import annotations

import struct
import zlib

from .. import files
from .image import Image, bands, require_image, to_rgb

SIGNATURE = b"\x89PNG\r\n\x1a\n"
RGB, INDEXED = 2, 3  # PNG's numbers for the two ways to store a pixel


def write_png(path: files.Path, image: Image) -> None:
    require_image(image)
    files.write(path, encode(image))


def encode(image: Image) -> bytes:
    """Store the image with a palette if it has at most 256 colors, and as plain RGB if not."""
    colors: set[int] = set()
    for band in bands(image):
        colors.update(band)
        if len(colors) > 256:
            break

    if len(colors) > 256:
        depth, color_type, palette_chunk = 8, RGB, b""
        rows = split(image.rgb, 3 * image.width)
    else:
        palette = sorted(colors)
        depth = next(bits for bits in (1, 2, 4, 8) if len(palette) <= 2**bits)
        color_type, palette_chunk = INDEXED, chunk(b"PLTE", to_rgb(palette))
        index_of = {code: index for index, code in enumerate(palette)}
        indexes = b"".join(bytes([index_of[code] for code in band]) for band in bands(image))
        rows = [pack(row, depth) for row in split(indexes, image.width)]

    header = struct.pack(">IIBBBBB", image.width, image.height, depth, color_type, 0, 0, 0)
    pixels = zlib.compress(b"\0" + b"\0".join(rows))  # the 0 before each row says "not filtered"
    chunks = [chunk(b"IHDR", header), palette_chunk, chunk(b"IDAT", pixels), chunk(b"IEND", b"")]
    return SIGNATURE + b"".join(chunks)


def pack(row: bytes, depth: int) -> bytes:
    """Squeeze each index into `depth` bits, the first pixel leftmost.

    >>> pack(bytes([1, 2, 3]), depth=4).hex()
    '1230'
    """
    per_byte = 8 // depth
    row += bytes(-len(row) % per_byte)
    packed = 0  # one long number, so that a single shift works on every byte of the row
    for place in range(per_byte):
        packed = packed << depth | int.from_bytes(row[place::per_byte], "big")
    return packed.to_bytes(len(row) // per_byte, "big")


def chunk(name: bytes, body: bytes) -> bytes:
    """A PNG file is a series of chunks: length, name, body, checksum."""
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def split(data: bytes, size: int) -> list[bytes]:
    return [data[start : start + size] for start in range(0, len(data), size)]
