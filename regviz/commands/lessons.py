"""`regviz lessons`: list the built-in lessons, or check one lesson."""

import json
import sys
from argparse import ArgumentParser, Namespace

from regviz.lessons.checking import lesson_faults
from regviz.lessons.lesson import in_language
from regviz.lessons.reading import built_in, find_lesson, lesson_title, read_lesson, step_count


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options to its parser."""
    parser.add_argument("--json", action="store_true", help="print a JSON list instead of a table")
    parser.add_argument(
        "--check", metavar="FILE", help="check its claims and solutions; exit with 2 on a fault"
    )


def run(arguments: Namespace) -> int:
    """Print each lesson's name, number of steps and English title, or check a lesson."""
    if arguments.check is not None:
        return _check(arguments.check)
    rows = [
        {"name": name, "steps": step_count(path), "title": in_language(lesson_title(path), "en")}
        for name, path in built_in().items()
    ]
    if arguments.json:
        print(json.dumps(rows))
    else:
        for number, row in enumerate(rows, 1):
            print(f"{number:<2} {row['name']:<12} {row['steps']:>2} steps  {row['title']}")
    return 0


def _check(name: str) -> int:
    path = find_lesson(name)
    lesson = read_lesson(path)
    faults = list(lesson_faults(lesson))
    for fault in faults:
        print(f"{path.name}: {fault}", file=sys.stderr)
    if faults:
        return 2
    print(f"{path.name}: no faults in {len(lesson.steps)} steps.")
    return 0
