"""Taking and removing the snapshot, which is a frozen fit that the view holds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.scene.conventions import CONVENTION, OWN_UNIT, LambdaUnit, lambda_unit
from regviz.scene.snapshot import Snapshot

if TYPE_CHECKING:
    from regviz.model.solver_model import SolverModel


class CurrentSnapshot(QObject):
    """This is `model.snapshot`. `shown` is the view's snapshot and `fit` its model, if it suits the scene."""

    changed = Signal()

    def __init__(self, model: SolverModel) -> None:
        super().__init__(model)
        self.shown: Snapshot | None = None
        self.fit: Fit | None = None
        self._model = model
        self._checked: object = None
        model.view_changed.connect(self._follow)
        model.scene_changed.connect(self._follow)
        self._follow()

    @property
    def lambda_unit(self) -> LambdaUnit:
        """The unit of the snapshot's λ, which depends on the points and the penalty of its time."""
        if self.shown is None:
            return OWN_UNIT
        return lambda_unit(self._model.option(CONVENTION), self.shown.problem(self._model.scene))

    def take(self) -> None:
        """Freeze the fit that is on screen, in place of any earlier snapshot."""
        model, solution = self._model, self._model.solution
        if solution is None or solution.fit is None:
            model.refused.emit(Text("There is no fit to take a snapshot of."))
        else:
            model.update_view(snapshot=Snapshot.of(solution.scene, solution.fit))

    def remove(self) -> None:
        """Discard the snapshot."""
        self._model.update_view(snapshot=None)

    def _follow(self) -> None:
        scene, snapshot = self._model.scene, self._model.view.snapshot
        state = snapshot, scene.task, scene.input_names
        if state == self._checked:
            return
        self._checked = state
        self.shown = snapshot if snapshot is not None and snapshot.is_valid_for(scene) else None
        self.fit = None if self.shown is None else self.shown.as_fit(scene)
        self.changed.emit()
