"""k-means on paper: exercises, and answers that show the work in exact arithmetic."""

from .exercise import Exercise, make_exercise
from .sheets import write_sheets
from .solution import Solution, solve

__all__ = ["Exercise", "Solution", "make_exercise", "solve", "write_sheets"]
