"""simplekmeans cluster: cluster the rows of a table."""

import io
from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import Any

from .. import files
from ..fast import FastKMeans
from ..kmeans import KMeans
from ..step import Listener, all_of
from ..text import markdown
from ..text.narration import from_groups
from ..text.printing import counted, say, wrapped
from ..vector import Means
from . import options, pictures
from .progress import Progress
lazy from ..data import Table, write_csv
lazy from ..data.dataset import Dataset
lazy from ..scores import Comparison, compare
lazy from ..summary import Summary, outcome, summarize
lazy from ..worked import first_means
lazy from ..worked.page import Page
lazy from ..worked.rounds import distance_for
lazy from ..worked.show_work import model_that_shows_work, work_of

PICTURES = [".svg", ".html"]
TABLES = [".csv", ".tsv", ".txt"]
MAX_K = 1000


def add_to(commands: Any) -> None:
    command = options.add_command(commands, "cluster", "cluster the rows of a table", run)
    options.add_table_options(command)
    about = "write the rows with a last column, cluster"
    command.add_argument("-o", dest="out", metavar="OUT.csv", help=about)
    pictures.add_plot_option(command, PICTURES)
    pictures.add_axes_option(command)
    add_start_options(command)
    add = command.add_argument
    add("--runs", type=int, default=1, help="independent starts; the cheapest is kept (default: 1)")
    add("--swap-patience", type=int, metavar="N", help="failed swaps in a row that end the search")
    add("--seed", type=int, default=0, help="for other random choices (default: 0)")
    add("--labels", metavar="COLUMN", help="compare the clusters with these known labels")
    add("--trace", action="store_true", help="print each step; with a bare --plot, draw it too")
    add("--show-work", action="store_true", help="print each round as a textbook does")
    add("--manhattan", action="store_true", help="with --show-work: use Manhattan distances")
    options.add_work_options(command)


def run(args: Namespace) -> None:
    check_options(args)
    picture_kind = pictures.kind_of(args, PICTURES)
    report = MarkdownReport() if args.markdown else TextReport()

    label_columns = [column for column in (args.labels, args.start_labels) if column]
    dataset = options.read_table(args, label_columns)
    report.sentences(str(dataset))
    names = dataset.table.names()
    model = make_model(args, dataset, names)
    picture = pictures.ClusterPicture(args, picture_kind, dataset, names)
    if args.start_labels:
        groups = given_groups(args, dataset.table)
        report.sentences(wrapped(first_means.which_group_is_which(groups)))

    with report.trace():
        train(args, model, dataset, picture)

    if args.out is not None:
        guarded = write_csv(args.out, dataset.table, model.assignments)
        if guarded:
            cells = counted(guarded, "cell")
            report.sentences(f"{args.out}: a ' keeps {cells} from running as a formula")
    drawing = picture.draw(model)
    if drawing:
        report.drawing(drawing)
    if args.show_work:
        report.work(f"The work{dataset.units}", work_of(model))
    columns = dataset.table.columns
    summary = summarize(model, dataset.points, names, columns=columns, original=dataset.original)
    report.summary(summary)
    report.sentences(outcome(model, dataset.units))
    if args.labels:
        report.comparison(compare(model.assignments, dataset.table.text(args.labels)))


def check_options(args: Namespace) -> None:
    """Refuse bad options before any work is done."""
    if args.k is None and not has_given_start(args):
        raise ValueError("without a start, this is required: -k")
    if args.manhattan and not args.show_work:
        raise ValueError("--manhattan is for exercises on paper: add --show-work")
    if args.out is not None:
        files.check_output(args.out, TABLES, options.source_of(args))


def make_model(args: Namespace, dataset: Dataset, names: list[str]) -> KMeans:
    means = given_means(args, dataset.table, names)
    settings = {
        "k": k_of(args, means),
        "start": dataset.to_training_units(means) if means else args.start,
        "runs": args.runs,
        "swap_patience": args.swap_patience,
        "seed": args.seed,
    }
    if not args.show_work:
        return FastKMeans(**settings)
    return model_that_shows_work(
        dataset.table.points,
        names,
        distance_for(args.squared, args.manhattan),
        standardize=args.standardize,
        means=means,
        groups=given_groups(args, dataset.table),
        **settings,
    )


def train(
    args: Namespace, model: KMeans, dataset: Dataset, picture: pictures.ClusterPicture
) -> None:
    """Train with the listeners that the options ask for."""
    listeners: list[Listener] = picture.listeners()
    if args.trace and not picture.draws_the_trace():
        listeners.append(say)
    groups = given_groups(args, dataset.table)
    clusters = first_means.clusters_of(groups, len(groups)) if groups else []
    with Progress(shown=not args.trace) as progress:
        if progress:
            listeners.append(progress)
        listener = from_groups(all_of(listeners), clusters, dataset.points)
        model.train(dataset.points, on_step=listener)


# Where the means begin, and how many there are


def add_start_options(command: options.Parser) -> None:
    command.add_argument("-k", type=int, help="how many clusters; not needed with a given start")
    add = command.add_mutually_exclusive_group().add_argument
    add("--start", choices=["k-means++", "random"], default="k-means++", help="where means begin")
    add(
        "--start-rows",
        type=options.names,
        metavar="A,B",
        help="or at these rows, by name or number",
    )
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


def has_given_start(args: Namespace) -> bool:
    return bool(args.start_rows or args.start_means or args.start_labels)


def given_means(args: Namespace, table: Table, point_names: list[str]) -> Means:
    """Return the means that an option gives, in the table's units, or an empty list."""
    if not has_given_start(args):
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


def k_of(args: Namespace, means: Means) -> int:
    if means and args.k not in (None, len(means)):
        raise ValueError(f"-k is {args.k}, but the start has {counted(len(means), 'mean')}")
    k: int = len(means) or args.k
    if k > MAX_K:
        raise ValueError(f"k is {k:,}, over this command's limit of {MAX_K:,}")
    return k


# Printing the result


class TextReport:
    """How each part of the result is printed."""

    def sentences(self, text: str) -> None:
        say(text)

    def drawing(self, text: str) -> None:
        say(text)

    @contextmanager
    def trace(self) -> Iterator[None]:
        """What is printed inside this block is the trace."""
        yield

    def work(self, title: str, page: Page) -> None:
        say(f"\n{title}:\n\n{page}\n")

    def summary(self, summary: Summary) -> None:
        say(summary)

    def comparison(self, comparison: Comparison) -> None:
        say(comparison)


class MarkdownReport(TextReport):
    def block(self, text: str) -> None:
        say(text.rstrip("\n") + "\n")

    def sentences(self, text: str) -> None:
        unwrapped = text.replace("\n  ", " ")  # `wrapped` indents a line that goes on
        self.block(markdown.paragraph(unwrapped.split("\n")))

    def drawing(self, text: str) -> None:
        self.block(markdown.verbatim(text))

    @contextmanager
    def trace(self) -> Iterator[None]:
        with redirect_stdout(io.StringIO()) as printed:
            yield
        if printed.getvalue():
            self.drawing(printed.getvalue())

    def work(self, title: str, page: Page) -> None:
        self.block(markdown.heading(title, level=2))
        self.block(page.markdown())
        self.block(markdown.heading("The result", level=2))

    def summary(self, summary: Summary) -> None:
        self.table(summary.table(), summary.member_lines())

    def comparison(self, comparison: Comparison) -> None:
        if comparison.rows:
            self.table(comparison.rows, [comparison.verdict()])
        else:  # there are too many labels for a table
            self.sentences(str(comparison))

    def table(self, rows: Sequence[Sequence[str]], lines_below: list[str]) -> None:
        self.block(markdown.table(rows))
        self.block(markdown.paragraph(lines_below))
