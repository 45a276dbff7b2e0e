import unittest

from simplekmeans.worked.rounds import Distance, Problem
from simplekmeans.worked.show_work import PaperKMeans

from ..helpers import BAD_START, THREE_PAIRS


def model_of(points, start, distance=Distance.SQUARED):
    problem = Problem(points, "ABCDEFGH"[: len(points)], distance)
    return PaperKMeans(problem, len(start), problem.rounds_from_means(start))


class ModelTest(unittest.TestCase):
    def test_its_means_are_the_nearest_floats_to_the_exact_ones(self):
        points = [[0.1], [0.2], [0.3]]  # in floats, their mean is 0.20000000000000004
        self.assertEqual(model_of(points, [[0]]).train(points).means, [[0.2]])

    def test_a_listener_sees_an_empty_cluster_get_the_point_that_it_gets_on_paper(self):
        # From their mean (0, 0), the first is farthest by Manhattan, and the second by a ruler.
        points, steps = [[3, 3], [-5, 0], [2, -3]], []
        model = model_of(points, [[0, 0], [99, 99]], Distance.MANHATTAN)
        model.train(points, on_step=steps.append)
        first_move = next(step for step in steps if step.kind == "move")
        self.assertEqual(list(map(list, first_move.means)), [[0, 0], [3, 3]])

    def test_a_swap_that_did_not_help_is_shown_as_such(self):
        model = model_of(THREE_PAIRS, BAD_START).train(THREE_PAIRS)
        before = model.snapshot()
        model.settle(THREE_PAIRS, [1] * 6, [[0], [1], [21]], first_step="swap")
        model.go_back_to(before)
        self.assertRegex(
            str(model.solution()),
            r"(?s)mean 2 jumps from \(15.5\) to \(21\)\..*result is that of round 2.$",
        )

    def test_means_stay_exact_through_a_swap(self):
        points = [[0], [0], [2], [4], [4], [6], [50], [60]]
        model = model_of(points, [[1], [5], [50]]).train(points)
        model.settle(points, [1] * 8, [*model.means[:2], [60]], first_step="swap")
        after_the_swap = model.solution().loops[1].rounds[0]
        self.assertEqual(repr(after_the_swap.start), "[[2/3], [14/3], [60]]")
