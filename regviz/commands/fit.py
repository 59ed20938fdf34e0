"""`regviz fit`: fit a table or a saved scene, and print the result."""

import json
import math
import re
import sys
import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from regviz.commands.convention import converted_fit_options
from regviz.commands.options import add_fit_options, add_table_options, fit_options, load_dataset, sheet_notes
from regviz.commands.source import load_scene
from regviz.core.checks import checked_scale
from regviz.core.fit import Fit, fit
from regviz.core.losses import LOSSES
from regviz.files.loading import is_scene_file, scene_of
from regviz.files.tables import Dataset
from regviz.files.tables.messages import excerpt
from regviz.scene.conventions import CONVENTIONS, OWN, ProblemSummary
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import LIBRARY_DEFAULTS
from regviz.scene.units import DATE, TIME, title_with_unit

STATUS_NOTES = {
    "unbounded": " (no finite optimum: larger weights always lose less; give --lambda or --budget)",
    "inexact": " (the tolerance was not reached)",
}


def add_arguments(parser: ArgumentParser) -> None:
    """Add the command's options to its parser."""
    parser.add_argument(
        "file", metavar="FILE", help="a scene, or a table: text, a workbook, or MATLAB or NumPy arrays"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a report")
    add_fit_options(parser)
    add_table_options(parser)


def run(arguments: Namespace) -> int:
    """Fit the file, and print the result as a report or as JSON."""
    if is_scene_file(Path(arguments.file)):
        scene = load_scene(arguments)[0]
        result = scene.fitted()
        train, test = _dataset(scene, scene.train), _dataset(scene, scene.test) if len(scene.test) else None
    else:
        train = load_dataset(arguments)
        test = train.test
        given = fit_options(arguments)
        if arguments.convention is not None:
            given = converted_fit_options(arguments, scene_of(train, LIBRARY_DEFAULTS))
        options = {"task": train.task, "names": train.columns or None, **given}
        result = fit(train.points.inputs, train.points.targets, **options)
        for note in sheet_notes(train, arguments):
            print(note, file=sys.stderr)
    their_lam = _lambda_in(arguments.convention, result, train)
    if arguments.json:
        fields = _fields(result, train, test)
        if their_lam is not None:
            fields.update(convention=arguments.convention, convention_lam=their_lam)
        print(json.dumps(_finite(fields), allow_nan=False))
    else:
        lines = list(_report(result, train, test))
        if their_lam is not None:
            position = next(index for index, line in enumerate(lines) if line.startswith("lambda "))
            lines[position] += f" ({CONVENTIONS[arguments.convention].short_name}: {their_lam:.8g})"
        print(_printable("\n".join(lines), sys.stdout.encoding or "utf-8"))
    return 0


def _lambda_in(convention: str | None, result: Fit, train: Dataset) -> float | None:
    """Return the fit's λ in another convention than ours, or None if there is none."""
    if convention is None or convention == OWN or result.lam is None:
        return None
    problem = ProblemSummary.of_targets(result.loss_name, result.penalty, train.points.targets)
    form = CONVENTIONS[convention].form(problem)
    return None if form is None else form.factor * result.lam


def _dataset(scene: Scene, points: Points) -> Dataset:
    """Return a scene's points in the form of a table's, so that both are reported in the same way."""
    class_names = None if scene.task == "regression" else scene.class_names or ("red", "blue")
    dataset = Dataset(points, scene.axis_names, class_names, scene.axis_units)
    return replace(dataset, columns=scene.columns, target_column=scene.target_column)


def _fields(result: Fit, train: Dataset, test: Dataset | None) -> dict[str, object]:
    """Return the fields of the JSON output."""
    fields: dict[str, object] = {
        "weights": result.weights.tolist(),
        "intercept": result.intercept,
        "feature_names": result.feature_names,
        "lam": result.lam,
        "budget": result.budget,
        "loss": result.loss,
        "objective": result.objective,
        "scale": result.scale,
        "kkt": result.kkt,
        "status": result.status,
        "axis_names": train.axis_names,
        "axis_units": train.axis_units,
    }
    if result.original_weights is not None:
        fields["original_weights"] = result.original_weights.tolist()
        fields["original_intercept"] = result.original_intercept
    if train.columns:
        fields["input_names"] = result.input_names
        fields["target_name"] = train.target_column.name
    if train.task == "classes":
        fields["class_names"] = train.class_names
    for prefix, dataset in (("", train), ("test_", test)):
        if dataset is not None:
            fields[f"{prefix}points"] = len(dataset.points)
            fields[f"{prefix}skipped"] = len(dataset.left_out.missing)
            fields[f"{prefix}not_data"] = len(dataset.left_out.not_data)
            if dataset.sheet is not None:
                fields[f"{prefix}sheet"] = dataset.sheet
            if dataset.task == "classes":
                fields[f"{prefix}other_classes"] = len(dataset.left_out.other_classes)
                fields[f"{prefix}errors"] = result.errors(dataset.points.inputs, dataset.points.targets)
    if test is not None:
        fields["test_loss"] = _loss(result, test)
    return fields


def _finite(fields: dict[str, object]) -> dict[str, object]:
    """Return the fields with None in place of each infinity or NaN, which JSON cannot hold."""

    def finite(value: object) -> object:
        if isinstance(value, list | tuple):
            return [finite(item) for item in value]
        return None if isinstance(value, float) and not math.isfinite(value) else value

    return {name: finite(value) for name, value in fields.items()}


def _loss(result: Fit, dataset: Dataset) -> float:
    """Return the fit's mean loss on these points."""
    inputs, targets = dataset.points.inputs, dataset.points.targets
    with np.errstate(over="ignore"):
        return float(LOSSES[result.loss_name].value(targets, result.decision_function(inputs)).mean())


def _report(result: Fit, train: Dataset, test: Dataset | None) -> Iterator[str]:
    """Yield the lines of the report: a summary, and then the weights."""
    summary = {
        **_subject(result, train),
        "problem": f"{result.loss_name} loss, {result.penalty_name} penalty",
        "status": result.status + STATUS_NOTES.get(result.status, ""),
        "lambda": "none (L0 has no multiplier)" if result.lam is None else f"{result.lam:.8g}",
        "budget": f"{result.budget:.8g}",
        "loss": f"{result.loss:.8g}",
        "objective": f"{result.objective:.8g}",
        "KKT residual": f"{result.kkt:.1e}",
        "training set": _outcome(result, train),
        **({"test set": _outcome(result, test)} if test else {}),
    }
    yield from (f"{name:<14}{value}" for name, value in summary.items())
    columns = {"weight": [result.intercept, *result.weights]}
    if train.columns and result.original_weights is not None:
        columns["original units"] = [result.original_intercept, *result.original_weights]
    yield "\n" + "".join(f"{title:>15}  " for title in columns) + "term"
    for name, *weights in zip(["intercept", *result.feature_names], *columns.values(), strict=True):
        yield "".join(f"{weight:>15.8g}  " for weight in weights) + name


def _subject(result: Fit, train: Dataset) -> dict[str, str]:
    """Return the lines of the summary that say what was fitted to what."""
    subject = {}
    if train.class_names is not None:
        (red, blue), red_count = train.class_names, train.points.red_count
        subject["classes"] = (
            f"+1 is {red} ({red_count} points), -1 is {blue} ({len(train.points) - red_count})"
        )
    if train.columns:
        return subject | _table_subject(result, train)
    names = list(map(_name_with_unit, train.axis_names, train.axis_units))
    axes = [_axis(name, *ends) for name, ends in zip(names, result.scale, strict=False)]
    if train.class_names is None:
        return {"curve": f"{names[1]} against {names[0]}", "u": axes[0]}
    return {**subject, "u₁": axes[0], "u₂": axes[1]}


def _table_subject(result: Fit, train: Dataset) -> dict[str, str]:
    inputs = train.points.inputs
    scales = {"standard": "standardized", "minmax": "mapped to [-1, 1]", "none": "not scaled"}
    scaling = next(
        (text for name, text in scales.items() if checked_scale(name, inputs) == result.scale), "scaled"
    )
    subject = {
        "target": _name_with_unit(train.target_column.name, train.target_column.unit),
        "inputs": f"{inputs.shape[1]}, {scaling}",
        "in use": f"{np.count_nonzero(result.weights)} of {len(result.weights)} terms",
    }
    if baselines := [
        f"{column.name}={column.categories[0]}" for column in train.columns if column.categories
    ]:
        subject["baselines"] = ", ".join(baselines)
    return subject


def _name_with_unit(name: str, unit: str) -> str:
    return title_with_unit(name, {DATE: "days since 1970-01-01", TIME: "hours"}.get(unit, unit))


def _axis(name: str, low: float, high: float) -> str:
    return name if (low, high) == (-1, 1) else f"{name}, mapped from [{low:.8g}, {high:.8g}] to [-1, 1]"


def _outcome(result: Fit, dataset: Dataset) -> str:
    """Return how well the fit does on these points, and how many rows were left out."""
    count = len(dataset.points)
    if dataset.task == "regression":
        parts = [f"{count} points, mean squared error {_loss(result, dataset):.8g}"]
    else:
        errors = result.errors(dataset.points.inputs, dataset.points.targets)
        parts = [f"{errors} of {count} points misclassified ({errors / count:.1%})"]
    counts = {
        "rows left out for a missing value": dataset.left_out.missing,
        "rows of other classes": dataset.left_out.other_classes,
        "titles, comments, notes or totals": dataset.left_out.not_data,
    }
    parts += [f"{reason}: {len(rows)}" for reason, rows in counts.items() if rows]
    if dataset.sheet is not None:
        parts.append(f'sheet "{excerpt(dataset.sheet)}"')
    return "; ".join(parts)


def _printable(text: str, encoding: str) -> str:
    """Return the text in a form that a console with this encoding can print.

    If the encoding lacks a character, u₁² becomes u1^2, and a character with no plain form is escaped.
    """
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        plain = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^\g<0>", text).replace("≠", "not").replace("·", "*")
        return unicodedata.normalize("NFKC", plain).encode(encoding, "backslashreplace").decode(encoding)
    return text
