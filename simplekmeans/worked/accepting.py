"""Which answers to an exercise are right. The key and the practice page both follow these rules.

The question lets a student keep a mean as a fraction, or round it to two decimals. That choice
can change the last digits of a distance, though never a group.
"""

from collections.abc import Sequence
from typing import NamedTuple

from . import geometry
from .fraction import ZERO, Fraction, rounded, times_ten_to
from .geometry import Point
from .problem import Problem
from .rounds import ExactRound
from .spelling import with_decimals

DECIMALS = 2
LAST_DIGIT = times_ten_to(-DECIMALS)


class Answer(NamedTuple):
    value: Fraction  # exact
    allowance: Fraction = ZERO  # how far off an answer may be, once both are rounded

    def limits(self) -> tuple[float, float]:
        """Return the lowest number that is right, and the first above it that is not."""
        middle = rounded(self.value, DECIMALS)
        reach = self.allowance + LAST_DIGIT * Fraction(1, 2)
        return float(middle - reach), float(middle + reach)


def distance_answers(problem: Problem, means: Sequence[Point]) -> list[list[Answer]]:
    """Return a row for each point, with the answer for its distance to each mean."""
    rows = []
    for point in problem.points:
        rows.append([distance_answer(point, center, problem.distance) for center in means])
    return rows


def distance_answer(point: Point, center: Point, kind: geometry.Distance) -> Answer:
    """Allow for a student who rounds the mean to two decimals, or to three."""
    two_decimals = [rounded(x, DECIMALS) for x in center]
    if two_decimals == center:
        [[exact]] = geometry.distances([point], [center], kind)
        return Answer(exact)

    three_decimals = [rounded(x, DECIMALS + 1) for x in center]
    [[exact, *others]] = geometry.distances([point], [center, two_decimals, three_decimals], kind)
    errors = [abs(rounded(other, DECIMALS) - rounded(exact, DECIMALS)) for other in others]
    return Answer(exact, allowance=max(LAST_DIGIT, *errors))


def what_to_accept(problem: Problem, rounds: Sequence[ExactRound]) -> str:
    """Return the sentences that open the key."""
    largest = ZERO
    for this in rounds:
        for row in distance_answers(problem, this.start):
            largest = max(largest, *(answer.allowance for answer in row))

    words = "This key uses exact means. Accept a mean as a fraction or rounded to two decimals."
    if largest == ZERO:
        return f"{words} Here that changes no distance."
    return (
        f"{words} Where that rounding changes a mean, accept a distance to it that is within "
        f"{with_decimals(largest, DECIMALS)} of the key. The groups are the same either way."
    )
