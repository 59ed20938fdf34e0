"""Running one job at a time, with the means to abort it and to recover from a crash."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from regviz.model.jobs.process import Call, Outcome
from regviz.model.jobs.workers import ProcessWorker, ThreadWorker

# How long a job that is no longer needed may go on. Killing it costs the start of a new process.
_ABORT_DELAY_MS = 700
_CRASHED_TWICE = "The worker process stopped twice in a row."


@dataclass(frozen=True)
class Job:
    """A call to make on a worker, and the function that receives its outcome on the GUI thread."""

    call: Call
    on_finished: Callable[[Outcome], None]
    prefers_thread: bool = False


class JobQueue(QObject):
    """Runs the jobs that `next_job` returns, one at a time, until it returns None.

    A job is made only when its turn comes, so it always reflects the latest state. It runs in the worker
    process, unless it prefers the thread or `processes` is off.

    `process_lost` is emitted when the process was killed or has crashed. `job_dropped` follows if a job is
    left with no outcome, and `next_job` should return it again if it is still needed. After a second crash
    in a row, the job fails instead.
    """

    process_lost = Signal()
    job_dropped = Signal()

    def __init__(self, next_job: Callable[[], Job | None], parent: QObject, *, processes: bool) -> None:
        super().__init__(parent)
        self.process = ProcessWorker(self)
        self._thread = ThreadWorker(self)
        self._next_job = next_job
        self._uses_process = processes
        self._job: Job | None = None
        self._crashes = 0
        self._is_closed = False
        self._abort_timer = QTimer(self, singleShot=True, interval=_ABORT_DELAY_MS)
        self._abort_timer.timeout.connect(self.abort)
        self._thread.finished.connect(self._finish)
        self.process.finished.connect(self._finish)
        self.process.lost.connect(self._recover)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    @property
    def can_abort(self) -> bool:
        """Whether a job is running in the process. A thread cannot be interrupted."""
        return self._job is not None and self._uses_process and not self._job.prefers_thread

    def dispatch(self) -> None:
        """Start the next job, unless one is running."""
        if self.is_busy or self._is_closed:
            return
        self._job = self._next_job()
        if self._job is not None:
            worker = self.process if self.can_abort else self._thread
            worker.submit(self._job.call)

    def abort(self) -> None:
        """Kill the running job if that is possible, and go on to the next."""
        if self.can_abort:
            self.process.kill()
            self.process_lost.emit()
            self.job_dropped.emit()
            self._start_next()

    def abort_soon(self) -> None:
        """Abort the running job unless it finishes shortly. Each call starts that wait again."""
        if self.can_abort:
            self._abort_timer.start()

    def close(self) -> None:
        """End both workers. No job starts or finishes after this."""
        self._is_closed = True
        self._job = None
        self._abort_timer.stop()
        self._thread.close()
        self.process.close()

    def _finish(self, outcome: Outcome) -> None:
        assert self._job is not None
        self._crashes = 0
        try:
            # The queue still counts as busy, so that all that the receivers ask for becomes one job.
            self._job.on_finished(outcome)
        finally:
            self._start_next()

    def _start_next(self) -> None:
        self._job = None
        self._abort_timer.stop()
        self.dispatch()

    def _recover(self) -> None:
        self.process_lost.emit()
        if not self.can_abort:
            return
        self._crashes += 1
        if self._crashes > 1:
            self._finish(Outcome(trace=_CRASHED_TWICE))
        else:
            self.job_dropped.emit()
            self._start_next()
