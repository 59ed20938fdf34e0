"""Two ways to run one call at a time away from the GUI thread. Each emits `finished` with the `Outcome`."""

from __future__ import annotations

import gc
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Qt, Signal

from regviz.model.jobs.messages import HEADER, MessageCodec
from regviz.model.jobs.process import Call, Outcome, attempt

_EXIT_WAIT_MS = 1000


class ThreadWorker(QObject):
    """Runs calls on a thread. It answers sooner than a process, but a call cannot be interrupted.

    Python's garbage collector is off while any such thread is busy. A collection that the thread triggered
    could destroy widgets on that thread, which Qt forbids.
    """

    finished = Signal(object)
    _returned = Signal(object)
    _busy_workers: ClassVar[set[int]] = set()
    _collector_was_enabled: ClassVar[bool] = True

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = ThreadPoolExecutor(1, "regviz")
        self._returned.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(partial(self._mark_idle, id(self)))

    def submit(self, call: Call) -> None:
        """Start the call. The previous one must have finished."""
        if not self._busy_workers:
            ThreadWorker._collector_was_enabled = gc.isenabled()
            gc.disable()
        self._busy_workers.add(id(self))
        try:
            self._executor.submit(self._run, call)
        except RuntimeError:
            # Python stops all executors when a script ends, before its windows are closed.
            self._run(call)

    def close(self) -> None:
        """Wait for the running call, and discard its outcome."""
        self._executor.shutdown()
        self._mark_idle(id(self))

    def _run(self, call: Call) -> None:
        self._returned.emit(attempt(call))

    def _deliver(self, outcome: Outcome) -> None:
        if id(self) in self._busy_workers:
            self._mark_idle(id(self))
            self.finished.emit(outcome)

    @classmethod
    def _mark_idle(cls, worker_id: int, *_: object) -> None:
        if worker_id in cls._busy_workers:
            cls._busy_workers.remove(worker_id)
            if cls._collector_was_enabled and not cls._busy_workers:
                gc.enable()


class ProcessWorker(QObject):
    """Runs calls in a process, which starts at the first call. Calls and their values must be picklable.

    If the process dies by itself, `lost` is emitted, and the next call starts another.
    """

    finished = Signal(object)
    lost = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._received = bytearray()
        self._codec = MessageCodec()

    @property
    def process_id(self) -> int | None:
        return None if self._process is None else self._process.processId()

    def submit(self, call: Call) -> None:
        """Start the call. The previous one must have finished, or have been killed."""
        process = self._process or self._start()
        process.write(self._codec.encode_call(call))
        if process.state() == QProcess.ProcessState.Running:
            # This sends it now, without waiting. Qt would send it only after the next repaint.
            process.waitForBytesWritten(0)

    def kill(self) -> None:
        """Kill the process. This does not wait, since a large process takes a while to free its memory."""
        process, self._process = self._process, None
        self._received.clear()
        self._codec = MessageCodec()
        if process is not None:
            process.readyReadStandardOutput.disconnect(self._read)
            process.finished.connect(process.deleteLater)
            if process.state() == QProcess.ProcessState.NotRunning:
                process.deleteLater()
            process.kill()

    def close(self) -> None:
        """Kill the process, and wait until it has ended."""
        self.kill()
        for process in self.findChildren(QProcess):
            process.waitForFinished(_EXIT_WAIT_MS)

    def _start(self) -> QProcess:
        process = self._process = QProcess(self)
        environment = QProcessEnvironment.systemEnvironment()
        arguments = ["--worker"]
        if not getattr(sys, "frozen", False):
            arguments = ["-P", "-m", "regviz.model.jobs.process"]
            environment.insert("PYTHONPATH", os.pathsep.join(path or os.curdir for path in sys.path))
        # A worker uses one core, so that the window and the other worker stay responsive.
        for library in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
            environment.insert(library, environment.value(library, "1"))
        # Without these, glibc returns a fit's arrays to the system after each job, and getting them back
        # takes as long as the next fit. They are the largest values that glibc would choose by itself.
        environment.insert("MALLOC_MMAP_THRESHOLD_", str(32 * 2**20))
        environment.insert("MALLOC_TRIM_THRESHOLD_", str(64 * 2**20))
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
            outcome = self._codec.decode_reply(bytes(self._received[HEADER.size :]))
            self._received.clear()
            self.finished.emit(outcome)

    def _check_alive(self) -> None:
        if self._process is not None and self._process.state() == QProcess.ProcessState.NotRunning:
            self.close()
            self.lost.emit()
