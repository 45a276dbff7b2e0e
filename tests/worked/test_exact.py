"""Numbers count as they were typed, and are rounded only to be written."""

import unittest
from decimal import Decimal
from fractions import Fraction

from simplekmeans.worked import solve


class AsTypedTest(unittest.TestCase):
    def test_a_true_tie_that_floats_miss(self):
        points, start = [[2], [4], [2], [9], [5], [8]], [[2], [4]]
        solution = solve(points, start)  # in round 3, 5 is 7/3 from both 8/3 and 22/3
        self.assertIn("Tie: P5 is equally near means 0 and 1; the lowest number", str(solution))
        self.assertEqual(solution.rounds[-1].assignments, [0, 0, 0, 1, 0, 1])

    def test_halves_round_up(self):
        self.assertRegex(str(solve([[0.025], [9]], [[0], [9]])), r"\(0.025\) +0.03\* +8.98\n")
        self.assertIn("= (-1.01563)", str(solve([[-1], [-1.03125]], [[0]])))

    def test_ints_fractions_and_decimals_are_taken_exactly(self):
        big, tiny = 10**17, Decimal("1e-25")
        for point, start, nearest in [
            (Fraction(2, 3), [Fraction(1), Fraction(1, 3)], 0),
            (Fraction(2, 3), [Fraction(1, 3), Fraction(1)], 0),
            (Decimal("0.2") + tiny, [Decimal("0.1"), Decimal("0.3")], 1),
            (big + 1, [0, 2 * big], 1),
            (2e-07, [1e-07, 3e-07], 0),
            (2e22, [3e22, 1e22], 0),
        ]:
            first = solve([[point], [-1]], [[x] for x in start]).rounds[0]
            self.assertEqual(first.assignments[0], nearest, point)

    def test_any_number_that_float_takes_will_do(self):
        half = type("Half", (), {"__float__": lambda self: 0.5})()
        self.assertEqual(solve([[half], [True]], [[0]]).rounds[0].means, [[0.75]])

    def test_generators_are_read_only_once(self):
        points = (map(int, row) for row in ["12", "34"])
        self.assertEqual(solve(points, iter([iter([0, 0])])).rounds[0].means, [[2, 3]])

    def test_very_large_and_small_numbers_are_printed(self):
        self.assertIn("= (1234567.3)", str(solve([[1234567.25]], [[0]])))
        self.assertIn("(5e+99); cost 5e+199", str(solve([[1e100], [1e-300]], [[0]])))

    def test_rounds_hold_floats(self):
        first = solve([[1], [Fraction(3)]], [[0]], squared=True).rounds[0]
        numbers = [*first.start[0], *first.distances[0], *first.means[0], first.cost, *first.costs]
        self.assertEqual(set(map(type, numbers)), {float})
