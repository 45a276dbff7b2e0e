"""Check the lab, or mark a class. This RUNS the code in the files, with all of your rights."""

from __future__ import annotations

import argparse
import csv
import io
import os
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE))

from checker.exercises import NAMES
from checker.judge import judge, stand_ins

OUR_FILES = "check.py exercises.py judge.py reward.py README.md cat.ppm my-cat.png".split()


def say(*lines: str) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    text = "\n   ".join("".join(c if c.isprintable() else "?" for c in line) for line in lines)
    print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)


def check(path: Path, seconds: float) -> int:
    """Tell a student how each exercise stands, with details of the first that is not right."""
    loading, *verdicts = judge(str(path), seconds)
    if loading:
        say(f"{path.name}: not yet", *loading)
    for i, (name, verdict) in enumerate(zip(NAMES, verdicts)):
        details = [] if any(verdicts[:i]) else verdict
        say(f"{i + 1}. {name}: {'not yet' if verdict else 'right'}", *details)
    if verdicts and not any(verdicts[:5]):
        say("You have written k-means. Now let it repaint a cat: run reward.py, beside check.py.")
    return int(bool(loading) or any(verdicts))


def submissions(given: list[Path]) -> dict[Path, str]:
    """Name each file and empty folder, except hidden ones and the handout around a lab.py."""
    found = {}
    for top in given:
        for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
            hidden = any(part.startswith((".", "__")) for part in path.relative_to(top).parts)
            ours = path.name in OUR_FILES and path.with_name("lab.py").exists()
            ours = ours or (path.parent.name == "checker" and (path.parents[1] / "lab.py").exists())
            if not (hidden or ours or (path.is_dir() and any(path.iterdir()))):
                name = path.relative_to(top) if top.is_dir() and len(given) == 1 else path
                found[path] = name.as_posix().removesuffix("/lab.py").removesuffix(".py")
    return found


def mark(paths: dict[Path, str], seconds: float, out: str | None) -> int:
    """Print a line for each submission, and write the same as CSV, with reasons, if asked."""
    rows: list[list[object]] = [["submission", *NAMES, "total", "note"]]
    width = max(map(len, [*paths.values(), "submission"]))
    say(f"{'submission':<{width}}  1  2  3  4  5  6  total")
    for path, name in paths.items():
        loading, *verdicts = [["Not marked: it is no .py file."]]
        if path.is_file() and path.suffix.lower() == ".py":
            loading, *verdicts = judge(str(path), seconds)
        marks = [int(not verdict) for verdict in verdicts] or [0] * len(NAMES)
        note = loading[0].removeprefix("actual:   ") if loading else ""
        ticks = "".join("  +" if right else "  -" for right in marks)
        say(f"{name:<{width}}{ticks}  {sum(marks):5}  {note}".rstrip())
        reasons = [f"{i}. {'; '.join(lines[:4])}" for i, lines in enumerate(verdicts, 1) if lines]
        note = "\n".join(" ".join(reason.split()) for reason in reasons) or note
        rows.append([as_text(name), *marks, sum(marks), as_text(note)])
    if not stand_ins():
        say("Away from the project, a wrong function can also fail the later ones that call it.")
    if out:
        csv.writer(text := io.StringIO()).writerows(rows)
        Path(out + ".draft").write_bytes(text.getvalue().encode("utf-8-sig", "backslashreplace"))
        os.replace(out + ".draft", out)
    return 0


def as_text(cell: str) -> str:
    return "'" + cell if cell.lstrip().startswith(("=", "+", "-", "@")) else cell  # no formula


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="check.py", description=__doc__)
    parser.add_argument("paths", metavar="FILE_OR_FOLDER", nargs="*", type=Path)
    parser.add_argument("--csv", metavar="OUT.csv", help="also write the marks to this file")
    parser.add_argument("--seconds", type=float, default=3, help="time limit; 0 for none, to debug")
    args = parser.parse_args(arguments)
    given = args.paths or [HERE / "lab.py"]
    for path in given:
        if not path.exists():
            parser.error(f"there is nothing at {path}")
    if args.csv and not (args.csv.lower().endswith(".csv") and Path(args.csv).parent.is_dir()):
        parser.error(f"{args.csv} must end in .csv, in a folder that exists")
    if not 0 <= args.seconds < 1e6:
        parser.error("--seconds must be 0 or more")
    if len(given) == 1 and given[0].is_file() and not args.csv:
        return check(given[0], args.seconds)
    try:
        if not (found := submissions(given)):
            parser.error(f"there is nothing to mark in {given[0]}")
        return mark(found, args.seconds, args.csv)
    except OSError as error:
        parser.error(str(error))


if __name__ == "__main__":
    status = main()
    if status and "IPython" not in sys.modules and sys.platform != "emscripten":
        sys.exit(status)  # a notebook would show that as a crash
