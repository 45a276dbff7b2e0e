"""Grading a class: a table on the screen, and a CSV file with the reasons."""

import csv
import io
import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .cases import EXERCISES, KEPT_BACK
from .judge import Report, library_stand_ins
from .processes import judge_safely, uses_processes
from .screen import Screen
from .submissions import is_code
from .workers import side_by_side

AWAY_FROM_PROJECT = [
    "Away from the project, a wrong function can also fail the later ones that call it,",
    "and only the cases that the students have are tried. Grade from the project's folder.",
]
LINES_IN_A_REASON = 4
# Where a spreadsheet may see a formula begin, whichever separator it expects.
FORMULA_START = re.compile(r"(^|[;\t])(?=\s*[=+\-@＝＋－＠])")


def grade_class(submissions: dict[str, Path], seconds: float, screen: Screen) -> dict[str, Report]:
    width = max(map(len, [*submissions, "submission"]))
    screen.say(f"{'submission':<{width}}  1  2  3  4  5  6  total")
    reports = {}
    for name, report in zip(submissions, grade_all(list(submissions.values()), seconds)):
        reports[name] = report
        screen.say(table_row(name.ljust(width), report))
    if not library_stand_ins() or not KEPT_BACK.is_file():
        screen.say(*AWAY_FROM_PROJECT)
    return reports


def grade_all(paths: list[Path], seconds: float) -> Iterator[Report]:
    grade_one = partial(grade, seconds=seconds)
    if uses_processes(seconds):
        return side_by_side(grade_one, paths)
    return map(grade_one, paths)


def grade(path: Path, seconds: float) -> Report:
    if path.is_dir():
        return Report([], "Not graded: no work was found in this folder.")
    if not is_code(path):
        return Report([], "Not graded: it is no .py or .ipynb file.")
    return judge_safely(path, seconds)


def scores(report: Report) -> list[int]:
    """Return 1 for each exercise that is right, and 0 for each other."""
    if report.problem:
        return [0] * len(EXERCISES)
    return [0 if verdict.lines else 1 for verdict in report.verdicts]


def table_row(name: str, report: Report) -> str:
    signs = "".join("  +" if score else "  -" for score in scores(report))
    return f"{name}{signs}  {sum(scores(report)):5}  {report.problem}".rstrip()


def reasons(report: Report) -> str:
    """Return a line for each exercise that failed."""
    lines = []
    for number, verdict in enumerate(report.verdicts, start=1):
        if verdict.lines:
            reason = "; ".join(verdict.lines[:LINES_IN_A_REASON])
            lines.append(f"{number}. " + " ".join(reason.split()))
    return report.problem or "\n".join(lines)


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a student's text as a formula."""
    return FORMULA_START.sub(r"\1'", cell)


def write_csv(path: Path, reports: dict[str, Report]) -> None:
    """Write the whole file or, if that fails, leave things as they were."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["submission", *EXERCISES, "total", "note"])
    for name, report in reports.items():
        earned = scores(report)
        writer.writerow([as_text(name), *earned, sum(earned), as_text(reasons(report))])

    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        draft.write_bytes(text.getvalue().encode("utf-8-sig", "backslashreplace"))
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
