"""What --plot draws, for `cluster` and `choose-k`."""

from __future__ import annotations

from argparse import Namespace
from typing import TYPE_CHECKING, Any

from .. import files
from ..kmeans import KMeans
from ..reporting.printing import say
from ..step import Listener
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
    about = "the columns to plot (default: the first two)"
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
        self.view: dict[str, Any] = {"names": dataset.table.columns, "axes": self.axes()}
        self.player: Player | None = None

    def axes(self) -> list[int] | None:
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

        if self.draws_the_trace():
            return [plot.redraw(self.dataset.points, **self.view)]
        if self.kind == ".html":
            self.player = plot.Player(
                self.dataset.points,
                **self.view,
                point_names=self.point_names,
                original=self.dataset.original,
            )
            return [self.player]
        return []

    def draw(self, model: KMeans) -> str:
        """Save the picture, or return it if it is for the terminal."""
        if not self.kind or self.draws_the_trace():
            return ""
        from .. import plot

        if self.player:
            self.player.save(self.args.plot)
            return ""
        points = self.dataset.table.points
        means = self.dataset.to_table_units(model.means)
        if self.kind == TERMINAL:
            return str(plot.text_scatter(points, model.assignments, means, **self.view))
        title = f"{len(points):,} points, k = {model.k}"
        picture = plot.scatter(
            points, model.assignments, means, **self.view, title=title, point_names=self.point_names
        )
        picture.save(self.args.plot)
        return ""


def draw_choice(args: Namespace, kind: str, dataset: Dataset, choice: Choice) -> None:
    """Draw the cost and the silhouette against k."""
    if not kind:
        return
    from .. import plot
    from ..plot.text import text_k_curves

    if kind == TERMINAL:
        say(text_k_curves(choice))
    else:
        plot.k_curves(choice).save(args.plot)
