"""The study that finishes an L0 search, where `fit` stopped before it had proved its subset the best."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.solvers.subsets.search import sees_all_points
from regviz.core.subset_search import improving_subset_fits
from regviz.scene.scene import Scene
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep

# Each further weight can double the time of the search.
MAX_PROVED_WEIGHTS = 27


@dataclass(frozen=True)
class SubsetProofRequest(StudyRequest[Fit | None]):
    """Search every subset of the scene's terms. A step's result is a better fit than the last one, or None.

    There is no telling how long the search will take, so its progress is 0 until it ends.
    """

    scene: Scene
    start: Fit = field(compare=False)

    def run(self) -> Iterator[StudyStep[Fit | None]]:
        scene, train = self.scene, self.scene.train
        for fit in improving_subset_fits(train.inputs, train.targets, self.start, **scene.fit_options()):
            yield StudyStep(None if fit is None else replace(fit, input_names=scene.input_names), 0.0)
        yield StudyStep(None)


def needs_proof(scene: Scene, fit: Fit) -> bool:
    """Return whether this is an unproved L0 fit whose search is small enough to be finished."""
    return (
        not fit.penalty.convex
        and fit.status == "inexact"
        and len(fit.weights) - len(fit.off) <= MAX_PROVED_WEIGHTS
        and sees_all_points(LOSSES[fit.loss_name], len(scene.train))
    )
