"""What can be wrong with an image file, and what to say about it."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

MAX_PIXELS = 100_000_000
LONGEST_WORD = 30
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


def known_kind(start: bytes, stream: BinaryIO) -> str:
    """Return P1 to P6 from a file's first two bytes, or say what the file is instead."""
    if start == b"\xef\xbb":  # the mark that Windows editors put in front of UTF-8
        start = stream.read(3)[1:]
    if re.fullmatch(b"P[1-6]", start):
        return start.decode()
    if start in (b"\xff\xfe", b"\xfe\xff"):
        raise ValueError("is UTF-16: save it as ASCII (in PowerShell, Out-File -Encoding ascii)")
    start += stream.read(10)
    if start.startswith(b"\x89PNG"):
        raise ValueError("is PNG, not PPM: use read_image")
    for name, pattern in OTHER_FORMATS.items():
        if re.match(pattern, start, re.DOTALL):
            raise ValueError(f"is {name}: save it as PNG. {advice(getattr(stream, 'name', ''))}")
    raise ValueError("is not PPM, which begins with P1 to P6, nor PNG" if start else "is empty")


def advice(name: object) -> str:
    """Say how to turn this file into a PNG, with what this system has."""
    old = name if isinstance(name, str) and os.path.isfile(name) else "your-photo"
    if sys.platform in ("win32", "darwin"):
        app, menu = ("Paint", "Save as") if sys.platform == "win32" else ("Preview", "Export")
        return f'Open "{old}" in {app}, and choose File > {menu} > PNG'
    old = os.path.join(".", old)  # so that no name is taken for an option
    new = os.path.splitext(old)[0] + ".png"
    while os.path.lexists(new):
        new = new[:-4] + "-2.png"
    seven = any(os.path.isfile(os.path.join(folder, "magick")) for folder in os.get_exec_path())
    old, new = ("'" + path.replace("'", r"'\''") + "'" for path in (old + "[0]", new))
    return f"With ImageMagick: {'magick' if seven else 'convert'} {old} -auto-orient {new}"


def check_number(word: bytes, name: str) -> None:
    most = 65535 if name == "maxval" else MAX_PIXELS
    if not (word := word.strip()):
        raise ValueError(f"ends before its {name}")
    if not word.isdigit() or not 1 <= int(word) <= most or len(word) == LONGEST_WORD:
        raise ValueError(f"its {name} is {repr(word)[1:]}, but must be from 1 to {most}")


def check_size(stream: BinaryIO, width: int, height: int, size: int = 0) -> None:
    if width * height > MAX_PIXELS:
        found = len(stream.read(65536))
        short = f", and needs {size} bytes but has {found}" if size and found < 65536 else ""
        raise ValueError(f"{width}x{height} is over the limit of 100 megapixels{short}")


def check_raw(data: bytes, width: int, height: int, size: int, last_word: bytes) -> None:
    if last_word[-1:] + data[:1] == b"\r\n" and len(data) > size:
        raise ValueError("has Windows line ends, which shift the pixels: save it in binary mode")
    if len(data) > size + 2 and re.fullmatch(rb"[\d\s]+", data):
        raise ValueError("has typed samples under a raw header: begin it with P1, P2 or P3")
    if len(data) < size:
        raise ValueError(f"{width}x{height} needs {size} bytes of pixels, but has {len(data)}")


def checked_words(words: Iterator[bytes], count: int, bitmap: bool) -> Iterator[bytes]:
    """Pass on the words of a plain raster, which must be `count` numbers."""
    found = 0
    for found, word in enumerate(islice(words, count), start=1):
        if not word.isdigit() or len(word.lstrip(b"0")) > 9:
            raise ValueError(f"sample {found} is {repr(word[:20])[1:]}, not a number up to maxval")
        yield word
    if found < count:
        raise ValueError(f"needs {count} samples, but has {found}")
    if not bitmap and next(words, b"").isdigit():  # only a bitmap may have anything after it
        raise ValueError(f"has more than the {count} samples that its header calls for")
