"""The probe's trial multiplier, and the run that takes the probe to the optimum."""

from __future__ import annotations

import math
from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from regviz.model.solver_model import SolverModel
from regviz.scene.view import Probe
from regviz.studies.geometry.region import angle_of
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import Theme

_RUN_MS = 2400
_SLIDING = 0.65
_EASE = QEasingCurve(QEasingCurve.Type.InOutQuad)


class ProbeControls(QWidget):
    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__()
        self._model = model
        self._from = self._last = Probe(0.0)
        self.stretch = SliderRow(
            tr("try λ"), SliderScale(0, 2, 40), self._spell, value_width=58, role="constraint"
        )
        self.run = Button(tr("Slide to the optimum, then stretch λ"), self._start, icon="play")
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_RUN_MS)
        self.setLayout(row(self.run, self.stretch))
        self.stretch.slider.moved.connect(self._stretch)
        self.animation.valueChanged.connect(self._advance)

    def switch(self, on: bool) -> None:
        self._model.update_view(probe=Probe(self._goal() + 0.7) if on else None)

    def refresh(self) -> None:
        if (probe := self._model.view.probe) is not None:
            self.stretch.show_value(probe.stretch)

    def _goal(self) -> float:
        geometry = self._model.geometry
        return 0.0 if geometry is None else angle_of(geometry.optimum.position)

    def _spell(self, stretch: float) -> str:
        return "" if self._model.fit is None else number(stretch * (self._model.fit.lam or 0))

    def _stretch(self, stretch: float) -> None:
        if (probe := self._model.view.probe) is not None:
            self._model.update_view(probe=replace(probe, stretch=stretch))

    def _start(self) -> None:
        self.animation.stop()
        probe = self._model.view.probe
        if probe is None or probe == Probe(self._goal(), 1.0):
            self.switch(True)
        assert self._model.view.probe is not None
        self._from = self._last = self._model.view.probe
        self.animation.start()

    def _advance(self, time: float) -> None:
        if self._model.view.probe != self._last:
            # The user has taken over.
            self.animation.stop()
            return
        to_slide = 1 - _EASE.valueForProgress(time / _SLIDING)
        to_stretch = 1 - _EASE.valueForProgress((time - _SLIDING) / (1 - _SLIDING)) if time < 1 else 0
        turn = math.remainder(self._from.angle - self._goal(), math.tau)
        self._last = Probe(self._goal() + to_slide * turn, 1 + to_stretch * (self._from.stretch - 1))
        self._model.update_view(probe=self._last)
