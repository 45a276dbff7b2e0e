"""The options that several commands share, and the parser that reads them."""

import csv
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from typing import Any, BinaryIO, NoReturn

from .progress import Progress
lazy from ..data import read_csv
lazy from ..data.dataset import Dataset


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Print one line, without the usage."""
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def add_command(commands: Any, name: str, about: str, run: Callable[[Namespace], None]) -> Parser:
    command: Parser = commands.add_parser(name, help=about, description=about)
    command.set_defaults(run=run)
    return command


def names(argument: str) -> list[str]:
    """Split a list such as A,B. A name that holds a comma is written in quotes."""
    one_line = re.sub(r"\s", " ", argument)
    [found] = csv.reader([one_line], skipinitialspace=True)
    if not found:
        raise ArgumentTypeError("is empty")
    return [name.strip() for name in found]


def source_of(args: Namespace) -> str | BinaryIO:
    """Return the name of the input file, or standard input if that name is a dash."""
    if args.source == "-":
        return sys.stdin.buffer
    return str(args.source)


def add_work_options(command: Parser) -> None:
    command.add_argument("--squared", action="store_true", help="work with squared distances")
    command.add_argument("--markdown", action="store_true", help="print everything as Markdown")


def add_table_options(command: Parser) -> None:
    add = command.add_argument
    add("source", metavar="FILE", help="a CSV file; - for standard input")
    add("--columns", type=names, metavar="A,B", help="names or numbers (default: all measurements)")
    add("--header", type=int, metavar="LINE", help="the line that names the columns; 0 for none")
    add("--missing", type=names, action="extend", default=[], metavar="999", help="means no value")
    add("--decimal", choices=[".", ","], metavar="MARK", help=". or , if the file does not show it")
    add("--standardize", action="store_true", help="give every column the same spread")


def read_table(args: Namespace, labels: Sequence[str] = ()) -> Dataset:
    """Read the input. The columns in `labels` are never clustered on."""
    with Progress():
        table = read_csv(
            source_of(args),
            args.columns,
            header=args.header,
            missing=args.missing,
            labels=labels,
            decimal=args.decimal,
        )
    return Dataset(table, args.standardize)
