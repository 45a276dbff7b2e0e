"""Draw the pictures of the docs into the current folder. The tests check that they are current."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from simplekmeans import FastKMeans, data, plot
from simplekmeans.image import Image, read_ppm, recolor, write_png
from simplekmeans.plot import marks, svg
from simplekmeans.plot.regions import region
from simplekmeans.scores import choose_k

SIDE = 230


def panels(name, cases):
    """Draw (title, points, step) for each case, in a row."""
    parts = []
    for place, (title, points, step) in enumerate(cases):
        left = 10 + place * (SIDE + 16)
        spans = [(min(column), max(column)) for column in zip(*points)]
        box = svg.Axes((left, 36, SIDE, SIDE), *spans, same_units=True)
        means = [tuple(mean) for mean in step.means]
        radius = 10 if len(points) < 30 else 3
        parts.append(f"<g font-size='16'>{svg.text(left + SIDE / 2, 24, title)}</g>")
        for cluster, look in marks.looks_for(dict(enumerate(means))).items():
            outline = "M" + "L".join(map(box.at, region(cluster, means, box.x, box.y))) + "z"
            members = [p for p, a in zip(points, step.assignments) if a == cluster]
            dots = "".join(f"M{box.at(p)}{look.outline(radius)}" for p in members)
            parts += [svg.fill(outline, look.color, 0.13), svg.stroke(outline, "#aaaaaa")]
            parts.append(svg.fill(dots, look.color))
        parts += [marks.cross(*box.pixel(mean)) for mean in means]
    svg.Svg(SIDE + 46, parts, width=4 + len(cases) * (SIDE + 16)).save(name)


def steps(points, k, **options):
    found = []
    FastKMeans(k, **options).train(points, on_step=found.append)
    return found


def moments(name, points, titled_steps):
    panels(name, [(f"{title}: cost {step.cost:.0f}", points, step) for title, step in titled_steps])


six = [[0, 0], [0, 2], [3, 1], [6, 4], [8, 4], [7, 7]]
moments("six.svg", six, [(s.kind, s) for s in steps(six, 2, start=[[0, 0], [3, 1]])[1:5]])

points = data.blobs(200, 5, spread=2, seed=1)
found = steps(points, 5, start="random", seed=3)
titles = ["assign", "move", "assign again", f"after {found[-1].iteration} moves"]
moments("loop.svg", points, zip(titles, [*found[1:4], found[-1]]))

found = steps(points, 5, start="random", seed=0, swap_patience=1)
swap = [step.kind for step in found].index("swap")
titles = ["stuck", "one mean jumps", "the loop ends"]
moments("swap.svg", points, zip(titles, [found[swap - 1], found[swap + 1], found[-1]]))

shapes = [data.rings, data.stretched, data.unequal_sizes, data.unequal_spread]
panels("shapes.svg", [(make.__name__, make(), steps(make(), 2)[-1]) for make in shapes])

plot.k_curves(choose_k(data.blobs(300, 4), max_k=7)).save("choosing-k.svg")

photo = read_ppm(ROOT / "examples/data/chelsea.ppm")
pair, size = [photo.rgb, recolor(photo, 5).rgb], 3 * photo.width
rows = [
    (b"\xff" * 30).join(rgb[at : at + size] for rgb in pair)
    for at in range(0, len(photo.rgb), size)
]
write_png("recolor.png", Image(2 * photo.width + 10, photo.height, b"".join(rows)))
