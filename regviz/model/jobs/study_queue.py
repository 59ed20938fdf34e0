"""Running slow studies behind the window, a step of each in turn."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from regviz.model.jobs.process import Outcome
from regviz.model.jobs.workers import ProcessWorker, Worker
from regviz.studies.base.steps import Job, Step, advance

Result = TypeVar("Result")

# How long a step that nobody wants any more may hold up the others.
PATIENCE_MS = 700
LOST_WORKER = "The worker process stopped twice in a row."


class Study(QObject, Generic[Result]):
    """The latest request wins. `result` stays on show, `stale`, until that request has one of its own."""

    changed = Signal()

    def __init__(self, runner: StudyRunner) -> None:
        super().__init__(runner)
        self.result: Result | None = None
        self.progress = 1.0
        self.stale = False
        self.running = False
        self.job: Job | None = None
        self._runner = runner
        self._key: object = None
        self._paused = False
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._begin)

    def run(self, key: object, job: Callable[[], Iterator[Step[Result]]], delay_ms: int = 0) -> None:
        """Start the job, unless the one under way or finished has an equal `key`."""
        if key == self._key and (self.running or self._paused or self.progress == 1):
            return
        self._runner.withdraw(self)
        self._key, self.job, self._paused = key, job, False
        self.progress, self.stale, self.running = 0.0, True, True
        self._delay.start(delay_ms)
        self.changed.emit()

    def pause(self) -> None:
        """Stop at the user's wish: only `resume` or another key starts it again."""
        self._paused = self.running
        self.stop()

    def resume(self) -> None:
        self._paused = False
        if self.job is not None:
            self.run(self._key, self.job)

    def stop(self) -> None:
        if self.running:
            self._delay.stop()
            self._runner.withdraw(self)
            self.running = False
            self.changed.emit()

    def clear(self) -> None:
        self.stop()
        if self._key is not None:
            self._key = self.job = self.result = None
            self.progress, self.stale = 1.0, False
            self.changed.emit()

    def receive(self, step: Step[Result], job: Job) -> None:
        if job is self.job:
            self.result, self.progress, self.stale = step.result, step.progress, False
            self.running = self.running and step.progress < 1
        elif self.job is not None and step.progress == 1:
            # Superseded during a drag, but newer than what is on screen.
            self.result = step.result
        self.changed.emit()

    def begins_early(self) -> bool:
        """If it waits only for the event loop, it waits no longer."""
        if is_due := self._delay.isActive() and not self._delay.interval():
            self._delay.stop()
        return is_due

    def _begin(self) -> None:
        self._runner.enqueue(self)


class StudyRunner(QObject):
    failed = Signal(str)

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = worker
        self.by_name: dict[str, Study[Any]] = {}
        self._waiting: set[Study[Any]] = set()
        # The one served longest ago comes first, however often it has been asked again since.
        self._turns: list[Study[Any]] = []
        self._begun: set[Study[Any]] = set()
        self._in_flight: tuple[Study[Any], Job] | None = None
        self._losses = 0
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._abort)
        worker.finished.connect(self._receive)
        if isinstance(worker, ProcessWorker):
            worker.lost.connect(self._recover)

    def __getitem__(self, name: str) -> Study[Any]:
        if name not in self.by_name:
            self.by_name[name] = Study(self)
            self._turns.insert(0, self.by_name[name])
        return self.by_name[name]

    def __iter__(self) -> Iterator[Study[Any]]:
        return iter(self.by_name.values())

    @property
    def busy(self) -> bool:
        return any(study.running for study in self.by_name.values())

    def enqueue(self, study: Study[Any]) -> None:
        self._waiting.add(study)
        self._dispatch()

    def withdraw(self, study: Study[Any]) -> None:
        self._begun.discard(study)
        self._waiting.discard(study)
        if self._in_flight and self._in_flight[0] is study and not self._patience.isActive():
            self._patience.start()

    def close(self) -> None:
        for study in self.by_name.values():
            study.stop()
        self._patience.stop()
        self.worker.close()

    def _dispatch(self) -> None:
        if self._in_flight or not self._waiting:
            return
        # One that was asked again a moment ago keeps its turn.
        study = next(each for each in self._turns if each in self._waiting or each.begins_early())
        self._waiting.discard(study)
        self._turns.remove(study)
        self._turns.append(study)
        assert study.job is not None
        self._in_flight = study, study.job
        stopped = [id(each) for each in self._turns if each not in self._begun]
        self.worker.submit(partial(advance, id(study), None if study in self._begun else study.job, stopped))
        self._begun.add(study)

    def _receive(self, outcome: Outcome) -> None:
        assert self._in_flight is not None
        (study, job), self._in_flight, self._losses = self._in_flight, None, 0
        self._patience.stop()
        if outcome.trace is None:
            study.receive(outcome.value, job)
            if study.running and study in self._begun:
                self.enqueue(study)
        elif job is study.job:
            # Paused, so that a panel that asks again does not get the same fault for ever.
            study.pause()
            self.failed.emit(outcome.trace)
        self._dispatch()

    def _abort(self) -> None:
        if self.worker.abort():
            self._start_over()

    def _recover(self) -> None:
        self._losses += self._in_flight is not None
        if self._losses > 1:
            self._receive(Outcome(trace=LOST_WORKER))
        self._start_over()

    def _start_over(self) -> None:
        """The process has gone, and with it how far each study had come."""
        interrupted, self._in_flight = self._in_flight, None
        if interrupted and interrupted[0] in self._begun:
            self._waiting.add(interrupted[0])
        self._patience.stop()
        self._begun.clear()
        self._dispatch()
