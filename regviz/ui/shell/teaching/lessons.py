"""The commands of the Lessons menu: playing a lesson, printing it, and writing one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from regviz.core.text import InputError, Text
from regviz.lessons import editing, hand_in
from regviz.lessons.assignment import check_gradable, without_answers
from regviz.lessons.checking import check_formula_limits
from regviz.lessons.lesson import Lesson, LessonStep, Stage
from regviz.lessons.reading import SUFFIX, built_in, decode_lesson, read_lesson
from regviz.lessons.writing import encode_lesson
from regviz.model.drafts import DRAFT_NAME, Draft, draft_paths
from regviz.model.lesson import FinalAction
from regviz.model.solver_model import SolverModel
from regviz.model.storage import unused_path, written_at
from regviz.ui.shell.banner import Banners
from regviz.ui.shell.dialogs.prompts import Callback, ask_about_unsaved, ask_to_open, ask_to_write
from regviz.ui.shell.files import FileActions
from regviz.ui.shell.language import current_language
from regviz.ui.shell.teaching.composer import Composer
from regviz.ui.shell.teaching.handout import Handout
from regviz.ui.shell.teaching.homework import HomeworkActions, listed
from regviz.ui.shell.teaching.text import in_current_language
from regviz.ui.shell.workspaces import maximised_panel, shown_panels
from regviz.ui.widgets.text import joined, tr, translate
from regviz.ui.widgets.theme import Theme

# A change is written to the draft's file within this time.
_DRAFT_MS = 2000


class LessonActions(QObject):
    """Carries out the Lessons menu's commands. Dialogs open over `window`.

    The lesson that is being written is saved automatically as a *draft*, which is there again at the next
    start. `composer` is its dialog once that has been opened, and `handout` the PDF while one is printed.
    """

    def __init__(
        self,
        window: QWidget,
        model: SolverModel,
        banners: Banners,
        files: FileActions,
        current_theme: Callable[[], Theme],
    ) -> None:
        super().__init__(window)
        self._window = window
        self._model = model
        self._banners = banners
        self._files = files
        self._current_theme = current_theme
        self.homework = HomeworkActions(window, model, banners, files)
        self.composer: Composer | None = None
        self.handout: Handout | None = None
        self._draft: Draft | None = None
        self._saved_lesson: Lesson | None = None
        self._saved_path: Path | None = None
        self._draft_timer = QTimer(self, singleShot=True, interval=_DRAFT_MS)
        self._draft_timer.timeout.connect(self.keep_draft)

    def close(self) -> None:
        """Cancel any handout, and write the draft and any homework."""
        self.homework.close()
        self._cancel_handout()
        self.keep_draft()

    # Playing

    def choose_file(self) -> None:
        """Ask for a lesson's file, and start the lesson."""
        ask_to_open(self._window, tr("Open a lesson"), self._files.folder, self.open)

    def open(self, path: Path) -> None:
        """Start the lesson in this file, or show why it cannot be read. A hand-in is resumed."""
        if path in built_in().values():
            self._model.lesson.start(read_lesson(path))
            return
        self._files.last_lesson_path = path
        if path.suffix == hand_in.SUFFIX:
            self._banners.try_or_report(partial(self.homework.resume_from, path))
        else:
            self._banners.try_or_report(lambda: self.start(read_lesson(path)))

    def start(self, lesson: Lesson) -> None:
        """Start the lesson, and say so if one of its formulas can only be shown as it was typed."""
        self._model.lesson.start(lesson)
        self._banners.try_or_report(partial(check_formula_limits, lesson))

    def export_handout(self) -> None:
        """Ask for a file name, and print the running lesson to it as a PDF."""
        if (bookmark := self._model.lesson.bookmark) is not None:
            suggestion = self._files.folder / f"{bookmark.lesson.name}.pdf"
            ask_to_write(
                self._window,
                tr("Export a handout"),
                suggestion,
                partial(self._start_handout, bookmark.lesson),
            )

    def export_worksheet(self) -> None:
        """Ask for a file name, and print the running lesson to it as a PDF without its answers."""
        if (bookmark := self._model.lesson.bookmark) is not None:
            stem = tr("{lesson}-worksheet", lesson=bookmark.lesson.name)
            start = partial(self._start_handout, without_answers(bookmark.lesson))
            ask_to_write(self._window, tr("Export a worksheet"), self._files.folder / f"{stem}.pdf", start)

    def _start_handout(self, lesson: Lesson, path: Path) -> None:
        def finish(data: bytes) -> None:
            self._cancel_handout()
            self._files.write(path, data)

        self._cancel_handout()
        self._banners.show(tr("Drawing the handout…"), {tr("Cancel"): self._cancel_handout})
        self.handout = Handout(lesson, self)
        self.handout.finished.connect(finish)
        self.handout.failed.connect(self._banners.report_fault)

    def _cancel_handout(self) -> None:
        handout, self.handout = self.handout, None
        if handout is not None:
            handout.cancel()
            handout.deleteLater()

    # Writing

    def add_step(self) -> None:
        """Add the current scene and panels as the last step of the lesson that is being written."""
        composer = self.compose()
        steps = composer.lesson.steps
        step = LessonStep(
            {current_language(): tr("Step {number}", number=len(steps) + 1)}, {}, self._current_stage()
        )
        composer.show_lesson(replace(composer.lesson, steps=(*steps, step)), len(steps))
        composer.text.setFocus()

    def write_new(self) -> None:
        """Start to write an empty lesson."""
        self._start_writing(None)

    def edit_copy(self) -> None:
        """Start to write a copy of the running lesson."""
        if (bookmark := self._model.lesson.bookmark) is not None:
            self._start_writing(bookmark.lesson)

    def _start_writing(self, lesson: Lesson | None) -> None:
        composer = self.compose()

        def begin() -> None:
            self._saved_path = None
            composer.show_lesson(lesson or self._blank(), 0)

        if composer.lesson.steps and composer.lesson not in (self._saved_lesson, lesson):
            self._ask_to_save(begin)
        else:
            begin()

    def compose(self) -> Composer:
        """Show the composer, at first with the latest draft, and return it."""
        if self.composer is None:
            self._draft = self._draft or self._latest_draft()
            self.composer = composer = Composer(
                self._window, self._model, self._current_theme(), self._draft.lesson
            )
            composer.changed.connect(self._note_change)
            composer.add.clicked.connect(self.add_step)
            composer.retake.clicked.connect(self._replace_stage)
            composer.scene_page.adjust.clicked.connect(lambda: self._adjust(is_outcome=False))
            composer.prompt_page.adjust.clicked.connect(lambda: self._adjust(is_outcome=True))
            composer.assign.clicked.connect(self._assign)
            composer.play.clicked.connect(self._play)
            composer.save.clicked.connect(lambda: self._save(None))
        self.composer.show()
        self.composer.raise_()
        return self.composer

    def delete_composer(self) -> None:
        """Delete the composer, so that it is next made in the current language. The draft stays."""
        if self.composer is not None:
            self.composer.hide()
            self.composer.deleteLater()
            self.composer = None

    def confirm_discard(self, then: Callback) -> None:
        """Call `then` once the lesson that is being written is on disk, or the user has given it up."""
        if self.keep_draft() or (self._draft is not None and self._draft.lesson == self._saved_lesson):
            then()
        else:
            self._ask_to_save(then)

    def _ask_to_save(self, then: Callback) -> None:
        text = tr("The lesson that you are writing is not saved.")
        ask_about_unsaved(self.compose(), partial(self._save, then), then, text)

    def _current_stage(self) -> Stage:
        scene, view = self._model.scene, self._model.view
        maximised = maximised_panel(scene, view)
        picked = (maximised,) if maximised else tuple(shown_panels(scene, view))
        return Stage(scene, replace(view, picked=picked, maximised=None))

    def _replace_stage(self) -> None:
        assert self.composer is not None
        self.composer.replace_step(self._with_current_scene(self.composer.step, is_outcome=False))

    def _with_current_scene(self, step: LessonStep, *, is_outcome: bool) -> LessonStep:
        """Return the step with the window's scene as its opening or its outcome. Its claims stay."""
        if is_outcome:
            return editing.with_outcome(step, replace(self._current_stage(), claims=step.outcome.claims))
        return editing.with_stage(step, replace(self._current_stage(), claims=step.stage.claims))

    def _adjust(self, *, is_outcome: bool) -> None:
        """Show the selected step's opening scene or its outcome in the window, for the user to change."""
        assert self.composer is not None
        lesson, index, step = self.composer.lesson, self.composer.index, self.composer.step
        stage = replace(step.outcome if is_outcome else step.stage, claims=())
        if is_outcome:
            instruction = tr("Set up the scene that the answer shows, or that solves the task.")
        else:
            instruction = tr("Set up the scene with which this step opens.")
        text = joined(instruction, tr("Then press **Use this scene**."))
        page = LessonStep(step.title, {current_language(): text}, stage)

        def accept() -> None:
            self._model.end_gesture()
            composer = self.compose()
            # The editor may have been opened, and the step moved or changed, in the meantime.
            if composer.lesson.steps[index : index + 1] != (step,):
                composer.show_refusal(InputError(Text("The step has changed, so the scene was not used.")))
                return
            composer.steps.setCurrentRow(index)
            composer.replace_step(self._with_current_scene(step, is_outcome=is_outcome))
            self._model.lesson.leave()

        self._model.lesson.start(
            replace(lesson, steps=(page,)), 0, FinalAction(Text("Use this scene"), accept)
        )
        self.composer.hide()
        self._window.activateWindow()

    def _assign(self) -> None:
        """Export the lesson as an assignment. It is saved first, since grading needs that very version."""
        composer = self.composer
        if composer is None or (lesson := self._checked_lesson()) is None:
            return
        try:
            check_gradable(lesson)
            if not composer.is_checked:
                raise InputError(Text("The steps are still being checked. Try again in a moment."))
            if faulty := composer.faulty_steps():
                composer.steps.setCurrentRow(faulty[0] - 1)
                raise InputError(
                    Text("First correct the faults in these steps: {steps}.", steps=listed(faulty))
                )
        except InputError as error:
            composer.show_refusal(error)
            return

        def export() -> None:
            assert self._saved_path is not None
            composer.hide()
            self.homework.export(replace(lesson, name=self._saved_path.stem), self._saved_path.parent)

        if composer.lesson == self._saved_lesson and self._saved_path is not None:
            export()
        else:
            self._save(export)

    def _checked_lesson(self) -> Lesson | None:
        """Return the lesson as it would open from its file. If it would not, show why and return None."""
        assert self.composer is not None
        try:
            return decode_lesson(encode_lesson(self.composer.lesson), self.composer.lesson.name)
        except InputError as error:
            self.composer.show_refusal(error)
            return None

    def _play(self) -> None:
        if self.composer is not None and (lesson := self._checked_lesson()):
            self._model.lesson.start(lesson, self.composer.index)
            self.composer.hide()
            self._window.activateWindow()

    def _save(self, then: Callback | None) -> None:
        composer = self.composer
        if composer is None or self._checked_lesson() is None:
            return
        lesson = composer.lesson

        def write(path: Path) -> None:
            if self._files.write(path, encode_lesson(lesson)):
                self._saved_lesson = lesson
                self._saved_path = self._files.last_lesson_path = path
                if then is not None:
                    then()

        suggestion = self._saved_path or unused_path(self._files.folder, composer.lesson.name, SUFFIX)
        ask_to_write(composer, tr("Save the lesson"), suggestion, write)

    @staticmethod
    def _blank() -> Lesson:
        return Lesson(DRAFT_NAME, {current_language(): tr("My lesson")}, ())

    # Drafts

    def keep_draft(self) -> bool:
        """Write any changes to the draft's file, and return whether that worked."""
        self._draft_timer.stop()
        if self._draft is None:
            return True
        path = self._draft.path
        written = self._banners.try_or_report(self._draft.write)
        if written and self._draft.path != path:
            self._banners.show(tr("Your draft is kept beside another one. See Lessons > Other drafts."))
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
                title, count = in_current_language(lesson.title)[:60], len(lesson.steps)
                descriptions[path] = tr(
                    "{title} (steps: {count}), {when}", title=title, count=count, when=when
                )
        return descriptions

    def open_draft(self, path: Path) -> None:
        """Go on writing this draft. The present one stays on disk."""

        def switch() -> None:
            self._draft = Draft.read(path)
            self._saved_path = None
            self.compose().show_lesson(self._draft.lesson, 0)

        self.confirm_discard(partial(self._banners.try_or_report, switch))

    def _latest_draft(self) -> Draft:
        for path in draft_paths():
            try:
                return Draft.read(path)
            except InputError as error:
                self._banners.show(translate(error.text), lasting=True)
        return Draft(self._blank())

    def _note_change(self) -> None:
        if self._draft is not None and self.composer is not None:
            self._draft.lesson = self.composer.lesson
            if not self._draft_timer.isActive():
                self._draft_timer.start()
