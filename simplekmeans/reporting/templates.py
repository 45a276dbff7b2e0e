"""The HTML, CSS and JavaScript files that pages are made from."""

import pkgutil


def read_template(module: str, name: str) -> str:
    """Read a file that lies beside this module, also if the package is in a zip file."""
    content = pkgutil.get_data(module, name) or b""
    return content.decode("utf-8")
