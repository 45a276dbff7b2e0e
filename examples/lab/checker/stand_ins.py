"""Right functions from the library, to stand in for a student's wrong ones.

With them, a wrong `mean` does not also fail the `move` that calls it. They are the answers, so
the handed-out folder cannot hold them: they exist only where the library does.
"""

import sys
from collections.abc import Callable
from typing import Any

from .cases import PROJECT
from .sandbox import replaced


def library_stand_ins() -> dict[str, Callable[..., Any]]:
    """Return the first four functions of the lab, or none if the library is not to be found."""
    try:
        with replaced(vars(sys), {"path": [str(PROJECT), *sys.path]}):
            from simplekmeans import TextbookKMeans, vector
    except ImportError:
        return {}

    def model_with(means: Any) -> TextbookKMeans:
        model = TextbookKMeans(len(means))
        model.means = means
        return model

    def mean(points: Any) -> list[float]:
        return vector.mean(points)

    def classify(point: Any, means: Any) -> int:
        return model_with(means).classify(point)

    def move(points: Any, assignments: Any, means: Any) -> Any:
        model = model_with(means)
        model.assignments = assignments
        return model.move(points)

    return {
        "squared_distance": vector.squared_distance,
        "mean": mean,
        "classify": classify,
        "move": move,
    }
