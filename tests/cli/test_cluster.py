import shutil

from ..helpers import PENGUINS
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
            "cluster in.csv -k 2 --columns 1,3 --axes 1,2": "'y' is not among the columns used",
            "cluster in.csv": "required: -k",
            "cluster in.csv -k 2 --columns 'y\nz'": "no column 'y z'",
            "cluster in.csv --start-rows 1,4": "no complete row is named '4'",
            "cluster in.csv --start-rows 1,1": "named twice",
            "cluster in.csv --start-rows 1,2 -k 3": "-k is 3, but the start has 2 means",
            "cluster in.csv --start-means '1,2,3;4,5'": "mean 1 has 2 numbers",
            "cluster in.csv --start-means '1,x'": "write means as",
            "cluster in.csv --start-rows 1 --start random": "not allowed with",
            "cluster in.csv -k 5000": "limit of 1,000",
            "exercise": "give a student's number",
            "exercise 1..3 02": "02 is there twice",
            "exercise 3..1": "must count up",
            "choose-k in.csv --columns w": "no column 'w'",
            "choose-k in.csv --max-k 1": "at least 2",
        }.items():
            with self.subTest(line):
                self.assertRefused(line, message)
