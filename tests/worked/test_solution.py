import unittest

from simplekmeans.worked import solve

from ..helpers import SIX, noise


class SolveTest(unittest.TestCase):
    def test_the_rounds_of_the_tutorial(self):
        first, second, last = solve(SIX, ["A", "C"], "ABCDEF", squared=True).rounds
        self.assertEqual(first.distances[1:4], [[4, 10], [10, 0], [52, 18]])
        self.assertEqual((first.assignments, first.means), ([0, 0, 1, 1, 1, 1], [[0, 1], [6, 4]]))
        self.assertEqual([each.cost for each in (first, second, last)], [34, 16, 16])
        self.assertEqual((last.assignments, last.means), (second.assignments, [[1, 1], [7, 5]]))

    def test_it_prints_as_a_textbook_does(self):
        solution = solve(SIX, [[0, 0], [3, 1]])
        for words in [
            r"P2 \(0, 2\) +2.00\* +3.16\n",
            r"Cluster 1 = \{P3, P4, P5, P6\}: mean \(24, 16\) / 4 = \(6, 4\); cost 32\nCost.*: 34",
            "Changed cluster: P3.",
            "No point changed cluster, so .* stops.$",
        ]:
            self.assertRegex(str(solution), words)
        self.assertIn("### Round 3\n\n| point | to 0 (1, 1) | to 1 (7, 5) |\n", solution.markdown())

    def test_a_tie_and_an_empty_cluster_are_pointed_out(self):
        tie = "Tie: P2 is equally near means 0 and 1; the lowest number wins, so it joins 0."
        self.assertIn(tie, str(solve([[0], [1], [2]], [[0], [2]])))
        self.assertIn("number wins, so it joins 0", str(solve([[0.2], [0]], [[0.1], [0.3]])))
        self.assertRegex(
            str(solve([[0], [1], [9]], [[0], [99]])), r"(?s)1 is empty.*farthest.*\(9\)"
        )

    def test_a_close_call_gets_the_decimals_that_decide_it(self):
        self.assertRegex(str(solve([[0], [3]], [[-1.0004], [1]])), r"1.0004 +1.0000\*")
        self.assertRegex(str(solve([[0], [3]], [[-1.01], [1]])), r"1.01 +1.00\*")

    def test_halves_round_up_and_a_number_as_a_name_is_marked(self):
        text = str(solve([[0, 0]], [[0.25, 0.25]], ["7"], squared=True))
        self.assertRegex(text, r"#7 \(0, 0\) +0.13\*")

    def test_first_groups_are_averaged_and_may_be_final(self):
        solution = solve(SIX, groups=["10", "10", "10", "9", "9", "9"])
        self.assertEqual([each.start for each in solution.rounds], [[[7, 5], [1, 1]]])
        self.assertRegex(str(solution), "(?s)first groups:\nCluster 0 = {P4, P5, P6}.*stops")
        self.assertIn('Group "9" becomes cluster 0, group "10" becomes cluster 1.', str(solution))

    def test_names_stay_text(self):
        markdown = solve([[0], [1]], [[0]], ["<b>*|", "$a$\n#"]).markdown()
        self.assertIn(r"{&lt;b>\*\|, \$a\$ \#}", markdown)

    def test_long_work_is_not_printed(self):
        solution = solve(noise(0, 101), ["1", "2"])
        self.assertRegex(str(solution), "^The work is too long to show: 101 points")
        self.assertEqual(len(solution.rounds[0].distances), 101)

    def test_a_bad_start_is_named(self):
        for start, names, message in [
            (["A", "Z"], "ABCDEF", "no complete row is named 'Z'"),
            (["A", "1"], "ABCDEF", "named twice"),
            (["A"], "ABCDEA", "more than one row"),
            ([[0]], "ABCDEF", "1 coordinate"),
            ([[0, 0]], "ABC", "3 names for 6"),
        ]:
            with self.assertRaisesRegex(ValueError, message):
                solve(SIX, start, names)

    def test_the_first_line_says_which_distances_the_tables_hold(self):
        self.assertRegex(str(solve(SIX, SIX[:2])), "^Straight-line distances")
        self.assertRegex(str(solve(SIX, SIX[:2], squared=True)), "^Squared distances")

    def test_whole_distances_get_no_decimals(self):
        text = str(solve(SIX, ["A", "C"], "ABCDEF", squared=True))
        self.assertRegex(text, r"D \(6, 4\) +52 +18\*\n")

    def test_up_to_5000_distances_are_printed(self):
        points = [[x] for x in range(100)]  # in even stretches, which two rounds confirm
        self.assertIn("Round 2", str(solve(points, [[4 * i + 1.5] for i in range(25)])))
        start = [[4 * i + 1.5] for i in range(24)] + [[96.5], [98.5]]
        self.assertIn("100 points and 2 rounds make 5,200 distances", str(solve(points, start)))

    def test_a_start_and_groups_exclude_each_other(self):
        for arguments in [{}, {"start": SIX[:2], "groups": "aaabbb"}]:
            with self.assertRaisesRegex(TypeError, "either start"):
                solve(SIX, **arguments)

    def test_every_point_needs_a_first_group(self):
        with self.assertRaisesRegex(ValueError, "point 2 has no first group"):
            solve(SIX, groups=["a", "", "a", "b", "b", "b"])

    def test_a_name_comes_before_a_row_number(self):
        self.assertEqual(solve([[5], [7]], ["1"], ["2", "1"]).rounds[0].start, [[7]])

    def test_markdown_keeps_its_lines_apart_and_reads_no_entity_in_a_name(self):
        markdown = solve([[0], [1]], [[0], [1]], ["&lt;", "B"]).markdown()
        self.assertRegex(markdown, r"Cluster 0 = \{&amp;lt;\}.*  \nCluster 1")

    def test_a_row_can_be_named_as_it_is_printed(self):
        self.assertEqual(solve([[5], [7]], ["#1"], ["2", "1"]).rounds[0].start, [[7]])

    def test_single_numbers_without_names_are_listed_by_value(self):
        self.assertIn("Cluster 0 = {5, 7}", str(solve([[5], [7]], [[0]], [1, 2])))
        self.assertIn("Cluster 0 = {#1, #2}", str(solve([[5, 0], [7, 0]], [[0, 0]], [1, 2])))

    def test_what_is_no_mean_is_named(self):
        with self.assertRaisesRegex(TypeError, r"start\[1\]\[0\] is None"):
            solve([[0], [1]], [[0], [None]])
