"""Judging k-means++, whose answer is random.

A function that follows the lab's recipe draws the very starts that cases.txt lists, which is
quick to see. Any other way to draw is right too, if each start comes up as often as it should.

    start    the points that one call returned, in letters: "ca" is points[2], then points[0]
    pattern  a start in which "." stands for any point: ".a" means that points[0] came second
    share    how often a start or a pattern comes up, from 0 to 1
"""

import math
from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from .calls import Outcome, call, describe_actual, describe_call, is_close, tolerance_among
from .cases import DrawCase, draw_cases
from .program import Program

NAME = "k_means_plus_plus"
LETTERS = "abcdefghijklmnopqrstuvwxyz"
REPEATS = 20  # draws that must come out the same a second time

# A right function reaches a surprise of s, for one pattern, with a probability below 2 / e**s.
SUSPICIOUS = 5  # draw more, to be sure
IMPOSSIBLE = 25  # less than once in a million files, over all patterns and cases
SAMPLE_SIZES = [800, 2400, 7200, 21600]


class Flaw(Exception):
    """Something that shows the function to be wrong. It has an `outcome` if one call shows it."""

    def __init__(
        self, case: DrawCase, expected: str, actual: str, outcome: Outcome | None = None
    ) -> None:
        self.case = case
        self.outcome = outcome
        self.lines = describe_call(f"{NAME}({case.points}, {case.k}, rng)", expected, actual)


class NotRepeatable(Flaw):
    """The same seed gave other points."""


def check_draws(program: Program) -> None:
    """Raise the first flaw that is found."""
    cases = draw_cases()
    follows_recipe = [draws_as_listed(program, case) for case in cases]
    if not all(follows_recipe):
        for case in cases:
            check_repeatable(program, case)
            if case.shares:
                check_shares(program, case)


def draw(program: Program, case: DrawCase, rng: Random, how_many: int) -> list[str]:
    """Call the function many times, and return its starts. Each must be k of the points."""
    tolerance = tolerance_among(case.points)
    starts = []
    for _ in range(how_many):
        outcome = call(program, NAME, [case.points, case.k, rng])
        start = in_letters(outcome.answer, case.points, tolerance)
        if len(start) != case.k or outcome.changed_input:
            expected = f"a list of {case.k} of those points"
            raise Flaw(case, expected, describe_actual(outcome), outcome)
        starts.append(start)
    return starts


def in_letters(answer: object, points: list[list[float]], tolerance: float) -> str:
    """Return an answer as a start, or "" if it is not a list of the points."""
    if not isinstance(answer, list):
        return ""
    start = ""
    for drawn in answer:
        if drawn in points:
            start += LETTERS[points.index(drawn)]
            continue
        near = [i for i, point in enumerate(points) if is_close(drawn, point, tolerance)]
        if not near:
            return ""
        start += LETTERS[near[0]]
    return start


def draws_as_listed(program: Program, case: DrawCase) -> bool:
    listed = case.seeded.split()
    starts = draw(program, case, Random(0), len(listed))
    check_no_point_twice(case, starts)
    return starts == listed


def check_repeatable(program: Program, case: DrawCase) -> None:
    first = draw(program, case, Random(0), REPEATS)
    second = draw(program, case, Random(0), REPEATS)
    if first != second:
        expected = "the same points again, from an rng with the same seed"
        raise NotRepeatable(case, expected, "other points")


def check_shares(program: Program, case: DrawCase) -> None:
    """Draw until the shares are clearly right or clearly wrong."""
    rng = Random(1)
    starts: list[str] = []
    for sample_size in SAMPLE_SIZES:
        starts += draw(program, case, rng, sample_size - len(starts))
        check_no_point_twice(case, starts)
        misfit = worst_misfit(starts, case.shares)
        if misfit.surprise < SUSPICIOUS:
            return
        if misfit.surprise > IMPOSSIBLE:
            pattern = in_points(misfit.pattern, case)
            expected = f"{pattern} in {misfit.expected:.1%} of many calls"
            actual = f"{pattern} in {misfit.actual:.1%} of {len(starts)} calls"
            raise Flaw(case, expected, actual)


def check_no_point_twice(case: DrawCase, starts: list[str]) -> None:
    """A point that is already a mean has no chance."""
    for start in starts:
        if len(set(start)) < len(start):
            expected = f"{case.k} different points"
            raise Flaw(case, expected, f"{in_points(start, case)}, in some calls")


def in_points(pattern: str, case: DrawCase) -> str:
    words = []
    for letter in pattern:
        words.append("any" if letter == "." else str(case.points[LETTERS.index(letter)]))
    return "[" + ", ".join(words) + "]"


class Misfit(NamedTuple):
    surprise: float
    pattern: str
    expected: float
    actual: float


def worst_misfit(starts: list[str], shares: dict[str, float]) -> Misfit:
    """Return the pattern whose share is hardest to explain by luck."""
    expected = pattern_shares(shares)
    actual = pattern_shares(Counter(starts))
    misfits = []
    for pattern in expected.keys() | actual.keys():
        should = expected.get(pattern, 0.0)
        did = actual.get(pattern, 0.0)
        misfits.append(Misfit(len(starts) * divergence(did, should), pattern, should, did))
    return max(misfits)


def pattern_shares(amounts: Mapping[str, float]) -> dict[str, float]:
    """Add up the shares of each way to begin, and of each point in each position."""
    total = sum(amounts.values())
    shares: dict[str, float] = {}
    for start, amount in amounts.items():
        patterns = set()
        for i, letter in enumerate(start):
            rest = "." * (len(start) - i - 1)
            patterns.add(start[: i + 1] + rest)
            patterns.add("." * i + letter + rest)
        for pattern in patterns:
            shares[pattern] = shares.get(pattern, 0.0) + amount / total
    return shares


def divergence(actual: float, expected: float) -> float:
    """The Kullback-Leibler divergence: how much surprise each call adds, if the shares differ."""
    total = 0.0
    for did, should in [(actual, expected), (1 - actual, 1 - expected)]:
        if did > 1e-9:
            total += did * math.log(did / max(should, 1e-12))
    return total
