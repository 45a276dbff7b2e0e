"""A page to practice on. Each of its boxes carries the limits of its right answer.

practice.js compares what is typed with those limits, and keeps it. It knows nothing about k-means.
"""

from typing import NamedTuple

from .exact import Point, as_fractions, floats
from .exercise import Answer, Exercise, distances_to
from .graph_paper import picture
from .rounds import Distance, ExactRound, Problem


class Format(NamedTuple):
    """A kind of thing to type."""

    keyboard: str  # the one that a phone shows
    hint: str  # for a student who typed something else


DISTANCE = Format("decimal", "Write it like 2.33.")
COORDINATE = Format("text", "Write it like 2.33 or 7/3.")  # a keypad has no slash
CLUSTER = Format("numeric", "Write the number of the nearest mean, such as 0.")


def practice_sheet(exercise: Exercise) -> str:
    """Return the question, a form for each round, and the closing words."""
    key = exercise.solve()
    forms = []
    for number, this in enumerate(key.exact_rounds, start=1):
        forms.append(form(number, exercise, key.problem, this))
    return f"""<section class="sheet practice" data-storage-name="{storage_name(exercise)}">
<header>{exercise.title().html()}<button class="again">Start again</button></header>
{exercise.table().html()}
{exercise.question().html()}
<p>Type a distance like 2.33 or 2,33. A mean can also be a fraction, like 7/3.
Press Enter or Check to check a round.</p>
<p class="keeping" role="status">This page needs JavaScript, which is turned off.</p>
{"\n".join(forms)}
<p class="finished" hidden>
No point changed cluster, so the loop stops. You have solved the exercise.</p>
</section>"""


def storage_name(exercise: Exercise) -> str:
    """Pages can share a browser's storage, so this holds all that decides the answers."""
    distances = "squared" if exercise.squared else "straight-line"
    return f"simplekmeans {exercise.points} k={len(exercise.start)} {distances}"


def form(number: int, exercise: Exercise, problem: Problem, this: ExactRound) -> str:
    hidden = " hidden" if number > 1 else ""
    return f"""<form data-round="{number}" autocomplete="off"{hidden}>
<h3>Round {number}</h3>
<div class="beside">
<figure>{picture(exercise, floats(this.start), this.previous)}
<figcaption>The round begins with these means (&times;).</figcaption></figure>
<div class="boxes">
{table_of_points(problem, this)}
{table_of_means(this.means)}
<button>Check</button>
<p class="verdict" tabindex="-1">Round {number} is right.</p>
</div>
</div>
</form>"""


def table_of_points(problem: Problem, this: ExactRound) -> str:
    what = "squared distance" if problem.distance is Distance.SQUARED else "distance"
    titles = [
        f"to {cluster}<br>{as_fractions(center)}" for cluster, center in enumerate(this.start)
    ]
    columns = [distances_to(center, problem) for center in this.start]
    rows = []
    for i, name in enumerate(problem.names):
        cells = []
        for cluster, answers in enumerate(columns):
            label = f"point {name}: the {what} to mean {cluster}"
            cells.append(box(label, DISTANCE, *answers[i].limits()))
        cells.append(box(f"point {name}: its cluster", CLUSTER, *only(this.assignments[i])))
        rows.append(row(f"{name}<br>{as_fractions(problem.points[i])}", cells))
    return table(f"Each {what}, and the groups", ["point", *titles, "cluster"], rows)


def table_of_means(means: list[Point]) -> str:
    rows = []
    for cluster, center in enumerate(means):
        cells = []
        for axis, value in zip("xy", center):
            cells.append(
                box(f"new mean {cluster}: its {axis}", COORDINATE, *Answer(value).limits())
            )
        rows.append(row(str(cluster), cells))
    return table("The new means", ["mean", "x", "y"], rows)


def only(whole_number: int) -> tuple[float, float]:
    """Return limits that hold nothing else that one would type."""
    return whole_number, whole_number + 1e-9


def box(label: str, kind: Format, low: float, high: float) -> str:
    """A right answer is at least `low`, and below `high`."""
    typing = f'inputmode="{kind.keyboard}" data-hint="{kind.hint}"'
    limits = f'data-low="{low}" data-high="{high}"'
    return f'<td><div><input {typing} aria-label="{label}" {limits}></div></td>'


def row(title: str, cells: list[str]) -> str:
    return f'<tr><th scope="row">{title}</th>{"".join(cells)}</tr>\n'


def table(caption: str, titles: list[str], rows: list[str]) -> str:
    heads = "".join(f'<th scope="col">{title}</th>' for title in titles)
    return f"""<table><caption>{caption}</caption>
<thead><tr>{heads}</tr></thead>
{"".join(rows)}</table>"""
