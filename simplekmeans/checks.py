"""Input checks and their messages. Step over these: there is no k-means in them.

Each function returns a clean copy of its input, or raises an error that names the cause
and the place.
"""

from __future__ import annotations

import operator
import reprlib
from collections.abc import Iterable, Mapping, Sequence, Set, Sized
from itertools import chain, compress
from typing import Any

from .vector import Vector

# k-means squares distances, weights them and adds them up. Floats reach from about 1e-308
# to 1e308, and these limits keep that arithmetic between the two.
LARGEST = 1e100
SMALLEST_WEIGHT = 1e-100
DECIMALS = 150  # points that agree to this many decimals count as one


class Point(list[float]):
    """A list of floats that passed the checks, so that `classify` need not check it again."""

    __slots__ = ()


class Points(list[Vector]):
    """Points that passed the checks. Pickled models name this class, so it stays in this file."""


def count(value: Any, name: str, least: int = 1) -> int:
    """Return `value` as an int that is at least `least`."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be a whole number, not {reprlib.repr(value)}")
    if value < least:
        raise ValueError(f"{name} must be at least {least}, not {value}")
    return operator.index(value)


def count_or_none(value: Any, name: str) -> int | None:
    return None if value is None else count(value, name, least=0)


def not_negative(value: Any, name: str) -> float:
    number = _number(value, name)
    if number < 0:
        raise ValueError(f"{name} must be 0 or more, not {value}")
    return number


def start(value: Any, k: int, runs: int) -> str | Points:
    """Return the name of a way to start, or the k means that were given."""
    if isinstance(value, str):
        if value not in ("k-means++", "random"):
            raise ValueError(f"start must be 'k-means++', 'random' or k means, not {value!r}")
        return value
    means = points(value, "start")
    if len(means) != k:
        raise ValueError(f"k is {k}, but start has {len(means)} means")
    if runs > 1:
        raise ValueError(f"runs is {runs}, but every run from given means is the same: use runs=1")
    return means


def points(rows: Any, name: str = "points", form: type = tuple) -> Points:
    """Return the rows as floats, all of one length. `math.dist` is quickest on the form `tuple`."""
    if isinstance(rows, Points):
        return rows
    if hasattr(rows, "iloc") and hasattr(rows, "columns"):  # looping over one gives column names
        raise TypeError(f"{name} is a DataFrame: pass its .select_dtypes('number').to_numpy()")
    if isinstance(getattr(rows, "points", None), list):
        raise TypeError(f"{name} is a whole {type(rows).__name__}: pass its .points")
    if isinstance(rows, (str, bytes, Mapping)) or not isinstance(rows, Iterable):
        raise TypeError(f"{name} must be a list like [[1, 2], [3, 4]], not {reprlib.repr(rows)}")
    if type(rows) is list and set(map(type, rows)) <= {list, tuple}:  # the usual case, in one go
        kinds = _plain_kinds(list(chain.from_iterable(rows)))
        if kinds and len(set(map(len, rows))) == 1:
            return Points(map(form, (map(float, row) for row in rows) if int in kinds else rows))
    checked = Points()
    for index, row in enumerate(rows):
        checked.append(form(_point(row, f"{name}[{index}]")))
        if len(checked[index]) != len(checked[0]):
            raise _wrong_length(f"{name}[{index}]", checked[index], f"{name}[0]", checked[0])
    return checked


def some_points(rows: Any, name: str = "points", form: type = tuple) -> Points:
    """Like `points`, but there must be at least one."""
    checked = points(rows, name, form)
    if not checked:
        raise ValueError(f"there are no {name}")
    return checked


def kind(value: Any, wanted: type, source: str) -> None:
    """Raise an error unless `value` is of our class `wanted`, which `source` returns."""
    if not isinstance(value, wanted):
        found = f"{type(value).__module__}.{type(value).__name__}".removeprefix("builtins.")
        raise TypeError(f"expected the {wanted.__name__} that comes from our {source}, not {found}")


def one_each(values: Sized, name: str, how_many: int) -> None:
    """Raise an error unless there is a value for each of `how_many` points."""
    if len(values) != how_many:
        raise ValueError(f"there are {len(values)} {name} for {how_many} points")


def names(values: Any, how_many: int, prefix: str = "") -> list[str]:
    """Return a name for each point. The default is its number, from 1."""
    if values is None:
        return [f"{prefix}{i + 1}" for i in range(how_many)]
    one_each(found := list(map(str, values)), "names", how_many)
    return found


def axis_names(values: Any, dimensions: int) -> list[str]:
    if values is None:
        values = (
            "xy"[:dimensions] if dimensions < 3 else map("coordinate {}".format, range(dimensions))
        )
    if len(found := list(map(str, values))) != dimensions:
        raise ValueError(f"there are {len(found)} names for {dimensions} dimensions")
    return found


def point_for(means: Sequence[Vector], values: Any) -> Point:
    """Return a point that can be compared with these means."""
    if not means:
        raise _not_trained()
    point = Point(_point(values, "point"))
    if len(point) != len(means[0]):
        raise _wrong_length("the point", point, "each mean", means[0])
    return point


def points_for(means: Sequence[Vector], rows: Any, form: type = tuple) -> Points:
    """Return points that can be compared with these means."""
    if not means:
        raise _not_trained()
    checked = points(rows, form=form)
    if checked and len(checked[0]) != len(means[0]):
        raise _wrong_length("points[0]", checked[0], "each mean", means[0])
    return checked


def training_data(
    rows: Any, given_weights: Any, k: int, start: str | Points
) -> tuple[Points, list[float]]:
    """Return points and weights that can be split into k clusters."""
    checked = some_points(rows, form=Point)
    counts = weights(given_weights, len(checked))
    if not isinstance(start, str) and len(start[0]) != len(checked[0]):
        raise _wrong_length("start[0]", start[0], "points[0]", checked[0])

    distinct, far_enough_apart = set(), set()
    for point in map(tuple, compress(checked, counts)):
        if point not in distinct:
            distinct.add(point)
            far_enough_apart.add(tuple(map(round, point, [DECIMALS] * len(point))))
            if len(far_enough_apart) == k:
                return checked, counts
    if len(distinct) >= k:
        raise ValueError(
            f"the points are within 1e-{DECIMALS} of each other, too close to square "
            "their distances: multiply them by a large number"
        )
    noun = "point" if len(distinct) == 1 else "points"
    which = "" if all(counts) else " with a weight above 0"
    raise ValueError(
        f"cannot make {k} clusters from {len(distinct)} distinct {noun}{which}: lower k"
    )


def weights(values: Any, how_many: int) -> list[float]:
    if values is None:
        return [1.0] * how_many
    if isinstance(values, (str, Mapping, Set)) or not isinstance(values, Iterable):
        raise TypeError(f"weights must be a list of numbers, not {reprlib.repr(values)}")
    weights = _numbers(list(values), "weights")
    for index, weight in enumerate(weights):
        if weight < SMALLEST_WEIGHT and not_negative(weight, f"weights[{index}]"):
            raise ValueError(f"weights[{index}] is {weight}, below {SMALLEST_WEIGHT}: make it 0")
    one_each(weights, "weights", how_many)
    if not any(weights):
        raise ValueError("every weight is 0, so there is nothing to cluster")
    return weights


def _point(values: Any, place: str) -> list[float]:
    if type(values) not in (list, tuple):
        if isinstance(values, (str, Mapping, Set)) or not isinstance(values, Iterable):
            raise TypeError(
                f"{place} is {reprlib.repr(values)}, but a point is a list of numbers: write "
                + ("[1], not 1" if place == "point" else "[[1], [2], [3]], not [1, 2, 3]")
            )
        values = list(values)
    if not values:
        raise ValueError(f"{place} has no coordinates")
    return _numbers(values, place)


def _numbers(values: Sequence[Any], place: str) -> list[float]:
    if _plain_kinds(values):
        return list(map(float, values))
    return [_number(value, f"{place}[{index}]") for index, value in enumerate(values)]


def _plain_kinds(values: Sequence[Any]) -> set[type]:
    """Return the types of the values, or nothing unless all are ints or floats within the limit."""
    kinds = set(map(type, values))
    try:
        return kinds if kinds <= {int, float} and sum(map(abs, values)) <= LARGEST else set()
    except OverflowError:
        return set()


def _number(value: Any, place: str) -> float:
    try:
        if isinstance(value, (str, bytes)) or getattr(value, "imag", 0) != 0:
            raise TypeError  # float() would parse the text, or drop the imaginary part
        number = float(value)
    except (TypeError, ValueError):
        raise TypeError(f"{place} is {reprlib.repr(value)}, which is not a number") from None
    except OverflowError:
        raise ValueError(f"{place} is beyond the limit of {LARGEST}") from None
    if not -LARGEST <= number <= LARGEST:
        raise ValueError(f"{place} is {number}, but must be between -{LARGEST} and {LARGEST}")
    return number


def _wrong_length(name: str, point: Vector, other_name: str, other: Vector) -> ValueError:
    noun = "coordinate" if len(point) == 1 else "coordinates"
    return ValueError(f"{name} has {len(point)} {noun}, but {other_name} has {len(other)}")


def _not_trained() -> ValueError:
    return ValueError("the model has no means yet: call train(points) first")
