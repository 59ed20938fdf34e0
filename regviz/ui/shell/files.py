"""Opening and saving scenes and tables: from the menu, by drag and drop, and by pasting."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtWidgets import QWidget

from regviz.core.text import Text
from regviz.files.loading import (
    LoadedTable,
    TableRequest,
    is_scene_file,
    left_out_notes,
    scene_of,
    training_names,
)
from regviz.files.scenes import SUFFIX, decode_scene, read_scene
from regviz.files.tables import Dataset
from regviz.lessons import hand_in
from regviz.lessons.reading import is_lesson_file
from regviz.model.autosave import Autosave, AutosaveFile, claim_orphan
from regviz.model.document import Document, recent_files
from regviz.model.solver_model import SolverModel
from regviz.model.storage import unused_path, write_atomically, written_at
from regviz.scene.scene import Scene
from regviz.ui.shell.banner import Banners
from regviz.ui.shell.dialogs.prompts import (
    Callback,
    ask_about_changed_file,
    ask_about_unsaved,
    ask_to_open,
    ask_to_write,
    open_dialog,
)
from regviz.ui.shell.dialogs.table import TableDialog
from regviz.ui.shell.table_reader import TableReader
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import Theme


class FileActions(QObject):
    """Carries out the File menu's commands. A failure is shown in a banner, and leaves the scene as it was.

    Dialogs open over `window`, and answer later. So a method that may ask takes `then`, a function that it
    calls only if the user goes on. `lesson_chosen` carries the path of a lesson or a hand-in to open.
    """

    lesson_chosen = Signal(object)

    def __init__(
        self, window: QWidget, model: SolverModel, banners: Banners, current_theme: Callable[[], Theme]
    ) -> None:
        super().__init__(window)
        self.document = Document(model)
        self.autosave = Autosave(self.document)
        # The lesson or hand-in file that was last opened or saved.
        self.last_lesson_path: Path | None = None
        self._window = window
        self._model = model
        self._banners = banners
        self._current_theme = current_theme
        # Autosave files of earlier runs: those offered for recovery, and those to delete at exit.
        self._offered: list[AutosaveFile] = []
        self._discarded: list[AutosaveFile] = []
        self._reader = TableReader(self)
        self._reader.finished.connect(self._finish_reading)
        self._reader.faulted.connect(banners.report_fault)
        self.autosave.failed.connect(
            lambda: banners.show(tr("Autosave is not working. Save your scene yourself."))
        )

    @property
    def folder(self) -> Path:
        """The folder in which file dialogs start: that of the open file, or else of the last one used."""
        latest = self.document.source or self.last_lesson_path
        paths = [latest] if latest else recent_files()
        return paths[0].parent if paths else Path.home()

    def suggested_path(self, ending: str) -> Path:
        """Return a path with this ending, not yet in use, for a file made from the current scene."""
        if (bookmark := self._model.lesson.bookmark) is not None:
            stem = f"{bookmark.lesson.name}-step-{bookmark.index + 1}"
        else:
            stem = self.document.source.stem if self.document.source else "regviz"
        return unused_path(self.folder, stem, ending)

    def close(self, *, keep_copy: bool) -> None:
        """Stop reading and autosaving. With `keep_copy`, the next start offers to recover the scene."""
        self._reader.cancel()
        for copy in self._discarded:
            if copy is not self.autosave.copy:
                copy.discard()
        self.autosave.close(keep=keep_copy)
        for copy in self._offered:
            copy.lock.unlock()

    # Opening

    def new(self) -> None:
        """Begin an empty scene with the same task and settings."""

        def begin() -> None:
            self._model.open_scene(Scene.empty(self._model.scene.settings, self._model.scene.task))
            self.document.set_source(None)

        self.confirm_discard(begin)

    def choose_file(self, *, as_test: bool = False, ask: bool = False) -> None:
        """Ask for a file, and `open` it."""
        title = tr("Open a test set") if as_test else tr("Open a table, a scene or a lesson")
        ask_to_open(self._window, title, self.folder, partial(self.open, as_test=as_test, ask=ask))

    def open(self, source: Path | str, *, as_test: bool = False, ask: bool = False) -> None:
        """Open the scene, lesson or table at a path, or the table whose text is given as a string.

        `as_test` makes a table the test set. `ask` shows the choice of columns even if it is obvious.
        """
        self._reader.cancel()
        if isinstance(source, Path) and not as_test:
            # A hand-in is JSON, like a scene.
            is_hand_in = source.suffix == hand_in.SUFFIX
            if not is_hand_in and is_scene_file(source):
                self._open_scene(source)
                return
            if is_hand_in or is_lesson_file(source):
                self.lesson_chosen.emit(source)
                return
        training = training_names(self._model.scene) if as_test else None
        request = TableRequest(source, training=training, ask=ask)
        if self._reader.is_slow(request):
            self._banners.show(tr("Reading the table…"), {tr("Cancel"): self._reader.cancel})
        self._reader.read(request)

    def open_mime_data(self, data: QMimeData | None) -> None:
        """Open the file or the text that was dropped or pasted."""
        urls = [] if data is None else data.urls()
        paths = [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]
        if len(paths) > 1:
            self._banners.show(tr("Open one file at a time. File > Open a test set takes a second one."))
        elif paths:
            self.open(paths[0])
        elif data is not None and data.hasText():
            self.open(data.text())
        else:
            text = tr("There is no table to paste. Copy its cells from a spreadsheet first.")
            self._banners.show(text, brief=True)

    def receive_table(self, loaded: LoadedTable | Text, scale: str | None = None) -> None:
        """Use a table that has been read, after asking for its columns if need be. A Text is an error."""
        if isinstance(loaded, Text):
            self._banners.show(translate(loaded))
        elif loaded.dataset is not None:
            self._use_table(loaded.request, loaded.dataset, scale)
        else:
            dialog = TableDialog(self._window, self._current_theme(), loaded)
            dialog.reader.faulted.connect(self._banners.report_fault)
            dialog.accepted.connect(lambda: self._use_table(loaded.request, dialog.dataset, scale))
            open_dialog(dialog)

    def note_opened(self, path: Path | None, notes: Sequence[Text] = ()) -> None:
        """Record that the current scene has just come from this file, and show the reader's notes on it."""
        self.document.set_source(path, is_scene=path is not None and is_scene_file(path))
        self._show_notes(notes)

    def _open_scene(self, path: Path, recovered: AutosaveFile | None = None) -> None:
        # The cache saves decoding the same bytes twice.
        read = partial(read_scene, path, lru_cache(1)(decode_scene))

        def begin() -> None:
            # Read again: answering the question may have saved over this very file.
            self._model.open_scene(*read())
            self.document.set_source(None if recovered else path, is_scene=True, is_saved=recovered is None)
            self._banners.clear()
            if recovered is not None:
                self.autosave.take_over(recovered)
                self.offer_recovery()

        if self._banners.try_or_report(read):
            self.confirm_discard(partial(self._banners.try_or_report, begin))
        elif recovered is not None:
            # An autosave file that cannot be read stays on disk, and must not hide the older ones.
            self.offer_recovery()

    def _finish_reading(self, loaded: LoadedTable | Text) -> None:
        self._banners.clear()
        self.receive_table(loaded)

    def _use_table(self, request: TableRequest, dataset: Dataset | None, scale: str | None) -> None:
        assert dataset is not None
        model, notes = self._model, left_out_notes(dataset)
        if request.training is not None and dataset.task != model.scene.task:
            self._banners.show(tr("The scene has changed, and this test set no longer suits it."))
            return
        if request.training is not None:
            model.edit(Text("Open a test set"), replace(model.scene, test=dataset.points))
            model.update_view(show_test=True)
            self._show_notes(notes)
            return
        scene = scene_of(dataset, model.scene.settings).with_fit_options(scale=scale)
        if request.path is None:
            model.edit(Text("Paste points"), scene)
            model.show_all_points()
            self._show_notes(notes)
            return

        def begin() -> None:
            model.open_scene(scene)
            self.note_opened(request.path, notes)

        self.confirm_discard(begin)

    def _show_notes(self, notes: Sequence[Text]) -> None:
        if notes:
            self._banners.show(" ".join(map(translate, notes)))
        else:
            self._banners.clear()

    # Recovering unsaved work

    def offer_recovery(self) -> None:
        """Offer to restore the newest autosave file that an earlier run has left, if there is one."""
        if (copy := claim_orphan()) is None:
            return
        self._offered.append(copy)
        self._banners.show(
            tr("Unsaved work from {when} was found.", when=written_at(copy.path)),
            {
                tr("Restore it"): partial(self._open_scene, copy.path, copy),
                tr("Discard it"): partial(self._discard, copy),
            },
            lasting=True,
        )

    def _discard(self, copy: AutosaveFile) -> None:
        self._discarded.append(copy)
        restore = partial(self._open_scene, copy.path, copy)
        self._banners.show(tr("It will be deleted when you quit."), {tr("Restore it"): restore})
        self.offer_recovery()

    # Saving

    def save(self, then: Callback | None = None) -> None:
        """Save the scene to its file. Ask first if it has none, or if that file has changed on disk."""
        path = self.document.path
        # A lesson's scene must never replace the user's own file.
        if path is None or self._model.lesson.is_running:
            self.save_as(then)
        elif self.document.has_changed_on_disk:
            overwrite = partial(self._save_to, path, then)
            ask_about_changed_file(self._window, path, partial(self.save_as, then), overwrite)
        else:
            self._save_to(path, then)

    def save_as(self, then: Callback | None = None) -> None:
        """Ask for a file name, and save the scene there."""
        in_lesson = self._model.lesson.is_running
        title = tr("Save a copy of the lesson's scene") if in_lesson else tr("Save the scene")
        ask_to_write(self._window, title, self.suggested_path(SUFFIX), partial(self._save_to, then=then))

    def write(self, path: Path, data: bytes) -> bool:
        """Write any file, tell the user how that went, and return whether it succeeded."""
        return self._report_saving(path, partial(write_atomically, path, data))

    def confirm_discard(self, then: Callback) -> None:
        """Leave any lesson, and call `then` once the user's changes are saved or given up."""
        self._model.end_gesture()
        self._model.lesson.leave()
        if self.document.is_modified:
            ask_about_unsaved(self._window, partial(self.save, then), then)
        else:
            then()

    def _save_to(self, path: Path, then: Callback | None) -> None:
        if self._report_saving(path, partial(self.document.save, path)) and then is not None:
            then()

    def _report_saving(self, path: Path, save: Callback) -> bool:
        is_saved = self._banners.try_or_report(save)
        if is_saved:
            self._banners.show(tr("Saved {name}.", name=path.name), brief=True)
        return is_saved
