"""What the Lessons menu does."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from regviz.core.text import InputError, Text
from regviz.lessons.lesson import Lesson, Stage, Step
from regviz.lessons.reading import MAX_BYTES, SUFFIX, parse_lesson, read_lesson
from regviz.lessons.writing import encode_lesson
from regviz.model import teaching
from regviz.model.storage import home_folder, write_atomically
from regviz.ui.dialogs.asking import ask_about_unsaved, ask_to_open, ask_to_write
from regviz.ui.kit.words import say, tr
from regviz.ui.language import current_language
from regviz.ui.teaching.composer import Composer
from regviz.ui.teaching.handout import Handout
from regviz.ui.workspaces import HOMES

if TYPE_CHECKING:
    from regviz.ui.window import MainWindow

_DRAFT_MS = 2000


class Lessons(QObject):
    """The lesson being written is kept as a draft, and is there again at the next start."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model, self._files = window, window.model, window.files
        self.composer: Composer | None = None
        self.handout: Handout | None = None
        self._saved: Lesson | None = None
        self._drafting = QTimer(self, singleShot=True, interval=_DRAFT_MS)
        self._drafting.timeout.connect(self._keep_draft)

    def close(self) -> None:
        self._cancel_handout()
        if self._drafting.isActive():
            self._keep_draft()

    # Playing

    def choose(self) -> None:
        ask_to_open(self._window, tr("Open a lesson"), self._files.folder, self.open)

    def open(self, path: Path) -> None:
        self._files.attempt(lambda: teaching.start(self._model, read_lesson(path, HOMES)))

    def export_handout(self) -> None:
        if (mark := self._model.bookmark) is not None:
            suggestion = self._files.folder / f"{mark.lesson.name}.pdf"
            ask_to_write(self._window, tr("Export a handout"), suggestion, partial(self._print, mark.lesson))

    def _print(self, lesson: Lesson, path: Path) -> None:
        def finish(data: bytes) -> None:
            self._cancel_handout()
            self._window.exporter.write(path, data)

        self._cancel_handout()
        self._window.tell(tr("Drawing the handout…"), {tr("Cancel"): self._cancel_handout})
        self.handout = Handout(lesson, self)
        self.handout.finished.connect(finish)
        self.handout.failed.connect(self._window.report_fault)

    def _cancel_handout(self) -> None:
        handout, self.handout = self.handout, None
        if handout is not None:
            handout.cancel()
            handout.deleteLater()

    # Writing

    def add_step(self) -> None:
        composer = self.compose()
        steps = composer.lesson.steps
        step = Step({current_language(): tr("Step {number}", number=len(steps) + 1)}, {}, self._stage())
        composer.show_lesson(replace(composer.lesson, steps=(*steps, step)), len(steps))
        composer.text.setFocus()

    def begin_with(self, lesson: Lesson | None) -> None:
        """Another draft: a copy of this lesson, or an empty one."""
        composer = self.compose()
        begin = partial(composer.show_lesson, lesson or self._blank(), 0)
        if composer.lesson.steps and composer.lesson not in (self._saved, lesson):
            ask_about_unsaved(
                composer,
                partial(self._save, begin),
                begin,
                tr("The lesson that you are writing is not saved."),
            )
        else:
            begin()

    def compose(self) -> Composer:
        if self.composer is None:
            self.composer = composer = Composer(self._window, self._window.theme, self._draft())
            composer.changed.connect(lambda: self._drafting.isActive() or self._drafting.start())
            composer.add.clicked.connect(self.add_step)
            composer.retake.clicked.connect(self._retake)
            composer.play.clicked.connect(self._play)
            composer.save.clicked.connect(lambda: self._save(None))
        self.composer.show()
        self.composer.raise_()
        return self.composer

    def put_composer_away(self) -> None:
        """So that it is made again, in the present theme and language."""
        if self.composer is not None:
            self._keep_draft()
            self.composer.deleteLater()
            self.composer = None

    def _stage(self) -> Stage:
        board = self._window.board.grid
        picked = (board.maximised,) if board.maximised else tuple(board.on_show)
        return Stage(self._model.scene, replace(self._model.view, picked=picked, maximised=None))

    def _retake(self) -> None:
        assert self.composer is not None
        steps, index = list(self.composer.lesson.steps), self.composer.index
        steps[index] = replace(steps[index], stage=self._stage())
        self.composer.show_lesson(replace(self.composer.lesson, steps=tuple(steps)), index)

    def _checked(self) -> bytes | None:
        """The file, if it would open again."""
        assert self.composer is not None
        data = encode_lesson(self.composer.lesson)
        try:
            if len(data) > MAX_BYTES:
                raise InputError(Text("A lesson can be at most {limit} MB.", limit=MAX_BYTES // 10**6))
            parse_lesson(data.decode(), "", HOMES)
        except InputError as error:
            if isinstance(number := error.text.arguments.get("number"), int):
                self.composer.steps.setCurrentRow(number - 1)
            self.composer.message.set_text(say(error.text))
            return None
        return data

    def _play(self) -> None:
        if self.composer is not None and (data := self._checked()):
            teaching.start(
                self._model,
                parse_lesson(data.decode(), self.composer.lesson.name, HOMES),
                self.composer.index,
            )
            self.composer.hide()
            self._window.activateWindow()

    def _save(self, then: partial[None] | None) -> None:
        composer, data = self.composer, self._checked()
        if composer is None or data is None:
            return

        def write(path: Path) -> None:
            if self._window.exporter.write(path, data):
                self._saved = composer.lesson
                if then is not None:
                    then()

        ask_to_write(
            composer, tr("Save the lesson"), self._files.folder / f"{composer.lesson.name}{SUFFIX}", write
        )

    @staticmethod
    def _blank() -> Lesson:
        return Lesson("lesson", {current_language(): tr("My lesson")}, ())

    def _draft(self) -> Lesson:
        path = home_folder() / f"lesson{SUFFIX}"
        with suppress(InputError, OSError, UnicodeError):
            return parse_lesson(path.read_text(encoding="utf-8"), path.stem)
        return self._blank()

    def _keep_draft(self) -> None:
        self._drafting.stop()
        if self.composer is not None:
            with suppress(OSError):
                home_folder().mkdir(parents=True, exist_ok=True)
            self._files.attempt(
                partial(
                    write_atomically, home_folder() / f"lesson{SUFFIX}", encode_lesson(self.composer.lesson)
                )
            )
