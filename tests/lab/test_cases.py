"""The cases are those that the library gives, and are fair."""

from . import make_cases
from .harness import LabCase, cases


class CasesTest(LabCase):
    def test_the_files_of_cases_are_current(self):
        for path, text in make_cases.make_files().items():
            self.assertTrue(path.read_text() == text, "run python3 -m tests.lab.make_cases")

    def test_the_longest_run_is_long_but_within_what_the_lab_promises(self):
        longest = max(len(case.earlier) for case in cases.cases_for("train"))
        self.assertIn(longest, range(90, 98))

    def test_the_shares_are_those_worked_out_on_paper(self):
        # From 0 the squared distances are 1 and 16, from 1 they are 1 and 9, from 4, 16 and 9.
        paper = {"ab": 1 / 17, "ac": 16 / 17, "ba": 0.1, "bc": 0.9, "ca": 0.64, "cb": 0.36}
        case = cases.draw_cases()[0]
        self.assertEqual((case.points, case.shares.keys()), ([[0], [1], [4]], paper.keys()))
        for start, share in paper.items():
            self.assertAlmostEqual(case.shares[start], share / 3)
