"""The options of `cluster` that say where the means begin, and how many there are."""

from argparse import ArgumentTypeError, Namespace

from ..text.printing import counted, wrapped
from ..vector import Means
from .arguments import Parser, names
lazy from ..data import Table
lazy from ..worked import first_means

MAX_K = 1000


def add_options(command: Parser) -> None:
    command.add_argument("-k", type=int, help="how many clusters; not needed with a given start")
    add = command.add_mutually_exclusive_group().add_argument
    add("--start", choices=["k-means++", "random"], default="k-means++", help="where means begin")
    add("--start-rows", type=names, metavar="A,B", help="or at these rows, by name or number")
    add("--start-means", type=means_in, metavar='"2,10;5,8"', help="or at these places")
    add("--start-labels", metavar="COLUMN", help="or at the means of these first groups")


def means_in(argument: str) -> Means:
    means = []
    try:
        for text in argument.split(";"):
            numbers = text.strip(" ()[]").split(",")
            means.append([float(number) for number in numbers])
    except ValueError:
        raise ArgumentTypeError(f'write means as "2,10;5,8", not {argument!r}') from None
    return means


def is_given(args: Namespace) -> bool:
    return bool(args.start_rows or args.start_means or args.start_labels)


def require_k_or_start(args: Namespace) -> None:
    if args.k is None and not is_given(args):
        raise ValueError("without a start, this is required: -k")


def given_means(args: Namespace, table: Table, point_names: list[str]) -> Means:
    """Return the means that an option gives, in the table's units, or an empty list."""
    if not is_given(args):
        return []
    if args.start_rows:
        numberings = table.numberings()
        return first_means.named_points(args.start_rows, table.points, point_names, numberings)
    if args.start_labels:
        return first_means.means_of_groups(table.points, given_groups(args, table))
    return first_means.means_in_columns(args.start_means, table.columns)


def given_groups(args: Namespace, table: Table) -> list[str]:
    """Return each point's first group, or an empty list."""
    return table.text(args.start_labels) if args.start_labels else []


def about_groups(args: Namespace, table: Table) -> str:
    return wrapped(first_means.which_group_is_which(given_groups(args, table)))


def k_of(args: Namespace, means: Means) -> int:
    if means and args.k not in (None, len(means)):
        raise ValueError(f"-k is {args.k}, but the start has {counted(len(means), 'mean')}")
    k: int = len(means) or args.k
    if k > MAX_K:
        raise ValueError(f"k is {k:,}, over this command's limit of {MAX_K:,}")
    return k
