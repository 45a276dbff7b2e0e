"""Check the lab, or grade a class. This RUNS the code in the files, with all of your rights."""

import argparse
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE))

from checker.cases import EXERCISES
from checker.grades import grade_class, write_csv
from checker.judge import Verdict
from checker.processes import judge_safely
from checker.screen import Screen
from checker.submissions import find_submissions

ALL_RIGHT, NOT_YET, FAILED, INTERRUPTED = 0, 1, 2, 130  # exit statuses
WELL_DONE = "You have written k-means. Now let it repaint a cat: run reward.py, beside check.py."


def check(path: Path, seconds: float, screen: Screen) -> int:
    """Tell a student how each exercise stands, with details of the first that is not right."""
    verdicts, problem = judge_safely(path, seconds)
    if problem:
        screen.say(f"{path.name}: not yet", problem)
        return NOT_YET

    wrong = [i for i, verdict in enumerate(verdicts) if verdict.lines]
    for i, verdict in enumerate(verdicts):
        details = verdict.lines if i in wrong[:1] else []
        screen.say(f"{i + 1}. {EXERCISES[i]}: {standing(verdict)}", *details)
    for note in {verdict.note for verdict in verdicts if verdict.note}:
        screen.say(note)
    if not any(verdict.lines for verdict in verdicts[:5]):
        screen.say(WELL_DONE)
    return NOT_YET if wrong else ALL_RIGHT


def standing(verdict: Verdict) -> str:
    if verdict.waits_for:
        return f"not yet known, as it calls {verdict.waits_for}"
    return "not yet" if verdict.lines else "right"


def grade(given: list[Path], seconds: float, output: Path | None, screen: Screen) -> int:
    """Print a line for each submission. If asked, write the same as CSV, with the reasons."""
    submissions = find_submissions(given, output)
    if not submissions:
        return complain(f"there is nothing to grade in {given[0]}")
    reports = grade_class(submissions, seconds, screen)
    if output:
        try:
            write_csv(output, reports)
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
