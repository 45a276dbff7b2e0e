"""Judging one file, exercise by exercise.

A function passes if it is right in any reading of the file; program.py lists the readings.

A stand-in is a right function, from the library, that takes the place of a student's wrong one.
So a wrong `mean` does not also fail the `move` that calls it. The stand-ins are the answers, so
the handed-out folder cannot hold them: they exist only where the library does.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from . import calls, draws, hints
from .cases import EXERCISES, PROJECT
from .program import READINGS, Functions, Program, Ungradable
from .sandbox import Sandbox, replaced

BREAKPOINT_NOTE = "A breakpoint was skipped. To stop there and debug, add --seconds 0."
CRASHED = "actual:   Python hung, crashed, ran out of memory or was told to quit"


class Verdict(NamedTuple):
    lines: list[str]  # what is wrong; there are none if the function is right
    progress: int = 0  # how many cases were right before the first that failed
    wrong_calls: list[str] = []  # the student's wrong functions that it calls
    waits_for: str = ""  # the first of those, if there is no stand-in for it
    reading: int = 0  # an index into READINGS


class Report(NamedTuple):
    verdicts: list[Verdict]  # one for each exercise, unless there is a problem
    problem: str = ""  # why the file could not be graded at all
    note: str = ""


def judge(path: Path, sandbox: Sandbox) -> Report:
    stand_ins = library_stand_ins()
    verdicts: dict[str, Verdict] = {}
    histories = []
    for reading in READINGS:
        try:
            program = Program(path, sandbox, reading)
        except Ungradable as problem:
            return Report([], str(problem))
        with program.loaded():
            if program.history not in histories:
                histories.append(list(program.history))
                improve(verdicts, program, stand_ins)
        if not any(verdict.lines for verdict in verdicts.values()):
            break
        sandbox.hurry_if_late()
    return Report(list(verdicts.values()), note=BREAKPOINT_NOTE if sandbox.met_breakpoint else "")


def improve(verdicts: dict[str, Verdict], program: Program, stand_ins: Functions) -> None:
    """Judge each function that is not right yet. Keep the verdict in which it gets farthest."""
    wrong: list[str] = []
    for exercise in EXERCISES:
        old = verdicts.get(exercise)
        if old and not set(old.wrong_calls) <= set(wrong):
            old = None  # it was judged with a stand-in for a function that has proved right since
        if not old or old.lines:
            new = judge_exercise(program, exercise, wrong, stand_ins)
            if not old or not new.lines or new.progress >= old.progress:
                verdicts[exercise] = new._replace(reading=READINGS.index(program.reading))
        if verdicts[exercise].lines:
            wrong.append(exercise)


def judge_exercise(
    program: Program, exercise: str, wrong: list[str], stand_ins: Functions
) -> Verdict:
    """Judge one function, without blaming it for the wrong ones before it."""
    called: list[str] = []
    replacements = {}
    for name in wrong:
        if function := stand_ins.get(name) or program.function(name):
            replacements[name] = noting_calls(function, name, called)
    with program.replacing(replacements):
        verdict = try_function(program, exercise, "with stand-ins")._replace(wrong_calls=called)

    if not verdict.lines or not called:
        return verdict
    if not stand_ins:
        return verdict._replace(waits_for=called[0])
    # The function may rely on something that only the student's own earlier functions do.
    alone = try_function(program, exercise, "alone")
    return verdict if alone.lines else alone


def noting_calls(function: Callable[..., Any], name: str, called: list[str]) -> Callable[..., Any]:
    def noted(*arguments: Any, **options: Any) -> Any:
        if name not in called:
            called.append(name)
        return function(*arguments, **options)

    return noted


def try_function(program: Program, exercise: str, how: str = "") -> Verdict:
    if not callable(program.function(exercise)):
        skipped = calls.describe_skipped(program.syntax_errors + program.other_errors)
        return Verdict([f"There is no function called {exercise}.", *skipped], progress=-1)
    if not program.sandbox.may_begin(f"{exercise} {how} in {program.reading}"):
        return Verdict([CRASHED])
    if exercise == draws.NAME:
        return try_draws(program)
    return try_cases(program, exercise)


def try_cases(program: Program, exercise: str) -> Verdict:
    results = calls.results_of(program, exercise)
    for progress, result in enumerate(results):
        if not result.is_right():  # the cases go from small to large, so this is the smallest
            lines = calls.describe_failure(result)
            lines += hint_lines(hints.hint_for_cases(program, results, result))
            return Verdict(lines + calls.describe_context(program, result.outcome), progress)
    return Verdict([])


def try_draws(program: Program) -> Verdict:
    try:
        draws.check_draws(program)
    except draws.Flaw as flaw:
        lines = flaw.lines + hint_lines(hints.hint_for_draws(program, flaw))
        if flaw.outcome:
            return Verdict(lines + calls.describe_context(program, flaw.outcome))
        return Verdict(lines, progress=1)  # each single call was right
    return Verdict([])


def hint_lines(hint: str) -> list[str]:
    return [f"hint:     {hint}"] if hint else []


def library_stand_ins() -> Functions:
    """Return the first four functions of the lab, or none if the library is not to be found."""
    try:
        with replaced(vars(sys), {"path": [str(PROJECT), *sys.path]}):
            from simplekmeans import TextbookKMeans, vector
    except ImportError:
        return {}

    def mean(points: Any) -> list[float]:
        return vector.mean(points)

    def classify(point: Any, means: Any) -> int:
        return TextbookKMeans(len(means), start=means).classify(point)

    def move(points: Any, assignments: Any, means: Any) -> Any:
        model = TextbookKMeans(len(means), start=means)
        model.assignments = assignments
        return model.move(points)

    return dict(zip(EXERCISES, [vector.squared_distance, mean, classify, move]))
