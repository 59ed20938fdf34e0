"""What L1 and L2 do to a single weight, for each value z that it would have with no penalty.

The model f = b + w·x is fitted to the points (−1, −z) and (1, z). The best b is then 0, and the mean squared
error is (w − z)². This is also the problem that each weight solves when the features are orthonormal.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import fit
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.geometry.options import LARGEST_PLAIN_WEIGHT

_INPUTS = np.array([-1.0, 1.0])
_GRID = np.linspace(-LARGEST_PLAIN_WEIGHT, LARGEST_PLAIN_WEIGHT, 9)


@dataclass(frozen=True, eq=False)
class Shrinkage:
    """`weights` maps "l1" and "l2" to the fitted weight at each of the rising values `plain_weights` of z."""

    lam: float
    plain_weights: Floats
    weights: dict[str, Floats]

    def weight_at(self, penalty: str, plain_weight: float) -> float:
        """Return the fitted weight at any z. It is linear in z between the solved values."""
        return float(np.interp(plain_weight, self.plain_weights, self.weights[penalty]))


@dataclass(frozen=True)
class ShrinkageRequest(StudyRequest[Shrinkage]):
    """Fit the one weight under both penalties at this λ, over the whole range of z."""

    lam: float

    def run(self) -> Iterator[StudyStep[Shrinkage]]:
        # The L1 curve has its kinks at ±λ/2, so those values are solved too.
        plain_weights = np.union1d(_GRID, [-self.lam / 2, self.lam / 2])
        weights = {
            penalty: np.array([self._fitted_weight(penalty, z) for z in plain_weights])
            for penalty in ("l1", "l2")
        }
        yield StudyStep(Shrinkage(self.lam, plain_weights, weights))

    def _fitted_weight(self, penalty: str, plain_weight: float) -> float:
        return float(fit(_INPUTS, plain_weight * _INPUTS, penalty=penalty, lam=self.lam).weights[0])
