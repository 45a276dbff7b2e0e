"""Finding what a class handed in, and giving each submission a name of its own."""

from collections import Counter
from pathlib import Path

from .source import Source, definitions_of, helpers_beside, imported_modules, read_source

CODE_SUFFIXES = (".py", ".ipynb")
LAB_FILES = ("lab.py", "lab.ipynb")
# A student may hand in the whole folder, also that of an earlier release.
HANDOUT = [
    "README.md",
    "cat.ppm",
    "check.py",
    "checker",
    "exercises.py",
    "judge.py",
    "my-cat.png",
    "reward.py",
]


def find_submissions(given: list[Path], output: Path | None) -> dict[str, Path]:
    """Return each submission under its name. `output` is our own file, and is left out."""
    found: dict[Path, Path] = {}  # under the full path, so that a file given twice counts once
    for top in given:
        files = files_in(top) if top.is_dir() else [top]
        for path in files:
            found.setdefault(path.absolute(), path)
    if output:
        found.pop(output.absolute(), None)

    paths = list(found.values())
    if len(given) == 1 and given[0].is_dir():
        labels = [path.relative_to(given[0]) for path in paths]
    else:
        labels = paths
    return dict(zip(unique_names(labels), paths))


def files_in(folder: Path) -> list[Path]:
    """Return the files in and below a folder. A folder below it that has none stands for itself."""
    entries = sorted(entry for entry in folder.iterdir() if not is_hidden(entry))
    sources = readable_sources(entries)
    left_out = helpers_among(sources)
    if holds_the_lab(folder):
        with_train = {path for path in sources if defines_train(sources[path])}
        left_out |= {folder / name for name in HANDOUT} - with_train

    files = []
    for entry in entries:
        if entry in left_out:
            continue
        try:
            files += (files_in(entry) if is_subfolder(entry) else []) or [entry]
        except OSError:
            files.append(entry)
    return files


def is_hidden(entry: Path) -> bool:
    return entry.name.startswith(".") or entry.name in ("__init__.py", "__pycache__", "__MACOSX")


def is_subfolder(entry: Path) -> bool:
    """A link to a folder that holds the link would be followed forever."""
    is_circle = entry.is_symlink() and entry.parent.resolve().is_relative_to(entry.resolve())
    return entry.is_dir() and not is_circle and not (entry / "pyvenv.cfg").exists()


def holds_the_lab(folder: Path) -> bool:
    return any((folder / name).exists() for name in (*LAB_FILES, "checker/cases.txt"))


def helpers_among(sources: dict[Path, Source]) -> set[Path]:
    """Return the files that are only a part of another submission, which imports them."""
    helpers = set()
    for path, source in sources.items():
        if path.name in LAB_FILES:
            helpers |= packages_beside(path, source)
        for helper in helpers_beside(path, source):
            if helper.name in LAB_FILES or helper not in sources:
                continue
            # A file with a `train` may be a classmate's, who must keep a row.
            if path.name in LAB_FILES or not defines_train(sources[helper]):
                helpers.add(helper)
    return helpers


def readable_sources(entries: list[Path]) -> dict[Path, Source]:
    sources = {}
    for path in filter(is_code, entries):
        try:
            sources[path] = read_source(path)
        except OSError, ValueError:
            continue  # its own row will tell why
    return sources


def packages_beside(path: Path, source: Source) -> set[Path]:
    folders = [path.with_name(module) for module in imported_modules(source) if module]
    return {folder for folder in folders if folder.is_dir() and not holds_the_lab(folder)}


def defines_train(source: Source) -> bool:
    unparsed = [piece.defines for piece in source.unparsed]
    return "train" in unparsed or bool(definitions_of("train", source))


def is_code(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() in CODE_SUFFIXES


def short_name(path: Path) -> str:
    """Both `ada.py` and `ada/lab.py` are ada's."""
    if path.name in LAB_FILES and path.parent.name:
        return path.parent.as_posix()
    if path.suffix in CODE_SUFFIXES:
        return path.with_suffix("").as_posix()
    return path.as_posix()


def unique_names(paths: list[Path]) -> list[str]:
    """Use short names, but the whole path wherever a spreadsheet could take one for another."""
    uses: Counter[str] = Counter()
    for path in paths:
        uses.update({short_name(path).casefold(), path.as_posix().casefold()})
    names = []
    for path in paths:
        is_shared = uses[short_name(path).casefold()] > 1
        names.append(path.as_posix() if is_shared else short_name(path))
    return names
