"""A class of students, and an exercise for each.

A roster is a list with one student on each line, or a table with a column for their seeds. A table
also holds addresses and marks, so a line of it must never be taken for a seed and printed.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .. import files
from ..text.printing import listed, printable
from .exercise import Exercise, make_exercise, number_or_name
lazy from ..data.header import fitted
lazy from ..data.missing import is_missing
lazy from ..data.numbers import POINT
lazy from ..data.rows import Cells, Row, find_separator, listed_lines, split
lazy from ..data.totals import first_called_total

SEPARATORS = ["\t", ";", ",", "|"]  # and no spaces, which names hold
TOP_ROWS = 10  # the header is among these

NAME_WITH_COMMAS = re.compile(
    r"""
      [^,\d@]+ (,[ ]+ [^,\d@]+)+        # Arden, Bo, Jr.
    | [^,\d@]+ , [^\W\d]{2} [^,\d@]*    # Arden,Bo but not the mark in Arden,B
    """,
    re.VERBOSE,
)
HEADING = re.compile(r"(?i)(student|first|last|full|sur|user)?[ _]?(name|id)s?|students?|e-?mail")


class Student(NamedTuple):
    seed: str
    line: int = 0  # of the roster, if it comes from one


def exercises_for(
    students: Iterable[Student], point_count: int, k: int, squared: bool
) -> list[Exercise]:
    """Return an exercise for each student. No two may have the same seed."""
    exercises = []
    earlier: dict[int | str, Student] = {}
    for student in students:
        exercise = make_exercise(student.seed, point_count=point_count, k=k, squared=squared)
        seed = number_or_name(exercise.seed)
        if seed in earlier:
            raise ValueError(about_twice(earlier[seed], student))
        earlier[seed] = student
        exercises.append(exercise)
    return exercises


def about_twice(first: Student, second: Student) -> str:
    message = f"{printable(second.seed)} is there twice"
    if first.line:
        message += f", on lines {first.line} and {second.line}"
    message += ", and would get the same exercise"
    if not second.seed.isdecimal():
        message += ": add an initial, or use numbers"
    return message


def read_roster(path: files.Path, column: str | None) -> tuple[list[Student], list[str]]:
    """Return the students, and sentences about any rows that are left out."""
    with files.reading(path) as stream:
        try:
            lines = stream.read().decode("utf-8-sig").splitlines(keepends=True)
        except UnicodeDecodeError:
            raise ValueError("is not UTF-8 text: save it as that") from None
        if column is not None:
            return students_in_column(lines, column)

        students = [Student(line.strip(), number) for number, line in enumerate(lines, start=1)]
        students = [student for student in students if student.seed]
        if is_table([student.seed for student in students]):
            raise ValueError(f"is a table: {choice_of_columns(rows_of(lines))}")
        return students, []


# A list or a table?


def is_table(lines: list[str]) -> bool:
    return any(map(has_several_cells, lines)) or begins_with_a_heading(lines)


def has_several_cells(line: str) -> bool:
    has_more_than_an_address = "@" in line and " " in line
    if has_more_than_an_address or re.search(r"[\t;|]", line):
        return True
    return "," in line and not NAME_WITH_COMMAS.fullmatch(line)


def begins_with_a_heading(lines: list[str]) -> bool:
    """It is the only word above numbers, or else a word such as Name."""
    first, *others = lines or [""]
    if len(others) > 1 and not re.search(r"\d", first) and all(map(str.isdecimal, others)):
        return True
    return any(HEADING.fullmatch(cell.strip(' "')) for cell in first.split(","))


# A table


def rows_of(lines: list[str]) -> list[Row]:
    separator = find_separator(lines, POINT, SEPARATORS)
    return list(split(lines, separator))


def choice_of_columns(rows: list[Row]) -> str:
    """Tell the user what to choose from. Above the header there may be a title."""
    header = max(rows[:TOP_ROWS], key=Row.filled_width, default=Row(0, []))
    names = [printable(cell) for cell in header.cells if cell]
    if not names or any("@" in name or name.isdecimal() for name in names[:3]):
        return "add a first line that names the columns, and choose one with --column"
    return f"choose the seeds with --column and one of {listed(names, 30)}"


def students_in_column(lines: list[str], column: str) -> tuple[list[Student], list[str]]:
    index, cells = find_column_of_seeds(lines, column)
    seeds = cells.column(index, range(first_called_total(cells)))
    students = [Student(seed_in(cell), line) for cell, line in zip(seeds, cells.lines)]
    students = [student for student in students if student.seed]
    if not students:
        raise ValueError(f"has nothing in the column {column!r}")

    left_out = sorted(set(cells.lines) - {student.line for student in students})
    if not left_out:
        return students, []
    return students, [f"left out {listed_lines(left_out)}: no student under {printable(column)}"]


def find_column_of_seeds(lines: list[str], column: str) -> tuple[int, Cells]:
    """Return its index, and the cells below the header, which is the first row that names it."""
    wanted = column.lower()
    if lines and lines[0].strip().lower() == wanted:  # it is alone, so no comma separates cells
        rows = list(split(lines, "\t"))
    else:
        rows = rows_of(lines)
    for position, header in enumerate(rows[:TOP_ROWS]):
        names = [name.lower() for name in header.cells]
        if names.count(wanted) > 1:
            raise ValueError(f"more than one column is named {column!r}: rename one")
        if wanted in names:
            below = [fitted(row, len(names), ",") for row in rows[position + 1 :]]
            return names.index(wanted), Cells(below, len(names))
    raise ValueError(f"has no column {column!r}: {choice_of_columns(rows)}")


def seed_in(cell: str) -> str:
    """NA is no student, but Na is. And in a column with empty cells, pandas writes 101 as 101.0.

    >>> [seed_in(cell) for cell in ["NA", "Na", "101.0"]]
    ['', 'Na', '101']
    """
    is_a_name = cell.isalpha() and cell.istitle()
    if not re.search(r"\w", cell) or (is_missing(cell) and not is_a_name):
        return ""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", cell)
