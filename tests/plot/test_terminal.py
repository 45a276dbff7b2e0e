import io
import unittest
from contextlib import redirect_stdout
from unittest import mock

from simplekmeans import KMeans, Step, plot

from ..helpers import BAD_START, THREE_PAIRS, Terminal


class TextTest(unittest.TestCase):
    def test_points_are_digits_and_means_are_in_brackets(self):
        picture = plot.text_scatter([[0, 0], [59, 17]], [0, 1], [[10, 1], [50, 17]])
        rows = [line.split("|")[1] for line in repr(picture).splitlines() if "|" in line]
        self.assertEqual(rows[0], " " * 50 + "[1]" + " " * 7 + "1 ")
        self.assertEqual([row.rstrip() for row in rows[-2:]], [" " * 10 + "[0]", " 0"])

    def test_redraw_draws_each_step_and_clears_only_a_terminal(self):
        for terminal in (False, True):
            with redirect_stdout(Terminal()) as out, mock.patch.dict("os.environ", WT_SESSION="1"):
                with mock.patch("os.isatty", return_value=terminal):
                    KMeans(3, start=BAD_START).train(
                        THREE_PAIRS, on_step=plot.redraw(THREE_PAIRS, pause=0)
                    )
            self.assertEqual(out.getvalue().count("[2] "), 5)
            self.assertEqual(out.getvalue().count("\x1b[H"), 5 * terminal)

    def test_redraw_widens_its_axes_for_a_mean_that_is_off_them(self):
        listener = plot.redraw([[0, 0], [9, 9]], pause=0)
        for x, last_number in [(4, "9"), (20, "20")]:
            with redirect_stdout(io.StringIO()) as out:
                listener(Step("start", 0, 0, [[x, 4]], [], float("inf")))
            self.assertRegex(out.getvalue(), rf"(?s)\[0\].* x +{last_number}\n")
