"""What the Lessons menu does."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from regviz.core.text import InputError, Text
from regviz.lessons.lesson import Lesson, LessonStep, Stage
from regviz.lessons.reading import MAX_BYTES, SUFFIX, parse_lesson, read_lesson
from regviz.lessons.writing import encode_lesson
from regviz.model.drafts import DRAFT_NAME, Draft, draft_paths
from regviz.model.storage import unused_path, written_at
from regviz.ui.shell.dialogs.asking import Action, ask_about_unsaved, ask_to_open, ask_to_write
from regviz.ui.shell.language import current_language
from regviz.ui.shell.teaching.composer import Composer
from regviz.ui.shell.teaching.handout import Handout
from regviz.ui.shell.teaching.prose import plain
from regviz.ui.widgets.text import tr, translate

if TYPE_CHECKING:
    from regviz.ui.shell.window import MainWindow

_DRAFT_MS = 2000


class Lessons(QObject):
    """The lesson being written is kept as a draft, and is there again at the next start."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model, self._files = window, window.model, window.files
        self.composer: Composer | None = None
        self.handout: Handout | None = None
        self._draft: Draft | None = None
        self._saved: Lesson | None = None
        self._saved_at: Path | None = None
        self._drafting = QTimer(self, singleShot=True, interval=_DRAFT_MS)
        self._drafting.timeout.connect(self.keep_draft)

    def close(self) -> None:
        self._cancel_handout()
        self.keep_draft()

    # Playing

    def choose(self) -> None:
        ask_to_open(self._window, tr("Open a lesson"), self._files.folder, self.open)

    def open(self, path: Path) -> None:
        self._files.attempt(lambda: self._model.lesson.start(read_lesson(path)))

    def export_handout(self) -> None:
        if (mark := self._model.lesson.bookmark) is not None:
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
        step = LessonStep({current_language(): tr("Step {number}", number=len(steps) + 1)}, {}, self._stage())
        composer.show_lesson(replace(composer.lesson, steps=(*steps, step)), len(steps))
        composer.text.setFocus()

    def begin_with(self, lesson: Lesson | None) -> None:
        """Another draft: a copy of this lesson, or an empty one."""
        composer = self.compose()

        def begin() -> None:
            self._saved_at = None
            composer.show_lesson(lesson or self._blank(), 0)

        if composer.lesson.steps and composer.lesson not in (self._saved, lesson):
            self._ask_to_save(begin)
        else:
            begin()

    def compose(self) -> Composer:
        if self.composer is None:
            self._draft = self._draft or self._latest_draft()
            self.composer = composer = Composer(self._window, self._window.theme, self._draft.lesson)
            composer.changed.connect(self._note_change)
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
            self.composer.hide()
            self.composer.deleteLater()
            self.composer = None

    def once_safe(self, then: Action) -> None:
        """Go on when the lesson being written is on disk, or the user has said that it may be lost."""
        if self.keep_draft() or (self._draft is not None and self._draft.lesson == self._saved):
            then()
        else:
            self._ask_to_save(then)

    def _ask_to_save(self, then: Action) -> None:
        text = tr("The lesson that you are writing is not saved.")
        ask_about_unsaved(self.compose(), partial(self._save, then), then, text)

    def _stage(self) -> Stage:
        board = self._window.board.grid
        picked = (board.maximised,) if board.maximised else tuple(board.on_show)
        return Stage(self._model.scene, replace(self._model.view, picked=picked, maximised=None))

    def _retake(self) -> None:
        assert self.composer is not None
        steps, index = list(self.composer.lesson.steps), self.composer.index
        steps[index] = replace(steps[index], stage=self._stage())
        self.composer.replace_steps(steps, index)

    def _checked(self) -> bytes | None:
        """The file, if it would open again."""
        assert self.composer is not None
        data = encode_lesson(self.composer.lesson)
        try:
            if len(data) > MAX_BYTES:
                raise InputError(Text("A lesson can be at most {limit} MB.", limit=MAX_BYTES // 10**6))
            parse_lesson(data.decode(), "")
        except InputError as error:
            if isinstance(number := error.text.arguments.get("number"), int):
                self.composer.steps.setCurrentRow(number - 1)
            self.composer.message.set_text(translate(error.text))
            return None
        return data

    def _play(self) -> None:
        if self.composer is not None and (data := self._checked()):
            self._model.lesson.start(
                parse_lesson(data.decode(), self.composer.lesson.name),
                self.composer.index,
            )
            self.composer.hide()
            self._window.activateWindow()

    def _save(self, then: Action | None) -> None:
        composer, data = self.composer, self._checked()
        if composer is None or data is None:
            return

        def write(path: Path) -> None:
            if self._window.exporter.write(path, data):
                self._saved, self._saved_at = composer.lesson, path
                if then is not None:
                    then()

        suggestion = self._saved_at or unused_path(self._files.folder, composer.lesson.name, SUFFIX)
        ask_to_write(composer, tr("Save the lesson"), suggestion, write)

    @staticmethod
    def _blank() -> Lesson:
        return Lesson(DRAFT_NAME, {current_language(): tr("My lesson")}, ())

    # Drafts

    def keep_draft(self) -> bool:
        """Write any changes to the draft's file, and return whether that worked."""
        self._drafting.stop()
        if self._draft is None:
            return True
        path = self._draft.path
        written = self._files.attempt(self._draft.write)
        if written and self._draft.path != path:
            self._window.tell(tr("Your draft is kept beside another one. See Lessons > Other drafts."))
        return written

    def other_drafts(self) -> dict[Path, str]:
        """Return a description of each draft on disk that has steps, except the one being written."""
        descriptions = {}
        for path in draft_paths():
            if self._draft is not None and path == self._draft.path:
                continue
            when = written_at(path)
            try:
                lesson = Draft.read(path).lesson
            except InputError:
                descriptions[path] = tr("A draft that cannot be read, from {when}", when=when)
                continue
            if lesson.steps:
                title, count = plain(lesson.title)[:60], len(lesson.steps)
                descriptions[path] = tr(
                    "{title} (steps: {count}), {when}", title=title, count=count, when=when
                )
        return descriptions

    def open_draft(self, path: Path) -> None:
        """Go on writing this draft. The present one stays on disk."""

        def switch() -> None:
            self._draft, self._saved_at = Draft.read(path), None
            self.compose().show_lesson(self._draft.lesson, 0)

        self.once_safe(partial(self._files.attempt, switch))

    def _latest_draft(self) -> Draft:
        for path in draft_paths():
            try:
                return Draft.read(path)
            except InputError as error:
                self._window.tell(translate(error.text), lasting=True)
        return Draft(self._blank())

    def _note_change(self) -> None:
        if self._draft is not None and self.composer is not None:
            self._draft.lesson = self.composer.lesson
            if not self._drafting.isActive():
                self._drafting.start()
