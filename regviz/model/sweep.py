"""Moving λ, C or the degree to and fro by itself. A whole sweep is one step of undo."""

from __future__ import annotations

import math
from typing import Literal

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel

Swept = Literal["lam", "budget", "degree"]

_FRAME_MS = 16
# The time from one end to the other.
_PASS_MS = 8000
_RANGES = {"lam": (1e-6, 1.0), "budget": (0.02, 200.0)}
_HIGHEST_DEGREE = 10


class Sweep(QObject):
    changed = Signal()

    def __init__(self, model: SolverModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self.swept: Swept | None = None
        self._ends, self._phase, self._whole = (0.0, 1.0), 0.0, False
        self._clock, self._timer = QElapsedTimer(), QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._advance)
        model.gesture_ended.connect(self._halt)

    def toggle(self, swept: Swept) -> None:
        """It starts from the present value, and stays where it is stopped."""
        was, model = self.swept, self._model
        model.end_gesture()
        self._halt()
        if swept != was and model.fit is not None:
            scene = model.scene
            self._whole = swept == "degree" or (swept == "budget" and scene.settings.penalty == "l0")
            if self._whole:
                now = scene.settings.degree if swept == "degree" else model.fit.used
                self._ends = 1, max(now, 2, _HIGHEST_DEGREE if swept == "degree" else len(model.fit.weights))
            else:
                low, high = map(math.log, _RANGES[swept])
                now = math.log(getattr(model.fit, swept) or _RANGES[swept][0])
                self._ends = min(low, now), max(high, now)
            self.swept, self._phase = swept, max(0.0, (now - self._ends[0]) / (self._ends[1] - self._ends[0]))
            self._clock.start()
            self._timer.start()
            self._advance()
        self.changed.emit()

    def _halt(self) -> None:
        self._timer.stop()
        if self.swept is not None:
            self.swept = None
            self.changed.emit()

    def _advance(self) -> None:
        model, (low, high) = self._model, self._ends
        # A slow fit is waited for, not skipped.
        if self.swept is None or (model.queue.busy and model.in_gesture):
            return
        self._phase += min(self._clock.restart(), 200) / _PASS_MS
        value = low + (high - low) * abs(math.remainder(self._phase, 2))
        value = round(value) if self._whole else float(f"{math.exp(value):.3g}")
        scene = model.scene.configured(degree=value) if self.swept == "degree" else model.scene
        if self.swept != "degree":
            scene = scene.with_settings(
                scene.configured(regularized=True).settings.holding(self.swept, value)
            )
        model.preview(Text("Sweep"), scene, by_hand=False)
