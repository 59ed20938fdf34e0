"""`regviz [FILE]`: open the window."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from regviz import app
from regviz.commands.options import fit_options, read_options
from regviz.commands.source import add_source_arguments, load_source, names_table_parts
from regviz.core.text import Text
from regviz.files.loading import TableRequest, is_scene_file, load_table
from regviz.lessons.reading import is_lesson_file, read_lesson
from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import Settings
from regviz.ui.widgets.text import translate


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options to its parser."""
    add_source_arguments(parser)


def run(arguments: Namespace) -> int:
    """Open the window on the lesson, table or scene in FILE, or on a preset, and run until it closes."""
    path = None if arguments.file is None else Path(arguments.file)
    names_columns = names_table_parts(arguments) or arguments.curve
    if path is not None and is_lesson_file(path):
        lesson = read_lesson(path)
        window = app.open_window(first_scene(), None, arguments.theme, arguments.language)
        window.lessons.start(lesson)
    elif path is not None and not is_scene_file(path) and not (names_columns or arguments.convention):
        # Where the choice of columns is open, the window can ask.
        loaded = load_table(TableRequest(path, read_options(arguments)))
        empty = Scene.empty(Settings(), "classes" if loaded.roles is None else loaded.roles.task)
        window = app.open_window(
            empty.with_fit_options(**fit_options(arguments)), None, arguments.theme, arguments.language
        )
        window.files.receive_table(loaded, scale=arguments.scale)
    else:
        scene, view, notes = load_source(arguments, Settings())
        window = app.open_window(scene, view, arguments.theme, arguments.language)
        window.files.note_opened(path, notes)
    return app.run(window)


def run_with_message(message: Text) -> int:
    """Open the window on a preset with this message in a banner, and run until it closes."""
    window = app.open_window(first_scene())
    window.banners.show(translate(message))
    return app.run(window)
