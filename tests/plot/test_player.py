import re
import unittest

from simplekmeans import FastKMeans, KMeans, plot
from simplekmeans.step import Step

from ..helpers import BAD_START, SIX, THREE_PAIRS, noise, steps_of
from .reading import NASTY, captions, visible

REGION = "fill-opacity='0.13'"
TRAIL = "'#222222' stroke-width='2'"


class PlayerTest(unittest.TestCase):
    def test_each_frame_shows_the_clusters_of_its_step_and_rings_the_points_that_changed(self):
        points = noise(0, 25)
        steps = steps_of(KMeans(3, start="random", swap_patience=2), points)
        page = str(plot.Player(points, steps))
        pieces = re.findall(
            r"<g data-first='(\d+)' data-end='(\d+)'[^>]*><path d='([^']*)' ([^>]*)>", page
        )

        def count(frame, style):
            return sum(
                d.count("M") for a, b, d, s in pieces if int(a) <= frame < int(b) and style in s
            )

        before = []
        for frame, step in enumerate(steps):
            now = step.assignments or before
            for cluster, color in enumerate(["#0072b2", "#e69f00", "#009e73"]):
                self.assertEqual(count(frame, f"'{color}' fill-opacity='1'"), now.count(cluster))
            changed = sum(a != b for a, b in zip(before, now)) if step.kind == "assign" else 0
            self.assertEqual(count(frame, "'#222222' stroke-width='1.5'"), changed)
            before = now

    def test_a_swap_is_shown_in_full(self):
        steps = steps_of(KMeans(3, start=BAD_START, swap_patience=1), THREE_PAIRS)
        page = str(plot.Player(THREE_PAIRS, steps, names=[NASTY], title=NASTY))
        self.assertRegex(
            page,
            r"(?s)Iteration 1. Assign.*is stuck.*cost 101, so mean 0 jumps.*101 to 1.5",
        )
        self.assertEqual(page.count("<script>"), 1)
        self.assertNotRegex(page, "src=|https:")

    def test_a_long_train_on_5000_points_stays_under_5_mb_and_says_what_it_skips(self):
        points = noise(0, 5000)
        player = plot.Player(points)
        FastKMeans(6, start="random", runs=16, max_iterations=1).train(points, on_step=player)
        self.assertLess(len((page := str(player)).encode()), 5_000_000)
        self.assertRegex(page, "Done.*steps are left out")

    def test_the_cost_curve_passes_through_every_cost_and_is_dashed_across_a_swap(self):
        steps = steps_of(KMeans(3, start=BAD_START, swap_patience=1), THREE_PAIRS)
        curve = str(plot.Player(THREE_PAIRS, steps)).split("<svg")[-1]
        solid, dashed = re.findall(r"d='([^']*)' fill='none' stroke='#222222'", curve)
        heights = [float(y) for y in re.findall(r"([\d.]+)h0", solid)]
        costs = [102, 101, 101, 52.5, 1.5, 1.5, 1.5, 1.5]
        for y, cost in zip(heights, costs):
            share = (y - heights[0]) / (heights[-1] - heights[0])
            self.assertAlmostEqual(share, (102 - cost) / 100.5, places=2)
        self.assertEqual((len(heights), solid.count("M")), (8, 2))
        self.assertRegex(dashed, rf"^M\S+ {heights[2]:g}L\S+ {heights[3]:g}$")

    def test_the_last_frame_gives_sizes_and_means_in_the_original_units(self):
        player = plot.Player([[0], [1], [9]], original=[[100], [110], [190]])
        KMeans(2, start=[[0], [9]]).train([[0], [1], [9]], on_step=player)
        self.assertIn("<tr><td>0<td>2<td>105<tr><td>1<td>1<td>190</table>", str(player))

    def test_it_refuses_steps_that_are_not_its_own(self):
        steps = steps_of(KMeans(3, start=BAD_START), THREE_PAIRS)
        for points, given, message in [
            (THREE_PAIRS[1:], steps, "other points"),
            (THREE_PAIRS, steps * 2, "one train"),
            (THREE_PAIRS, [], "no steps"),
        ]:
            with self.assertRaisesRegex(ValueError, message):
                str(plot.Player(points, given))

    def test_regions_are_drawn_only_if_every_dimension_is(self):
        for dimensions, regions in [(1, 3), (2, 3), (3, 0)]:
            points = noise(0, 20, dimensions)
            page = str(plot.Player(points, steps_of(KMeans(3), points)))
            self.assertEqual(len(visible(page, 1, REGION)), regions)

    def test_trails_grow_during_a_loop_and_are_gone_at_its_end(self):
        steps = steps_of(KMeans(2, start=[[0, 0], [3, 1]]), SIX)
        page = str(plot.Player(SIX, steps))
        counts = [len(visible(page, frame, TRAIL)) for frame in range(len(steps))]
        self.assertEqual(counts, [0, 0, 2, 2, 4, 4, 0])

    def test_very_many_points_get_fewer_frames(self):
        player = plot.Player([[0.0]] * 200_000)
        for _ in range(160):
            player(Step("start", 0, 0, [[0]], [], float("inf")))
        self.assertEqual(len(player.recording.frames), 149)

    def test_the_cost_curve_is_broken_before_a_result_that_comes_from_an_earlier_run(self):
        kinds_and_runs = [("assign", 0), ("move", 0), ("assign", 1), ("done", 0)]
        steps = [Step(kind, run, 1, [[1]], [0, 0], 2) for kind, run in kinds_and_runs]
        curve = str(plot.Player([[0], [2]], steps)).split("<svg")[-1]
        solid = re.search(r"d='([^']*)' fill='none' stroke='#222222'", curve)[1]
        self.assertEqual(re.findall("[ML]", solid), ["M", "L", "M", "M"])

    def test_a_loop_is_called_stuck_by_the_field_of_the_next_step_and_not_by_its_words(self):
        for stuck in (True, False):
            words = "anything" if stuck else "stuck"
            assign = Step("assign", 0, 1, [[1]], [0, 0], 2)
            swap = Step("swap", 0, 0, [[2]], [], float("inf"), words, stuck=stuck)
            self.assertEqual("stuck" in captions(plot.Player([[0], [2]], [assign, swap]))[0], stuck)
