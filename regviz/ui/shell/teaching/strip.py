"""The strip below the panels that shows a running lesson's step, its question and its buttons."""

from __future__ import annotations

import math
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPaintEvent, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.lessons.lesson import Bookmark, LessonStep
from regviz.lessons.markup import inline_formulas
from regviz.lessons.reading import built_in, read_lesson
from regviz.lessons.schema import MAX_CHOICES
from regviz.model.solver_model import SolverModel
from regviz.scene.view import View
from regviz.studies.solution import Solution
from regviz.ui.panels.base.panel import Card
from regviz.ui.shell.teaching.text import (
    draw_document,
    draw_formula,
    formula_size,
    in_current_language,
    plain_text,
    rich_text,
    rich_text_at_start,
    text_document,
    with_formula,
)
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.painting import RIGHT, draw_box, smooth_painter
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import BODY, SMALL, TITLE, Theme, font, text_width

# Heights in pixels: of the strip, of its title row with the margins, and of the row of answers.
HEIGHT = 150
_HEADER_HEIGHT = 44
_ANSWERS_HEIGHT = 30
# Under magnification the strip grows with its text, up to this share of the window's height.
_MOST_HEIGHT_SHARE = 0.5
# Projector mode magnifies this to 26.6 pixels on a screen of 1366 × 768.
_PROJECTOR_TEXT_SIZE = 19
# The margins of a choice's button, and the gap after it.
_CHOICE_PADDING = 34
# A formula takes at most this share of the width, and these pixels beside it.
_FORMULA_SHARE = 0.32
_FORMULA_MARGINS = 34


def prompt_of(bookmark: Bookmark, solution: Solution | None, view: View, theme: Theme) -> str:
    """Return the step's question or exercise as HTML, or its answer once that is revealed."""
    step = bookmark.step
    rich = partial(rich_text, solution=solution, view=view, theme=theme)
    if step.question and step.question.answer is None:
        return f"<b>{tr('Question.')}</b> {rich(step.question.ask)}"
    if step.question and not bookmark.revealed:
        return f"<b>{tr('Predict.')}</b> {rich(step.question.ask)}"
    if step.question and step.question.answer is not None:
        # The choice was offered before the reveal changed the scene, and keeps those numbers.
        answer = rich_text_at_start(step.question.choices[step.question.answer], step, theme)
        if bookmark.guess is None:
            verdict = tr("Answer: {answer}.", answer=answer)
        elif bookmark.guess == step.question.answer:
            verdict = tr("Right: {answer}.", answer=answer)
        else:
            verdict = tr("Not quite. The answer: {answer}.", answer=answer)
        return f"<b>{verdict}</b> {rich(step.question.explanation)}"
    if step.exercise and not bookmark.revealed:
        return f"<b>{tr('Your turn.')}</b> {rich(step.exercise.ask)}"
    if step.exercise:
        verdict = tr("One solution.") if bookmark.guess is None else tr("Done!")
        return f"<b>{verdict}</b> {rich(step.exercise.explanation)}"
    return ""


def choices_of(step: LessonStep, solution: Solution | None, view: View, theme: Theme) -> str:
    """Return the numbered choices of the step's question as HTML, or nothing if it has no question."""
    choices = enumerate(step.question.choices if step.question else (), 1)
    return " ".join(
        f"&nbsp;({number})&nbsp;{rich_text(choice, solution, view, theme)}" for number, choice in choices
    )


def _text_size(theme: Theme) -> int:
    return _PROJECTOR_TEXT_SIZE if theme.projector else TITLE + 1


class Passage(QWidget):
    """Shows HTML, in the largest font at which it fits, with a LaTeX formula beside it."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.text = ""
        self._formula = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_text(self, text: str, formula: str = "") -> None:
        """Show this HTML and this formula, which may be empty."""
        text, formula = with_formula(text, formula)
        if (text, formula) != (self.text, self._formula):
            self.text = text
            self._formula = formula
            self.update()

    def document(self) -> QTextDocument:
        """Return the text laid out in the largest font at which it fits."""
        for size in range(_text_size(self._theme), SMALL - 1, -1):
            document = text_document(self.text, self._theme.text, size, self.width() - self._formula_width())
            if document.size().height() <= self.height():
                break
        return document

    def wanted_height(self) -> int:
        """Return the height that the text needs at its usual size, beside its formula."""
        formula = formula_size(self._formula, QSizeF(_FORMULA_SHARE * self.width(), HEIGHT))
        width = self.width() - formula.width() - (_FORMULA_MARGINS if self._formula else 0)
        document = text_document(self.text, self._theme.text, _text_size(self._theme), width)
        return math.ceil(max(document.size().height(), formula.height() + 6))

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
        return formula_size(self._formula, room).width() + _FORMULA_MARGINS if self._formula else 0.0


class LessonStrip(Card):
    """Follows `model.lesson`, and keeps the numbers in the step's text up to date.

    A step states claims about its scene. If the user's edits make one false, the text keeps its last true
    numbers, and the strip says that it no longer fits.
    """

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(theme)
        self._model = model
        # The solution and the view whose numbers the text quotes: the last ones of which it was true.
        self._quoted: tuple[Solution | None, View] | None = None
        self._wanted_height = 0
        self._title = Label(size=_text_size(theme), bold=True)
        self._position = Label(size=BODY - 1, role="muted", align=RIGHT)
        self.passage = Passage(theme)
        self.choices = [
            Button("", partial(model.lesson.reveal, index), tip=tr("Give this answer")).with_key(
                str(index + 1)
            )
            for index in range(MAX_CHOICES)
        ]
        self.reveal = Button(tr("Show a solution"), model.lesson.reveal)
        self.again = Button(tr("Back to this step (Home)"), model.lesson.return_to_step, icon="again")
        self.back = Button(tr("Back"), model.lesson.back, tip=tr("Back (Page Up)"))
        self.next = Button(tr("Next"), self._advance, tip=tr("Next (Page Down)"))
        self.leave = Button(
            tr("Leave the lesson, and go back to your own scene"),
            model.lesson.leave,
            icon="close",
        )
        self.homework_note = Label(role="muted")
        answers = row(*self.choices, self.reveal, self.homework_note)
        answers.setStretchFactor(self.homework_note, 1)
        self._answers = container(answers)
        header = row(self._title, self._position, self.again, self.back, self.next, self.leave)
        header.setStretch(0, 3)
        header.setStretch(1, 2)
        layout = column(header, self.passage, self._answers, gap=3)
        self.setLayout(layout)
        layout.setContentsMargins(14, 6, 8, 7)
        self.setFixedHeight(HEIGHT)
        model.lesson.changed.connect(self._show_step)
        for signal in (model.redrawn, model.options_changed):
            signal.connect(self._show_numbers)
        self._show_step()

    def fit_height(self) -> None:
        """Under magnification, take the height that the text needs, and fit the choices into their row."""
        if not self.theme.is_magnified:
            return
        # Within a step it only grows, so that the panels stay still while a live number changes.
        wanted = self._height_without_passage() + self.passage.wanted_height()
        self._wanted_height = max(wanted, self._wanted_height)
        self.setFixedHeight(min(self._wanted_height, round(_MOST_HEIGHT_SHARE * self.window().height())))
        shown = [button for button in self.choices if not button.isHidden()]
        for size in range(_text_size(self.theme), SMALL - 1, -1):
            if sum(text_width(button.text(), size) + _CHOICE_PADDING for button in shown) <= self.width():
                break
        for button in shown:
            button.setFont(font(size))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._wanted_height = 0
            self.fit_height()

    def _show_step(self) -> None:
        bookmark = self._model.lesson.bookmark
        if bookmark is None:
            return
        step = bookmark.step
        homework = self._model.lesson.homework
        self._quoted = None
        self._wanted_height = 0
        self._show_position(bookmark, is_outdated=False)
        choices = step.question.choices if step.question and not bookmark.revealed else ()
        for index, button in enumerate(self.choices):
            button.setVisible(index < len(choices))
            button.setCheckable(homework is not None)
            button.setChecked(homework is not None and homework.choice(bookmark.index) == index)
        self.reveal.setVisible(bookmark.can_reveal and step.exercise is not None)
        self._answers.setVisible(step.prompt is not None and not bookmark.revealed)
        if bookmark.can_reveal:
            self.next.setText(tr("Reveal"))
        elif not bookmark.is_at_end:
            self.next.setText(tr("Next"))
        elif action := self._model.lesson.final_action:
            self.next.setText(translate(action.label))
        else:
            self.next.setText(tr("Next lesson") if self._next_lesson() else tr("Finish"))
        self.back.setEnabled(bookmark.index > 0 or bookmark.revealed)
        self._show_numbers()

    def _height_without_passage(self) -> int:
        return _HEADER_HEIGHT if self._answers.isHidden() else _HEADER_HEIGHT + _ANSWERS_HEIGHT

    def _show_position(self, bookmark: Bookmark, *, is_outdated: bool) -> None:
        if is_outdated:
            self._position.set_text(tr("These words no longer fit the scene. Press Home."), "warning")
        else:
            title = in_current_language(bookmark.lesson.title)
            position = f"{title}  ·  {bookmark.index + 1} / {len(bookmark.lesson.steps)}"
            self._position.set_text(position, "muted")

    def _show_homework_note(self, bookmark: Bookmark) -> None:
        scene, opening = self._model.scene, bookmark.step.stage.scene
        if self._model.lesson.homework is None or bookmark.step.exercise is None:
            self.homework_note.set_text("")
        elif (scene.train, scene.test) != (opening.train, opening.test):
            note = tr("You have changed the points. Unless the task asks for that, press Home and try again.")
            self.homework_note.set_text(note, "warning")
        else:
            self.homework_note.set_text(tr("The scene as you leave it is your answer."), "muted")

    def _next_lesson(self) -> Path | None:
        """Return the path of the built-in lesson that follows the running one, if there is one."""
        bookmark, paths = self._model.lesson.bookmark, built_in()
        for name, next_name in pairwise(paths):
            if bookmark is not None and name == bookmark.lesson.name:
                return paths[next_name]
        return None

    def _advance(self) -> None:
        bookmark = self._model.lesson.bookmark
        if bookmark is None or not bookmark.is_at_end:
            self._model.lesson.forward()
        elif action := self._model.lesson.final_action:
            action.run()
        elif path := self._next_lesson():
            self._model.lesson.start(read_lesson(path))
        else:
            self._model.lesson.leave()

    def _show_numbers(self) -> None:
        model = self._model
        model.lesson.check_task()
        if (bookmark := model.lesson.bookmark) is None:
            return
        is_current = model.solution is not None and model.solution.scene is model.scene
        exercise = bookmark.step.exercise
        if exercise is not None and bookmark.revealed and bookmark.guess is not None:
            # The user has solved the exercise in their own way, so only its goal need be true.
            claims = exercise.goal
        elif exercise is not None and bookmark.revealed:
            claims = exercise.goal + bookmark.stage.claims
        else:
            claims = bookmark.stage.claims
        holds = all(claim.holds(model.solution, model.view) for claim in claims)
        if self._quoted is None or (is_current and holds):
            self._quoted = model.solution, model.view
        if is_current:
            # An exercise asks the user to change the scene, so it is not outdated while it is open.
            is_exercise_open = exercise is not None and not bookmark.revealed
            self._show_position(bookmark, is_outdated=not holds and not is_exercise_open)
        # After a reveal the step's own text may be false, so only the explanation is shown.
        text = "" if bookmark.revealed else rich_text(bookmark.step.text, *self._quoted, self.theme)
        quoted = self._quoted if bookmark.revealed else (model.solution, model.view)
        choices = bookmark.step.question.choices if bookmark.step.question and not bookmark.revealed else ()
        # A button cannot show a formula, so such choices are listed in the text.
        listed = choices_of(bookmark.step, *quoted, self.theme) if any(map(inline_formulas, choices)) else ""
        prompt = prompt_of(bookmark, *quoted, self.theme)
        self.passage.set_text(f"{text} {prompt} {listed}".strip(), bookmark.step.formula)
        self._show_homework_note(bookmark)
        title = plain_text(bookmark.step.title, *self._quoted)
        self._title.set_text(title)
        self.setAccessibleName(title)
        for index, choice in enumerate(choices):
            label = f"  ({index + 1})  " if listed else f"{index + 1}  {plain_text(choice, *quoted)}"
            self.choices[index].setText(label)
        self.fit_height()
        self.setAccessibleDescription(
            text_document(self.passage.text, self.theme.text, BODY, -1).toPlainText()
        )
