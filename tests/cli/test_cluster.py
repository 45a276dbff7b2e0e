import random
import re
import shutil

from ..helpers import PENGUINS
from ..worked.by_hand import CIRCLE, CIRCLE_GROUPS
from .case import CommandCase


class TableCommandsTest(CommandCase):
    def setUp(self):
        super().setUp()
        rows = "Größe,y,z\n0,0,1\n1,0,1\n10,0,2\n,0,2\n11,0,2\n20,0,1\n21,0,1\n"
        (self.folder / "in.csv").write_text(rows, encoding="utf-8")
        (self.folder / "bad.csv").write_text("x,y\n1,2\n3.o,4\n")

    def test_penguins_give_the_best_known_clustering_in_their_own_units(self):
        shutil.copy(PENGUINS, self.folder)
        out = self.printed("cluster penguins.csv -k 3 --columns 3,4,5,6 --standardize --runs 3")
        self.assertRegex(out, "size +87 +123 +132")
        middle = [line.split()[-2] for line in out.splitlines()[6:10]]  # the cluster of 123
        self.assertEqual(middle, ["47.5049", "14.9821", "217.187", "5076.02"])  # Gentoo averages
        self.assertIn("cost 379.393 in standardized units, converged", out)
        self.assertNotIn("swamps", out)

    def test_the_report_tells_what_was_used_and_suggests_standardizing(self):
        out = self.printed("cluster in.csv -k 3")
        self.assertIn("6 rows of Größe, y, z\nleft out line 5: incomplete\n", out)
        self.assertIn("Größe swamps the rest; try --standardize", out)
        self.assertIn("cost 1.5, converged", out)

    def test_it_writes_every_row_and_each_kind_of_picture(self):
        self.printed("cluster in.csv -k 1 -o out.csv --plot a.svg --axes z,y")
        self.printed("cluster in.csv -k 3 --plot a.html")
        self.assertIn("k = 3 scores best", self.printed("choose-k in.csv --max-k 4 --plot k.svg"))
        for name, content in {
            "out.csv": "10,0,2,0\n,0,2,\n11,0,2,0",
            "a.svg": "2 of 3 dimensions: z and y",
            "a.html": "swaps tried",
            "k.svg": "silhouette",
        }.items():
            self.assertIn(content, (self.folder / name).read_text(encoding="utf-8"))

    def test_it_traces_and_draws_in_the_terminal(self):
        line = "cluster in.csv -k 1 --start random --seed 4"
        self.assertIn("0 points changed cluster", self.printed(line + " --trace"))
        self.assertEqual(self.printed(line + " --plot").count("[0] "), 1)
        self.assertEqual(self.printed(line + " --plot --trace").count("+--"), 2 * 5)
        self.assertEqual(self.printed("choose-k in.csv --plot").count("+--"), 2 * 2)

    def test_an_ascii_terminal_is_no_obstacle(self):
        with (self.folder / "in.csv").open("rb") as source:
            arguments = "-m simplekmeans cluster - -k 2".split()
            out = self.output(
                *arguments, installed=True, stdin=source, env={"PYTHONIOENCODING": "ascii"}
            )
        self.assertIn(r"Gr\xf6\xdfe", out)

    def test_a_mistake_gets_one_line_and_changes_no_file(self):
        for line, message in {
            "cluster bad.csv -k 1 -o in.csv": "bad.csv: line 3, column 1",
            "cluster in.csv -k 7 -o bad.csv": "7 clusters from 6 distinct points",
            "cluster in.csv -k 2 -o in.csv": "is the input",
            "cluster in.csv -k 2 -o a.csv --plot a.png": "must end in .svg or .html",
            "cluster in.csv -k 2 -o a.csv --plot a.svg --axes y,w": "no column 'w'",
            "cluster in.csv -k 2 -o a.csv --plot a.svg --axes 1,2,3": "takes two columns",
            "cluster in.csv -k 2 --columns 1,3 --plot --axes 1,2": "'y' is not among the columns",
            "cluster in.csv": "required: -k",
            "cluster in.csv -k 2 --columns 'y\nz'": "no column 'y z'",
            "cluster in.csv --start-rows 1,4": "no complete row is named '4'",
            "cluster in.csv --start-rows 1,1": "named twice",
            "cluster in.csv --start-rows 1,2 -k 3": "-k is 3, but the start has 2 means",
            "cluster in.csv --start-means '1,2,3;4,5'": "mean 1 has 2 numbers",
            "cluster in.csv --start-means '1,x'": "write means as",
            "cluster in.csv --start-rows 1 --start random": "not allowed with",
            "cluster in.csv -k 5000": "limit of 1,000",
            "choose-k in.csv --columns w": "no column 'w'",
            "choose-k in.csv --max-k 1": "at least 2",
        }.items():
            with self.subTest(line):
                self.assertRefused(line, message)


class ShowWorkTest(CommandCase):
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
        # The means were 0, 1 and 15.5. The first jumps to 21 and draws 20 and 21, so 0 joins 1.
        self.assertIn("Changed cluster: #1, #5, #6.", out.split("Round ")[3])

    def test_a_shift_is_part_of_the_work(self):
        (self.folder / "a.csv").write_text("2\n6\n8\n11\n")
        out = self.printed("cluster a.csv --start-rows 1,2 --swap-patience 1 --show-work")
        self.assertRegex(out, r"(?s)Round 2.*#2 crosses to cluster 0.*Round 3.*cost 12.5")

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

    def test_options_that_do_not_fit_are_refused(self):
        (self.folder / "long.csv").write_text("".join(f"{x * x}\n" for x in range(101)))
        manhattan = "-k 2 --show-work --manhattan -o a.csv"
        for line, message in {
            "cluster six.csv -k 2 --manhattan": "add --show-work",
            f"cluster six.csv {manhattan} --squared": "not both",
            f"cluster six.csv {manhattan} --swap-patience 1": "swaps need straight-line",
            f"cluster long.csv {manhattan}": "up to 100 points, not 101",
        }.items():
            with self.subTest(line):
                self.assertRefused(line, message)
        out = self.printed("cluster long.csv -k 2 --show-work")
        self.assertRegex(out, "(?s)too long to show: 101 points.*converged")
        (self.folder / "long.csv").write_text("".join(f"{x * x}\n" for x in range(100)))
        self.assertIn("Round 1", self.printed(f"cluster long.csv {manhattan}"))


class SameClustersTest(CommandCase):
    """Whatever `cluster --show-work` prints or writes agrees with its work."""

    def write(self, rows):
        lines = [",".join(map(str, [f"P{i}", *row])) for i, row in enumerate(rows)]
        header = ",".join(["name", *"abcde"[: len(rows[0]) - 1], "first"])
        (self.folder / "in.csv").write_text("\n".join([header, *lines]))

    def clusters(self, options):
        """Return the clusters of the last round, after checking all else against them."""
        out = self.printed(f"cluster in.csv --show-work --trace -o out.csv {options}")
        last_round = out.split("\nRound ")[-1]
        clusters = {}
        for cluster, names in re.findall(r"Cluster (\d) = \{(.*?)\}", last_round):
            self.assertIn(f"\ncluster {cluster}: {names}\n", out)
            clusters.update(dict.fromkeys(names.split(", "), int(cluster)))
        assignments = [clusters[name] for name in sorted(clusters)]

        rows = (self.folder / "out.csv").read_text().splitlines()[1:]
        self.assertEqual([int(row.split(",")[-1]) for row in rows], assignments)
        self.assertEqual(re.findall(r"assignments (.*)", out)[-1], str(assignments))
        if "--runs" not in options:
            self.assertEqual(out.count("\nassign "), out.count("\nRound "))
        cost = re.search(r"these means: (\S+)", last_round)[1]
        self.assertRegex(out, rf"\ncost {cost}[ ,]")
        return assignments

    def test_after_a_true_tie(self):
        self.write([[x, group] for x, group in zip([2, 4, 2, 9, 5, 8], "uuuvvv")])
        for start in ("--start-rows 1,2", "--start-means 2;4", "--start-labels first"):
            for option in ("", "--standardize", "--manhattan", "--manhattan --standardize"):
                self.assertEqual(self.clusters(f"{start} {option}"), [0, 0, 0, 1, 0, 1])

    def test_in_the_comparison_and_the_pictures(self):
        self.write([[x, group] for x, group in zip([2, 4, 2, 9, 5, 8], "uuuvuv")])
        line = "cluster in.csv --start-rows 1,2 --labels first"
        self.assertIn("purity 1.000", self.printed(f"{line} --show-work --plot work.svg"))
        self.printed("cluster in.csv --start-means 3;8 --labels first --plot right.svg")
        self.assertEqual(*[(self.folder / n).read_bytes() for n in ("work.svg", "right.svg")])

    def test_the_player_has_the_rounds_of_the_work(self):
        self.write([[x, "u"] for x in [2, 4, 2, 9, 5, 8, 30, 31]])
        for start in ("--start-rows 1,2,7", "--start-rows 1,7,8 --swap-patience 3"):
            out = self.printed(f"cluster in.csv {start} --show-work --plot a.html")
            page = (self.folder / "a.html").read_text(encoding="utf-8")
            rounds = re.findall(r"(?m)^Round (\d+)", out)
            self.assertGreater(len(rounds), 3)
            self.assertEqual(re.findall(r"Round (\d+)\. Assign", page), rounds)
            costs = dict(zip(rounds, re.findall(r"these means: (\S+)", out)))
            moves = dict(re.findall(r"Round (\d+)\. Move.*\(cost (\S+)\)", page))
            self.assertTrue(moves and moves.items() <= costs.items())

    def test_from_any_start(self):
        starts = ["-k 3", "-k 3 --runs 3", "-k 3 --start random", "--start-labels first"]
        starts.append("--start-rows 1,2,3 --swap-patience 5")
        for seed in range(100):
            rng = random.Random(seed)
            self.write([[rng.randint(0, 6) / 10, rng.randint(0, 3), "uv"[i % 2]] for i in range(9)])
            options = [starts[seed % 5], rng.choice(["", "--standardize"])]
            if "swap" not in options[0]:
                options.append(rng.choice(["", "--manhattan", "--squared"]))
            with self.subTest(seed):
                self.clusters(" ".join(options))

    def test_when_manhattan_rounds_repeat(self):
        self.write([[*row, "uv"[group]] for row, group in zip(CIRCLE, CIRCLE_GROUPS[0])])
        self.assertEqual(self.clusters("--start-labels first --manhattan"), CIRCLE_GROUPS[0])
        out = self.printed("cluster in.csv --start-labels first --manhattan --show-work")
        self.assertIn("not converged", out)

    def test_without_ties_showing_the_work_changes_no_result(self):
        for seed in range(30):
            rng = random.Random(seed)
            self.write([[rng.random(), 9 * rng.random(), "u"] for _ in range(25)])
            line = "cluster in.csv -k 5" + " --standardize" * (seed % 2)
            result = self.printed(line).split("cluster  size")[1]
            self.assertEqual(self.printed(f"{line} --show-work").split("cluster  size")[1], result)

    def test_no_swap_follows_manhattan_rounds(self):
        for seed in range(10):
            rng = random.Random(seed)
            self.write([[rng.random(), rng.random(), "u"] for _ in range(25)])
            self.assertNotIn("stuck", self.printed("cluster in.csv -k 5 --show-work --manhattan"))


class MarkdownTest(CommandCase):
    def test_all_the_output_is_markdown(self):
        rows = "<b>Łukasz</b>,0,0,*a*\n=B,0,2,*a*\nC,9,1,b\nD,9,4,b\n"
        (self.folder / "in.csv").write_text("name,<x>,y_1,kind\n" + rows, encoding="utf-8")
        line = "cluster in.csv --markdown --start-labels kind --labels kind -o out.csv"
        for options, drawings in {
            "": 0,
            "--show-work --trace": 1,
            "--plot": 1,
            "--plot --trace": 2,
        }.items():
            out = self.printed(f"{line} {options}")
            prose, count = re.subn(r"(?s)\n\n```text\n.*?\n```(?=\n\n)", "", out)
            self.assertEqual(count, drawings)
            self.assertNotRegex(prose, r"<|(?<!\\)[*_]|\S  +\S")
            for block in prose.strip().split("\n\n"):
                self.assertRegex(block, r"\A(\|.*\|\n\|--.*(\n\|.*\|)+|([^|\n]*  \n)*[^|\n]*)\Z")
            for words in [
                "leave it out with --columns",  # on one line
                r"4 rows of &lt;x>, y\_1",
                r'Group "\*a\*" becomes cluster 0',
                r"| cluster | size | of cost | &lt;x> | y\_1 |",
                "cluster 0: &lt;b>Łukasz&lt;/b>, =B",
                r"| cluster | \*a\* | b |",
                "\n\npurity 1.000",
            ]:
                self.assertIn(words, prose)


SKIPS_THREE = "No,h / 1,170 / 2,180 / 4,171 / 5,181 / 6,175"


class StartRowsTest(CommandCase):
    def first_means(self, table, rows):
        (self.folder / "in.csv").write_text(table.replace(" / ", "\n"))
        out = self.printed(f"cluster in.csv --start-rows {rows} --show-work")
        return [int(x) for x in re.findall(r"to \d \(?(\d+)", out)[:2]]

    def test_names_come_before_numbers(self):
        table = "No,Name,h / 1,Aa,170 / 2,Bb,180 / 3,Cc,171"
        self.assertEqual(self.first_means(table, "Aa,Bb"), [170, 180])
        self.assertIn("cluster 1: Bb\n", self.printed("cluster in.csv --start-rows Aa,Bb"))

    def test_a_number_is_the_one_that_the_output_shows(self):
        for rows in ("2,5", "'#2,#5'"):
            self.assertEqual(self.first_means(SKIPS_THREE, rows), [180, 181])

    def test_a_number_that_the_table_skips_is_not_taken_for_a_place(self):
        self.first_means(SKIPS_THREE, "1,2")
        self.assertRefused("cluster in.csv --start-rows 2,3", "named '3': there are #1, #2, #4")

    def test_beside_names_a_number_is_still_the_tables_own(self):
        table = "No,Name,h / 1,Aa,170 / 3,Bb,180 / 4,Cc,171 / 5,Dd,160"
        self.assertEqual(self.first_means(table, "3,4"), [180, 171])
        table = "ID,Name,h / 907,Aa,170 / 412,Bb,180 / 655,Cc,171"
        self.assertEqual(self.first_means(table, "412,655"), [180, 171])

    def test_rows_count_from_one_unless_the_table_has_such_numbers(self):
        for first in (20231001, 1):
            rows = [f"{first + i:04},{h}" for i, h in enumerate([170, 180, 171])]
            self.assertEqual(self.first_means(" / ".join(["id,h", *rows]), "3,1"), [171, 170])
        self.assertEqual(self.first_means("h / 170 / NA / 180 / 171", "3,4"), [180, 171])
