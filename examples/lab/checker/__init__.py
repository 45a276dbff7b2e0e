"""The parts of check.py. You do not need to read or change anything in this folder.

From a file to functions that can be called:

    source.py       cuts the file into statements (notebook.py finds a notebook's code)
    names.py        tells which names a statement reads and sets
    choosing.py     chooses the statements that the six functions need
    program.py      runs those statements
    sandbox.py      limits their time, and keeps them from the screen and the keyboard

From functions to verdicts:

    cases.py        reads the inputs and right answers in cases.txt
    calls.py        judges exercises 1 to 5
    draws.py        judges exercise 6, whose answers are random
    hints.py        names a mistake, if the evidence shows it
    judge.py        judges a whole file
    processes.py    does that in another process, which may crash

From verdicts to grades:

    submissions.py  finds and names the files of a class
    grades.py       makes the table and the CSV file
    workers.py      grades several files at a time
    screen.py       prints
"""

import sys

# An older Python gets this far only if it can parse this file, check.py and reward.py.
if sys.version_info < (3, 15):  # noqa: UP036
    sys.exit("The lab needs Python 3.15 or later, but this is {}.{}.".format(*sys.version_info))
