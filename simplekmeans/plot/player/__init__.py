"""The step player: one HTML file in which to page through a whole `train`.

Everything is drawn in Python, once, and marked with the frames in which it is visible. The
page's script only shows and hides. Read player.py first.

player.py     the class `Player`, which fills in player.html
recording.py  keeps what is needed of each step, as a frame
film.py       draws each frame, and stores only once what stays the same
captions.py   the sentence under each frame
sidebar.py    the table of the result, the legend and the cost curve
"""

from .player import Player

__all__ = ["Player"]
