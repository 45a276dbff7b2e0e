"""simplekmeans cluster: cluster the rows of a table."""

from __future__ import annotations

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from ..fast import FastKMeans
from ..kmeans import KMeans
from ..reporting.printing import say
from ..step import Listener, Step, all_of
from . import pictures, starts, tables
from .arguments import add_command
from .exercise import add_work_options
from .progress import Progress

if TYPE_CHECKING:
    from ..data.dataset import Dataset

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
    add_work_options(command)


def run(args: Namespace) -> None:
    # Refuse bad options before any work is done.
    starts.require_k_or_start(args)
    tables.check_output(args)
    picture_kind = pictures.kind_of(args, PICTURES)

    label_columns = [column for column in (args.labels, args.start_labels) if column]
    dataset = tables.read(args, label_columns)
    say(dataset)
    names = dataset.table.names()
    model = make_model(args, dataset, names)
    picture = pictures.ClusterPicture(args, picture_kind, dataset, names)

    steps = train(args, model, dataset, picture)

    for remark in tables.write(args, dataset, model.assignments):
        say(remark)
    drawing = picture.draw(model)
    if drawing:
        say(drawing)
    if args.show_work:
        show_work(args, dataset, names, steps)
    show_result(model, dataset, names)
    if args.labels:
        show_comparison(model, dataset, args.labels)


def make_model(args: Namespace, dataset: Dataset, names: list[str]) -> KMeans:
    means = starts.given_means(args, dataset.table, names)
    return FastKMeans(
        starts.k_of(args, means),
        start=dataset.to_training_units(means) if means else args.start,
        runs=args.runs,
        swap_patience=args.swap_patience,
        seed=args.seed,
    )


def train(
    args: Namespace, model: KMeans, dataset: Dataset, picture: pictures.ClusterPicture
) -> list[Step]:
    """Train with the listeners that the options ask for. Return the steps, for --show-work."""
    steps: list[Step] = []
    listeners: list[Listener] = picture.listeners()
    if args.trace and not picture.draws_the_trace():
        listeners.append(say)
    if args.show_work:
        listeners.append(steps.append)
    with Progress(shown=not args.trace) as progress:
        if progress:
            listeners.append(progress)
        model.train(dataset.points, on_step=all_of(listeners))
    return steps


def show_work(args: Namespace, dataset: Dataset, names: list[str], steps: list[Step]) -> None:
    from ..worked import Solution

    groups = dataset.table.text(args.start_labels) if args.start_labels else None
    solution = Solution(dataset.points, steps, names, groups, args.squared)
    work = solution.markdown() if args.markdown else str(solution)
    say(f"\nThe work{dataset.units}:\n\n{work}\n")


def show_result(model: KMeans, dataset: Dataset, names: list[str]) -> None:
    from ..summary import outcome, summarize

    columns = dataset.table.columns
    say(summarize(model, dataset.points, names, columns=columns, original=dataset.original))
    say(outcome(model, dataset.units))


def show_comparison(model: KMeans, dataset: Dataset, column: str) -> None:
    from ..scores import compare

    say(compare(model.assignments, dataset.table.text(column)))
