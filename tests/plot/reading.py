"""Reading back what a picture or a player shows."""

import html
import re
from xml.etree import ElementTree

NASTY = "<script>alert('&')</script>{0}%s"


def texts(picture):
    return [e.text for e in ElementTree.fromstring(str(picture)).iter() if e.tag.endswith("text")]


def words(picture):
    """All the text of a picture, on one line."""
    if isinstance(picture, str) and not picture.startswith("<svg"):
        return " ".join(picture.split())
    return " ".join(texts(picture))


def crosses(picture):
    """Where the means are drawn. The last cross is in the legend."""
    return starts("".join(re.findall("d='([^']*)' fill='none' stroke='#ffffffaa'", str(picture))))[
        :-1
    ]


def places(picture, color):
    """Where the points of one color are drawn."""
    path = re.search(f"d='([^']*)' fill='{color}' fill-opacity='0.85'", str(picture))[1]
    return starts(path)


def starts(path):
    """The places to which a path moves the pen."""
    return [(float(x), float(y)) for x, y in re.findall(r"M([\d.]+) ([\d.]+)", path)]


def captions(player):
    return [html.unescape(line) for line in re.findall("<p data[^>]*>(.*)</p>", str(player))]


def visible(page, frame, style):
    """The places at which paths with this style begin, in one frame of a player's picture."""
    picture = page.split("</svg>")[0]
    found = []
    for first, end, paths in re.findall(r"<g data-first='(\d+)' data-end='(\d+)'(.*)", picture):
        if int(first) <= frame < int(end):
            for path, attributes in re.findall("<path d='([^']*)' ([^>]*)>", paths):
                if style in attributes:
                    found += starts(path)
    return found
