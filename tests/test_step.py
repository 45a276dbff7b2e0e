import math
import re
import unittest
from unittest import mock

from simplekmeans import KMeans, Step

from .helpers import BAD_START, THREE_PAIRS, noise, outcome, steps_of


class StepTest(unittest.TestCase):
    def test_steps_are_snapshots_of_a_loop_worked_on_paper(self):
        stuck = [0, 1, 2, 2, 2, 2]
        self.assertEqual(
            steps_of(KMeans(3, start=BAD_START), THREE_PAIRS),
            [
                Step("start", 0, 0, BAD_START, [], math.inf),
                Step("assign", 0, 0, BAD_START, stuck, 25 + 16 + 25 + 36),
                Step("move", 0, 1, [[0], [1], [15.5]], stuck, 101),
                Step("assign", 0, 1, [[0], [1], [15.5]], stuck, 101),
                Step("done", 0, 1, [[0], [1], [15.5]], stuck, 101),
            ],
        )

    def test_steps_come_in_order_and_the_last_equals_the_model(self):
        model = KMeans(5, start="random", runs=3, swap_patience=2)
        steps = steps_of(model, noise(0, 40))
        loop = "assign (move assign )+"
        pattern = (
            f"(start {loop}((swap {loop}|shift {loop}|swap {loop}shift {loop})keep )*){{3}}done"
        )
        self.assertTrue(re.fullmatch(pattern, " ".join(step.kind for step in steps)))
        done = steps[-1]
        self.assertEqual(
            (done.means, done.assignments, done.cost, done.iteration), outcome(model)[:4]
        )

    def test_done_names_the_run_that_was_kept(self):
        costs = [KMeans(6, start="random", seed=s).train(noise(0, 40)).cost for s in range(2, 7)]
        done = steps_of(KMeans(6, start="random", runs=5, seed=2), noise(0, 40))[-1]
        self.assertNotIn(done.run, (0, 4))
        self.assertEqual(done.run, costs.index(min(costs)))
        self.assertIn(f"run {done.run} was the cheapest", done.describe())

    def test_what_rounding_leaves_of_a_zero_prints_as_zero(self):
        self.assertIn("means [0]", str(steps_of(KMeans(1), [[0.1], [0.2], [-0.3]])[-1]))

    def test_a_listener_cannot_disturb_training(self):
        def vandal(step):
            step.means[0][0] = 1e6
            step.assignments.clear()

        disturbed = KMeans(3).train(noise(0, 20), on_step=vandal)
        self.assertEqual(outcome(disturbed), outcome(KMeans(3).train(noise(0, 20))))

    def test_no_snapshot_is_made_without_a_listener(self):
        with mock.patch("simplekmeans.step.Step") as step:
            KMeans(3).train(THREE_PAIRS)
        step.assert_not_called()

    def test_a_cost_that_nobody_reads_is_not_worked_out(self):
        with mock.patch("simplekmeans.KMeans.total_cost", return_value=1.0) as total_cost:
            steps_of(KMeans(3, start=BAD_START), THREE_PAIRS)
        total_cost.assert_called_once()  # for the result itself

    def test_a_printed_step_says_what_changed(self):
        steps = steps_of(KMeans(2, start=[[0], [2]]), [[0], [2], [3], [10], [11]])
        self.assertIn("the longest move was 4.5; cost 65", str(steps[2]))
        self.assertIn("means [0], [6.5]", str(steps[2]))
        self.assertIn("2 points changed cluster; cost 45.5", str(steps[3]))
        self.assertIn("assignments [0, 0, 0, 1, 1]", str(steps[3]))

    def test_a_move_tells_of_an_empty_cluster(self):
        steps = steps_of(KMeans(3, start=[[0], [1], [100]]), [[0], [1], [10], [11]])
        self.assertIn("empty cluster 2 restarts", steps[2].describe())
        self.assertNotIn("empty", steps[-3].describe())

    def test_with_many_points_a_step_prints_on_one_line(self):
        for step in steps_of(KMeans(3, swap_patience=1), noise(0, 30)):
            self.assertNotIn("\n", str(step))
