"""The cost at each step, beside the player's picture.

The line is solid where the loop lowers the cost, dashed across a swap or a shift, and broken
between runs. A red cursor marks the frame that is shown.
"""

from collections.abc import Sequence

from .. import svg
from ..axes import Axis, Box, Chart
from ..looks import RED
from ..ticks import Span
from .film import timed
from .recording import Frame

TOP = 8
HEIGHT = 190


def cost_curve(frames: Sequence[Frame], skips_to_the_end: bool, scaled: bool) -> svg.Svg:
    highest = max((frame.cost for frame in frames if frame.assignments), default=0)
    steps = Axis("step", Span(1, len(frames)), whole=True, least=1)
    costs = Axis("cost (scaled)" if scaled else "cost", Span(0, highest))
    chart = Chart(TOP, HEIGHT, steps, costs)
    background = chart.draw()

    places = {}  # by index, for each frame that has a cost
    for index, frame in enumerate(frames):
        if frame.assignments:
            places[index] = svg.place(chart.box.pixel((index + 1, frame.cost)))

    parts = [background.drawing, *lines(frames, places, skips_to_the_end)]
    for index in range(len(frames)):
        parts.append(cursor(chart.box, index, places))
    return svg.Svg(TOP + background.height, parts)


def lines(frames: Sequence[Frame], places: dict[int, str], skips_to_the_end: bool) -> list[str]:
    solid = ""
    dashed = ""
    last_place = ""
    for index, place in places.items():
        before = frames[index - 1]
        after_a_skip = skips_to_the_end and index == len(frames) - 1
        goes_on = bool(last_place) and before.run == frames[index].run and not after_a_skip
        if goes_on and before.assignments:
            solid += f"L{place}h0"
        else:
            solid += f"M{place}h0"
        if goes_on and before.kind in ("swap", "shift"):
            dashed += f"M{last_place}L{place}"
        last_place = place
    return [svg.stroke(solid, width=2.5), svg.stroke(dashed, width=2, dashes="3 6")]


def cursor(box: Box, index: int, places: dict[int, str]) -> str:
    drawing = svg.stroke(f"M{box.across(index + 1)} {box.top}v{box.height}", RED, 1.5)
    if index in places:
        drawing += svg.stroke(f"M{places[index]}h0", RED, 11)
    return timed("g", index, index + 1, drawing)
