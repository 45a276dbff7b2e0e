import io
import os
import shlex
import shutil
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

from simplekmeans import __version__
from simplekmeans.cli import main

from .helpers import PENGUINS, FolderCase

FOUR_GRAYS = "P2 4 1 255 0 2 100 104"


class CommandCase(FolderCase):
    def setUp(self):
        super().setUp()
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)

    def command(self, line):
        with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
            try:
                status = main(shlex.split(line))
            except SystemExit as stop:
                status = stop.code
        return status, out.getvalue(), err.getvalue()

    def printed(self, line):
        status, out, err = self.command(line)
        self.assertEqual((status, err), (0, ""))
        return out

    def assertRefused(self, line, message):
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        status, _, err = self.command(line)
        self.assertNotEqual(status, 0)
        self.assertRegex(err, rf"\Asimplekmeans.*{message}.*\n\Z")
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)


class RecolorCommandTest(CommandCase):
    def setUp(self):
        super().setUp()
        (self.folder / "in.ppm").write_text(FOUR_GRAYS)
        (self.folder / "out.ppm").write_text("precious")

    def test_it_reads_a_file_or_standard_input(self):
        self.printed("recolor in.ppm a.ppm -k 2")
        self.output(
            *"-m simplekmeans recolor - b.ppm -k 2".split(), input=FOUR_GRAYS, installed=True
        )
        for name in ("a.ppm", "b.ppm"):
            self.assertEqual((self.folder / name).read_bytes(), b"P6\n4 1\n255\n\1\1\1\1\1\1ffffff")

    def test_the_suffix_chooses_the_format(self):
        self.printed("recolor in.ppm a.PNG")
        self.assertEqual((self.folder / "a.PNG").read_bytes()[:4], b"\x89PNG")

    def test_it_prints_the_palette_and_can_recolor_its_own_output(self):
        self.assertIn("#010101  50.0%\n#666666  50.0%", self.printed("recolor in.ppm a.png -k 2"))
        self.assertIn("#343434 100.0%", self.printed("recolor a.png b.png -k 1"))

    def test_help_and_version(self):
        self.assertIn("how many colors", self.printed("recolor --help"))
        self.assertEqual(self.printed("--version"), f"simplekmeans {__version__}\n")

    def test_a_mistake_gets_one_line_and_changes_no_file(self):
        for line, message in {
            "": "required",
            "recolor in.ppm ./in.ppm": "is the input",
            "recolor in.ppm a.jpg": "must end in .png or .ppm",
            "recolor in.ppm nowhere/a.png": "no folder nowhere",
            "recolor missing.ppm out.ppm": "missing.ppm: (No such file|File not found)",
            "recolor out.ppm in.ppm": "out.ppm: is not PPM",
            "recolor in.ppm out.ppm -k 0": "k must be at least 1",
            "recolor in.ppm out.ppm -k two": "invalid int",
        }.items():
            with self.subTest(line):
                self.assertRefused(line, message)

    def test_ctrl_c_gets_one_line(self):
        with mock.patch("simplekmeans.image.recolor", side_effect=KeyboardInterrupt):
            self.assertRefused("recolor in.ppm out.ppm", "interrupted")

    def test_a_closed_pipe_is_no_traceback(self):
        reader, writer = os.pipe()
        os.close(reader)
        arguments = "-m simplekmeans recolor in.ppm a.png".split()
        done = self.python(*arguments, installed=True, stdout=writer)
        os.close(writer)
        self.assertEqual((done.returncode, done.stderr), (141, ""))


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
