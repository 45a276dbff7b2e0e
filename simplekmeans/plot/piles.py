"""Points that share a place. Drawn one on top of the other, they would look like one point.

With two columns, a pile holds the points that have the same two values.
With one column, a pile is a stack, as high as the number of its points:

    o
  o o         o
o o o o     o o o
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..subsets import spread
from ..vector import Vector
from .axes import span_of
from .svg import XY
from .view import MAX_POINTS, View

FEW = 60  # piles leave room to write how many points each has
ROUNDING = 1e-6  # the share by which the steps between evenly spaced floats may differ


class Pile(NamedTuple):
    place: XY  # of a stack: that of its top
    members: Sequence[int]  # the indexes of its points


class Piles:
    """The piles of a view, on axes that also reach every place in `means`.

    x, y     the spans of those axes
    largest  the most points in one pile
    spacing  the least distance from one stack to the next; 0 unless there are two
    """

    def __init__(self, view: View, means: Iterable[Vector], most_stacks: int) -> None:
        self.view = view
        self.notes: list[str] = []
        self.spacing = 0.0
        means = list(means)
        if view.is_line:
            self.all = self.stacks(means, most_stacks)
        else:
            self.all = self.equal_places()
        self.largest = max(len(pile.members) for pile in self.all)
        self.has_counts = not view.is_line and self.largest > 1 and len(self.all) <= FEW

        xs, ys = zip(*[pile.place for pile in self.all], *map(self.place_of_mean, means))
        self.x = span_of(xs)
        self.y = span_of(ys)

    def place_of_mean(self, center: Vector) -> XY:
        """With one column, a mean lies below the stacks, where it hides no point."""
        values = self.view.values_of_mean(center)
        if self.view.is_line:
            return values[0], min(0, 1 - self.largest / 10)
        return values[0], values[1]

    def reach(self, center: Vector) -> bool:
        """Tell whether a mean lies on these axes."""
        x, y = self.place_of_mean(center)
        return self.x.low <= x <= self.x.high and self.y.low <= y <= self.y.high

    def equal_places(self) -> list[Pile]:
        """Pile up all the points or, if they lie at too many places, a sample."""
        count = len(self.view.points)
        piles = self.pile_up(range(count))
        if len(piles) > MAX_POINTS:
            piles = self.pile_up(spread(count, MAX_POINTS))
            self.notes.append(f"Showing a sample of {MAX_POINTS:,} of the {count:,} points.")
        return piles

    def pile_up(self, indexes: Iterable[int]) -> list[Pile]:
        across, up = self.view.axes
        members = defaultdict(list)
        for i in indexes:
            point = self.view.points[i]
            members[point[across], point[up]].append(i)
            if len(members) > MAX_POINTS:
                break
        return [Pile(place, members[place]) for place in members]

    def stacks(self, means: Sequence[Vector], most: int) -> list[Pile]:
        """Give each value a stack, unless some are so close that one would hide another."""
        values = [point[self.view.axes[0]] for point in self.view.points]
        distinct = sorted(set(values))
        steps = sorted(b - a for a, b in pairwise(distinct))
        axis = span_of([*distinct, *(self.view.values_of_mean(center)[0] for center in means)])
        least = axis.length / most * (1 - ROUNDING)

        middle_of = {value: value for value in distinct}
        self.spacing = min(steps, default=0.0)
        if steps and self.spacing < least:
            step = usual_step(steps, least)
            self.spacing = stack_width(step, least)
            middle_of = middles(values, min(step, self.spacing), self.spacing)
            self.notes.append(f"Close values are merged: each stack is {self.spacing:.3g} wide.")

        members = defaultdict(list)
        for i, value in enumerate(values):
            members[middle_of[value]].append(i)
        return [Pile((x, len(members[x])), members[x]) for x in sorted(members)]


def usual_step(steps: Sequence[float], least: float) -> float:
    """Return the commonest of these sorted steps. Those that are mere rounding do not count."""
    alike = defaultdict(list)
    for step in steps:
        if step > least * ROUNDING:
            alike[f"{step:.4g}"].append(step)
    return max(alike.values(), key=len, default=[least])[0]


def stack_width(step: float, least: float) -> float:
    """Return a width that suits values which are a `step` apart, such as whole numbers.

    Stacks 1.5 wide would hold one whole number and two in turn, and show peaks that are not there.

    >>> stack_width(1, least=1.5), stack_width(1, least=0.4)
    (2, 0.5)
    """
    if step < least:
        return step * math.ceil(least / step)
    return step / math.floor(step / least)


def middles(values: Vector, step: float, width: float) -> dict[float, float]:
    """Return the middle of each value's stack. Borders lie halfway between the usual values.

    >>> middles([3, 4, 4, 5, 6.1], step=1, width=2)
    {3: 3.5, 4: 3.5, 5: 5.5, 6.1: 5.5}
    """
    counts = Counter(values)
    [(commonest, _)] = counts.most_common(1)
    lowest = min(counts)
    first_border = lowest + math.remainder(commonest - lowest, step) - step / 2
    middle_of = {}
    for value in counts:
        stack = math.floor((value - first_border) / width + ROUNDING)
        middle_of[value] = first_border + (stack + 0.5) * width
    return middle_of


def one_by_one(stacks: Iterable[Pile]) -> list[Pile]:
    """Give each point of these stacks a place of its own, at the heights 1, 2, 3 and so on."""
    dots = []
    for (x, _), members in stacks:
        for height, i in enumerate(members, start=1):
            dots.append(Pile((x, height), [i]))
    return dots
