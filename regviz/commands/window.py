"""`regviz [FILE]`: the window."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from regviz.commands.options import fit_options
from regviz.commands.source import add_source_arguments, load_source, names_table_parts
from regviz.files.loading import is_scene_file, load_table
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings


def add_arguments(parser: ArgumentParser) -> None:
    add_source_arguments(parser)


def run(arguments: Namespace) -> int:
    from regviz import app

    path = None if arguments.file is None else Path(arguments.file)
    if path is not None and not is_scene_file(path) and not names_table_parts(arguments):
        # Where the choice of columns is open, the window can ask.
        loaded = load_table(path)
        window = app.open_window(Scene().with_fit_options(**fit_options(arguments)), None, arguments.theme)
        window.files.receive(loaded, scale=arguments.scale or "minmax")
    else:
        scene, view, notes = load_source(arguments, Settings())
        window = app.open_window(scene, view, arguments.theme)
        window.files.adopt(path, notes)
    return app.run(window)
