"""Moving λ, C or the degree back and forth automatically. A whole sweep is one step of undo."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.scene.scene import Scene

if TYPE_CHECKING:
    from regviz.model.solver_model import SolverModel

Swept = Literal["lam", "budget", "degree"]

_FRAME_MS = 16
# The time from one end to the other.
_PASS_MS = 8000
# After a slow fit, the sweep moves on by no more than this, so that it skips no values.
_LONGEST_FRAME_MS = 200
_HIGHEST_DEGREE = 10


class Sweep(QObject):
    """This is `model.sweep`. `swept` names the setting that is moving, or is None.

    The sweep moves evenly over integers for the degree and the C of L0, and over logarithms otherwise,
    within `model.ranges`. It is a gesture of the model, so anything that ends that gesture stops it.
    """

    changed = Signal()

    def __init__(self, model: SolverModel) -> None:
        super().__init__(model)
        self.swept: Swept | None = None
        self._model = model
        self._is_integer = False
        self._low = 0.0
        self._high = 1.0
        # The passes made so far: 0 is the low end, 1 the high end, 2 the low end again.
        self._phase = 0.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._advance)
        model.gesture_ended.connect(self.stop)

    def toggle(self, swept: Swept) -> None:
        """Start to sweep this setting from its present value, or stop if it is being swept."""
        was_swept = self.swept
        self._model.end_gesture()
        self.stop()
        if swept != was_swept and self._model.fit is not None:
            self._start(swept, self._model.fit)
        self.changed.emit()

    def stop(self) -> None:
        """Stop, and leave the setting where it is."""
        self._timer.stop()
        if self.swept is not None:
            self.swept = None
            self.changed.emit()

    def range_of(self, swept: Swept) -> tuple[float, float]:
        """Return the least and the greatest value of a sweep of this setting."""
        settings, fit = self._model.scene.settings, self._model.fit
        if swept == "degree":
            highest = min(max(settings.degree, _HIGHEST_DEGREE), self._model.scene.max_degree)
            return min(1, highest - 1), highest
        if swept == "budget" and settings.penalty == "l0":
            return 1, max(0 if fit is None else len(fit.weights), 2)
        ranges = self._model.ranges.current
        return ranges.lam if swept == "lam" else ranges.budget

    def _start(self, swept: Swept, fit: Fit) -> None:
        settings = self._model.scene.settings
        self._is_integer = swept == "degree" or (swept == "budget" and settings.penalty == "l0")
        low, high = self.range_of(swept)
        present: float
        if self._is_integer:
            present = settings.degree if swept == "degree" else fit.used
            self._low, self._high = low, max(present, high)
        else:
            value = (fit.lam if swept == "lam" else fit.budget) or low
            present = math.log(min(value, high))
            self._low, self._high = math.log(low), math.log(high)
        self.swept = swept
        self._phase = max(0.0, (present - self._low) / (self._high - self._low))
        self._clock.start()
        self._timer.start()
        self._advance()

    def _advance(self) -> None:
        model = self._model
        is_waiting_for_fit = model.queue.busy and model.in_gesture
        if self.swept is None or is_waiting_for_fit:
            return
        self._phase += min(self._clock.restart(), _LONGEST_FRAME_MS) / _PASS_MS
        share = abs(math.remainder(self._phase, 2))
        position = self._low + share * (self._high - self._low)
        value = round(position) if self._is_integer else float(f"{math.exp(position):.3g}")
        model.preview(Text("Sweep"), with_value(model.scene, self.swept, value), automatic=True)


def with_value(scene: Scene, swept: Swept, value: float) -> Scene:
    """Return the scene with the swept setting at this value."""
    if swept == "degree":
        return scene.configured(degree=value)
    return scene.with_settings(scene.configured(regularized=True).settings.holding(swept, value))
