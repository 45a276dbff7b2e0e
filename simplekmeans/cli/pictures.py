"""What --plot draws, for `cluster` and `choose-k`."""

from argparse import Namespace
from typing import Any

from .. import files
from ..kmeans import KMeans
from ..step import Listener
from .options import Parser, names, source_of
lazy from .. import plot
lazy from ..data.dataset import Dataset

TERMINAL = "-"  # what --plot means without a file name


def add_plot_option(command: Parser, suffixes: list[str]) -> None:
    about = f"draw into a file ending in {' or '.join(suffixes)}, or without a name in the terminal"
    command.add_argument("--plot", nargs="?", const=TERMINAL, metavar="OUT", help=about)


def add_axes_option(command: Parser) -> None:
    about = "the columns to plot (default: the two that best separate the clusters)"
    command.add_argument("--axes", type=names, metavar="A,B", help=about)


def kind_of(args: Namespace, suffixes: list[str]) -> str:
    """Return the suffix of the picture's file, or TERMINAL, or "" for no picture."""
    if args.plot is None:
        if getattr(args, "axes", None):
            raise ValueError("--axes chooses the columns of a picture: add --plot")
        return ""
    if args.plot == TERMINAL:
        return TERMINAL
    return files.check_output(args.plot, suffixes, source_of(args))


class ClusterPicture:
    """The picture of `cluster`. Its `listeners` hear the training, and `draw` follows it."""

    def __init__(self, args: Namespace, kind: str, dataset: Dataset, names: list[str]) -> None:
        self.args = args
        self.kind = kind
        self.dataset = dataset
        self.point_names = names
        table = dataset.table
        axes = [table.axis(column) for column in args.axes or []]
        if len(axes) > 2:
            raise ValueError(f"--axes takes two columns, not {len(axes)}")
        self.options: dict[str, Any] = {
            "names": table.columns,
            "axes": axes or None,
            "labels": table.text(args.labels) if args.labels and kind else [],
            "original": dataset.original,
        }

    def draws_the_trace(self) -> bool:
        return self.kind == TERMINAL and bool(self.args.trace)

    def listeners(self) -> list[Listener]:
        """What happens during training is shown in the units that training sees."""
        points = self.dataset.points
        if self.draws_the_trace():
            names = [name + self.dataset.units for name in self.options["names"]]
            return [plot.redraw(points, names=names, axes=self.options["axes"], wait=True)]
        if self.kind == ".html":
            self.player = plot.Player(
                points,
                point_names=self.point_names,
                regions=not self.args.manhattan,
                **self.options,
            )
            return [self.player]
        return []

    def draw(self, model: KMeans) -> str:
        """Save the picture, or return it if it is for the terminal."""
        result = (self.dataset.points, model.assignments, model.means)
        if self.kind == ".html":
            self.player.save(self.args.plot)
        elif self.kind == ".svg":
            title = f"{len(model.assignments):,} points, k = {len(model.means)}"
            picture = plot.scatter(
                *result, title=title, point_names=self.point_names, **self.options
            )
            picture.save(self.args.plot)
        elif self.kind == TERMINAL and (self.args.labels or not self.draws_the_trace()):
            return plot.text_scatter(*result, **self.options)
        return ""
