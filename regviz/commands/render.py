"""`regviz render`: draw the window or one panel to a file."""

from __future__ import annotations

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path

from regviz import app
from regviz.commands.source import add_source_arguments, load_source
from regviz.model.storage import write_atomically
from regviz.scene.frame import Size
from regviz.scene.settings import LIBRARY_DEFAULTS
from regviz.scene.view import View, homed
from regviz.ui.export.figure import Figure, default_size, format_of
from regviz.ui.kit.theme import THEMES
from regviz.ui.workspaces import PANELS, WORKSPACES, showing


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="OUT", required=True, help="a .png, .svg or .pdf file")
    parser.add_argument("--workspace", type=str.lower, choices=list(WORKSPACES), help="default: explore")
    parser.add_argument("--panel", type=str.lower, choices=list(PANELS), help="default: the whole window")
    parser.add_argument("--size", type=_size, metavar="WxH", help="in pixels, such as 1920x1080")
    add_source_arguments(parser)


def run(arguments: Namespace) -> int:
    output = Path(arguments.output)
    kind = format_of(output)
    scene, view, notes = load_source(arguments, LIBRARY_DEFAULTS)
    for note in notes:
        print(note, file=sys.stderr)
    view = view or homed(View(), scene)
    if arguments.workspace:
        view = replace(view, workspace=arguments.workspace)
    if arguments.panel:
        view = showing(view, arguments.panel)
    app.application(screen=False)
    size = arguments.size or default_size(arguments.panel)
    with Figure(scene, view, THEMES[arguments.theme or "light"], arguments.panel, size) as figure:
        figure.wait()
        if figure.obstacle is not None:
            raise figure.obstacle
        write_atomically(output, figure.encoded(kind))
    return 0


def _size(text: str) -> Size:
    if match := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(f"{text!r} is not a size such as 1920x1080")
