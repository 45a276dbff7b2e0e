"""The command line: its arguments, and errors as one line each."""

from __future__ import annotations

import argparse
import csv
import io
import os
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from . import __version__
from .commands import TERMINAL, run_choose_k, run_cluster, run_recolor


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

    command = table_command(commands, "cluster", "cluster the rows of a table", ".svg or .html")
    command.set_defaults(run=run_cluster)
    add = command.add_argument
    add("-k", type=int, required=True, help="how many clusters")
    add("-o", dest="out", metavar="OUT.csv", help="write the rows with a last column, cluster")
    add("--axes", type=names, metavar="A,B", help="the columns to plot (default: the first two)")
    add("--trace", action="store_true", help="print each step; with a bare --plot, draw it too")
    add("--start", choices=["k-means++", "random"], default="k-means++", help="where means begin")
    add("--runs", type=int, default=1, help="independent starts; the cheapest is kept (default: 1)")
    add("--swap-patience", type=int, metavar="N", help="failed swaps in a row that end the search")
    add("--seed", type=int, default=0, help="for other random choices (default: 0)")

    command = table_command(commands, "choose-k", "score each number of clusters", ".svg")
    command.set_defaults(run=run_choose_k)
    command.add_argument("--max-k", type=int, default=10, help="the last k to try (default: 10)")
    return parser


def table_command(commands: Any, name: str, about: str, pictures: str) -> Parser:
    command: Parser = commands.add_parser(name, help=about, description=about)
    add = command.add_argument
    add("source", metavar="FILE", help="a CSV file; - for standard input")
    add("--columns", type=names, metavar="A,B", help="names or numbers (default: all measurements)")
    add("--standardize", action="store_true", help="give every column the same spread")
    draw = f"draw into a file ending in {pictures}, or without a name in the terminal"
    add("--plot", nargs="?", const=TERMINAL, metavar="OUT", help=draw)
    return command


def names(argument: str) -> list[str]:
    return [name.strip() for name in next(csv.reader([argument], skipinitialspace=True))]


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
