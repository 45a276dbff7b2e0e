"""Exercises in a file: sheets to print, their key, or a page to practice on."""

from collections.abc import Iterable, Sequence

from .. import checks, files
from ..text.html import escape_html, read_template
from .exact import as_fractions, floats
from .exercise import POINTS, Exercise, K
from .graph_paper import picture
from .page import Page, PageTable
from .practice import practice_sheet
from .solution import Solution

SUFFIXES = [".html", ".md", ".txt"]


def write_sheets(
    path: files.Path,
    exercises: Iterable[Exercise],
    *,
    answers: bool = False,
    practice: bool = False,
) -> None:
    """Write the exercises as HTML, Markdown or text, as the end of the file's name says."""
    suffix = files.suffix_of(path)
    check_kind(suffix, answers, practice)
    exercises = list(exercises)
    if not exercises:
        raise ValueError("there are no exercises to write")
    for exercise in exercises:
        checks.kind(exercise, Exercise, "make_exercise")

    if suffix == ".html":
        content = as_html(exercises, answers, practice)
    else:
        pieces = [as_text(exercise, answers, suffix == ".md") for exercise in exercises]
        content = "\n".join(pieces)
    files.write(path, content.encode("utf-8"))


def check_kind(suffix: str, answers: bool, practice: bool) -> None:
    if suffix not in SUFFIXES:
        raise ValueError(f"the name of the file must end in {' or '.join(SUFFIXES)}")
    if practice and suffix != ".html":
        raise ValueError("a practice page needs a file whose name ends in .html")
    if practice and answers:
        raise ValueError("a practice page does not show the answers: write them to another file")


def as_text(exercise: Exercise, answers: bool, markdown: bool) -> str:
    pages: list[Page] = [exercise]
    if answers:
        pages.append(exercise.solve())
    if markdown:
        return "\n".join(page.markdown() for page in pages)
    return "\n".join(f"{page}\n" for page in pages)


def as_html(exercises: Sequence[Exercise], answers: bool, practice: bool) -> str:
    """Return one file that needs no other. In print, each exercise begins a new page."""
    script = ""
    if practice:
        title = "k-means practice"
        sheets = map(practice_sheet, exercises)
        script = f"<script>\n{read_template(__name__, 'practice.js')}</script>"
    elif answers:
        title = "k-means answers"
        sheets = map(answer_sheet, exercises)
    else:
        title = "k-means exercises"
        sheets = map(question_sheet, exercises)
    return read_template(__name__, "sheets.html").format(
        title=title,
        style=read_template(__name__, "sheet.css"),
        sheets="\n".join(sheets),
        script=script,
    )


def question_sheet(exercise: Exercise) -> str:
    return f"""<section class="sheet question">
<header>{exercise.title().html()}<p class="student">Name</p></header>
{exercise.table().html()}
<div class="beside">{exercise.question().html()}{picture(exercise, exercise.start)}</div>
<div class="room">Your work. {about_more_paper(exercise)}</div>
</section>"""


def about_more_paper(exercise: Exercise) -> str:
    """The room on a sheet is enough for an exercise of the default size, and no more."""
    if len(exercise.points) * len(exercise.start) > POINTS * K:
        return "It will not all fit here: use more paper, with your name on each page."
    return "If you need more paper, write your name on each page."


def answer_sheet(exercise: Exercise) -> str:
    solution = exercise.solve()
    count = len(solution.exact_rounds)
    rounds = [answer_round(exercise, solution, number) for number in range(1, count + 1)]
    return f"""<section class="sheet key">
<header>{exercise.title().html()}<p>Answer key</p></header>
{exercise.table().html()}
{exercise.question().html()}
<p class="accept">{escape_html(solution.preface)}</p>
<p>The nearest mean has a *. Each picture joins the groups to their new means (&times;).</p>
{"".join(rounds)}
</section>"""


def answer_round(exercise: Exercise, solution: Solution, number: int) -> str:
    """Any round can begin a new page, so each says whose it is."""
    this = solution.exact_rounds[number - 1]
    header = ["point"]
    for cluster, center in enumerate(this.start):  # five means fit side by side only as fractions
        header.append(f"to\N{NO-BREAK SPACE}{cluster} {as_fractions(center)}")
    _, *rows = solution.table(this).rows
    title = f"<h3>Round {number} <small>{escape_html(exercise.title().words)}</small></h3>"
    return f"""<div class="round">
<div>{title}{PageTable([header, *rows]).html()}</div>
{picture(exercise, floats(this.means), this.assignments)}
{solution.remarks(number).html()}
</div>"""
