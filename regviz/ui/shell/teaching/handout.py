"""Prints a lesson as an A4 PDF, with each step's text above its figure."""

from __future__ import annotations

import html

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QObject, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from regviz.lessons.lesson import Bookmark, Lesson
from regviz.model.jobs.process import attempt
from regviz.ui.shell.export.figure import ALL_PANELS, Figure
from regviz.ui.shell.teaching.strip import choices_of, prompt_of
from regviz.ui.shell.teaching.text import (
    draw_document,
    draw_formula,
    formula_size,
    in_current_language,
    plain_text,
    rich_text,
    text_document,
    with_formula,
)
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import THEMES

# The page has 96 dots an inch, so that sizes mean what they do on screen.
_MARGIN = 60.0
_GAP = 8.0
# The size of a figure with one row of panels (up to two panels), and with two rows.
_ONE_ROW = (1100, 390)
_TWO_ROWS = (1100, 700)
_THEME = THEMES["light"]
_WRITING_LINE = "_" * 50


class Handout(QObject):
    """Writes a lesson to a PDF in memory. A step with a question or exercise is followed by its answer.

    An assignment has no answers. It is printed as a worksheet, with lines for the student to write on.

    The work starts in the constructor and continues in the event loop, one figure at a time. At the end,
    `finished` is emitted with the PDF's bytes. After an exception, `failed` is emitted with the traceback,
    which is also stored in `fault`.
    """

    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, lesson: Lesson, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._remaining = [
            Bookmark(lesson, index, revealed)
            for index, step in enumerate(lesson.steps)
            for revealed in ([False, True] if step.has_answer else [False])
        ]
        self._buffer = QBuffer(self)
        self._buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setCreator("regviz")
        self._writer.setTitle(in_current_language(lesson.title))
        self._writer.setResolution(96)
        self._writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        self._writer.setPageMargins(QMarginsF())
        self._painter = QPainter(self._writer)
        self._width = self._writer.width() - 2 * _MARGIN
        self._top = _MARGIN
        heading = f"<b>{html.escape(in_current_language(lesson.title))}</b>"
        if lesson.assignment is not None:
            heading += f'<p style="font-size: 14px">{tr("Name")} {_WRITING_LINE}</p>'
        title = text_document(heading, _THEME.text, 26, self._width)
        draw_document(self._painter, title, QPointF(_MARGIN, self._top))
        self._top += title.size().height() + 2 * _GAP
        self._figure: Figure | None = None
        self.fault: str | None = None
        self._begin_next()

    def cancel(self) -> None:
        """Stop printing. Neither signal is emitted after this."""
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
        if not self._remaining:
            self._painter.end()
            self.finished.emit(bytes(self._buffer.data().data()))
            return
        stage = self._remaining[0].stage
        size = _ONE_ROW if len(stage.view.picked) < 3 else _TWO_ROWS
        self._figure = Figure(stage.scene, stage.view, _THEME, ALL_PANELS, size)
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
        bookmark = self._remaining.pop(0)
        figure = self._figure
        assert figure is not None
        step, painter = bookmark.step, self._painter
        markup, latex = with_formula(
            self._html_of(bookmark, figure), "" if bookmark.revealed else step.formula
        )
        text = text_document(markup, _THEME.text, 14, self._width)
        formula = formula_size(latex, QSizeF(self._width, 80)) * 0.85
        # An answer that changes nothing on screen needs no second picture.
        is_unchanged = bookmark.stage.scene == step.stage.scene and bookmark.stage.view == step.stage.view
        has_picture = not (bookmark.revealed and is_unchanged)
        scale = self._width / figure.widget.width()
        text_height = text.size().height()
        picture_height = scale * figure.widget.height() if has_picture else 0.0
        bottom = self._top + text_height + formula.height() + picture_height + 2 * _GAP
        if bottom > self._writer.height() - _MARGIN:
            self._writer.newPage()
            self._top = _MARGIN
        draw_document(painter, text, QPointF(_MARGIN, self._top))
        self._top += text_height + _GAP
        if formula.height():
            room = QRectF(_MARGIN, self._top, self._width, formula.height())
            draw_formula(painter, latex, _THEME.text, room)
            self._top += formula.height() + _GAP
        if has_picture:
            painter.save()
            painter.translate(_MARGIN, self._top)
            painter.scale(scale, scale)
            figure.draw(painter)
            painter.restore()
        self._top += picture_height + 2 * _GAP

    @staticmethod
    def _html_of(bookmark: Bookmark, figure: Figure) -> str:
        """Return a step's heading, text, question and choices, or only the answer if it is revealed."""
        step, model = bookmark.step, figure.model
        prompt = prompt_of(bookmark, model.solution, model.view, _THEME)
        if bookmark.revealed:
            return prompt
        title = plain_text(step.title, model.solution, model.view)
        heading = html.escape(tr("{number}. {title}", number=bookmark.index + 1, title=title))
        text = rich_text(step.text, model.solution, model.view, _THEME)
        choices = choices_of(step, model.solution, model.view, _THEME)
        markup = f'<b style="font-size: 17px">{heading}</b><br>{text} {prompt} {choices}'
        if step.prompt and not step.has_answer:
            markup += f"<br><br>{tr('Your answer')} {_WRITING_LINE}"
        return markup
