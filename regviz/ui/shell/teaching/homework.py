"""The commands for homework: setting it, handing it in, and grading it."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QWidget

from regviz.core.text import InputError, Text
from regviz.lessons import hand_in, reading
from regviz.lessons.assignment import check_gradable, telling_steps, without_answers
from regviz.lessons.lesson import Lesson
from regviz.lessons.marks import hand_in_paths, printable
from regviz.lessons.writing import encode_lesson
from regviz.model.homework import Homework
from regviz.model.solver_model import SolverModel
from regviz.model.storage import unused_path
from regviz.ui.shell.banner import Banners
from regviz.ui.shell.dialogs.prompts import ask_for_folder, ask_to_open, ask_to_write, open_dialog
from regviz.ui.shell.files import FileActions
from regviz.ui.shell.teaching.marks_dialog import MarksDialog
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import tr, translate


def listed(numbers: list[int]) -> str:
    """Return the numbers of some steps, with commas between them."""
    return ", ".join(map(str, numbers))


class NameDialog(QDialog):
    """Asks for the student's name, below a sentence. The button `confirm` accepts it."""

    def __init__(self, parent: QWidget, title: str, confirm_text: str) -> None:
        super().__init__(parent)
        self.name = QLineEdit(maxLength=hand_in.MAX_NAME)
        self.name.setAccessibleName(tr("Your name"))
        self.sentence = Sentence()
        self.confirm = QPushButton(confirm_text)
        self.confirm.setEnabled(False)
        self.confirm.clicked.connect(self.accept)
        cancel = QPushButton(tr("Cancel"), autoDefault=False)
        cancel.clicked.connect(self.reject)
        self.name.textChanged.connect(lambda: self.confirm.setEnabled(bool(self.student)))
        layout = column(
            self.sentence, row(Label(tr("Your name")), self.name), row(1, self.confirm, cancel), gap=10
        )
        self.setLayout(layout)
        layout.setContentsMargins(14, 14, 14, 12)
        self.setWindowTitle(title)
        self.setMinimumWidth(460)

    @property
    def student(self) -> str:
        return printable(self.name.text())


class HomeworkActions(QObject):
    """Carries out the commands of Lessons > Homework. Dialogs open over `window`."""

    def __init__(self, window: QWidget, model: SolverModel, banners: Banners, files: FileActions) -> None:
        super().__init__(window)
        self._window = window
        self._running = model.lesson
        self._banners = banners
        self._files = files
        self._asked_about: Homework | None = None
        model.lesson.changed.connect(self._ask_who_is_working)
        model.lesson.hand_in_asked.connect(self.hand_in)
        model.lesson.homework_failed.connect(self._report_failure)

    def close(self) -> None:
        """Write the student's answers, and stop any grading."""
        self._running.keep_homework()
        for dialog in self._window.findChildren(MarksDialog):
            dialog.grader.close()

    # Setting homework

    def export_assignment(self) -> None:
        """Ask for a file name, and write the running lesson to it without its answers."""
        if (bookmark := self._running.bookmark) is not None:
            self._banners.try_or_report(partial(self.export, bookmark.lesson, self._files.folder))

    def export(self, lesson: Lesson, folder: Path) -> None:
        """Ask for a file name, and write this lesson as an assignment. Raise InputError if it cannot be."""
        check_gradable(lesson)
        stem = tr("{lesson}-homework", lesson=lesson.name)

        def write(path: Path) -> None:
            if not self._files.write(path, encode_lesson(without_answers(lesson))):
                return
            text = tr("Give {name} to your students, and keep the lesson for grading.", name=path.name)
            if numbers := telling_steps(lesson):
                text += " " + tr(
                    "These steps open with another step's answer: {steps}.", steps=listed(numbers)
                )
            self._banners.show(text)

        suggestion = unused_path(folder, stem, reading.SUFFIX)
        ask_to_write(self._window, tr("Export an assignment"), suggestion, write)

    # Answering

    def hand_in(self) -> None:
        """Ask for the student's name and for a file name, and write the hand-in."""
        if (homework := self._running.homework) is None:
            return
        self._running.keep_homework()
        dialog = NameDialog(self._window, tr("Hand in"), tr("Save the hand-in…"))
        dialog.name.setText(homework.answers.name)
        if unanswered := homework.unanswered():
            warning = tr("These steps have no answer yet: {steps}.", steps=listed(unanswered))
            dialog.sentence.set_text(warning, "warning")
        else:
            dialog.sentence.set_text(tr("Every question and task has an answer."))

        def ask_for_file() -> None:
            name = dialog.student
            data = homework.signed(name)
            self._running.keep_homework()
            stem = re.sub(r'[\\/:*?"<>|.]', "_", f"{name[:30]}-{homework.assignment.name[:30]}")
            suggestion = unused_path(self._files.folder, stem, hand_in.SUFFIX)
            ask_to_write(
                self._window, tr("Save the hand-in"), suggestion, partial(self._files.write, data=data)
            )

        dialog.accepted.connect(lambda: self._banners.try_or_report(ask_for_file))
        open_dialog(dialog)

    def resume_from(self, path: Path) -> None:
        """Go on with the running assignment from this hand-in. Raise InputError if that cannot be done."""
        if (homework := self._running.homework) is None:
            raise InputError(
                Text("This is a hand-in. Open its assignment first, or use Lessons > Homework to grade it.")
            )
        self._running.replace_answers(hand_in.read_hand_in(path, homework.blank.assignment))

    def _ask_who_is_working(self) -> None:
        """Ask for a name when an assignment opens, since the computer may keep several students' answers."""
        homework = self._running.homework
        if homework is None or homework.student or homework is self._asked_about:
            return
        self._asked_about = homework
        # The last student's Undo must not be offered to the next.
        self._banners.clear()
        dialog = NameDialog(self._window, tr("Start the homework"), tr("Start"))
        dialog.sentence.set_text(
            tr("Your answers are kept on this computer under your name. To go on later, type the same name.")
        )
        dialog.accepted.connect(lambda: self._resume_as(dialog.student))
        dialog.rejected.connect(self._running.leave)
        open_dialog(dialog)

    def _resume_as(self, student: str) -> None:
        self._running.resume_as(student)
        homework = self._running.homework
        if homework is not None and homework.has_answers:
            start_again = {tr("Start again"): partial(self._start_again, homework)}
            self._banners.show(tr("Your earlier answers are back."), start_again)

    def _start_again(self, homework: Homework) -> None:
        if homework is self._running.homework:
            undo = partial(self._running.replace_answers, homework.answers)
            self._running.replace_answers(homework.blank)
            self._banners.show(tr("The answers are cleared."), {tr("Undo"): undo})

    def _report_failure(self, cause: Text) -> None:
        self._banners.show(
            tr("Your answers are not being kept. Hand in before you stop. {cause}", cause=translate(cause))
        )

    # Grading

    def grade(self) -> None:
        """Ask for a folder of hand-ins, and grade them by the running lesson or by one that is asked for."""
        bookmark = self._running.bookmark
        if bookmark is not None and bookmark.lesson.assignment is None:
            self._banners.try_or_report(partial(self._choose_folder, bookmark.lesson, self._files.folder, []))
            return

        def read(path: Path) -> None:
            self._banners.try_or_report(
                lambda: self._choose_folder(reading.read_lesson(path), path.parent, [path])
            )

        ask_to_open(self._window, tr("Choose the lesson that has the answers"), self._files.folder, read)

    def _choose_folder(self, lesson: Lesson, start: Path, ignored: list[Path]) -> None:
        check_gradable(lesson)

        def grade(folder: Path) -> None:
            self._banners.try_or_report(
                lambda: self._show_marks(lesson, folder, hand_in_paths([folder], ignored))
            )

        ask_for_folder(self._window, tr("Choose the folder of hand-ins"), start, grade)

    def _show_marks(self, lesson: Lesson, folder: Path, paths: list[Path]) -> None:
        dialog = MarksDialog(self._window, lesson, paths)

        def write(path: Path) -> None:
            if self._files.write(path, dialog.csv()):
                dialog.status.set_text(tr("Saved {name}.", name=path.name), "text")

        def save() -> None:
            suggestion = unused_path(folder.parent, tr("{lesson}-marks", lesson=lesson.name), ".csv")
            ask_to_write(dialog, tr("Save the marks"), suggestion, write)

        dialog.save.clicked.connect(save)
        open_dialog(dialog)
