"""The tabs at the head of a page: its own title, and those of the pages that can take its place."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QTabBar

from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import tooltip, tr
from regviz.ui.widgets.theme import CONTROL_HEIGHT, TITLE, font, text_width

_PADDING = 10
# A tab that is cut shorter than this says too little about its page.
_LEAST_TAB_WIDTH = 72


class TabBar(QTabBar):
    """The tab bar of the page `own_name`. Each page has its own bar, on which its own tab stays current.

    `chosen` carries the name of the page that the user asks for. Where the tabs do not fit, the others'
    titles are cut short. Where even that fails, a button that lists them takes their place.
    """

    chosen = Signal(str)

    def __init__(self, own_name: str, title: str) -> None:
        super().__init__()
        self._own_name = own_name
        self.titles: dict[str, str] = {}
        self._tips: dict[str, str] = {}
        self.list_button = Button(tr("Show another panel here"), self._show_list, icon="down")
        self.list_button.setParent(self)
        self.list_button.setFlat(False)
        self.setFont(font())
        self.setDrawBase(False)
        self.setExpanding(False)
        self.setUsesScrollButtons(False)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(CONTROL_HEIGHT)
        self.set_tabs({own_name: title})
        self.currentChanged.connect(self._report_choice)

    def set_tabs(self, titles: Mapping[str, str]) -> None:
        """Show a tab for each page, in this order. `titles` maps names to titles, and has `own_name`."""
        if list(titles.items()) == list(self.titles.items()):
            return
        with QSignalBlocker(self):
            while self.count():
                self.removeTab(0)
            self.titles = dict(titles)
            for title in titles.values():
                self.addTab(title)
            self.setCurrentIndex(self._own_index)
        self.setAccessibleName(titles[self._own_name])
        self._show_tips()
        self._fit_tabs()

    def set_tips(self, tips: Mapping[str, str]) -> None:
        """Explain these pages in the tooltips of their tabs. `tips` maps names to sentences."""
        self._tips.update(tips)
        self._show_tips()

    def _show_tips(self) -> None:
        for index, (name, title) in enumerate(self.titles.items()):
            # The tooltip repeats the title, which may be cut short on the tab.
            tip = self._tips.get(name)
            self.setTabToolTip(index, tooltip(f"{title} — {tip}") if tip else title)

    def take_focus(self) -> None:
        """Give the keyboard focus to the tabs, or to the button that has taken their place."""
        (self if self.list_button.isHidden() else self.list_button).setFocus()

    def tabSizeHint(self, index: int) -> QSize:
        # Every tab has room for the bold font, so that it keeps its place when it becomes current.
        return QSize(text_width(self.tabText(index), TITLE, True) + _PADDING, CONTROL_HEIGHT)

    def minimumTabSizeHint(self, index: int) -> QSize:
        if index == self._own_index:
            return self.tabSizeHint(index)
        return QSize(min(text_width(self.tabText(index)) + _PADDING, _LEAST_TAB_WIDTH), CONTROL_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_tabs()

    @property
    def _own_index(self) -> int:
        return list(self.titles).index(self._own_name)

    def _fit_tabs(self) -> None:
        has_others = self.count() > 1
        fits = sum(self.minimumTabSizeHint(index).width() for index in range(self.count())) <= self.width()
        for index in range(self.count()):
            self.setTabVisible(index, fits or index == self._own_index)
        # Qt lays the tabs out again only if the last call above changed something. This call makes sure.
        self.setElideMode(self.elideMode())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if has_others and fits else Qt.FocusPolicy.NoFocus)
        self.list_button.setVisible(has_others and not fits)
        own_width = self.tabSizeHint(self._own_index).width()
        self.list_button.move(min(own_width, self.width() - self.list_button.width()), 0)

    def _report_choice(self, index: int) -> None:
        if index != self._own_index:
            self.setCurrentIndex(self._own_index)
            self.chosen.emit(list(self.titles)[index])

    def _show_list(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name, title in self.titles.items():
            action = menu.addAction(title, partial(self.chosen.emit, name))
            action.setCheckable(True)
            action.setChecked(name == self._own_name)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
