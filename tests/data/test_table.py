import random
import unittest
from unittest import mock

from simplekmeans.data import read_csv, write_csv

from ..helpers import PENGUINS, FolderCase
from .case import read


def numbered(header, numbers):
    return header + "".join(f"{n},{i % 7}.5,{i * i}\n" for i, n in enumerate(numbers))


class ReadingTest(unittest.TestCase):
    def test_a_table_reads_the_same_however_it_was_saved(self):
        for text in [
            "x,y\n1.5,2\n3,4.5\n",
            "\ufeffx,y\r\n1.5,2\r\n3,4.5",
            "x,y\r1.5,2\r3,4.5\r",
            "x;y\n1,5;2\n3;4,5\n",
            "sep=;\nx;y\n1,5;2\n3;4,5\n",
            'x,y\n"1,5",2\n3,"4,5"\n',
            "x\ty\n1.5\t2\n3\t4.5\n",
            "x|y\n1.5|2\n3|4.5\n",
            "   x     y\n 1.5     2\n   3   4.5\n",
            "x y\n1,5 2\n3 4,5\n",
            "x, y\n1.5, 2\n3, 4.5\n",
            "My data\nx, y\n1.5, 2\n3,\t4.5\n",
            "Survey of 2024\n\nx,y\n1.5,2\n\n,\n3,4.5\n\n",
            "Old Faithful, Yellowstone\nx,y\n1.5,2\n3,4.5\n",
            "Title,,\n,,\nx,y,\n1.5,2,\n3,4.5,\nSource: a survey,,\n",
            "A title of many words\nx y\n1.5 2\n3 4.5\n",
            "x,y\n15e-1,+2.\n3.0,.45E1\n",
            'name,x,y\n"Lee, 1; 2",1.5,2\n"two\nlines",3,4.5\n',
            "city      x    y\nNew York  1.5  2\nSan Jose  3    4.5\n",
            "name,x,y\nA,1.5,2\nB,3,4.5\nTotal,4.5,6.5\nMean,2.25,3.25\n",
            '"x" "y"\n"1" 1.5 2\n"2" 3 4.5\n',
            "# my data\n# x y\n1.5 2\n3 4.5\n",
            "# x,y\n1.5,2\n# 7,7\n3,4.5\n",
            '# made by "hand, on 3 May\nx,y\n1.5,2\n#7,7\n3,4.5\n# the end\n',
            "# note 1, of 2\n" * 300 + "x;y\n1,5;2\n3;4,5\n",
            "#,x,y\n1,1.5,2\n2,3,4.5\n",
            "#\tx\ty\n1\t1.5\t2\n2\t3\t4.5\n",
            "color,x,y\n#ff0000,1.5,2\n#00ff00,3,4.5\n",
            "x,y\ncm,kg\n1.5,2\n3,4.5\n",
            "Trial run\nname x y\n- (m/s) [N]\nA 1.5 2\nB 3 4.5\n",
            '"x" "y"\n"20240129" 1.5 2\n"20240130" 3 4.5\n',
            "x,y\n$1.50,2%\n$3,4.5 %\n",
            "x;y\n1,50 €;2\n3 €;4,5\n",
            "Target,x,y\n-1,1.5,2\n1,3,4.5\n",
            "编号,x,y\n1,1.5,2\n2,3,4.5\n",
            "Student Number,x,y\n20231007,1.5,2\n20230412,3,4.5\n",
            ",x,y\n0,1.5,2\n1,3,4.5\n",
            "CustomerID,x,y\n0007,1.5,2\n0003,3,4.5\n",
            "x,y,user_id,No.\n1.5,2,9.0,1\n3,4.5,4.0,2\n",
        ]:
            with self.subTest(text):
                table = read(text)
                self.assertEqual((table.columns, table.points), (["x", "y"], [[1.5, 2], [3, 4.5]]))

    def test_a_first_row_of_numbers_is_a_point(self):
        self.assertEqual(read(b"\xef\xbb\xbf1,2\r\n3,4\r\n").points, [[1, 2], [3, 4]])
        self.assertEqual(read("0,1\n2,3.5\n").points, [[0, 1], [2, 3.5]])
        self.assertEqual(read("A,1990,2005\nB,1980,2001\n").points, [[1990, 2005], [1980, 2001]])
        self.assertEqual(read("Some data\n\nx, y\n1, 2\n3, 4\n").columns, ["x", "y"])
        self.assertEqual(read("7\n").points, [[7]])
        table = read(b"1,\n3,4\n5,6\n")
        self.assertEqual((table.points, table.left_out), ([[3, 4], [5, 6]], ["line 1: incomplete"]))

    def test_years_and_the_numbers_of_pandas_are_names_and_reported(self):
        for text in [
            "country,2019,2020\nA,1.5,2.5\n",
            "name,1,2\nA,1.5,2.5\n",
            "0,1\n1.5,2.5\n",
            ",0,1\n0,1.5,2.5\n1,1.5,2.5",
        ]:
            table = read(text)
            self.assertEqual(table.points[0], [1.5, 2.5])
            self.assertIn("line 1: read as column names", table.left_out)

    def test_a_series_of_numbers_unlike_those_below_is_a_header(self):
        for top in ("1880,1890,1900", "2022,2021,2020", "1952,1957,1970", "450,550,650"):
            table = read(f"place,{top}\nA,3,4,9\nB,5,5,1\n")
            self.assertEqual(
                (table.columns, table.points), (top.split(","), [[3, 4, 9], [5, 5, 1]])
            )
        self.assertEqual(len(read("at,2020,2021,2022\nA,1850,1900,2100\nB,700,650,900").points), 2)
        self.assertEqual(len(read("A,70,80,90\nB,65,72,88\n").points), 2)

    def test_where_the_values_cannot_tell_the_header_is_asked_for(self):
        text = "A,1,2,3\nB,4,5,6\n"
        with self.assertRaisesRegex(ValueError, "line 1 could be.*--header 1 or --header 0"):
            read(text)
        self.assertEqual(read(text, header=0).points, [[1, 2, 3], [4, 5, 6]])
        self.assertEqual(read(text, header=1).points, [[4, 5, 6]])
        self.assertEqual(read("7,7\n\n5,9\n1,2\n", header=3).columns, ["5", "9"])
        for header in (2, 4, 9, -1):
            with self.assertRaisesRegex(ValueError, "header"):
                read("7,7\n\n5,9\n1,2\n", header=header)

    def test_a_first_column_that_counts_is_left_out_whatever_its_name(self):
        for header, numbers, dimensions in [
            ("Vzorek,a,b\n", range(1, 6), 2),
            ("case,a,b\n", [1, 2, 3, 3, 4, 5], 2),
            ("", range(20), 2),
            ("", range(1, 20), 3),
            ("x,y,z\n", range(1, 11), 3),
            ("age,a,b\n", range(18, 40), 3),
            ("size,a,b\n", [1, 2, 3, 10, 11, 12], 3),
        ]:
            self.assertEqual(len(read(numbered(header, numbers)).columns), dimensions, header)
        self.assertEqual(read("value\n1\n2\n3\n").points, [[1], [2], [3]])

    def test_class_codes_are_left_out_but_not_measurements_with_such_a_name(self):
        table = read(numbered("class_label,a,b\n", [2, 1, 2, 3]))
        self.assertRegex(table.left_out[0], "class codes.*--labels class_label")
        for header, numbers in [("target,a,b\n", range(400, 0, -7)), ("class size,a,b\n", [9, 7])]:
            self.assertEqual(len(read(numbered(header, numbers)).columns), 3)

    def test_prices_and_percentages_are_numbers(self):
        for cell, number in {"$1143": 1143, '"$1,143.50"': 1143.5, '"$1,143"': 1143}.items():
            self.assertEqual(read(f"x,y\n{cell},1\n-$5,2\n").points, [[number, 1], [-5, 2]])
        self.assertEqual(read("x;y\n1 234,5;51%\n7;-5%").points, [[1234.5, 51], [7, -5]])
        self.assertEqual(read("x\n51%\n0\n").points, [[51], [0]])
        self.assertEqual(read("100 200\n300 400\n").points, [[100, 200], [300, 400]])

    def test_thousands_of_columns_are_read_and_reported_briefly(self):
        table = read("\n".join(",".join([cell] * 13_000) for cell in ["0.123456789", "7.25"]))
        self.assertEqual([point[-1] for point in table.points], [0.123456789, 7.25])
        self.assertLess(len(str(table)), 80)

    def test_a_measurement_is_not_mistaken_for_a_label(self):
        for name in ("x", "acid", "Price index"):
            last = 4 if name == "x" else 9
            self.assertEqual(read(f"{name}\n1\n2\n3\n{last}\n").points, [[1], [2], [3], [last]])

    def test_a_category_is_not_mistaken_for_a_summary(self):
        self.assertEqual(read("grade,x\nAverage,1\nGood,2\nAverage,3\n").points, [[1], [2], [3]])

    def test_other_cells_settle_what_a_comma_means(self):
        self.assertEqual(read("x;y\n1,234;2,5\n").points, [[1.234, 2.5]])
        self.assertEqual(read('x,y\n"1,234",2.5\n').points, [[1234, 2.5]])
        self.assertEqual(read("x;y\n1.234,5;\N{MINUS SIGN}1\xa0000\n").points, [[1234.5, -1000]])

    def test_what_is_wrong_or_ambiguous_is_named(self):
        for text, message in {
            "x,y\n1,2\n3.o,4\n": r"line 3, column 1 \(x\): '3.o' is not a number",
            "name,x\nA,3.o\nB,4\nC,5\n": r"line 2, column 2 \(x\): '3.o'",
            "3.o,4\n5,6\n": "line 1, column 1: '3.o'",
            "x\n1\ninf\n": "line 3, column 1",
            "x\n1\n1e200\n": "line 3, column 1.*beyond the limit",
            "x;y\n1,234;5\n": "line 2, column 1.*decimals or thousands",
            "x;y\n1.234;5,5\n": "line 2, column 1.*decimals or thousands",
            "x\n1,5\n2,5\n": "line 2: '1,5' could be one number or two",
            "x,y\n1,2\n3,4\n5,6,7\n": "line 4 has 3 cells, but the table has 2",
            "1,2\n3,5,4\n5,6\n": "line 2 has 3 cells",
            "name,pay,age\nA,45,000,30\nB,52,000,40\n": "line 2 has 4 cells",
            "(1, 2, 3)\n(4, 5, 6)\n": "line 2: .*brackets",
            "x,y\n1,5,2,5\n3,5,4,5\n": "line 2 has 4 cells",
            "x y name\n1 2 a\n3 4 b\n5 c\n": "line 4 has 2 cells",
            'x,y\n1,2\n3,"4\n5,6\n': "line 3: check the quotes",
            "x,y\n1,\n,2\n": "every row is incomplete",
            "x,y\n": "no numbers",
            "": "is empty",
            '"x,y\n' + "1,2\n" * 40_000: "line 1: check the quotes",
            f"x,note\n1,a\n2,{'a' * 140_000}\n": "line 3 has a cell of over 131,072 characters",
            "x,y\n$1,2\n€3,4\n": "line 3, column 1.*use one unit",
            "x,y\n51%,2\n0.3,4\n": "line 3, column 1.*use one unit",
            "% a set\n@RELATION r\n@ATTRIBUTE x REAL\n@DATA\n1\n": "is ARFF",
            b"PK\3\4\x14\0": "Excel.*CSV",
            "Größe,y\n1,2\n".encode("cp1252"): "line 1 is not UTF-8",
            "x,y\n1,2\n".encode("utf-16"): "line 1 is not UTF-8",
        }.items():
            with self.subTest(text[:40]), self.assertRaisesRegex(ValueError, message):
                read(text)

    def test_a_damaged_table_gives_points_or_a_value_error(self):
        rng, results = random.Random(0), set()
        for _ in range(1500):
            text = "".join(
                rng.choices(['"', *",,;\t \n\n\r01.x-\0", "NA", "2020", "id"], k=rng.randint(1, 20))
            )
            try:
                results.add(type(read(text).points[0][0]))
            except ValueError as error:
                self.assertRegex(str(error), "^input: (line|is|has|every)", text)
                results.add(type(error))
        self.assertEqual(results, {float, ValueError})

    def test_points_that_stand_in_columns_are_never_clustered_as_x_against_y(self):
        for text, example in {
            "point A B C\nx 1 2 8\ny 1 1 7": "A,1,1",
            "|point|A|B|C|\n|--:|--:|--:|--:|\n|x|1|2|8|\n|y|3|1|7|\n\nRun k-means.": "A,1,3",
            "X,1,2,8,4\nY,5,1,7,2\nZ,3,3,9,1": "1,5,3",
        }.items():
            with self.assertRaisesRegex(ValueError, f"put each point in a row, as in {example},"):
                read(text)
        self.assertEqual(len(read("n,a,b,c\nx,1,2,8\ny,1,1,7", ["a", "b", "c"]).points), 2)
        self.assertEqual(len(read("n,a,b\nx,1,2\ny,1,1\nz,8,7").points), 3)

    def test_a_file_past_a_limit_is_refused(self):
        for limit in ("MAX_BYTES", "MAX_LINES", "MAX_ROW_LENGTH", "MAX_CELLS"):
            with mock.patch(f"simplekmeans.data.rows.{limit}", 3):
                with self.assertRaisesRegex(ValueError, "over the limit"):
                    read("1,2\n" * 4)


class TableTest(FolderCase):
    def test_all_that_is_left_out_is_reported(self):
        table = read_csv(PENGUINS)
        self.assertEqual(len(table.points), 342)
        self.assertEqual(table.text("species").count("Gentoo"), 123)
        self.assertEqual(
            table.left_out,
            [
                "species: text, such as 'Adelie'",
                "island: text, such as 'Torgersen'",
                "sex: text, such as 'male'",
                "2 rows (lines 5, 273): incomplete",
            ],
        )

    def test_columns_are_chosen_by_name_or_number_and_only_they_must_be_complete(self):
        self.assertEqual(read("id,x,y\n1,,3\n", ["y", "1"]).points, [[3, 1]])
        for columns, message in [
            (["z"], "no column 'z' among x, y, y"),
            (["y"], "more than one column"),
            (["x", "1"], "chosen twice"),
        ]:
            with self.assertRaisesRegex(ValueError, message):
                read("x,y,y\n1,2,3\n", columns)

    def test_a_column_with_many_gaps_is_named_with_the_cure(self):
        table = read("x,paid\n" + "5,\n7,1\n9,0\n" * 5)
        self.assertRegex(table.left_out[0], "^5 rows.*incomplete; paid lacks 5.*--columns")

    def test_a_column_is_named_only_if_over_a_fiftieth_of_it_is_gaps(self):
        self.assertIn("paid lacks 3", read("x,paid\n" + "5,\n" * 3 + "7,1\n" * 146).left_out[0])
        self.assertNotIn("paid", read("x,paid\n" + "5,\n" * 3 + "7,1\n" * 147).left_out[0])

    def test_a_code_can_stand_for_a_missing_answer(self):
        for missing in (999, "999", ["999.0", "n.d."]):
            table = read("x,y\n999,999\n1,2\n3,999.0\n9990,4\n", missing=missing)
            self.assertEqual(table.points, [[1, 2], [9990, 4]])

    def test_labels_are_never_a_coordinate(self):
        self.assertEqual(read("x,y,z\n5,2,3\n", labels="y").points, [[5, 3]])
        with self.assertRaisesRegex(ValueError, "also as labels"):
            read("x,y\n5,2\n", ["x", "y"], labels="y")

    def test_points_are_named_by_a_column_that_tells_them_apart_or_by_row(self):
        self.assertEqual(read("kind,who,x\na,P,5\na,Q,\na,R,7\n").names(), ["P", "R"])
        self.assertEqual(read("kind,y,x\na,4,5\na,9,\na,2,7\n", ["x"]).names(), ["1", "3"])
        self.assertEqual(read("kind,x\na,5\nb,9\na,7\n").names(), ["1", "2", "3"])

    def test_a_csv_file_is_never_written_with_tabs(self):
        for name, separator in {"a.csv": ",", "a.txt": "\t"}.items():
            write_csv(self.folder / name, read("x\ty\n5\t6\n"), [0])
            self.assertIn(f"5{separator}6", (self.folder / name).read_text())

    def test_what_is_written_keeps_its_cells_and_can_be_clustered_again(self):
        table = read(",gain,cost\n,%,$\nA,-5%,-$5\nB,+2%,$7\n")
        self.assertEqual(write_csv(self.folder / "a.csv", table, [0, 1]), 0)
        write_csv(self.folder / "b.tsv", read_csv(self.folder / "a.csv"), [1, 0])
        self.assertEqual(
            (self.folder / "b.tsv").read_text().replace("\t", " "),
            " gain cost cluster cluster_2\n % $  \nA -5% -$5 0 1\nB +2% $7 1 0\n",
        )
        self.assertEqual(read_csv(self.folder / "b.tsv").points, [[-5, -5], [2, 7]])
        self.assertEqual(table.rows, [["A", "-5%", "-$5"], ["B", "+2%", "$7"]])

    def test_columns_of_one_name_are_told_apart_by_number(self):
        table = read("x,x,y\n1,2,3\n", ["3", "2", "1"])
        self.assertEqual([table.axis(column) for column in ("1", "2", "y")], [2, 1, 0])

    def test_written_rows_keep_their_form_and_formulas_stay_text(self):
        table = read("\ufeff=name;x\n=1+1;-1,5\nZoë;NA\n@me;2\n")
        self.assertEqual(write_csv(self.folder / "out.csv", table, [1, 0]), 3)
        self.assertEqual(
            (self.folder / "out.csv").read_bytes().decode(),
            "\ufeff'=name;x;cluster\r\n'=1+1;-1,5;1\r\nZoë;NA;\r\n'@me;2;0\r\n",
        )
        self.assertEqual(read_csv(self.folder / "out.csv").points, table.points)
