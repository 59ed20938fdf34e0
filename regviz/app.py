"""Starts the program: the QApplication, its windows, the log file and the exception hook."""

from __future__ import annotations

import atexit
import gc
import logging
import os
import signal
import sys
import traceback
from logging.handlers import RotatingFileHandler
from types import TracebackType
from typing import Any

import shiboken6
from numpy.typing import ArrayLike
from PySide6.QtCore import QEvent, QMessageLogContext, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from regviz import __version__
from regviz.core.checks import checked_examples, checked_labels, checked_task
from regviz.core.columns import DataColumn
from regviz.core.frames import Names, named_inputs
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.model.jobs.preload import preload_scipy
from regviz.model.solver_model import SolverModel
from regviz.model.storage import home_folder, preferences
from regviz.scene.points import MAX_POINTS, Points
from regviz.scene.scene import UNNAMED_TARGET, Scene, first_scene
from regviz.scene.settings import LIBRARY_DEFAULTS
from regviz.scene.view import View
from regviz.ui.shell.file_open_events import FileOpenEvents
from regviz.ui.shell.language import LANGUAGES, set_language, system_language
from regviz.ui.shell.preloader import PanelPreloader
from regviz.ui.shell.window import MainWindow
from regviz.ui.widgets.theme import THEMES

# A script may drop its reference to the window that `show` returns, and expect the window to stay open.
_windows: list[MainWindow] = []


def show(points: ArrayLike | None = None, targets: ArrayLike | None = None, **fit_options: Any) -> MainWindow:
    """Open the window on the problem that `regviz.fit` would solve with these arguments, or on a preset.

    It makes a QApplication if there is none, and does not run the event loop.
    """
    if points is None and targets is None:
        scene = first_scene()
    elif points is None or targets is None:
        raise InputError(Text("give both points and targets, or neither"))
    else:
        task = checked_task(fit_options.get("task"), points)
        scene = _scene_of(points, targets, task, fit_options.pop("names", None))
    return open_window(scene.with_fit_options(**fit_options))


def _scene_of(points: ArrayLike, targets: ArrayLike, task: TaskName, names: Names | None) -> Scene:
    inputs, columns = named_inputs(points, names)
    if task == "regression":
        values = checked_examples(targets, len(inputs), task)
    else:
        # The user may go on to place the points of a missing class.
        values = checked_labels(targets, len(inputs))
    examples = Points(inputs.copy(), values.copy())
    if len(examples) > MAX_POINTS:
        raise InputError(Text("A scene holds at most {limit:,} points.", limit=MAX_POINTS))
    examples.check_limit()
    # A column of a data frame knows its name.
    name = getattr(targets, "name", None)
    target_column = DataColumn(name) if isinstance(name, str) and name else UNNAMED_TARGET
    return Scene.of(examples, LIBRARY_DEFAULTS, task, columns, target_column)


def open_window(
    scene: Scene, view: View | None = None, theme: str | None = None, language: str | None = None
) -> MainWindow:
    """Open a window on the scene, and return it.

    The theme and the language default to the user's last choice. The event loop is not run.
    """
    application()
    language = language or str(preferences().value("language"))
    set_language(language if language in LANGUAGES else system_language())
    theme = theme or str(preferences().value("theme"))
    window = MainWindow(SolverModel(scene, view), THEMES.get(theme, THEMES["light"]))
    _windows[:] = [*(other for other in _windows if shiboken6.isValid(other) and other.isVisible()), window]
    window.model.solved.connect(lambda: preload_scipy(window), Qt.ConnectionType.SingleShotConnection)
    PanelPreloader(window)
    window.show()
    return window


def run(window: MainWindow) -> int:
    """Run the event loop as a stand-alone program, with a log file, and return the exit status."""
    _log_faults_to(window)
    # Python's Ctrl+C handler cannot run inside Qt's event loop. Exiting at once is safe, given autosave.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform == "darwin":
        FileOpenEvents(application(), window)
    window.files.offer_recovery()
    freeze_long_lived_objects()
    return application().exec()


def freeze_long_lived_objects() -> None:
    """Exempt all present objects from garbage collection. `show` does not, since a script owns its objects.

    Most of them belong to the imported modules. Scanning them would stall the window at each full collection.
    """
    gc.freeze()


def application(*, screen: bool = True) -> QApplication:
    """Return the QApplication, and create it if there is none. With `screen` off it needs no display."""
    if isinstance(existing := QApplication.instance(), QApplication):
        return existing
    display_variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if screen and sys.platform == "linux" and not any(map(os.environ.get, display_variables)):
        raise InputError(
            Text("There is no display to open a window on. `regviz fit` and `regviz render` need none.")
        )
    earlier_handler = qInstallMessageHandler(_explain_failed_start)
    # On Windows, Qt's offscreen platform has none of the system's fonts, and the usual one needs no display.
    platform = "windows" if sys.platform == "win32" else "offscreen"
    app = QApplication(["regviz"] if screen else ["regviz", "-platform", platform])
    qInstallMessageHandler(earlier_handler)
    app.setApplicationName("regviz")
    app.setApplicationVersion(__version__)
    app.setStyle("Fusion")
    return app


def _explain_failed_start(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Exit with one clear line if Qt cannot reach the display. Qt would abort with misleading hints."""
    if kind == QtMsgType.QtFatalMsg:
        display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY") or "(none)"
        print(
            f"regviz: display {display} cannot be reached, or Qt's libraries are missing.",
            file=sys.stderr,
            flush=True,
        )
        os._exit(2)


def _log_faults_to(window: MainWindow) -> None:
    """Write unexpected exceptions to the log file, and show them in this window."""
    path = home_folder() / "regviz.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=1_000_000, backupCount=1, encoding="utf-8")
    except OSError:
        # Python's logging then writes to stderr.
        pass
    else:
        handler.setFormatter(logging.Formatter(f"%(asctime)s regviz {__version__} %(message)s"))
        logging.getLogger("regviz").addHandler(handler)
        window.banners.log_path = str(path)

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        text = "".join(traceback.format_exception(kind, error, trace))
        if shiboken6.isValid(window) and window.isVisible():
            window.banners.report_fault(text)
        else:
            logging.getLogger("regviz").error(text)
            sys.__excepthook__(kind, error, trace)

    sys.excepthook = report


@atexit.register
def _destroy_windows() -> None:
    """Destroy the windows at exit, before Python destroys the QApplication."""
    for window in filter(shiboken6.isValid, _windows):
        window.close()
        window.deleteLater()
    _windows.clear()
    if isinstance(QApplication.instance(), QApplication):
        clipboard = QApplication.clipboard()
        # Qt would destroy a QMimeData that Python made after Python has exited. A plain image is safe.
        if (mime_data := clipboard.mimeData()) is not None and shiboken6.createdByPython(mime_data):
            clipboard.setImage(clipboard.image())
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
