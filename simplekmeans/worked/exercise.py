"""An exercise for each student, all about equally hard."""

from __future__ import annotations

import unicodedata
from random import Random

from .. import checks
from ..reporting.printing import printable
from .page import Page
from .solution import Solution, solve, spelled

NAMES, K, ROUNDS = "ABCDEFGH", 3, 3


class Exercise(Page):
    def __init__(self, seed: int | str, points: list[list[int]]) -> None:
        self.seed, self.names, self.points = seed, list(NAMES), points
        self.start = [point.copy() for point in points[:K]]

    def solve(self, squared: bool = False) -> Solution:
        return solve(self.points, self.start, self.names, squared=squared)

    def blocks(self) -> list[str | list[list[str]]]:
        xs, ys = (list(map(str, column)) for column in zip(*self.points))
        start = [f"mean {i} at {NAMES[i]} {spelled(mean)}" for i, mean in enumerate(self.start)]
        return [
            f"Exercise {self.seed}",
            [["point", *self.names], ["x", *xs], ["y", *ys]],
            f"Run k-means by hand, with k = {K} and straight-line distances. Begin with "
            f"{', '.join(start[:-1])} and {start[-1]}. In each round, give every point's distance "
            "to each mean to two decimals, the groups, and the new means. Stop when no point "
            "changes cluster.",
        ]


def make_exercise(seed: int | str) -> Exercise:
    """Draw points until they make a good exercise. The seed can be a student's number or name."""
    if isinstance(seed, str):
        seed = printable(unicodedata.normalize("NFKC", seed))  # only what can be seen counts
        random = Random(int(seed) if seed.isdecimal() else seed).random
    else:
        random = Random(checks.count(seed, "seed", least=0)).random
    while True:
        points = [[int(10 * random()), int(10 * random())] for _ in NAMES]
        if len(set(map(tuple, points))) < len(NAMES):
            continue
        rounds = Exercise(seed, points).solve().rounds
        rows = [sorted(row) for each in rounds for row in each.distances]
        clear = all(second - nearest > 0.1 for nearest, second, *_ in rows)  # even after rounding
        if clear and len(rounds) == ROUNDS and all(len(set(r.assignments)) == K for r in rounds):
            return Exercise(seed, points)
