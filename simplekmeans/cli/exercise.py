"""simplekmeans exercise: a paper exercise for each student."""

import re
import sys
from argparse import ArgumentTypeError, Namespace
from itertools import chain
from typing import Any

from .. import files
from ..text.printing import counted, printable, say
from .options import add_command, add_work_options
lazy from ..worked import sheets
lazy from ..worked.roster import Student, exercises_for, read_roster

MAX_RANGE = 10_000


def add_to(commands: Any) -> None:
    command = add_command(commands, "exercise", "print a paper exercise for each student", run)
    add = command.add_argument
    about = "a student's number or name; 1..30 stands for 1 to 30"
    add("seeds", metavar="SEED", nargs="*", type=seeds_in, help=about)
    add("--roster", metavar="FILE", help="more students, one on each line")
    add("--column", metavar="NAME", help="if the roster is a table: the column with the seeds")
    add("-o", dest="out", metavar="OUT", help="write sheets to print (.html), or .md or .txt")
    add("--answers", action="store_true", help="add the worked answer")
    add("--practice", action="store_true", help="with -o page.html: boxes to fill in and check")
    add("--points", type=int, default=8, metavar="N", help="how many points, 4 to 20 (default: 8)")
    add("-k", type=int, default=3, help="how many clusters, 2 to 5 (default: 3)")
    add_work_options(command)


def seeds_in(argument: str) -> list[str]:
    """Return the seeds of a range such as 1..30, or else the one seed."""
    ends = re.fullmatch(r"(\d+)\.\.(\d+)", argument)
    if not ends:
        return [argument]
    first, last = map(int, ends.groups())
    if not first <= last < first + MAX_RANGE:
        raise ArgumentTypeError(f"{argument} must count up, by less than {MAX_RANGE:,}")
    return [str(seed) for seed in range(first, last + 1)]


def run(args: Namespace) -> None:
    check_output(args)
    students = [Student(seed) for seed in chain.from_iterable(args.seeds)]
    left_out: list[str] = []
    if args.roster:
        listed, left_out = read_roster(args.roster, args.column)
        students += listed
    elif args.column is not None:
        raise ValueError("--column names a column of the roster: add --roster FILE")
    if not students:
        raise ValueError("give a student's number or name, or a --roster of them")
    exercises = exercises_for(students, args.points, args.k, args.squared)

    for sentence in left_out:  # apart from the sheets, which students get
        print(sentence, file=sys.stderr)
    if args.out is None:
        for exercise in exercises:
            say(sheets.as_text(exercise, args.answers, args.markdown))
    else:
        sheets.write_sheets(args.out, exercises, answers=args.answers, practice=args.practice)
        say(f"wrote {counted(len(exercises), 'exercise')} to {printable(args.out)}")


def check_output(args: Namespace) -> None:
    if args.out is None:
        if args.practice:
            raise ValueError("--practice needs a file to write: add -o page.html")
        return
    suffixes = [".md"] if args.markdown else sheets.SUFFIXES
    suffix = files.check_output(args.out, suffixes, args.roster)
    sheets.check_kind(suffix, args.answers, args.practice)
