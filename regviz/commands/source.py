"""The scene that a command line asks for: from a table, a scene file, or neither."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from regviz.commands.options import add_fit_options, add_table_options, fit_options, load_datasets
from regviz.core.text import InputError, Text
from regviz.files.loading import is_scene_file, left_out, scene_of
from regviz.files.scenes import read_scene
from regviz.scene.generators import CURVE_RECIPE
from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import Settings
from regviz.scene.view import View

_TABLE_OPTIONS = ("x", "y", "label", "positive", "negative", "test")


def add_source_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", nargs="?", help="a table, a scene or a lesson (default: a preset)"
    )
    parser.add_argument("--theme", type=str.lower, choices=["light", "dark"])
    parser.add_argument("--language", choices=["en", "zh_CN"])
    add_fit_options(parser)
    add_table_options(parser)


def names_table_parts(arguments: Namespace) -> bool:
    return any(getattr(arguments, name) is not None for name in _TABLE_OPTIONS)


def load_source(arguments: Namespace, table_settings: Settings) -> tuple[Scene, View | None, list[Text]]:
    """Also what the user should be told. Fit options change what the scene, or `table_settings`, has."""
    if arguments.file is None or is_scene_file(Path(arguments.file)):
        return *load_scene(arguments), []
    train, test = load_datasets(arguments)
    scene, notes = scene_of(train, table_settings), left_out(train)
    if test is not None:
        scene = replace(scene, test=test.points)
        notes += [Text("Test set: {note}", note=note) for note in left_out(test)]
    return scene.with_fit_options(**fit_options(arguments)), None, notes


def load_scene(arguments: Namespace) -> tuple[Scene, View | None]:
    """Return the scene in FILE, or a preset if there is no FILE, changed by any fit options."""
    if names_table_parts(arguments):
        raise InputError(Text("The options for columns, classes and a test set need a table as FILE."))
    if arguments.file is None:
        scene, view = Scene.generated(CURVE_RECIPE, Settings()) if arguments.curve else first_scene(), None
    else:
        scene, view = read_scene(Path(arguments.file))
        if arguments.curve and scene.task == "classes":
            raise InputError(Text("This scene has two classes, so --curve does not apply."))
    changed = scene.with_fit_options(**fit_options(arguments))
    if view is not None and (changed.scale, changed.settings.terms) != (scene.scale, scene.settings.terms):
        view = replace(view, plane_view=view.plane_view.for_new_problem())
    return changed, view
