"""From a user's file or clipboard to a scene."""

from __future__ import annotations

import codecs
from dataclasses import dataclass, replace
from pathlib import Path

from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.files.tables import (
    Choice,
    Dataset,
    Table,
    extract,
    guess_curve_like,
    guess_either,
    guess_like,
    parse_table,
    read_table,
)
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings


@dataclass(frozen=True)
class Training:
    """What a test set must match."""

    axis_names: tuple[str, str]
    class_names: tuple[str, str] | None
    task: TaskName

    @staticmethod
    def of(scene: Scene) -> Training:
        return Training(scene.axis_names, scene.class_names, scene.task)


@dataclass(frozen=True)
class Loaded:
    """Points, or else the table and a first guess for the user to confirm."""

    path: Path | None
    as_test: bool
    dataset: Dataset | None = None
    question: tuple[Table, Choice] | None = None


def is_scene_file(path: Path) -> bool:
    """By content: a scene is a JSON object, which no table is."""
    try:
        # Looking into a pipe would use it up.
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(256).removeprefix(codecs.BOM_UTF8).lstrip()
    except OSError:
        return False
    return start.startswith(b"{") and start[1:].lstrip()[:1] in b'"}'


def load_table(source: Path | str, like: Training | None = None, *, ask: bool = False) -> Loaded:
    """`source` is a file, or pasted text. With `like`, it is the test set of that training set."""
    path, table = (source, read_table(source)) if isinstance(source, Path) else (None, parse_table(source))
    if like is None:
        choice, is_open = guess_either(table)
    elif like.task == "regression":
        choice, is_open = guess_curve_like(table, like.axis_names)
    else:
        choice, is_open = guess_like(table, like.axis_names, like.class_names)
    if is_open or ask:
        return Loaded(path, like is not None, question=(table, choice))
    return Loaded(path, like is not None, extract(table, choice))


def try_loading(source: Path | str, like: Training | None, ask: bool) -> Loaded | Text:
    """For a worker, whose caller must tell bad input from a fault."""
    try:
        return load_table(source, like, ask=ask)
    except InputError as error:
        return error.text


def scene_of(dataset: Dataset, settings: Settings) -> Scene:
    scene = Scene.of(dataset.points, settings, dataset.task)
    return replace(scene, axis_names=dataset.axis_names, class_names=dataset.class_names)


def left_out(dataset: Dataset) -> list[Text]:
    notes = []
    if dataset.skipped:
        notes.append(Text("Rows left out for a missing value: {count:,}.", count=dataset.skipped))
    if dataset.other_classes:
        notes.append(Text("Rows of other classes, left out: {count:,}.", count=dataset.other_classes))
    return notes
