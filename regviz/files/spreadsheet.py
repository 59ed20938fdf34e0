"""Points and weights as CSV for a spreadsheet. Numbers keep every digit."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence

from regviz.core.fit import Fit
from regviz.scene.points import Points
from regviz.scene.scene import Scene


def points_csv(scene: Scene, points: Points) -> bytes:
    """`label` is what makes each class come back in its colour; `name` is the user's name for it."""
    if scene.task == "regression":
        return _csv([*map(_as_text, scene.axis_names)], points.as_rows().tolist())
    red, blue = ["red"], ["blue"]
    header = [*map(_as_text, scene.axis_names), "label"]
    if scene.class_names is not None:
        header.append("name")
        red, blue = (
            [*cells, _as_text(name)] for cells, name in zip((red, blue), scene.class_names, strict=True)
        )
    rows = zip(points.inputs.tolist(), points.targets.tolist(), strict=True)
    return _csv(header, ([*xy, *(red if label > 0 else blue)] for xy, label in rows))


def weights_csv(scene: Scene, fit: Fit) -> bytes:
    """The weights apply to u, so the map from x to u follows them."""
    rows: list[Sequence[object]] = [
        ("b", fit.intercept),
        *zip(fit.feature_names, fit.weights.tolist(), strict=True),
    ]
    for axis, name, ends in zip(
        [""] if scene.input_count == 1 else "₁₂", scene.axis_names, fit.scale, strict=False
    ):
        rows += [
            (_as_text(f"{name} at u{axis} = {unit}"), end) for unit, end in zip((-1, 1), ends, strict=True)
        ]
    return _csv(["term", "value"], rows)


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. A plain number is none."""
    is_formula = re.match(r"\s*[=+\-@＝＋－＠]", name) and not re.fullmatch(r"[+-]\d+(\.\d+)?", name)
    return f"'{name}" if is_formula else name


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    # Quoted text stays one cell even where a spreadsheet splits on semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    writer.writerows(rows)
    # Excel reads UTF-8 only after a byte order mark.
    return text.getvalue().encode("utf-8-sig")
