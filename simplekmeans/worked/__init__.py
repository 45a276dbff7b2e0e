"""k-means on paper: exercises, and answers that show the work in exact arithmetic.

Read rounds.py first. It is the loop of `KMeans`, with fractions in place of floats.

    exact.py        fractions, and how they are rounded and written
    rounds.py       assigning, moving and the loop, in fractions
    solution.py     `solve`: those rounds as tables and sentences
    first_means.py  a start that is given as numbers, as named points or as groups
    show_work.py    the model behind `cluster --show-work`
    exercise.py     a seed's points, its question, and the answers to accept
    roster.py       a list of students, and an exercise for each
    sheets.py       sheets and keys to print
    practice.py     a page that checks a student's answers
    graph_paper.py  the picture on those sheets and pages
    page.py         headings, sentences and tables as text, Markdown or HTML
"""

from .exercise import Exercise, make_exercise
from .sheets import write_sheets
from .solution import Solution, solve

__all__ = ["Exercise", "Solution", "make_exercise", "solve", "write_sheets"]
