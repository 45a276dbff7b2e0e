"""The command line: it runs one command, and turns any error into one line.

Each command has a file with `add_to`, which lists its options, and `run`, which calls the library
and prints. Read recolor.py first: it is the shortest. Tables, images, pictures and worked answers
are imported with `lazy`, so that a command loads only what it uses. The commands share:

    options.py   the options of more than one command
    pictures.py  what --plot draws
    progress.py  the line that shows that long work is going on
    output.py    standard output, when its reader has gone
"""

import gc
import io
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from .. import __version__
from . import choose_k, cluster, exercise, recolor
from .options import Parser
from .output import Output

FAILED = 1
INTERRUPTED = 130  # what a shell reports for Ctrl-C
OUTPUT_CLOSED = 141  # and for a closed pipe


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if arguments is None:
        arguments = sys.argv[1:]
    try:
        run(arguments)
    except KeyboardInterrupt:
        return fail("interrupted", INTERRUPTED)
    except MemoryError:
        return fail("out of memory")
    except OSError as error:
        if error.filename:
            return fail(f"{error.filename}: {error.strerror}")
        if isinstance(error, BrokenPipeError):
            return OUTPUT_CLOSED
        return fail(str(error))
    except ValueError as error:
        return fail(str(error))
    return 0


def run(arguments: Sequence[str]) -> None:
    output = Output(sys.stdout or io.StringIO())  # there is no sys.stdout if it was closed
    gc.disable()  # looking for cycles among a million points takes long, and finds none
    try:
        with redirect_stdout(output):
            args = make_parser().parse_args(arguments)
            args.run(args)
    finally:
        gc.enable()
    output.raise_any_error()


def make_parser() -> Parser:
    parser = Parser(prog="simplekmeans", description="k-means clustering in pure Python.")
    parser.add_argument("--version", action="version", version=f"simplekmeans {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    recolor.add_to(commands)
    cluster.add_to(commands)
    choose_k.add_to(commands)
    exercise.add_to(commands)
    return parser


def fail(message: str, status: int = FAILED) -> int:
    """Print the message on one line, with any control character spelled out."""
    line = ""
    for character in message:
        if character.isprintable():
            line += character
        else:
            line += character.encode("unicode_escape").decode()
    print(f"simplekmeans: {line}", file=sys.stderr)
    return status
