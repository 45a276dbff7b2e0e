import os
import unittest

from ..helpers import FolderCase

COMMAND = "-m simplekmeans cluster in.csv -k 2 --trace -o out.csv --plot p.svg".split()
BUFFERED = {"PYTHONUNBUFFERED": ""}


class OutputTest(FolderCase):
    def setUp(self):
        super().setUp()
        (self.folder / "in.csv").write_text("x,y\n0,0\n1,0\n8,9\n")

    def assertBothFilesWritten(self):
        self.assertEqual(self.files(), ["in.csv", "out.csv", "p.svg"])
        self.assertEqual(len((self.folder / "out.csv").read_text().splitlines()), 4)

    def test_files_are_written_though_the_reader_of_a_pipe_has_left(self):
        reader, writer = os.pipe()
        os.close(reader)
        done = self.python(*COMMAND, installed=True, env=BUFFERED, stdout=writer)
        os.close(writer)
        self.assertEqual((done.returncode, done.stderr), (141, ""))
        self.assertBothFilesWritten()

    @unittest.skipUnless(os.name == "posix", "needs preexec_fn")
    def test_files_are_written_though_standard_output_is_closed(self):
        done = self.python(*COMMAND, installed=True, env=BUFFERED, preexec_fn=lambda: os.close(1))
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertBothFilesWritten()

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs a device that is always full")
    def test_any_other_failure_to_print_is_reported_after_the_files_are_written(self):
        with open("/dev/full", "w") as full:
            done = self.python(*COMMAND, installed=True, env=BUFFERED, stdout=full)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"\Asimplekmeans: standard output: No space.*\n\Z")
        self.assertBothFilesWritten()
