"""PPM, an image format simple enough to type, and its gray and black-and-white siblings.

    P3            the kind of file: P3 is color, P2 gray, and P1 a bitmap
    2 1           width and height
    255           maxval, the sample that means full brightness; a bitmap has none
    255 0 0       the raster: the samples, row by row. Here is a red pixel
    0 0 255       and a blue one

These are plain files, whose samples are words. P6, P5 and P4 are raw: their samples are bytes.
"""

import io
import re
from array import array
from collections.abc import Sequence
from itertools import islice
from typing import BinaryIO

from .pixels import MAX_PIXELS, Decoded, interleave, row_bytes, to_levels, unpack

BITMAP = (b"P1", b"P4")
GRAY = (b"P2", b"P5")
COLOR = (b"P3", b"P6")
KINDS = BITMAP + GRAY + COLOR
RAW = (b"P4", b"P5", b"P6")

LONGEST_WORD = 30  # of a header
MOST_DIGITS = 9  # of a plain sample; more would not fit in the array that holds the samples
SHORT_RASTER = 65536  # bytes
NEGATIVE = bytes(range(255, -1, -1))
UTF_8_MARK = b"\xef\xbb\xbf"  # Windows editors put it in front of a text
UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")
OTHER_FORMATS = {  # how their files begin
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8",
    "WebP": rb"RIFF....WEBP",
    "HEIC": rb"....ftyp(hei|hev|m.f1)",
    "AVIF": rb"....ftypavi",
    "TIFF": rb"II\*\0|MM\0\*",
    "BMP": rb"BM",
    "PAM": rb"P7",
}


def encode(width: int, height: int, rgb: bytes) -> bytes:
    return f"P6\n{width} {height}\n255\n".encode() + rgb


def decode(start: bytes, stream: BinaryIO) -> Decoded:
    """Read a file whose first two bytes were `start`."""
    kind = read_kind(start, stream)
    width, _ = read_number(stream, "width", MAX_PIXELS)
    height, last_space = read_number(stream, "height", MAX_PIXELS)
    maxval = 1
    depth = 1
    if kind not in BITMAP:
        maxval, last_space = read_number(stream, "maxval", 65535)
        depth = 8 if maxval <= 255 else 16

    per_row = 3 * width if kind in COLOR else width
    raw_size = row_bytes(per_row, depth) * height
    if width * height > MAX_PIXELS:
        raise ValueError(too_large(f"{width}x{height}", raw_size, stream))
    raster = stream.read()
    if kind in RAW:
        check_raw(raster, f"{width}x{height}", raw_size, last_space)
        samples = unpack(raster[:raw_size], depth, per_row)
        rest = raster[raw_size:].lstrip()
    else:
        samples, rest = plain_samples(raster, kind, per_row * height)

    levels = to_levels(samples, maxval)
    if kind in BITMAP:
        levels = levels.translate(NEGATIVE)  # in a bitmap, 1 is black
    if kind not in COLOR:
        levels = interleave([levels, levels, levels])
    return Decoded(width, height, levels, None, is_first_of_several=rest.startswith(KINDS))


def read_kind(start: bytes, stream: BinaryIO) -> bytes:
    if start == UTF_8_MARK[:2]:
        stream.read(1)  # the rest of the mark
        start = stream.read(2)
    if start not in KINDS:
        raise ValueError(what_it_is(start + stream.read(10)))
    return start


def read_number(stream: BinaryIO, name: str, largest: int) -> tuple[int, bytes]:
    """Return the next number of the header, and the one byte of space that ends it."""
    byte = read_byte(stream)
    while byte.isspace():
        byte = read_byte(stream)
    word = b""
    while byte and not byte.isspace() and len(word) < LONGEST_WORD:
        word += byte
        byte = read_byte(stream)

    if not word:
        raise ValueError(f"ends before its {name}")
    is_number = word.isdigit() and len(word) < LONGEST_WORD
    if not is_number or not 1 <= int(word) <= largest:
        raise ValueError(f"its {name} is {quoted(word)}, but must be from 1 to {largest}")
    return int(word), byte


def read_byte(stream: BinaryIO) -> bytes:
    """Read a byte of the header. A comment counts as the line end that closes it."""
    byte = stream.read(1)
    if byte == b"#":
        while byte not in (b"\n", b"\r", b""):
            byte = stream.read(1)
    return byte


def check_raw(raster: bytes, size: str, needed: int, last_space: bytes) -> None:
    """Refuse bytes that are not the pixels. `last_space` is the byte that ended the header."""
    spare = len(raster) - needed
    if spare < 0:
        raise ValueError(f"{size} needs {needed} bytes of pixels, but has {len(raster)}")
    if spare > 0 and last_space == b"\r" and raster.startswith(b"\n"):
        raise ValueError("has Windows line ends, which shift the pixels: save it in binary mode")
    if spare > len(b"\r\n") and re.fullmatch(rb"[\d\s]+", raster):
        raise ValueError("has typed samples under a raw header: begin it with P1, P2 or P3")


def plain_samples(raster: bytes, kind: bytes, count: int) -> tuple[Sequence[int], bytes]:
    """Return `count` samples, and the word after them."""
    raster = re.sub(rb"#[^\r\n]*", b" ", raster)  # comments
    if kind in BITMAP:  # its digits need no spaces between them
        raster = raster.replace(b"0", b"0 ").replace(b"1", b"1 ")
    # A line at a time, since a list of all the words would take much more memory.
    words = (word for line in io.BytesIO(raster) for word in line.split())

    samples = array("I")
    for word in islice(words, count):
        if not word.isdigit() or len(word.lstrip(b"0")) > MOST_DIGITS:
            place = f"sample {len(samples) + 1}"
            raise ValueError(f"{place} is {quoted(word[:20])}, not a number up to maxval")
        samples.append(int(word))
    if len(samples) < count:
        raise ValueError(f"needs {count} samples, but has {len(samples)}")

    # One more number means a wrong size or kind. But the format allows anything after a bitmap.
    next_word = next(words, b"")
    if kind not in BITMAP and next_word.isdigit():
        raise ValueError(f"has more than the {count} samples that its header calls for")
    return samples, next_word


def too_large(size: str, needed: int, stream: BinaryIO) -> str:
    """Refuse a huge image without reading it. If the file is short, its header is likely wrong."""
    message = f"{size} is over the limit of 100 megapixels"
    found = len(stream.read(SHORT_RASTER))
    if found < SHORT_RASTER:
        message += f", and needs {needed} bytes but has {found}"
    return message


def what_it_is(start: bytes) -> str:
    """Say what a file is that is not PPM, from its first 12 bytes."""
    if not start:
        return "is empty"
    if start.startswith(UTF_16_MARKS):
        return "is UTF-16: save it as ASCII (in PowerShell, Out-File -Encoding ascii)"
    if start.startswith(b"\x89PNG"):
        return "is PNG, not PPM: use read_image"
    for name, pattern in OTHER_FORMATS.items():
        if re.match(pattern, start, re.DOTALL):
            return f"is {name}: save it as PNG, for example with Paint, Preview or GIMP"
    return "is not PPM, which begins with P1 to P6, nor PNG"


def quoted(word: bytes) -> str:
    """Show bytes from a file in a message: in quotes, with what cannot be printed spelled out."""
    return repr(word).removeprefix("b")
