"""Opening and saving: by menu, by drag and drop, and by pasting. A failure leaves the scene as it was."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject

from regviz.core.text import InputError, Text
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
from regviz.lessons.reading import is_lesson_file
from regviz.model.autosave import Autosave, AutosaveFile, claim_orphan
from regviz.model.document import Document, recent_files
from regviz.model.storage import unused_path, written_at
from regviz.scene.scene import Scene
from regviz.ui.shell.dialogs.asking import (
    Action,
    ask_about_changed_file,
    ask_about_unsaved,
    ask_to_open,
    ask_to_write,
    present,
)
from regviz.ui.shell.dialogs.table import TableDialog
from regviz.ui.shell.table_reader import TableReader
from regviz.ui.widgets.text import tr, translate

if TYPE_CHECKING:
    from regviz.ui.shell.window import MainWindow


class Files(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model = window, window.model
        self.document = Document(self._model)
        self.autosave = Autosave(self.document)
        self._offered: list[AutosaveFile] = []
        self._discarded: list[AutosaveFile] = []
        self._reader = TableReader(self)
        self._reader.finished.connect(self._read)
        self._reader.faulted.connect(window.report_fault)
        self.autosave.failed.connect(
            lambda: window.tell(tr("Autosave is not working. Save your scene yourself."))
        )

    @property
    def folder(self) -> Path:
        known = [self.document.source] if self.document.source else recent_files()
        return known[0].parent if known else Path.home()

    def suggestion(self, ending: str) -> Path:
        """Return a name, not yet in use, for a file made from the scene on show."""
        if (mark := self._model.lesson.bookmark) is not None:
            stem = f"{mark.lesson.name}-step-{mark.index + 1}"
        else:
            stem = self.document.source.stem if self.document.source else "regviz"
        return unused_path(self.folder, stem, ending)

    def close(self, *, keep_copy: bool) -> None:
        self._reader.cancel()
        for copy in self._discarded:
            if copy is not self.autosave.copy:
                copy.discard()
        self.autosave.close(keep=keep_copy)
        for copy in self._offered:
            copy.lock.unlock()

    # In

    def new(self) -> None:
        def begin() -> None:
            self._model.open_scene(Scene.empty(self._model.scene.settings, self._model.scene.task))
            self.document.set_source(None)

        self.once_safe(begin)

    def choose_file(self, *, as_test: bool = False, ask: bool = False) -> None:
        title = tr("Open a test set") if as_test else tr("Open a table, a scene or a lesson")
        ask_to_open(self._window, title, self.folder, partial(self.open, as_test=as_test, ask=ask))

    def open(self, source: Path | str, *, as_test: bool = False, ask: bool = False) -> None:
        """A file, or the text of a table."""
        self._reader.cancel()
        if isinstance(source, Path) and not as_test and is_scene_file(source):
            self._open_scene(source)
            return
        if isinstance(source, Path) and not as_test and is_lesson_file(source):
            self._window.lessons.open(source)
            return
        request = TableRequest(
            source, training=training_names(self._model.scene) if as_test else None, ask=ask
        )
        if self._reader.is_slow(request):
            self._window.tell(tr("Reading the table…"), {tr("Cancel"): self._reader.cancel})
        self._reader.read(request)

    def open_offered(self, offer: QMimeData | None) -> None:
        """What was dropped or pasted."""
        paths = (
            [] if offer is None else [Path(url.toLocalFile()) for url in offer.urls() if url.isLocalFile()]
        )
        if len(paths) > 1:
            self._window.tell(tr("Open one file at a time. File > Open a test set takes a second one."))
        elif paths:
            self.open(paths[0])
        elif offer is not None and offer.hasText():
            self.open(offer.text())
        else:
            self._window.tell(
                tr("There is no table to paste. Copy its cells from a spreadsheet first."), brief=True
            )

    def receive(self, loaded: LoadedTable | Text, scale: str = "minmax") -> None:
        if isinstance(loaded, Text):
            self._window.tell(translate(loaded))
        elif loaded.dataset is not None:
            self._use(loaded.request, loaded.dataset, scale)
        else:
            dialog = TableDialog(self._window, self._window.theme, loaded)
            dialog.reader.faulted.connect(self._window.report_fault)
            dialog.accepted.connect(lambda: self._use(loaded.request, dialog.dataset, scale))
            present(dialog)

    def adopt(self, path: Path | None, notes: Sequence[Text] = ()) -> None:
        """The scene on show has just come from this file."""
        self.document.set_source(path, is_scene=path is not None and is_scene_file(path))
        self._mention(notes)

    def offer_recovery(self) -> None:
        if (copy := claim_orphan()) is None:
            return
        self._offered.append(copy)
        self._window.tell(
            tr("Unsaved work from {when} was found.", when=written_at(copy.path)),
            {
                tr("Restore it"): partial(self._open_scene, copy.path, copy),
                tr("Discard it"): partial(self._discard, copy),
            },
            lasting=True,
        )

    # Out

    def save(self, then: Action | None = None) -> None:
        path = self.document.path
        # A lesson's scene must never replace the user's own file.
        if path is None or self._model.lesson.is_running:
            self.save_as(then)
        elif self.document.has_changed_on_disk:
            overwrite = partial(self._save_to, then, path)
            ask_about_changed_file(self._window, path, partial(self.save_as, then), overwrite)
        else:
            self._save_to(then, path)

    def save_as(self, then: Action | None = None) -> None:
        title = (
            tr("Save the scene")
            if not self._model.lesson.is_running
            else tr("Save a copy of the lesson's scene")
        )
        ask_to_write(self._window, title, self.suggestion(SUFFIX), partial(self._save_to, then))

    def once_safe(self, then: Action) -> None:
        """Go on when no unsaved work would be lost, or the user has said that it may be."""
        self._model.end_gesture()
        self._model.lesson.leave()
        if self.document.is_modified:
            ask_about_unsaved(self._window, partial(self.save, then), then)
        else:
            then()

    def attempt(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except InputError as error:
            self._window.tell(translate(error.text))
            return False
        return True

    def _save_to(self, then: Action | None, path: Path) -> None:
        if self.attempt(partial(self.document.save, path)):
            self._window.tell(tr("Saved {name}.", name=path.name), brief=True)
            if then is not None:
                then()

    def _discard(self, copy: AutosaveFile) -> None:
        self._discarded.append(copy)
        restore = partial(self._open_scene, copy.path, copy)
        self._window.tell(tr("It will be deleted when you quit."), {tr("Restore it"): restore})
        self.offer_recovery()

    def _open_scene(self, path: Path, recovered: AutosaveFile | None = None) -> None:
        read = partial(read_scene, path, lru_cache(1)(decode_scene))

        def begin() -> None:
            # Read again: answering the question may have saved over this very file.
            self._model.open_scene(*read())
            self.document.set_source(None if recovered else path, is_scene=True, is_saved=recovered is None)
            self._mention([])
            if recovered is not None:
                self.autosave.take_over(recovered)
                self.offer_recovery()

        if self.attempt(read):
            self.once_safe(partial(self.attempt, begin))
        elif recovered is not None:
            # A copy that cannot be read stays on disk, and must not hide the older ones.
            self.offer_recovery()

    def _read(self, loaded: LoadedTable | Text) -> None:
        self._mention([])
        self.receive(loaded)

    def _use(self, request: TableRequest, dataset: Dataset | None, scale: str) -> None:
        assert dataset is not None
        model, notes = self._model, left_out_notes(dataset)
        if request.training is not None and dataset.task != model.scene.task:
            self._window.tell(tr("The scene has changed, and this test set no longer suits it."))
            return
        if request.training is not None:
            model.edit(Text("Open a test set"), replace(model.scene, test=dataset.points))
            model.update_view(show_test=True)
            self._mention(notes)
            return
        scene = scene_of(dataset, model.scene.settings).with_fit_options(scale=scale)
        if request.path is None:
            model.edit(Text("Paste points"), scene)
            model.show_all_points()
            self._mention(notes)
            return

        def begin() -> None:
            model.open_scene(scene)
            self.adopt(request.path, notes)

        self.once_safe(begin)

    def _mention(self, notes: Sequence[Text]) -> None:
        self._window.tell(" ".join(map(translate, notes)))
