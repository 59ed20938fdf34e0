"""Solving the scene whenever it changes. One solve runs, and at most one more waits."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from regviz.core.text import Text
from regviz.model.jobs.job_queue import Job, JobQueue
from regviz.model.jobs.process import Outcome
from regviz.scene.scene import Scene
from regviz.studies.solution import Solution, SolveRequest, solve

# The limits of `SolveQueue._prefers_thread`: training points times terms, and CPU time.
SMALL_ENTRIES = 30_000
SLOW_SECONDS = 0.06
_STOPPED = Text("The fit was stopped. Any change to the problem starts a new one.")


class SolveQueue(QObject):
    """Solves the request that `make_request` returns, and emits `finished` with its `Solution`.

    `failed` carries the traceback of an unexpected exception. `waited_s` is the whole seconds for which a
    solve that the user can stop has been running. `wait_changed` is emitted when it or `given_up` changes.
    """

    finished = Signal(object)
    failed = Signal(str)
    wait_changed = Signal()

    def __init__(self, make_request: Callable[[], SolveRequest], parent: QObject, *, processes: bool) -> None:
        super().__init__(parent)
        self.jobs = JobQueue(self._next_job, self, processes=processes)
        self.waited_s = 0
        self._make_request = make_request
        self._is_started = False
        self._is_waiting = False
        self._running_scene: Scene | None = None
        self._given_up_scene: Scene | None = None
        self._recent_seconds = deque([0.0], maxlen=2)
        self._last_start = time.perf_counter()
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self._count_second)
        self.jobs.job_dropped.connect(self._solve_again)

    @property
    def busy(self) -> bool:
        return self._is_waiting or self.jobs.is_busy

    @property
    def seconds_since_last_start(self) -> float:
        """The time since the latest solve began."""
        return time.perf_counter() - self._last_start

    @property
    def given_up(self) -> bool:
        return self._given_up_scene is not None

    def start(self) -> None:
        """Begin to solve. Until now, requests only wait."""
        self._is_started = True
        self.jobs.dispatch()

    def close(self) -> None:
        """Stop solving for good."""
        self._is_waiting = False
        self._clock.stop()
        self.jobs.close()

    def request_solve(self) -> None:
        """Solve the latest request as soon as possible. A long solve of another problem is aborted."""
        self._is_waiting = True
        if self.jobs.can_abort and not self._is_running_current_problem():
            self.jobs.abort_soon()
        self.jobs.dispatch()

    def give_up(self) -> None:
        """Abort the running solve. The scene has no fit until `resume`, or until its problem changes."""
        if self.jobs.can_abort:
            self._given_up_scene = self._make_request().scene
            self.jobs.abort()
            self.wait_changed.emit()

    def resume(self) -> None:
        """Solve the problem that was given up."""
        if self.given_up:
            self._given_up_scene = None
            self.wait_changed.emit()
            self.request_solve()

    def _is_running_current_problem(self) -> bool:
        scene = self._running_scene
        return scene is not None and scene.poses_same_problem(self._make_request().scene)

    def _next_job(self) -> Job | None:
        if not (self._is_started and self._is_waiting):
            return None
        request = self._make_request()
        self._last_start = time.perf_counter()
        self._is_waiting = False
        self._running_scene = request.scene
        on_finished = partial(self._deliver, request)
        if self._given_up_scene is not None:
            if self._given_up_scene.poses_same_problem(request.scene):
                no_fit = partial(Solution, request.scene, obstacle=_STOPPED)
                return Job(no_fit, on_finished, prefers_thread=True)
            self._given_up_scene = None
            self.wait_changed.emit()
        self._clock.start()
        return Job(partial(solve, request), on_finished, self._prefers_thread(request.scene))

    def _prefers_thread(self, scene: Scene) -> bool:
        """Return whether the problem is small, and one of the last two fits was quick.

        A thread needs no time to start, but it slows repaints and cannot be stopped. An L0 search is never
        small. One slow fit alone does not count, since it may only have imported a library.
        """
        entries = len(scene.train) * (scene.lift.term_count + 1)
        is_search = scene.settings.regularized and scene.settings.penalty == "l0"
        return entries <= SMALL_ENTRIES and not is_search and min(self._recent_seconds) <= SLOW_SECONDS

    def _deliver(self, request: SolveRequest, outcome: Outcome) -> None:
        self._reset_clock()
        if outcome.trace is not None:
            self.failed.emit(outcome.trace)
            return
        # The process returns copies, but receivers recognize an unchanged scene or fit by its identity.
        solution = replace(outcome.value, scene=request.scene)
        if request.is_solved:
            fits = {penalty: request.earlier_fits.get(penalty, fit) for penalty, fit in solution.fits.items()}
            solution = replace(solution, fits=fits)
        elif solution.fits:
            self._recent_seconds.append(outcome.seconds)
        self.finished.emit(solution)

    def _solve_again(self) -> None:
        self._reset_clock()
        self._is_waiting = True

    def _count_second(self) -> None:
        if self.jobs.can_abort:
            self.waited_s += 1
            self.wait_changed.emit()

    def _reset_clock(self) -> None:
        self._clock.stop()
        if self.waited_s:
            self.waited_s = 0
            self.wait_changed.emit()
