"""The options for reading and writing a table, which `cluster` and `choose-k` share."""

from argparse import Namespace
from collections.abc import Sequence

from .. import files
from ..text.printing import counted
from .arguments import Parser, names, source_of
from .progress import Progress
lazy from ..data import read_csv, write_csv
lazy from ..data.dataset import Dataset


def add_input_options(command: Parser) -> None:
    add = command.add_argument
    add("source", metavar="FILE", help="a CSV file; - for standard input")
    add("--columns", type=names, metavar="A,B", help="names or numbers (default: all measurements)")
    add("--header", type=int, metavar="LINE", help="the line that names the columns; 0 for none")
    add("--missing", type=names, action="extend", default=[], metavar="999", help="means no value")
    add("--decimal", choices=[".", ","], metavar="MARK", help=". or , if the file does not show it")
    add("--standardize", action="store_true", help="give every column the same spread")


def add_output_option(command: Parser) -> None:
    about = "write the rows with a last column, cluster"
    command.add_argument("-o", dest="out", metavar="OUT.csv", help=about)


def read(args: Namespace, labels: Sequence[str] = ()) -> Dataset:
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


def check_output(args: Namespace) -> None:
    if args.out is not None:
        files.check_output(args.out, [".csv", ".tsv", ".txt"], source_of(args))


def write(args: Namespace, dataset: Dataset, assignments: Sequence[int]) -> list[str]:
    """Write the file that -o asks for, and return any remarks about it."""
    if args.out is None:
        return []
    guarded = write_csv(args.out, dataset.table, assignments)
    if not guarded:
        return []
    return [f"{args.out}: a ' keeps {counted(guarded, 'cell')} from running as a formula"]
