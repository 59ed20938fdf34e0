"""`regviz render`: draw the window or one panel to a file."""

from __future__ import annotations

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop

from regviz import app
from regviz.commands.compare import comparing
from regviz.commands.convention import converted_fit_options, with_convention
from regviz.commands.source import add_source_arguments, load_source
from regviz.core.text import InputError, Text
from regviz.lessons.assignment import without_answers
from regviz.lessons.checking import check_formula_limits
from regviz.lessons.lesson import Bookmark, Lesson
from regviz.lessons.reading import find_lesson, is_lesson_file, read_lesson
from regviz.model.storage import write_atomically
from regviz.scene.bounds import Size
from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import LIBRARY_DEFAULTS
from regviz.scene.view import View, with_columns_of, with_home_bounds
from regviz.studies.workspaces import HOME_WORKSPACES, WORKSPACES
from regviz.ui.shell.export.animation import DEFAULT_FRAMES, Animated, Animation, Recorder, frame_paths
from regviz.ui.shell.export.figure import ALL_PANELS, Figure, default_size, format_of, require_descent
from regviz.ui.shell.export.page import PLOT_ALONE
from regviz.ui.shell.language import set_language
from regviz.ui.shell.teaching.handout import Handout
from regviz.ui.shell.workspaces import PANELS, showing
from regviz.ui.widgets.text import parse_number
from regviz.ui.widgets.theme import THEMES

_ANIMATED: dict[str, Animated] = {"lambda": "lam", "budget": "budget", "degree": "degree", "step": "step"}


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options to its parser."""
    parser.add_argument(
        "-o", "--output", metavar="OUT", required=True, help="a .png, .svg, .pdf or .gif file"
    )
    parser.add_argument("--workspace", type=str.lower, choices=list(WORKSPACES), help="default: explore")
    parser.add_argument(
        "--panel", type=str.lower, choices=list(HOME_WORKSPACES), help="default: the whole window"
    )
    parser.add_argument(
        "--compare",
        metavar="NAME=A,B,C",
        help="two to four fits side by side, such as lambda=0,1,100; also degree=, budget= and penalty=",
    )
    parser.add_argument("--size", type=_size, metavar="WxH", help="in pixels, such as 1920x1080")
    parser.add_argument(
        "--lesson", metavar="NAME", help="a built-in lesson's name or number, or a lesson file"
    )
    parser.add_argument(
        "--step", type=int, metavar="K", help="from 1; without it, a PDF is the whole handout"
    )
    parser.add_argument("--reveal", action="store_true", help="show the step's answer or solution")
    parser.add_argument("--no-answers", action="store_true", help="leave the answers out: a worksheet")
    parser.add_argument("--bare", action="store_true", help="the plot alone, with no title or caption")
    parser.add_argument(
        "--sweep",
        type=_sweep,
        metavar="NAME=A:B",
        help="animate lambda, budget, degree or the descent's step, as a GIF or as numbered frames",
    )
    parser.add_argument("--frames", type=int, metavar="N", help=f"of a sweep; default: {DEFAULT_FRAMES}")
    add_source_arguments(parser)


def run(arguments: Namespace) -> int:
    """Write the picture, or a lesson's whole handout, to the output file."""
    output = Path(arguments.output)
    file_format = format_of(output, animated=arguments.sweep is not None)
    if arguments.frames is not None and arguments.sweep is None:
        raise InputError(Text("--frames needs --sweep."))
    app.application(screen=False)
    set_language(arguments.language or "en")
    if arguments.compare is not None:
        if arguments.panel not in (None, "compare"):
            raise InputError(Text("Give --compare or --panel, not both."))
        arguments.panel = "compare"
    bookmark = _bookmark(arguments)
    names_figure = arguments.step or arguments.panel or arguments.sweep or arguments.bare
    if bookmark is not None and file_format == "pdf" and not names_figure:
        write_atomically(output, _handout(bookmark.lesson))
        return 0
    scene, view = _scene_and_view(arguments, bookmark)
    if arguments.compare is not None:
        view = comparing(view, scene, arguments.compare)
    view = _arranged(view, scene, arguments.workspace, arguments.panel)
    theme = THEMES[arguments.theme or "light"]
    part = arguments.panel or (ALL_PANELS if arguments.bare else None)
    size = arguments.size or default_size(part)
    style = PLOT_ALONE if arguments.bare else None
    with Figure(scene, view, theme, part, size, bookmark=bookmark, style=style) as figure:
        if arguments.sweep is not None:
            _write_sweep(figure, arguments, size, file_format)
            return 0
        figure.wait()
        if figure.obstacle is not None and bookmark is None:
            raise figure.obstacle
        write_atomically(output, figure.encoded(file_format))
    return 0


def _write_sweep(figure: Figure, arguments: Namespace, size: Size, file_format: str) -> None:
    """Write the sweep as a GIF, or as numbered files. A terminal is shown the progress."""
    output, model = Path(arguments.output), figure.model
    animation = arguments.sweep
    if arguments.convention is not None:
        animation = replace(animation, unit=model.lambda_unit)
    if arguments.frames is not None:
        animation = replace(animation, frames=arguments.frames)
    if animation.animated == "step":
        require_descent(model.scene, model.view, arguments.panel)
    values = animation.values(model.scene, size)
    recorder = Recorder(figure, animation.animated, values, file_format)
    if sys.stderr.isatty():
        recorder.progressed.connect(lambda done: print(f"{done}/{len(values)}", end="\r", file=sys.stderr))
    files = recorder.wait()
    paths = [output] if file_format == "gif" else frame_paths(output, len(files))
    for path, content in zip(paths, files, strict=True):
        write_atomically(path, content)


def _scene_and_view(arguments: Namespace, bookmark: Bookmark | None) -> tuple[Scene, View]:
    """Return what is to be drawn. Any notes on how a table was read are printed to stderr."""
    if bookmark is not None:
        stage = bookmark.stage
        scene = stage.scene.with_fit_options(**converted_fit_options(arguments, stage.scene))
        return scene, with_convention(stage.view, scene, arguments) or stage.view
    has_only_panel = arguments.file is None and arguments.panel is not None
    if has_only_panel and not PANELS[arguments.panel].needs.is_offered(first_scene()):
        # The usual preset has two classes, so this panel gets the preset of a curve.
        arguments.curve = True
    scene, view, notes = load_source(arguments, LIBRARY_DEFAULTS)
    for note in notes:
        print(note, file=sys.stderr)
    return scene, view or with_home_bounds(with_columns_of(View(), scene), scene)


def _arranged(view: View, scene: Scene, workspace: str | None, panel: str | None) -> View:
    """Return the view in this workspace and with this panel in front, if they are given."""
    if workspace is not None:
        view = replace(view, workspace=workspace, picked=())
    if panel is None:
        return view
    if not PANELS[panel].needs.is_offered(scene):
        if scene.is_table:
            raise InputError(Text("The panel {panel} cannot show a table of many columns.", panel=panel))
        if scene.task == "regression":
            raise InputError(Text("The panel {panel} needs two classes, not a curve.", panel=panel))
        raise InputError(Text("The panel {panel} needs a curve: add --curve.", panel=panel))
    return showing(view, panel)


def _bookmark(arguments: Namespace) -> Bookmark | None:
    """Return the place in a lesson that the arguments name, or None if they name no lesson."""
    path = None if arguments.file is None else Path(arguments.file)
    if arguments.lesson is not None:
        if path is not None:
            raise InputError(Text("Give FILE or --lesson, not both."))
        path = find_lesson(arguments.lesson)
    elif path is None or not is_lesson_file(path):
        if arguments.step is not None or arguments.reveal:
            raise InputError(Text("--step and --reveal need a lesson."))
        if arguments.no_answers:
            raise InputError(Text("--no-answers needs a lesson."))
        return None
    lesson = without_answers(read_lesson(path)) if arguments.no_answers else read_lesson(path)
    check_formula_limits(lesson)
    number = 1 if arguments.step is None else arguments.step
    if not 1 <= number <= len(lesson.steps):
        raise InputError(
            Text(
                "This lesson has the steps 1 to {last}, not {number}.", last=len(lesson.steps), number=number
            )
        )
    step = lesson.steps[number - 1]
    return Bookmark(lesson, number - 1, arguments.reveal and step.has_answer)


def _handout(lesson: Lesson) -> bytes:
    """Return the lesson's handout as a PDF. It is made in the background, so this runs an event loop."""
    results: list[bytes] = []
    handout = Handout(lesson)
    loop = QEventLoop()
    handout.finished.connect(results.append)
    handout.finished.connect(loop.quit)
    handout.failed.connect(loop.quit)
    loop.exec()
    if not results:
        raise RuntimeError(handout.fault)
    return results[0]


def _sweep(text: str) -> Animation:
    match = re.fullmatch(r"\s*(\w+)\s*=([^:]+):([^:]+)", text)
    if match and match[1] in _ANIMATED:
        with suppress(ValueError):
            return Animation(_ANIMATED[match[1]], parse_number(match[2]), parse_number(match[3]))
    raise ArgumentTypeError(
        f"{text!r} is not a sweep such as lambda=1e-5:0.1, budget=1:50, degree=1:9 or step=0:1000"
    )


def _size(text: str) -> Size:
    if match := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(f"{text!r} is not a size such as 1920x1080")
