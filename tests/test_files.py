import os
import unittest
from unittest import mock

from simplekmeans import files

from .helpers import FolderCase


class FilesTest(FolderCase):
    def setUp(self):
        super().setUp()
        self.old = self.folder / "old.ppm"
        self.old.write_bytes(b"old")

    def test_a_failed_or_interrupted_write_leaves_the_old_file_and_no_litter(self):
        for error in (KeyboardInterrupt, OSError):
            with mock.patch("os.replace", side_effect=error), self.assertRaises(error):
                files.write(self.old, b"new")
            self.assertEqual((self.files(), self.old.read_bytes()), (["old.ppm"], b"old"))

    def test_an_error_names_the_file_that_was_asked_for(self):
        with self.assertRaisesRegex(FileNotFoundError, "new.ppm"):
            files.write(self.folder / "missing" / "new.ppm", b"")

    @unittest.skipUnless(os.name == "posix", "needs links and permissions")
    def test_links_and_permissions_survive(self):
        self.old.chmod(0o600)
        (self.folder / "link.ppm").symlink_to(self.old)
        files.write(self.folder / "link.ppm", b"new")
        self.assertEqual((self.old.read_bytes(), self.old.stat().st_mode & 0o777), (b"new", 0o600))

    def test_a_file_system_that_numbers_every_file_0_is_no_obstacle(self):
        (self.folder / "out.ppm").write_bytes(b"")
        with mock.patch("os.stat", return_value=os.stat_result([0o40755] + [0] * 9)):
            files.check_output(str(self.folder / "out.ppm"), [".ppm"], self.old)
            with self.assertRaisesRegex(ValueError, "is the input"):
                files.check_output(f"{self.folder}/./old.ppm", [".ppm"], self.old)

    def test_the_input_is_refused_as_output_under_any_name(self):
        os.link(self.old, self.folder / "twin.ppm")
        with self.old.open("rb") as stream:
            for source in (self.old, stream):
                with self.assertRaisesRegex(ValueError, "is the input"):
                    files.check_output(str(self.folder / "twin.ppm"), [".ppm"], source)
