"""Everything in the window below the menu bar."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from regviz.model.solver_model import SolverModel
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.points.panel import PointsPanel
from regviz.ui.shell.controls.bar import ControlBar
from regviz.ui.shell.controls.column import ControlColumn
from regviz.ui.shell.grid import PanelGrid
from regviz.ui.shell.status import StatusLine
from regviz.ui.shell.teaching.strip import LessonStrip
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.theme import GAP, Theme, colour


class _Scroller(QScrollArea):
    """Holds the column of controls where that may be higher than the window."""

    def __init__(self, controls: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setWidget(controls)
        controls.setAutoFillBackground(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(controls.width() + self.verticalScrollBar().sizeHint().width())


class Board(QWidget):
    """The controls, the panels, a lesson's strip and the status line, for one theme and language.

    In projector mode the controls are one bar at the top, which can bring up `more_controls`, and there is no
    status line.
    """

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__()
        self._model = model
        self._theme = theme
        self.grid = PanelGrid(model, theme)
        self.strip: LessonStrip | None = None
        points = self.panels[PointsPanel.name]
        assert isinstance(points, PointsPanel)
        self.points = points
        self.editor = points.editor
        self._panels_and_lesson = column(self.grid, gap=GAP)
        self._panels_and_lesson.setStretch(0, 1)
        self.controls: ControlColumn | ControlBar
        if theme.projector:
            self.controls = ControlBar(model, theme)
            self.more_controls = ControlColumn(model, theme)
            more = _Scroller(self.more_controls)
            more.hide()
            self.controls.more_toggled.connect(more.setVisible)
            layout = column(self.controls, row(more, self._panels_and_lesson, gap=4), gap=4)
            layout.setContentsMargins(4, 4, 4, 4)
        else:
            self.controls = ControlColumn(model, theme)
            self.status = StatusLine(model)
            controls = _Scroller(self.controls) if theme.is_magnified else self.controls
            layout = column(row(controls, self._panels_and_lesson, gap=GAP), self.status, gap=1)
            layout.setContentsMargins(GAP, GAP if theme.is_figure else 2, GAP, 2)
        self.setLayout(layout)
        model.lesson.changed.connect(self._show_lesson_strip)
        self._show_lesson_strip()

    @property
    def panels(self) -> dict[str, Panel]:
        """The panels that have been created so far, by name."""
        return self.grid.panels

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.strip is not None:
            self.strip.fit_height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour(self._theme.window))

    def _show_lesson_strip(self) -> None:
        in_lesson = self._model.lesson.bookmark is not None
        if self.strip is None and in_lesson:
            self.strip = LessonStrip(self._model, self._theme)
            self._panels_and_lesson.addWidget(self.strip)
        if self.strip is not None:
            self.strip.setVisible(in_lesson)
