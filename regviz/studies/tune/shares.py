"""How large the weights are, and who pays the penalty."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.fit import Fit
from regviz.core.text import InputError
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import coefficient_factors, coefficients, constrained
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep

# The sizes at which one bin ends and the next begins, on either side of 0.
EDGES = np.array([0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100])
# Bins are numbered from −REACH to REACH, and bin 0 holds only weights of exactly 0.
REACH = len(EDGES) + 1


def histogram(fit: Fit) -> Indices:
    """The count in each bin. Terms that are switched off have no weight to count."""
    values = coefficients(fit)[constrained(fit)]
    bins = np.sign(values).astype(np.intp) * (1 + np.searchsorted(EDGES, np.abs(values), side="right"))
    return np.bincount(bins + REACH, minlength=2 * REACH + 1)


def penalty_terms(fit: Fit) -> Floats:
    """What each coefficient adds to Ω."""
    with np.errstate(over="ignore"):
        return coefficient_factors(fit) * np.minimum(fit.penalty.terms(coefficients(fit)), 1e290)


def penalty_shares(fit: Fit) -> Floats:
    """All 0 if Ω is."""
    terms = penalty_terms(fit)
    return np.asarray(terms / (terms.sum() or 1.0))


@dataclass(frozen=True)
class FitRequest(StudyRequest[Fit | None]):
    """Fit the scene from a warm start. The result is None if the scene's features overflow."""

    scene: Scene
    start: Fit | None = field(default=None, compare=False)

    def run(self) -> Iterator[StudyStep[Fit | None]]:
        try:
            fit = self.scene.fitted(self.start)
        except InputError:
            fit = None
        yield StudyStep(fit)
