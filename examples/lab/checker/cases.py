"""The inputs that the checker tries, and their right answers.

cases.txt holds one record a line, written as Python data. The project makes it with a script,
from the library. A teacher who grades from the project has a second file, with more cases.
"""

import ast
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

EXERCISES = ["squared_distance", "mean", "classify", "move", "train", "k_means_plus_plus"]

LAB = Path(__file__).resolve().parent.parent
PROJECT = LAB.parent.parent  # unless the lab's folder was copied out of it
HANDED_OUT = LAB / "checker/cases.txt"
KEPT_BACK = PROJECT / "tests/lab/grading_cases.txt"


class Case(NamedTuple):
    """One call in exercises 1 to 5."""

    exercise: str
    arguments: list[Any]
    expected: Any
    earlier: list[Any]  # for `train`: the means before each move that changes them


class DrawCase(NamedTuple):
    """An input for exercise 6. A start is written in letters: "ca" is points[2], points[0]."""

    points: list[list[float]]
    k: int
    seeded: str  # the starts that the lab's own recipe draws from Random(0), one after another
    shares: dict[str, float]  # the probability of each start; empty if there are too many


class Mistake(NamedTuple):
    """A well-known mistake, known by the answers that it gives."""

    exercise: str
    hint: str
    # For a case, by its place among that exercise's cases: the wrong answer, or the wrong shares.
    answers: dict[int, Any]


@cache
def records(kind: str) -> list[Any]:
    found = []
    for path in (HANDED_OUT, KEPT_BACK):
        if path == HANDED_OUT or path.is_file():
            for line in path.read_text(encoding="ascii").splitlines():
                if line.startswith(f"{kind} "):
                    found.append(ast.literal_eval(line.removeprefix(f"{kind} ")))
    return found


def cases_for(exercise: str) -> list[Case]:
    """Return the cases: first the handed-out ones, from the smallest to the largest."""
    return [Case(*record) for record in records("case") if record[0] == exercise]


def draw_cases() -> list[DrawCase]:
    return [DrawCase(*record) for record in records("draws")]


def mistakes_for(exercise: str) -> list[Mistake]:
    return [Mistake(*record) for record in records("mistake") if record[0] == exercise]
