"""On paper the loop always ends. With floats, rounding can lead it back to where it has been."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .bookkeeping import empty_clusters
from .vector import Means, Vector

if TYPE_CHECKING:
    from .kmeans import KMeans


def led_in_a_circle(model: KMeans, weights: Vector, visited: Sequence[Means]) -> bool:
    """Tell whether the means are back at an earlier place, and every cluster has a point."""
    return model.means in visited and not empty_clusters.find(model.k, model.assignments, weights)
