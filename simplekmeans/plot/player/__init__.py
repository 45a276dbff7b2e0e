"""The step player: one HTML file in which to page through a whole `train`.

Everything is drawn in Python, once, and marked with the frames in which it is visible. The
page's script only shows and hides.

player.py      the class `Player`
recording.py   keeps what is needed of each step, as a frame
pieces.py      draws what is visible in each frame
film.py        stores only once what stays the same from frame to frame
captions.py    the sentence under each frame
legends.py     what the colors and signs stand for
cost_curve.py  the cost, step by step
result.py      the table of the last frame
page.py        puts all these into page.html, with page.css and page.js
"""

from .player import Player

__all__ = ["Player"]
