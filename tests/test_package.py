"""Rules that hold for the package as a whole."""

import ast
import doctest
import graphlib
import importlib
import io
import pkgutil
import re
import shutil
from collections import Counter

import simplekmeans
from simplekmeans import data, image, plot, scores
from simplekmeans.summary import summarize
from simplekmeans.worked import make_exercise

from .helpers import ROOT, SIX, FolderCase

# All of these are in Debian's python3.15-minimal.
MINIMAL = set(
    """
    abc argparse array ast base64 bisect builtins codecs collections contextlib copy
    csv dataclasses dis enum errno faulthandler functools gc heapq importlib inspect io itertools
    json linecache math operator os pathlib pkgutil random re reprlib runpy select shutil signal
    stat string struct subprocess sys tempfile textwrap threading time tokenize traceback types
    typing unicodedata warnings zipfile zlib
    """.split()
)


def load_tests(loader, tests, pattern):
    for module in pkgutil.walk_packages(simplekmeans.__path__, "simplekmeans."):
        if not module.name.endswith("__main__"):
            tests.addTests(doctest.DocTestSuite(importlib.import_module(module.name)))
    return tests


def imports_of(path):
    """Yield the files of the package that this one imports, wherever the import stands."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.level:
            place = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            for alias in node.names:
                choices = [place / f"{alias.name}.py", place / alias.name / "__init__.py"]
                choices += [place.with_suffix(".py"), place / "__init__.py"]
                if alias.name != "__version__":
                    yield next(choice for choice in choices if choice.exists())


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
                imported.remove("multiprocessing")
            if path.name == "processes.py":
                imported.remove("resource")  # the checker goes on without it
            self.assertEqual(imported - MINIMAL - {"simplekmeans", "checker"}, set(), path)

    def test_an_older_python_gets_one_line_from_the_package_and_from_each_example(self):
        as_older = "import runpy, sys; sys.version_info = (3, 14); runpy.run_path(sys.argv[1])"
        for path in [ROOT / "simplekmeans/__init__.py", *ROOT.glob("examples/*.py")]:
            with self.subTest(path.name):
                ast.parse(path.read_bytes(), feature_version=(3, 7))
                done = self.python("-c", as_older, path)
                self.assertRegex(done.stderr, r"\Asimplekmeans needs Python 3.15 .*\n\Z")
                self.assertEqual(done.returncode, 1)

    def test_there_is_no_import_circle(self):
        uses = {path: set(imports_of(path)) for path in ROOT.glob("simplekmeans/**/*.py")}
        order = list(graphlib.TopologicalSorter(uses).static_order())  # a circle is an error
        rungs = [
            ROOT / f"simplekmeans/{name}.py" for name in ("vector", "textbook", "kmeans", "fast")
        ]
        self.assertEqual(sorted(rungs, key=order.index), rungs)

    def test_no_two_files_and_no_two_classes_share_a_name(self):
        paths = list(ROOT.glob("simplekmeans/**/*.py"))
        files = [path.name for path in paths if path.name != "__init__.py"]
        nodes = [node for path in paths for node in ast.parse(path.read_bytes()).body]
        classes = [node.name for node in nodes if isinstance(node, ast.ClassDef)]
        files.remove("exercise.py")  # the command is named after what it makes
        self.assertEqual([name for name, n in Counter(files + classes).items() if n > 1], [])

    def test_every_name_that_the_reference_lists_for_a_module_is_there(self):
        reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
        rows = re.findall(r"\| `(simplekmeans\.\w+)` \|(.*)", reference)
        self.assertEqual(len(rows), 4)
        for module, names in rows:
            for name in re.findall(r"`(\w+)`", names):
                self.assertIsNotNone(getattr(importlib.import_module(module), name))

    def test_the_player_works_from_a_zip(self):
        archive = shutil.make_archive(str(self.folder / "all"), "zip", ROOT, "simplekmeans")
        (self.folder / "in.csv").write_text("1\n2\n8\n")
        command = "-m simplekmeans cluster in.csv -k 2 --plot a.html".split()
        self.output(*command, env={"PYTHONPATH": archive})
        self.assertIn("<script>", (self.folder / "a.html").read_text())

    def test_every_result_shows_at_a_prompt_as_it_prints(self):
        model, table = simplekmeans.KMeans(2).train(SIX), data.read_csv(io.BytesIO(b"x\n5"))
        for result, words in [
            (table, "1 row of x"),
            (data.standardize([[1], [5]]), "0       3     2"),
            (scores.choose_k(SIX), "scores best"),
            (scores.compare([0], "a"), "purity 1.000"),
            (summarize(model, SIX), "of cost"),
            (make_exercise(1), "by hand"),
            (make_exercise(1).solve(), "Round 1"),
        ]:
            self.assertEqual(repr(result), str(result))
            self.assertIn(words, repr(result))
        picture = image.Image(1, 1, b"abc")
        self.assertEqual(image.read_image(io.BytesIO(picture._repr_png_())), picture)

    def test_a_wrong_type_is_named_beside_the_right_one(self):
        other = type("Image", (), {"__module__": "PIL.Image"})()
        for function, arguments, wanted in [
            (plot.k_curves, [other], "Choice"),
            (image.paint, [other, [[0, 0, 0]]], "Image"),
            (image.rms_error, [image.Image(1, 1, b"abc"), other], "Image"),
            (image.recolor, [other, 2], "Image"),
            (image.color_shares, [other], "Image"),
            (data.write_csv, ["a.csv", other, []], "Table"),
            (summarize, [other, SIX], "KMeans"),
            (plot.Player, [SIX, [other]], "Step"),
        ]:
            with self.assertRaisesRegex(TypeError, f"the {wanted} that .*not PIL.Image.Image"):
                function(*arguments)

    def test_importing_the_package_loads_only_the_core(self):
        loaded = self.output("-c", "import simplekmeans, sys; print(*sys.modules)", installed=True)
        self.assertIn("simplekmeans.kmeans", loaded)
        self.assertNotRegex(loaded, r"simplekmeans\.(image|data|plot|cli|worked)")
