from .helpers import ROOT, FolderCase

ANSWERS = (ROOT / "tests/lab_answers.py").read_text()

# What to replace in the right answers, by what, and what the checker must then say.
MISTAKES = [
    ("(a - b) ** 2", "(a - b)", "1. squared_distance: not yet.*expected: 25.*-7.*no square"),
    ("(a - b) ** 2", "abs(a - b)", "1. squared_distance: not yet.*no square"),
    ("zip(v, w))", "zip(v, w)) ** 0.5", "1. squared_distance: not yet.*square root"),
    ("/ len(points)", "// len(points)", "2. mean: not yet.*integer division"),
    (") < squared", ") <= squared", "3. classify: not yet.*wins a tie"),
    ("means[best]", "means[0]", "3. classify: not yet.*remember both its index and its distance"),
    ("/ len(points)", "/ len(points[0])", "2. mean: not yet.*not of coordinates"),
    ("len(drawn) < k", "len(drawn) <= k", "6. k_means_plus_plus: not yet.*a list of 2 of those"),
    ("    return best", "", "3. classify: not yet.*`return` missing"),
    ("means[best]", "means[9]", r"3. classify: not yet.*IndexError.*\(mine.py, line 15\)"),
    ("list(means)", "means", "4. move: not yet.*same list"),
    ("means = move(", "means[:] = move(", "5. train: not yet.*same list"),
    ("means == old", "means[0] == old[0]", "5. train: not yet.*stopping early"),
    ("means == old", "squared_distance(means[1], old[1]) < 3", "5. train: not yet.*stopping early"),
    ("min(squared_distance(point, m)", "min(1", "6. k_means_plus_plus: not yet.*same chance"),
    ("(point, m) for", "(point, m) ** 0.5 for", "6. k_means_plus_plus: not yet.*no square"),
    ("m in drawn", "m in drawn[-1:]", "6. k_means_plus_plus: not yet.*nearest mean so far"),
    ("def mean(points):", "def mean(points)", "mine.py: not yet.*SyntaxError.*line 8"),
    ("def move", "def moove", "4. move: not yet.*no function called move"),
]


class LabTest(FolderCase):
    def check(self, source, *options):
        (self.folder / "mine.py").write_text(source)
        done = self.python(ROOT / "examples/lab/check.py", "mine.py", *options)
        self.assertEqual(done.stderr, "")
        return done.returncode, done.stdout

    def test_right_answers_are_accepted(self):
        for seconds in (60, 0):
            status, printed = self.check(ANSWERS, "--seconds", seconds)
            self.assertEqual((status, printed.count(": right")), (0, 6))

    def test_each_usual_mistake_is_named(self):
        for right, wrong, message in MISTAKES:
            with self.subTest(wrong):
                status, printed = self.check(ANSWERS.replace(right, wrong), "--seconds", 60)
                self.assertEqual(status, 1)
                self.assertRegex(printed, f"(?s){message}")

    def test_an_endless_loop_is_survived_even_if_it_prints(self):
        for condition in ("False", "print(means)"):
            status, printed = self.check(
                ANSWERS.replace("means == old", condition), "--seconds", 0.5
            )
            self.assertEqual(status, 1)
            self.assertLess(len(printed), 3000)
            self.assertRegex(printed, r"(?s)5. train: not yet.*input: +train.*endless loop")
