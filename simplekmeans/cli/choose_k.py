"""simplekmeans choose-k: score each number of clusters."""

from argparse import Namespace
from typing import Any

from ..text.printing import say
from . import pictures, tables
from .arguments import add_command
from .progress import Progress
lazy from ..plot.curves import k_curves, text_k_curves
lazy from ..scores import choose_k

PICTURES = [".svg"]


def add_to(commands: Any) -> None:
    command = add_command(commands, "choose-k", "score each number of clusters", run)
    tables.add_input_options(command)
    pictures.add_plot_option(command, PICTURES)
    command.add_argument("--max-k", type=int, default=10, help="the last k to try (default: 10)")


def run(args: Namespace) -> None:
    picture_kind = pictures.kind_of(args, PICTURES)
    dataset = tables.read(args)
    say(dataset)
    with Progress() as progress:
        choice = choose_k(dataset.points, args.max_k, on_step=progress)
    columns = dataset.table.columns
    if picture_kind == pictures.TERMINAL:
        say(text_k_curves(choice, names=columns, standardized=args.standardize))
    elif picture_kind:
        k_curves(choice, names=columns, standardized=args.standardize).save(args.plot)
    say(choice)
