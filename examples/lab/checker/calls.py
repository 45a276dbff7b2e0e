"""Calling a student's function, and describing what happened."""

import math
from typing import Any, NamedTuple

from .answers import MOST_SHOWN, copied, is_close, numbers_in, plain, shown, tolerance_for
from .cases import Case, cases_for
from .program import FAILURES, Program
from .sandbox import TimeIsUp

NUMBERS_IN_A_SMALL_CASE = 15
MOST_PATIENCE = 10
MOST_LINES_PRINTED = 20
MOST_SKIPPED = 3


class Outcome(NamedTuple):
    """What one call did."""

    answer: Any  # in plain floats and lists
    error: BaseException | None
    error_words: str
    changed_input: bool
    printed: str


class Result(NamedTuple):
    case: Case
    outcome: Outcome

    def gave(self, answer: Any) -> bool:
        return is_close(self.outcome.answer, answer, tolerance_for(self.case))

    def is_right(self) -> bool:
        return self.gave(self.case.expected) and not self.outcome.changed_input


def call(program: Program, name: str, arguments: list[Any], patience: float = 1) -> Outcome:
    """Call a function with a copy of the arguments."""
    function = program.function(name)
    given = copied(arguments)

    def attempt() -> tuple[Any, bool]:
        answer = plain(function(*given))
        return answer, was_changed(given, arguments)

    try:
        answer, changed_input = program.sandbox.call(attempt, patience)
    except FAILURES as error:
        printed = program.sandbox.printed.text()
        return Outcome(None, error, program.describe(error), False, printed)
    return Outcome(answer, None, "", changed_input, program.sandbox.printed.text())


def was_changed(given: list[Any], original: list[Any]) -> bool:
    try:
        return given != original
    except ValueError:  # NumPy's arrays refuse to be compared, and none was there before
        return True


def try_cases(program: Program, exercise: str) -> list[Result]:
    """Try all cases, as that gives the hints their evidence, unless that would take long."""
    results = []
    for case in cases_for(exercise):
        result = Result(case, call(program, exercise, case.arguments, patience_for(case)))
        results.append(result)
        if isinstance(result.outcome.error, (TimeIsUp, RecursionError, MemoryError)):
            break
        if not program.sandbox.seconds and not result.is_right():  # the student is debugging
            break
    return results


def patience_for(case: Case) -> int:
    """A larger case gets more time, so that slow code passes. Most endless loops show at once."""
    size = len(numbers_in(case.arguments))
    return min(math.ceil(size / NUMBERS_IN_A_SMALL_CASE), MOST_PATIENCE)


def describe_failure(result: Result) -> list[str]:
    case, outcome = result
    return [
        f"input:    {case.exercise}({', '.join(map(str, case.arguments))})",
        f"expected: {shown(case.expected)}",
        describe_actual(outcome),
    ]


def describe_actual(outcome: Outcome) -> str:
    words = outcome.error_words or shown(outcome.answer)[:MOST_SHOWN]
    if outcome.changed_input:
        words += ", and its input changed"
    return f"actual:   {words}"


def describe_context(program: Program, outcome: Outcome) -> list[str]:
    """Return what else may explain a failure: lines that were skipped, and what was printed."""
    lines = describe_skipped(program)
    for line in outcome.printed.splitlines()[:MOST_LINES_PRINTED]:
        lines.append(f"printed:  {line}")
    return lines


def describe_skipped(program: Program) -> list[str]:
    return [f"skipped:  {error}" for error in program.skipped[:MOST_SKIPPED]]
