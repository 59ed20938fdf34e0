"""One solve in flight and at most one waiting."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from regviz.core.text import Text
from regviz.model.jobs.process import Outcome
from regviz.model.jobs.study_queue import LOST_WORKER, PATIENCE_MS
from regviz.model.jobs.workers import ProcessWorker, ThreadWorker, Worker
from regviz.scene.scene import Scene
from regviz.studies.solution import Request, Solution, solve

# Entries of the lifted matrix up to which a fit is too short to hold up the GUI thread.
_THREAD_ENTRIES = 120_000
# Terms up to which an L0 search is that short too.
_THREAD_SEARCH = 6
# Entries up to which that holds for the hinge, and for a fit with hardly any penalty.
_THREAD_HARD_ENTRIES = 30_000
_HARD_LAMBDA, _HARD_BUDGET = 1e-7, 1e3
# After a solve that took longer on any worker, the next of its kind goes to the process.
THREAD_SECONDS = 0.06
_STOPPED = Text("The fit was stopped. Any change to the problem starts a new one.")


def _looks_quick(scene: Scene) -> bool:
    terms, settings = len(scene.lift.exponents) + 1, scene.with_width_as_lam().settings
    if settings.regularized and settings.penalty == "l0" and terms > _THREAD_SEARCH:
        return False
    is_weak = settings.strength < _HARD_LAMBDA if settings.held == "lam" else settings.strength > _HARD_BUDGET
    is_hard = scene.loss_name == "hinge" or is_weak or not settings.regularized
    if is_hard and len(scene.train) * terms > _THREAD_HARD_ENTRIES:
        return False
    return scene.point_count * terms <= _THREAD_ENTRIES


def _kind(request: Request) -> object:
    """Equal for requests that take about as long."""
    scene, settings = request.scene, request.scene.settings
    form = settings.regularized and (settings.penalty, settings.held)
    return scene.loss_name, form, len(scene.lift.exponents), len(scene.train).bit_length(), request.unchanged


class SolveQueue(QObject):
    """The waiting request is made only when its turn comes, so it starts from the latest fit.

    `waited_s` counts the seconds of a solve that can be given up. `wait_changed` follows it and `given_up`.
    """

    finished = Signal(object)
    failed = Signal(str)
    wait_changed = Signal()

    def __init__(self, make_request: Callable[[], Request], parent: QObject, *, processes: bool) -> None:
        super().__init__(parent)
        self._make_request = make_request
        self._thread = ThreadWorker(self)
        self.process = ProcessWorker(self) if processes else None
        self._in_flight: tuple[Worker, Request] | None = None
        self._waiting = self._open = False
        self._losses = self.waited_s = 0
        self._seconds: dict[object, float] = {}
        self._given_up: Scene | None = None
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self._count_second)
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._abort)
        self._thread.finished.connect(self._receive)
        if self.process is not None:
            self.process.finished.connect(self._receive)
            self.process.lost.connect(self._recover)

    @property
    def busy(self) -> bool:
        return self._waiting or self._in_flight is not None

    @property
    def given_up(self) -> bool:
        return self._given_up is not None

    def open(self) -> None:
        self._open = True
        self._dispatch()

    def close(self) -> None:
        self._open, self._waiting, self._in_flight = False, False, None
        self._patience.stop()
        self._clock.stop()
        self._thread.close()
        if self.process is not None:
            self.process.close()

    def ask(self) -> None:
        self._waiting = True
        if self._in_flight is not None:
            self._patience.start()
        self._dispatch()

    def give_up(self) -> None:
        """End the solve in flight. The scene has no fit until `resume`, or until it poses another problem."""
        if self._in_flight is not None and self._in_flight[0].abort():
            self._in_flight, self._given_up = None, self._make_request().scene
            self._patience.stop()
            self._stop_clock()
            self.wait_changed.emit()
            self.ask()

    def resume(self) -> None:
        if self._given_up is not None:
            self._given_up = None
            self.wait_changed.emit()
            self.ask()

    def _dispatch(self) -> None:
        if not self._open or not self._waiting or self._in_flight is not None:
            return
        request, self._waiting = self._make_request(), False
        worker: Worker = self._thread
        call = partial(solve, request)
        if self._given_up is not None and not self._given_up.poses_same_problem(request.scene):
            self._given_up = None
            self.wait_changed.emit()
        if self._given_up is not None:
            call = partial(Solution, request.scene, obstacle=_STOPPED)
        elif self.process is not None and not self._is_quick(request):
            worker = self.process
            self._clock.start()
        self._in_flight = worker, request
        worker.submit(call)

    def _is_quick(self, request: Request) -> bool:
        return _looks_quick(request.scene) and self._seconds.get(_kind(request), 0) <= THREAD_SECONDS

    def _count_second(self) -> None:
        self.waited_s += 1
        self.wait_changed.emit()

    def _stop_clock(self) -> None:
        self._clock.stop()
        if self.waited_s:
            self.waited_s = 0
            self.wait_changed.emit()

    def _receive(self, outcome: Outcome) -> None:
        assert self._in_flight is not None
        (_, request), self._losses = self._in_flight, 0
        self._patience.stop()
        self._stop_clock()
        if not self.given_up:
            self._seconds[_kind(request)] = outcome.seconds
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
            self._stop_clock()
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
