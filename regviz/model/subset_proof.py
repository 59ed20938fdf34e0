"""Going on with an unfinished L0 search in the background, and passing its better fits to the model."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from regviz.core.fit import Fit
from regviz.model.jobs.study import Study
from regviz.studies.solution import Solution
from regviz.studies.subset_proof import SubsetProofRequest, needs_proof


class SubsetProof(QObject):
    """Runs the proof for the solution that it follows. `improved` is emitted when `fit` has a better fit."""

    improved = Signal()

    def __init__(self, study: Study[Fit | None], parent: QObject) -> None:
        super().__init__(parent)
        self.study = study
        self.fit: Fit | None = None
        study.result_changed.connect(self._receive)

    def follow(self, solution: Solution) -> None:
        """Start the proof that this solution needs unless it is running already, and end any other."""
        request = None
        fit = solution.fit
        if fit is not None and not solution.is_provisional and needs_proof(solution.scene, fit):
            request = SubsetProofRequest(solution.scene.without_test_points(), fit)
        if request != self.study.request:
            self.fit = None
            self.study.submit(request)

    def _receive(self) -> None:
        if self.study.result is not None:
            self.fit = self.study.result
            self.improved.emit()
