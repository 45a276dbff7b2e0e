import io
import os
import re
import shutil
import unittest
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
                status = main(line.split())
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

    def test_help_and_version(self):
        self.assertIn("how many colors", self.printed("recolor --help"))
        self.assertEqual(self.printed("--version"), f"simplekmeans {__version__}\n")

    def test_a_mistake_gets_one_line_and_changes_no_file(self):
        for line, message in {
            "": "required",
            "recolor in.ppm ./in.ppm": "is the input",
            "recolor in.ppm a.jpg": "must end in .png or .ppm",
            "recolor in.ppm nowhere/a.png": "no folder nowhere",
            "recolor missing.ppm out.ppm": "missing.ppm: No such file",
            "recolor out.ppm in.ppm": "out.ppm: is not PPM",
            "recolor in.ppm out.ppm -k 0": "k must be at least 1",
            "recolor in.ppm out.ppm -k two": "invalid int",
        }.items():
            with self.subTest(line):
                self.assertRefused(line, message)

    def test_ctrl_c_gets_one_line(self):
        with mock.patch("simplekmeans.image.recolor", side_effect=KeyboardInterrupt):
            self.assertRefused("recolor in.ppm out.ppm", "interrupted")

    @unittest.skipUnless(os.name == "posix", "needs POSIX pipes")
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
        self.assertCountEqual(re.findall(r"(?m)^ +\d +(\d+)", out), ["87", "123", "132"])
        self.assertRegex(out, r"123 +47.5049 +14.9821 +217.187 +5076.02")  # the Gentoo averages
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
            "a.html": "Swap undone",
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
            "choose-k in.csv --columns w": "no column 'w'",
            "choose-k in.csv --max-k 1": "at least 2",
        }.items():
            with self.subTest(line):
                self.assertRefused(line, message)
