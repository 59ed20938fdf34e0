"""Which panels are on show, and where."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.model.solver_model import SolverModel
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.points.panel import PointsPanel
from regviz.ui.shell.workspaces import PANELS, Place, in_front, on_offer, places_of, showing
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.theme import GAP, Theme

_ROW_SHARES = (46, 54)


class Grid(QWidget):
    """Up to four panels in two rows. `made` holds those made so far: each is made when it is first shown."""

    menu_asked = Signal(str, QPoint)

    def __init__(self, model: SolverModel, theme: Theme, *, as_figures: bool = False) -> None:
        super().__init__()
        self._model, self._theme, self._as_figures = model, theme, as_figures
        self.made: dict[str, Panel] = {}
        self._arranged: object = None
        self._rows = [row(gap=GAP) for _ in _ROW_SHARES]
        self._holders = [container(each) for each in self._rows]
        for holder, share in zip(self._holders, _ROW_SHARES, strict=True):
            holder.setSizePolicy(_sharing(down=share))
        self.setLayout(column(*self._holders, gap=GAP))
        self._rows[0].addWidget(self._panel(PointsPanel.name))
        self._arrange()
        model.view_changed.connect(self._arrange)
        model.scene_changed.connect(self._arrange)

    @property
    def places(self) -> list[Place]:
        """Those that a lesson picked, or else the workspace's."""
        view = self._model.view
        picked: list[Place] = [(PANELS[name],) for name in dict.fromkeys(view.picked[:4]) if name in PANELS]
        picked = [place for place in picked if place[0].needs.is_offered(self._model.scene)]
        return picked or places_of(view.workspace)

    @property
    def on_show(self) -> list[str]:
        """In reading order, even while one of them fills the window."""
        return [in_front(place, self._model.scene, self._model.view).name for place in self.places]

    @property
    def maximised(self) -> str | None:
        return self._model.view.maximised if self._model.view.maximised in self.on_show else None

    def toggle_maximised(self, name: str) -> None:
        self._model.update_view(maximised=None if name == self.maximised else name)

    def _arrange(self) -> None:
        scene, view = self._model.scene, self._model.view
        scene_kind = scene.task, scene.input_count, scene.recipe is None
        arranged = view.workspace, view.front, view.picked, view.highlight, view.maximised, scene_kind
        if arranged == self._arranged:
            return
        self._arranged, names, maximised = arranged, self.on_show, self.maximised
        for name, panel in self.made.items():
            if name not in names or maximised not in (None, name):
                # Qt would pass the focus on to whatever comes next, and ring that.
                if focused := panel.focusWidget():
                    focused.clearFocus()
                panel.hide()
        for index, (name, place) in enumerate(zip(names, self.places, strict=True)):
            panel = self._panel(name)
            panel.tabs.set_tabs({kind.name: kind.title_for(scene) for kind in on_offer(place, scene)})
            panel.maximise.set_icon("shrink" if name == maximised else "grow")
            panel.set_highlighted(name == view.highlight and len(names) > 1)
            # Beside the editor the row is split evenly, so that the editor never moves.
            even = index < 2 and names[0] == PointsPanel.name and len(names) > 2
            panel.setSizePolicy(_sharing(across=1 if even else panel.width_share))
            self._rows[index // 2].removeWidget(panel)
            self._rows[index // 2].addWidget(panel)
            panel.setVisible(maximised in (None, name))
        for index, holder in enumerate(self._holders):
            in_row = names[2 * index : 2 * index + 2]
            holder.setVisible(bool(in_row) and maximised in (None, *in_row))

    def _panel(self, name: str) -> Panel:
        if name not in self.made:
            panel = self.made[name] = PANELS[name](self._model, self._theme)
            panel.maximise_toggled.connect(partial(self.toggle_maximised, name))
            panel.menu_asked.connect(partial(self.menu_asked.emit, name))
            panel.tabs.chosen.connect(partial(self._replace, name))
            if self._as_figures:
                panel.become_figure()
        return self.made[name]

    def _replace(self, old: str, name: str) -> None:
        tabs = self.made[old].tabs
        by_keyboard = tabs.hasFocus() or tabs.list_button.hasFocus()
        maximised = None if self.maximised is None else name
        self._model.update_view(front=showing(self._model.view, name).front, maximised=maximised)
        if by_keyboard:
            self.made[name].tabs.take_focus()


def _sharing(across: int = 0, down: int = 0) -> QSizePolicy:
    """Room is shared out by these weights alone, whatever the widgets hold."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    policy.setHorizontalStretch(across)
    policy.setVerticalStretch(down)
    return policy
