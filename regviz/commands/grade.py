"""`regviz grade`: mark students' hand-ins against a lesson, and write the marks as a CSV file."""

from __future__ import annotations

import signal
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from PySide6.QtCore import QEventLoop

from regviz import app
from regviz.core.text import InputError, Text
from regviz.lessons.marks import hand_in_paths, marks_csv, marks_table, printable
from regviz.lessons.reading import find_lesson, read_lesson
from regviz.model.grading import Grader
from regviz.model.storage import write_atomically
from regviz.ui.shell.teaching.text import choice_wordings


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options to its parser."""
    parser.add_argument(
        "lesson", metavar="LESSON", help="the lesson with its answers: a file, name or number"
    )
    parser.add_argument("hand_ins", metavar="HANDIN", nargs="+", type=Path, help="files, or folders of them")
    parser.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help="a .csv file")


def run(arguments: Namespace) -> int:
    """Write a row for each file. A file that cannot be graded is also listed on stderr."""
    output: Path = arguments.output
    if output.suffix.lower() != ".csv":
        raise InputError(Text("The name of the marks must end in .csv, unlike {name}.", name=output.name))
    lesson_path = find_lesson(arguments.lesson)
    lesson = read_lesson(lesson_path)
    paths = hand_in_paths(arguments.hand_ins, ignored=[lesson_path, output])
    app.application(screen=False)
    grader = Grader(lesson, paths, choice_wordings)
    loop = QEventLoop()
    grader.finished.connect(loop.quit)
    # Qt's event loop would swallow the KeyboardInterrupt of Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    loop.exec()
    write_atomically(output, marks_csv(*marks_table(lesson, grader.files)))
    refused = [file for file in grader.files if file.problem is not None]
    for file in refused:
        print(printable(f"{file.path}: {file.problem}"), file=sys.stderr)
    print(f"Graded {len(paths) - len(refused)} of {len(paths)} files into {output}.")
    return 0
