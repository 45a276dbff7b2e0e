"""What each command does: call the library and print.

Each imports what it needs when it runs, so that none pays for the others' start-up.
"""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from collections import Counter
from typing import TYPE_CHECKING, BinaryIO

from . import files
from .fast import FastKMeans
from .progress import Progress
from .step import Listener

if TYPE_CHECKING:
    from .data import Table

TERMINAL = "-"  # what --plot means without a file name


def run_recolor(args: Namespace) -> None:
    from .image import WRITERS, read_ppm, recolor

    write = WRITERS[files.check_output(args.out, WRITERS, source_of(args))]
    with Progress() as progress:
        image = read_ppm(source_of(args))
        write(args.out, recolor(image, args.k, progress))
    print(f"wrote {args.out}: {image.width}x{image.height}, {os.path.getsize(args.out):,} bytes")


def run_cluster(args: Namespace) -> None:
    from . import data, plot

    model = FastKMeans(
        args.k, start=args.start, runs=args.runs, swap_patience=args.swap_patience, seed=args.seed
    )
    if args.out is not None:
        files.check_output(args.out, [".csv", ".tsv", ".txt"], source_of(args))
    picture = picture_kind(args, [".svg", ".html"])
    table = read_table(args)
    scaled = data.standardize(table.points) if args.standardize else None
    points = scaled.points if scaled else table.points
    axes = [table.axis(column) for column in args.axes] if args.axes else None
    if axes and len(axes) > 2:
        raise ValueError(f"--axes takes two columns, not {len(axes)}")

    # What happens during training is drawn in the units that training sees.
    names = [name + " (standardized)" * args.standardize for name in table.columns]
    listeners: list[Listener] = []
    if args.trace and picture == TERMINAL:
        listeners.append(plot.redraw(points, names=names, axes=axes))
    elif args.trace:
        listeners.append(print)
    if picture == ".html":
        player = plot.Player(points, names=names, axes=axes)
        listeners.append(player)
    with Progress(shown=not args.trace) as progress:
        listeners.append(progress)
        model.train(points, on_step=lambda step: [listener(step) for listener in listeners])
    means = scaled.restore(model.means) if scaled else model.means
    clustering = table.points, model.assignments, means

    if args.out is not None:
        data.write_csv(args.out, table, model.assignments)
    if picture == ".html":
        player.save(args.plot)
    elif picture == ".svg":
        title = f"{len(points):,} points, k = {args.k}"
        plot.scatter(*clustering, names=table.columns, axes=axes, title=title).save(args.plot)
    elif picture == TERMINAL and not args.trace:
        print(plot.text_scatter(*clustering, names=table.columns, axes=axes))

    sizes = Counter(model.assignments)
    rows = [[str(i), str(sizes[i]), *map(number, mean)] for i, mean in enumerate(means)]
    print_aligned([["cluster", "size", *table.columns], *rows])
    units = " in standardized units" if scaled else ""
    ending = "converged" if model.converged else f"not converged in {model.iterations} iterations"
    print(f"cost {number(model.cost)}{units}, {ending}")


def run_choose_k(args: Namespace) -> None:
    from . import data, plot, scores

    picture = picture_kind(args, [".svg"])
    table = read_table(args)
    with Progress() as progress:
        points = data.standardize(table.points).points if args.standardize else table.points
        choice = scores.choose_k(points, args.max_k, on_step=progress)
    if picture == ".svg":
        plot.k_curves(choice).save(args.plot)
    elif picture == TERMINAL:
        for name, values in [("cost", choice.costs), ("silhouette", choice.silhouettes)]:
            print(plot.text_scatter(values.items(), names=["k", name]))
    print(choice)


def source_of(args: Namespace) -> str | BinaryIO:
    return sys.stdin.buffer if args.source == "-" else str(args.source)


def picture_kind(args: Namespace, suffixes: list[str]) -> str | None:
    if args.plot is None or args.plot == TERMINAL:
        return args.plot and TERMINAL
    return files.check_output(args.plot, suffixes, source_of(args))


def read_table(args: Namespace) -> Table:
    """Read the input, and say what is used of it."""
    from . import data

    with Progress():
        table = data.read_csv(source_of(args), args.columns)
    count = len(table.points)
    print(f"{count:,} {'row' if count == 1 else 'rows'} of {', '.join(table.columns)}")
    for reason in table.left_out:
        print(f"left out {reason}")
    if not args.standardize and (loud := data.dominant_column(table.points)) is not None:
        cure = "try --standardize, or leave it out with --columns"
        print(f"note: the spread of {table.columns[loud]} swamps the rest; {cure}")
    return table


def number(value: float) -> str:
    return f"{value:.1f}" if 1e5 <= abs(value) < 1e15 else f"{value:.6g}"


def print_aligned(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        print("  ".join(cell.rjust(width) for cell, width in zip(row, widths)))
