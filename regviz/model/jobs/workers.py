"""Places to run one call at a time away from the GUI thread. `finished` brings its Outcome back."""

from __future__ import annotations

import gc
import os
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, ClassVar

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Qt, Signal

from regviz.model.jobs.process import HEADER, Outcome, attempt, packed

Call = Callable[[], Any]


class Worker(QObject):
    finished = Signal(object)

    def submit(self, call: Call) -> None:
        raise NotImplementedError

    def abort(self) -> bool:
        """Give up the call in flight, if this kind of worker can. It then has no outcome."""
        return False

    def close(self) -> None:
        raise NotImplementedError


class ThreadWorker(Worker):
    """For calls of a few milliseconds, which a process would only slow down."""

    _returned = Signal(object)
    # A collection that this thread set off could destroy widgets on it, so none runs while one is at work.
    _at_work: ClassVar[set[int]] = set()
    _collects: ClassVar[bool] = True

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, "regviz")
        self._returned.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(partial(self._rest, id(self)))

    def submit(self, call: Call) -> None:
        if not self._at_work:
            ThreadWorker._collects = gc.isenabled()
            gc.disable()
        self._at_work.add(id(self))
        self._thread.submit(lambda: self._returned.emit(attempt(call)))

    def close(self) -> None:
        self._thread.shutdown()
        self._rest(id(self))

    def _deliver(self, outcome: Outcome) -> None:
        if self._rest(id(self)):
            self.finished.emit(outcome)

    @classmethod
    def _rest(cls, worker: int, *_: object) -> bool:
        if worker not in cls._at_work:
            return False
        cls._at_work.remove(worker)
        if cls._collects and not cls._at_work:
            gc.enable()
        return True


class ProcessWorker(Worker):
    """Starts at its first call. If the process dies, `lost` is emitted and the next call starts another."""

    lost = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._received = bytearray()

    @property
    def process_id(self) -> int | None:
        return None if self._process is None else self._process.processId()

    def submit(self, call: Call) -> None:
        (self._process or self._start()).write(packed(call))

    def abort(self) -> bool:
        """It does not wait: a large process takes a while to give back its memory."""
        process, self._process = self._process, None
        self._received.clear()
        if process is not None:
            process.readyReadStandardOutput.disconnect(self._read)
            process.finished.connect(process.deleteLater)
            if process.state() == QProcess.ProcessState.NotRunning:
                process.deleteLater()
            process.kill()
        return True

    def close(self) -> None:
        self.abort()
        for process in self.findChildren(QProcess):
            process.waitForFinished(1000)

    def _start(self) -> QProcess:
        process = self._process = QProcess(self)
        environment = QProcessEnvironment.systemEnvironment()
        arguments = ["--worker"]
        if not getattr(sys, "frozen", False):
            arguments = ["-P", "-m", "regviz.model.jobs.process"]
            environment.insert("PYTHONPATH", os.pathsep.join(path or os.curdir for path in sys.path))
        # As on the command line, also when a script opens the window: a worker leaves the other cores alone.
        for library in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
            environment.insert(library, environment.value(library, "1"))
        process.setProcessEnvironment(environment)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        process.stateChanged.connect(self._check_alive, Qt.ConnectionType.QueuedConnection)
        # For a window that a script deletes without closing it.
        self.destroyed.connect(process.close)
        process.start(sys.executable, arguments)
        return process

    def _read(self) -> None:
        if self._process is None:
            return
        self._received += self._process.readAllStandardOutput().data()
        if len(self._received) < HEADER.size:
            return
        (length,) = HEADER.unpack_from(self._received)
        if len(self._received) == HEADER.size + length:
            outcome = pickle.loads(self._received[HEADER.size :])
            self._received.clear()
            self.finished.emit(outcome)

    def _check_alive(self) -> None:
        if self._process is not None and self._process.state() == QProcess.ProcessState.NotRunning:
            self.close()
            self.lost.emit()
