"""PPM, an image format simple enough to type, and its gray and black-and-white siblings.

    P3            the kind of file (see KINDS)
    2 1           width and height
    255           maxval, the sample that means full brightness; a bitmap has none
    255 0 0       the samples, row by row: here a red pixel
    0 0 255       and a blue one

In a plain file the samples are words, as above. In a raw file they are bytes.
"""

from __future__ import annotations

import io
import re
import sys
from array import array
from collections.abc import Sequence
from itertools import chain, islice
from typing import BinaryIO

from .. import files
from .image import Image, require_image

MAX_PIXELS = 100_000_000
KINDS = {
    b"P1": ("plain", "bitmap"),
    b"P2": ("plain", "gray"),
    b"P3": ("plain", "color"),
    b"P4": ("raw", "bitmap"),
    b"P5": ("raw", "gray"),
    b"P6": ("raw", "color"),
}
OTHER_FORMATS = {  # how their files begin
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8",
    "WebP": rb"RIFF....WEBP",
    "HEIC": rb"....ftyp(hei|hev|m.f1)",
    "AVIF": rb"....ftypavi",
    "TIFF": rb"II\*\0|MM\0\*",
    "BMP": rb"BM",
    "PAM": rb"P7",
}
COMMENT = rb"#[^\r\n]*"


def write_ppm(path: files.Path, image: Image) -> None:
    """Write a raw color file."""
    require_image(image)
    files.write(path, b"P6\n%d %d\n255\n" % (image.width, image.height) + image.rgb)


def read_ppm(path: files.Path | BinaryIO) -> Image:
    """Read the first image in a PPM, PGM or PBM file, or in a binary stream.

    >>> read_ppm(io.BytesIO(b"P3 2 1 255  255 0 0  0 0 255")).pixels()
    [(255, 0, 0), (0, 0, 255)]
    """
    with files.reading(path) as stream:
        encoding, kind = read_kind(stream)
        width, _ = read_number(stream, "width", MAX_PIXELS)
        height, last = read_number(stream, "height", MAX_PIXELS)
        maxval, last = (1, last) if kind == "bitmap" else read_number(stream, "maxval", 65535)

        count = width * height * (3 if kind == "color" else 1)  # samples
        size = (width + 7) // 8 * height if kind == "bitmap" else count * (1 + (maxval > 255))
        if width * height > MAX_PIXELS:
            found = len(stream.read(65536))
            cut_short = f", and needs {size} bytes but has {found}" if found < 65536 else ""
            raise ValueError(f"{width}x{height} is over the limit of 100 megapixels{cut_short}")

        data = stream.read()
        if encoding == "plain":
            samples = plain_samples(data, count, kind)
        elif last + data[:1] == b"\r\n" and len(data) > size:
            raise ValueError(
                "has Windows line ends, which shift the pixels: save it in binary mode"
            )
        elif len(data) > size + 2 and re.fullmatch(rb"[\d\s]+", data):
            raise ValueError("has typed samples under a raw header: begin it with P1, P2 or P3")
        elif len(data) < size:
            raise ValueError(f"{width}x{height} needs {size} bytes of pixels, but has {len(data)}")
        elif kind == "bitmap":
            samples = raw_bits(data[:size], width)
        else:
            samples = raw_samples(data[:size], maxval)

        levels = to_8_bits(samples, maxval)
        if kind == "bitmap":
            levels = levels.translate(bytes(range(255, -1, -1)))  # in a bitmap, 1 is black
        if kind == "color":
            return Image(width, height, levels)
        rgb = bytearray(3 * count)
        rgb[0::3] = rgb[1::3] = rgb[2::3] = levels
        return Image(width, height, bytes(rgb))


def read_kind(stream: BinaryIO) -> tuple[str, str]:
    start = stream.read(2)
    if start == b"\xef\xbb":  # the mark that Windows editors put in front of UTF-8
        start = stream.read(3)[1:]
    if start in KINDS:
        return KINDS[start]
    if start in (b"\xff\xfe", b"\xfe\xff"):
        raise ValueError(
            "is UTF-16 text: save it as ASCII (in PowerShell, Out-File -Encoding ascii)"
        )
    start += stream.read(10)
    for name, pattern in OTHER_FORMATS.items():
        if re.match(pattern, start, re.DOTALL):
            raise ValueError(
                f"is {name}, not PPM: convert it with ImageMagick, "
                f"as in: magick photo.{name.lower()} -auto-orient photo.ppm"
            )
    raise ValueError("is not PPM, which begins with P1 to P6" if start else "is empty")


def read_number(stream: BinaryIO, name: str, most: int) -> tuple[int, bytes]:
    """Read a number of the header and exactly one byte after it; return both."""
    word = b""
    while len(word) < 30:
        byte = stream.read(1)
        if byte == b"#":  # a comment counts as the line end that closes it
            while byte not in (b"\n", b"\r", b""):
                byte = stream.read(1)
        if byte and not byte.isspace():
            word += byte
        elif word or not byte:
            break
    if not word:
        raise ValueError(f"ends before its {name}")
    if not word.isdigit() or not 1 <= int(word) <= most or len(word) == 30:
        raise ValueError(f"its {name} is {repr(word)[1:]}, but must be from 1 to {most}")
    return int(word), byte


def plain_samples(data: bytes, count: int, kind: str) -> Sequence[int]:
    data = re.sub(COMMENT, b" ", data)
    if kind == "bitmap":  # its digits need no spaces between them
        data = data.replace(b"0", b"0 ").replace(b"1", b"1 ")
    words = chain.from_iterable(map(bytes.split, io.BytesIO(data)))
    samples = array("I")
    for word in islice(words, count):
        if not word.isdigit() or len(word.lstrip(b"0")) > 9:
            shown = repr(word[:20])[1:]
            raise ValueError(f"sample {len(samples) + 1} is {shown}, not a number up to maxval")
        samples.append(int(word))
    if len(samples) < count:
        raise ValueError(f"needs {count} samples, but has {len(samples)}")
    if kind != "bitmap" and next(words, b"").isdigit():  # only a bitmap may have anything after it
        raise ValueError(f"has more than the {count} samples that its header calls for")
    return samples


def raw_bits(data: bytes, width: int) -> bytes:
    """Unpack eight pixels from each byte. A row always starts on a new byte."""
    row_size = (width + 7) // 8
    rows = []
    for start in range(0, len(data), row_size):
        row = int.from_bytes(data[start : start + row_size], "big")
        rows.append(f"{row:0{8 * row_size}b}"[:width])
    return "".join(rows).encode().translate(bytes.maketrans(b"01", b"\0\1"))


def raw_samples(data: bytes, maxval: int) -> Sequence[int]:
    if maxval <= 255:
        return data
    samples = array("H", data)  # two bytes a sample, the high one first
    if sys.byteorder == "little":
        samples.byteswap()
    return samples


def to_8_bits(samples: Sequence[int], maxval: int) -> bytes:
    if maxval == 255 and isinstance(samples, bytes):
        return samples
    if (largest := max(samples)) > maxval:
        raise ValueError(f"sample {samples.index(largest) + 1} is {largest}, above maxval {maxval}")
    levels = [(sample * 255 + maxval // 2) // maxval for sample in range(maxval + 1)]
    return bytes(map(levels.__getitem__, samples))
