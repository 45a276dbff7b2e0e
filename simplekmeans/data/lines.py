"""From a file to lines of text."""

import re
from collections.abc import Iterator
from typing import BinaryIO

from . import limits

UTF8_MARK = b"\xef\xbb\xbf"  # Excel begins a UTF-8 file with these bytes
ZIP_OR_OLD_EXCEL = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
ARFF = re.compile(rb"(?i)(\s*%.*\n)*\s*@relation")  # comments, and then this word


class Lines:
    """The lines of a file. They are kept as bytes, since text can take four times the memory."""

    def __init__(self, stream: BinaryIO) -> None:
        data = stream.read(limits.MAX_BYTES + 1)
        if len(data) > limits.MAX_BYTES or count_line_ends(data) > limits.MAX_LINES:
            raise ValueError(limits.TOO_LARGE)
        refuse_other_formats(data)
        self.encoding = "utf-8-sig" if data.startswith(UTF8_MARK) else "utf-8"
        self._lines = data.removeprefix(UTF8_MARK).splitlines(keepends=True)

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[str]:
        for number, line in enumerate(self._lines, start=1):
            try:
                text = line.decode("utf-8")
            except UnicodeDecodeError:
                raise not_text(number) from None
            if "\0" in text:
                raise not_text(number)
            yield text


def count_line_ends(data: bytes) -> int:
    return data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n")


def refuse_other_formats(data: bytes) -> None:
    if data.startswith(ZIP_OR_OLD_EXCEL):
        raise ValueError("is an Excel or zip file: in Excel, choose Save As, CSV UTF-8")
    if ARFF.match(data):
        raise ValueError("is ARFF: save it as CSV, or keep only the lines below @DATA")


def not_text(line: int) -> ValueError:
    return ValueError(f"line {line} is not UTF-8 text, or has a NUL: save as CSV UTF-8")
