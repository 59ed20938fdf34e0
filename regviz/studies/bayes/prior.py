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
# This many rows nearly always show that a design matrix has full rank.
_RANK_SAMPLE = 1000


@dataclass(frozen=True)
class Prior:
    """The density e^(−rate·Ω(w)) of the weights.

    `evidence` is N for the logistic loss, and N/(2s²) for the squared loss. `noise_variance` is that s².
    """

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
        if not self.penalty.l1:
            return "gaussian"
        return "elastic" if self.penalty.l2 else "laplace"

    @property
    def width(self) -> float:
        """The σ of a Gaussian prior, or the scale of a Laplace prior."""
        return width_for(self.lam, self.penalty, self.evidence)

    def precision(self, factors: Floats) -> Floats:
        """Return 1/variance for weights with these penalty factors. For the elastic net it is approximate."""
        rates = self.rate * factors
        return np.asarray(2 * rates * self.penalty.l2 + (rates * self.penalty.l1) ** 2 / 2)

    def sample(self, factors: Floats, count: int, random: np.random.Generator) -> Floats:
        """Return (count, len(factors)) exact draws. A weight with a flat prior is left at 0."""
        draws = np.zeros((count, len(factors)))
        for index in np.flatnonzero(self.rate * factors):
            rate = self.rate * factors[index]
            draws[:, index] = _rejection_sample(rate * self.penalty.l1, rate * self.penalty.l2, count, random)
        return draws


def has_posterior(fit: Fit, inputs: Floats) -> bool:
    """Return whether prior × likelihood has a finite integral, given that the fit is not `unbounded`.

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


def _rejection_sample(linear: float, square: float, count: int, random: np.random.Generator) -> Floats:
    """Return draws from the density e^(−linear·|w| − square·w²), by rejection sampling.

    The narrower of its two factors proposes values, and the other is the probability of accepting them.
    """
    draws = np.empty(0)
    while len(draws) < count:
        if linear**2 > 2 * square:
            proposals = random.laplace(0, 1 / linear, count)
            costs = square * proposals**2
        else:
            proposals = random.normal(0, 1 / math.sqrt(2 * square), count)
            costs = linear * np.abs(proposals)
        draws = np.append(draws, proposals[random.exponential(size=count) >= costs])
    return draws[:count]
