"""The controls, the panels and the status line, laid out for one theme and language."""

from __future__ import annotations

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from regviz.model.solver_model import SolverModel
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.points.panel import PointsPanel
from regviz.ui.shell.controls.bar import ControlBar
from regviz.ui.shell.controls.column import Controls
from regviz.ui.shell.grid import Grid
from regviz.ui.shell.status import StatusLine
from regviz.ui.shell.teaching.strip import LessonStrip
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.theme import GAP, Theme, colour


class Board(QWidget):
    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__()
        self._model, self._theme = model, theme
        self.grid = Grid(model, theme)
        self.status = StatusLine(model)
        self.strip: LessonStrip | None = None
        points = self.panels[PointsPanel.name]
        assert isinstance(points, PointsPanel)
        self.points, self.editor = points, points.editor
        self._stage = column(self.grid, gap=GAP)
        self._stage.setStretch(0, 1)
        self.controls: Controls | ControlBar
        if theme.projector:
            self.controls = ControlBar(model, theme, model.sweep)
            self.more_controls = Controls(model, theme, model.sweep)
            self.more_controls.hide()
            self.controls.more_toggled.connect(self.more_controls.setVisible)
            layout = column(self.controls, row(self.more_controls, self._stage, gap=4), gap=4)
            layout.setContentsMargins(4, 4, 4, 4)
        else:
            self.controls = Controls(model, theme, model.sweep)
            layout = column(row(self.controls, self._stage, gap=GAP), self.status, gap=3)
            layout.setContentsMargins(GAP, GAP if theme.is_figure else 2, GAP, 3)
        self.setLayout(layout)
        model.lesson.changed.connect(self._follow_lesson)
        self._follow_lesson()

    @property
    def panels(self) -> dict[str, Panel]:
        return self.grid.made

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour(self._theme.window))

    def _follow_lesson(self) -> None:
        if self.strip is None and self._model.lesson.bookmark is not None:
            self.strip = LessonStrip(self._model, self._theme)
            self._stage.addWidget(self.strip)
        if self.strip is not None:
            self.strip.setVisible(self._model.lesson.bookmark is not None)
