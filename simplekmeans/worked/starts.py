"""The former name of first_means.py."""

from .first_means import clusters_of, means_or_named_points, which_group_is_which

__all__ = ["clusters_of", "means_or_named_points", "which_group_is_which"]
