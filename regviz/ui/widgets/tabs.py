"""The tabs at the head of a page: its own title, and those of the pages that can take its place."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar

from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import tooltip, tr
from regviz.ui.widgets.theme import CONTROL_HEIGHT, TAB_TITLE, font, text_width

_PADDING = 10
# A tab that is cut shorter than this says too little about its page.
_LEAST_TAB_WIDTH = 80


class TabBar(QTabBar):
    """The tab bar of the page `own_name`. Each page has its own bar, on which its own tab stays current.

    `chosen` carries the name of the page that the user asks for. A tab never moves, whichever page is
    current. Where the tabs do not all fit, the last one is cut short, and stands for those that are left
    out. `list_button` follows the tabs, and its owner connects it to a menu of the pages.
    """

    chosen = Signal(str)

    def __init__(self, own_name: str, title: str) -> None:
        super().__init__()
        self._own_name = own_name
        self.titles: dict[str, str] = {}
        self._tips: dict[str, str] = {}
        # The width of each tab that is shown, by its index.
        self._widths: dict[int, int] = {}
        self.list_button = Button(tr("Show another panel here"), icon="down")
        self.list_button.setParent(self)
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
        self.updateGeometry()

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
        """Give the keyboard focus to the tabs, or to the list button if only one tab is shown."""
        (self if len(self._widths) > 1 else self.list_button).setFocus()

    def width_for(self, *, all_tabs: bool) -> int:
        """Return the width that shows the list button and the whole title of every tab, or of its own."""
        indices = range(self.count()) if all_tabs else [self._own_index]
        return sum(map(self._full_width, indices)) + self.list_button.width()

    def tabSizeHint(self, index: int) -> QSize:
        return QSize(self._widths.get(index, 0), CONTROL_HEIGHT)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_tabs()

    @property
    def _own_index(self) -> int:
        return list(self.titles).index(self._own_name)

    def _full_width(self, index: int) -> int:
        # Every tab has room for the bold font, so that it keeps its place when it becomes current.
        return text_width(self.tabText(index), TAB_TITLE, True) + _PADDING

    def _fit_tabs(self) -> None:
        room = self.width() - self.list_button.width()
        self._widths = {}
        for index in range(self.count()):
            width = self._full_width(index)
            if index == self.count() - 1 or width + self._least_width_after(index) > room:
                # This is the last tab that there is room for, so it goes to the own page if that has none.
                last = max(index, self._own_index)
                self._widths[last] = max(0, min(self._full_width(last), room))
                break
            self._widths[index] = width
            room -= width
        for index in range(self.count()):
            self.setTabVisible(index, index in self._widths)
        # Qt lays the tabs out again only if the last call above changed something. This call makes sure.
        self.setElideMode(self.elideMode())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if len(self._widths) > 1 else Qt.FocusPolicy.NoFocus)
        self.list_button.move(sum(self._widths.values()), 0)

    def _least_width_after(self, index: int) -> int:
        """Return the room that this tab must leave for a later one."""
        later = max(map(self._full_width, range(index + 1, self.count())))
        return min(later, _LEAST_TAB_WIDTH)

    def _report_choice(self, index: int) -> None:
        if index != self._own_index:
            self.setCurrentIndex(self._own_index)
            self.chosen.emit(list(self.titles)[index])
