"""The dialog for writing a lesson: the list of steps, a form for the selected one, and its preview."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QFrame,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QStackedWidget,
    QWidget,
)

from regviz.core.text import InputError
from regviz.lessons.lesson import Bookmark, Lesson, LessonStep
from regviz.lessons.schema import MAX_TEXT
from regviz.model.lesson_check import LessonCheck
from regviz.model.solver_model import SolverModel
from regviz.ui.panels.base.panel import Card
from regviz.ui.shell.teaching.conditions import number_names
from regviz.ui.shell.teaching.step_pages import PromptPage, ScenePage, TextField, TextPage, with_translation
from regviz.ui.shell.teaching.strip import Passage, choices_of, prompt_of
from regviz.ui.shell.teaching.text import in_current_language, rich_text
from regviz.ui.widgets.buttons import Button, CheckBox, ComboBox, SegmentedControl
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import Theme

# The preview and the check follow this long after the last key.
_CHECK_MS = 150


class Composer(QDialog):
    """Edits a lesson. `lesson` is always up to date, and `changed` is emitted after each edit.

    The caller connects the buttons that need the window or a file: `add`, `retake`, `play`, `save`, `assign`,
    and the `adjust` buttons of `scene_page` and `prompt_page`.
    """

    changed = Signal()

    def __init__(self, parent: QWidget, model: SolverModel, theme: Theme, lesson: Lesson) -> None:
        super().__init__(parent)
        self.lesson = lesson
        self._theme = theme
        # Why the lesson could not be saved or played. It is shown until the next edit.
        self._refusal = ""
        # The lesson and the selected step before each change of structure, since the last typing.
        self._undo_stack: list[tuple[Lesson, int]] = []
        self._check = LessonCheck(model, self)
        self._check_timer = QTimer(self, singleShot=True, interval=_CHECK_MS)
        self._check_timer.timeout.connect(self._show_check)
        self._check.solved.connect(self._show_check)

        self.message = Sentence(role="warning")
        self.play = QPushButton(tr("Play from this step"), autoDefault=False)
        self.assign = QPushButton(tr("Export as homework…"), autoDefault=False)
        self.save = QPushButton(tr("Save…"), autoDefault=False)
        close = QPushButton(tr("Close"), autoDefault=False)
        close.clicked.connect(self.close)
        bottom = row(self.message, self.play, self.assign, self.save, close)
        bottom.setStretch(0, 1)
        middle = row(self._build_step_list(), self._build_form(), gap=14)
        middle.setStretch(1, 1)
        layout = column(middle, self._build_preview(), bottom, gap=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        layout.setContentsMargins(12, 12, 12, 10)
        self.setWindowTitle(tr("Write a lesson"))
        self.resize(1080, 640)
        self.show_lesson(lesson, len(lesson.steps) - 1)

    def _build_step_list(self) -> QWidget:
        self.lesson_title = QLineEdit(maxLength=MAX_TEXT)
        self.lesson_title.setAccessibleName(tr("Lesson title"))
        self.lesson_title.textChanged.connect(self._read_title)
        self.steps = QListWidget()
        self.steps.setAccessibleName(tr("Steps of the lesson"))
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.setSpacing(2)
        self.steps.currentRowChanged.connect(self._show_step)
        self.add = QPushButton(tr("Add this scene as a step"), autoDefault=False)
        self.up = Button(tr("Up"), partial(self._move_step, -1))
        self.down = Button(tr("Down"), partial(self._move_step, 1))
        self.remove = Button(tr("Remove"), self._remove)
        self.undo = Button(tr("Undo"), self._undo, tip=tr("Bring back the steps as they were"))
        buttons = row(self.up, self.down, self.remove, 1, self.undo, gap=3)
        title = Label(tr("Lesson title"), role="muted")
        return container(column(title, self.lesson_title, self.steps, buttons, self.add, gap=6), width=240)

    def _build_form(self) -> QWidget:
        self.text_page = TextPage()
        self.scene_page = ScenePage()
        self.prompt_page = PromptPage()
        self.text = self.text_page.text
        self.retake = self.scene_page.retake
        self._pages = (self.text_page, self.scene_page, self.prompt_page)
        stack = QStackedWidget()
        for page in self._pages:
            page.typed.connect(self._take_typed_step)
            page.restructured.connect(self.replace_step)
            area = QScrollArea(widgetResizable=True)
            area.setFrameShape(QFrame.Shape.NoFrame)
            area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            area.setWidget(page)
            area.viewport().setAutoFillBackground(False)
            page.setAutoFillBackground(False)
            stack.addWidget(area)
        self.tabs = SegmentedControl({0: tr("Text"), 1: tr("Scene and panels"), 2: tr("Question or task")})
        self.tabs.chosen.connect(self._show_page)
        self._stack = stack
        # While there is no step the pages are hidden, and the row of tabs must stay at the top.
        policy = stack.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        stack.setSizePolicy(policy)
        self.numbers = ComboBox(tr("Insert a live number"), {})
        self.numbers.setPlaceholderText(tr("Insert a live number"))
        self.numbers.setFixedWidth(170)
        self.numbers.chosen.connect(self._insert_number)
        self.insert_formula = Button(
            tr("Inline formula"),
            partial(self._surround, "$", r"\lambda"),
            tip=tr("LaTeX between dollar signs is typeset within the text"),
        )
        bold = Button(tr("Bold"), partial(self._surround, "**", tr("bold")))
        self._insertions = container(row(self.numbers, self.insert_formula, bold))
        self._form = container(column(row(self.tabs, 1, self._insertions), stack, gap=10))
        return self._form

    def _build_preview(self) -> QWidget:
        self.preview = Passage(self._theme)
        self.shows_answer = CheckBox(tr("After the answer"), lambda _: self._show_check())
        card = Card(self._theme)
        header = row(Label(tr("Preview"), role="muted"), 1, self.shows_answer)
        layout = column(header, self.preview, gap=0)
        card.setLayout(layout)
        layout.setContentsMargins(14, 4, 10, 6)
        card.setFixedHeight(112)
        return card

    @property
    def index(self) -> int:
        """The index of the selected step, or −1 if there is none."""
        return self.steps.currentRow()

    @property
    def step(self) -> LessonStep:
        """The selected step. There must be one."""
        return self.lesson.steps[self.index]

    def show_lesson(self, lesson: Lesson, index: int) -> None:
        """Show this lesson with that step selected, and forget what could be undone."""
        self._undo_stack.clear()
        self._fill(lesson, index)
        self._show_page(0)

    def replace_steps(self, steps: list[LessonStep], index: int) -> None:
        """Change the steps in a way that Undo takes back, and select one."""
        self._undo_stack.append((self.lesson, self.index))
        self._fill(replace(self.lesson, steps=tuple(steps)), index)

    def replace_step(self, step: LessonStep) -> None:
        """Change the selected step in a way that Undo takes back."""
        self.replace_steps(self._steps_with(step), self.index)

    def show_refusal(self, error: InputError) -> None:
        """Say why the lesson cannot be saved or played, and select the step that is at fault."""
        if isinstance(number := error.text.arguments.get("number"), int):
            self.steps.setCurrentRow(number - 1)
        self._refusal = translate(error.text)
        self._show_check()

    @property
    def is_checked(self) -> bool:
        """Whether the check of every step has finished."""
        return all(self._check.faults(step) is not None for step in self.lesson.steps)

    def faulty_steps(self) -> list[int]:
        """Return the numbers of the steps in which a fault has been found."""
        return [number for number, step in enumerate(self.lesson.steps, 1) if self._check.faults(step)]

    # Showing the lesson

    def _fill(self, lesson: Lesson, index: int) -> None:
        self.steps.clear()
        self.lesson = lesson
        self.undo.setEnabled(bool(self._undo_stack))
        self.lesson_title.setText(in_current_language(lesson.title))
        self.steps.addItems([""] * len(lesson.steps))
        self.steps.setCurrentRow(min(index, len(lesson.steps) - 1))
        for widget in (self._form, self.play, self.assign, self.save, self.up, self.down, self.remove):
            widget.setEnabled(bool(lesson.steps))
        self._stack.setVisible(bool(lesson.steps))
        self._check.follow(lesson)
        self._show_check()
        self.changed.emit()

    def _show_step(self) -> None:
        self._refusal = ""
        if self.index >= 0:
            for page in self._pages:
                page.show_step(self.step)
            self.numbers.set_options(number_names(self.step.stage.view))
            self._check_timer.start()

    def _show_page(self, index: int) -> None:
        self.tabs.value = index
        self._stack.setCurrentIndex(index)
        self._insertions.setEnabled(self._pages[index] is not self.scene_page)

    def _show_check(self) -> None:
        """Bring the list of steps, the message and the preview up to date."""
        self._check_timer.stop()
        faulty = self.faulty_steps()
        for index, step in enumerate(self.lesson.steps):
            item = self.steps.item(index)
            is_faulty = index + 1 in faulty
            item.setText(f"{index + 1}. {'(!) ' if is_faulty else ''}{in_current_language(step.title)}")
            item.setForeground(QColor(self._theme.warning if is_faulty else self._theme.text))
        self._show_preview()
        if self._refusal:
            self.message.set_text(self._refusal, "warning")
        elif self.index < 0:
            self.message.set_text(tr("Set up a scene in the window, and add it as the first step."), "text")
        elif (faults := self._check.faults(self.step)) is None:
            self.message.set_text(tr("Checking this step…"), "muted")
        elif faults:
            self.message.set_text(" ".join(map(translate, faults[:2])), "warning")
        else:
            self.message.set_text(tr("No fault was found in this step."), "muted")

    def _show_preview(self) -> None:
        has_answer = self.index >= 0 and self.step.has_answer
        self.shows_answer.setEnabled(has_answer)
        if self.index < 0:
            self.preview.set_text("")
            return
        step = self.step
        bookmark = Bookmark(self.lesson, self.index, has_answer and self.shows_answer.isChecked())
        context = self._check.solution_of(bookmark.stage), bookmark.stage.view, self._theme
        markup = prompt_of(bookmark, *context)
        if not bookmark.revealed:
            markup = f"{rich_text(step.text, *context)} {markup} {choices_of(step, *context)}"
        self.preview.set_text(markup, step.formula)

    # Editing

    def _steps_with(self, step: LessonStep) -> list[LessonStep]:
        steps = list(self.lesson.steps)
        steps[self.index] = step
        return steps

    def _read_title(self) -> None:
        title = with_translation(self.lesson.title, self.lesson_title.text())
        if title != self.lesson.title:
            self._take_typing(replace(self.lesson, title=title))

    def _take_typed_step(self, step: LessonStep) -> None:
        for page in self._pages:
            page.step = step
        if self.prompt_page.explanation.hasFocus() or self.prompt_page.ask.hasFocus() or self.text.hasFocus():
            self.shows_answer.setChecked(self.prompt_page.explanation.hasFocus())
        self._take_typing(replace(self.lesson, steps=tuple(self._steps_with(step))))

    def _take_typing(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self._refusal = ""
        # Undo would now also take back the typing.
        self._undo_stack.clear()
        self.undo.setEnabled(False)
        self._check_timer.start()
        self.changed.emit()

    def _undo(self) -> None:
        self._fill(*self._undo_stack.pop())

    def _move_step(self, offset: int) -> None:
        steps = list(self.lesson.steps)
        new_index = min(max(self.index + offset, 0), len(steps) - 1)
        steps.insert(new_index, steps.pop(self.index))
        self.replace_steps(steps, new_index)

    def _remove(self) -> None:
        steps = [step for index, step in enumerate(self.lesson.steps) if index != self.index]
        self.replace_steps(steps, self.index)

    # Inserting into a text

    def _target_field(self) -> TextField:
        """Return the text field of the present page that has the cursor, or else the page's main one."""
        prompt = self.prompt_page
        fields: list[TextField] = [self.text, self.text_page.title]
        if prompt.ask.isVisible():
            fields = [prompt.ask, prompt.explanation, *(choice.text for choice in prompt.choices)]
        else:
            self._show_page(0)
        field = next((field for field in fields if field is self.focusWidget()), fields[0])
        field.setFocus()
        return field

    def _insert_number(self, name: str) -> None:
        self.numbers.value = None
        field = self._target_field()
        if isinstance(field, QPlainTextEdit):
            field.insertPlainText(f"{{{name}}}")
        else:
            field.insert(f"{{{name}}}")

    def _surround(self, marker: str, example: str) -> None:
        """Put the marker on both sides of the selected text, or of an example, which is left selected."""
        field = self._target_field()
        if isinstance(field, QPlainTextEdit):
            cursor = field.textCursor()
            inner = cursor.selectedText() or example
            cursor.insertText(marker + inner + marker)
            cursor.movePosition(QTextCursor.MoveOperation.Left, n=len(marker))
            cursor.movePosition(QTextCursor.MoveOperation.Left, QTextCursor.MoveMode.KeepAnchor, len(inner))
            field.setTextCursor(cursor)
        else:
            inner = field.selectedText() or example
            field.insert(marker + inner + marker)
            field.cursorBackward(False, len(marker))
            field.cursorBackward(True, len(inner))
