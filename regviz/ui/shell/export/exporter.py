"""The commands that export figures, numbers and code, to a file or to the clipboard."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from regviz.core.fit import Fit
from regviz.core.text import InputError, Text
from regviz.files.spreadsheet import points_csv, weights_csv
from regviz.model.solver_model import SolverModel
from regviz.model.storage import unused_path, write_atomically
from regviz.scene.bounds import Size
from regviz.scene.scene import Scene
from regviz.ui.panels.base.terms import formula_terms, map_formula
from regviz.ui.shell.banner import Banners
from regviz.ui.shell.dialogs.figure import FigureDialog
from regviz.ui.shell.dialogs.prompts import ask_to_write, open_dialog
from regviz.ui.shell.export.animation import Animation, Recorder, frame_paths
from regviz.ui.shell.export.figure import ALL_PANELS, Figure, default_size, format_of
from regviz.ui.shell.export.page import FigureStyle
from regviz.ui.shell.files import FileActions
from regviz.ui.shell.workspaces import maximised_panel
from regviz.ui.widgets.text import tr, translate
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
        selected = panel or maximised_panel(self._model.scene, self._model.view)
        dialog = FigureDialog(self._window, self._model, selected, self._make_figure)

        def export() -> None:
            part, kind = dialog.part.value, dialog.kind.value
            size, style, animation = dialog.figure_size, dialog.figure_style, dialog.animation()
            if dialog.to_clipboard:
                self.copy_figure(part, size, kind, style)
                return
            if animation is None:
                save = partial(self.save_figure, part, size, style=style)
            else:
                save = partial(self.save_animation, part, size, animation, style=style)
            name = {None: "window", ALL_PANELS: "panels"}.get(part, part)
            ask_to_write(
                self._window, tr("Export a figure"), self._files.suggested_path(f"-{name}.{kind}"), save
            )

        dialog.accepted.connect(export)
        open_dialog(dialog)

    def save_figure(
        self, panel: str | None, size: Size, path: Path, style: FigureStyle | None = None
    ) -> None:
        """Save a figure in the format that the path's suffix names."""

        def save(figure: Figure) -> None:
            self._files.write(path, figure.encoded(format_of(path)))

        if self._banners.try_or_report(partial(format_of, path)):
            self._draw(panel, size, style, save)

    def save_animation(
        self,
        panel: str | None,
        size: Size,
        animation: Animation,
        path: Path,
        style: FigureStyle | None = None,
    ) -> None:
        """Save a GIF, or for another suffix numbered frames in a new folder that is named after the path."""
        self._banners.try_or_report(partial(self._record, panel, size, animation, path, style))

    def copy_figure(
        self,
        panel: str | None = None,
        size: Size | None = None,
        kind: str = "png",
        style: FigureStyle | None = None,
    ) -> None:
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

        self._draw(panel, size or default_size(panel), style, copy)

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

    def _make_figure(self, panel: str | None, size: Size, style: FigureStyle | None) -> Figure:
        model = self._model
        # A figure never has the look of projector mode.
        theme = THEMES[self._current_theme().name]
        return Figure(model.scene, model.view, theme, panel, size, model, style=style)

    def _start_figure(self, panel: str | None, size: Size, style: FigureStyle | None) -> Figure:
        self.cancel()
        self.figure = self._make_figure(panel, size, style)
        self.figure.setParent(self)
        return self.figure

    def _record(
        self, panel: str | None, size: Size, animation: Animation, path: Path, style: FigureStyle | None
    ) -> None:
        kind = format_of(path, animated=True)
        values = animation.values(self._model.scene, size)
        figure = self._start_figure(panel, size, style)
        recorder = Recorder(figure, animation.animated, values, kind)
        banner = self._banners.show(_progress_text(0, len(values)), {tr("Cancel"): self.cancel}, lasting=True)

        def show_progress(count: int) -> None:
            if banner in self._banners.shown:
                banner.set_text(_progress_text(count, len(values)))

        def save(files: list[bytes]) -> None:
            self.cancel()
            if kind == "gif":
                self._files.write(path, files[0])
            else:
                self._banners.try_or_report(partial(self._write_frames, path, files))

        def report(error: Exception) -> None:
            self.cancel()
            if not isinstance(error, InputError):
                raise error
            self._banners.show(translate(error.text))

        figure.closed.connect(partial(self._banners.remove, banner))
        recorder.progressed.connect(show_progress)
        recorder.finished.connect(save)
        recorder.failed.connect(report)

    def _write_frames(self, path: Path, frames: list[bytes]) -> None:
        # The file dialog has not asked about these names, so no existing file may be replaced.
        folder = unused_path(path.parent, path.stem, "")
        try:
            folder.mkdir()
        except OSError as error:
            raise InputError(
                Text("{path} could not be written: {reason}.", path=str(folder), reason=error.strerror)
            ) from error
        for frame_path, frame in zip(frame_paths(folder / path.name, len(frames)), frames, strict=True):
            write_atomically(frame_path, frame)
        self._banners.show(
            tr("Saved {count} frames in the folder {name}.", count=len(frames), name=folder.name)
        )

    def _draw(
        self, panel: str | None, size: Size, style: FigureStyle | None, then: Callable[[Figure], object]
    ) -> None:
        """Start to make a figure, and call `then` with it when it is ready."""
        figure = self._start_figure(panel, size, style)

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


def _progress_text(done: int, total: int) -> str:
    if done == total:
        return tr("Writing the animation…")
    return tr("Drawing frame {number} of {total}…", number=done + 1, total=total)
