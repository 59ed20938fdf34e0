"""A panel's progress bar and its Stop button, which appear only when a study is slow."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QObject, QRectF, QTimer, Signal
from PySide6.QtWidgets import QWidget

from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.painting import smooth_painter
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme, colour

# Studies that finish sooner than this show no progress, so that nothing flickers during a drag.
_SLOW_MS = 300
_LEAST_BAR_SHARE = 0.04


class StudyProgress(QObject):
    """Shows the joint progress of some studies along the top edge of `panel`.

    The panel's `paintEvent` must call `paint`. `changed` is emitted whenever `is_behind` may have changed.
    """

    changed = Signal()

    def __init__(self, panel: QWidget, model: SolverModel, theme: Theme) -> None:
        super().__init__(panel)
        self.button = Button(tr("Stop"), self._stop_or_resume, tip=tr("Stop or resume the computation"))
        self.button.hide()
        self._panel = panel
        self._model = model
        self._theme = theme
        self._studies: list[Study[Any]] = []
        # For each study, a timer that runs while its last result is recent.
        self._recent: dict[Study[Any], QTimer] = {}
        self._is_slow = False
        self._slow_timer = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._slow_timer.timeout.connect(self._become_slow)

    def add(self, study: Study[Any]) -> None:
        """Include this study in the progress."""
        self._studies.append(study)
        study.changed.connect(self._update)
        recent = self._recent[study] = QTimer(self, singleShot=True, interval=_SLOW_MS)
        recent.timeout.connect(self.changed)
        study.result_changed.connect(recent.start)

    @property
    def is_behind(self) -> bool:
        """Whether a result belongs to an earlier request, and the new one is slow or was stopped.

        A study that keeps up with a drag is not behind, although a newer request is nearly always waiting.
        """
        return any(study.stale and (self._is_late(study) or not study.running) for study in self._studies)

    def _is_late(self, study: Study[Any]) -> bool:
        return self._is_slow and not self._recent[study].isActive()

    def paint(self) -> None:
        """Paint the bar on the panel, if a study is slow."""
        if not self._is_slow:
            return
        share = min(study.progress for study in self._studies)
        bar = self._track()
        with smooth_painter(self._panel) as painter:
            painter.fillRect(bar, colour(self._theme.grid))
            bar.setWidth(bar.width() * max(share, _LEAST_BAR_SHARE))
            painter.fillRect(bar, colour(self._theme.accent))

    def _track(self) -> QRectF:
        return QRectF(10, 1, self._panel.width() - 20, 3)

    def _become_slow(self) -> None:
        self._is_slow = True
        self._update()

    def _update(self) -> None:
        if self._is_slow:
            self._panel.update(self._track().toAlignedRect())
        if all(study.progress == 1 for study in self._studies):
            self._slow_timer.stop()
            self._is_slow = False
        elif not self._is_slow and not self._slow_timer.isActive():
            self._slow_timer.start()
        label = tr("Stop") if self._is_running() else tr("Resume")
        if label != self.button.text():
            self.button.setText(label)
        self.button.setVisible(self._is_slow and not self._model.in_gesture)
        self.changed.emit()

    def _is_running(self) -> bool:
        return any(study.running for study in self._studies)

    def _stop_or_resume(self) -> None:
        was_running = self._is_running()
        for study in self._studies:
            if was_running:
                study.pause()
            else:
                study.resume()
