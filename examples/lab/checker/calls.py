"""Calling a student's function, comparing its answer, and describing what happened."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from .cases import Case, cases_for
from .program import Program
from .sandbox import FAILURES, TimeIsUp

NUMBERS_IN_A_SMALL_CASE = 15
MOST_PATIENCE = 10
MOST_LINES_PRINTED = 20
MOST_SKIPPED = 3

# Enough for 32-bit floats, which have about seven digits, and for rounding to nine decimals.
RELATIVE_TOLERANCE = 2e-6
DISTANCE_TOLERANCE = 1e-4  # subtracting two close numbers loses some of their digits
ABSOLUTE_TOLERANCE = 1e-9
MOST_SHOWN = 300  # characters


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
    try:
        with program.sandbox.timed(patience):
            answer = plain(function(*given))
            changed_input = was_changed(given, arguments)
    except FAILURES as error:
        printed = program.sandbox.printed.text()
        return Outcome(None, error, program.describe(error), False, printed)
    return Outcome(answer, None, "", changed_input, program.sandbox.printed.text())


def was_changed(given: list[Any], original: list[Any]) -> bool:
    try:
        return given != original
    except ValueError:  # NumPy's arrays refuse to be compared, and none was there before
        return True


def results_of(program: Program, exercise: str) -> list[Result]:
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
    given = f"{case.exercise}({', '.join(map(str, case.arguments))})"
    return describe_call(given, shown(case.expected), describe_actual(outcome))


def describe_call(given: str, expected: str, actual: str) -> list[str]:
    return [f"input:    {given}", f"expected: {expected}", f"actual:   {actual}"]


def describe_actual(outcome: Outcome) -> str:
    words = outcome.error_words or shown(outcome.answer)[:MOST_SHOWN]
    if outcome.changed_input:
        words += ", and its input changed"
    return words


def describe_context(program: Program, outcome: Outcome) -> list[str]:
    """Return what else may explain a failure: lines that were skipped, and what was printed."""
    errors = program.syntax_errors
    if isinstance(outcome.error, NameError):  # a line that failed may have been meant to set it
        errors = errors + program.other_errors
    lines = describe_skipped(errors)
    for line in outcome.printed.splitlines()[:MOST_LINES_PRINTED]:
        lines.append(f"printed:  {line}")
    return lines


def describe_skipped(errors: list[str]) -> list[str]:
    return [f"skipped:  {error}" for error in errors[:MOST_SKIPPED]]


# Comparing answers. Types do not matter, and neither does rounding.


def plain(value: Any) -> Any:
    """Return a copy with a float for each number, a list for each sequence, or else text."""
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        value = value.tolist()
    if value is None:
        return None
    if isinstance(value, (str, bytes, Mapping, type)):
        return repr(value)[:MOST_SHOWN]
    if hasattr(value, "__len__") and hasattr(value, "__getitem__"):
        return [plain(item) for item in value]
    if hasattr(value, "__float__") and not isinstance(value, complex):
        return float(value)
    return repr(value)[:MOST_SHOWN]


def copied(value: Any) -> Any:
    if isinstance(value, list):
        return [copied(item) for item in value]
    return value


def numbers_in(value: Any) -> list[float]:
    if not isinstance(value, list):
        return [value]
    numbers = []
    for item in value:
        numbers += numbers_in(item)
    return numbers


def largest(value: Any) -> float:
    return max(abs(number) for number in numbers_in(value))


def tolerance_for(case: Case) -> float:
    if case.exercise == "classify":
        return ABSOLUTE_TOLERANCE
    if case.exercise == "squared_distance":
        return ABSOLUTE_TOLERANCE + DISTANCE_TOLERANCE * float(case.expected)
    return tolerance_among(case.arguments[0])


def tolerance_among(points: list[list[float]]) -> float:
    return ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * largest(points)


def is_close(actual: Any, expected: Any, tolerance: float) -> bool:
    """Compare a plain answer with a number, or with lists of numbers."""
    if not isinstance(expected, list):
        return isinstance(actual, float) and abs(actual - expected) <= tolerance
    if not isinstance(actual, list) or len(actual) != len(expected):
        return False
    return all(is_close(a, e, tolerance) for a, e in zip(actual, expected))


def shown(value: Any) -> str:
    """Write an answer as a student would: 2 for 2.0, and without the digits of rounding."""
    if isinstance(value, list):
        return "[" + ", ".join(map(shown, value)) + "]"
    if isinstance(value, float):
        return f"{value:.9g}"
    return str(value)
