"""Controls for the probe: a trial point on the region's edge, with a trial multiplier."""

from __future__ import annotations

import math
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from regviz.model.solver_model import SolverModel
from regviz.scene.view import MAX_PROBE_STRETCH, Probe
from regviz.studies.geometry.region import angle_of
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import number, tr

# A new probe starts this many radians from the optimum.
_START_ANGLE = 0.7
_ANIMATION_MS = 2400
# The animation slides the probe for this share of its time, and then stretches the trial λ.
_SLIDING_SHARE = 0.65
_EASING = QEasingCurve(QEasingCurve.Type.InOutQuad)


class ProbeControls(QWidget):
    """A slider for the trial λ, and a button that animates the probe's way to the optimum."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__()
        self._model = model
        # The probe at the start of the animation, and where the animation last put it.
        self._start_probe = self._animated_probe = Probe(0.0)
        self.stretch = SliderRow(
            tr("try λ"),
            SliderScale(0, MAX_PROBE_STRETCH, 40),
            self._trial_lam,
            value_width=58,
            role="constraint",
        )
        self.stretch.setToolTip(
            tr("Stretch the budget's arrow. The λ at which the two arrows cancel is the multiplier.")
        )
        self.run = Button(tr("Slide to the optimum, then stretch λ"), self._start_animation, icon="play")
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_ANIMATION_MS)
        self.setLayout(row(self.run, self.stretch))
        self.stretch.slider.moved.connect(self._set_stretch)
        self.animation.valueChanged.connect(self._animate)

    def switch(self, on: bool) -> None:
        """Put a probe on the edge, away from the optimum, or remove it."""
        self._model.update_view(probe=Probe(self._optimum_angle() + _START_ANGLE) if on else None)

    def refresh(self) -> None:
        if (probe := self._model.view.probe) is not None:
            self.stretch.show_value(probe.stretch)

    def _optimum_angle(self) -> float:
        geometry = self._model.geometry
        return 0.0 if geometry is None else angle_of(geometry.optimum.position)

    def _trial_lam(self, stretch: float) -> str:
        return "" if self._model.fit is None else number(stretch * (self._model.fit.lam or 0))

    def _set_stretch(self, stretch: float) -> None:
        if (probe := self._model.view.probe) is not None:
            self._model.update_view(probe=replace(probe, stretch=stretch))

    def _start_animation(self) -> None:
        self.animation.stop()
        if self._model.view.probe in (None, Probe(self._optimum_angle(), 1.0)):
            self.switch(True)
        assert self._model.view.probe is not None
        self._start_probe = self._animated_probe = self._model.view.probe
        self.animation.start()

    def _animate(self, progress: float) -> None:
        if self._model.view.probe != self._animated_probe:
            # The user has moved the probe.
            self.animation.stop()
            return
        slide_left = 1 - _EASING.valueForProgress(progress / _SLIDING_SHARE)
        stretch_left = 0.0
        if progress < 1:
            stretch_left = 1 - _EASING.valueForProgress((progress - _SLIDING_SHARE) / (1 - _SLIDING_SHARE))
        goal = self._optimum_angle()
        turn = math.remainder(self._start_probe.angle - goal, math.tau)
        self._animated_probe = Probe(
            goal + slide_left * turn, 1 + stretch_left * (self._start_probe.stretch - 1)
        )
        self._model.update_view(probe=self._animated_probe)
