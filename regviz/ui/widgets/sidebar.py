"""A plot with a sidebar, which moves below the plot when the space is tall and narrow."""

from __future__ import annotations

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from regviz.ui.widgets.layout import LayoutItem, column, container, row

SIDE_WIDTH = 122
_HEIGHT_BELOW = 60
# The sidebar goes below once the height is more than this share of the width.
_TALL_RATIO = 0.85
# Qt's QWIDGETSIZE_MAX.
_UNLIMITED = 16_777_215


class WithSidebar(QWidget):
    """Lays out a plot and groups of small widgets. Each group is a column.

    Beside the plot the groups are stacked, with `gap` between them. Below it they stand side by side.
    """

    def __init__(self, plot: QWidget, *groups: list[LayoutItem], gap: int = 2) -> None:
        super().__init__()
        self.is_below = False
        self._gap = gap
        self._groups = column(*(container(column(*items, 1, gap=1)) for items in groups), 1, gap=gap)
        self._sidebar = container(self._groups, SIDE_WIDTH)
        self._outer = row(plot, self._sidebar, gap=8)
        self._outer.setStretch(0, 1)
        self.setLayout(self._outer)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_below = self.height() > _TALL_RATIO * self.width()
        if is_below == self.is_below:
            return
        self.is_below = is_below
        if is_below:
            self._outer.setDirection(QBoxLayout.Direction.TopToBottom)
            self._groups.setDirection(QBoxLayout.Direction.LeftToRight)
            self._groups.setSpacing(10)
            self._sidebar.setMinimumSize(0, _HEIGHT_BELOW)
            self._sidebar.setMaximumWidth(_UNLIMITED)
        else:
            self._outer.setDirection(QBoxLayout.Direction.LeftToRight)
            self._groups.setDirection(QBoxLayout.Direction.TopToBottom)
            self._groups.setSpacing(self._gap)
            self._sidebar.setMinimumSize(SIDE_WIDTH, 0)
            self._sidebar.setMaximumWidth(SIDE_WIDTH)
        # Below the plot the groups share the spare room. Beside it, the stretch at their end takes it all.
        last = self._groups.count() - 1
        for index in range(last):
            self._groups.setStretch(index, 1 if is_below else 0)
        self._groups.setStretch(last, 0 if is_below else 1)
