"""Figures, numbers and code, to a file or the clipboard."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QTimer
from PySide6.QtGui import QGuiApplication

from regviz.core.fit import Fit
from regviz.files.spreadsheet import points_csv, weights_csv
from regviz.model.storage import write_atomically
from regviz.scene.bounds import Size
from regviz.scene.scene import Scene
from regviz.ui.panels.base.terms import formula_terms, map_formula
from regviz.ui.shell.dialogs.asking import ask_to_write, present
from regviz.ui.shell.dialogs.figure import FigureDialog
from regviz.ui.shell.export.figure import Figure, default_size, format_of
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import THEMES

if TYPE_CHECKING:
    from regviz.ui.shell.window import MainWindow

_MIME_TYPES = {"svg": "image/svg+xml", "pdf": "application/pdf"}
_SLOW_MS = 400


class Exporter(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model, self._files = window, window.model, window.files
        self.figure: Figure | None = None

    def choose_figure(self, panel: str | None = None) -> None:
        window = self._window
        titles = {
            name: window.board.panels[name].title_for(self._model.scene) for name in window.board.grid.on_show
        }
        dialog = FigureDialog(window, window.theme, titles, panel or window.board.grid.maximised)

        def go_on() -> None:
            part, kind, size = dialog.part.value, dialog.kind.value, dialog.figure_size
            if dialog.to_clipboard:
                self.copy_figure(part, size, kind)
            else:
                suggestion = self._files.suggestion(f"-{part or 'window'}.{kind}")
                ask_to_write(window, tr("Export a figure"), suggestion, partial(self.save_figure, part, size))

        dialog.accepted.connect(go_on)
        present(dialog)

    def save_figure(self, panel: str | None, size: Size, path: Path) -> None:
        if self._files.attempt(partial(format_of, path)):
            self._draw(panel, size, lambda figure: self.write(path, figure.encoded(format_of(path))))

    def copy_figure(self, panel: str | None = None, size: Size | None = None, kind: str = "png") -> None:
        def copy(figure: Figure) -> None:
            if kind in _MIME_TYPES:
                offer = QMimeData()
                offer.setImageData(figure.image())
                offer.setData(_MIME_TYPES[kind], figure.encoded(kind))
                QGuiApplication.clipboard().setMimeData(offer)
            else:
                QGuiApplication.clipboard().setImage(figure.image())
            self._window.tell(tr("The picture is on the clipboard."), brief=True)

        self._draw(panel, size or default_size(panel), copy)

    def save_points(self) -> None:
        scene = self._model.scene
        self._ask_for_csv(tr("Export the points"), "-points.csv", points_csv(scene, scene.train))

    def save_test_points(self) -> None:
        scene = self._model.scene
        self._ask_for_csv(tr("Export the test points"), "-test.csv", points_csv(scene, scene.test))

    def save_weights(self) -> None:
        if found := self._current_fit():
            self._ask_for_csv(tr("Export the weights"), "-weights.csv", weights_csv(*found))

    def copy_formula(self) -> None:
        if found := self._current_fit():
            fit = found[1]
            self._copy_text(f"{' '.join(formula_terms(fit, 10))}\n{map_formula(fit, 10)}".strip())

    def copy_python(self) -> None:
        from regviz.files.script import python_script

        if found := self._current_fit():
            self._copy_text(python_script(*found))

    def cancel(self) -> None:
        figure, self.figure = self.figure, None
        if figure is not None:
            figure.close()
            figure.deleteLater()

    def _current_fit(self) -> tuple[Scene, Fit] | None:
        solution, fit = self._model.solution, self._model.fit
        if solution is None or not solution.scene.poses_same_problem(self._model.scene):
            self._window.tell(tr("The fit is still being solved. Try again in a moment."), brief=True)
        elif fit is None:
            self._window.tell(tr("There is no fit to export yet."), brief=True)
        else:
            return solution.scene, fit
        return None

    def _copy_text(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._window.tell(tr("Copied to the clipboard."), brief=True)

    def _ask_for_csv(self, title: str, ending: str, data: bytes) -> None:
        ask_to_write(self._window, title, self._files.suggestion(ending), lambda path: self.write(path, data))

    def write(self, path: Path, data: bytes) -> bool:
        if written := self._files.attempt(partial(write_atomically, path, data)):
            self._window.tell(tr("Saved {name}.", name=path.name), brief=True)
        return written

    def _draw(self, panel: str | None, size: Size, then: Callable[[Figure], object]) -> None:
        self.cancel()
        model = self._model
        figure = self.figure = Figure(
            model.scene, model.view, THEMES[self._window.theme.name], panel, size, model
        )
        figure.setParent(self)

        def finish() -> None:
            try:
                then(figure)
            finally:
                self.cancel()

        def report_delay() -> None:
            if self.figure is figure:
                self._window.tell(tr("Drawing the figure…"), {tr("Cancel"): self.cancel})

        figure.ready.connect(finish)
        QTimer.singleShot(_SLOW_MS, figure, report_delay)
