"""An exercise for each student."""

import unicodedata

from .. import checks
from ..text.printing import printable
from .accepting import what_to_accept
from .choosing import choose_points
from .page import Block, Heading, Page, Paragraph, Table
from .solution import Solution, solve

NAMES = "ABCDEFGHIJKLMNOPQRST"
POINTS = 8
K = 3
POINT_LIMITS = range(4, len(NAMES) + 1)
K_LIMITS = range(2, 6)


class Exercise(Page):
    """It prints as a question. The first k points are the start."""

    def __init__(self, seed: int | str, points: list[list[int]], k: int, squared: bool) -> None:
        self.seed = seed
        self.points = points
        self.names = list(NAMES[: len(points)])
        self.start = [point.copy() for point in points[:k]]
        self.squared = squared

    def solve(self, squared: bool | None = None) -> Solution:
        """Return the key, with the distances that the question asks for unless told otherwise."""
        if squared is None:
            squared = self.squared
        work = solve(self.points, self.start, self.names, squared=squared).work
        [loop] = work.loops
        return Solution(work, preface=[what_to_accept(work.problem, loop.rounds)])

    def blocks(self) -> list[Block]:
        return [self.title(), self.table(), self.question()]

    def title(self) -> Heading:
        return Heading(f"Exercise {self.seed}", level=2)

    def table(self) -> Table:
        xs = [str(x) for x, _ in self.points]
        ys = [str(y) for _, y in self.points]
        return Table([["point", *self.names], ["x", *xs], ["y", *ys]])

    def question(self) -> Paragraph:
        k = len(self.start)
        places = [f"mean {cluster} at {self.names[cluster]}" for cluster in range(k)]
        squared = "squared " if self.squared else ""
        task = (
            f"Run k-means by hand, with k = {k}. Begin with {', '.join(places[:-1])} and "
            f"{places[-1]}. In each round, give every point's {squared}straight-line (Euclidean) "
            "distance to each mean, the groups, and the new means. Stop when no point changes "
            "cluster."
        )
        rounding = (
            f"Keep each mean as a fraction, or round it to two decimals. Give each {squared}"
            "distance to two decimals, and round nothing on the way to it. Halves round up."
        )
        return Paragraph([task, rounding])


def make_exercise(
    seed: int | str, *, point_count: int = POINTS, k: int = K, squared: bool = False
) -> Exercise:
    """Return the exercise of a seed, which can be a student's number or name."""
    point_count = within(POINT_LIMITS, point_count, "the number of points")
    k = within(K_LIMITS, k, "k")
    if point_count <= k:
        raise ValueError(f"an exercise with k = {k} needs more than {point_count} points")
    if isinstance(seed, str):
        seed = visible_form(seed)
    points = choose_points(number_or_name(seed), point_count, k)
    return Exercise(seed, points, k, squared)


def within(limits: range, value: int, name: str) -> int:
    value = checks.count(value, name, least=limits[0])
    if value not in limits:
        raise ValueError(f"{name} must be from {limits[0]} to {limits[-1]}, not {value}")
    return value


def visible_form(text: str) -> str:
    """Texts that look the same get the same exercise, however accents and spaces were typed."""
    return printable(unicodedata.normalize("NFKC", text))


def number_or_name(seed: int | str) -> int | str:
    """The text "7" gets the same exercise as the number 7."""
    if not isinstance(seed, str):
        return checks.count(seed, "seed", least=0)
    return int(seed) if seed.isdecimal() else seed
