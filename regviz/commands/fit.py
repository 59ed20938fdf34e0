"""`regviz fit`: fit a table and print the result."""

import json
import math
import re
import sys
import unicodedata
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from regviz.commands.options import add_fit_options, add_table_options, fit_options, load_datasets
from regviz.core.fit import Fit, fit
from regviz.files.tables import Dataset

STATUS_NOTES = {
    "unbounded": " (no finite optimum: larger weights always lose less; give --lambda or --budget)",
    "inexact": " (the tolerance was not reached)",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a table: delimited text, xlsx, LIBSVM, ARFF or Orange")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a report")
    add_fit_options(parser)
    add_table_options(parser)


def run(arguments: Namespace) -> int:
    train, test = load_datasets(arguments)
    result = fit(train.points.xy, train.points.labels, **fit_options(arguments))
    if arguments.json:
        print(json.dumps(_finite(_fields(result, train, test)), allow_nan=False))
    else:
        print(_printable("\n".join(_report(result, train, test)), sys.stdout.encoding or "utf-8"))
    return 0


def _fields(result: Fit, train: Dataset, test: Dataset | None) -> dict[str, object]:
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
        "class_names": train.class_names,
    }
    for prefix, dataset in (("", train), ("test_", test)):
        if dataset is not None:
            fields[f"{prefix}points"] = len(dataset.points)
            fields[f"{prefix}skipped"] = dataset.skipped
            fields[f"{prefix}other_classes"] = dataset.other_classes
            fields[f"{prefix}errors"] = _errors(result, dataset)
    return fields


def _finite(fields: dict[str, object]) -> dict[str, object]:
    """JSON has no infinity, so that becomes null."""

    def finite(value: object) -> object:
        if isinstance(value, list | tuple):
            return [finite(item) for item in value]
        return None if isinstance(value, float) and not math.isfinite(value) else value

    return {name: finite(value) for name, value in fields.items()}


def _errors(result: Fit, dataset: Dataset) -> int:
    return result.errors(dataset.points.xy, dataset.points.labels)


def _report(result: Fit, train: Dataset, test: Dataset | None) -> Iterator[str]:
    red, blue = train.class_names
    red_count = train.points.red_count
    facts = {
        "classes": f"+1 is {red} ({red_count} points), -1 is {blue} ({len(train.points) - red_count})",
        **{
            f"u{axis}": _axis(name, low, high)
            for axis, name, (low, high) in zip("₁₂", train.axis_names, result.scale, strict=True)
        },
        "problem": f"{result.loss_name} loss, {result.penalty_name} penalty",
        "status": result.status + STATUS_NOTES.get(result.status, ""),
        "lambda": f"{result.lam:.8g}",
        "budget": f"{result.budget:.8g}",
        "loss": f"{result.loss:.8g}",
        "objective": f"{result.objective:.8g}",
        "KKT residual": f"{result.kkt:.1e}",
        "training set": _outcome(result, train),
        **({"test set": _outcome(result, test)} if test else {}),
    }
    yield from (f"{name:<14}{value}" for name, value in facts.items())
    yield f"\n{'weight':>15}  term"
    terms = zip([result.intercept, *result.weights], ["intercept", *result.feature_names], strict=True)
    yield from (f"{weight:>15.8g}  {name}" for weight, name in terms)


def _axis(name: str, low: float, high: float) -> str:
    return name if (low, high) == (-1, 1) else f"{name}, mapped from [{low:.8g}, {high:.8g}] to [-1, 1]"


def _outcome(result: Fit, dataset: Dataset) -> str:
    errors, count = _errors(result, dataset), len(dataset.points)
    parts = [f"{errors} of {count} points misclassified ({errors / count:.1%})"]
    if dataset.skipped:
        parts.append(f"rows left out for a missing value: {dataset.skipped}")
    if dataset.other_classes:
        parts.append(f"rows of other classes: {dataset.other_classes}")
    return "; ".join(parts)


def _printable(text: str, encoding: str) -> str:
    """For a console that lacks a character, u₁² becomes u1^2, and what has no plain form is escaped."""
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        plain = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^\g<0>", text).replace("≠", "not").replace("·", "*")
        return unicodedata.normalize("NFKC", plain).encode(encoding, "backslashreplace").decode(encoding)
    return text
