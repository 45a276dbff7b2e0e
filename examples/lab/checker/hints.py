"""Naming a mistake. A hint is true or absent: each rule here needs evidence, and none guesses.

Each rule returns its hint, or "" if the evidence does not show its mistake.
"""

import ast
import traceback
from random import Random

from . import draws
from .calls import Outcome, Result, call, is_close, tolerance_for
from .cases import EXERCISES, cases_for, draw_cases, mistakes_for
from .program import Program
from .sandbox import TimeIsUp

DRAWS_FOR_A_HINT = 4000
GOOD_FIT = 12  # as a surprise; see draws.py


def hint_for_cases(program: Program, results: list[Result], failure: Result) -> str:
    """Return a hint for one of exercises 1 to 5."""
    exercise = failure.case.exercise
    hint = hint_for_one_call(program, exercise, failure.outcome)
    if len(results) == len(cases_for(exercise)):
        hint = hint or hint_for_all_calls(results) or answers_vary(program, results[0])
    return hint or return_ends_a_loop(program, exercise, failure.outcome)


def hint_for_draws(program: Program, flaw: draws.Flaw) -> str:
    """Return a hint for exercise 6."""
    if isinstance(flaw, draws.NotRepeatable):
        return "Draw with rng alone, and keep nothing from one call to the next."
    if flaw.outcome is None:
        return known_wrong_shares(program)
    return (
        hint_for_one_call(program, draws.NAME, flaw.outcome)
        or list_from_choices(flaw)
        or return_ends_a_loop(program, draws.NAME, flaw.outcome)
    )


# Evidence from one call


def hint_for_one_call(program: Program, exercise: str, outcome: Outcome) -> str:
    if isinstance(outcome.error, TimeIsUp):
        return "That is an endless loop, or a very slow one. To debug, add --seconds 0."
    if isinstance(outcome.error, SystemExit):
        return "Your code exits. Return the answer instead."
    if outcome.error:
        return hidden_function(program, outcome.error)
    if outcome.changed_input:
        return "You changed a list, and the caller has that same list. Build a new one instead."
    if outcome.answer is None:
        return missing_return(program, exercise)
    return ""


def missing_return(program: Program, exercise: str) -> str:
    definition = program.definition(exercise)
    if definition is None or any(isinstance(node, ast.Return) for node in ast.walk(definition)):
        return ""
    return "There is a `return` missing. Without one, a function returns None."


def hidden_function(program: Program, error: BaseException) -> str:
    """The failing line calls one of the six functions, but a local variable has its name."""
    frame, line = list(traceback.walk_tb(error.__traceback__))[-1]
    definition = program.definition(frame.f_code.co_name)
    is_failed_call = isinstance(error, UnboundLocalError) or "not callable" in str(error)
    if definition is None or not is_failed_call:
        return ""
    variables = frame.f_code.co_varnames + frame.f_code.co_cellvars
    for node in ast.walk(definition):
        if isinstance(node, ast.Call) and node.lineno == line:
            name = ast.unparse(node.func)
            if name in EXERCISES and name in variables:
                return f"A variable named `{name}` hides the function. Give it another name."
    return ""


def list_from_choices(flaw: draws.Flaw) -> str:
    answer = flaw.outcome.answer if flaw.outcome else None
    wrapped_points = [[point] for point in flaw.case.points]
    if isinstance(answer, list) and any(item in wrapped_points for item in answer):
        return "A point is inside one list too many. rng.choices returns a list: take its [0]."
    return ""


def return_ends_a_loop(program: Program, exercise: str, outcome: Outcome) -> str:
    """The body of a loop ends in `return`, and nothing in it can go on to a second turn."""
    definition = program.definition(exercise)
    if definition is None or outcome.error:
        return ""
    for node in ast.walk(definition):
        if isinstance(node, (ast.For, ast.While)) and isinstance(node.body[-1], ast.Return):
            if not any(isinstance(inner, ast.Continue) for inner in ast.walk(node)):
                line = node.body[-1].lineno
                return f"The `return` in line {line} is inside the loop, so that runs only once."
    return ""


# Evidence from all cases


def hint_for_all_calls(results: list[Result]) -> str:
    return (
        known_wrong_answers(results)
        or returns_more_than_asked(results)
        or stops_early(results)
        or two_dimensions_only(results)
    )


def known_wrong_answers(results: list[Result]) -> str:
    """The function gives the same wrong answers as a well-known mistake, on many cases."""
    for mistake in mistakes_for(results[0].case.exercise):
        if all(results[i].gave(answer) for i, answer in mistake.answers.items()):
            return mistake.hint
    return ""


def returns_more_than_asked(results: list[Result]) -> str:
    """Each answer has two or more parts, of which one is the right answer."""
    for case, outcome in results:
        parts = outcome.answer
        if not isinstance(parts, list) or len(parts) < 2:
            return ""
        if not any(is_close(part, case.expected, tolerance_for(case)) for part in parts):
            return ""
    return "One part of what you return is the right answer. Return only that part."


def stops_early(results: list[Result]) -> str:
    """Each wrong answer is means that the right loop passes on its way, and some have moved."""
    has_moved = False
    for result in results:
        if not result.is_right():
            if not any(map(result.gave, result.case.earlier)):
                return ""
            has_moved = has_moved or not result.gave(result.case.earlier[0])
    if not has_moved:
        return ""
    return "The loop is stopping early: those means would still move. Go on until none changes."


def answers_vary(program: Program, first: Result) -> str:
    """The first case was right the first time, and is wrong the second time."""
    if not first.is_right():
        return ""
    again = Result(first.case, call(program, first.case.exercise, first.case.arguments))
    if again.is_right():
        return ""
    return "The same input gave two different answers. Keep nothing from one call to the next."


def two_dimensions_only(results: list[Result]) -> str:
    """All cases in two dimensions are right, and most of those in more are wrong."""
    in_two = [result.is_right() for result in results if dimensions(result) == 2]
    in_more = [result.is_right() for result in results if dimensions(result) > 2]
    if all(in_two) and in_more.count(False) > len(in_more) / 2:
        return "It works in two dimensions, but a point can have any number of coordinates."
    return ""


def dimensions(result: Result) -> int:
    first = result.case.arguments[0]  # a point, or a list of points
    return len(first[0]) if isinstance(first[0], list) else len(first)


def known_wrong_shares(program: Program) -> str:
    """Each start comes up as often as it does under a well-known mistake."""
    if not program.sandbox.seconds:
        return ""
    cases = draw_cases()
    mistakes = mistakes_for(draws.NAME)
    for i in mistakes[0].answers:
        try:
            starts = draws.draw(program, cases[i], Random(2), DRAWS_FOR_A_HINT)
        except draws.Flaw:
            return ""
        mistakes = [mistake for mistake in mistakes if fits(starts, mistake.answers[i])]
    return mistakes[0].hint if len(mistakes) == 1 else ""


def fits(starts: list[str], shares: dict[str, float]) -> bool:
    return draws.worst_misfit(starts, shares).surprise < GOOD_FIT
