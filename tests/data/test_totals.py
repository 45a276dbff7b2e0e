"""Totals, and what stands below them."""

import random

from .case import ReadingCase, table_of

LETTERS = "name,a,b / A,1,2 / B,2,1 / C,8,9 / D,9,8"
PEOPLE = "name,a,b / Ann,1,2 / Bo,2,1 / Cy,8,9 / Di,9,8"
FOUR = [[1, 2], [2, 1], [8, 9], [9, 8]]


class ArithmeticTest(ReadingCase):
    def assertAllArePoints(self, text):
        self.assertEqual(len(table_of(text).points), text.count(" / "), text)

    def test_a_sum_is_found_in_any_language_and_nothing_below_it_is_data(self):
        for end in [
            "Summe,20,20",
            "All,20,20",
            "合计,20,20",
            ",20,20",
            "Total,20,20 / Count,4,4",
            "Summe,20,20 / Anzahl,4,4 / Min,1,1 / Max,9,9",
            "Total,20,20 / Min,1,1 / Max,9,9 / Mean,5,5",
            "Count,4,4 / Total,20,20",
            "Summe,20,",
        ]:
            for table in (LETTERS, PEOPLE):
                self.assertPoints(f"{table} / {end}", FOUR)

    def test_the_report_tells_the_total_from_what_is_below_it(self):
        left_out = table_of(f"{LETTERS} / Summe,20,20 / Anzahl,4,4 / SD,4.1,4.1").left_out
        self.assertEqual(
            left_out[:2],
            ["line 6: a summary of the other rows", "2 rows (lines 7, 8): below a summary"],
        )

    def test_a_mean_is_found_by_its_name_or_by_its_decimals(self):
        for end in ("Mean,5,5 / SD,4.1,4.1", "Class average,5,5", "Moyenne,5.0,5.0"):
            for table in (LETTERS, PEOPLE):
                self.assertPoints(f"{table} / {end}", FOUR)
        self.assertPoints(f"{LETTERS} / Mittelwert,5,5", FOUR)
        self.assertPoints("n;a / Ann;1 / Bo;2 / Cy;2 / Di;2 / Mittel;1,8", [[1], [2], [2], [2]])

    def test_a_point_of_a_lesson_that_is_a_sum_or_a_mean_stays_a_point(self):
        for text in [
            f"{LETTERS} / E,5,5",
            f"{LETTERS} / E,20,20",
            f"{PEOPLE} / Eve,5,5",
            "p,x / A,1 / B,2 / C,4 / D,7",
            "p,x / P8,1 / P9,2 / P10,3 / P11,4 / P12,10",
            "p,x / Ann,1 / Bo,2 / Cy,4 / Di,7",
            "p,x,y / Ann,1,2 / Bo,2,1 / Cy,3,3",
            "p,x,y / Ann,-1,2 / Bo,3,-3 / Cy,-2,1 / Di,0,0",
            "p,x,y / Ann,0,0 / Bo,1,1 / Cy,2,2 / Di,3,3",
            "p,pay,car,dog / Ann,5,0,1 / Bo,7,1,1 / Cy,6,0,0 / Di,90,0,1",
            "p,x / Ann,0.175 / Bo,-0.025 / Cy,0.075 / Di,0.0 / Eve,0.2",
            "p,x / Ann,1 / Bo,2 / Cy,3 / Di,2 / Eve,8 / Fay,5 / Gus,7",
            "p,x,y / Ann,1,4 / Bo,2,6 / Cy,3,5 / Di,6,5",
            "grade,x / Poor,1 / Fair,2 / Average,3 / Good,4",
            "grade,x,y / Poor,1,1 / Good,3,3 / Average,2,2 / Average,2,3",
            "x,y / 1,1 / 2,2 / 3,3 / 4,4 / 10,10",
            "x / " + " / ".join(str(2**power) for power in range(14)),
        ]:
            self.assertAllArePoints(text)

    def test_a_name_alone_does_not_make_a_total(self):
        for end in ("Summe,21,22", "Total Recall,7,3", "Total,7,3 / Shell,6,6", "Home,20,3"):
            self.assertAllArePoints(f"{LETTERS} / {end}")

    def test_a_total_without_names_needs_ten_rows_or_five_digits(self):
        self.assertEqual(len(table_of("a,b / 170,61 / 181,75 / 158,55 / 509,191").points), 3)
        self.assertAllArePoints("a,b / 170,61 / 181,75 / 158,54 / 509,190")
        self.assertEqual(len(table_of("x" + " / 3" * 10 + " / 30").points), 10)
        self.assertAllArePoints("x" + " / 3" * 9 + " / 27")

    def test_sums_allow_for_rounding_ratios_missing_values_and_thousands(self):
        for text in [
            "n,a / A,33.3 / B,33.3 / C,33.3 / Summe,100.0",
            "n,a,b,ratio / A,6,2,3 / B,4,4,1 / C,8,4,2 / Summe,18,10,1.8",
            "n,a,b / A,1,2 / B,2,NA / C,8,9 / D,9,8 / Summe,20,19",
            "n,a,b / A,1,2 / B,2,NA / C,8,9 / D,9,8 / Summe,20,20",
            "n;a / A;950 € / B;1.200 € / C;48.000 € / Summe;50.150 €",
            "n,a,b / Ann,512.25,-80.15 / Bo,-430.5,310.4 / Cy,120.37,-95.5 / Summe,202.12,134.75",
            "Nr,a,b / 1,5,7 / 2,6,3 / 3,9,9 / Summe,20,19",
        ]:
            self.assertEqual(len(table_of(text).points), 3, text)

    def test_the_rows_below_a_subtotal_are_not_lost_as_notes(self):
        text = f"{LETTERS} / Nord,20,20 / E,3,4 / F,5,7 / Süd,8,11 / Alle,28,31"
        self.assertRefused(text, "line 6 is one of several subtotals: remove them")

    def test_random_tables_lose_their_total_and_no_point(self):
        rng = random.Random(0)
        for _ in range(150):
            low = rng.choice([1, -9])
            count = rng.choice([5, 12, 30, 150])
            points = [[rng.randint(low, 30), rng.randint(1, 30)] for _ in range(count)]
            rows = [f"{''.join(rng.choices('pqrst', k=9))},{x},{y}" for x, y in points]
            xs, ys = zip(*points)
            for end in ([], [f"Yhteensä,{sum(xs)},{sum(ys)}"]):
                self.assertPoints(" / ".join(["n,a,b", *rows, *end]), points)


class WordsTest(ReadingCase):
    def test_a_word_alone_needs_two_rows_above_it_and_its_word_in_the_first_two_columns(self):
        self.assertPoints("n,a / p,5 / Total,8", [[5], [8]])
        self.assertPoints("m,n,a / p,p,5 / q,q,8 / ,Total,13", [[5], [8]])
        self.assertPoints("a,m,n / 5,p,p / 8,q,q / 2,r,Total", [[5], [8], [2]])

    def test_a_note_below_the_table_hides_no_total(self):
        self.assertLeftOut(
            "n,a / p,5 / q,8 / Total,13 / Source: a survey",
            [
                "line 4: a summary of the other rows",
                "line 5: below a summary",
                "n: text, such as 'p'",
            ],
        )

    def test_above_a_total_or_without_one_a_name_alone_is_an_incomplete_row(self):
        for end in ("r,", "r, / Total,13"):
            self.assertIn("line 4: incomplete", table_of(f"n,a / p,5 / q,8 / {end}").left_out)

    def test_a_number_alone_is_no_note(self):
        table = table_of("m,a / 3,5 / 9,8 / Median,1 / 7,", columns=["a"])
        self.assertIn("line 5: incomplete", table.left_out)
