"""What the checker asks, what it expects, and the hints that it has for wrong answers."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from itertools import accumulate, product
from typing import Any, Callable

NAMES = ["squared_distance", "mean", "classify", "move", "train", "k_means_plus_plus"]
SIX = [[0, 0], [0, 2], [3, 1], [6, 4], [8, 4], [7, 7]]

# For each function, its arguments and then the answer. Points in two dimensions come first.
CASES: dict[str, list[tuple[Any, ...]]] = {
    "squared_distance": [([1, 2], [4, 6], 25), ([5], [2], 9), ([0.5, 0, -1], [0, 2, 1], 8.25)],
    "mean": [
        ([[0, 0], [4, 1]], [2, 0.5]),
        ([[1, 5], [2, 5], [7, 2]], [10 / 3, 4]),
        ([[1], [2]], [1.5]),
        ([[0.5, 2, -3]], [0.5, 2, -3]),
    ],
    "classify": [
        ([1, 1], [[9, 9], [3, 4], [5, 1]], 1),
        ([1, 1], [[9, 9], [5, 1], [3, 4]], 2),
        ([0, 0], [[1, 1], [9, 9], [5, 5]], 0),
        ([5, 0], [[3, 0], [7, 0]], 0),
        ([9e9, 0], [[0, 0], [1e9, 0]], 1),
        ([7], [[0], [9]], 1),
        ([0, 0, 9], [[0, 0, 0], [1, 1, 8]], 1),
    ],
    "move": [
        (SIX, [2, 2, 0, 1, 0, 1], SIX[:3], [[5.5, 2.5], [6.5, 5.5], [0, 1]]),
        ([[1], [2], [8]], [0, 0, 1], [[0], [9]], [[1.5], [8]]),
    ],
    "train": [
        (SIX, [[0, 0], [3, 1]], [[1, 1], [7, 5]]),
        ([[x] for x in range(1, 40)], [[1], [2], [3], [4]], [[5], [14], [23.5], [34]]),
    ],
}

# What the student's code says, in which functions that is a mistake, and the hint.
IN_THE_CODE = [
    (r"\^", "", "In Python, ^ is not a power. Write ** 2."),
    (r"\[\[.*\] \*|\* \[\[", "", "[[]] * k is one list, k times over. Make a new list for each."),
    (r"//|\b(int|round)\(", "mean move", "That is integer division or rounding. Use plain /."),
    (
        r"sqrt|\*\* (0\.5|\(1 / 2\))",
        "squared_distance k_means_plus_plus",
        "Leave out the square root.",
    ),
    (r"\bmax\(", "classify k_means_plus_plus", "The nearest is the smallest: use min, not max."),
    (r"RETURN IN LOOP", "", "That `return` is inside the loop, which ends in its first turn."),
    (r"range\(1, |len\(\w+\) - 1\)", "", "That range leaves one out: range(n) is 0 to n - 1."),
    (r"(?<!\*)\* 2\b", "squared_distance", "* 2 doubles. To square, write ** 2."),
]
IN_THE_ERROR = {
    "IndexError": "An index is past the end. Do you mix up points, means and coordinates?",
    "NameError": "That name has no value yet. Is it misspelled, or set too late?",
    "UnboundLocalError": "That name has no value yet. Give it one before the loop.",
    "TypeError": "A point is a list, so work on one coordinate at a time.",
    "ZeroDivisionError": "A list is empty. Did each point reach its cluster?",
    "EOFError": "Nobody is there to answer input(). Take it out.",
    "SystemExit": "Your code exits. Return the answer instead.",
}
OTHERWISE = {
    "squared_distance": "Subtract, square, and add, for each coordinate.",
    "mean": "For each coordinate, add it up over all points, and divide by how many they are.",
    "classify": "When you find a nearer mean, remember both its index and its distance.",
    "move": "Mean i is the mean of only those points whose assignment is i.",
    "train": "The loop may be stopping early. Go on until no mean changes at all.",
    "k_means_plus_plus": "Draw one point, then one more until there are k.",
}


def hint(name: str, code: str, case: tuple[Any, ...], actual: Any) -> str:
    """Return the most telling hint for a wrong answer, or for an error."""
    hints = [
        h
        for smell, where, h in IN_THE_CODE
        if name in (where or name).split() and re.search(smell, code)
    ]
    if case:
        hints += [words for wrong, words in mistakes(name, *case) if tidy(wrong) == actual]
        first = case[0][0] if isinstance(case[0][0], list) else case[0]
        if len(first) != 2 and name != "train":
            hints.append("It works in two dimensions only. Loop over however many there are.")
    return [*hints, IN_THE_ERROR.get(type(actual).__name__, OTHERWISE[name])][0]


def mistakes(name: str, *case: Any) -> Iterator[tuple[Any, str]]:
    """Yield well-known wrong answers to a case, each with its hint."""
    first, right = case[0], case[-1]
    if name == "squared_distance":
        steps = [a - b for a, b in zip(first, case[1])]
        for total in (sum(steps), -sum(steps), sum(map(abs, steps))):
            yield total, "There is no square. Square each difference."
        yield math.sqrt(right), "That is the distance itself. Leave out the square root."
        yield steps[-1] ** 2, "That is only the last square. Add each one to the total."
        yield sum(steps) ** 2, "Square each difference first, and add afterward."
    elif name == "mean":
        totals, count = [x * len(first) for x in right], len(first)
        yield totals, "That is the total. Divide it by the number of points."
        yield (
            [x / len(right) for x in totals],
            "Divide by the number of points, not of coordinates.",
        )
        yield [x / count for x in accumulate(totals)], "Begin each coordinate's total at 0."
    elif name == "classify":
        aparts = [math.dist(first, mean) for mean in case[1]]
        yield case[1][right], "That is the mean itself. Return its index."
        yield aparts[right] ** 2, "That is the distance. Return the index of the mean."
        if len(set(aparts)) == 1:
            yield 1, "The lowest index wins a tie. Compare with < and not with <=."
        if aparts[right] > 1e9:
            yield 0, "Distances can be huge. Begin with the first one, or with math.inf."
        yield (
            aparts.index(max(aparts)),
            "That is not the nearest. Keep the smallest distance so far.",
        )
    elif name == "train":
        yield [[0, 1], [6, 4]], "It stops after one move. Are the old and new means the same list?"
        yield [0, 0, 0, 1, 1, 1], "Those are the assignments. Return the means."


# k-means++ draws at random, so the checker compares how often each start comes up.
SEEDING_POINTS, DRAWS = [[0], [1], [4], [6]], 3000
Chance = Callable[[list[float]], float]  # from a point's squared distances to the means so far
SEEDING_MISTAKES: list[tuple[Chance, str]] = [
    (lambda squares: 1, "Every point has the same chance. Favor the far ones."),
    (lambda squares: min(squares) > 0, "Every new point has the same chance. Favor the far ones."),
    (lambda squares: math.sqrt(min(squares)), "There is no square. Use the squared distance."),
    (lambda squares: squares[-1], "Measure to the nearest mean so far, not to the latest."),
    (lambda squares: min(squares) ** 40, "That is always the farthest point. Draw at random."),
]


def expected_shares(chance: Chance = min) -> dict[str, float]:
    """Return the probability of each start of three means."""
    shares = {}
    for start in product(SEEDING_POINTS, repeat=3):
        share = 1 / len(SEEDING_POINTS)
        for drawn in (1, 2):
            chances = [chance([(x - m) ** 2 for [m] in start[:drawn]]) for [x] in SEEDING_POINTS]
            share *= chances[SEEDING_POINTS.index(start[drawn])] / sum(chances)
        shares[str(list(start))] = share
    return shares


def tidy(value: Any) -> Any:
    """Round, and turn tuples into lists, so that answers which mean the same are equal."""
    value = value.tolist() if hasattr(value, "tolist") else value  # NumPy's numbers and arrays
    if isinstance(value, (list, tuple)):
        return [tidy(item) for item in value]
    if isinstance(value, float):
        value = round(value, 9)
        return int(value) if value.is_integer() else value
    return value
