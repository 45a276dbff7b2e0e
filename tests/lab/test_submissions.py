"""Each student gets one row, however the files arrive, and no two students share one."""

import shutil

from .harness import ANSWERS, LAB, LabCase, submissions

BLANK = (LAB / "lab.py").read_text()
BEGUN = ANSWERS.split("def mean")[0]


class SubmissionTest(LabCase):
    def hand_in(self, source, *names):
        for name in names:
            self.save(source, name)

    def assertGraded(self, expected, *given):
        """`expected` has each row's name, and the names of the files that are graded for it."""
        paths = [self.folder / name for name in given or ["."]]
        found = submissions.find_submissions(paths, self.folder / "marks.csv")
        graded = {name: " ".join(f.name for f in each.to_grade) for name, each in found.items()}
        self.assertEqual(graded, expected)

    def test_canvas(self):
        self.hand_in(ANSWERS, "eastfay_103_5003_lab.py", "bo_LATE_104_5010_lab-1.py")
        self.hand_in(ANSWERS, "bo_105_5020_one.py", "bo_105_5021_two.py", "bo_104_5009_old.py")
        self.hand_in(BEGUN, "eastfay_103_5004_helpers.py")
        self.hand_in("import lab", "eastfay_103_5005_test_lab.py", "cy_106_5030_report.pdf")
        expected = {
            "eastfay_103": "eastfay_103_5003_lab.py",
            "bo_104": "bo_LATE_104_5010_lab-1.py",
            "bo_105": "bo_105_5020_one.py bo_105_5021_two.py",
            "cy_106": "",
        }
        self.assertGraded(expected)

    def test_names_that_only_look_like_those_of_canvas(self):
        self.hand_in(ANSWERS, "hw_3_2026_ada.py", "hw_3_2026_bo.py")
        self.assertGraded({f"hw_3_2026_{name}": f"hw_3_2026_{name}.py" for name in ("ada", "bo")})

    def test_blackboard(self):
        first, second = (
            "Lab_1_al_attempt_2026-10-01-09-30-00",
            "Lab_1_al_attempt_2026-10-02-09-30-00",
        )
        self.hand_in(
            ANSWERS, "Lab_bo_attempt_2026-10-01_lab.py", f"{first}_lab.py", f"{second}_lab.py"
        )
        self.hand_in(
            "", "Lab_bo_attempt_2026-10-01.txt", "Lab_cy_attempt_2026-10-01.txt", f"{first}.txt"
        )
        expected = {
            "Lab_1_al": f"{first}_lab.py {second}_lab.py",
            "Lab_bo": "Lab_bo_attempt_2026-10-01_lab.py",
            "Lab_cy": "",
        }
        self.assertGraded(expected)

    def test_moodle(self):
        ada = "Ada L_11_assignsubmission"
        self.hand_in(ANSWERS, f"{ada}_file/one.py", f"{ada}_file/two.py")
        self.hand_in(ANSWERS, "Bo_12_assignsubmission_file_lab.py")
        self.hand_in("", f"{ada}_onlinetext/onlinetext.html", "Cy_13_assignsubmission_file_/a.pdf")
        self.assertGraded(
            {
                "Ada L_11": "one.py two.py",
                "Bo_12": "Bo_12_assignsubmission_file_lab.py",
                "Cy_13": "",
            }
        )

    def test_github_classroom(self):
        for student in ("ada", "bo", "cy"):
            shutil.copytree(LAB, self.folder / f"lab-{student}")
            self.hand_in("", f"lab-{student}/.git/HEAD", f"lab-{student}/LICENSE")
            self.hand_in("from lab import *", f"lab-{student}/tests/test_lab.py")
        self.hand_in(ANSWERS, "lab-ada/lab.py", "lab-ada/old.py", "lab-bo/src/mine.py")
        self.assertGraded({"lab-ada": "lab.py", "lab-bo": "mine.py", "lab-cy": "lab.py"})

    def test_a_students_other_files_get_no_row(self):
        self.hand_in(ANSWERS, "ada/lab.py", "bo.py", "cy/work/lab.py")
        self.hand_in(BEGUN, "di/kmeans.py")
        self.hand_in("import kmeans", "di/test_kmeans.py", "ada/test_lab.py")
        self.hand_in("", "ada.zip", "ada/report.pdf", "bo.pdf", "cy/report.pdf", "ed/report.pdf")
        self.hand_in("", "LICENSE", "desktop.ini", "Thumbs.db", "__MACOSX/bo.py", "marks.csv")
        expected = {"ada": "lab.py", "bo": "bo.py", "cy": "lab.py", "di": "kmeans.py", "ed": ""}
        self.assertGraded(expected)
        self.assertGraded(expected, "ada", "ada.zip", "bo.py", "bo.py", "bo.pdf", "cy", "di", "ed")

    def test_lab_files_that_are_given_one_by_one_are_named_by_their_folders(self):
        self.hand_in(ANSWERS, "ada/lab.py", "bo/lab.py")
        self.assertGraded({"ada": "lab.py", "bo": "lab.py"}, "ada/lab.py", "bo/lab.py")

    def test_a_folder_may_hold_a_part_of_the_class(self):
        self.hand_in(ANSWERS, "monday/ada.py", "monday/bo/lab.py", "friday/ada.py")
        self.hand_in(BEGUN, "friday/cy.py")
        self.hand_in("", "zips/di_1_2_lab.zip", "zips/ed_3_4_lab.zip")
        expected = {"monday/ada": "ada.py", "monday/bo": "lab.py", "friday/ada": "ada.py"}
        self.assertGraded(expected | {"friday/cy": "cy.py", "zips/di_1": "", "zips/ed_3": ""})

    def test_a_helper_gets_no_row_but_a_classmate_who_is_imported_does(self):
        self.hand_in("from parts import *\nimport more.tools", "a/lab.py")
        self.hand_in("from c import *\nimport shared", "b.py")
        self.hand_in(ANSWERS, "a/parts.py", "c.py")
        self.hand_in("", "a/more/tools.py", "shared.py")
        self.assertGraded({"a": "lab.py", "b": "b.py", "c": "c.py"})

    def test_nothing_that_was_handed_in_goes_unmentioned(self):
        self.hand_in(ANSWERS, "UP.PY", "check.py", "Li.py", "li/lab.py", ".hidden.py")
        self.hand_in(BLANK, "blank.py")
        (self.folder / "empty").mkdir()
        expected = {"UP": "UP.PY", "check": "check.py", "blank": "blank.py", "empty": ""}
        self.assertGraded(expected | {"Li": "Li.py", "li (another)": "lab.py"})
