"""Reading a table inside a test."""

import io
import unittest

from simplekmeans.data import read_csv


def read(text, columns=None, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return read_csv(io.BytesIO(data), columns, **options)


def table_of(text, **options):
    """Read a table that is written on one line, with " / " for each line end."""
    return read(text.replace(" / ", "\n"), **options)


class ReadingCase(unittest.TestCase):
    def assertPoints(self, text, points, **options):
        self.assertEqual(table_of(text, **options).points, points)

    def assertColumns(self, text, columns, **options):
        self.assertEqual(table_of(text, **options).columns, columns)

    def assertLeftOut(self, text, sentences, **options):
        self.assertEqual(table_of(text, **options).left_out, sentences)

    def assertRefused(self, text, message, **options):
        with self.assertRaisesRegex(ValueError, message):
            table_of(text, **options)
