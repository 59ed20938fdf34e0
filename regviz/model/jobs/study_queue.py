"""Sharing one worker among all running studies, by advancing each of them a step in turn."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from regviz.model.jobs.job_queue import Job, JobQueue
from regviz.model.jobs.process import Outcome
from regviz.model.jobs.stepping import next_step
from regviz.model.jobs.study import Study
from regviz.studies.base.request import StudyRequest


class StudyQueue(QObject):
    """Holds every `Study` by name, and makes one on first use. `failed` carries a study's traceback.

    A queue that has a `host` keeps its studies there, so that they take turns on the host's worker.
    """

    failed = Signal(str)

    def __init__(self, parent: QObject, *, processes: bool, host: StudyQueue | None = None) -> None:
        super().__init__(parent)
        self._host = host
        self.jobs = JobQueue(self._next_job, self, processes=processes)
        self.by_name: dict[str, Study[Any]] = {}
        # The study that was served longest ago comes first, however often it has been submitted since.
        self._turns: list[Study[Any]] = []
        # The studies whose present request has a generator on the worker.
        self._started: set[Study[Any]] = set()
        self._last_served: Study[Any] | None = None
        self.jobs.process_lost.connect(self._forget_generators)

    def __getitem__(self, name: str) -> Study[Any]:
        if name not in self.by_name and self._host is not None:
            self.by_name[name] = self._host[f"{name}@{id(self)}"]
        elif name not in self.by_name:
            study: Study[Any] = Study(self)
            study.became_due.connect(self.jobs.dispatch)
            study.cancelled.connect(self._cancel)
            self.by_name[name] = study
            self._turns.insert(0, study)
        return self.by_name[name]

    def __iter__(self) -> Iterator[Study[Any]]:
        return iter(self.by_name.values())

    @property
    def busy(self) -> bool:
        return any(study.running for study in self)

    def close(self) -> None:
        """Stop every study for good."""
        self.jobs.close()
        for study in self:
            study.stop()
        if self._host is not None:
            self._host._remove(set(self))

    def _remove(self, studies: set[Study[Any]]) -> None:
        self.by_name = {name: study for name, study in self.by_name.items() if study not in studies}
        self._turns = [study for study in self._turns if study not in studies]
        for study in studies:
            # Python then frees it, once any step that is still running has been delivered.
            study.setParent(None)

    def _next_job(self) -> Job | None:
        study = next((study for study in self._turns if study.is_due), None)
        if study is None or study.request is None:
            return None
        self._turns.remove(study)
        self._turns.append(study)
        self._last_served = study
        new_request = None if study in self._started else study.request
        stopped_ids = [id(other) for other in self if other not in self._started]
        self._started.add(study)
        call = partial(next_step, id(study), new_request, stopped_ids)
        return Job(call, partial(self._deliver, study, study.request))

    def _deliver(self, study: Study[Any], request: StudyRequest[Any], outcome: Outcome) -> None:
        if outcome.trace is None:
            study.receive(outcome.value, request)
        elif request is study.request:
            # Pause it, so that a panel that submits the same request does not fail again and again.
            study.pause()
            self.failed.emit(outcome.trace)

    def _cancel(self, study: Study[Any]) -> None:
        if study in self._started:
            self._started.remove(study)
            if study is self._last_served:
                self.jobs.abort_soon()

    def _forget_generators(self) -> None:
        self._started.clear()
