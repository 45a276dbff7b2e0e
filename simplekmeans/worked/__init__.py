"""k-means on paper: exercises, and answers that show the work. They listen to the real loop."""

from .exercise import Exercise, make_exercise
from .solution import Solution, solve

__all__ = ["Exercise", "Solution", "make_exercise", "solve"]
