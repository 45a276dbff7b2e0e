"""The parts of check.py. You do not need this folder for the lab. To read it, begin with judge.py.

judge.py        judges one file, exercise by exercise
program.py      runs the file, in up to five ways
source.py       cuts it into statements, and finds its helper files, even renamed ones
notebook.py     turns a notebook into plain Python
sandbox.py      limits the time of a student's code, and keeps it from the screen and keyboard
cases.py        reads the inputs and right answers in cases.txt
calls.py        calls a function and compares its answer, for exercises 1 to 5
draws.py        judges exercise 6, whose answers are random
hints.py        names a mistake, if the evidence shows it
processes.py    judges each file in another process, which may crash
submissions.py  finds each student's work in a class's folder
grades.py       makes a row of grades for each student, and the CSV file
"""

import sys

# An older Python gets this far only if it can parse this file, check.py and reward.py.
if sys.version_info < (3, 15):  # noqa: UP036
    sys.exit("The lab needs Python 3.15 or later, but this is {}.{}.".format(*sys.version_info))
