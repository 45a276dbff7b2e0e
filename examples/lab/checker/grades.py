"""Grading a class: a row for each student, and a CSV file with the reasons."""

import csv
import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from .cases import EXERCISES
from .judge import Report
from .processes import judge_all
from .submissions import Submission, is_archive

LINES_IN_A_REASON = 4
FORMULA_START = re.compile(
    r"""(^ | [;\t\r\n] | ,(?!\ -[\d.]+(e[-+]\d+)?[\],]))  # where a cell may begin; not in [1, -2]
        (?=[ "]*[-=+@－＝＋＠])                            # a sign, after any spaces and quotes
    """,
    re.VERBOSE,
)


class Row(NamedTuple):
    student: str
    scores: list[int]
    remark: str  # about the submission as a whole
    reasons: list[str]  # one for each exercise that failed


def grade_class(submissions: dict[str, Submission], seconds: float) -> Iterator[Row]:
    paths = [path for submission in submissions.values() for path in submission.to_grade]
    reports = judge_all(paths, seconds)
    for student, submission in submissions.items():
        own = dict(zip(submission.to_grade, islice(reports, len(submission.to_grade))))
        if own:
            best = max(own, key=lambda path: sum(scores(own[path])))
            remark = f"{own[best].problem} {which_file(best, submission)}".strip()
            yield Row(student, scores(own[best]), remark, reasons(own[best]))
        else:
            yield Row(student, [0] * len(EXERCISES), why_not_graded(submission.files), [])


def which_file(graded: Path, submission: Submission) -> str:
    others = [path for path in submission.versions if path != graded]
    if not others:
        return ""
    folder = os.path.commonpath([graded, *others])
    first, *rest = [path.relative_to(folder).as_posix() for path in [graded, *others]]
    return f"This is the grade of {first}, not of {', '.join(rest)}."


def why_not_graded(files: list[Path]) -> str:
    names = ", ".join(file.name for file in files)
    if any(map(is_archive, files)):
        return f"Not graded: unpack what was handed in, and grade again: {names}"
    if all(file.is_dir() for file in files):
        return "Not graded: no work was found in this folder."
    return f"Not graded: there is no .py or .ipynb file, only {names}"


def scores(report: Report) -> list[int]:
    """Return 1 for each exercise that is right, and 0 for each other."""
    if report.problem:
        return [0] * len(EXERCISES)
    return [0 if verdict.lines else 1 for verdict in report.verdicts]


def reasons(report: Report) -> list[str]:
    lines = []
    for number, verdict in enumerate(report.verdicts, start=1):
        if verdict.lines:
            reason = "; ".join(verdict.lines[:LINES_IN_A_REASON])
            lines.append(f"{number}. " + " ".join(reason.split()))
    return lines


def write_csv(path: Path, rows: list[Row]) -> None:
    """Write the whole file or, if that fails, leave things as they were."""
    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        with open(draft, "w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["submission", *EXERCISES, "total", "note"])
            for row in rows:
                note = "\n".join([row.remark, *row.reasons]).strip()
                writer.writerow([as_text(row.student), *row.scores, sum(row.scores), as_text(note)])
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a student's text, whichever separator it expects."""
    return FORMULA_START.sub(r"\1'", cell)
