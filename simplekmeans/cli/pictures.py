"""What --plot draws, for `cluster` and `choose-k`."""

from argparse import Namespace
from typing import TYPE_CHECKING

from .. import files
from ..kmeans import KMeans
from ..step import Listener
from ..text.printing import say
from .arguments import Parser, names, source_of

if TYPE_CHECKING:
    from ..data.dataset import Dataset
    from ..plot import Player
    from ..scores import Choice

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
        self.axes = self.given_axes()
        self.labels = dataset.table.text(args.labels) if args.labels and kind else []
        self.player: Player | None = None

    def given_axes(self) -> list[int] | None:
        if not self.args.axes:
            return None
        axes = [self.dataset.table.axis(column) for column in self.args.axes]
        if len(axes) > 2:
            raise ValueError(f"--axes takes two columns, not {len(axes)}")
        return axes

    def draws_the_trace(self) -> bool:
        return self.kind == TERMINAL and bool(self.args.trace)

    def listeners(self) -> list[Listener]:
        """What happens during training is shown in the units that training sees."""
        if not self.kind:
            return []
        from .. import plot

        dataset = self.dataset
        if self.draws_the_trace():
            names = [name + dataset.units for name in dataset.table.columns]
            return [plot.redraw(dataset.points, names=names, axes=self.axes, wait=True)]
        if self.kind == ".html":
            self.player = plot.Player(
                dataset.points,
                names=dataset.table.columns,
                axes=self.axes,
                point_names=self.point_names,
                labels=self.labels,
                original=dataset.original,
                regions=not self.args.manhattan,
            )
            return [self.player]
        return []

    def draw(self, result: KMeans) -> str:
        """Save the picture, or return it if it is for the terminal."""
        if self.player:
            self.player.save(self.args.plot)
        elif self.kind == ".svg":
            self.save_svg(result)
        elif self.kind == TERMINAL and (self.labels or not self.draws_the_trace()):
            return self.as_text(result)
        return ""

    def save_svg(self, result: KMeans) -> None:
        from .. import plot

        picture = plot.scatter(
            self.dataset.points,
            result.assignments,
            result.means,
            names=self.dataset.table.columns,
            axes=self.axes,
            title=f"{len(self.dataset.points):,} points, k = {len(result.means)}",
            point_names=self.point_names,
            labels=self.labels,
            original=self.dataset.original,
        )
        picture.save(self.args.plot)

    def as_text(self, result: KMeans) -> str:
        from .. import plot

        return plot.text_scatter(
            self.dataset.points,
            result.assignments,
            result.means,
            names=self.dataset.table.columns,
            axes=self.axes,
            labels=self.labels,
            original=self.dataset.original,
        )


def draw_choice(args: Namespace, kind: str, dataset: Dataset, choice: Choice) -> None:
    """Draw the cost and the silhouette against k."""
    if not kind:
        return
    from ..plot.curves import k_curves, text_k_curves

    columns = dataset.table.columns
    if kind == TERMINAL:
        say(text_k_curves(choice, names=columns, standardized=args.standardize))
    else:
        k_curves(choice, names=columns, standardized=args.standardize).save(args.plot)
