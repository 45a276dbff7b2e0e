"""The commands' options."""

from __future__ import annotations

import argparse
import csv
import re
from typing import Any, NoReturn

from .. import __version__
from .commands import TERMINAL, run_choose_k, run_cluster, run_exercise, run_recolor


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
    command.add_argument("source", metavar="IN", help="a PNG or PPM file; - for standard input")
    command.add_argument("out", metavar="OUT", help="the result, ending in .png or .ppm")
    command.add_argument("-k", type=int, default=5, help="how many colors (default: 5)")

    command = table_command(commands, "cluster", "cluster the rows of a table", ".svg or .html")
    command.set_defaults(run=run_cluster)
    add = command.add_argument
    add("-k", type=int, help="how many clusters; not needed with a given start")
    add("--labels", metavar="COLUMN", help="compare the clusters with these known labels")
    add("-o", dest="out", metavar="OUT.csv", help="write the rows with a last column, cluster")
    add("--axes", type=names, metavar="A,B", help="the columns to plot (default: the first two)")
    add("--trace", action="store_true", help="print each step; with a bare --plot, draw it too")
    add("--show-work", action="store_true", help="print each round as a textbook does")
    work_options(command)
    start = command.add_mutually_exclusive_group().add_argument
    start("--start", choices=["k-means++", "random"], default="k-means++", help="where means begin")
    start("--start-rows", type=names, metavar="A,B", help="or at these rows, by name or number")
    start("--start-means", type=means, metavar='"2,10;5,8"', help="or at these places")
    start("--start-labels", metavar="COLUMN", help="or at the means of these first groups")
    add("--runs", type=int, default=1, help="independent starts; the cheapest is kept (default: 1)")
    add("--swap-patience", type=int, metavar="N", help="failed swaps in a row that end the search")
    add("--seed", type=int, default=0, help="for other random choices (default: 0)")

    command = table_command(commands, "choose-k", "score each number of clusters", ".svg")
    command.set_defaults(run=run_choose_k)
    command.add_argument("--max-k", type=int, default=10, help="the last k to try (default: 10)")

    about = "print a paper exercise for each student"
    command = commands.add_parser("exercise", help=about, description=about)
    command.set_defaults(run=run_exercise)
    about = "a student's number or name; 1..30 stands for 1 to 30"
    command.add_argument("seeds", metavar="SEED", nargs="*", type=seeds, help=about)
    command.add_argument("--roster", metavar="FILE", help="more students, one on each line")
    command.add_argument("--answers", action="store_true", help="add the worked answer")
    work_options(command)
    return parser


def work_options(command: Parser) -> None:
    command.add_argument("--squared", action="store_true", help="work with squared distances")
    command.add_argument("--markdown", action="store_true", help="print the work for a handout")


def table_command(commands: Any, name: str, about: str, pictures: str) -> Parser:
    command: Parser = commands.add_parser(name, help=about, description=about)
    add = command.add_argument
    add("source", metavar="FILE", help="a CSV file; - for standard input")
    add("--columns", type=names, metavar="A,B", help="names or numbers (default: all measurements)")
    add("--header", type=int, metavar="LINE", help="the line that names the columns; 0 for none")
    add("--missing", type=names, action="extend", default=[], metavar="999", help="means no value")
    add("--standardize", action="store_true", help="give every column the same spread")
    draw = f"draw into a file ending in {pictures}, or without a name in the terminal"
    add("--plot", nargs="?", const=TERMINAL, metavar="OUT", help=draw)
    return command


def names(argument: str) -> list[str]:
    found = next(csv.reader([re.sub(r"\s", " ", argument)], skipinitialspace=True), [])
    if not found:
        raise argparse.ArgumentTypeError("is empty")
    return [name.strip() for name in found]


def seeds(argument: str) -> list[str]:
    if not (ends := re.fullmatch(r"(\d+)\.\.(\d+)", argument)):
        return [argument]
    first, last = map(int, ends.groups())
    if not first <= last < first + 10_000:
        raise argparse.ArgumentTypeError(f"{argument} must count up, by less than 10,000")
    return list(map(str, range(first, last + 1)))


def means(argument: str) -> list[list[float]]:
    try:
        return [[float(x) for x in mean.strip(" ()[]").split(",")] for mean in argument.split(";")]
    except ValueError:
        raise argparse.ArgumentTypeError(f'write means as "2,10;5,8", not {argument!r}') from None
