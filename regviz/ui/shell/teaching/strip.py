"""The strip below the panels that says what a step is about."""

from __future__ import annotations

import html
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPaintEvent, QTextDocument
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.lessons.lesson import Bookmark
from regviz.lessons.reading import built_in, read_lesson
from regviz.model.solver_model import SolverModel
from regviz.scene.view import View
from regviz.studies.solution import Solution
from regviz.ui.panels.base.panel import Card
from regviz.ui.shell.teaching.prose import (
    as_opened,
    draw_document,
    draw_formula,
    filled_in,
    formula_size,
    laid_out,
    marked_up,
    plain,
)
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.painting import RIGHT, draw_box, smooth_painter
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import BODY, SMALL, TITLE, Theme

HEIGHT = 150
_HEADER, _ANSWERS = 44, 30
_FORMULA_SHARE = 0.32


def prompt_of(mark: Bookmark, solution: Solution | None, view: View, theme: Theme) -> str:
    """The question or task, or once it is revealed, its answer; as rich text."""
    step, rich = mark.step, partial(marked_up, solution=solution, view=view, theme=theme)
    if step.question and not mark.revealed:
        return f"<b>{tr('Predict.')}</b> {rich(step.question.ask)}"
    if step.question:
        # The choice was offered before the reveal changed the scene, and keeps those numbers.
        answer = as_opened(step.question.choices[step.question.answer], step)
        verdict = tr("Answer: {answer}.", answer=answer)
        if mark.guess is not None:
            right = mark.guess == step.question.answer
            verdict = (
                tr("Right: {answer}.", answer=answer)
                if right
                else tr("Not quite. The answer: {answer}.", answer=answer)
            )
        return f"<b>{html.escape(verdict)}</b> {rich(step.question.explanation)}"
    if step.exercise and not mark.revealed:
        return f"<b>{tr('Your turn.')}</b> {rich(step.exercise.ask)}"
    if step.exercise:
        verdict = tr("One solution.") if mark.guess is None else tr("Done!")
        return f"<b>{verdict}</b> {rich(step.exercise.explanation)}"
    return ""


class Passage(QWidget):
    """Rich text that is set smaller until it fits, with a formula beside it."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self.text, self._formula = theme, "", ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def translate(self, text: str, formula: str = "") -> None:
        if (text, formula) != (self.text, self._formula):
            self.text, self._formula = text, formula
            self.update()

    def document(self) -> QTextDocument:
        for size in range(TITLE + 1, SMALL - 1, -1):
            document = laid_out(self.text, self._theme.text, size, self.width() - self._formula_width())
            if document.size().height() <= self.height():
                break
        return document

    def wanted_height(self) -> int:
        """For the text at its usual size, beside the widest formula."""
        width = self.width() - (_FORMULA_SHARE * self.width() + 34) * bool(self._formula)
        return max(
            round(laid_out(self.text, self._theme.text, TITLE, width).size().height()),
            56 if self._formula else 38,
        )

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
        self._quoted: tuple[Solution | None, View] | None = None
        self._title = Label(size=TITLE + 1, bold=True)
        self._place = Label(size=BODY - 1, role="muted", align=RIGHT)
        self.passage = Passage(theme)
        self.choices = [
            Button("", partial(model.lesson.reveal, index), tip=tr("Give this answer")).with_key(
                str(index + 1)
            )
            for index in range(4)
        ]
        self.reveal = Button(tr("Show a solution"), model.lesson.reveal)
        self.again = Button(tr("Back to this step (Home)"), model.lesson.return_to_step, icon="again")
        self.back = Button(tr("Back"), model.lesson.back, tip=tr("Back (Page Up)"))
        self.next = Button(tr("Next"), self._go_on, tip=tr("Next (Page Down)"))
        self.leave = Button(
            tr("Leave the lesson, and go back to your own scene"),
            model.lesson.leave,
            icon="close",
        )
        self._answers = container(row(*self.choices, self.reveal, 1))
        header = row(self._title, self._place, self.again, self.back, self.next, self.leave)
        header.setStretch(0, 3)
        header.setStretch(1, 2)
        self.setLayout(layout := column(header, self.passage, self._answers, gap=3))
        layout.setContentsMargins(14, 6, 8, 7)
        self.setFixedHeight(HEIGHT)
        model.lesson.changed.connect(self._show_step)
        for signal in (model.redrawn, model.options_changed):
            signal.connect(self._show_numbers)
        self._show_step()

    def _show_step(self) -> None:
        mark = self._model.lesson.bookmark
        if mark is None:
            return
        step, self._quoted = mark.step, None
        self._show_place(mark, strayed=False)
        choices = step.question.choices if step.question and not mark.revealed else ()
        for index, button in enumerate(self.choices):
            button.setVisible(index < len(choices))
        pending = bool(step.question or step.exercise) and not mark.revealed
        self.reveal.setVisible(pending and step.exercise is not None)
        self._answers.setVisible(pending)
        ending = tr("Next lesson") if self._following() else tr("Finish")
        self.next.setText(tr("Reveal") if pending else ending if mark.is_at_end else tr("Next"))
        self.back.setEnabled(mark.index > 0 or mark.revealed)
        self._show_numbers()

    def _frame_height(self) -> int:
        return _HEADER + _ANSWERS * (not self._answers.isHidden())

    def _show_place(self, mark: Bookmark, *, strayed: bool) -> None:
        if strayed:
            self._place.set_text(tr("These words no longer fit the scene. Press Home."), "warning")
        else:
            place = f"{plain(mark.lesson.title)}  ·  {mark.index + 1} / {len(mark.lesson.steps)}"
            self._place.set_text(place, "muted")

    def _following(self) -> Path | None:
        """The built-in lesson after this one."""
        known, mark = built_in(), self._model.lesson.bookmark
        return dict(zip(known, list(known.values())[1:], strict=False)).get(mark.lesson.name if mark else "")

    def _go_on(self) -> None:
        mark = self._model.lesson.bookmark
        if mark is None or not mark.is_at_end:
            self._model.lesson.forward()
        elif path := self._following():
            self._model.lesson.start(read_lesson(path))
        else:
            self._model.lesson.leave()

    def _show_numbers(self) -> None:
        model = self._model
        model.lesson.check_task()
        if (mark := model.lesson.bookmark) is None:
            return
        is_current = model.solution is not None and model.solution.scene is model.scene
        solved = mark.step.exercise if mark.revealed and mark.guess is not None else None
        holds = all(
            each.holds(model.solution, model.view) for each in (solved.goal if solved else mark.stage.claims)
        )
        if self._quoted is None or (is_current and holds):
            self._quoted = model.solution, model.view
        if is_current:
            # A task is meant to lead away from how its step opened.
            self._show_place(mark, strayed=not holds and not (mark.step.exercise and not mark.revealed))
        # The words quote the last numbers of which they were true. After a reveal only its explanation is.
        text = "" if mark.revealed else marked_up(mark.step.text, *self._quoted, self.theme)
        quoted = self._quoted if mark.revealed else (model.solution, model.view)
        self.passage.translate(f"{text} {prompt_of(mark, *quoted, self.theme)}".strip(), mark.step.formula)
        self._title.set_text(title := filled_in(mark.step.title, *self._quoted))
        self.setAccessibleName(title)
        for index, choice in enumerate(mark.step.question.choices if mark.step.question else ()):
            self.choices[index].setText(f"{index + 1}  {filled_in(choice, *quoted)}")
        if self.theme.projector:
            self.setFixedHeight(min(HEIGHT, self._frame_height() + self.passage.wanted_height()))
        self.setAccessibleDescription(laid_out(self.passage.text, self.theme.text, BODY, -1).toPlainText())
