"""`regviz lessons`: list the built-in lessons."""

import json
from argparse import ArgumentParser, Namespace

from regviz.lessons.lesson import in_language
from regviz.lessons.reading import built_in, lesson_title, step_count


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options to its parser."""
    parser.add_argument("--json", action="store_true", help="print a JSON list instead of a table")


def run(arguments: Namespace) -> int:
    """Print each lesson's name, number of steps and English title."""
    rows = [
        {"name": name, "steps": step_count(path), "title": in_language(lesson_title(path), "en")}
        for name, path in built_in().items()
    ]
    if arguments.json:
        print(json.dumps(rows))
    else:
        for number, row in enumerate(rows, 1):
            print(f"{number}  {row['name']:<12} {row['steps']:>2} steps  {row['title']}")
    return 0
