"""The table under the runaway charts, which is also their key."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.studies.train.runaway import Run, Runaway
from regviz.ui.panels.boundary.text import spell_error
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.painting import LEFT, RIGHT, smooth_painter
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, colour, font, pen

_ROW = 17


class Line(NamedTuple):
    """A row of the table. One that is `stopped` is a point on the first line."""

    name: str
    tint: str
    run: Run
    row: int = -1
    stopped: bool = False


def dot_symbol(theme: Theme, tint: str) -> Symbol:
    return Symbol("circle", 5, tint, theme.panel)


class Outcomes(QWidget):
    """The key to the lines, with the numbers at which each ends."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._lines: list[Line] = []
        self.cells: list[list[str]] = []
        self.setAccessibleName(tr("How each descent ends"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_lines(self, found: Runaway, lines: list[Line]) -> None:
        scene = found.scene
        headings = (
            [tr("train loss"), tr("test loss")]
            if scene.task == "regression"
            else [tr("train error"), tr("test error")]
        )
        # These runs are neither the solved fit nor the descent that the other panels show.
        subject = tr("separate runs of {steps:,} steps", steps=found.free.steps[-1])
        self._lines, self.cells = lines, [[subject, "‖w‖", *headings]]
        for name, _, run, at, _ in lines:
            test = "–" if run.test_errors is None else spell_error(scene, run.test_errors[at])
            self.cells.append([name, number(run.sizes[at]), spell_error(scene, run.errors[at]), test])
        self.setAccessibleDescription("; ".join(", ".join(each) for each in self.cells))
        self.setFixedHeight(_ROW * len(self.cells))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, right = self._theme, min(self.width() - 4, 620)
        tints = (theme.text, theme.text, theme.test)
        with smooth_painter(self) as painter:
            for index, (name, *values) in enumerate(self.cells):
                box = QRectF(24, index * _ROW, right - 24, _ROW)
                painter.setFont(font(SMALL + 1 + bool(index)))
                painter.setPen(colour(theme.text))
                painter.drawText(box, LEFT, name)
                for place, (value, tint) in enumerate(zip(values, tints, strict=True)):
                    painter.setPen(colour(tint if index else theme.muted))
                    painter.drawText(box.adjusted(0, 0, -80 * (2 - place), 0), RIGHT, value)
            for index, line in enumerate(self._lines):
                swatch = QLineF(2, (index + 1.5) * _ROW, 17, (index + 1.5) * _ROW)
                if line.stopped:
                    dot_symbol(theme, line.tint).draw(painter, [swatch.center()])
                else:
                    painter.setPen(pen(line.tint, BOLD_LINE))
                    painter.drawLine(swatch)
