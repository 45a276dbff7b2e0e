"""Draw the pictures of the docs into the current folder. The tests check that they are current."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from simplekmeans import FastKMeans, data, plot
from simplekmeans.image import Image, read_ppm, recolor, write_png
from simplekmeans.plot import marks, svg
from simplekmeans.plot.axes import Box, span_of
from simplekmeans.plot.marks import looks_for
from simplekmeans.plot.polygons import region
from simplekmeans.scores import choose_k

SIDE = 230  # of a panel
GAP = 16  # between panels


def panel(left, title, points, step):
    """Return the parts of one small picture of a step."""
    xs, ys = zip(*points)
    box = Box(left, 36, SIDE, SIDE, span_of(xs), span_of(ys), same_scale=True)
    means = [tuple(center) for center in step.means]
    radius = 11 if len(points) < 30 else 3.5

    parts = [f"<g font-size='16'>{svg.text(left + SIDE / 2, 24, title)}</g>"]
    for cluster, look in looks_for(dict(enumerate(means))).items():
        corners = region(cluster, means, box.x, box.y)
        border = svg.line_through(map(box.pixel, corners)) + "z"
        dots = ""
        for point, assignment in zip(points, step.assignments):
            if assignment == cluster:
                dots += f"M{svg.place(box.pixel(point))}{marks.path_of(look.shape, radius)}"
        parts.append(svg.fill(border, look.color, 0.13))
        parts.append(svg.stroke(border, "#aaaaaa"))
        parts.append(svg.fill(dots, look.color))
    for center in means:
        parts.append(marks.cross(box.pixel(center)))
    return parts


def save_row(name, cases):
    """Save a row of panels, one for each (title, points, step)."""
    parts = []
    for index, (title, points, step) in enumerate(cases):
        parts += panel(10 + index * (SIDE + GAP), title, points, step)
    svg.Svg(SIDE + 46, parts, width=4 + len(cases) * (SIDE + GAP)).save(name)


def save_steps(name, points, titles, steps):
    cases = []
    for title, step in zip(titles, steps):
        cases.append((f"{title}: cost {step.cost:.0f}", points, step))
    save_row(name, cases)


def steps_of(points, k, **options):
    steps = []
    FastKMeans(k, **options).train(points, on_step=steps.append)
    return steps


def draw_six_points():
    points = [[0, 0], [0, 2], [3, 1], [6, 4], [8, 4], [7, 7]]
    steps = steps_of(points, 2, start=[[0, 0], [3, 1]])[1:5]
    save_steps("six.svg", points, [step.kind for step in steps], steps)


def draw_loop():
    points = data.blobs(200, 5, spread=2, seed=1)
    steps = steps_of(points, 5, start="random", seed=3)
    titles = ["assign", "move", "assign again", f"after {steps[-1].iteration} moves"]
    save_steps("loop.svg", points, titles, [*steps[1:4], steps[-1]])


def draw_swap():
    points = data.blobs(200, 5, spread=2, seed=1)
    steps = steps_of(points, 5, start="random", seed=0, swap_patience=1)
    swap = [step.kind for step in steps].index("swap")
    titles = ["stuck", "one mean jumps", "the loop ends"]
    save_steps("swap.svg", points, titles, [steps[swap - 1], steps[swap + 1], steps[-1]])


def draw_shapes():
    cases = []
    for make in [data.rings, data.stretched, data.unequal_sizes, data.unequal_spread]:
        points = make()
        cases.append((make.__name__, points, steps_of(points, 2)[-1]))
    save_row("shapes.svg", cases)


def draw_choosing_k():
    choice = choose_k(data.blobs(300, 4), max_k=7)
    plot.k_curves(choice).save("choosing-k.svg")


def draw_recolored_photo():
    """Put the photo and its copy in 5 colors side by side, with a white gap."""
    photo = read_ppm(ROOT / "examples/data/chelsea.ppm")
    recolored = recolor(photo, 5)
    gap = 10
    white = b"\xff\xff\xff"
    row_size = 3 * photo.width
    rows = []
    for start in range(0, len(photo.rgb), row_size):
        end = start + row_size
        rows.append(photo.rgb[start:end] + white * gap + recolored.rgb[start:end])
    write_png("recolor.png", Image(2 * photo.width + gap, photo.height, b"".join(rows)))


draw_six_points()
draw_loop()
draw_swap()
draw_shapes()
draw_choosing_k()
draw_recolored_photo()
