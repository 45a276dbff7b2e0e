"""A PNG file is a signature and a series of chunks. A chunk is: length, name, body, checksum.

IHDR    the header: the image's size, and how its pixels are stored
PLTE    the palette
tRNS    which colors are transparent
eXIf    which way is up, among other things
IDAT    the pixels, compressed
IEND    the end
"""

import struct
import zlib

from ..faults import quoted

SIGNATURE = b"\x89PNG\r\n\x1a\n"
FRAME = 12  # the bytes of a chunk around its body: 4 each for length, name and checksum

Chunks = dict[bytes, bytes]  # from name to body


def make_chunk(name: bytes, body: bytes) -> bytes:
    length = struct.pack(">I", len(body))
    checksum = struct.pack(">I", zlib.crc32(name + body))
    return length + name + body + checksum


def read_chunks(data: bytes, offset: int) -> Chunks:
    """Read the chunks after the header, and join the bodies that have the same name.

    `offset` is where `data` begins in the file, so that an error can give the place.
    """
    bodies: dict[bytes, list[bytes]] = {}
    start = 0
    while b"IEND" not in bodies:
        length = int.from_bytes(data[start : start + 4], "big")
        end = start + FRAME + length
        if end > len(data):
            raise ValueError(f"is cut short after {offset + len(data):,} bytes")
        name = data[start + 4 : start + 8]
        body = data[start + 8 : end - 4]
        if data[start:end] == make_chunk(name, body):
            check_name(name)
            bodies.setdefault(name, []).append(body)
        elif name != b"eXIf":  # damage there does not harm the pixels
            place = f"the chunk at byte {offset + start:,}"
            raise ValueError(f"is damaged: {place} has a wrong checksum")
        start = end
    return {name: b"".join(parts) for name, parts in bodies.items()}


def check_name(name: bytes) -> None:
    """A capital first letter says that the image cannot be read without knowing this chunk."""
    if name[:1].isupper() and name not in (b"PLTE", b"IDAT", b"IEND"):
        raise ValueError(f"needs a chunk that is not part of PNG: {quoted(name)}")
