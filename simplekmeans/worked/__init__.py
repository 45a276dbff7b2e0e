"""k-means on paper: exercises, and answers that show the work. They listen to the real loop."""

from .exercise import Exercise, make_exercise
from .solution import Solution, solve
from .starts import means_of_groups, named_points

__all__ = ["Exercise", "Solution", "make_exercise", "means_of_groups", "named_points", "solve"]
