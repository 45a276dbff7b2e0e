"""How hard the search tries. These numbers were found by measuring, on many kinds of data."""

import math
from typing import NamedTuple

from .distances import MARGIN

SMALL = 1000  # fewer points than this are searched harder


class Effort(NamedTuple):
    # How many swaps in a row may fail, unless the user says so.
    swaps_per_mean: int
    most_swaps: int

    # Which swaps get a trial.
    tries: list[int]  # how many places to compare for each swap, in turn
    loss_limit: float  # never swap a mean whose loss is this times the largest cluster cost
    least_saving: float  # the share of the mean's loss that its new place must save at once
    costliest_first: bool  # whether the first swap goes into the cluster with the highest cost
    inside_own_cluster: bool  # whether a mean also tries other places among its own points

    # How a trial ends.
    least_gain: float  # the share of the cost that a swap must save
    give_up_ratio: float  # give up if the cost must still fall this many times its last fall
    close: float  # a swap that misses by this share of an average cluster's cost may try shifts
    shift_limit: float  # with more points for each mean, shifting one changes too little

    def patience(self, k: int) -> int:
        return min(self.swaps_per_mean * k, self.most_swaps)


ON_SMALL_DATA = Effort(
    swaps_per_mean=3,
    most_swaps=30,
    tries=[5],
    loss_limit=math.inf,
    least_saving=0,
    costliest_first=False,
    inside_own_cluster=True,
    least_gain=MARGIN,
    give_up_ratio=10,
    close=0.25,
    shift_limit=math.inf,
)

ON_LARGE_DATA = Effort(
    swaps_per_mean=3,
    most_swaps=20,
    tries=[12, 3],
    loss_limit=5,
    least_saving=0,
    costliest_first=True,
    inside_own_cluster=False,
    least_gain=0.0004,  # smaller gains take long to find, and nobody can see them
    give_up_ratio=3,
    close=0,
    shift_limit=50,
)

ON_A_SAMPLE = ON_LARGE_DATA._replace(swaps_per_mean=1)

# What is left to find is what the sample missed, such as a small group far from its mean.
AFTER_A_SAMPLE = ON_LARGE_DATA._replace(most_swaps=3, tries=[3], least_saving=0.25)


def sample_size(k: int) -> int:
    return max(1000, 60 * k)


def is_worth_a_sample(point_count: int, k: int) -> bool:
    return k > 1 and point_count > 2 * sample_size(k)


def effort_for(point_count: int, after_a_sample: bool) -> Effort:
    """Return the effort of a search on all the points."""
    if after_a_sample:
        return AFTER_A_SAMPLE
    return ON_SMALL_DATA if point_count < SMALL else ON_LARGE_DATA
