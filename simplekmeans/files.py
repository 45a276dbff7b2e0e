"""Reading and writing files without losing anything."""

from __future__ import annotations

import errno
import os
import stat
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, Union

Path = Union[str, "os.PathLike[str]"]


@contextmanager
def reading(source: Path | BinaryIO) -> Iterator[BinaryIO]:
    """Open a path, or pass on a binary stream, and put its name in front of any ValueError."""
    if isinstance(source, (str, os.PathLike)):
        with open(source, "rb") as stream, reading(stream):
            yield stream
        return
    if not hasattr(source, "read") or not isinstance(source.read(0), bytes):
        raise TypeError(f"expected a path or a file opened with 'rb', not {type(source).__name__}")
    try:
        yield source
    except ValueError as error:
        raise ValueError(f"{getattr(source, 'name', 'input')}: {error}") from None


def check_output(path: str, suffixes: Collection[str], source: Path | BinaryIO) -> str:
    """Refuse, before the work begins, an output that could not be written. Return its suffix."""
    if os.path.exists(path):
        name = source if isinstance(source, (str, os.PathLike)) else ""
        found = os.stat(name or source.fileno())  # type: ignore[union-attr]
        if found.st_ino:
            same = os.path.samestat(os.stat(path), found)
        else:  # some file systems number every file 0
            same = len({os.path.normcase(os.path.realpath(p)) for p in (path, name)}) == 1
        if same:
            raise ValueError(f"{path} is the input: choose another name for the output")
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in suffixes:
        raise ValueError(f"{path}: the name must end in {' or '.join(suffixes)}")
    if not os.path.isdir(os.path.dirname(path) or "."):
        raise ValueError(f"{path}: there is no folder {os.path.dirname(path)}")
    return suffix


def write(path: Path, content: bytes) -> None:
    """Write a whole file or, if anything goes wrong, leave the old one as it was."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or device has no old content
            with open(path, "wb") as stream:
                stream.write(content)
        else:
            _replace(os.path.realpath(path), content)
    except OSError as error:  # name the file that was asked for, not the draft
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(target: str, content: bytes) -> None:
    draft = os.path.join(os.path.dirname(target), f".{os.urandom(8).hex()}.draft")
    try:
        with open(draft, "xb") as stream:
            if os.path.exists(target):
                if not os.access(target, os.W_OK):
                    raise OSError(errno.EACCES, os.strerror(errno.EACCES))
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            stream.write(content)
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)
