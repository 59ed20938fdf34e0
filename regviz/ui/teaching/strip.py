"""The strip below the panels that says what a step is about."""

from __future__ import annotations

import html
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPaintEvent, QTextDocument
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.lessons.lesson import Bookmark
from regviz.model import teaching
from regviz.model.solver_model import SolverModel
from regviz.ui.kit.buttons import RIGHT, Button, draw_box, smooth_painter
from regviz.ui.kit.labels import Label
from regviz.ui.kit.layout import column, holding, row
from regviz.ui.kit.theme import BODY, SMALL, TITLE, Theme
from regviz.ui.kit.words import tr
from regviz.ui.panels.panel import Card
from regviz.ui.teaching.prose import draw_document, draw_formula, formula_size, laid_out, marked_up, plain

HEIGHT = 150
_FORMULA_SHARE = 0.32


def prompt_of(mark: Bookmark, model: SolverModel, theme: Theme) -> str:
    """The question or task, or once it is revealed, its answer; as rich text."""
    step, rich = mark.step, partial(marked_up, solution=model.solution, view=model.view, theme=theme)
    if step.question and not mark.revealed:
        return f"<b>{tr('Predict.')}</b> {rich(step.question.ask)}"
    if step.question:
        answer = plain(step.question.choices[step.question.answer])
        verdict = tr("Answer: {answer}.", answer=answer)
        if mark.guess is not None:
            right = mark.guess == step.question.answer
            verdict = (
                tr("Right: {answer}.", answer=answer)
                if right
                else tr("Not quite. The answer: {answer}.", answer=answer)
            )
        return f"<b>{html.escape(verdict)}</b> {rich(step.question.explanation)}"
    if step.task and not mark.revealed:
        return f"<b>{tr('Your turn.')}</b> {rich(step.task.ask)}"
    if step.task:
        verdict = tr("One solution.") if mark.guess is None else tr("Done!")
        return f"<b>{verdict}</b> {rich(step.task.explanation)}"
    return ""


class Passage(QWidget):
    """Rich text that is set smaller until it fits, with a formula beside it."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self.text, self._formula = theme, "", ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def say(self, text: str, formula: str = "") -> None:
        if (text, formula) != (self.text, self._formula):
            self.text, self._formula = text, formula
            self.update()

    def document(self) -> QTextDocument:
        for size in range(TITLE + 1, SMALL - 1, -1):
            document = laid_out(self.text, self._theme.text, size, self.width() - self._formula_width())
            if document.size().height() <= self.height():
                break
        return document

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self._formula_width()
        with smooth_painter(self) as painter:
            draw_document(painter, self.document(), QPointF())
            if width:
                box = QRectF(self.width() - width + 14, 0, width - 14, self.height())
                draw_box(painter, box, self._theme.sunken)
                draw_formula(painter, self._formula, self._theme.text, box.adjusted(10, 3, -10, -3))

    def _formula_width(self) -> float:
        room = QSizeF(_FORMULA_SHARE * self.width(), self.height() - 6)
        return formula_size(self._formula, room).width() + 34 if self._formula else 0.0


class LessonStrip(Card):
    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(theme)
        self._model = model
        self._title = Label(theme, size=TITLE + 1, bold=True)
        self._place = Label(theme, size=BODY - 1, tint=theme.muted, align=RIGHT)
        self.passage = Passage(theme)
        self.choices = [
            Button(theme, "", partial(teaching.reveal, model, index), tip=tr("Give this answer")).with_key(
                str(index + 1)
            )
            for index in range(4)
        ]
        self.reveal = Button(theme, tr("Show a solution"), partial(teaching.reveal, model))
        self.again = Button(
            theme, tr("Back to this step (Home)"), partial(teaching.return_to_step, model), icon="again"
        )
        self.back = Button(theme, tr("Back"), partial(teaching.back, model), tip=tr("Back (Page Up)"))
        self.next = Button(theme, tr("Next"), partial(teaching.forward, model), tip=tr("Next (Page Down)"))
        self.leave = Button(
            theme,
            tr("Leave the lesson, and go back to your own scene"),
            partial(teaching.leave, model),
            icon="close",
        )
        self._answers = holding(row(*self.choices, self.reveal, 1))
        header = row(self._title, self._place, self.again, self.back, self.next, self.leave)
        header.setStretch(0, 3)
        header.setStretch(1, 2)
        self.setLayout(layout := column(header, self.passage, self._answers, gap=3))
        layout.setContentsMargins(14, 6, 8, 7)
        self.setFixedHeight(HEIGHT)
        model.lesson_changed.connect(self._show_step)
        for signal in (model.redrawn, model.knobs_changed):
            signal.connect(self._show_numbers)
        self._show_step()

    def _show_step(self) -> None:
        mark = self._model.bookmark
        if mark is None:
            return
        step, count = mark.step, len(mark.lesson.steps)
        self._title.set_text(plain(step.title))
        self._place.set_text(f"{plain(mark.lesson.title)}  ·  {mark.index + 1} / {count}")
        choices = step.question.choices if step.question and not mark.revealed else ()
        for index, button in enumerate(self.choices):
            button.setVisible(index < len(choices))
            button.setText(f"{index + 1}  {plain(choices[index])}" if index < len(choices) else "")
        pending = bool(step.question or step.task) and not mark.revealed
        self.reveal.setVisible(pending and step.task is not None)
        self._answers.setVisible(pending)
        self.next.setText(tr("Reveal") if pending else tr("Next"))
        self.next.setEnabled(pending or mark.index + 1 < count)
        self.back.setEnabled(mark.index > 0 or mark.revealed)
        self.setAccessibleName(plain(step.title))
        self._show_numbers()

    def _show_numbers(self) -> None:
        model = self._model
        teaching.check_task(model)
        if (mark := model.bookmark) is None:
            return
        # Once revealed, the opening words would describe a scene that has gone.
        text = "" if mark.revealed else marked_up(mark.step.text, model.solution, model.view, self.theme)
        self.passage.say(f"{text} {prompt_of(mark, model, self.theme)}".strip(), mark.step.formula)
        self.setAccessibleDescription(laid_out(self.passage.text, self.theme.text, BODY, -1).toPlainText())
