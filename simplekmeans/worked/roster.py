"""A class of students, and an exercise for each."""

from collections.abc import Iterable

from .. import files
from .exercise import Exercise, make_exercise, number_or_name


def read_roster(path: files.Path) -> list[str]:
    """Return the number or name on each line that is not empty."""
    with files.reading(path) as stream:
        try:
            text = stream.read().decode("utf-8-sig")
        except UnicodeDecodeError:
            raise ValueError("is not UTF-8 text: save it as that") from None
    return [line for line in text.splitlines() if line.strip()]


def exercises_for(seeds: Iterable[str], point_count: int, k: int, squared: bool) -> list[Exercise]:
    """Return an exercise for each seed. No two students may have the same seed."""
    exercises: dict[int | str, Exercise] = {}
    for seed in seeds:
        exercise = make_exercise(seed, point_count=point_count, k=k, squared=squared)
        student = number_or_name(exercise.seed)
        if student in exercises:
            raise ValueError(f"{exercise.seed} is there twice, and would get the same exercise")
        exercises[student] = exercise
    return list(exercises.values())
