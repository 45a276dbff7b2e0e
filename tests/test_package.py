"""Rules that hold for the package as a whole."""

import ast
import doctest
import importlib
import pkgutil

import simplekmeans

from .helpers import ROOT, FolderCase

# All of these are in Debian's python3-minimal.
MINIMAL = set(
    "__future__ argparse array base64 bisect collections contextlib copy csv errno functools io "
    "itertools math operator os pathlib random re reprlib runpy stat struct sys textwrap "
    "threading time traceback typing unicodedata zlib".split()
)


def load_tests(loader, tests, pattern):
    for module in pkgutil.walk_packages(simplekmeans.__path__, "simplekmeans."):
        if not module.name.endswith("__main__"):
            tests.addTests(doctest.DocTestSuite(importlib.import_module(module.name)))
    return tests


class PackageTest(FolderCase):
    def test_the_package_and_examples_import_only_what_a_minimal_python_has(self):
        for path in [*ROOT.glob("simplekmeans/**/*.py"), *ROOT.glob("examples/**/*.py")]:
            imported = set()
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import):
                    imported |= {alias.name.split(".")[0] for alias in node.names}
                elif isinstance(node, ast.ImportFrom) and node.level == 0:
                    imported.add(node.module.split(".")[0])
            if path.name == "parallel_runs.py":
                imported.remove("concurrent")
            self.assertEqual(imported - MINIMAL - {"simplekmeans", "exercises"}, set(), path)

    def test_importing_the_package_loads_only_the_core(self):
        loaded = self.output("-c", "import simplekmeans, sys; print(*sys.modules)", installed=True)
        self.assertIn("simplekmeans.kmeans", loaded)
        self.assertNotRegex(loaded, r"simplekmeans\.(image|data|plot|cli)")
