"""One column as a dot plot: equal or nearly equal values are stacked, so that repeats show.

    o
  o o         o
o o o o     o o o
"""

from ..vector import Vector

MAX_STACKS = 59  # so that each can have a column of its own in a terminal


def stacks_of(values: Vector) -> list[list[int]]:
    """Return the indexes of the values in each stack, from left to right.

    A stack begins at a value, and not at a fixed border. So evenly spaced values, such as whole
    numbers, make stacks that all hold the same number of different values.

    >>> stacks_of([7, 0, 100, 7.5, 7])
    [[1], [0, 4, 3], [2]]
    """
    width = (max(values) - min(values)) / MAX_STACKS
    stacks: list[list[int]] = []
    right_edge = 0.0
    for index in sorted(range(len(values)), key=values.__getitem__):
        if stacks and values[index] <= right_edge:
            stacks[-1].append(index)
        else:
            stacks.append([index])
            right_edge = values[index] + width
    return stacks


def heights_in_stacks(values: Vector) -> list[float]:
    """Return, for each value, its place in its stack, counted from 1."""
    heights = [0.0] * len(values)
    for stack in stacks_of(values):
        for height, index in enumerate(sorted(stack), start=1):
            heights[index] = height
    return heights
