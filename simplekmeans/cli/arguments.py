"""What all commands share in reading their arguments."""

import argparse
import csv
import re
import sys
from collections.abc import Callable
from typing import Any, BinaryIO, NoReturn


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Print one line, without the usage."""
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def add_command(
    commands: Any, name: str, about: str, run: Callable[[argparse.Namespace], None]
) -> Parser:
    command: Parser = commands.add_parser(name, help=about, description=about)
    command.set_defaults(run=run)
    return command


def names(argument: str) -> list[str]:
    """Split a list such as A,B. A name that holds a comma is written in quotes."""
    one_line = re.sub(r"\s", " ", argument)
    [found] = csv.reader([one_line], skipinitialspace=True)
    if not found:
        raise argparse.ArgumentTypeError("is empty")
    return [name.strip() for name in found]


def source_of(args: argparse.Namespace) -> str | BinaryIO:
    """Return the name of the input file, or standard input if that name is a dash."""
    if args.source == "-":
        return sys.stdin.buffer
    return str(args.source)
