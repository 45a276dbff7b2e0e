"""The header of a PNG file: the size of the image, and how its pixels are stored."""

import struct
from typing import NamedTuple

from .chunks import FRAME, SIGNATURE, make_chunk

# The color types. Alpha is how opaque a pixel is. An indexed pixel is a place in the palette.
GRAY = 0
RGB = 2
INDEXED = 3
GRAY_ALPHA = 4
RGB_ALPHA = 6

CHANNELS = {GRAY: 1, RGB: 3, INDEXED: 1, GRAY_ALPHA: 2, RGB_ALPHA: 4}
DEPTHS = {
    GRAY: (1, 2, 4, 8, 16),
    RGB: (8, 16),
    INDEXED: (1, 2, 4, 8),
    GRAY_ALPHA: (8, 16),
    RGB_ALPHA: (8, 16),
}

LAYOUT = struct.Struct(">IIBBBBB")  # of the fields below: two of 4 bytes, then five of 1 byte
HEADER_END = len(SIGNATURE) + FRAME + LAYOUT.size


class Header(NamedTuple):
    width: int
    height: int
    depth: int  # bits a sample
    color_type: int
    compression_method: int = 0
    filter_method: int = 0
    interlace_method: int = 0  # 1 if the pixels come in seven passes


def make_header(header: Header) -> bytes:
    """Return the first bytes of a file: the signature and the IHDR chunk."""
    return SIGNATURE + make_chunk(b"IHDR", LAYOUT.pack(*header))


def read_header(data: bytes) -> Header:
    """Undo `make_header`."""
    if data.startswith(SIGNATURE) and data[12:16] == b"CgBI":  # the first chunk's name
        raise ValueError("is Apple's CgBI variant of PNG: open it in Preview, and export it as PNG")
    body = data[16 : 16 + LAYOUT.size]  # after the signature, the chunk's length and its name
    if len(data) < HEADER_END or data != SIGNATURE + make_chunk(b"IHDR", body):
        raise ValueError("its PNG header is cut short, is damaged or has a wrong checksum")
    header = Header(*LAYOUT.unpack(body))
    check_pixels(header)
    check_methods(header)
    return header


def check_pixels(header: Header) -> None:
    """An image has at least one pixel, and each color type allows only some depths."""
    depths = DEPTHS.get(header.color_type, ())
    if header.width == 0 or header.height == 0 or header.depth not in depths:
        size = f"{header.width}x{header.height}"
        kind = f"type {header.color_type}, depth {header.depth}"
        raise ValueError(f"PNG has no such header: {size}, {kind}")


def check_methods(header: Header) -> None:
    """PNG has one way to compress, one set of filters, and two orders for the pixels."""
    if header.compression_method != 0:
        raise ValueError(f"PNG has no compression method {header.compression_method}")
    if header.filter_method != 0:
        raise ValueError(f"PNG has no filter method {header.filter_method}")
    if header.interlace_method not in (0, 1):
        raise ValueError(f"PNG has no interlace method {header.interlace_method}")
