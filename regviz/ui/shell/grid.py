"""Lays out the panels that the model's view asks for."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.model.solver_model import SolverModel
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.points.panel import PointsPanel
from regviz.ui.shell.workspaces import PANELS, maximised_panel, on_offer, showing, shown_panels, shown_places
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.text import translate
from regviz.ui.widgets.theme import GAP, Theme

# The heights of the two rows, in percent.
_ROW_SHARES = (46, 54)


def toggle_maximised(model: SolverModel, name: str) -> None:
    """Let the named panel fill the window, or bring the others back if it already does."""
    model.update_view(maximised=None if name == maximised_panel(model.scene, model.view) else name)


class PanelGrid(QWidget):
    """Shows up to four panels, in two rows.

    A panel is created when it is first shown, and then kept in `panels` under its name. `menu_asked` carries
    a panel's name and the screen position for its context menu. `as_figures` hides the panels' controls.
    """

    menu_asked = Signal(str, QPoint)

    def __init__(self, model: SolverModel, theme: Theme, *, as_figures: bool = False) -> None:
        super().__init__()
        self.panels: dict[str, Panel] = {}
        self._model = model
        self._theme = theme
        self._as_figures = as_figures
        self._arranged_for: object = None
        self._rows = [row(gap=GAP) for _ in _ROW_SHARES]
        self._row_widgets = [container(layout) for layout in self._rows]
        for widget, share in zip(self._row_widgets, _ROW_SHARES, strict=True):
            widget.setSizePolicy(_stretch_policy(vertical=share))
        self.setLayout(column(*self._row_widgets, gap=GAP))
        # The window needs the point editor, even if a lesson does not show it.
        self._rows[0].addWidget(self._panel(PointsPanel.name))
        self._arrange()
        model.view_changed.connect(self._arrange)
        model.scene_changed.connect(self._arrange)

    def _arrange(self) -> None:
        scene, view = self._model.scene, self._model.view
        scene_kind = scene.task, scene.input_count, scene.recipe is None
        state = view.workspace, view.front, view.picked, view.highlight, view.maximised, scene_kind
        if state == self._arranged_for:
            return
        self._arranged_for = state
        names = shown_panels(scene, view)
        maximised = maximised_panel(scene, view)
        visible = names if maximised is None else [maximised]
        self._hide_all_but(visible)
        # The editor's row is split evenly, so that the editor keeps its size in every workspace.
        splits_top_evenly = names[0] == PointsPanel.name and len(names) > 2
        for index, (name, place) in enumerate(zip(names, shown_places(scene, view), strict=True)):
            panel = self._panel(name)
            panel.tabs.set_tabs({other.name: other.title_for(scene) for other in on_offer(place, scene)})
            panel.tabs.set_tips(
                {other.name: translate(other.description) for other in place if other.description}
            )
            panel.maximise.set_icon("shrink" if name == maximised else "grow")
            panel.set_highlighted(name == view.highlight and len(names) > 1)
            row_index = index // 2
            share = 1 if row_index == 0 and splits_top_evenly else panel.width_share
            panel.setSizePolicy(_stretch_policy(horizontal=share))
            self._rows[row_index].removeWidget(panel)
            self._rows[row_index].addWidget(panel)
            panel.setVisible(name in visible)
        for widget, row_names in zip(self._row_widgets, (names[:2], names[2:]), strict=True):
            widget.setVisible(any(name in visible for name in row_names))

    def _hide_all_but(self, visible: list[str]) -> None:
        for name, panel in self.panels.items():
            if name not in visible:
                # Qt would pass the focus to the next widget, and draw a focus ring there.
                if focused := panel.focusWidget():
                    focused.clearFocus()
                panel.hide()

    def _panel(self, name: str) -> Panel:
        if name not in self.panels:
            panel = self.panels[name] = PANELS[name](self._model, self._theme)
            panel.maximise_toggled.connect(partial(toggle_maximised, self._model, name))
            panel.menu_asked.connect(partial(self.menu_asked.emit, name))
            panel.tabs.chosen.connect(partial(self._switch_tab, name))
            if self._as_figures:
                panel.become_figure()
        return self.panels[name]

    def _switch_tab(self, old_name: str, new_name: str) -> None:
        model, old_tabs = self._model, self.panels[old_name].tabs
        by_keyboard = old_tabs.hasFocus() or old_tabs.list_button.hasFocus()
        maximised = new_name if model.view.maximised == old_name else None
        model.update_view(front=showing(model.view, new_name).front, maximised=maximised)
        if by_keyboard:
            self.panels[new_name].tabs.take_focus()


def _stretch_policy(horizontal: int = 0, vertical: int = 0) -> QSizePolicy:
    """Return a size policy under which space is shared by these factors alone, whatever the size hints."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    policy.setHorizontalStretch(horizontal)
    policy.setVerticalStretch(vertical)
    return policy
