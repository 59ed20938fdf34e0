"""Keeps the ranges of the λ and C sliders and sweeps up to date with the scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from regviz.model.jobs.study import Study
from regviz.studies.base.strength_ranges import StrengthRanges, StrengthRangesRequest

if TYPE_CHECKING:
    from regviz.model.solver_model import SolverModel


class Ranges(QObject):
    """This is `model.ranges`. A worker renews `current` after each edit, but never during a gesture."""

    changed = Signal()

    def __init__(self, model: SolverModel) -> None:
        super().__init__(model)
        self.current = StrengthRanges()
        self._model = model
        self._study: Study[StrengthRanges] | None = None

    def follow_scene(self) -> None:
        """Begin to keep the ranges up to date. A model that has no sliders never computes them."""
        if self._study is None:
            self._study = self._model.studies["strength ranges"]
            self._study.result_changed.connect(self._renew)
            self._model.solved.connect(self._renew)
            self._model.gesture_ended.connect(self._renew)
            self._renew()

    def _renew(self) -> None:
        model, study = self._model, self._study
        # The fit comes first: it must not wait for the ranges.
        if study is None or model.in_gesture or model.solution is None:
            return
        study.submit(StrengthRangesRequest(model.scene.without_strength().without_test_points()))
        if study.result is not None and study.result != self.current:
            self.current = study.result
            self.changed.emit()
