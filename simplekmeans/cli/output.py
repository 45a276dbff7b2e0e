"""Standard output that cannot stop a command.

A reader such as `head` closes the pipe when it has seen enough. The command must still write the
files that were asked for, so an error in printing is kept until the work is done.
"""

import errno
import io
import os
from typing import TextIO


class Output(io.TextIOBase):
    """Passes text on to a stream. After an error, it drops all further text."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.error: OSError | None = None

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self.stream.encoding

    def fileno(self) -> int:
        return self.stream.fileno()

    def write(self, text: str) -> int:
        if self.error is None:
            try:
                self.stream.write(text)
                self.stream.flush()
            except OSError as error:
                self.error = error
                self.discard_the_rest()
        return len(text)

    def discard_the_rest(self) -> None:
        """Otherwise Python tries once more as it exits, and prints the error."""
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), self.fileno())

    def raise_any_error(self) -> None:
        if self.error is None:
            return
        if self.error.errno in (errno.EPIPE, errno.EINVAL):  # Windows reports the second
            raise BrokenPipeError
        raise OSError(self.error.errno, self.error.strerror, "standard output")
