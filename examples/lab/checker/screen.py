"""Printing, on any terminal, and into a pipe that nobody reads any more."""

import errno
import os
import sys

CLOSED = (errno.EPIPE, errno.EINVAL, errno.EBADF)  # Windows reports a closed pipe as EINVAL


class Screen:
    """If printing fails, the work goes on, as a file of grades may still have to be written."""

    def __init__(self) -> None:
        self.failure = ""  # why something was lost, unless its reader had only stopped reading

    def say(self, *lines: str) -> None:
        """Print the first line, and the others indented below it."""
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        text = "\n   ".join(map(printable, lines))
        try:
            print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
        except OSError as error:
            if error.errno not in CLOSED:
                self.failure = f"could not print: {error.strerror}"
            discard_output()


def printable(line: str) -> str:
    """A student's text must not move the cursor or begin a line of its own."""
    return "".join(letter if letter.isprintable() else "?" for letter in line)


def discard_output() -> None:
    """Otherwise Python would try once more as it exits, and report the failure."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
