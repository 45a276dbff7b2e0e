"""simplekmeans cluster: cluster the rows of a table."""

import io
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import Any

from ..fast import FastKMeans
from ..kmeans import KMeans
from ..step import Listener, all_of
from ..text import markdown
from ..text.narration import from_groups
from ..text.printing import say
from . import pictures, starts, tables
from .arguments import add_command
from .exercise import add_work_options
from .progress import Progress
lazy from ..data.dataset import Dataset
lazy from ..scores import Comparison, compare
lazy from ..summary import Summary, outcome, summarize
lazy from ..worked.first_means import clusters_of
lazy from ..worked.page import Page
lazy from ..worked.rounds import distance_for
lazy from ..worked.show_work import model_that_shows_work, work_of

PICTURES = [".svg", ".html"]


def add_to(commands: Any) -> None:
    command = add_command(commands, "cluster", "cluster the rows of a table", run)
    tables.add_input_options(command)
    tables.add_output_option(command)
    pictures.add_plot_option(command, PICTURES)
    pictures.add_axes_option(command)
    starts.add_options(command)
    add = command.add_argument
    add("--runs", type=int, default=1, help="independent starts; the cheapest is kept (default: 1)")
    add("--swap-patience", type=int, metavar="N", help="failed swaps in a row that end the search")
    add("--seed", type=int, default=0, help="for other random choices (default: 0)")
    add("--labels", metavar="COLUMN", help="compare the clusters with these known labels")
    add("--trace", action="store_true", help="print each step; with a bare --plot, draw it too")
    add("--show-work", action="store_true", help="print each round as a textbook does")
    add("--manhattan", action="store_true", help="with --show-work: use Manhattan distances")
    add_work_options(command)


def run(args: Namespace) -> None:
    # Refuse bad options before any work is done.
    starts.require_k_or_start(args)
    if args.manhattan and not args.show_work:
        raise ValueError("--manhattan is for exercises on paper: add --show-work")
    tables.check_output(args)
    picture_kind = pictures.kind_of(args, PICTURES)
    report = MarkdownReport() if args.markdown else TextReport()

    label_columns = [column for column in (args.labels, args.start_labels) if column]
    dataset = tables.read(args, label_columns)
    report.sentences(str(dataset))
    names = dataset.table.names()
    model = make_model(args, dataset, names)
    picture = pictures.ClusterPicture(args, picture_kind, dataset, names)
    if args.start_labels:
        report.sentences(starts.about_groups(args, dataset.table))

    with report.trace():
        train(args, model, dataset, picture)

    for remark in tables.write(args, dataset, model.assignments):
        report.sentences(remark)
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


def make_model(args: Namespace, dataset: Dataset, names: list[str]) -> KMeans:
    means = starts.given_means(args, dataset.table, names)
    options = {
        "k": starts.k_of(args, means),
        "start": dataset.to_training_units(means) if means else args.start,
        "runs": args.runs,
        "swap_patience": args.swap_patience,
        "seed": args.seed,
    }
    if not args.show_work:
        return FastKMeans(**options)
    return model_that_shows_work(
        dataset.table.points,
        names,
        distance_for(args.squared, args.manhattan),
        standardize=args.standardize,
        means=means,
        groups=starts.given_groups(args, dataset.table),
        **options,
    )


def train(
    args: Namespace, model: KMeans, dataset: Dataset, picture: pictures.ClusterPicture
) -> None:
    """Train with the listeners that the options ask for."""
    listeners: list[Listener] = picture.listeners()
    if args.trace and not picture.draws_the_trace():
        listeners.append(say)
    groups = starts.given_groups(args, dataset.table)
    clusters = clusters_of(groups, len(groups)) if groups else []
    with Progress(shown=not args.trace) as progress:
        if progress:
            listeners.append(progress)
        listener = from_groups(all_of(listeners), clusters, dataset.points)
        model.train(dataset.points, on_step=listener)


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
