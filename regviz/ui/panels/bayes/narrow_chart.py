"""A chart for which the usual left margin is too wide."""

from __future__ import annotations

from PySide6.QtCore import QRect

from regviz.ui.kit.chart import Chart


class NarrowChart(Chart):
    """With a `margin`, it keeps only that many pixels on its left, so it can have no numbers there."""

    margin: int | None = None

    def canvas(self) -> QRect:
        canvas = super().canvas()
        if self.margin is not None:
            canvas.setLeft(self.margin)
        return canvas
