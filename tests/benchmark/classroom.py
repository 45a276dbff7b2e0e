"""What a teacher waits for: sheets, pictures and grades."""

import shutil

from simplekmeans import data

from ..helpers import PENGUINS, ROOT
from .measure import process, row, table
from .sets import saved


def commands(folder):
    table("For a class, whole process", "Work", "Result")

    def report(work, *arguments):
        seconds, _ = process(*arguments, repeats=2)
        row(work, f"{seconds:.2f} s")

    exercise = ["-m", "simplekmeans", "exercise", "-o", folder / "out.html"]
    report("`exercise 1..30 --answers -o OUT.html`", *exercise, "1..30", "--answers")
    report("The same for 300 students", *exercise, "1..300", "--answers")
    report("30 exercises of 20 points, k=5", *exercise, "1..30", "--points", 20, "-k", 5)
    report("`exercise 1 --practice`", *exercise, "1", "--practice")

    cluster = ["-m", "simplekmeans", "cluster", "-k", 3]
    report(
        "`cluster --show-work`, 100 rows", *cluster, saved(data.blobs(100), folder), "--show-work"
    )
    wide = saved(data.blobs(1000, dimensions=1000), folder)
    report("`cluster`, 1,000 rows of 1,000 columns", *cluster, wide)
    report("The same with `--plot OUT.svg`", *cluster, wide, "--plot", folder / "out.svg")
    report(
        "`cluster --plot OUT.html`, the penguins", *cluster, PENGUINS, "--plot", folder / "a.html"
    )

    submissions = folder / "submissions"
    submissions.mkdir()
    for student in range(100):
        shutil.copy(ROOT / "tests/lab/answers.py", submissions / f"student{student}.py")
    check = ROOT / "examples/lab/check.py"
    report("Checking a right lab file", check, submissions / "student0.py")
    report("Grading 100 of them", check, submissions, "--csv", folder / "grades.csv")
