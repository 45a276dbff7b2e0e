"""Reading and writing files without losing anything."""

import errno
import os
import stat
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

type Path = str | os.PathLike[str]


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


def suffix_of(path: Path) -> str:
    """Return the end of a file's name in lower case, such as ".png"."""
    return os.path.splitext(path)[1].lower()


def check_output(path: str, suffixes: Collection[str], source: Path | BinaryIO | None) -> str:
    """Refuse, before the work begins, an output that could not be written. Return its suffix."""
    if source is not None and os.path.exists(path) and _is_same_file(path, source):
        raise ValueError(f"{path} is the input: choose another name for the output")
    suffix = suffix_of(path)
    if suffix not in suffixes:
        raise ValueError(f"{path}: the name must end in {' or '.join(suffixes)}")
    folder = os.path.dirname(path)
    if folder and not os.path.isdir(folder):
        raise ValueError(f"{path}: there is no folder {folder}")
    return suffix


def _is_same_file(path: str, source: Path | BinaryIO) -> bool:
    if not isinstance(source, (str, os.PathLike)):
        status = os.stat(source.fileno())
        return status.st_ino != 0 and os.path.samestat(os.stat(path), status)
    if os.stat(source).st_ino == 0:  # some file systems give every file the number 0
        return _full_name(path) == _full_name(source)
    return os.path.samefile(path, source)


def _full_name(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path))


def write(path: Path, content: bytes) -> None:
    """Write a whole file or, if anything goes wrong, leave the old one as it was."""
    try:
        is_pipe_or_device = os.path.exists(path) and not os.path.isfile(path)
        if is_pipe_or_device:  # it has no old content to lose
            with open(path, "wb") as stream:
                stream.write(content)
        else:
            _replace(os.path.realpath(path), content)
    except OSError as error:  # name the file that was asked for, not the draft
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _replace(target: str, content: bytes) -> None:
    """Write a draft beside the target, and rename it only when it is complete."""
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
