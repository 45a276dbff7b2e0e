"""The command line: it parses arguments, calls the library and prints."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import BinaryIO, NoReturn

from . import __version__, files
from .progress import Progress


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def make_parser() -> Parser:
    parser = Parser(prog="simplekmeans", description="k-means clustering in pure Python.")
    parser.add_argument("--version", action="version", version=f"simplekmeans {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    about = "repaint an image in k colors"
    command = commands.add_parser("recolor", help=about, description=about)
    command.set_defaults(run=run_recolor)
    command.add_argument(
        "source", metavar="IN", help="a PPM, PGM or PBM file; - for standard input"
    )
    command.add_argument("out", metavar="OUT", help="the result, ending in .png or .ppm")
    command.add_argument("-k", type=int, default=5, help="how many colors (default: 5)")
    return parser


def run_recolor(args: argparse.Namespace) -> None:
    from .image import WRITERS, read_ppm, recolor

    write = WRITERS[files.check_output(args.out, WRITERS, source_of(args))]
    with Progress() as progress:
        image = read_ppm(source_of(args))
        write(args.out, recolor(image, args.k, progress))
    print(f"wrote {args.out}: {image.width}x{image.height}, {os.path.getsize(args.out):,} bytes")


def source_of(args: argparse.Namespace) -> str | BinaryIO:
    return sys.stdin.buffer if args.source == "-" else str(args.source)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for terminals that only know ASCII
    try:
        try:
            args = make_parser().parse_args(arguments)
            args.run(args)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return fail("interrupted", 130)
    except MemoryError:
        return fail("out of memory")
    except OSError as error:
        return fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ValueError as error:
        return fail(str(error))
    return 0


def fail(message: str, status: int = 1) -> int:
    print(f"simplekmeans: {message}", file=sys.stderr)
    return status
