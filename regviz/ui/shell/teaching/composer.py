"""The dialog for writing a lesson. Each step is a scene from the window, with text that is typed here."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QDialog,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QWidget,
)

from regviz.lessons.lesson import Lesson, LessonStep, LocalizedText
from regviz.lessons.schema import MAX_FORMULA, MAX_TEXT
from regviz.ui.shell.language import current_language
from regviz.ui.shell.teaching.text import in_current_language
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import tr


def _with_translation(words: LocalizedText, text: str) -> LocalizedText:
    """Return the words with `text` as their version in the current language."""
    return words if text == in_current_language(words) else {**words, current_language(): text}


class Composer(QDialog):
    """Edits a lesson. `lesson` is always up to date, and `changed` is emitted after each edit.

    The caller connects the buttons that need the window or a file: `add`, `retake`, `play` and `save`.
    """

    changed = Signal()

    def __init__(self, parent: QWidget, lesson: Lesson) -> None:
        super().__init__(parent)
        self.lesson = lesson
        self._is_filling = False
        self.lesson_title = QLineEdit(maxLength=MAX_TEXT)
        self.step_title = QLineEdit(maxLength=MAX_TEXT)
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.formula = QLineEdit(maxLength=MAX_FORMULA)
        self.steps = QListWidget()
        self.message = Sentence(role="warning")
        self.steps.setAccessibleName(tr("Steps of the lesson"))
        self.steps.setFixedWidth(240)
        self.text.setPlaceholderText(
            tr(
                "Two or three sentences. {example} is a live number, and **this** is bold.",
                example="{lambda}",
            )
        )
        self.formula.setPlaceholderText(r"E(w) + \lambda \sum_j |w_j|")
        self.add = QPushButton(tr("Add this scene as a step"))
        self.retake = QPushButton(tr("Use this scene for the step"))
        self.play = QPushButton(tr("Play"))
        self.save = QPushButton(tr("Save…"))
        close = QPushButton(tr("Close"))
        self.up = Button(tr("Up"), lambda: self._move_step(-1))
        self.down = Button(tr("Down"), lambda: self._move_step(1))
        self.remove = Button(tr("Remove"), self._remove)
        self.undo = Button(tr("Undo"), self._undo, tip=tr("Bring back the steps as they were"))
        # The lesson and the selected step before each change of steps, since the last typing.
        self._undo_stack: list[tuple[Lesson, int]] = []
        form = QFormLayout()
        fields: dict[str, QLineEdit | QPlainTextEdit] = {
            tr("Lesson title"): self.lesson_title,
            tr("Step title"): self.step_title,
            tr("Text"): self.text,
            tr("Formula"): self.formula,
        }
        for name, field in fields.items():
            field.setAccessibleName(name)
            field.textChanged.connect(self._read_fields)
            form.addRow(Label(name), field)
        for button in (self.add, self.retake, self.play, self.save, close):
            button.setAutoDefault(False)
        middle = row(
            column(self.steps, row(self.up, self.down, self.remove, 1, self.undo, gap=3)), form, gap=12
        )
        middle.setStretch(1, 1)
        layout = column(
            middle, self.message, row(self.add, self.retake, 1, self.play, self.save, close), gap=8
        )
        self.setLayout(layout)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setWindowTitle(tr("Write a lesson"))
        self.resize(760, 380)
        self.steps.currentRowChanged.connect(self._show_step)
        close.clicked.connect(self.close)
        self.show_lesson(lesson, len(lesson.steps) - 1)

    @property
    def index(self) -> int:
        """The index of the selected step, or −1 if there is none."""
        return self.steps.currentRow()

    def show_lesson(self, lesson: Lesson, index: int) -> None:
        """Show this lesson with that step selected, and forget what could be undone."""
        self._undo_stack.clear()
        self._fill(lesson, index)

    def replace_steps(self, steps: list[LessonStep], index: int) -> None:
        """Change the steps in a way that Undo takes back, and select one."""
        self._undo_stack.append((self.lesson, self.index))
        self._fill(replace(self.lesson, steps=tuple(steps)), index)

    def _undo(self) -> None:
        self._fill(*self._undo_stack.pop())

    def _fill(self, lesson: Lesson, index: int) -> None:
        self.lesson = lesson
        self._is_filling = True
        self.undo.setEnabled(bool(self._undo_stack))
        self.steps.clear()
        self.steps.addItems(
            [f"{number}. {in_current_language(step.title)}" for number, step in enumerate(lesson.steps, 1)]
        )
        self.steps.setCurrentRow(min(index, len(lesson.steps) - 1))
        self._show_step()
        self.changed.emit()

    def _show_step(self) -> None:
        step = self.lesson.steps[self.index] if 0 <= self.index < len(self.lesson.steps) else None
        self._is_filling = True
        self.lesson_title.setText(in_current_language(self.lesson.title))
        self.step_title.setText(in_current_language(step.title) if step else "")
        self.text.setPlainText(in_current_language(step.text) if step else "")
        self.formula.setText(step.formula if step else "")
        self._is_filling = False
        for widget in (
            self.step_title,
            self.text,
            self.formula,
            self.retake,
            self.play,
            self.save,
            self.up,
            self.down,
            self.remove,
        ):
            widget.setEnabled(step is not None)

    def _read_fields(self) -> None:
        """Copy what the user has typed into `lesson`."""
        if self._is_filling:
            return
        steps = list(self.lesson.steps)
        if self.index >= 0:
            step = steps[self.index]
            title = _with_translation(step.title, self.step_title.text())
            text = _with_translation(step.text, self.text.toPlainText())
            steps[self.index] = replace(step, title=title, text=text, formula=self.formula.text())
            self.steps.item(self.index).setText(f"{self.index + 1}. {in_current_language(title)}")
        title = _with_translation(self.lesson.title, self.lesson_title.text())
        self.lesson = replace(self.lesson, title=title, steps=tuple(steps))
        self.message.set_text("")
        # Undo would now also take back the typing.
        self._undo_stack.clear()
        self.undo.setEnabled(False)
        self.changed.emit()

    def _move_step(self, offset: int) -> None:
        steps = list(self.lesson.steps)
        new_index = min(max(self.index + offset, 0), len(steps) - 1)
        steps.insert(new_index, steps.pop(self.index))
        self.replace_steps(steps, new_index)

    def _remove(self) -> None:
        self.replace_steps(
            [step for index, step in enumerate(self.lesson.steps) if index != self.index], self.index
        )
