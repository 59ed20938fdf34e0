"""Importing SciPy in the background, after the first picture and before a drag needs it.

The solvers import `scipy.linalg` only for a very weak penalty. That takes about 0.2 s, which would otherwise
either delay the start of the program or interrupt the first drag of λ towards 0.
"""

from __future__ import annotations

from importlib import import_module

from PySide6.QtCore import QObject, QTimer

from regviz.model.jobs.workers import ThreadWorker

# The import competes with painting for the interpreter, so the window gets this long to paint first.
_DELAY_MS = 150


def preload_scipy(parent: QObject) -> None:
    """Import SciPy on a thread shortly after this call, unless `parent` has been destroyed by then."""
    worker = ThreadWorker(parent)
    worker.finished.connect(worker.close)
    QTimer.singleShot(_DELAY_MS, worker, lambda: worker.submit(lambda: import_module("scipy.linalg")))
