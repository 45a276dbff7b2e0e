import re
import unittest

from simplekmeans import FastKMeans, KMeans, plot
from simplekmeans.step import Step

from ..helpers import BAD_START, SIX, THREE_PAIRS, noise, steps_of
from .reading import NASTY, captions, visible

REGION = "fill-opacity='0.13'"
RING = "'#222222' stroke-width='1.5'"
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
            r"(?s)Round 2. Assign.*is stuck.*Swap: mean 0 jumps along the arrow.*101 to 1.5",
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
        page = re.sub("<svg class='sign'.*?</svg>", "", str(player))
        self.assertIn("<tr><td>0<td>2<td>105<tr><td>1<td>1<td>190</table>", page)
        self.assertRegex(str(player), "<td><svg[^>]*><path [^>]*#e69f00[^>]*></svg>1<")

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

    def test_rounds_are_numbered_as_on_paper_and_counted_on_through_a_swap(self):
        steps = steps_of(KMeans(3, start=BAD_START, swap_patience=1), THREE_PAIRS)
        found = [
            re.match(r"(Round \d\. )?\w+", c)[0] for c in captions(plot.Player(THREE_PAIRS, steps))
        ]
        first = ["Start", "Round 1. Assign", "Round 1. Move", "Round 2. Assign"]
        second = ["Swap", "Round 3. Assign", "Round 3. Move", "Round 4. Assign"]
        self.assertEqual(found, [*first, *second, "Kept", "Done"])

    def test_with_several_runs_each_frame_names_its_run_and_rounds_begin_again(self):
        steps = steps_of(KMeans(2, start="random", runs=3), SIX)
        found = captions(plot.Player(SIX, steps))
        self.assertEqual([words[:6] for words in found], [f"Run {s.run}." for s in steps])
        self.assertEqual("".join(found).count("Round 1. Assign"), 3)

    def test_after_a_swap_the_caption_counts_the_ringed_points_and_kept_is_not_stuck(self):
        points = noise(2, 60)
        steps = steps_of(KMeans(8, start="random", swap_patience=10), points)
        self.assertIn("keep swap", " ".join(step.kind for step in steps))
        page = str(plot.Player(points, steps))
        for frame, (step, words) in enumerate(zip(steps, captions(page))):
            if "keep" in (step.kind, steps[frame - 1].kind):
                self.assertNotIn("stuck", words)
            if steps[frame - 1].kind in ("swap", "shift"):
                self.assertRegex(
                    words, f"Assign: {len(visible(page, frame, RING))} points? changed"
                )

    def test_a_shift_rings_and_recolors_the_points_that_cross_even_in_a_sample(self):
        for count in (3, 6000):
            points = [[i, i % 97] for i in range(count)]
            assign = Step("assign", 0, 0, [[0, 0], [1, 1]], [0] * count, 1)
            crossed = dict.fromkeys(range(count * 2 // 3, count), 1)
            shift = Step("shift", 0, 0, [[0, 0], [2, 2]], [], float("inf"), crossed=crossed)
            page = str(plot.Player(points, [assign, shift]))
            rings = visible(page, 1, RING)
            self.assertAlmostEqual(len(rings), min(count, 5000) / 3, delta=1)
            self.assertCountEqual(rings, visible(page, 1, "'#e69f00' fill-opacity='1'"))
            self.assertGreater(min(rings)[0], 380)

    def test_swaps_and_shifts_are_told_by_the_names_in_the_picture(self):
        points = [[0], [4], [7], [30]]
        assign = Step("assign", 0, 0, [[2], [7]], [0, 0, 1, 1], 1)
        swap = Step("swap", 0, 0, [[2], [30]], [], float("inf"))
        shift = Step("shift", 0, 0, [[0], [5]], [], float("inf"), crossed={1: 1})
        for names, where, who in [
            ("ABCD", "to D", "B crosses to cluster 1"),
            (None, "along the arrow", "1 point crosses a border"),
        ]:
            said = captions(plot.Player(points, [assign, swap, assign, shift], point_names=names))
            self.assertIn(f"Swap: mean 1 jumps {where},", said[1])
            self.assertIn(f"Shift: {who},", said[3])

    def test_a_single_run_has_no_number(self):
        said = " ".join(captions(plot.Player(SIX, steps_of(KMeans(2), SIX))))
        self.assertNotRegex(said, "[Rr]un 0")

    def test_the_view_suits_the_last_clusters_and_not_the_first(self):
        points = [[0, 0, 0, 0], [0, 0, 9, 9], [9, 9, 0, 0], [9, 9, 9, 9]]
        first = Step("assign", 0, 0, [[0, 0, 4, 4], [9, 9, 4, 4]], [0, 0, 1, 1], 1)
        last = Step("done", 1, 0, [[4, 4, 0, 0], [4, 4, 9, 9]], [0, 1, 0, 1], 1)
        self.assertIn(
            "dimensions: c and d, chosen", str(plot.Player(points, [first, last], names="abcd"))
        )

    def test_known_classes_get_a_frame_after_the_result(self):
        steps = steps_of(KMeans(2, start=[[0, 0], [3, 1]]), SIX)
        page = str(plot.Player(SIX, steps, labels="bbaaaa"))
        self.assertIn("known classes", captions(page)[len(steps)])
        for frame, style, count in [(len(steps) - 1, "1", 3), (len(steps), "0.85", 2)]:
            self.assertEqual(len(visible(page, frame, f"'#0072b2' fill-opacity='{style}'")), count)
        self.assertEqual(len(visible(page, len(steps), "#b0b0b0")), 6)

    def test_regions_can_be_left_out(self):
        page = str(plot.Player(SIX, steps_of(KMeans(2), SIX), regions=False))
        self.assertEqual(visible(page, 1, REGION), [])

    def test_the_result_says_that_it_holds_means_and_gives_the_units_of_the_cost(self):
        steps = steps_of(KMeans(2, start=[[0], [9]]), [[0], [1], [9]])
        page = str(plot.Player([[0], [1], [9]], steps, original=[[100], [110], [190]]))
        self.assertRegex(page, "of each cluster, in the original units.*Cost 0.5.*scaled units")
        self.assertIn("(cost 0.5 in scaled units)", captions(page)[-1])
        self.assertIn(">x (scaled)<", page)
        self.assertNotIn("scaled", str(plot.Player([[0], [1], [9]], steps)))

    def test_a_wide_result_is_split_and_loses_no_number(self):
        points = noise(0, 40, 9)
        model = KMeans(8, start="random")
        page = str(plot.Player(points, steps_of(model, points)))
        cells = re.findall("<td>([^<]*)", page)
        self.assertGreater(page.count("<table>"), 1)
        self.assertLessEqual({f"{x:.6g}" for center in model.means for x in center}, set(cells))

    def test_a_notebook_that_cannot_show_it_gets_a_line_of_text(self):
        player = plot.Player(SIX, title="<b>")
        self.assertIsNone(player._repr_html_())
        self.assertIn("no steps yet", repr(player))
        KMeans(2, start=[[0, 0], [3, 1]]).train(SIX, on_step=player)
        self.assertIn("Player of 7 steps: <b>", repr(player))
        self.assertIn("Player of 7 steps: &#60;b", player._repr_html_().split("</iframe>")[1])

    def test_a_point_that_crosses_is_ringed_in_the_shift_and_not_again(self):
        first = Step("assign", 0, 0, [[0], [9]], [0, 0, 1], 9)
        shift = Step("shift", 0, 0, [[0], [6]], [], float("inf"), crossed={1: 1})
        second = Step("assign", 0, 0, [[0], [6]], [0, 1, 1], 8, changed=0)
        page = str(plot.Player([[0], [4], [9]], [first, shift, second]))
        self.assertEqual([len(visible(page, frame, RING)) for frame in range(3)], [0, 1, 0])

    def test_each_run_begins_with_points_that_have_no_cluster(self):
        steps = steps_of(KMeans(2, start="random", runs=3), SIX)
        page = str(plot.Player(SIX, steps))
        for frame, step in enumerate(steps):
            self.assertEqual(len(visible(page, frame, "#777777")), 6 if step.kind == "start" else 0)

    def test_a_mean_that_starts_far_from_the_points_is_in_the_picture(self):
        page = str(plot.Player(SIX, steps_of(KMeans(2, start=[[0, 0], [90, 1]]), SIX)))
        self.assertLess(max(visible(page, 0, "#ffffffaa"))[0], 610)

    def test_a_result_with_many_columns_gives_each_a_row(self):
        points = noise(0, 9, 12)
        page = str(plot.Player(points, steps_of(KMeans(2), points)))
        self.assertEqual((page.count("<table>"), page.count("<tr>")), (1, 14))
