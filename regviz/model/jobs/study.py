"""The window's view of one study: its latest request, its result so far, and its progress."""

from __future__ import annotations

from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep

Result = TypeVar("Result")


class Study(QObject, Generic[Result]):
    """Holds the result of the latest request that was submitted. Get one from `model.studies[name]`.

    After a new request, `result` is kept and is `stale` until that request yields a step. `progress` runs
    from 0 to 1. `changed` is emitted for any change of these, and `result_changed` when a step arrives.
    """

    changed = Signal()
    result_changed = Signal()
    last_viewer_left = Signal()
    # For the queue: the request may start now, and this study's request is no longer wanted.
    became_due = Signal()
    cancelled = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.request: StudyRequest[Result] | None = None
        self.result: Result | None = None
        # Whether `result` is finished or coarse, as opposed to a part of the picture.
        self.is_whole_picture = False
        self.progress = 1.0
        self.stale = False
        self.running = False
        self._is_paused = False
        self._viewer_ids: set[int] = set()
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self.became_due)

    @property
    def is_due(self) -> bool:
        """Whether it needs another step, and is not waiting out a delay."""
        return self.running and not (self._delay.isActive() and self._delay.interval() > 0)

    @property
    def has_viewers(self) -> bool:
        return bool(self._viewer_ids)

    def submit(self, request: StudyRequest[Result] | None, delay_ms: int = 0) -> None:
        """Run the request after the delay, unless an equal one is running, paused or finished.

        None clears the study.
        """
        if request is None:
            self.clear()
            return
        if request == self.request and (self.running or self._is_paused or self.progress == 1):
            return
        self.cancelled.emit(self)
        self.request = request
        self.progress = 0.0
        self.stale = True
        self.running = True
        self._is_paused = False
        # Even with no delay it starts from the event loop, so that one event starts only its last request.
        self._delay.start(delay_ms)
        self.changed.emit()

    def stop(self) -> None:
        """Stop computing, and keep the result so far. Submitting the same request starts it again."""
        if self.running:
            self.running = False
            self._delay.stop()
            self.cancelled.emit(self)
            self.changed.emit()

    def pause(self) -> None:
        """Stop until `resume` is called or a different request is submitted."""
        self._is_paused = self._is_paused or self.running
        self.stop()

    def resume(self) -> None:
        """Start an unfinished request again from its beginning."""
        self._is_paused = False
        self.submit(self.request)

    def clear(self) -> None:
        """Stop, and forget the request and the result."""
        self.stop()
        if self.request is not None:
            self.request = None
            self.result = None
            self.is_whole_picture = False
            self.progress = 1.0
            self.stale = False
            self.changed.emit()

    def add_viewer(self, viewer: object) -> None:
        """Note that a panel is showing this study."""
        self._viewer_ids.add(id(viewer))

    def remove_viewer(self, viewer: object) -> None:
        """Note that a panel no longer shows this study, and stop if no other does."""
        self._viewer_ids.discard(id(viewer))
        if not self.has_viewers:
            self.stop()
            self.last_viewer_left.emit()

    def receive(self, step: StudyStep[Result], request: StudyRequest[Result]) -> None:
        """Take a step that the worker computed for this request, which may have been replaced since.

        During a drag nearly every request is replaced, so a whole picture is shown even then.
        """
        if request is self.request:
            self.progress = step.progress
            self.stale = False
            self.running = self.running and step.progress < 1
        elif self.request is None or not step.is_whole_picture:
            return
        if not step.is_repeat:
            self.result = step.result
            self.is_whole_picture = step.is_whole_picture
            self.result_changed.emit()
        self.changed.emit()
