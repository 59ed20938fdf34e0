"""How the snapshot is shown: as a dashed line on plots of the points, with buttons to take and remove it."""

from __future__ import annotations

from functools import lru_cache

from regviz.model.solver_model import SolverModel
from regviz.studies.boundary.tracing import trace_line
from regviz.ui.panels.base.lambda_text import describe_fit
from regviz.ui.panels.base.line_labels import LabelledLine
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import tooltip, tr
from regviz.ui.widgets.theme import LINE, pen

_cached_line = lru_cache(maxsize=8)(trace_line)


def snapshot_label(model: SolverModel) -> str:
    """Return the snapshot's label, which names its settings, or an empty string if there is none."""
    snapshot, fit = model.snapshot.shown, model.snapshot.fit
    if snapshot is None or fit is None:
        return ""
    description = describe_fit(fit, model.snapshot.lambda_unit, regularized=snapshot.settings.regularized)
    return tr("snapshot: {fit}", fit=description)


def draw_snapshot(canvas: Canvas, model: SolverModel) -> list[LabelledLine]:
    """Draw the snapshot's dashed line, if there is one, and return it for other labels to keep clear of.

    Its own label is too long to stand on the line among the points, so it goes in the top left corner.
    """
    if (fit := model.snapshot.fit) is None or model.scene.is_table:
        return []
    area, bounds, colour = canvas.map.area, canvas.map.bounds, canvas.theme.other
    xy = _cached_line(fit, bounds, (round(area.width()), round(area.height())))
    canvas.line(xy, pen(colour, LINE + 0.4, dashed=True))
    canvas.label((bounds.left, bounds.top), f"- - {snapshot_label(model)}", colour, (1, -1), bold=True)
    return [LabelledLine(xy, "", colour)]


class SnapshotButton(Button):
    """Takes a snapshot. While there is one, the button is checked, and removes it."""

    def __init__(self, model: SolverModel, *, show_text: bool = True) -> None:
        super().__init__(tr("Snapshot"), self._toggle, icon="pin", show_text=show_text)
        self._snapshot = model.snapshot
        self.setCheckable(True)
        model.snapshot.changed.connect(self._refresh)
        self._refresh()

    def _toggle(self) -> None:
        if self._snapshot.shown is None:
            self._snapshot.take()
        else:
            self._snapshot.remove()
        self._refresh()

    def _refresh(self) -> None:
        is_shown = self._snapshot.shown is not None
        self.setChecked(is_shown)
        self.set_icon("close" if is_shown and self.text() else "pin")
        if is_shown:
            tip = tr("Remove the snapshot (Shift+P). P takes a new one.")
        else:
            tip = tr("Freeze the present fit as a dashed line, to compare later fits with it (P).")
        self.setToolTip(tooltip(tip))
