"""Lists of students, and the tables that course systems export."""

import shlex

from ..cli.case import CommandCase

EXPORT = 'Student,ID,Quiz 1 / Points Possible,,10 / "Arden, Bo",101, / "Birch, Cy",102,7'
EXPORTS = [
    EXPORT,
    "Student;ID;Quiz 1 / Points Possible;;10 / Arden, Bo;101; / Birch, Cy;102;7",
    "Student\tID\tQuiz 1 / Points Possible\t\t10 / Arden, Bo\t101\t / Birch, Cy\t102\t7",
]
COMMAND = "exercise --roster class.csv"


class RosterTest(CommandCase):
    def save(self, text):
        (self.folder / "class.csv").write_text(text.replace(" / ", "\n"), encoding="utf-8")

    def assertSeeds(self, text, seeds, options=""):
        self.save(text)
        status, out, _ = self.command(f"{COMMAND} {options}")
        self.assertEqual((status, out), (0, self.printed(f"exercise {seeds}")), text)

    def test_an_export_is_refused_with_its_columns(self):
        for text in [*EXPORTS, f"Class of 2027 /  / {EXPORT}"]:
            self.save(text)
            self.assertRefused(f"{COMMAND} -o a.html", "--column and one of Student, ID, Quiz 1")

    def test_a_column_gives_the_seeds_and_nothing_else_is_printed(self):
        sheets = self.printed("exercise 101 102")
        for text in EXPORTS:
            self.save(text)
            self.assertEqual(
                self.command(f"{COMMAND} --column ID"),
                (0, sheets, "left out line 2: no student under ID\n"),
            )

    def test_a_new_mark_or_another_way_of_saving_changes_no_exercise(self):
        for text in [
            EXPORT.replace("101,", "101,9"),
            f"\ufeffA title /  / {EXPORT} / ,,",
            "ID,mark / 101.0,3 / NA,4 / 102.0,5",
            "| ID | mark | / |---|---| / | 101 | 3 | / | 102 | 5 |",
            "ID / 101 / 102",
            "``` / id,mark / 101,3 / 102,5 / ```",
            "name,ID,mark / Bo,101,3 / Cy,102,5 / Total,203,8",
        ]:
            self.assertSeeds(text, "101 102", "--column ID")

    def test_a_column_of_names_keeps_their_commas_and_spaces(self):
        for text in [
            'Name,mail / "Arden, Bo",bo@a.example / Na,na@a.example',
            "Name;mail / Arden, Bo;bo@a.example / Na;na@a.example",
            "Name / Arden, Bo / Na",
            'Name / "Arden, Bo" / Na',
        ]:
            self.assertSeeds(text, "'Arden, Bo' Na", "--column Name")

    def test_a_list_keeps_its_exercises_even_if_names_hold_commas(self):
        for names in [
            ["Arden, Bo", "Birch, Cy"],
            ["Arden,Bo", "O'Neil-Ray,Cy Di"],
            ["Arden, Bo, Jr.", "Birch, C.", "Zoë"],
            ['"Arden, Bo"', "Student 2", "bo@a.example"],
            ["101", "102"],
        ]:
            self.assertSeeds(" / ".join(names), shlex.join(names))

    def test_no_address_mark_or_heading_reaches_a_sheet(self):
        for text in [
            "Bo Arden,bo@a.example / Cy Birch,cy@a.example",
            "Bo Arden, bo@a.example",
            "Bo Arden bo@a.example 7",
            "Arden, Bo, 7 / Birch, Cy, 9",
            "Nom,Note / Bo,A / Cy,B+",
            "Vorname,Nachname,Ort / Bo,Arden,Bonn",
            "Name,Result / Bo,pass",
            "Last name, First name / Arden, Bo",
            "Name / Bo / Cy",
            "Matrikelnummer / 101 / 102",
        ]:
            self.save(text)
            self.assertRefused(COMMAND, "is a table: .*--column")

    def test_a_table_with_no_header_is_asked_for_one(self):
        self.save("Bo,101 / Cy,102")
        self.assertRefused(COMMAND, "add a first line that names the columns")

    def test_a_name_that_is_there_twice_is_refused_with_both_lines(self):
        cure = "add an initial, or use numbers"
        self.save("Bo / Cy /  / Bo")
        self.assertRefused(COMMAND, f"Bo is there twice, on lines 1 and 4, .*{cure}")
        self.save("Name,ID / Bo,1 / Bo,01")
        self.assertRefused(f"{COMMAND} --column Name", f"on lines 2 and 3, .*{cure}")
        self.assertRefused(f"{COMMAND} --column ID", "1 is there twice, on lines 2 and 3")

    def test_a_column_that_cannot_give_seeds_is_refused(self):
        for text, message in {
            "Name,No / Bo,1": "has no column 'ID': .* one of Name, No",
            "Name,ID / Bo,": "has nothing in the column 'ID'",
            "ID,ID / 1,2": "more than one column is named 'ID'",
            "Name,ID / Cy,2 / Arden, Bo,1": "line 3 has 3 cells, but the table has 2",
            "": "has no column 'ID'",
        }.items():
            self.save(text)
            self.assertRefused(f"{COMMAND} --column ID", message)
        self.assertRefused("exercise 1 --column ID", "add --roster")
