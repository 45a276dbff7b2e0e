"""The options for reading and writing a table."""

import sys
import unittest

from ..helpers import ROOT
from .case import CommandCase


class TableOptionsTest(CommandCase):
    def save(self, text):
        (self.folder / "in.csv").write_text(text.replace(" / ", "\n"), encoding="utf-8")

    def test_both_commands_ask_for_the_decimal_mark_and_use_it(self):
        self.save("a;b / 12.669;9.656 / 7.057;9.811 / 7.001;9.001 / 13.001;9.002")
        for command in ("cluster in.csv -k 2", "choose-k in.csv"):
            self.assertRefused(command, "line 2, column 1.*--decimal")
            self.assertIn("4 rows of a, b", self.printed(f"{command} --decimal ,"))
        self.assertRegex(self.printed("cluster in.csv -k 1 --decimal ,"), r" 9932 +9367\.5\n")
        self.assertRegex(self.printed("cluster in.csv -k 1 --decimal ."), r" 9\.932 +9\.3675\n")
        self.assertRefused("cluster in.csv -k 1 --decimal x", "--decimal: invalid choice")

    def test_thousands_are_written_back_as_they_came(self):
        self.save("Ort;Einwohner / A;950 / C;1.200")
        self.assertRegex(self.printed("cluster in.csv -k 1 -o out.csv"), r" 1075\n")
        self.assertIn("C;1.200;0", (self.folder / "out.csv").read_text())

    def test_values_on_a_single_line_are_not_blamed_on_k(self):
        self.save("4,7,9,30,33,38")
        self.assertRefused("cluster in.csv -k 2", "put one value on each line")

    @unittest.skipUnless(sys.platform == "linux", "other systems do not enforce the limit")
    def test_a_small_table_is_read_where_memory_is_limited_to_200_mb(self):
        limit = "import resource; resource.setrlimit(resource.RLIMIT_AS, (200_000 * 1024,) * 2)"
        program = f"{limit}; from simplekmeans.cli import main; main()"
        six = ROOT / "examples/data/six.csv"
        self.assertIn("6 rows", self.output("-c", program, "cluster", six, "-k2", installed=True))
