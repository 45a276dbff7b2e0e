"""simplekmeans exercise: a paper exercise for each student."""

from __future__ import annotations

import re
from argparse import ArgumentTypeError, Namespace
from itertools import chain
from typing import Any

from ..reporting.printing import say
from .arguments import Parser, add_command

MAX_RANGE = 10_000


def add_to(commands: Any) -> None:
    command = add_command(commands, "exercise", "print a paper exercise for each student", run)
    about = "a student's number or name; 1..30 stands for 1 to 30"
    command.add_argument("seeds", metavar="SEED", nargs="*", type=seeds_in, help=about)
    command.add_argument("--roster", metavar="FILE", help="more students, one on each line")
    command.add_argument("--answers", action="store_true", help="add the worked answer")
    add_work_options(command)


def add_work_options(command: Parser) -> None:
    command.add_argument("--squared", action="store_true", help="work with squared distances")
    command.add_argument("--markdown", action="store_true", help="print the work for a handout")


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
    from ..worked.roster import exercises_for, read_roster

    seeds = list(chain.from_iterable(args.seeds))
    if args.roster:
        seeds += read_roster(args.roster)
    if not seeds:
        raise ValueError("give a student's number or name, or a --roster of them")
    for exercise in exercises_for(seeds):
        say(exercise.markdown() if args.markdown else f"{exercise}\n")
        if args.answers:
            answer = exercise.solve(args.squared)
            say(answer.markdown() if args.markdown else f"{answer}\n")
