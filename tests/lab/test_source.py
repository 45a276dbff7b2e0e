"""Files and notebooks mean what Python and IPython make of them."""

import json

from .harness import ANSWERS, LabCase

USES_POWER = ANSWERS.replace("** 2", "** POWER")
OLD_ATTEMPT = "def squared_distance(v, w):\n    return 0"

# The cells of notebooks whose `squared_distance` is right once IPython has run them all.
RIGHT_NOTEBOOKS = [
    [ANSWERS.replace("    return sum((a", "    display(v)\n    return sum((a")],
    ["try:\n    import nowhere\nexcept ImportError:\n    !echo it's\n    POWER = 2", USES_POWER],
    ["%time POWER = 2", USES_POWER],
    ["POWER = %time 1 + 1", USES_POWER],
    ["POWER = 2\n%timeit -n 1 -r 1 POWER = 3", USES_POWER],
    ["if True:\n    files = !echo\n    len?\n    POWER = 2", USES_POWER],
    ["POWER = (12\n%len('0123456789'))\n%pwd", USES_POWER],
    ['POWER = len("""\n!ls""") - 2\n%pwd', USES_POWER],
    ["\n%%capture output\n%%time\n  POWER = 2", USES_POWER],
    [
        "%%writefile made.py\nPOWER = 1",
        "%%writefile -a made.py\nPOWER += 1",
        "%run made.py",
        USES_POWER,
    ],
    ["%%writefile two.py\nPOWER = 2", "from two import POWER", USES_POWER],
    [ANSWERS, f"%%script false\n{OLD_ATTEMPT}"],
    [ANSWERS, f"%%timeit -n 1 -r 1\n{OLD_ATTEMPT}"],
    [ANSWERS, f"%%markdown\n{OLD_ATTEMPT}"],
    [ANSWERS, f"%%writefile old.py\n{OLD_ATTEMPT}"],
    [ANSWERS, f"%%writefile lab.py\n{OLD_ATTEMPT}"],
    [ANSWERS, f"# not now\n%%script false\n{OLD_ATTEMPT}"],
    [ANSWERS, f"assert False\n{OLD_ATTEMPT}"],
    [ANSWERS, f"{OLD_ATTEMPT}\nprint("],
]


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(True), "id": None} for cell in cells]
    text = {"cell_type": "markdown", "source": "def train(): 1/0", "metadata": {"hidden": True}}
    return json.dumps({"cells": [text, *code]}, indent=1)


class SourceTest(LabCase):
    def test_a_file_is_read_as_editors_save_it(self):
        accented = "größe = 2  # é\n" + ANSWERS.replace("** 2", "** größe")
        for content in [
            accented.replace("\n", "\r\n").encode("utf-8-sig"),
            ("# coding: latin-1\n" + accented).encode("latin-1"),
            ("# é\n" + ANSWERS).replace("\n", "\r").encode("cp1252"),
        ]:
            self.assertEqual(self.failure(content, "squared_distance"), [])
        self.assertIn("UTF-16", self.report(ANSWERS.encode("utf-16")).problem)

    def test_a_function_that_does_not_parse_is_shown_its_line(self):
        report = self.report(ANSWERS.replace("< k:", "< k"))
        self.assertScores(report, "111110")
        self.assertRegex(report.verdicts[5].lines[2], r"SyntaxError.*\(mine.py, line 38\)")

    def test_a_notebook_is_graded_as_its_code_cells(self):
        smile = "  SIGN = '\N{GRINNING FACE}\\\\/'"
        uses_it = "def squared_distance(v, w):\n    return math.dist(v, w) ** (6 / len(SIGN))"
        cells = ["%%time\nimport math", ANSWERS, "def (", smile, uses_it, "%run check.py"]
        self.assertScores(self.report(notebook(*cells).replace("/", "\\/"), "a.ipynb"), "111111")
        report = self.report(notebook(ANSWERS, "\ndef mean(points):\n    1 / 0"), "a.ipynb")
        self.assertIn("(a.ipynb, cell 3, line 3)", report.verdicts[1].lines[2])
        self.assertIn("not a notebook", self.report(ANSWERS, "a.ipynb").problem)

    def test_a_notebook_means_what_ipython_makes_of_it(self):
        self.use_few_cases()
        for cells in RIGHT_NOTEBOOKS:
            with self.subTest([cell[:60] for cell in cells]):
                self.assertScores(self.report(notebook(*cells), "a.ipynb"), "111111")

    def test_a_cell_that_ipython_runs_replaces_a_function(self):
        self.use_few_cases()
        for command in ["", "%%time\n", "%%capture\n", "!ls\n"]:
            report = self.report(notebook(ANSWERS, command + OLD_ATTEMPT), "a.ipynb")
            self.assertScores(report, "011111")

    def test_a_notebook_may_write_lab_py_for_the_checker(self):
        cells = [f"%%writefile lab.py\n{ANSWERS}", "%run check.py"]
        self.assertScores(self.report(notebook(*cells), "a.ipynb"), "111111")
        self.assertEqual(self.files(), ["a.ipynb"])

    def test_a_notebook_is_known_under_any_name_and_with_any_output(self):
        text = notebook(ANSWERS).replace('"id": null', '"outputs": [-Infinity, NaN]')
        self.assertIn("-Infinity", text)
        self.assertScores(self.report(text, "lab.py"), "111111")
