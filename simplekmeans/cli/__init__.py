"""The command line: it runs one command, and turns any error into one line."""

from __future__ import annotations

import errno
import gc
import os
import re
import sys
from collections.abc import Sequence

from .arguments import make_parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    for i in reversed(range(1, len(words))):  # argparse would take -2,5 for an option
        if words[i - 1] in ("--start-means", "--missing") and re.match(r"-[\d.]", words[i]):
            words[i - 1] += "=" + words.pop(i)
    try:
        try:
            gc.disable()  # looking for cycles among a million points takes long, and finds none
            args = make_parser().parse_args(words)
            args.run(args)
        finally:
            gc.enable()
            sys.stdout.flush()
    except KeyboardInterrupt:
        return fail("interrupted", 130)
    except MemoryError:
        return fail("out of memory")
    except OSError as error:
        # A reader such as `head` has seen enough. Windows calls that an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141
        return fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ValueError as error:
        return fail(str(error))
    return 0


def fail(message: str, status: int = 1) -> int:
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)
    print(f"simplekmeans: {line}", file=sys.stderr)
    return status
