"""Running a command inside a test."""

import io
import os
import shlex
from contextlib import redirect_stderr, redirect_stdout

from simplekmeans.cli import main

from ..helpers import FolderCase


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
