"""An exercise for each student: its points, its question, and the answers that are right."""

import unicodedata
from random import Random
from typing import NamedTuple

from .. import checks, vector
from ..text.printing import printable
from ..textbook import TextbookKMeans
from ..vector import Means, Vector
from .exact import ZERO, Fraction, Point, rounded, times_ten_to, with_decimals
from .page import Block, Heading, Page, PageTable, Paragraph
from .rounds import Problem
from .solution import DECIMALS, Solution, solve

NAMES = "ABCDEFGHIJKLMNOPQRST"
POINTS = 8
K = 3
POINT_LIMITS = range(4, len(NAMES) + 1)
K_LIMITS = range(2, 6)

GRID = 10  # coordinates are the whole numbers below this
ROUNDS = 3
CLEAR_LEAD = 0.1  # of the nearest mean over the next, so that rounding cannot change a group
LAST_DIGIT = times_ten_to(-DECIMALS)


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
        key = solve(self.points, self.start, self.names, squared=squared)
        key.preface = what_to_accept(key)
        return key

    def blocks(self) -> list[Block]:
        return [self.title(), self.table(), self.question()]

    def title(self) -> Heading:
        return Heading(f"Exercise {self.seed}", level=2)

    def table(self) -> PageTable:
        xs = [str(x) for x, _ in self.points]
        ys = [str(y) for _, y in self.points]
        return PageTable([["point", *self.names], ["x", *xs], ["y", *ys]])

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


# Choosing the points, so that all students get about equally hard ones.
#
# Teachers have handed exercises out by their seeds. So nothing here may ever change which points a
# seed gets: not the order of the draws, and not the tests, which are made in floats.


def choose_points(seed: int | str, how_many: int, k: int) -> list[list[int]]:
    """Draw points until they make a good exercise, when the first k are the start."""
    rng = Random(seed)
    while True:
        points = [draw_point(rng) for _ in range(how_many)]
        if are_distinct(points) and takes_clear_rounds(points, k):
            return points


def draw_point(rng: Random) -> list[int]:
    """Use only `random()`, whose numbers Python promises never to change."""
    x = int(GRID * rng.random())
    y = int(GRID * rng.random())
    return [x, y]


def are_distinct(points: list[list[int]]) -> bool:
    return len(set(map(tuple, points))) == len(points)


def takes_clear_rounds(points: list[list[int]], k: int) -> bool:
    """Tell whether the loop takes just ROUNDS rounds, with no close call and no empty cluster."""
    model = TextbookKMeans(k, start=points[:k])
    for number in range(1, ROUNDS + 1):
        if any(is_close_call(point, model.means) for point in points):
            return False
        assignments = model.assign(points)
        if len(set(assignments)) < k:
            return False
        if assignments == model.assignments:
            return number == ROUNDS
        model.assignments = assignments
        model.means = model.move(points)
    return False


def is_close_call(point: Vector, means: Means) -> bool:
    nearest, second, *_ = sorted(vector.distance(point, center) for center in means)
    return second - nearest <= CLEAR_LEAD


# Which answers are right, in the key and on the practice page.
#
# The question lets a student keep a mean as a fraction, or round it to two decimals. That choice
# can change the last digits of a distance, though never a group.


class Answer(NamedTuple):
    value: Fraction  # exact
    allowance: Fraction = ZERO  # how far off an answer may be, once both are rounded

    def limits(self) -> tuple[float, float]:
        """Return the lowest number that is right, and the first above it that is not."""
        middle = rounded(self.value, DECIMALS)
        reach = self.allowance + LAST_DIGIT / 2
        return float(middle - reach), float(middle + reach)


def distances_to(center: Point, problem: Problem) -> list[Answer]:
    """Return each point's distance to a mean, which a student may round to 2 decimals, or to 3."""
    two_decimals = [rounded(x, DECIMALS) for x in center]
    if two_decimals == center:
        return [Answer(exact) for [exact] in problem.distances([center])]

    three_decimals = [rounded(x, DECIMALS + 1) for x in center]
    answers = []
    for exact, *others in problem.distances([center, two_decimals, three_decimals]):
        errors = [abs(rounded(other, DECIMALS) - rounded(exact, DECIMALS)) for other in others]
        answers.append(Answer(exact, allowance=max(LAST_DIGIT, *errors)))
    return answers


def what_to_accept(key: Solution) -> str:
    """Return the sentences that open the key."""
    allowances = []
    for this in key.exact_rounds:
        for center in this.start:
            allowances += [answer.allowance for answer in distances_to(center, key.problem)]
    largest = max(allowances)

    words = "This key uses exact means. Accept a mean as a fraction or rounded to two decimals."
    if largest == ZERO:
        return f"{words} Here that changes no distance."
    return (
        f"{words} Where that rounding changes a mean, accept a distance to it that is within "
        f"{with_decimals(largest, DECIMALS)} of the key. The groups are the same either way."
    )
