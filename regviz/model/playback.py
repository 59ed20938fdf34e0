"""Playing gradient descent step by step. Several panels show the same descent, at the same step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from regviz.studies.train.options import LENGTH, STEP
from regviz.studies.train.walk import KEPT_STEPS, row_of

if TYPE_CHECKING:
    from regviz.model.jobs.study import Study
    from regviz.model.solver_model import SolverModel
    from regviz.studies.train.descent import Descent


_FRAME_MS = 33
_LONGEST_FRAME_SECONDS = 0.2
# Playing starts at this many steps a second. Later, each second adds this share of the steps so far.
_LEAST_SPEED = 5.0
_GROWTH = 0.7


class Playback(QObject):
    """This is `model.playback`. It moves the option `STEP` through the result of the study "descent".

    The panels that show the descent request it. Playing pauses when the last of them is hidden. A long
    descent keeps only the steps in `KEPT_STEPS`, and `STEP` is always set to one of those.
    """

    playing_changed = Signal()

    def __init__(self, model: SolverModel) -> None:
        super().__init__(model)
        self.study: Study[Descent] = model.studies["descent"]
        self._model = model
        # The step while playing, with its fractional part.
        self._position = 0.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._advance)
        self.study.last_viewer_left.connect(self.pause)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def toggle(self) -> None:
        """Play or pause. At the end of the descent, playing starts again from step 0."""
        descent = self.study.result
        if self.playing or descent is None:
            self.pause()
            return
        if descent.finished and self._model.option(STEP) >= descent.steps[-1]:
            self._model.set_option(STEP, 0)
        self._clock.start()
        self._timer.start()
        self.playing_changed.emit()

    def pause(self) -> None:
        """Stop at the present step."""
        if self.playing:
            self._timer.stop()
            self.playing_changed.emit()

    def go_to(self, step: float) -> None:
        """Pause, and show the kept step that stands for this one."""
        self.pause()
        self._set_step(step)

    def step(self, count: int = 1) -> None:
        """Pause, and move by this many kept steps. A negative count goes back."""
        if (descent := self.study.result) is not None:
            row = row_of(descent.steps, self._model.option(STEP)) + count
            self.go_to(descent.steps[min(max(row, 0), len(descent.steps) - 1)])

    def _set_step(self, step: float) -> None:
        step = min(max(round(step), 0), self._model.option(LENGTH))
        self._model.set_option(STEP, int(KEPT_STEPS[row_of(KEPT_STEPS, step)]))

    def _advance(self) -> None:
        descent, step = self.study.result, self._model.option(STEP)
        if descent is None or (step >= descent.steps[-1] and not self.study.running):
            self.pause()
            return
        if row_of(KEPT_STEPS, round(self._position)) != row_of(KEPT_STEPS, step):
            # Something else has set the step since the last frame.
            self._position = step
        seconds = min(self._clock.restart() / 1000, _LONGEST_FRAME_SECONDS)
        self._position += seconds * max(_LEAST_SPEED, _GROWTH * self._position)
        # Do not run ahead of what has been computed.
        self._position = min(self._position, max(step, int(descent.steps[-1])))
        self._set_step(self._position)
