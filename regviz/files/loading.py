"""From a user's file or clipboard to a scene, with a stop for the user wherever the table leaves a choice."""

from __future__ import annotations

import codecs
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from regviz.core.text import InputError, Text
from regviz.files.tables import (
    ColumnRoles,
    Dataset,
    ParsedTable,
    ReadOptions,
    RoleGuess,
    TrainingNames,
    extract,
    guess_curve,
    guess_roles,
    guess_test_roles,
    match_table,
    parse_table,
    read_table,
)
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings


@dataclass(frozen=True)
class TableRequest:
    """A table to load. `source` is a file or pasted text.

    With `training`, the table is the test set of that training set. `ask` calls for the preview even if
    nothing is in doubt.
    """

    source: Path | str
    options: ReadOptions = field(default_factory=ReadOptions)
    training: TrainingNames | None = None
    ask: bool = False

    @property
    def path(self) -> Path | None:
        return self.source if isinstance(self.source, Path) else None


@dataclass(frozen=True)
class LoadedTable:
    """Either the points of a table, or the table itself with a first guess for the user to confirm.

    `roles` is None if no choice of columns gives points. `problem` then says why.
    """

    request: TableRequest
    dataset: Dataset | None = None
    table: ParsedTable | None = None
    roles: ColumnRoles | None = None
    problem: Text | None = None


def is_scene_file(path: Path) -> bool:
    """Return whether a file starts as a JSON object, as a scene does and no table does."""
    try:
        # Looking into a pipe would use it up.
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(256).removeprefix(codecs.BOM_UTF8).lstrip()
    except OSError:
        return False
    return start.startswith(b"{") and start[1:].lstrip()[:1] in b'"}'


def load_table(request: TableRequest) -> LoadedTable:
    """Read a table, and extract its points unless the user should first see the preview."""
    if isinstance(request.source, Path):
        table = read_table(request.source, request.options)
    else:
        table = parse_table(request.source, options=request.options)
    has_other_sheets = bool(table.other_sheets) and request.options.sheet is None
    must_ask = request.ask or has_other_sheets or table.header_doubt is not None
    try:
        guess, dataset = _first_guess(table, request.training, must_ask)
    except InputError as error:
        # Another sheet or separator may still give a table.
        if must_ask:
            return LoadedTable(request, table=table, problem=error.text)
        raise
    if must_ask or not guess.is_sure or table.doubts(guess.roles.numeric_columns):
        return LoadedTable(request, table=table, roles=guess.roles)
    return LoadedTable(request, dataset)


def try_loading(request: TableRequest) -> LoadedTable | Text:
    """Return the loaded table, or the message for bad input, so that a worker can tell that from a fault."""
    try:
        return load_table(request)
    except InputError as error:
        return error.text


def extract_with_test(table: ParsedTable, roles: ColumnRoles, test: ParsedTable | None = None) -> Dataset:
    """Return the points of a table, with its marked test rows, `test`, or the file's own test set."""
    dataset = extract(table, roles)
    test = test or table.test
    if test is None or dataset.test is not None:
        return dataset
    return replace(dataset, test=extract(test, match_table(test, table, roles), dataset.columns))


def training_names(scene: Scene) -> TrainingNames:
    """Return what a test set for this scene must match."""
    return TrainingNames(
        scene.task, scene.axis_names, scene.class_names, scene.axis_units, scene.columns, scene.target_column
    )


def scene_of(dataset: Dataset, settings: Settings) -> Scene:
    """Return a scene of the points, with their names and units."""
    scene = Scene.of(dataset.points, settings, dataset.task, dataset.columns, dataset.target_column)
    return replace(
        scene,
        test=scene.test if dataset.test is None else dataset.test.points,
        axis_names=dataset.axis_names,
        axis_units=dataset.axis_units,
        class_names=dataset.class_names,
    )


def left_out_notes(dataset: Dataset) -> list[Text]:
    """Return a sentence for each kind of row that was left out of the points or of their test set."""
    test_notes = [] if dataset.test is None else dataset.test.left_out.notes()
    return dataset.left_out.notes() + [Text("Test set: {note}", note=note) for note in test_notes]


def _first_guess(
    table: ParsedTable, training: TrainingNames | None, must_ask: bool
) -> tuple[RoleGuess, Dataset]:
    """Return roles that give points, and those points."""
    if training is not None:
        guess = guess_test_roles(table, training)
        return guess, extract(table, guess.roles, training.columns)
    guess = guess_roles(table)
    try:
        return guess, extract_with_test(table, guess.roles)
    except InputError:
        # The preview starts from a curve if the classes give no points. Otherwise the bad cell is the news.
        if must_ask or not guess.is_sure:
            with suppress(InputError):
                roles = guess_curve(table).roles
                return RoleGuess(roles, is_sure=False), extract_with_test(table, roles)
        raise
