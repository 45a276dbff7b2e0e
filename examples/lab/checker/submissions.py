"""Finding each student's work among all that a class has handed in.

A file or folder belongs to the student whom its name shows: `ada.py`, `ada.pdf` and `ada/` are all
ada's. But a folder can also hold a whole class, and two students must never share a row.
"""

from collections import defaultdict
from functools import cache
from os.path import commonpath
from pathlib import Path
from typing import NamedTuple

from .cases import EXERCISES
from .source import CANVAS, MOODLE, Source, as_handed_in, is_blank, read_source

type Students = dict[str, list[Path]]  # each student's name, with all of their files

CODE_SUFFIXES = (".py", ".ipynb")
ARCHIVE_SUFFIXES = (".7z", ".gz", ".rar", ".tar", ".tgz", ".zip")
LAB_FILES = ("lab.py", "lab.ipynb")
ADDED_BY_TOOLS = ("__MACOSX", "__init__.py", "__pycache__", "desktop.ini", "LICENSE", "Thumbs.db")
HANDOUT = ("README.md", "cat.ppm", "check.py", "my-cat.png", "reward.py")


class Submission(NamedTuple):
    files: list[Path]  # all of the student's
    to_grade: list[Path]  # if there are several, the best one counts
    versions: list[Path]  # each file that has an answer of its own


def find_submissions(given: list[Path], output: Path | None) -> dict[str, Submission]:
    """Return each student's submission. `output` is our own file, and is left out."""
    source_of.cache_clear()
    if len(given) == 1 and given[0].is_dir():
        students = students_among(entries_of(given[0]), given[0])
    else:
        paths = list(dict.fromkeys(path.resolve() for path in given))
        students = students_among(paths, Path(commonpath([path.parent for path in paths])))

    submissions: dict[str, Submission] = {}
    for name, files in students.items():
        if output and [file.resolve() for file in files] == [output.resolve()]:
            continue
        name = name.removesuffix("/lab")  # as after `check.py */lab.py`
        while name.casefold() in map(str.casefold, submissions):  # a spreadsheet ignores case
            name += " (another)"
        submissions[name] = Submission(files, files_to_grade(files), versions_among(files))
    return submissions


def students_among(entries: list[Path], top: Path) -> Students:
    """Sort files and folders by student. A student's name is a path, from the `top` folder."""
    students: Students = defaultdict(list)
    left_out = helpers_among(entries)
    is_renamed = are_renamed(entries)
    for entry in entries:
        name = (entry.parent / student_of(entry, is_renamed)).relative_to(top).as_posix()
        inner = students_among(entries_of(entry), top) if entry.is_dir() else {}
        if inner and not is_one_student(entry, inner):
            students.update(inner)
        elif entry not in left_out:
            students[name] += [file for files in inner.values() for file in files] or [entry]
    return students


def student_of(entry: Path, is_renamed: bool) -> str:
    student, _ = as_handed_in(entry)
    if student and is_renamed:
        return student
    return entry.name if entry.is_dir() else entry.stem


def entries_of(folder: Path) -> list[Path]:
    try:
        return sorted(entry for entry in folder.iterdir() if not is_nobodys(entry))
    except OSError:
        return []


def is_nobodys(entry: Path) -> bool:
    """It came with the handout, or a tool has made it."""
    if entry.is_dir():
        is_circle = entry.parent.resolve().is_relative_to(entry.resolve())  # a link that leads up
        if is_circle or (entry / "pyvenv.cfg").exists() or (entry / "cases.txt").exists():
            return True
    if entry.name in HANDOUT:
        return not answers_in(entry)
    return entry.name.startswith(".") or entry.name in ADDED_BY_TOOLS


def are_renamed(entries: list[Path]) -> bool:
    """Tell whether a course system can have given these files their names.

    `hw_3_2026_ada.py` and `hw_3_2026_bo.py` only look as if Canvas had them from one student.
    """
    alike = [entry for entry in entries if CANVAS.fullmatch(entry.name)]
    students = {as_handed_in(entry)[0] for entry in alike}
    return len(students) != 1 or len(versions_among(alike)) < 2 or any(map(is_lab, alike))


def is_one_student(folder: Path, inner: Students) -> bool:
    if MOODLE.match(folder.name) or any((folder / name).exists() for name in (".git", *LAB_FILES)):
        return True
    if len({as_handed_in(entry)[0] for entry in entries_of(folder)} - {""}) > 1:
        return False  # it is a course system's download
    return len([files for files in inner.values() if versions_among(files)]) < 2


def files_to_grade(files: list[Path]) -> list[Path]:
    """Prefer a lab.py that is filled in, then any file with answers, then any code."""
    code = [file for file in files if is_python(file)]
    labs = [file for file in code if is_lab(file)]
    filled_in = [file for file in labs if not is_untouched(file)]
    return filled_in or versions_among(code) or labs or code


def versions_among(files: list[Path]) -> list[Path]:
    return [file for file in files if answers_in(file)]


def helpers_among(entries: list[Path]) -> set[Path]:
    """Return what is only a part of another file's work, as that file imports it."""
    helpers = set()
    by_module = {entry.name.removesuffix(".py"): entry for entry in entries}
    for entry in entries:
        for module in source_of(entry).imports() & by_module.keys():
            helper = by_module[module]
            is_from_classmate = "train" in answers_in(helper) or (helper / "lab.py").exists()
            is_tested = answers_in(helper) and not answers_in(entry)
            if not (is_from_classmate or is_tested or is_lab(helper)):
                helpers.add(helper)
    return helpers


def answers_in(file: Path) -> set[str]:
    """Return those of the six functions that the file has begun to write."""
    written = {each.defines for each in source_of(file).statements if not is_blank(each)}
    return written & set(EXERCISES)


def is_untouched(file: Path) -> bool:
    return any(map(is_blank, source_of(file).statements)) and not answers_in(file)


@cache
def source_of(file: Path) -> Source:
    try:
        if is_python(file):
            return read_source(file)
    except OSError, ValueError:
        pass  # its row will tell why
    return Source(file, [])


def is_lab(file: Path) -> bool:
    return as_handed_in(file)[1].lower() in LAB_FILES


def is_python(file: Path) -> bool:
    return file.is_file() and file.suffix.lower() in CODE_SUFFIXES


def is_archive(file: Path) -> bool:
    return file.is_file() and file.suffix.lower() in ARCHIVE_SUFFIXES
