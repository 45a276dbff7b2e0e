"""Writing HTML and SVG in which a user's text stays text."""

import re
lazy import pkgutil


def escape_html(text: str) -> str:
    """Keep a user's text as text in HTML or SVG, and drop the characters that XML forbids.

    >>> escape_html("<b>")
    '&#60;b&#62;'
    """
    allowed = re.sub("[\0-\x1f\ud800-\udfff\ufffe\uffff]", " ", text)
    return re.sub("[&<>\"']", lambda match: f"&#{ord(match[0])};", allowed)


def read_template(module: str, name: str) -> str:
    """Read a file that lies beside this module, also if the package is in a zip file."""
    content = pkgutil.get_data(module, name) or b""
    return content.decode("utf-8")
