"""The top of a panel: its tabs, its tools, and the buttons in its corner."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from regviz.ui.widgets.tabs import TabBar

_GAP = 4
# From this width on, a header gives its tabs a row of their own rather than leave any out.
_WIDE = 505


class PanelHeader(QWidget):
    """Shows `tools` between the tabs and `corner`, or on a second row if they would crowd out the tabs.

    `stop` comes and goes, so it takes its room from the tabs, and never moves a tool under the mouse.
    """

    def __init__(self, tabs: TabBar, stop: QWidget, tools: QWidget, corner: QWidget) -> None:
        super().__init__()
        self._tabs = tabs
        self._tools = tools
        self._has_two_rows = False
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(_GAP)
        self._grid.setVerticalSpacing(1)
        self._grid.setColumnStretch(0, 1)
        self._grid.addWidget(tabs, 0, 0)
        self._grid.addWidget(stop, 0, 1)
        self._grid.addWidget(tools, 0, 2)
        self._grid.addWidget(corner, 0, 3)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # Qt has no specific handler for a layout request.
        self.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._place_tools()
        return False

    def _place_tools(self) -> None:
        tools_width = 0 if self._tools.isHidden() else self._tools.sizeHint().width()
        corner_width = self._tabs.list_button.width() + 3 * _GAP
        needed = self._tabs.width_for(all_tabs=self.width() >= _WIDE) + tools_width + corner_width
        has_two_rows = tools_width > 0 and needed > self.width()
        if has_two_rows == self._has_two_rows:
            return
        self._has_two_rows = has_two_rows
        self._grid.removeWidget(self._tools)
        if has_two_rows:
            self._grid.addWidget(self._tools, 1, 0, 1, 4, Qt.AlignmentFlag.AlignRight)
        else:
            self._grid.addWidget(self._tools, 0, 2)
