"""Points and commas in numbers."""

import random

from .case import ReadingCase, table_of

ASKS_ABOUT_POINT = r"say --decimal \. for decimals, or --decimal , for thousands"
ASKS_ABOUT_COMMA = r"say --decimal , for decimals, or --decimal \. for thousands"


class NotationTest(ReadingCase):
    def test_groups_that_end_in_zero_beside_small_whole_numbers_are_thousands(self):
        self.assertPoints(
            "Ort;Einwohner / A;950 / B;820 / C;1.200 / D;48.000 / E;150.000",
            [[950], [820], [1200], [48000], [150000]],
        )
        self.assertPoints('town,people / A,950 / C,"1,200" / D,"48,000"', [[950], [1200], [48000]])
        self.assertPoints("n;Preis / A;-950 € / B;1.200 €", [[-950], [1200]])

    def test_one_column_shows_the_thousands_for_all(self):
        self.assertPoints("a;b / 950;7.057 / 1.200;9.811", [[950, 7057], [1200, 9811]])

    def test_a_number_with_two_marks_shows_the_thousands(self):
        self.assertPoints("a / 1.201 / 3.645.001", [[1201], [3645001]])
        self.assertPoints("a;b / 1.201;1.234,5", [[1201, 1234.5]])

    def test_between_semicolons_a_point_is_unclear_unless_a_cell_proves_it(self):
        text = "a;b / 12.669;9.656 / 7.057;9.811"
        self.assertRefused(text, rf"line 2, column 1 \(a\): '12.669'.*{ASKS_ABOUT_POINT}")
        self.assertPoints(text, [[12669, 9656], [7057, 9811]], decimal=",")
        self.assertPoints(text, [[12.669, 9.656], [7.057, 9.811]], decimal=".")
        self.assertPoints("a;b / 7.4;0.700 / 7.8;0.880", [[7.4, 0.7], [7.8, 0.88]])
        self.assertPoints("a;b / 7.4;950 / 7.8;1.200", [[7.4, 950], [7.8, 1.2]])

    def test_a_point_at_the_end_of_a_number_is_never_unclear(self):
        self.assertPoints("a;b / 7.;3", [[7, 3]])

    def test_the_proof_can_stand_in_any_row_and_any_column_of_numbers(self):
        late = table_of("a;b / " + "1.201;3 / " * 500 + "7.4;3")
        self.assertEqual(late.points[0], [1.201, 3])
        self.assertPoints("a;b / 7.4;1.201", [[1.201]], columns=["b"])
        self.assertRefused("a\tb / 7,4\t1.201", ASKS_ABOUT_POINT, columns=["b"])
        self.assertRefused("n;b / 7.4;1.201 / p;1.202 / q;1.203", ASKS_ABOUT_POINT)

    def test_between_other_separators_a_point_is_decimal(self):
        for separator in ",\t |":
            text = "a,b / 1.200,3 / 4.500,6".replace(",", separator)
            self.assertPoints(text, [[1.2, 3], [4.5, 6]])

    def test_one_clue_alone_is_not_enough_for_thousands(self):
        for text in [
            "n,a / A,950 / B,1.200",
            "n\ta / A\t950 / B\t1.200",
            "a / 950 / 1.200",
            "n;a / A;950 / B;1.201",  # no zero at the end
            "n;a / A;0 / B;1.200",  # some programs give 0 no decimals
            "n;a / A;9500 / B;1.200",  # that would have been 9.500
        ]:
            self.assertRefused(text, ASKS_ABOUT_POINT)
        for text in ["n;a / A;950 / B;1,200", 'n,a / A,950 / B,"1,201"', "n;a / A;１，２００"]:
            self.assertRefused(text, ASKS_ABOUT_COMMA)

    def test_if_both_marks_are_in_use_an_unclear_number_is_an_error(self):
        self.assertPoints("a;b / 7.4;7,4 / 3;4", [[7.4, 7.4], [3, 4]])
        self.assertRefused("a;b / 7.4;7,4 / 1.200;4", ASKS_ABOUT_POINT)
        self.assertRefused('a,b / 7.4,"7,4" / "1,200",4 / 950,4', ASKS_ABOUT_COMMA)

    def test_every_number_must_fit_the_given_mark(self):
        self.assertRefused("a;b / 7.4;3", "line 2, column 1.*'7.4' does not fit", decimal=",")
        self.assertRefused("a;b / 3;7,4", "line 2, column 2.*'7,4' does not fit", decimal=".")
        self.assertRefused("a / 5", "decimal must be '.' or ',', not 'comma'", decimal="comma")

    def test_the_given_mark_tells_one_column_from_two(self):
        self.assertRefused("x / 1,5 / 2,5", "if one, say --decimal ,$")
        self.assertPoints("x / 1,5 / 2,5", [[1.5], [2.5]], decimal=",")
        self.assertPoints("1,5 / 2,5", [[1.5], [2.5]], decimal=",")
        self.assertPoints("people / 1,200 / 48,000", [[1200], [48000]], decimal=".")
        self.assertPoints("x,y / 1,5 / 2,5", [[1, 5], [2, 5]], decimal=",")
        self.assertPoints("100,200 / 300,400", [[100, 200], [300, 400]], decimal=".")

    def test_row_numbers_are_left_out_with_thousands_marks_or_with_decimals(self):
        for mark in ". ":
            rows = [f"{n:,};{n % 7},5".replace(",", mark, n // 1000) for n in range(1, 1300)]
            self.assertColumns(" / ".join(["Fall;a", *rows]), ["a"])
        self.assertColumns("case,a / 1.000,7 / 2.000,5 / 3.000,9", ["a"])

    def test_a_spreadsheet_of_either_country_is_read_rightly_or_asked_about(self):
        rng = random.Random(0)
        read_without_help = 0
        for _ in range(300):
            decimals = rng.choice([0, 0, 1, 3])
            scale = 10**decimals
            numbers = [rng.randint(1, 10 ** rng.randint(2, 6)) * 5 / scale for _ in range(4)]
            american = " / ".join(["n,a", *(f'p,"{x:,.{decimals}f}"' for x in numbers)])
            german = american.translate(str.maketrans(",.", ".,")).replace("p.", "p;")
            for text, mark in [(american, "."), (german.replace("n.", "n;"), ",")]:
                self.assertPoints(text, [[x] for x in numbers], decimal=mark)
                try:
                    self.assertPoints(text, [[x] for x in numbers])
                    read_without_help += 1
                except ValueError as error:
                    self.assertIn("--decimal", str(error))
        self.assertGreater(read_without_help, 400)
