"""The controls, the panels and the status line, laid out for one theme and language."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.model.solver_model import SolverModel
from regviz.ui.controls.column import Controls
from regviz.ui.kit.layout import column, holding, row
from regviz.ui.kit.theme import GAP, Theme, colour
from regviz.ui.panels.boundary import BoundaryPanel
from regviz.ui.panels.geometry import GeometryPanel
from regviz.ui.panels.lift import LiftPanel
from regviz.ui.panels.panel import Panel
from regviz.ui.panels.points import PointsPanel
from regviz.ui.status import StatusLine

PANELS: dict[str, type[Panel]] = {
    "points": PointsPanel,
    "boundary": BoundaryPanel,
    "lift": LiftPanel,
    "geometry": GeometryPanel,
}
ROWS = (("points", "boundary"), ("lift", "geometry"))
_ROW_SHARES = (46, 54)


class Board(QWidget):
    menu_asked = Signal(str, QPoint)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.maximised: str | None = None
        self.controls, self.status = Controls(model, theme), StatusLine(model, theme)
        self.panels = {name: kind(model, theme) for name, kind in PANELS.items()}
        points = self.panels["points"]
        assert isinstance(points, PointsPanel)
        self.editor = points.editor
        self._rows = [holding(row(*(self.panels[name] for name in names), gap=GAP)) for names in ROWS]
        for name, panel in self.panels.items():
            panel.setSizePolicy(_sharing(across=panel.width_share))
            panel.maximise_toggled.connect(partial(self.toggle_maximised, name))
            panel.menu_asked.connect(partial(self.menu_asked.emit, name))
        for each, share in zip(self._rows, _ROW_SHARES, strict=True):
            each.setSizePolicy(_sharing(down=share))
        layout = column(row(self.controls, column(*self._rows, gap=GAP), gap=GAP), self.status, gap=3)
        layout.setContentsMargins(GAP, GAP if theme.is_figure else 2, GAP, 3)
        self.setLayout(layout)

    def toggle_maximised(self, name: str | None) -> None:
        self.maximised = None if name == self.maximised else name
        for each, panel in self.panels.items():
            panel.setVisible(self.maximised in (None, each))
            panel.maximise.icon_name = "shrink" if each == self.maximised else "grow"
        for each_row, names in zip(self._rows, ROWS, strict=True):
            each_row.setVisible(self.maximised in (None, *names))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour(self._theme.window))


def _sharing(across: int = 0, down: int = 0) -> QSizePolicy:
    """Room is shared out by these weights alone, whatever the widgets hold."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    policy.setHorizontalStretch(across)
    policy.setVerticalStretch(down)
    return policy
