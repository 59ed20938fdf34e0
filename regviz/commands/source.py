"""The scene that a command line asks for: from a table, a scene file, or neither."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import fields, replace
from pathlib import Path

from regviz.commands.convention import converted_fit_options, with_convention
from regviz.commands.options import add_fit_options, add_table_options, load_dataset, sheet_notes
from regviz.core.text import InputError, Text
from regviz.files.loading import is_scene_file, left_out_notes, scene_of
from regviz.files.scenes import read_scene
from regviz.files.tables import RoleOptions
from regviz.scene.scene import Scene, first_curve, first_scene
from regviz.scene.settings import Settings
from regviz.scene.view import View

_PART_OPTIONS = [option.name for option in fields(RoleOptions) if option.name != "curve"]
_PART_OPTIONS += ["test", "test_sheet", "split", "split_seed"]
_READING_OPTIONS = ("header", "decimal", "dates", "sheet")


def add_source_arguments(parser: ArgumentParser) -> None:
    """Add FILE and the options that the window and `render` share."""
    parser.add_argument(
        "file", metavar="FILE", nargs="?", help="a table, a scene or a lesson (default: a preset)"
    )
    parser.add_argument("--theme", type=str.lower, choices=["light", "dark"])
    parser.add_argument("--language", choices=["en", "zh_CN"])
    add_fit_options(parser)
    add_table_options(parser)


def names_table_parts(arguments: Namespace) -> bool:
    """Return whether an option names a column, a class or a test set."""
    return any(getattr(arguments, name) is not None for name in _PART_OPTIONS)


def load_source(arguments: Namespace, table_settings: Settings) -> tuple[Scene, View | None, list[Text]]:
    """Return the scene, its saved view and notes for the user. A table starts from `table_settings`."""
    if arguments.file is None or is_scene_file(Path(arguments.file)):
        return *load_scene(arguments), []
    dataset = load_dataset(arguments)
    scene = scene_of(dataset, table_settings)
    scene = scene.with_fit_options(**converted_fit_options(arguments, scene))
    return (
        scene,
        with_convention(None, scene, arguments),
        sheet_notes(dataset, arguments) + left_out_notes(dataset),
    )


def load_scene(arguments: Namespace) -> tuple[Scene, View | None]:
    """Return the scene in FILE, or a preset if there is no FILE, changed by any fit options."""
    if names_table_parts(arguments) or any(getattr(arguments, name) for name in _READING_OPTIONS):
        raise InputError(Text("The options for reading a table and its test set need a table as FILE."))
    if arguments.file is None:
        scene, view = first_curve() if arguments.curve else first_scene(), None
    else:
        scene, view = read_scene(Path(arguments.file))
        if arguments.curve and scene.task == "classes":
            raise InputError(Text("This scene has two classes, so --curve does not apply."))
    changed = scene.with_fit_options(**converted_fit_options(arguments, scene))
    if view is not None and (changed.scale, changed.settings.terms) != (scene.scale, scene.settings.terms):
        view = replace(view, plane_view=view.plane_view.for_new_problem())
    return changed, with_convention(view, changed, arguments)
