"""One solve in flight and at most one waiting."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from regviz.model.studies import LOST_WORKER, PATIENCE_MS
from regviz.model.workers import ProcessWorker, ThreadWorker, Worker
from regviz.scene.scene import Scene
from regviz.studies.solution import Request, solve
from regviz.studies.worker import Outcome

# Entries of the lifted matrix up to which a fit is too short to hold up the GUI thread.
_THREAD_ENTRIES = 120_000
# Terms up to which an L0 search is that short too.
_THREAD_SEARCH = 6


def _is_quick(scene: Scene) -> bool:
    terms, settings = len(scene.lift.exponents) + 1, scene.settings
    if settings.regularized and settings.penalty == "l0" and terms > _THREAD_SEARCH:
        return False
    return scene.point_count * terms <= _THREAD_ENTRIES


class SolveQueue(QObject):
    """The waiting request is made only when its turn comes, so it starts from the latest fit."""

    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, make_request: Callable[[], Request], parent: QObject, *, processes: bool) -> None:
        super().__init__(parent)
        self._make_request = make_request
        self._thread = ThreadWorker(self)
        self.process = ProcessWorker(self) if processes else None
        self._in_flight: tuple[Worker, Request] | None = None
        self._waiting = self._open = False
        self._losses = 0
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._abort)
        self._thread.finished.connect(self._receive)
        if self.process is not None:
            self.process.finished.connect(self._receive)
            self.process.lost.connect(self._recover)

    @property
    def busy(self) -> bool:
        return self._waiting or self._in_flight is not None

    def open(self) -> None:
        self._open = True
        self._dispatch()

    def close(self) -> None:
        self._open, self._waiting, self._in_flight = False, False, None
        self._patience.stop()
        self._thread.close()
        if self.process is not None:
            self.process.close()

    def ask(self) -> None:
        self._waiting = True
        if self._in_flight is not None:
            self._patience.start()
        self._dispatch()

    def _dispatch(self) -> None:
        if not self._open or not self._waiting or self._in_flight is not None:
            return
        request, self._waiting = self._make_request(), False
        worker = self._thread if self.process is None or _is_quick(request.scene) else self.process
        self._in_flight = worker, request
        worker.submit(partial(solve, request))

    def _receive(self, outcome: Outcome) -> None:
        assert self._in_flight is not None
        (_, request), self._losses = self._in_flight, 0
        self._patience.stop()
        try:
            # Still counted as in flight, so that whatever the slots ask for becomes one request.
            if outcome.trace is None:
                self.finished.emit(replace(outcome.value, scene=request.scene))
            else:
                self.failed.emit(outcome.trace)
        finally:
            self._in_flight = None
            self._patience.stop()
            self._dispatch()

    def _abort(self) -> None:
        """The user has moved on from a long fit."""
        if self._in_flight is None:
            return
        worker, request = self._in_flight
        if not request.scene.poses_same_problem(self._make_request().scene) and worker.abort():
            self._in_flight = None
            self._dispatch()

    def _recover(self) -> None:
        if self._in_flight is None or self._in_flight[0] is not self.process:
            return
        self._losses += 1
        if self._losses > 1:
            self._receive(Outcome(trace=LOST_WORKER))
        else:
            self._in_flight = None
            self.ask()
