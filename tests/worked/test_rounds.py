"""The rounds are what exact arithmetic gives."""

import random
import re
import unittest

from simplekmeans import KMeans, data
from simplekmeans.worked import solve
from simplekmeans.worked.exact import floats
from simplekmeans.worked.rounds import Distance, Problem
from simplekmeans.worked.solution import Loop, Solution

from ..helpers import noise
from . import by_hand
from .by_hand import CIRCLE, CIRCLE_GROUPS


def random_problem(rng):
    """Few different values, so that ties and halves are common."""
    unit, dimensions, k = rng.choice([1, 10, 10, 100, 40]), rng.randint(1, 3), rng.randint(2, 3)

    def point():
        return [rng.randint(-4, 9) / unit for _ in range(dimensions)]

    while True:
        points = [point() for _ in range(rng.randint(4, 8))]
        if len(set(map(tuple, points))) >= k:
            return points, rng.choice([points[:k], [point() for _ in range(k)]])


class AgainstFractionsTest(unittest.TestCase):
    def test_every_group_and_printed_digit_of_3000_problems(self):
        ties = empty = 0
        for seed in range(3000):
            rng = random.Random(seed)
            typed, start = random_problem(rng)
            option = rng.choice([{}, {"squared": True}, {"manhattan": True}])
            measure = by_hand.manhattan if "manhattan" in option else by_hand.squared
            points, k = by_hand.exact(typed), len(start)
            if seed % 4:
                solution = solve(typed, start, **option)
                expected = by_hand.rounds(points, by_hand.exact(start), measure)
            else:
                groups = [i % k for i in range(len(points))]
                solution = solve(typed, groups=groups, **option)
                means = by_hand.averages(points, groups, k)
                expected = by_hand.rounds(points, means, measure, groups)

            texts = solution.markdown().replace("\\", "").split("### Round")[1:]
            self.assertEqual([r.assignments for r in solution.rounds], [e[2] for e in expected])
            self.assertEqual(len(texts), len(expected))
            for text, this, wanted in zip(texts, solution.rounds, expected):
                self.check_table(text, this, wanted, root=not option)
                self.check_clusters(text, this, wanted, points)
                ties += "Tie:" in text
                empty += "is empty" in text
        self.assertGreater(min(ties, empty), 300)

    def check_table(self, text, this, wanted, root):
        start, table, groups, _ = wanted
        header, _, *rows = [line.split("|")[2:-1] for line in re.findall(r"(?m)^\|.*", text)]
        self.assertEqual(header, [f" to {i} {by_hand.spelled(m)} " for i, m in enumerate(start)])
        for cells, row, group, found in zip(rows, table, groups, this.distances):
            values = [by_hand.decimal(value, root) for value in row]
            printed = [cell.strip(" *") for cell in cells]
            decimals = len(printed[0].partition(".")[2])
            self.assertEqual(printed, [by_hand.to_decimals(value, decimals) for value in values])
            self.assertEqual(["*" in cell for cell in cells], [i == group for i in range(len(row))])
            self.assertEqual(printed.count(printed[group]), row.count(row[group]))  # no false tie
            self.assertTrue(decimals >= 2 or all(value % 1 == 0 for value in values))
            for number, value in zip(found, values):
                self.assertAlmostEqual(number, float(value), places=12)
        self.assertEqual(text.count("Tie:"), sum(row.count(min(row)) > 1 for row in table))

    def check_clusters(self, text, this, wanted, points):
        _, _, groups, means = wanted
        costs = []
        for cluster, center in enumerate(means):
            own = by_hand.members(points, groups, cluster)
            costs.append(sum(by_hand.squared(point, center) for point in own))
            ending = f"other means: {by_hand.spelled(center)}"
            if own:
                total = by_hand.spelled([sum(column) for column in zip(*own)])
                ending = f"mean {total} / {len(own)} = {by_hand.spelled(center)}"
                ending += f"; cost {by_hand.six_digits(costs[-1])}"
            line = re.search(f"Cluster {cluster} .*", text)[0].rstrip()
            self.assertEqual(line[-len(ending) :], ending)
        self.assertEqual(re.search(r"these means: (\S+)", text)[1], by_hand.six_digits(sum(costs)))
        self.assertEqual(this.means, [list(map(float, center)) for center in means])
        self.assertEqual((this.cost, this.costs), (float(sum(costs)), list(map(float, costs))))

    def test_without_ties_the_rounds_end_where_kmeans_does(self):
        for seed in range(20):
            points = noise(seed, 30)
            model = KMeans(4, start=points[:4]).train(points)
            rounds = solve(points, points[:4]).rounds
            self.assertEqual(rounds[-1].assignments, model.assignments)
            self.assertEqual(len(rounds), model.iterations + 1)


class ManhattanTest(unittest.TestCase):
    def test_it_can_choose_another_mean(self):
        points, start = [[0, 0], [9, 9]], [[3, 3], [5, 0]]
        self.assertEqual(solve(points, start).rounds[0].assignments[0], 0)
        first = solve(points, start, manhattan=True).rounds[0]
        self.assertEqual((first.distances[0], first.assignments[0]), ([6, 5], 1))

    def test_the_cost_may_rise_and_the_work_says_so(self):
        points = [[2, 0], [9, 8], [7, 6], [3, 9], [9, 1], [4, 5], [5, 5]]
        solution = solve(points, points[:2], manhattan=True)
        self.assertLess(solution.rounds[0].cost, solution.rounds[1].cost)
        self.assertRegex(solution.markdown(), "(?s)^Manhattan distances.*the cost may rise")
        self.assertNotIn("may rise", solve(points, points[:2]).markdown())

    def test_rounds_that_would_repeat_forever_end(self):
        first, second = CIRCLE_GROUPS
        solution = solve(CIRCLE, groups=first, manhattan=True)
        self.assertEqual([each.assignments for each in solution.rounds], [second, first])
        self.assertIn("These are the first groups again.", str(solution))
        solution = solve(CIRCLE, solution.rounds[0].start, manhattan=True)
        self.assertEqual([each.assignments for each in solution.rounds], [second, first, second])
        self.assertIn("These are the groups of round 1 again.", str(solution))
        self.assertNotIn("No point changed", str(solution))

    def test_it_cannot_also_be_squared(self):
        with self.assertRaisesRegex(ValueError, "not both"):
            solve([[0]], [[0]], squared=True, manhattan=True)


class StandardizedTest(unittest.TestCase):
    def problem(self, points, distance=Distance.SQUARED):
        return Problem(points, [], distance, standardize=True)

    def test_the_points_are_those_of_standardize(self):
        points = [[x, 1000 * y, 0.1] for x, y in noise(0, 20)]
        for ours, theirs in zip(
            floats(self.problem(points).points), data.standardize(points).points
        ):
            for a, b in zip(ours, theirs):
                self.assertAlmostEqual(a, b, places=12)

    def test_a_tie_between_columns_of_different_spread_is_still_a_tie(self):
        for distance in Distance:
            problem = self.problem([[0, 0], [1, 3], [2, 6]], distance)
            first, *_ = problem.rounds_from_means([[1, 0], [0, 3], [0, 3.000001]])
            self.assertEqual(first.nearest[0], [0, 1])

    def test_a_half_still_rounds_up(self):
        points = [[-3], [3]]  # the deviation is 3, so 0.075 becomes 0.025
        problem = Problem(points, ["A", "B"], Distance.MANHATTAN, standardize=True)
        loop = Loop("start", problem.rounds_from_means([[-2.925], [3]]))
        self.assertRegex(str(Solution(problem, [loop])), r"A \(-1\) +0.03\*")
