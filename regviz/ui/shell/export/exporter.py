"""The commands that export figures, numbers and code, to a file or to the clipboard."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from regviz.core.fit import Fit
from regviz.files.spreadsheet import points_csv, weights_csv
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Size
from regviz.scene.scene import Scene
from regviz.ui.panels.base.terms import formula_terms, map_formula
from regviz.ui.shell.banner import Banners
from regviz.ui.shell.dialogs.figure import FigureDialog
from regviz.ui.shell.dialogs.prompts import ask_to_write, open_dialog
from regviz.ui.shell.export.figure import Figure, default_size, format_of
from regviz.ui.shell.files import FileActions
from regviz.ui.shell.workspaces import PANELS, maximised_panel, shown_panels
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import THEMES, Theme

_MIME_TYPES = {"svg": "image/svg+xml", "pdf": "application/pdf"}
# After this long, a banner offers to cancel the figure.
_SLOW_MS = 400


class Exporter(QObject):
    """Exports from the model. Dialogs open over `window`, and results are reported in banners.

    An argument named `panel` is a panel's name, or None for the whole window. A figure takes a while to
    solve, and is kept in `figure` until it is written. Only one is made at a time.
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
        self.figure: Figure | None = None
        self._window = window
        self._model = model
        self._banners = banners
        self._files = files
        self._current_theme = current_theme

    def choose_figure(self, panel: str | None = None) -> None:
        """Ask for a figure's content, size and format, and then save or copy it."""
        scene, view = self._model.scene, self._model.view
        titles = {name: PANELS[name].title_for(scene) for name in shown_panels(scene, view)}
        dialog = FigureDialog(self._window, titles, panel or maximised_panel(scene, view))

        def export() -> None:
            part, kind, size = dialog.part.value, dialog.kind.value, dialog.figure_size
            if dialog.to_clipboard:
                self.copy_figure(part, size, kind)
            else:
                path = self._files.suggested_path(f"-{part or 'window'}.{kind}")
                ask_to_write(self._window, tr("Export a figure"), path, partial(self.save_figure, part, size))

        dialog.accepted.connect(export)
        open_dialog(dialog)

    def save_figure(self, panel: str | None, size: Size, path: Path) -> None:
        """Save a figure in the format that the path's suffix names."""
        if self._banners.try_or_report(partial(format_of, path)):
            self._draw(panel, size, lambda figure: self._files.write(path, figure.encoded(format_of(path))))

    def copy_figure(self, panel: str | None = None, size: Size | None = None, kind: str = "png") -> None:
        """Put a figure on the clipboard as a bitmap, and also as vectors if `kind` is "svg" or "pdf"."""

        def copy(figure: Figure) -> None:
            if kind in _MIME_TYPES:
                mime_data = QMimeData()
                mime_data.setImageData(figure.image())
                mime_data.setData(_MIME_TYPES[kind], figure.encoded(kind))
                QGuiApplication.clipboard().setMimeData(mime_data)
            else:
                QGuiApplication.clipboard().setImage(figure.image())
            self._banners.show(tr("The picture is on the clipboard."), brief=True)

        self._draw(panel, size or default_size(panel), copy)

    def save_points(self) -> None:
        """Ask for a file name, and write the training points as CSV."""
        scene = self._model.scene
        self._ask_for_csv(tr("Export the points"), "-points.csv", points_csv(scene, scene.train))

    def save_test_points(self) -> None:
        """Ask for a file name, and write the test points as CSV."""
        scene = self._model.scene
        self._ask_for_csv(tr("Export the test points"), "-test.csv", points_csv(scene, scene.test))

    def save_weights(self) -> None:
        """Ask for a file name, and write the fit's weights as CSV."""
        if solved := self._current_fit():
            self._ask_for_csv(tr("Export the weights"), "-weights.csv", weights_csv(*solved))

    def copy_formula(self) -> None:
        """Put the fitted function, and the scaling of its inputs, on the clipboard as text."""
        if solved := self._current_fit():
            fit = solved[1]
            self._copy_text(f"{' '.join(formula_terms(fit, 10))}\n{map_formula(fit, 10)}".strip())

    def copy_python(self) -> None:
        """Put a Python script that reproduces the fit on the clipboard."""
        from regviz.files.script import python_script

        if solved := self._current_fit():
            self._copy_text(python_script(*solved))

    def cancel(self) -> None:
        """Drop the figure that is being made, if there is one."""
        figure, self.figure = self.figure, None
        if figure is not None:
            figure.close()
            figure.deleteLater()

    def _current_fit(self) -> tuple[Scene, Fit] | None:
        """Return the scene and its fit. If there is no up-to-date fit, tell the user and return None."""
        solution, fit = self._model.solution, self._model.fit
        if solution is None or not solution.scene.poses_same_problem(self._model.scene):
            self._banners.show(tr("The fit is still being solved. Try again in a moment."), brief=True)
        elif fit is None:
            self._banners.show(tr("There is no fit to export yet."), brief=True)
        else:
            return solution.scene, fit
        return None

    def _copy_text(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._banners.show(tr("Copied to the clipboard."), brief=True)

    def _ask_for_csv(self, title: str, ending: str, data: bytes) -> None:
        ask_to_write(
            self._window, title, self._files.suggested_path(ending), partial(self._files.write, data=data)
        )

    def _draw(self, panel: str | None, size: Size, then: Callable[[Figure], object]) -> None:
        """Start to make a figure, and call `then` with it when it is ready."""
        self.cancel()
        model = self._model
        # A figure never has the look of projector mode.
        figure = self.figure = Figure(
            model.scene, model.view, THEMES[self._current_theme().name], panel, size, model
        )
        figure.setParent(self)

        def finish() -> None:
            try:
                then(figure)
            finally:
                self.cancel()

        def report_delay() -> None:
            if self.figure is figure:
                self._banners.show(tr("Drawing the figure…"), {tr("Cancel"): self.cancel})

        figure.ready.connect(finish)
        QTimer.singleShot(_SLOW_MS, figure, report_delay)
