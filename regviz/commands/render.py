"""`regviz render`: draw the window or one panel to a file."""

from __future__ import annotations

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop

from regviz import app
from regviz.commands.options import fit_options
from regviz.commands.source import add_source_arguments, load_source
from regviz.core.text import InputError, Text
from regviz.lessons.lesson import Bookmark, Lesson
from regviz.lessons.reading import find_lesson, is_lesson_file, read_lesson
from regviz.model.storage import write_atomically
from regviz.scene.bounds import Size
from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import LIBRARY_DEFAULTS
from regviz.scene.view import View, homed
from regviz.studies.workspaces import HOME_WORKSPACES, WORKSPACES
from regviz.ui.shell.export.figure import Figure, default_size, format_of
from regviz.ui.shell.language import set_language
from regviz.ui.shell.teaching.handout import Handout
from regviz.ui.shell.workspaces import PANELS, showing
from regviz.ui.widgets.theme import THEMES


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="OUT", required=True, help="a .png, .svg or .pdf file")
    parser.add_argument("--workspace", type=str.lower, choices=list(WORKSPACES), help="default: explore")
    parser.add_argument(
        "--panel", type=str.lower, choices=list(HOME_WORKSPACES), help="default: the whole window"
    )
    parser.add_argument("--size", type=_size, metavar="WxH", help="in pixels, such as 1920x1080")
    parser.add_argument(
        "--lesson", metavar="NAME", help="a built-in lesson's name or number, or a lesson file"
    )
    parser.add_argument(
        "--step", type=int, metavar="K", help="from 1; without it, a PDF is the whole handout"
    )
    parser.add_argument("--reveal", action="store_true", help="show the step's answer or solution")
    add_source_arguments(parser)


def run(arguments: Namespace) -> int:
    output = Path(arguments.output)
    kind = format_of(output)
    app.application(screen=False)
    set_language(arguments.language or "en")
    mark = _bookmark(arguments)
    if mark is not None and kind == "pdf" and arguments.step is None and arguments.panel is None:
        write_atomically(output, _handout(mark.lesson))
        return 0
    if mark is None:
        if (
            arguments.file is None
            and arguments.panel
            and not PANELS[arguments.panel].needs.is_offered(first_scene())
        ):
            arguments.curve = True
        scene, view, notes = load_source(arguments, LIBRARY_DEFAULTS)
    else:
        scene, view, notes = mark.stage.scene.with_fit_options(**fit_options(arguments)), mark.stage.view, []
    for note in notes:
        print(note, file=sys.stderr)
    view = _arranged(view or homed(View(), scene), scene, arguments.workspace, arguments.panel)
    theme, size = THEMES[arguments.theme or "light"], arguments.size or default_size(arguments.panel)
    with Figure(scene, view, theme, arguments.panel, size, bookmark=mark) as figure:
        figure.wait()
        if figure.obstacle is not None and mark is None:
            raise figure.obstacle
        write_atomically(output, figure.encoded(kind))
    return 0


def _arranged(view: View, scene: Scene, workspace: str | None, panel: str | None) -> View:
    if workspace is not None:
        view = replace(view, workspace=workspace, picked=())
    if panel is None:
        return view
    if not PANELS[panel].needs.is_offered(scene):
        if scene.task == "regression":
            raise InputError(Text("The panel {panel} needs two classes, not a curve.", panel=panel))
        raise InputError(Text("The panel {panel} needs a curve: add --curve.", panel=panel))
    return showing(view, panel)


def _bookmark(arguments: Namespace) -> Bookmark | None:
    path = None if arguments.file is None else Path(arguments.file)
    if arguments.lesson is not None:
        if path is not None:
            raise InputError(Text("Give FILE or --lesson, not both."))
        path = find_lesson(arguments.lesson)
    elif path is None or not is_lesson_file(path):
        if arguments.step is not None or arguments.reveal:
            raise InputError(Text("--step and --reveal need a lesson."))
        return None
    lesson, number = read_lesson(path), 1 if arguments.step is None else arguments.step
    if not 1 <= number <= len(lesson.steps):
        raise InputError(
            Text(
                "This lesson has the steps 1 to {last}, not {number}.", last=len(lesson.steps), number=number
            )
        )
    step = lesson.steps[number - 1]
    return Bookmark(lesson, number - 1, arguments.reveal and bool(step.question or step.exercise))


def _handout(lesson: Lesson) -> bytes:
    results: list[bytes] = []
    handout, loop = Handout(lesson), QEventLoop()
    handout.finished.connect(results.append)
    handout.finished.connect(loop.quit)
    handout.failed.connect(loop.quit)
    loop.exec()
    if not results:
        raise RuntimeError(handout.fault)
    return results[0]


def _size(text: str) -> Size:
    if match := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(f"{text!r} is not a size such as 1920x1080")
