"""A lesson as a PDF: each step's words above its figure."""

from __future__ import annotations

import html
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QObject, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from regviz.lessons.lesson import Bookmark, Lesson
from regviz.model.jobs.process import attempt
from regviz.ui.shell.export.figure import BARE, Figure
from regviz.ui.shell.teaching.prose import (
    draw_document,
    draw_formula,
    filled_in,
    formula_size,
    laid_out,
    marked_up,
    plain,
)
from regviz.ui.shell.teaching.strip import prompt_of
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import THEMES

# At 96 dots an inch, so that sizes mean what they do on screen.
_MARGIN, _GAP = 60.0, 8.0
_ONE_ROW, _TWO_ROWS = (1100, 390), (1100, 700)
_THEME = THEMES["light"]


class Handout(QObject):
    """Figures are solved one after another. `finished` brings the PDF."""

    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, lesson: Lesson, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._marks = [
            Bookmark(lesson, index, revealed)
            for index, step in enumerate(lesson.steps)
            for revealed in ([False, True] if step.question or step.exercise else [False])
        ]
        self._buffer = QBuffer(self)
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setCreator("regviz")
        self._writer.setTitle(plain(lesson.title))
        self._writer.setResolution(96)
        self._writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        self._writer.setPageMargins(QMarginsF())
        self._painter = QPainter(self._writer)
        self._width, self._top = self._writer.width() - 2 * _MARGIN, _MARGIN
        title = laid_out(f"<b>{html.escape(plain(lesson.title))}</b>", _THEME.text, 26, self._width)
        draw_document(self._painter, title, QPointF(_MARGIN, self._top))
        self._top += title.size().height() + 2 * _GAP
        self._figure: Figure | None = None
        self.fault: str | None = None
        self._begin_next()

    def cancel(self) -> None:
        self._drop_figure()
        if self._painter.isActive():
            self._painter.end()

    def _drop_figure(self) -> None:
        figure, self._figure = self._figure, None
        if figure is not None:
            figure.close()
            figure.deleteLater()

    def _begin_next(self) -> None:
        self._drop_figure()
        if not self._marks:
            self._painter.end()
            self.finished.emit(bytes(self._buffer.data().data()))
            return
        stage = self._marks[0].stage
        size = _ONE_ROW if len(stage.view.picked) < 3 else _TWO_ROWS
        self._figure = Figure(stage.scene, stage.view, _THEME, BARE, size)
        self._figure.setParent(self)
        self._figure.ready.connect(self._print)

    def _print(self) -> None:
        self.fault = attempt(self._print_next).trace
        if self.fault is None:
            self._begin_next()
        else:
            self.cancel()
            self.failed.emit(self.fault)

    def _print_next(self) -> None:
        mark, figure = self._marks.pop(0), self._figure
        assert figure is not None
        step, painter = mark.step, self._painter
        words = laid_out(self._words(mark, figure), _THEME.text, 14, self._width)
        formula = formula_size("" if mark.revealed else step.formula, QSizeF(self._width, 80)) * 0.85
        # An answer that changes nothing on screen needs no second picture.
        pictured = not mark.revealed or (mark.stage.scene, mark.stage.view) != (
            step.stage.scene,
            step.stage.view,
        )
        scale = self._width / figure.widget.width()
        heights = [words.size().height(), formula.height(), pictured * scale * figure.widget.height()]
        if self._top + sum(heights) + 2 * _GAP > self._writer.height() - _MARGIN:
            self._writer.newPage()
            self._top = _MARGIN
        draw_document(painter, words, QPointF(_MARGIN, self._top))
        self._top += heights[0] + _GAP
        if heights[1]:
            draw_formula(
                painter, step.formula, _THEME.text, QRectF(_MARGIN, self._top, self._width, heights[1])
            )
            self._top += heights[1] + _GAP
        if pictured:
            painter.save()
            painter.translate(_MARGIN, self._top)
            painter.scale(scale, scale)
            figure.draw(painter)
            painter.restore()
        self._top += heights[2] + 2 * _GAP

    @staticmethod
    def _words(mark: Bookmark, figure: Figure) -> str:
        step, model = mark.step, figure.model
        prompt = prompt_of(mark, model.solution, model.view, _THEME)
        if mark.revealed:
            return prompt
        filled = partial(filled_in, solution=model.solution, view=model.view)
        heading = html.escape(tr("{number}. {title}", number=mark.index + 1, title=filled(step.title)))
        choices = enumerate(step.question.choices if step.question else (), 1)
        listed = "".join(f" &nbsp;({index})&nbsp;{html.escape(filled(choice))}" for index, choice in choices)
        text = marked_up(step.text, model.solution, model.view, _THEME)
        return f'<b style="font-size: 17px">{heading}</b><br>{text} {prompt}{listed}'
