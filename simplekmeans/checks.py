"""Input checks and their messages. Step over these: there is no k-means in them.

Each function returns a clean copy of its input, or raises an error that names the cause
and the place.
"""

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


class Points(list[Vector]):
    """Points that passed the checks. Pickled models name this class, so it stays in this file."""


class _CheckedPoint(list[float]):
    """A point that `assign` has checked, so that `classify` does not check it again."""

    __slots__ = ()


# Arguments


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


def kind(value: Any, wanted: type, source: str) -> None:
    """Raise an error unless `value` is of our class `wanted`, which `source` returns."""
    if not isinstance(value, wanted):
        found = f"{type(value).__module__}.{type(value).__name__}".removeprefix("builtins.")
        raise TypeError(f"expected the {wanted.__name__} that comes from our {source}, not {found}")


# Points


def points(rows: Any, name: str = "points", form: type = tuple) -> Points:
    """Return the rows as floats, all of one length. `math.dist` is quickest on the form `tuple`."""
    if isinstance(rows, Points):
        return rows
    _require_rows(rows, name)
    types = _types_in_plain_table(rows)  # the usual input is checked as a whole, which is quick
    if types == {float}:
        return Points(map(form, rows))
    if types:
        return Points(form(map(float, row)) for row in rows)

    checked = Points()
    for index, row in enumerate(rows):
        place = f"{name}[{index}]"
        checked.append(form(_point(row, place)))
        _require_same_length(checked[index], place, checked[0], f"{name}[0]")
    return checked


def some_points(rows: Any, name: str = "points", form: type = tuple) -> Points:
    """Like `points`, but there must be at least one."""
    checked = points(rows, name, form)
    if not checked:
        raise ValueError(f"there are no {name}")
    return checked


def point_for(means: Sequence[Vector], values: Any) -> list[float]:
    """Return a point that can be compared with these means."""
    if type(values) is _CheckedPoint:
        return values
    _require_means(means)
    point = _point(values, "point")
    _require_same_length(point, "the point", means[0], "each mean")
    return point


def points_for(means: Sequence[Vector], rows: Any, form: type = tuple) -> Points:
    """Return points that can be compared with these means."""
    _require_means(means)
    checked = points(rows, form=form)
    if checked:
        _require_same_length(checked[0], "points[0]", means[0], "each mean")
    return checked


def points_to_classify(means: Sequence[Vector], rows: Any) -> Points:
    """Like `points_for`, but `point_for` will accept each of them at once."""
    return points_for(means, rows, form=_CheckedPoint)


def training_data(
    rows: Any, given_weights: Any, k: int, start: str | Points
) -> tuple[Points, list[float]]:
    """Return points and weights that can be split into k clusters."""
    checked_points = some_points(rows, form=list)
    checked_weights = weights(given_weights, len(checked_points))
    if not isinstance(start, str):
        _require_same_length(start[0], "start[0]", checked_points[0], "points[0]")
    _require_distinct_points(k, checked_points, checked_weights)
    return checked_points, checked_weights


# One value for each point, or for each dimension


def weights(values: Any, how_many: int) -> list[float]:
    if values is None:
        return [1.0] * how_many
    if not _is_ordered(values):
        raise TypeError(f"weights must be a list of numbers, not {reprlib.repr(values)}")
    checked = _numbers(list(values), "weights")
    for index, weight in enumerate(checked):
        if weight < 0:
            raise ValueError(f"weights[{index}] must be 0 or more, not {weight}")
        if 0 < weight < SMALLEST_WEIGHT:
            raise ValueError(f"weights[{index}] is {weight}, below {SMALLEST_WEIGHT}: make it 0")
    one_each(checked, "weights", how_many)
    if not any(checked):
        raise ValueError("every weight is 0, so there is nothing to cluster")
    return checked


def one_each(values: Sized, name: str, how_many: int) -> None:
    """Raise an error unless there is a value for each of `how_many` points."""
    if len(values) != how_many:
        raise ValueError(f"there are {len(values)} {name} for {how_many} points")


def names(values: Any, how_many: int, prefix: str = "") -> list[str]:
    """Return a name for each point. The default is its number, from 1."""
    if values is None:
        return [f"{prefix}{i + 1}" for i in range(how_many)]
    found = [str(value) for value in values]
    one_each(found, "names", how_many)
    return found


def axis_names(values: Any, dimensions: int) -> list[str]:
    """Return a name for each dimension."""
    if values is None and dimensions <= 2:
        return ["x", "y"][:dimensions]
    if values is None:
        return [f"coordinate {axis}" for axis in range(dimensions)]
    found = [str(value) for value in values]
    if len(found) != dimensions:
        raise ValueError(f"there are {len(found)} names for {dimensions} dimensions")
    return found


# The parts that those checks share


def _require_rows(rows: Any, name: str) -> None:
    """Refuse what is often passed by mistake for a list of points."""
    if hasattr(rows, "iloc") and hasattr(rows, "columns"):  # looping over one gives column names
        raise TypeError(f"{name} is a DataFrame: pass its .select_dtypes('number').to_numpy()")
    if isinstance(getattr(rows, "points", None), list):
        raise TypeError(f"{name} is a whole {type(rows).__name__}: pass its .points")
    if isinstance(rows, (str, bytes, Mapping)) or not isinstance(rows, Iterable):
        raise TypeError(f"{name} must be a list like [[1, 2], [3, 4]], not {reprlib.repr(rows)}")


def _require_means(means: Sequence[Vector]) -> None:
    if not means:
        raise ValueError("the model has no means yet: call train(points) first")


def _require_same_length(point: Vector, name: str, other: Vector, other_name: str) -> None:
    if len(point) != len(other):
        noun = "coordinate" if len(point) == 1 else "coordinates"
        raise ValueError(f"{name} has {len(point)} {noun}, but {other_name} has {len(other)}")


def _require_distinct_points(k: int, points: Points, weights: Vector) -> None:
    """There must be k different points with a weight above 0."""
    distinct = set()
    far_enough_apart = set()
    for point in map(tuple, compress(points, weights)):
        if point not in distinct:
            distinct.add(point)
            far_enough_apart.add(tuple([round(x, DECIMALS) for x in point]))
            if len(far_enough_apart) == k:
                return
    if len(distinct) >= k:
        raise ValueError(
            f"the points are within 1e-{DECIMALS} of each other, too close to square "
            "their distances: multiply them by a large number"
        )
    noun = "point" if len(distinct) == 1 else "points"
    which = "" if all(weights) else " with a weight above 0"
    raise ValueError(
        f"cannot make {k} clusters from {len(distinct)} distinct {noun}{which}: lower k"
    )


def _is_ordered(values: Any) -> bool:
    """Tell whether this can stand for a list of numbers."""
    return isinstance(values, Iterable) and not isinstance(values, (str, Mapping, Set))


def _point(values: Any, place: str) -> list[float]:
    if type(values) not in (list, tuple):
        if not _is_ordered(values):
            example = "[1], not 1" if place == "point" else "[[1], [2], [3]], not [1, 2, 3]"
            found = reprlib.repr(values)
            raise TypeError(
                f"{place} is {found}, but a point is a list of numbers: write {example}"
            )
        values = list(values)
    if not values:
        raise ValueError(f"{place} has no coordinates")
    return _numbers(values, place)


def _numbers(values: Sequence[Any], place: str) -> list[float]:
    if _types_of_plain_numbers(values):
        return list(map(float, values))
    return [_number(value, f"{place}[{index}]") for index, value in enumerate(values)]


def _types_in_plain_table(rows: Any) -> set[type]:
    """Return the types of the numbers, or nothing unless these are plain rows of one length."""
    if type(rows) is not list:
        return set()
    row_types = set(map(type, rows))
    if not row_types <= {list, tuple}:
        return set()
    lengths = set(map(len, rows))
    if len(lengths) != 1:
        return set()
    return _types_of_plain_numbers(list(chain.from_iterable(rows)))


def _types_of_plain_numbers(values: Sequence[Any]) -> set[type]:
    """Return the types of the values, or nothing unless all are ints or floats within the limit."""
    types = set(map(type, values))
    if not types <= {int, float}:
        return set()
    try:
        is_within_limit = sum(map(abs, values)) <= LARGEST  # false if there is a NaN
    except OverflowError:
        return set()
    return types if is_within_limit else set()


def _number(value: Any, place: str) -> float:
    try:
        if isinstance(value, (str, bytes)) or getattr(value, "imag", 0) != 0:
            raise TypeError  # float() would parse the text, or drop the imaginary part
        number = float(value)
    except TypeError, ValueError:
        raise TypeError(f"{place} is {reprlib.repr(value)}, which is not a number") from None
    except OverflowError:
        raise ValueError(f"{place} is beyond the limit of {LARGEST}") from None
    if not -LARGEST <= number <= LARGEST:
        raise ValueError(f"{place} is {number}, but must be between -{LARGEST} and {LARGEST}")
    return number
