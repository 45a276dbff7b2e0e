"""Judging one file, exercise by exercise.

A stand-in is a right function, from the library, that takes the place of a student's wrong one.
So one mistake is counted once.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from . import calls, draws, hints
from .cases import EXERCISES, PROJECT
from .program import Program, Ungradable
from .sandbox import Sandbox, replaced

BREAKPOINT_NOTE = "A breakpoint was skipped. To stop there and debug, add --seconds 0."
CRASHED = "actual:   Python hung, crashed or was told to quit"

Functions = dict[str, Callable[..., Any]]


class Verdict(NamedTuple):
    lines: list[str]  # what is wrong; there are none if the function is right
    waits_for: str = ""  # a wrong function that it calls, and for which there is no stand-in
    note: str = ""


class Report(NamedTuple):
    verdicts: list[Verdict]  # one for each exercise, unless there is a problem
    problem: str = ""  # why the file could not be graded at all


class Progress:
    """What is known about a file so far. processes.py uses this to go on after a crash."""

    def __init__(self) -> None:
        self.verdicts: list[Verdict] = []

    def may_run(self, stage: str) -> bool:
        """Is asked before each stage: a statement of the file, or an exercise."""
        return True

    def add(self, verdict: Verdict) -> None:
        self.verdicts.append(verdict)


def judge(path: Path, sandbox: Sandbox, progress: Progress) -> Report:
    try:
        program = Program(path.absolute(), sandbox)
    except Ungradable as problem:
        return Report([], str(problem))
    stand_ins = library_stand_ins()
    with program.loaded(progress.may_run):
        for exercise in EXERCISES[len(progress.verdicts) :]:
            wrong = wrong_functions(progress.verdicts)
            sandbox.met_breakpoint = False
            verdict = judge_in_every_reading(program, exercise, wrong, stand_ins, progress)
            if sandbox.met_breakpoint:
                verdict = verdict._replace(note=BREAKPOINT_NOTE)
            progress.add(verdict)
    return Report(progress.verdicts)


def wrong_functions(verdicts: list[Verdict]) -> list[str]:
    names = []
    for name, verdict in zip(EXERCISES, verdicts):
        if verdict.lines:
            names.append(name)
    return names


def judge_in_every_reading(
    program: Program, exercise: str, wrong: list[str], stand_ins: Functions, progress: Progress
) -> Verdict:
    """A line below a function may be a correction, or it may be an experiment.

    The file does not say which. So the function passes if it is right with the line or without it.
    """

    def passes(reading: Program) -> bool:
        return not judge_exercise(reading, exercise, wrong, stand_ins, progress).lines

    later_constants = program.later_constants()
    verdict = judge_exercise(program, exercise, wrong, stand_ins, progress)
    if verdict.lines and later_constants:
        with program.with_constants(later_constants):
            if passes(program):
                return Verdict([])
    if verdict.lines and program.has_revisions:
        unrevised = Program(program.path, program.sandbox, skips_revisions=True)
        with unrevised.loaded(progress.may_run):
            if passes(unrevised):
                return Verdict([])
    return verdict


def judge_exercise(
    program: Program, exercise: str, wrong: list[str], stand_ins: Functions, progress: Progress
) -> Verdict:
    """Judge one function, without blaming it for the wrong ones before it."""
    if not callable(program.function(exercise)):
        return Verdict(
            [f"There is no function called {exercise}.", *calls.describe_skipped(program)]
        )
    if not progress.may_run(exercise):
        return Verdict([CRASHED])

    called: list[str] = []
    replacements = {}
    for name in wrong:
        function = stand_ins.get(name) or program.function(name)
        if function:
            replacements[name] = noting_calls(function, name, called)
    with program.replacing(replacements):
        lines = find_failure(program, exercise)

    if not lines or not called:
        return Verdict(lines)
    if not stand_ins:
        return Verdict(lines, waits_for=called[0])
    # The function may rely on something that only the student's own earlier functions do.
    if progress.may_run(f"{exercise} without stand-ins") and not find_failure(program, exercise):
        return Verdict([])
    return Verdict(lines)


def noting_calls(function: Callable[..., Any], name: str, called: list[str]) -> Callable[..., Any]:
    def noted(*arguments: Any, **options: Any) -> Any:
        if name not in called:
            called.append(name)
        return function(*arguments, **options)

    return noted


def find_failure(program: Program, exercise: str) -> list[str]:
    """Return the lines that show a function to be wrong, or none if it is right."""
    if exercise == draws.NAME:
        return failure_in_draws(program)
    return failure_in_cases(program, exercise)


def failure_in_cases(program: Program, exercise: str) -> list[str]:
    results = calls.try_cases(program, exercise)
    failures = [result for result in results if not result.is_right()]
    if not failures:
        return []
    smallest = failures[0]
    lines = calls.describe_failure(smallest)
    lines += hint_lines(hints.hint_for_cases(program, results, smallest))
    return lines + calls.describe_context(program, smallest.outcome)


def failure_in_draws(program: Program) -> list[str]:
    flaw = draws.find_flaw(program)
    if flaw is None:
        return []
    lines = draws.describe_flaw(flaw)
    lines += hint_lines(hints.hint_for_draws(program, flaw))
    if flaw.outcome:
        lines += calls.describe_context(program, flaw.outcome)
    return lines


def hint_lines(hint: str) -> list[str]:
    return [f"hint:     {hint}"] if hint else []


def library_stand_ins() -> dict[str, Callable[..., Any]]:
    """Return the first four functions of the lab, or none if the library is not to be found."""
    try:
        with replaced(vars(sys), {"path": [str(PROJECT), *sys.path]}):
            from simplekmeans import TextbookKMeans, vector
    except ImportError:
        return {}

    def model_with(means: Any) -> TextbookKMeans:
        model = TextbookKMeans(len(means))
        model.means = means
        return model

    def mean(points: Any) -> list[float]:
        return vector.mean(points)

    def classify(point: Any, means: Any) -> int:
        return model_with(means).classify(point)

    def move(points: Any, assignments: Any, means: Any) -> Any:
        model = model_with(means)
        model.assignments = assignments
        return model.move(points)

    return {
        "squared_distance": vector.squared_distance,
        "mean": mean,
        "classify": classify,
        "move": move,
    }
