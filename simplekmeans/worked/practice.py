"""A page to practice on. Each of its boxes carries the limits of its right answer.

practice.js only compares what is typed with those limits. It knows nothing about k-means.
"""

from .exact import Point, as_fractions, floats
from .exercise import Answer, Exercise, distances_to
from .graph_paper import picture
from .rounds import Distance, ExactRound, Problem


def practice_sheet(exercise: Exercise) -> str:
    """Return the question, a form for each round, and the closing words."""
    key = exercise.solve()
    forms = []
    for number, this in enumerate(key.exact_rounds, start=1):
        forms.append(form(number, exercise, key.problem, this))
    return f"""<section class="sheet practice">
<header>{exercise.title().html()}</header>
{exercise.table().html()}
{exercise.question().html()}
<p>Type numbers like 2.33 or 2,33 or 7/3 or sqrt(10). Press Enter or Check to check a round.</p>
<noscript><p>Checking needs JavaScript, which is turned off in this browser.</p></noscript>
{"\n".join(forms)}
<p class="finished" tabindex="-1" hidden>\
No point changed cluster, so the loop stops. You have solved the exercise.</p>
</section>"""


def form(number: int, exercise: Exercise, problem: Problem, this: ExactRound) -> str:
    hidden = " hidden" if number > 1 else ""
    drawing = picture(exercise, floats(this.start), this.previous)
    return f"""<form data-round="{number}" autocomplete="off"{hidden}>
<h3 tabindex="-1">Round {number}</h3>
<div class="beside">
<figure>{drawing}<figcaption>{caption(this.start)}</figcaption></figure>
<div class="boxes">
<p class="verdict" role="status"></p>
{table_of_points(problem, this)}
{table_of_means(this.means)}
<button>Check</button>
</div>
</div>
</form>"""


def caption(means: list[Point]) -> str:
    lines = []
    for cluster, center in enumerate(means):
        lines.append(f"&times; mean {cluster} is at {as_fractions(center)}")
    return "<br>".join(lines)


def table_of_points(problem: Problem, this: ExactRound) -> str:
    what = "squared distance" if problem.distance is Distance.SQUARED else "distance"
    k = len(this.start)
    rows = [header(["point", *(f"to {cluster}" for cluster in range(k)), "cluster"])]
    columns = [distances_to(center, problem) for center in this.start]
    for i, name in enumerate(problem.names):
        place = f"point {name}"
        cells = []
        for cluster, answers in enumerate(columns):
            cells.append(box(place, f"the {what} to mean {cluster}", *answers[i].limits()))
        cells.append(box(place, "its cluster", *only(this.assignments[i])))
        rows.append(row(f"{name} <span>{as_fractions(problem.points[i])}</span>", cells))
    return f"<table><caption>Each {what}, and the groups</caption>{''.join(rows)}</table>"


def table_of_means(means: list[Point]) -> str:
    rows = [header(["mean", "x", "y"])]
    for cluster, center in enumerate(means):
        cells = []
        for axis, value in zip("xy", center):
            cells.append(box(f"new mean {cluster}", f"its {axis}", *Answer(value).limits()))
        rows.append(row(str(cluster), cells))
    return f"<table><caption>The new means</caption>{''.join(rows)}</table>"


def only(whole_number: int) -> tuple[float, float]:
    """Return limits that hold nothing else that one would type."""
    return whole_number, whole_number + 1e-9


def box(place: str, what: str, low: float, high: float) -> str:
    """A right answer is at least `low`, and below `high`."""
    label = f'aria-label="{place}: {what}"'
    return f'<td><input inputmode="decimal" {label} data-low="{low}" data-high="{high}"></td>'


def header(titles: list[str]) -> str:
    cells = [f'<th scope="col">{title}</th>' for title in titles]
    return f"<tr>{''.join(cells)}</tr>"


def row(title: str, cells: list[str]) -> str:
    return f'<tr><th scope="row">{title}</th>{"".join(cells)}</tr>\n'
