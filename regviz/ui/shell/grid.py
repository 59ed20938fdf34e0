"""Lays out the panels that the model's view asks for."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QSplitter, QWidget

from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.workspaces import HOME_WORKSPACES, WORKSPACES
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.points.panel import PointsPanel
from regviz.ui.shell.arrangement import (
    MOST_PANELS,
    Arrangement,
    arrangement_of,
    most_important,
    panels_with_room,
    row_of_places,
)
from regviz.ui.shell.workspaces import (
    PANELS,
    maximised_panel,
    on_offer,
    panel_class,
    picked_panels,
    replacing,
    shown_panels,
    shown_places,
)
from regviz.ui.widgets.layout import column
from regviz.ui.widgets.text import tooltip, tr, translate
from regviz.ui.widgets.theme import Theme

_DIVIDER_WIDTH = 6
_LEAST_HEIGHT_FOR_SENTENCES = 400
# A divider stops where a panel would get smaller than this, in pixels.
_LEAST_PANEL_SIZE = (240, 110)
# A splitter scales the sizes that it is given to its own length, so this is only their resolution.
_SIZE_UNITS = 10_000


def toggle_maximised(model: SolverModel, name: str) -> None:
    """Let the named panel fill the window, or bring the others back if it already does."""
    model.update_view(maximised=None if name == maximised_panel(model.scene, model.view) else name)


def _kind_of(scene: Scene) -> object:
    """Return all that the choice of panels takes from a scene."""
    return scene.task, scene.input_count, scene.recipe is None, scene.is_table


class _Cell(QWidget):
    """The room for one panel in a splitter. It also keeps the hidden panels that were last shown there."""

    def __init__(self, splitter: QSplitter) -> None:
        super().__init__()
        self._layout = column()
        self.setLayout(self._layout)
        self.setMinimumSize(*_LEAST_PANEL_SIZE)
        splitter.addWidget(self)

    def hold(self, panel: Panel) -> None:
        """Move the panel into this cell, unless it is already there."""
        if panel.parentWidget() is not self:
            self._layout.addWidget(panel)


class PanelGrid(QWidget):
    """Shows up to four panels, with `dividers` between them that the user can drag.

    A panel is created when it is first needed, and then kept in `panels` under its name. `menu_asked` carries
    a panel's name and the screen position for its context menu. `as_figures` hides the panels' controls.

    Where there is no room for all panels, it shows the most important, and offers the others as their tabs.
    """

    menu_asked = Signal(str, QPoint)

    def __init__(self, model: SolverModel, theme: Theme, *, as_figures: bool = False) -> None:
        super().__init__()
        self.panels: dict[str, Panel] = {}
        self._set_aside: dict[type[Panel], Panel] = {}
        self._model = model
        self._theme = theme
        self._as_figures = as_figures
        self._arranged_for: object = None
        self._scene_kind: object = None
        self._arrangement = arrangement_of(model.scene, model.view)
        # The dividers of a lesson, or of a single row, last only as long as that choice of panels,
        # so the view does not hold them.
        self._lesson_dividers: dict[str, float] = {}
        # The places that are shown while there is no room for all, and what they were chosen for.
        self._kept: list[int] = []
        self._kept_for: object = None
        # Until the first resize, Qt reports a made-up size.
        self._has_size = False
        self.dividers = {name: self._make_splitter(name) for name in ("main", "first", "second")}
        self._groups = self.dividers["first"], self.dividers["second"]
        self._cells = [[_Cell(group), _Cell(group)] for group in self._groups]
        for group in self._groups:
            self.dividers["main"].addWidget(group)
        self.setLayout(column(self.dividers["main"]))
        # The window needs the point editor, even if it is not shown.
        self._cells[0][0].hold(self._panel(PointsPanel.name))
        self._arrange()
        model.view_changed.connect(self._arrange)
        model.lesson.changed.connect(self._arrange)
        model.points_changed.connect(self._follow_kind_of_scene)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._has_size = True
        self._arrange()
        self._position_dividers()

    def minimumSizeHint(self) -> QSize:
        return QSize(*_LEAST_PANEL_SIZE)

    def bring_forward(self, name: str) -> None:
        """Show this panel of the view in place of the last one, if it was left out for lack of room."""
        place = shown_panels(self._model.scene, self._model.view).index(name)
        if self._kept and place not in self._kept:
            self._kept[-1] = place
            self._arrange()

    def create_next_hidden_panel(self) -> bool:
        """Create one of the panels that another workspace would show. Return False if they all exist."""
        scene = self._model.scene
        for workspace in WORKSPACES:
            view = replace(self._model.view, workspace=workspace, picked=())
            names = shown_panels(scene, view)
            for cells, places in zip(self._cells, arrangement_of(scene, view).groups, strict=True):
                for cell, place in zip(cells, places, strict=False):
                    if names[place] not in self.panels:
                        panel = self._panel(names[place])
                        panel.hide()
                        cell.hold(panel)
                        panel.ensurePolished()
                        return True
        return False

    # Dividers

    def _make_splitter(self, name: str) -> QSplitter:
        splitter = QSplitter(childrenCollapsible=False, handleWidth=_DIVIDER_WIDTH)
        splitter.splitterMoved.connect(lambda: self._remember_divider(name))
        return splitter

    def _remember_divider(self, name: str) -> None:
        model, sizes = self._model, self.dividers[name].sizes()
        position = {name: round(sizes[0] / sum(sizes), 4)}
        if self._kept or picked_panels(model.scene, model.view):
            self._lesson_dividers |= position
        else:
            model.update_view(layouts=model.view.layouts_with(dividers=model.view.layout.dividers | position))

    def _position_dividers(self) -> None:
        scene, view = self._model.scene, self._model.view
        dragged = self._lesson_dividers if self._kept or picked_panels(scene, view) else view.layout.dividers
        room = self.width() - _DIVIDER_WIDTH, self.height() - _DIVIDER_WIDTH
        positions = self._arrangement.dividers(*room) | dragged
        for name, splitter in self.dividers.items():
            before = max(1, round(positions[name] * _SIZE_UNITS))
            splitter.setSizes([before, max(1, _SIZE_UNITS - before)])

    def forget_lesson_dividers(self) -> None:
        """Put the dividers between a lesson's panels back where they began."""
        self._lesson_dividers = {}
        self._position_dividers()

    # Panels

    def _follow_kind_of_scene(self) -> None:
        if _kind_of(self._model.scene) != self._scene_kind:
            self._arrange()

    def _arrange(self) -> None:
        scene, view = self._model.scene, self._model.view
        self._scene_kind = _kind_of(scene)
        state = view.workspace, view.layout, view.picked, view.highlight, view.maximised, self._scene_kind
        names = shown_panels(scene, view)
        maximised = maximised_panel(scene, view)
        self._choose_kept(names, maximised)
        # In a low panel, the lesson's text takes the place of the sentence.
        is_low = self._has_size and self.height() < _LEAST_HEIGHT_FOR_SENTENCES
        has_sentences = self._as_figures or not is_low or self._model.lesson.bookmark is None
        if (state, self._kept, has_sentences) == self._arranged_for:
            return
        self._arranged_for = state, list(self._kept), has_sentences
        arrangement = row_of_places(names, self._kept) if self._kept else arrangement_of(scene, view)
        if arrangement != self._arrangement:
            self._arrangement = arrangement
            self._lesson_dividers = {}
        with_room = [names[place] for place in self._kept] or names
        left_out = [panel_class(name, scene) for name in names if name not in with_room]
        visible = with_room if maximised is None else [maximised]
        self._set_aside_replaced_panels()
        self._hide_all_but(visible)
        for name, place in zip(names, shown_places(scene, view), strict=True):
            if name not in with_room:
                continue
            panel = self._panel(name)
            offered = [type(panel)] if self._as_figures else on_offer(place, scene) + left_out
            panel.tabs.set_tabs({other.name: other.title_for(scene) for other in offered})
            panel.set_sentence_shown(has_sentences)
            panel.tabs.set_tips(
                {other.name: translate(other.description) for other in offered if other.description}
            )
            panel.maximise.set_icon("shrink" if name == maximised else "grow")
            panel.set_highlighted(name == view.highlight and len(names) > 1)
        self._fill_cells(arrangement, names, visible)
        self._position_dividers()
        for name in visible:
            self.panels[name].show()
            # The worker then computes while the other panels are shown and painted.
            self._model.studies.jobs.dispatch()

    def _choose_kept(self, names: list[str], maximised: str | None) -> None:
        """Decide which places are shown. `_kept` is empty if there is room for the usual arrangement."""
        view = self._model.view
        count = panels_with_room(self.width(), self.height())
        # A figure has no tabs that could bring the others back.
        if count == MOST_PANELS or self._as_figures or not self._has_size or maximised is not None:
            self._kept = []
            return
        kept_for = view.workspace, view.picked, view.highlight, count, len(names)
        if not self._kept or kept_for != self._kept_for:
            self._kept = most_important(names, count, view)
            self._kept_for = kept_for

    def _fill_cells(self, arrangement: Arrangement, names: list[str], visible: list[str]) -> None:
        """Put each named panel in the cell of its place, and hide the cells that have no visible panel."""
        across, down = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
        self.dividers["main"].setOrientation(across if arrangement.in_columns else down)
        for group, cells, places in zip(self._groups, self._cells, arrangement.groups, strict=True):
            group.setOrientation(down if arrangement.in_columns else across)
            for cell, place in zip(cells, places, strict=False):
                cell.hold(self.panels[names[place]])
            filled = [index for index, place in enumerate(places) if names[place] in visible]
            for index, cell in enumerate(cells):
                cell.setVisible(index in filled)
            group.setVisible(bool(filled))

    def _set_aside_replaced_panels(self) -> None:
        """Hide the panels whose names now stand for other classes, and keep them for later."""
        for name, panel in list(self.panels.items()):
            if type(panel) is not panel_class(name, self._model.scene):
                self._set_aside[type(panel)] = self.panels.pop(name)
                panel.hide()

    def _hide_all_but(self, visible: list[str]) -> None:
        for name, panel in self.panels.items():
            if name not in visible:
                # Qt would pass the focus to the next widget, and draw a focus ring there.
                if focused := panel.focusWidget():
                    focused.clearFocus()
                panel.hide()

    def _panel(self, name: str) -> Panel:
        if name not in self.panels:
            panel_type = panel_class(name, self._model.scene)
            earlier = self._set_aside.pop(panel_type, None)
            self.panels[name] = self._create_panel(panel_type) if earlier is None else earlier
        return self.panels[name]

    def _create_panel(self, panel_type: type[Panel]) -> Panel:
        panel, name = panel_type(self._model, self._theme), panel_type.name
        # The dividers alone decide its size, whatever it holds.
        panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        panel.maximise_toggled.connect(partial(toggle_maximised, self._model, name))
        panel.menu_asked.connect(partial(self.menu_asked.emit, name))
        panel.tabs.chosen.connect(partial(self._replace_panel, name))
        panel.tabs.list_button.clicked.connect(lambda: self._show_panel_list(name))
        if self._as_figures:
            panel.become_figure()
        return panel

    def _show_panel_list(self, current: str) -> None:
        """Pop up a menu of the panels that can take this one's place: its tabs, then all by workspace."""
        tabs = self.panels[current].tabs
        menu = QMenu(tabs)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._list_panels(menu, list(tabs.titles), current)
        menu.addSeparator()
        for key, workspace in WORKSPACES.items():
            submenu = QMenu(tr("From {workspace}", workspace=translate(workspace.title)), menu)
            menu.addMenu(submenu)
            self._list_panels(
                submenu, [name for name in workspace.panels if HOME_WORKSPACES[name] == key], current
            )
        menu.popup(tabs.list_button.mapToGlobal(tabs.list_button.rect().bottomLeft()))

    def _list_panels(self, menu: QMenu, names: list[str], current: str) -> None:
        scene = self._model.scene
        menu.setToolTipsVisible(True)
        for panel in (panel_class(name, scene) for name in names if PANELS[name].needs.is_offered(scene)):
            action = QAction(panel.title_for(scene), menu, checkable=True, checked=panel.name == current)
            action.setToolTip(tooltip(translate(panel.description)) if panel.description else "")
            action.triggered.connect(partial(self._replace_panel, current, panel.name))
            menu.addAction(action)

    def _replace_panel(self, old: str, new: str) -> None:
        model, old_tabs = self._model, self.panels[old].tabs
        if old == new or old not in shown_panels(model.scene, model.view):
            return
        by_keyboard = old_tabs.hasFocus() or old_tabs.list_button.hasFocus()
        names = shown_panels(model.scene, model.view)
        if self._kept and new in names and names.index(new) not in self._kept:
            self._kept[self._kept.index(names.index(old))] = names.index(new)
            self._arrange()
        else:
            view = replacing(model.scene, model.view, old, new)
            model.update_view(layouts=view.layouts, picked=view.picked, maximised=view.maximised)
        if by_keyboard:
            self.panels[new].tabs.take_focus()
