"""Check the lab, or grade a class. This RUNS the code in the files, with all of your rights."""

import argparse
import errno
import os
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE))

from checker.cases import EXERCISES, KEPT_BACK
from checker.grades import grade_class, write_csv
from checker.judge import Verdict, library_stand_ins
from checker.processes import judge_all
from checker.submissions import find_submissions, is_archive

ALL_RIGHT, NOT_YET, FAILED, INTERRUPTED = 0, 1, 2, 130  # exit statuses
WELL_DONE = "You have written k-means. Now let it repaint a cat: run reward.py, beside check.py."
AWAY_FROM_PROJECT = [
    "Away from the project, a wrong function can also fail the later ones that call it,",
    "and only the cases that the students have are tried. Grade from the project's folder.",
]
CLOSED = (errno.EPIPE, errno.EINVAL, errno.EBADF)  # Windows reports a closed pipe as EINVAL


class Screen:
    """If printing fails, the work goes on, as a file of grades may still have to be written."""

    def __init__(self) -> None:
        self.failure = ""  # why something was lost, unless its reader had only stopped reading

    def say(self, *lines: str) -> None:
        """Print the first line, and the others indented below it."""
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        text = "\n   ".join(map(printable, lines))
        try:
            print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)
        except OSError as error:
            if error.errno not in CLOSED:
                self.failure = f"could not print: {error.strerror}"
            with open(os.devnull, "wb") as nowhere:  # or Python would try again as it exits
                os.dup2(nowhere.fileno(), sys.stdout.fileno())


def printable(line: str) -> str:
    """A student's text must not move the cursor or begin a line of its own."""
    return "".join(letter if letter.isprintable() else "?" for letter in line)


def check(path: Path, seconds: float, screen: Screen) -> int:
    """Tell a student how each exercise stands, with details of the first that is not right."""
    [(verdicts, problem, note)] = judge_all([path], seconds)
    if problem:
        screen.say(f"{path.name}: not yet", problem)
        return NOT_YET

    wrong = [i for i, verdict in enumerate(verdicts) if verdict.lines]
    for i, verdict in enumerate(verdicts):
        details = verdict.lines if i in wrong[:1] else []
        screen.say(f"{i + 1}. {EXERCISES[i]}: {standing(verdict)}", *details)
    if note:
        screen.say(note)
    if not any(verdict.lines for verdict in verdicts[:5]):
        screen.say(WELL_DONE)
    return NOT_YET if wrong else ALL_RIGHT


def standing(verdict: Verdict) -> str:
    if verdict.waits_for:
        return f"not yet known, as it calls {verdict.waits_for}"
    return "not yet" if verdict.lines else "right"


def grade(given: list[Path], seconds: float, output: Path | None, screen: Screen) -> int:
    """Print a line for each student. If asked, write the same as CSV, with the reasons."""
    submissions = find_submissions(given, output)
    if not submissions:
        return complain(f"there is nothing to grade in {given[0]}")

    width = max(map(len, [*submissions, "submission"]))
    screen.say(f"{'submission':<{width}}  1  2  3  4  5  6  total")
    rows = []
    for row in grade_class(submissions, seconds):
        rows.append(row)
        signs = "  ".join("+" if score else "-" for score in row.scores)
        screen.say(f"{row.student:<{width}}  {signs}  {sum(row.scores):5}  {row.remark}".rstrip())
    if not library_stand_ins() or not KEPT_BACK.is_file():
        screen.say(*AWAY_FROM_PROJECT)
    if output:
        try:
            write_csv(output, rows)
        except OSError as error:
            return complain(f"could not write {output}: {error.strerror}")
    return ALL_RIGHT


def complain(message: str) -> int:
    print(f"check.py: error: {message}", file=sys.stderr)
    return FAILED


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="check.py", description=__doc__)
    parser.add_argument("paths", metavar="FILE_OR_FOLDER", nargs="*", type=Path)
    parser.add_argument("--csv", metavar="OUT.csv", type=Path, help="also write the grades here")
    parser.add_argument("--seconds", type=float, default=3, help="time limit; 0 for none, to debug")
    args = parser.parse_args()
    args.paths = args.paths or [HERE / "lab.py"]
    for path in args.paths:
        if not path.exists():
            parser.error(f"there is nothing at {path}")
    if all(map(is_archive, args.paths)):
        parser.error(f"unpack {args.paths[0]} first, and then give its folder")
    if args.csv and not (args.csv.suffix.lower() == ".csv" and args.csv.parent.is_dir()):
        parser.error(f"{args.csv} must end in .csv, in a folder that exists")
    if not 0 <= args.seconds < 100_000:
        parser.error("--seconds must be 0 or more, and less than 100000")
    return args


def main() -> int:
    args = parse_arguments()
    screen = Screen()
    try:
        if len(args.paths) == 1 and args.paths[0].is_file() and not args.csv:
            status = check(args.paths[0], args.seconds, screen)
        else:
            status = grade(args.paths, args.seconds, args.csv, screen)
    except KeyboardInterrupt:
        print("check.py: stopped before the end", file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        return complain(str(error))
    return complain(screen.failure) if screen.failure else status


if __name__ == "__main__":
    status = main()
    if status and "IPython" not in sys.modules and sys.platform != "emscripten":
        sys.exit(status)  # a notebook would show that as a crash
