"""What can be wrong with an image file of any format, and what to say about it."""

import re

MAX_PIXELS = 100_000_000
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


def check_size(width: int, height: int, detail: str = "") -> None:
    if width * height > MAX_PIXELS:
        raise ValueError(f"{width}x{height} is over the limit of 100 megapixels{detail}")


def quoted(word: bytes) -> str:
    """Show bytes from a file in a message: in quotes, with what cannot be printed spelled out."""
    return repr(word).removeprefix("b")
