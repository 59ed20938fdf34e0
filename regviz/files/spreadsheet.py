"""Exporting points and weights as CSV for a spreadsheet. Numbers keep every digit, and dates the second."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence

from regviz.core.fit import Fit
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.scene import Scene
from regviz.scene.units import DATE, date_or_time


def points_csv(scene: Scene, points: Points) -> bytes:
    """Return these points of the scene as a CSV file.

    For classes, the column `label` holds "red" or "blue", so that each class opens again in its colour. The
    column `name` holds the user's own name for the class, if there is one.
    """
    header = [_as_text(name) for name in scene.axis_names]
    rows = points.as_rows().tolist()
    for axis, unit in enumerate(scene.axis_units):
        if unit == DATE:
            for row in rows:
                row[axis] = date_or_time(row[axis], unit) or row[axis]
    if scene.task == "regression":
        return _csv(header, rows)
    header.append("label")
    class_cells = {RED: ["red"], BLUE: ["blue"]}
    if scene.class_names is not None:
        header.append("name")
        class_cells[RED].append(_as_text(scene.class_names[0]))
        class_cells[BLUE].append(_as_text(scene.class_names[1]))
    return _csv(header, (inputs + class_cells[label] for *inputs, label in rows))


def weights_csv(scene: Scene, fit: Fit) -> bytes:
    """Return the intercept and the weights as a CSV file.

    The weights apply to the scaled inputs u, so the last rows give the x at which each u is −1 and 1.
    """
    rows: list[Sequence[object]] = [("b", fit.intercept)]
    rows += zip(fit.feature_names, fit.weights.tolist(), strict=True)
    symbols = ["u"] if scene.input_count == 1 else ["u₁", "u₂"]
    for symbol, name, (low, high) in zip(symbols, scene.axis_names, fit.scale, strict=False):
        rows.append((_as_text(f"{name} at {symbol} = -1"), low))
        rows.append((_as_text(f"{name} at {symbol} = 1"), high))
    return _csv(["term", "value"], rows)


def _as_text(name: str) -> str:
    """Return the name, with an apostrophe in front if a spreadsheet would run it as a formula."""
    starts_like_formula = re.match(r"\s*[=+\-@＝＋－＠]", name)
    is_number = re.fullmatch(r"[+-]\d+(\.\d+)?", name)
    return f"'{name}" if starts_like_formula and not is_number else name


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    # Quoted text stays one cell even where a spreadsheet splits on semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    writer.writerows(rows)
    # Excel reads UTF-8 only after a byte order mark.
    return text.getvalue().encode("utf-8-sig")
