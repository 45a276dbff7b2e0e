from .case import CommandCase


class HomeworkCommandsTest(CommandCase):
    def setUp(self):
        super().setUp()
        rows = "A,0,0,1\nB,0,2,1\nC,3,1,2\nD,6,4,2\nE,8,4,2\nF,7,7,2\n"
        (self.folder / "six.csv").write_text("name,x,y,guess\n" + rows)

    def test_every_kind_of_start_shows_its_work(self):
        for start, first_means in {
            "--start-rows A,C": "to 0 (0, 0)  to 1 (3, 1)",
            "--start-rows 3,1 -k 2": "to 0 (3, 1)  to 1 (0, 0)",
            "--start-means -1,-2;3,1": "to 0 (-1, -2)  to 1 (3, 1)",
            "--start-labels guess": "to 0 (0, 1)  to 1 (6, 4)",
            "--start-means 4,3;0,3 --standardize": "to 0 (0, 0)",
            "-k 2 --runs 3": "Round 1",
        }.items():
            out = self.printed(f"cluster six.csv --columns x,y --show-work --plot a.html {start}")
            self.assertIn(first_means, out)
            self.assertRegex(out, r"3 +\d+% +7 +5\n")
            self.assertIn(">F</text>", (self.folder / "a.html").read_text())

    def test_a_swap_is_part_of_the_work(self):
        (self.folder / "pairs.csv").write_text("0\n1\n10\n11\n20\n21\n")
        out = self.printed("cluster pairs.csv --start-means 0;1;15 --swap-patience 1 --show-work")
        self.assertRegex(
            out, "(?s)Round 2.*is stuck at cost 101, so mean 0 jumps.*Round 4.*cost 1.5"
        )

    def test_a_shift_is_part_of_the_work(self):
        (self.folder / "a.csv").write_text("2\n6\n8\n11\n")
        out = self.printed("cluster a.csv --start-rows 1,2 --swap-patience 1 --show-work")
        self.assertRegex(out, r"(?s)Round 2.*\[6\] crosses to cluster 0.*Round 3.*cost 12.5")

    def test_only_the_run_that_was_kept_is_shown(self):
        (self.folder / "pairs.csv").write_text("0\n1\n10\n11\n20\n21\n")
        line = "cluster pairs.csv -k 3 --start random --show-work"
        stuck, good = self.printed(f"{line} --seed 4"), self.printed(f"{line} --seed 3")
        self.assertIn("cost 101,", stuck)
        self.assertEqual(self.printed(f"{line} --seed 3 --runs 3"), good)
        last = self.printed(f"{line} --seed 6")
        self.assertEqual(self.printed(f"{line} --seed 4 --runs 3"), last)

    def test_labels_are_compared_and_never_clustered_on(self):
        out = self.printed("cluster six.csv -k 2 --labels guess")
        self.assertRegex(out, "(?s)^6 rows of x, y\n.*purity 0.833, adjusted Rand index 0.324")

    def test_missing_codes_and_guarded_cells_are_reported(self):
        (self.folder / "a.csv").write_text("=A,1,2,3\nB,4,-9,6\n")
        out = self.printed("cluster a.csv -k 1 --header 0 --missing -9,99 -o b.csv")
        self.assertRegex(out, "(?s)line 2: incomplete.*keeps 1 cell from running")

    def test_exercises_come_with_answers_only_when_asked(self):
        self.assertNotIn("Round", self.printed("exercise 7"))
        out = self.printed("exercise 7 8 --answers --markdown")
        self.assertEqual((out.count("## Exercise"), out.count("### Round 3")), (2, 2))

    def test_a_range_or_a_roster_gives_what_typing_each_student_does(self):
        typed = self.printed("exercise 9 10 'Zoë A'")
        (self.folder / "a.txt").write_bytes("9\r\n10 \r\n\r\nZoe\u0308  A".encode("utf-8-sig"))
        self.assertEqual(self.printed("exercise --roster a.txt"), typed)
        self.assertEqual(self.printed("exercise 9..10 'Zoë A\r'"), typed)
        (self.folder / "a.txt").write_bytes("9\n".encode("utf-16"))
        self.assertRefused("exercise --roster a.txt", "a.txt: is not UTF-8")
