"""The tables and sentences of a worked answer."""

from functools import cached_property

from ..subsets import members_of
from ..summary import is_listed_by_value
from ..text.printing import as_name
from . import geometry
from .fraction import ZERO, Fraction, times_ten_to, total
from .geometry import Distance, Point
from .page import Paragraph, Table
from .problem import Problem
from .rounds import ExactRound, Loop, Start
from .spelling import spell, spell_point, with_decimals

DECIMALS = 2  # of a distance, unless it takes more to see which mean is nearest
ABOUT_MANHATTAN = (
    "The means are still averages, and the cost is still the sum of squared straight-line "
    "distances. So the cost may rise from one round to the next."
)


class Wording:
    """Puts the rounds of a problem into words."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.names = [as_name(name) for name in problem.names]
        self.member_names = self.names
        if is_listed_by_value(problem.names, len(problem.points[0])):
            self.member_names = [spell(x) for [x] in problem.points]

    @cached_property
    def row_titles(self) -> list[str]:
        points = map(spell_point, self.problem.points)
        return [f"{name} {point}" for name, point in zip(self.names, points)]

    def legend(self) -> Paragraph:
        kind = self.problem.distance
        lines = [f"{kind.value.capitalize()} distances; a * marks the nearest mean."]
        if kind is Distance.MANHATTAN:
            lines.append(ABOUT_MANHATTAN)
        return Paragraph(lines)

    def table(self, this: ExactRound) -> Table:
        """A row for each point, with its distance to each mean."""
        header = ["point"]
        for cluster, center in enumerate(this.start):
            header.append(f"to {cluster} {spell_point(center)}")

        distances = geometry.distances(self.problem.points, this.start, self.problem.distance)
        decimals = decimals_for(distances, self.problem.nearest_means(this.start))
        rows = [header]
        for title, row, chosen in zip(self.row_titles, distances, this.assignments):
            rows.append([title, *distance_cells(row, chosen, decimals)])
        return Table(rows)

    def remarks(self, this: ExactRound, previous: list[int]) -> Paragraph:
        """What follows from the table. `previous` holds the groups before this round, if any."""
        lines = self.ties(this)
        changed = [name for name, a, b in zip(self.names, previous, this.assignments) if a != b]
        if changed:
            lines.append(f"Changed cluster: {', '.join(changed)}.")
        lines += self.averages(this.assignments, this.means)
        lines.append(f"Cost, the sum of squared distances to these means: {self.cost(this)}")
        if this.assignments == previous:
            lines.append("No point changed cluster, so no mean moves and the loop stops.")
        return Paragraph(lines)

    def ties(self, this: ExactRound) -> list[str]:
        lines = []
        for name, nearest in zip(self.names, self.problem.nearest_means(this.start)):
            if len(nearest) > 1:
                lines.append(
                    f"Tie: {name} is equally near means {' and '.join(map(str, nearest))}; "
                    f"the lowest number wins, so it joins {nearest[0]}."
                )
        return lines

    def averages(self, assignments: list[int], means: list[Point]) -> list[str]:
        """A line for each cluster, with how its mean is found, and its cost."""
        lines = []
        costs = self.problem.costs(assignments, means)
        for cluster, members in enumerate(members_of(assignments, len(means))):
            if members:
                average = self.average(members, means[cluster])
                lines.append(f"Cluster {cluster} = {average}; cost {spell(costs[cluster])}")
            else:
                lines.append(
                    f"Cluster {cluster} is empty, so its mean goes to the point farthest from the "
                    f"other means: {spell_point(means[cluster])}"
                )
        return lines

    def average(self, members: list[int], center: Point) -> str:
        names = ", ".join(self.member_names[i] for i in members)
        added = geometry.sum_of([self.problem.points[i] for i in members])
        return f"{{{names}}}: mean {spell_point(added)} / {len(members)} = {spell_point(center)}"

    def cost(self, this: ExactRound) -> str:
        return spell(total(self.problem.costs(this.assignments, this.means)))

    def first_groups(self, start: Start) -> Paragraph:
        return Paragraph(["The first groups:", *self.averages(start.groups, start.means)])

    def new_start(self, stuck: ExactRound, loop: Loop) -> Paragraph:
        """Say what the search did after the round in which the last loop was stuck."""
        opening = f"The loop is stuck at cost {self.cost(stuck)}, so"
        if loop.cause == "swap":
            return Paragraph([f"{opening} {jumps(stuck.means, loop.start.means)}."])
        crossings = self.crossings(stuck.assignments, loop.start.groups)
        averages = self.averages(loop.start.groups, loop.start.means)
        return Paragraph([f"{opening} {crossings} and the means follow:", *averages])

    def crossings(self, before: list[int], after: list[int]) -> str:
        phrases = []
        for name, old, new in zip(self.names, before, after):
            if old != new:
                phrases.append(f"{name} crosses to cluster {new}")
        return ", ".join(phrases)


def jumps(before: list[Point], after: list[Point]) -> str:
    phrases = []
    for cluster, (old, new) in enumerate(zip(before, after)):
        if old != new:
            phrases.append(f"mean {cluster} jumps from {spell_point(old)} to {spell_point(new)}")
    return ", ".join(phrases)


def decimals_for(distances: list[list[Fraction]], nearest_means: list[list[int]]) -> int:
    """Whole distances need no decimals. Others get so many that no close call looks like a tie."""
    if all(distance.denominator == 1 for row in distances for distance in row):
        return 0
    decimals = DECIMALS
    for row, nearest in zip(distances, nearest_means):
        others = [distance for cluster, distance in enumerate(row) if cluster not in nearest]
        if others:
            lead = min(others) - row[nearest[0]]
            while ZERO < lead < times_ten_to(-decimals):
                decimals += 1
    return decimals


def distance_cells(distances: list[Fraction], chosen: int, decimals: int) -> list[str]:
    cells = []
    for cluster, distance in enumerate(distances):
        mark = "*" if cluster == chosen else " "
        cells.append(with_decimals(distance, decimals) + mark)
    return cells
