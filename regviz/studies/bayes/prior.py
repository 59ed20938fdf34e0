"""The prior that a penalty stands for.

Minus the log of the posterior is `evidence`·(E + λ·Ω) and a constant. So the likelihood is e^(−evidence·E),
and the prior e^(−rate·Ω) with rate = evidence·λ.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.penalties import Penalty
from regviz.scene.prior_width import likelihood_scale_of, width_for
from regviz.scene.settings import Settings
from regviz.studies.base.coefficients import switched_on

LIKELIHOODS = ("logistic", "squared")
Family = Literal["flat", "gaussian", "laplace", "elastic"]
# So many rows nearly always settle the rank of a design matrix.
_RANK_SAMPLE = 1000


@dataclass(frozen=True)
class Prior:
    """`noise_variance` is the s² that the squared loss assumes. It is already part of `evidence`."""

    penalty: Penalty
    evidence: float
    lam: float
    noise_variance: float = Settings.noise_variance

    @staticmethod
    def of(fit: Fit, count: int, noise_variance: float) -> Prior:
        """Return the prior behind a fit to `count` points."""
        evidence = likelihood_scale_of(fit.loss_name, count, noise_variance)
        return Prior(fit.penalty, evidence, fit.lam or 0.0, noise_variance)

    @property
    def rate(self) -> float:
        return self.evidence * self.lam

    @property
    def family(self) -> Family:
        if not self.lam:
            return "flat"
        return "gaussian" if not self.penalty.l1 else "elastic" if self.penalty.l2 else "laplace"

    @property
    def width(self) -> float:
        """A Gaussian's σ, or a Laplace prior's scale."""
        return width_for(self.lam, self.penalty, self.evidence)

    def precision(self, factors: Floats) -> Floats:
        """One over each weight's variance: exact for a Gaussian or a Laplace prior, and rough between."""
        rates = self.rate * factors
        return np.asarray(2 * rates * self.penalty.l2 + (rates * self.penalty.l1) ** 2 / 2)

    def sample(self, factors: Floats, count: int, random: np.random.Generator) -> Floats:
        """(count, len(factors)) exact draws. A weight with a flat prior cannot be drawn, and is left at 0."""
        found = np.zeros((count, len(factors)))
        for index in np.flatnonzero(self.rate * factors):
            rate = self.rate * factors[index]
            found[:, index] = _sample(rate * self.penalty.l1, rate * self.penalty.l2, count, random)
        return found


def has_posterior(fit: Fit, inputs: Floats) -> bool:
    """Whether prior × likelihood has a finite integral, given that the fit is not `unbounded`.

    Under a flat prior the points alone must determine every weight, so the design matrix needs full rank.
    """
    if fit.lam:
        return True
    sample = inputs[:: 1 + len(inputs) // _RANK_SAMPLE]
    return _has_full_rank(fit, sample) or (len(sample) < len(inputs) and _has_full_rank(fit, inputs))


def _has_full_rank(fit: Fit, inputs: Floats) -> bool:
    design = fit.lift.design(inputs)[:, switched_on(fit)]
    sizes = np.abs(design).max(axis=0)
    # Each column is scaled to size 1, so that the answer does not depend on the units of the points.
    return bool(sizes.all() and np.linalg.matrix_rank(design / sizes) == len(sizes))


def _sample(linear: float, square: float, count: int, random: np.random.Generator) -> Floats:
    """From e^(−linear·|w| − square·w²): the narrower factor proposes, and the other accepts."""
    found = np.empty(0)
    while len(found) < count:
        if linear**2 > 2 * square:
            trials = random.laplace(0, 1 / linear, count)
            costs = square * trials**2
        else:
            trials = random.normal(0, 1 / math.sqrt(2 * square), count)
            costs = linear * np.abs(trials)
        found = np.append(found, trials[random.exponential(size=count) >= costs])
    return found[:count]
