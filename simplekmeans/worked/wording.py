"""The tables and sentences of one round of a worked answer."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ..bookkeeping.distances import MARGIN, members_of
from ..reporting.printing import coordinates, number
from ..vector import Means, Vector
from .page import Paragraph, Table
from .rounds import Round

DECIMALS = 2  # of a distance, unless it takes more to see which mean is nearest


class Wording:
    """Puts rounds into words, for points with these names."""

    def __init__(self, points: Sequence[Vector], names: Sequence[str]) -> None:
        self.points = points
        self.names = names

    def table(self, this: Round) -> Table:
        """A row for each point, with its distance to each mean."""
        header = ["point"]
        for cluster, center in enumerate(this.start):
            header.append(f"to {cluster} {spelled(center, self.points)}")

        decimals = decimals_for(this)
        rows = [header]
        for i, point in enumerate(self.points):
            cells = distance_cells(this.distances[i], this.assignments[i], decimals)
            rows.append([f"{self.names[i]} {spelled(point)}", *cells])
        return Table(rows)

    def remarks(self, this: Round, previous: list[int]) -> Paragraph:
        """What follows from the table. `previous` holds the groups before this round, if any."""
        lines = self.ties(this)
        changed = [name for name, a, b in zip(self.names, previous, this.assignments) if a != b]
        if changed:
            lines.append(f"Changed cluster: {', '.join(changed)}.")
        lines += self.averages(this.assignments, this.means)
        lines.append(f"Cost, the sum of squared distances to these means: {number(this.cost)}")
        if this.assignments == previous:
            lines.append("No point changed cluster, so no mean moves and the loop stops.")
        return Paragraph(lines)

    def ties(self, this: Round) -> list[str]:
        lines = []
        for name, distances, chosen in zip(self.names, this.distances, this.assignments):
            tied = equally_near(distances, chosen)
            if len(tied) > 1:
                which = " and ".join(map(str, tied))
                rule = "the lowest number wins" if chosen == tied[0] else "rounding decides"
                lines.append(
                    f"Tie: {name} is equally near means {which}; {rule}, so it joins {chosen}."
                )
        return lines

    def averages(self, assignments: list[int], means: Means) -> list[str]:
        """A line for each cluster, which shows how its mean is found."""
        lines = []
        for cluster, members in enumerate(members_of(assignments, len(means))):
            if members:
                lines.append(f"Cluster {cluster} = {self.average(members, means[cluster])}")
            else:
                lines.append(
                    f"Cluster {cluster} is empty, so its mean goes to the point farthest from the "
                    f"other means: {spelled(means[cluster])}"
                )
        return lines

    def average(self, members: list[int], center: Vector) -> str:
        names = ", ".join(self.names[i] for i in members)
        points = [self.points[i] for i in members]
        total = [math.fsum(column) for column in zip(*points)]
        division = f"{spelled(total, points)} / {len(members)}"
        return f"{{{names}}}: mean {division} = {spelled(center, points)}"


def equally_near(distances: list[float], chosen: int) -> list[int]:
    """Return the means that are as near as the chosen one."""
    limit = distances[chosen] * (1 + MARGIN)
    return [cluster for cluster, distance in enumerate(distances) if distance <= limit]


def decimals_for(this: Round) -> int:
    """Whole distances need no decimals. Others get so many that no close call looks like a tie."""
    if all(distance.is_integer() for row in this.distances for distance in row):
        return 0
    decimals = DECIMALS
    for distances, chosen in zip(this.distances, this.assignments):
        tied = equally_near(distances, chosen)
        for cluster, distance in enumerate(distances):
            if cluster not in tied:
                gap = distance - distances[chosen]
                decimals = max(decimals, math.ceil(-math.log10(gap)))
    return decimals


def distance_cells(distances: list[float], chosen: int, decimals: int) -> list[str]:
    cells = []
    for cluster, distance in enumerate(distances):
        nudged = distance * (1 + 1e-15)  # as on paper, halves go up
        mark = "*" if cluster == chosen else " "
        cells.append(f"{nudged:.{decimals}f}{mark}")
    return cells


def spelled(point: Vector, members: Sequence[Vector] = ()) -> str:
    return f"({', '.join(coordinates(point, members))})"
