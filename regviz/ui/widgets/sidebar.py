"""A plot with a few small things that go beside it, or below it where the room is tall."""

from __future__ import annotations

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from regviz.ui.widgets.layout import Part, column, holding, row

SIDE_WIDTH = 122
_FOOT_HEIGHT = 60
_UNLIMITED = 16_777_215


class WithSidebar(QWidget):
    """Each group is a column of its own while they are below the plot."""

    def __init__(self, plot: QWidget, *groups: list[Part], gap: int = 2) -> None:
        super().__init__()
        self.is_below, self._gap = False, gap
        self._groups = column(*(holding(column(*parts, 1, gap=1)) for parts in groups), 1, gap=gap)
        self._side = holding(self._groups, SIDE_WIDTH)
        self._outer = row(plot, self._side, gap=8)
        self.setLayout(self._outer)

    def resizeEvent(self, event: QResizeEvent) -> None:
        below = self.height() > 0.85 * self.width()
        if below == self.is_below:
            return
        self.is_below, down, across = (
            below,
            QBoxLayout.Direction.TopToBottom,
            QBoxLayout.Direction.LeftToRight,
        )
        self._outer.setDirection(down if below else across)
        self._groups.setDirection(across if below else down)
        self._groups.setSpacing(10 if below else self._gap)
        self._side.setMinimumSize(*((0, _FOOT_HEIGHT) if below else (SIDE_WIDTH, 0)))
        self._side.setMaximumWidth(_UNLIMITED if below else SIDE_WIDTH)
        self._outer.setStretch(0, 1)
        for index in range(self._groups.count()):
            self._groups.setStretch(index, int(below != (index == self._groups.count() - 1)))
