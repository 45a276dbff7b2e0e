"""--start-rows takes the names and numbers that the user sees."""

import re

from .case import CommandCase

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
