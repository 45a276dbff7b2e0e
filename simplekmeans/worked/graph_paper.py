"""An exercise's points on a square grid, in black and white, as SVG. sheet.css gives the looks."""

from collections.abc import Sequence

from ..vector import Vector
from .exercise import GRID, Exercise
lazy from ..plot.names import Area, Mark, label_all

UNIT = 24  # pixels from one line of the grid to the next
LEFT = 36  # where x is 0
TOP = 24  # where y is largest
RIGHT = LEFT + (GRID - 1) * UNIT
BOTTOM = TOP + (GRID - 1) * UNIT
SIZE = RIGHT + 24
FONT = 13

type Pixel = tuple[float, float]


def picture(exercise: Exercise, means: Sequence[Vector], assignments: Sequence[int] = ()) -> str:
    """Draw the points and the means, with a line from each point to its own mean if it has one."""
    points = [pixel(point) for point in exercise.points]
    centers = [pixel(center) for center in means]
    lines = [line(place, centers[cluster]) for place, cluster in zip(points, assignments)]
    parts = [
        *grid_lines_and_numbers(),
        f'<path class="links" d="{"".join(lines)}"/>',
        *(f'<circle cx="{x:g}" cy="{y:g}" r="3"/>' for x, y in points),
        f'<path class="means" d="{"".join(map(cross, centers))}"/>',
        labels(points, exercise.names, centers),
    ]
    about = 'role="img" aria-label="The points and the means on a grid"'
    return f'<svg class="grid" viewBox="0 0 {SIZE} {SIZE}" {about}>{"".join(parts)}</svg>'


def pixel(point: Vector) -> Pixel:
    x, y = point
    return LEFT + x * UNIT, BOTTOM - y * UNIT


def grid_lines_and_numbers() -> list[str]:
    lines = []
    numbers = [axis_text((RIGHT + 17, BOTTOM + 22), "x"), axis_text((LEFT - 24, 7), "y")]
    for value in range(GRID):
        x, y = pixel([value, value])
        lines.append(line((x, TOP), (x, BOTTOM)))
        lines.append(line((LEFT, y), (RIGHT, y)))
        numbers.append(axis_text((x, BOTTOM + 22), str(value)))
        numbers.append(axis_text((LEFT - 24, y), str(value)))
    return [f'<path class="lines" d="{"".join(lines)}"/>', *numbers]


def labels(points: list[Pixel], names: list[str], centers: list[Pixel]) -> str:
    """Write each point's name and each mean's number where they cover nothing else."""
    dots = [Mark(place, 4, name) for place, name in zip(points, names)]
    crosses = [Mark(place, 4, str(cluster)) for cluster, place in enumerate(centers)]
    inside_the_numbers = Area(LEFT - 18, 0, SIZE, BOTTOM + 16)
    return label_all(inside_the_numbers, dots, crosses, FONT)


def line(a: Pixel, b: Pixel) -> str:
    return f"M{a[0]:.4g} {a[1]:.4g}L{b[0]:.4g} {b[1]:.4g}"


def cross(place: Pixel) -> str:
    x, y = place
    return line((x - 5, y - 5), (x + 5, y + 5)) + line((x - 5, y + 5), (x + 5, y - 5))


def axis_text(place: Pixel, words: str) -> str:
    x, y = place
    return f'<text class="axis" x="{x:.4g}" y="{y:.4g}">{words}</text>'
