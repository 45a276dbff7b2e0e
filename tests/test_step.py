import math
import re
import unittest
from unittest import mock

from simplekmeans import KMeans, Step
from simplekmeans.swaps import Proposal, Search
from simplekmeans.text.narration import Narrator, from_groups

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
        with mock.patch("simplekmeans.text.narration.Step") as step:
            KMeans(3).train(THREE_PAIRS)
            step.assert_not_called()
            KMeans(3).train(THREE_PAIRS, on_step=id)
            step.assert_called()

    def test_a_cost_that_nobody_reads_is_not_worked_out(self):
        with mock.patch.object(Narrator, "cost_at", return_value=1.0) as cost_of:
            steps = steps_of(KMeans(3, start=BAD_START), THREE_PAIRS)
        cost_of.assert_not_called()
        self.assertEqual((steps[1].cost, steps[1].cost, cost_of.call_count), (1, 1, 1))

    def test_a_step_works_out_the_very_cost_that_the_model_would(self):
        points, weights = noise(0, 40), [1, 2.5, 0, 7] * 10
        steps = steps_of(KMeans(4, start="random"), points, weights)
        self.assertEqual(steps[-2].cost, steps[-1].cost)

    def test_fields_say_what_the_words_say(self):
        steps = steps_of(KMeans(2, start=[[0], [2]]), [[0], [2], [3], [10], [11]])
        self.assertEqual([step.changed for step in steps], [None, None, None, 2, None, 0, None])
        self.assertFalse(any(step.stuck or step.crossed for step in steps))

    def test_after_a_swap_the_points_that_changed_are_counted_but_not_after_a_new_start(self):
        steps = steps_of(KMeans(3, start=BAD_START, swap_patience=1), THREE_PAIRS)
        self.assertEqual((steps[4].kind, steps[5].changed), ("swap", 3))  # 0, 20 and 21
        steps = steps_of(KMeans(3, start="random", runs=2), THREE_PAIRS)
        firsts = [after for step, after in zip(steps, steps[1:]) if step.kind == "start"]
        self.assertEqual([step.changed for step in firsts], [None, None])

    def test_a_point_that_crosses_in_a_shift_is_not_counted_again(self):
        # {0, 4} and {7} cost 8, and 4 is nearest its own mean. But {0} and {4, 7} cost 4.5.
        steps = steps_of(KMeans(2, start=[[2], [7]], swap_patience=1), [[0], [4], [7]])
        shift = [step.kind for step in steps].index("shift")
        self.assertEqual((steps[shift].crossed, steps[shift + 1].changed), ({1: 1}, 0))

    def test_a_start_from_groups_shows_them_and_counts_who_leaves_them(self):
        points, steps = [[0], [2], [3], [11]], []
        listener = from_groups(steps.append, [0, 0, 1, 1], points)
        KMeans(2, start=[[1], [7]]).train(points, on_step=listener)
        self.assertEqual(steps[0], Step("start", 0, 0, [[1], [7]], [0, 0, 1, 1], 1 + 1 + 16 + 16))
        self.assertIn("assignments [0, 0, 1, 1]", str(steps[0]))
        self.assertEqual((steps[1].changed, steps[1].describe()), (1, "1 point changed cluster"))

    def test_a_swap_tells_whether_the_loop_was_stuck_or_only_stopped(self):
        for start, stuck, word in [
            (BAD_START, True, "stuck"),
            ([[-1], [0], [1]], False, "stopped"),
        ]:
            model = KMeans(3, start=start, swap_patience=3, max_iterations=1)
            swap = steps_of(model, THREE_PAIRS)[4]
            self.assertEqual((swap.kind, swap.stuck), ("swap", stuck))
            self.assertTrue(swap.describe().startswith(word))

    def test_a_printed_step_says_what_changed(self):
        steps = steps_of(KMeans(2, start=[[0], [2]]), [[0], [2], [3], [10], [11]])
        self.assertIn("the longest move was 4.5; cost 65", str(steps[2]))
        self.assertIn("means [0], [6.5]", str(steps[2]))
        self.assertIn("2 points changed cluster; cost 45.5", str(steps[3]))
        self.assertIn("assignments [0, 0, 0, 1, 1]", str(steps[3]))

    def test_done_says_if_the_loop_did_not_converge(self):
        model = KMeans(2, start=[[0], [2]], max_iterations=1)
        done = steps_of(model, [[0], [2], [3], [10], [11]])[-1]
        self.assertEqual(done.describe(), "the loop stopped without converging")

    def test_keep_gives_enough_digits_to_show_a_small_fall(self):
        points, start = [*THREE_PAIRS, [1e6 - 1e4], [1e6 + 1e4]], [*BAD_START, [1e6]]
        proposals = [
            Proposal(1, [[0], [10], [20], [1e6]], [], math.inf),
            Proposal(0, [], [], math.inf),
        ]
        with mock.patch.object(Search, "propose", side_effect=proposals):
            keep = steps_of(KMeans(4, start=start, swap_patience=1), points)[-2]
        self.assertEqual(keep.describe(), "the cost fell from 2.000001e+08 to 2e+08")

    def test_a_move_tells_of_an_empty_cluster(self):
        steps = steps_of(KMeans(3, start=[[0], [1], [100]]), [[0], [1], [10], [11]])
        self.assertIn("empty cluster 2 restarts", steps[2].describe())
        self.assertNotIn("empty", steps[-3].describe())

    def test_with_many_points_a_step_prints_on_one_line(self):
        for step in steps_of(KMeans(3, swap_patience=1), noise(0, 30)):
            self.assertNotIn("\n", str(step))
