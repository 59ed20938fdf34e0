"""The real window, with a clock on its event loop."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from benchmarks.frames import wander
from regviz.app import freeze_long_lived_objects, open_window
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.ui.shell.workspaces import showing

_BEAT_MS = 4


@dataclass(frozen=True)
class Stall:
    """The longest time for which input would have waited, and the most CPU time that the GUI thread took
    in one such wait. Only the second means much on a busy machine."""

    wall_ms: float = 0.0
    cpu_ms: float = 0.0

    def __or__(self, other: Stall) -> Stall:
        return Stall(max(self.wall_ms, other.wall_ms), max(self.cpu_ms, other.cpu_ms))


class TimedWindow:
    def __init__(self, scene: Scene, view: View | None = None) -> None:
        self.window = open_window(scene, view, "light", "en")
        freeze_long_lived_objects()
        # The window has fitted itself to the screen.
        self.window.showNormal()
        self.window.resize(1366, 768)
        self.model = self.window.model
        self.faults: list[str] = []
        self.model.failed.connect(self.faults.append)
        self._stall = Stall()
        QTest.qWaitForWindowExposed(self.window)

    def close(self) -> None:
        self.window.files.close(keep_copy=False)
        self.window.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.faults:
            raise AssertionError(self.faults[0])

    def take_stall(self) -> Stall:
        """The worst since it was last taken."""
        stall, self._stall = self._stall, Stall()
        return stall

    @contextmanager
    def turn(self) -> Iterator[None]:
        """One turn of the event loop: whatever the user does in it, and all that follows at once."""
        wall, cpu = time.perf_counter(), time.thread_time()
        yield
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        self._stall |= Stall(1000 * (time.perf_counter() - wall), 1000 * (time.thread_time() - cpu))

    def run(
        self, seconds: float, until: Callable[[], object] = bool, first: Callable[[], object] = bool
    ) -> bool:
        """Do `first`, and let the window work. Whether `until` came true in time."""
        deadline, beat = time.perf_counter() + seconds, QTimer(interval=_BEAT_MS)
        beat.start()
        with self.turn():
            first()
        while not (done := bool(until())) and time.perf_counter() < deadline:
            with self.turn():
                pass
        beat.stop()
        return done

    def settle(self, seconds: float, first: Callable[[], object] = bool) -> bool:
        done = self.run(seconds, lambda: self.model.is_idle, first)
        self.run(0.02)
        return done

    def await_fit(self, first: Callable[[], object] = bool) -> None:
        if not self.run(120, lambda: not self.model.queue.busy, first):
            raise TimeoutError("waited two minutes for a fit")

    def bring_forward(self, panel: str) -> None:
        view = showing(self.model.view, panel)
        self.model.update_view(workspace=view.workspace, layouts=view.layouts)

    def move_mouse(self, step: int) -> None:
        """About the middle of the editor."""
        QTest.mouseMove(self.window.windowHandle(), self._at(self.window.editor.area().center(), step))

    @contextmanager
    def holding_a_point(self) -> Iterator[Callable[[int], None]]:
        """Gives the move that drags it."""
        editor, handle = self.window.editor, self.window.windowHandle()
        start = editor.position_of(int(editor.distances_to(editor.area().center().toPointF()).argmin()))
        at, button = editor.mapTo(self.window, start), Qt.MouseButton.LeftButton
        self.run(0, first=lambda: QTest.mousePress(handle, button, pos=at))
        yield lambda step: QTest.mouseMove(handle, self._at(start, step))
        self.run(0, first=lambda: QTest.mouseRelease(handle, button, pos=at))

    def _at(self, origin: QPoint, step: int) -> QPoint:
        offset = QPoint(*wander(step).round().astype(int).tolist())
        return self.window.editor.mapTo(self.window, origin + offset)


def table(heads: list[str], rows: list[list[str]]) -> str:
    """In Markdown, with all columns but the first set right."""
    rule = ["---", *["--:"] * (len(heads) - 1)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (heads, rule, *rows))
