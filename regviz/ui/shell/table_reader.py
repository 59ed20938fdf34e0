"""Loading a table for the window: at once if it is small, and in another process if it is large."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject, Signal

from regviz.core.text import Text
from regviz.files.loading import TableRequest, try_loading
from regviz.model.jobs.process import Outcome
from regviz.model.jobs.workers import ProcessWorker

# Larger tables are read in a process, so that the window stays alive and the user can give up.
_QUICK_BYTES = 60_000


class TableReader(QObject):
    """`finished` carries a `LoadedTable`, or a `Text` for bad input. `faulted` carries a traceback."""

    finished = Signal(object)
    faulted = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = ProcessWorker(self)
        self._worker.finished.connect(self._report)
        self._worker.lost.connect(lambda: self.finished.emit(Text("The table could not be read.")))

    @staticmethod
    def is_slow(request: TableRequest) -> bool:
        """Return whether `read` will return before the table is loaded."""
        source = request.source
        if isinstance(source, str):
            return len(source) >= _QUICK_BYTES
        return source.is_file() and source.stat().st_size >= _QUICK_BYTES

    def read(self, request: TableRequest) -> None:
        """Start loading a table, in place of any that is still being loaded."""
        self.cancel()
        if self.is_slow(request):
            self._worker.submit(partial(try_loading, request))
        else:
            self.finished.emit(try_loading(request))

    def cancel(self) -> None:
        self._worker.close()

    def _report(self, outcome: Outcome) -> None:
        self.cancel()
        if outcome.trace is None:
            self.finished.emit(outcome.value)
        else:
            self.faulted.emit(outcome.trace)
