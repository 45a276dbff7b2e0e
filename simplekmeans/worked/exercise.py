"""An exercise for each student, all about equally hard."""

from __future__ import annotations

import unicodedata
from random import Random

from .. import checks
from ..reporting.printing import printable
from .page import Block, Heading, Page, Paragraph, Table
from .rounds import Round
from .solution import Solution, solve
from .wording import spelled

NAMES = "ABCDEFGH"
K = 3
ROUNDS = 3
GRID = 10  # coordinates are the whole numbers below this
CLEAR_LEAD = 0.1  # of the nearest mean over the next, so that rounding cannot change a group


class Exercise(Page):
    def __init__(self, seed: int | str, points: list[list[int]]) -> None:
        self.seed = seed
        self.names = list(NAMES)
        self.points = points
        self.start = [point.copy() for point in points[:K]]

    def solve(self, squared: bool = False) -> Solution:
        return solve(self.points, self.start, self.names, squared=squared)

    def blocks(self) -> list[Block]:
        title = Heading(f"Exercise {self.seed}", level=2)
        return [title, self.table(), Paragraph([self.question()])]

    def table(self) -> Table:
        xs = [str(x) for x, _ in self.points]
        ys = [str(y) for _, y in self.points]
        return Table([["point", *self.names], ["x", *xs], ["y", *ys]])

    def question(self) -> str:
        places = []
        for cluster, center in enumerate(self.start):
            places.append(f"mean {cluster} at {self.names[cluster]} {spelled(center)}")
        return (
            f"Run k-means by hand, with k = {K} and straight-line distances. Begin with "
            f"{', '.join(places[:-1])} and {places[-1]}. In each round, give every point's "
            "distance to each mean to two decimals, the groups, and the new means. Stop when no "
            "point changes cluster."
        )


def make_exercise(seed: int | str) -> Exercise:
    """Draw points until they make a good exercise. The seed can be a student's number or name."""
    if isinstance(seed, str):
        seed = visible_form(seed)
    rng = Random(number_or_name(seed))
    while True:
        exercise = Exercise(seed, draw_points(rng))
        if is_good(exercise):
            return exercise


def visible_form(text: str) -> str:
    """Texts that look the same get the same exercise, however accents and spaces were typed."""
    return printable(unicodedata.normalize("NFKC", text))


def number_or_name(seed: int | str) -> int | str:
    """The text "7" gets the same exercise as the number 7."""
    if not isinstance(seed, str):
        return checks.count(seed, "seed", least=0)
    return int(seed) if seed.isdecimal() else seed


def draw_points(rng: Random) -> list[list[int]]:
    """Use only `random()`, whose numbers Python promises never to change."""
    points = []
    for _ in NAMES:
        x = int(GRID * rng.random())
        y = int(GRID * rng.random())
        points.append([x, y])
    return points


def is_good(exercise: Exercise) -> bool:
    distinct = set(map(tuple, exercise.points))
    if len(distinct) < len(exercise.points):
        return False
    rounds = exercise.solve().rounds
    return len(rounds) == ROUNDS and all(map(is_clear, rounds))


def is_clear(this: Round) -> bool:
    """A clear round has no empty cluster and no close call."""
    for distances in this.distances:
        nearest, second, *_ = sorted(distances)
        if second - nearest <= CLEAR_LEAD:
            return False
    return len(set(this.assignments)) == K
