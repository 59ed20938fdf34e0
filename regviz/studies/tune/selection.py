"""How often each term is selected: the share of bootstrap samples in whose fit its weight is not 0."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from regviz.core.arrays import Indices, Mask
from regviz.core.fit import Fit
from regviz.scene.scene import Scene
from regviz.studies.base.pacing import summarize_in_steps
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import resampled, strata
from regviz.studies.base.steps import StudyStep
from regviz.studies.table.truth import useful_terms

RESAMPLES = 50
# Fewer resamples than this give no useful picture.
_LEAST_SHOWN = 5


@dataclass(frozen=True, eq=False)
class SelectionCounts:
    """For each term of `fit`, the number of resamples that use it, out of the `resamples` fitted so far."""

    fit: Fit
    counts: Indices
    resamples: int
    # The terms on which the target of a preset table truly depends.
    useful: Mask


@dataclass(frozen=True)
class SelectionRequest(StudyRequest[SelectionCounts]):
    """Fit bootstrap samples of the training points, with the scene's own scale and λ or C."""

    scene: Scene
    fit: Fit = field(compare=False)
    seed: int = 0

    def run(self) -> Iterator[StudyStep[SelectionCounts]]:
        def summarize(selected: list[Mask]) -> SelectionCounts:
            return SelectionCounts(
                self.fit, np.sum(selected, axis=0), len(selected), useful_terms(self.scene)
            )

        selected = (sample.fitted(self.fit).weights != 0 for sample in self.samples())
        yield from summarize_in_steps(selected, RESAMPLES, summarize, _LEAST_SHOWN, is_coarse=True)

    def samples(self) -> Iterator[Scene]:
        """Yield the scene of each bootstrap sample. Each class keeps its number of points."""
        random = np.random.default_rng(self.seed)
        labels = strata(self.scene.train, self.scene.task)
        for _ in range(RESAMPLES):
            yield replace(self.scene, train=self.scene.train.subset(resampled(labels, random)))
