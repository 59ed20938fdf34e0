"""Exporting points and weights as CSV for a spreadsheet. Numbers keep every digit, and dates the second."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence

from regviz.core.arrays import Floats
from regviz.core.columns import DataColumn, category_positions, input_spans, numbered_names
from regviz.core.fit import Fit
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.scene import Scene
from regviz.scene.units import DATE, date_or_time


def points_csv(scene: Scene, points: Points) -> bytes:
    """Return these points of the scene as a CSV file.

    For classes, the column `label` holds "red" or "blue", so that each class opens again in its colour. The
    column `name` holds the user's own name for the class, if there is one.
    """
    if scene.is_table:
        columns = [*scene.columns, scene.target_column] if scene.task == "regression" else list(scene.columns)
    else:
        columns = list(map(DataColumn, scene.axis_names, scene.axis_units))
    header = [as_text(column.name) for column in columns]
    values = points.as_rows()
    rows = zip(*(_cells(column, values[:, span]) for column, span in input_spans(columns)), strict=True)
    if scene.task == "regression":
        return table_csv(header, rows)
    header.append("label")
    class_cells = {RED: ["red"], BLUE: ["blue"]}
    if scene.class_names is not None:
        header.append("name")
        class_cells[RED].append(as_text(scene.class_names[0]))
        class_cells[BLUE].append(as_text(scene.class_names[1]))
    labels = points.targets.tolist()
    return table_csv(header, ([*row, *class_cells[label]] for row, label in zip(rows, labels, strict=True)))


def _cells(column: DataColumn, inputs: Floats) -> Sequence[object]:
    """Return the cells of one column, given the (N, k) inputs that it became."""
    if column.categories:
        return [as_text(column.categories[position]) for position in category_positions(inputs)]
    numbers: list[float] = inputs[:, 0].tolist()
    return [date_or_time(number, DATE) or number for number in numbers] if column.unit == DATE else numbers


def weights_csv(scene: Scene, fit: Fit) -> bytes:
    """Return the intercept and the weights as a CSV file.

    The weights apply to the scaled inputs u, so the last rows give the x at which each u is −1 and 1. A table
    at degree 1 has a third column, with the same model in the columns' own units.
    """
    header = ["term", "value"]
    columns: list[Sequence[object]] = [
        ["b", *map(as_text, fit.feature_names)],
        [fit.intercept, *fit.weights.tolist()],
    ]
    if scene.is_table and fit.original_weights is not None:
        header.append("in original units")
        columns.append([fit.original_intercept, *fit.original_weights.tolist()])
    rows: list[Sequence[object]] = list(zip(*columns, strict=True))
    symbols = numbered_names("u", scene.input_count)
    padding = [""] * (len(header) - 2)
    for symbol, name, (low, high) in zip(symbols, scene.input_names, fit.scale, strict=True):
        rows.append((as_text(f"{name} at {symbol} = -1"), low, *padding))
        rows.append((as_text(f"{name} at {symbol} = 1"), high, *padding))
    return table_csv(header, rows)


def as_text(name: str) -> str:
    """Return the name, with an apostrophe in front if a spreadsheet would run it as a formula."""
    starts_like_formula = re.match(r"\s*[=+\-@＝＋－＠]", name)
    is_number = re.fullmatch(r"[+-]\d+(\.\d+)?", name)
    return f"'{name}" if starts_like_formula and not is_number else name


def table_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Return the rows as a CSV file in UTF-8. Pass a user's text through `as_text` first."""
    text = io.StringIO()
    # Quoted text stays one cell even where a spreadsheet splits on semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    writer.writerows(rows)
    # Excel reads UTF-8 only after a byte order mark.
    return text.getvalue().encode("utf-8-sig")
