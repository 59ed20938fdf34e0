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
from regviz.ui.panels.panel import Panel
from regviz.ui.panels.points import PointsPanel
from regviz.ui.status import StatusLine
from regviz.ui.workspaces import PANELS, in_front, on_offer, showing, workspace_of
from regviz.ui.workspaces.workspace import Place

_ROW_SHARES = (46, 54)


class Board(QWidget):
    """`panels` holds those made so far: each is made when it is first shown."""

    menu_asked = Signal(str, QPoint)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__()
        self._model, self._theme = model, theme
        self.controls, self.status = Controls(model, theme), StatusLine(model, theme)
        self.panels: dict[str, Panel] = {}
        self._arranged: object = None
        self._rows = [row(gap=GAP) for _ in _ROW_SHARES]
        self._holders = [holding(each) for each in self._rows]
        for holder, share in zip(self._holders, _ROW_SHARES, strict=True):
            holder.setSizePolicy(_sharing(down=share))
        layout = column(row(self.controls, column(*self._holders, gap=GAP), gap=GAP), self.status, gap=3)
        layout.setContentsMargins(GAP, GAP if theme.is_figure else 2, GAP, 3)
        self.setLayout(layout)
        self._arrange()
        points = self.panels[PointsPanel.name]
        assert isinstance(points, PointsPanel)
        self.editor = points.editor
        model.view_changed.connect(self._arrange)
        model.scene_changed.connect(self._arrange)

    @property
    def on_show(self) -> list[str]:
        """The four panels of the workspace, in reading order, even while one of them fills the window."""
        scene, view = self._model.scene, self._model.view
        return [PointsPanel.name, *(in_front(place, scene, view).name for place in workspace_of(view).places)]

    @property
    def maximised(self) -> str | None:
        return self._model.view.maximised if self._model.view.maximised in self.on_show else None

    def toggle_maximised(self, name: str) -> None:
        self._model.look(maximised=None if name == self.maximised else name)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour(self._theme.window))

    def _arrange(self) -> None:
        scene, view = self._model.scene, self._model.view
        arranged = view.workspace, view.front, view.maximised, scene.is_curve
        if arranged == self._arranged:
            return
        self._arranged, names, maximised = arranged, self.on_show, self.maximised
        for name, panel in self.panels.items():
            if name not in names or maximised not in (None, name):
                panel.hide()
        places: list[Place] = [(PointsPanel,), *workspace_of(view).places]
        for index, (name, place) in enumerate(zip(names, places, strict=True)):
            panel = self.panels.get(name) or self._make(name)
            panel.tabs.offer([kind.tab(scene) for kind in on_offer(place, scene)])
            panel.maximise.icon_name = "shrink" if name == maximised else "grow"
            # The top row is split evenly, so that the editor never moves.
            panel.setSizePolicy(_sharing(across=panel.width_share if index > 1 else 1))
            self._rows[index // 2].removeWidget(panel)
            self._rows[index // 2].addWidget(panel)
            panel.setVisible(maximised in (None, name))
        for index, holder in enumerate(self._holders):
            holder.setVisible(maximised in (None, *names[2 * index : 2 * index + 2]))

    def _make(self, name: str) -> Panel:
        panel = self.panels[name] = PANELS[name](self._model, self._theme)
        panel.maximise_toggled.connect(partial(self.toggle_maximised, name))
        panel.menu_asked.connect(partial(self.menu_asked.emit, name))
        panel.tabs.chosen.connect(self._bring_forward)
        return panel

    def _bring_forward(self, name: str) -> None:
        maximised = None if self.maximised is None else name
        self._model.look(front=showing(self._model.view, name).front, maximised=maximised)


def _sharing(across: int = 0, down: int = 0) -> QSizePolicy:
    """Room is shared out by these weights alone, whatever the widgets hold."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    policy.setHorizontalStretch(across)
    policy.setVerticalStretch(down)
    return policy
