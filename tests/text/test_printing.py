import unittest

from simplekmeans.text.printing import aligned


class AlignedTest(unittest.TestCase):
    def test_columns_that_do_not_fit_follow_below_beside_the_first(self):
        a, b = "a" * 40, "b" * 40
        self.assertEqual(aligned([["k", a, b]]), f"k  {a}\n\nk  {b}")

    def test_a_column_wider_than_the_terminal_stays_beside_the_first(self):
        self.assertEqual(aligned([["k", "a" * 90]]), "k  " + "a" * 90)

    def test_a_wide_character_takes_two_places(self):
        self.assertEqual(aligned([["密度"], ["1"]]), "密度\n   1")
