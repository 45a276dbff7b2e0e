"""simplekmeans choose-k: score each number of clusters."""

from argparse import Namespace
from typing import Any

from ..fast import FastKMeans
from ..text.printing import say
from . import options, pictures
from .progress import Progress
lazy from ..plot.curves import k_curves, text_k_curves
lazy from ..scores import choose_k, compare

PICTURES = [".svg"]


def add_to(commands: Any) -> None:
    command = options.add_command(commands, "choose-k", "score each number of clusters", run)
    options.add_table_options(command)
    pictures.add_plot_option(command, PICTURES)
    command.add_argument("--max-k", type=int, default=10, help="the last k to try (default: 10)")
    about = "compare the best k's clusters with these known labels"
    command.add_argument("--labels", metavar="COLUMN", help=about)


def run(args: Namespace) -> None:
    picture_kind = pictures.kind_of(args, PICTURES)
    dataset = options.read_table(args, [args.labels] if args.labels else [])
    say(dataset)
    with Progress() as progress:
        choice = choose_k(dataset.points, args.max_k, on_step=progress)
    columns = dataset.table.columns
    if picture_kind == pictures.TERMINAL:
        say(text_k_curves(choice, names=columns, standardized=args.standardize))
    elif picture_kind:
        k_curves(choice, names=columns, standardized=args.standardize).save(args.plot)
    say(choice)
    if args.labels:
        with Progress() as progress:
            model = FastKMeans(choice.best_k).train(dataset.points, on_step=progress)
        say(f"\nwith k = {choice.best_k}:")
        say(compare(model.assignments, dataset.table.text(args.labels)))
