"""What each command does: call the library and print.

Each imports what it needs when it runs, so that none pays for the others' start-up.
"""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from itertools import chain
from typing import TYPE_CHECKING, Any, BinaryIO, cast

from .. import checks, files
from ..bookkeeping.distances import spread
from ..fast import FastKMeans
from ..reporting.printing import counted, listed, number, say, wrapped
from ..step import Listener, Step
from ..vector import Means
from .progress import Progress

if TYPE_CHECKING:
    from ..data import Table
    from ..worked import Exercise

TERMINAL = "-"  # what --plot means without a file name
MAX_K = 1000


def run_recolor(args: Namespace) -> None:
    from ..image import WRITERS, color_shares, read_image, recolor

    write = WRITERS[files.check_output(args.out, WRITERS, source_of(args))]
    with Progress() as progress:
        write(args.out, image := recolor(read_image(source_of(args)), args.k, progress))
    say(color_shares(image))
    say(f"wrote {args.out}: {image.width}x{image.height}, {os.path.getsize(args.out):,} bytes")


def run_cluster(args: Namespace) -> None:
    from .. import data, plot, scores, worked
    from ..summary import summarize

    if args.k is None and not (args.start_rows or args.start_means or args.start_labels):
        raise ValueError("without a start, this is required: -k")
    if args.out is not None:
        files.check_output(args.out, [".csv", ".tsv", ".txt"], source_of(args))
    picture = picture_kind(args, [".svg", ".html"])
    table = read_table(args, [name for name in (args.labels, args.start_labels) if name])
    scaled = data.standardize(table.points) if args.standardize else None
    points, names = checks.points(scaled.points if scaled else table.points), table.names()
    original = table.points if scaled else None
    groups = table.text(args.start_labels) if args.start_labels else None
    start = given_start(args, table, names, groups)
    if (k := len(start) or args.k) > MAX_K:
        raise ValueError(f"k is {k:,}, over this command's limit of {MAX_K:,}")
    options = {"runs": args.runs, "swap_patience": args.swap_patience, "seed": args.seed}
    model = FastKMeans(
        k, start=(scaled.transform(start) if scaled else start) or args.start, **options
    )
    axes = [table.axis(column) for column in args.axes] if args.axes else None
    if axes and len(axes) > 2:
        raise ValueError(f"--axes takes two columns, not {len(axes)}")

    # What happens during training is shown in the units that training sees.
    listeners: list[Listener] = []
    steps: list[Step] = []
    drawing: dict[str, Any] = {"names": table.columns, "axes": axes}
    if args.trace:
        listeners.append(plot.redraw(points, **drawing) if picture == TERMINAL else say)
    if picture == ".html":
        player = plot.Player(points, **drawing, point_names=names, original=original)
        listeners.append(player)
    if args.show_work:
        listeners.append(steps.append)
    with Progress(shown=not args.trace) as progress:
        listeners += filter(None, [progress])
        tell_all = (lambda step: [listen(step) for listen in listeners]) if listeners else None
        model.train(points, on_step=tell_all)

    clustering = (
        table.points,
        model.assignments,
        scaled.restore(model.means) if scaled else model.means,
    )
    if args.out is not None and (guarded := data.write_csv(args.out, table, model.assignments)):
        say(f"{args.out}: a ' keeps {counted(guarded, 'cell')} from running as a formula")
    if picture == ".html":
        player.save(args.plot)
    elif picture == ".svg":
        title = f"{len(points):,} points, k = {model.k}"
        plot.scatter(*clustering, **drawing, title=title, point_names=names).save(args.plot)
    elif picture == TERMINAL and not args.trace:
        say(plot.text_scatter(*clustering, **drawing))

    units = " in standardized units" if scaled else ""
    if args.show_work:
        solution = worked.Solution(points, steps, names, groups, args.squared)
        say(f"\nThe work{units}:\n\n{solution.markdown() if args.markdown else solution}\n")
    say(summarize(model, points, names, columns=table.columns, original=original))
    ending = "converged" if model.converged else f"not converged in {model.iterations} iterations"
    say(f"cost {number(model.cost)}{units}, {ending}")
    if args.labels:
        say(scores.compare(model.assignments, table.text(args.labels)))


def given_start(args: Namespace, table: Table, names: list[str], groups: list[str] | None) -> Means:
    """Return the means that an option gives, in the table's units, or none."""
    from ..worked import means_of_groups, named_points

    start: Means = args.start_means or []
    if args.start_rows:
        start = named_points(args.start_rows, table.points, names, table.used)
    if groups:
        start = means_of_groups(table.points, groups)
    for i, mean in enumerate(start):
        if len(mean) != len(table.columns):
            found = counted(len(mean), "number")
            raise ValueError(f"mean {i} has {found}, but the columns are {listed(table.columns)}")
    if start and args.k not in (None, len(start)):
        raise ValueError(f"-k is {args.k}, but the start has {counted(len(start), 'mean')}")
    return start


def run_choose_k(args: Namespace) -> None:
    from .. import data, plot, scores

    picture = picture_kind(args, [".svg"])
    table = read_table(args, [])
    with Progress() as progress:
        points = data.standardize(table.points).points if args.standardize else table.points
        choice = scores.choose_k(points, args.max_k, on_step=progress)
    if picture == ".svg":
        plot.k_curves(choice).save(args.plot)
    elif picture == TERMINAL:
        for name, values in [("cost", choice.costs), ("silhouette", choice.silhouettes)]:
            say(plot.text_scatter(values.items(), names=["k", name]))
    say(choice)


def run_exercise(args: Namespace) -> None:
    from ..worked import make_exercise

    seeds = list(chain.from_iterable(args.seeds))
    if args.roster:
        with files.reading(args.roster) as stream:
            try:
                seeds += filter(str.strip, stream.read().decode("utf-8-sig").splitlines())
            except UnicodeDecodeError:
                raise ValueError("is not UTF-8 text: save it as that") from None
    if not seeds:
        raise ValueError("give a student's number or name, or a --roster of them")
    exercises: dict[str, Exercise] = {}
    for exercise in map(make_exercise, seeds):
        if exercises.setdefault(str(exercise.points), exercise) is not exercise:
            raise ValueError(f"{exercise.seed} is there twice, and would get the same exercise")
    for exercise in exercises.values():
        for page in [exercise, exercise.solve(args.squared)] if args.answers else [exercise]:
            say(page.markdown() if args.markdown else f"{page}\n")


def source_of(args: Namespace) -> str | BinaryIO:
    return sys.stdin.buffer if args.source == "-" else str(args.source)


def picture_kind(args: Namespace, suffixes: list[str]) -> str | None:
    if args.plot is None or args.plot == TERMINAL:
        return args.plot and TERMINAL
    return files.check_output(args.plot, suffixes, source_of(args))


def read_table(args: Namespace, labels: list[str]) -> Table:
    """Read the input, and say what is used of it."""
    from .. import data

    with Progress():
        options = {"header": args.header, "missing": args.missing, "labels": labels}
        table = data.read_csv(source_of(args), args.columns, **options)
    table = table._replace(points=cast(Means, checks.points(table.points)))  # in less memory
    say(table)
    sample = [table.points[i] for i in spread(len(table.points), 2000)]
    if not args.standardize and (loud := data.dominant_column(sample)) is not None:
        cure = "try --standardize, or leave it out with --columns"
        say(wrapped(f"note: the spread of {table.columns[loud]} swamps the rest; {cure}"))
    return table
