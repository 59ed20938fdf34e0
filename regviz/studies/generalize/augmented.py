"""Training, augmented and expected error, and the effective dimension, against λ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import MIN_LAMBDA, Fit
from regviz.core.losses import LOSSES
from regviz.scene.scene import Examples, Scene
from regviz.studies.design import factors_of, switched_on, values_of
from regviz.studies.generalize.sweep import Judged, Setup, least_at, sweep
from regviz.studies.pacing import gathered
from regviz.studies.sampling import thinned
from regviz.studies.steps import Step

LAMS = np.geomspace(1e3, MIN_LAMBDA, 61)


@dataclass(frozen=True, eq=False)
class Augmented:
    """Each array runs over `lams`, largest first. The errors are losses. `terms` counts b."""

    setup: Setup
    lams: Floats
    training: Floats
    augmented: Floats
    expected: Floats
    dimension: Floats
    proved: Mask
    terms: int

    @property
    def best(self) -> int | None:
        """Where the expected loss is least, once all are known. On a plateau, at its inner end."""
        if len(self.lams) < len(LAMS) or (least := least_at(self.expected)) is None:
            return None
        ties = np.flatnonzero(self.expected <= self.expected[least] * (1 + 1e-6))
        return int(ties[0] or ties[-1])


def effective_dimension(fit: Fit, examples: Examples) -> float:
    """The non-zero weights for L1 and L0, the trace of the hat matrix for L2, and for the elastic net the
    trace over its non-zero weights. Each counts b.

    Points count by the curvature of their loss. The hinge has none, and borrows that of the squared loss.
    """
    factors, penalty = factors_of(fit), fit.penalty
    active = values_of(fit) != 0 if penalty.l1 or not penalty.convex else factors >= 0
    active[0] |= not fit.penalize_intercept
    active &= switched_on(fit)
    if not penalty.l2 or not active.any():
        return float(active.sum())
    loss = LOSSES[fit.loss_name] if LOSSES[fit.loss_name].smooth else LOSSES["squared"]
    curvature = loss.derivatives(examples.targets, fit.decision_function(examples.inputs))[1]
    rows = fit.lift.design(examples.inputs)[:, active] * np.sqrt(curvature / len(curvature))[:, None]
    stacked = np.vstack([rows, np.diag(np.sqrt(2 * (fit.lam or 0.0) * penalty.l2 * factors[active]))])
    # The hat matrix is the top of the projection onto these columns, which no scaling of them changes.
    stacked /= np.maximum(np.abs(stacked).max(axis=0), 1e-300)
    directions, lengths, _ = np.linalg.svd(stacked, full_matrices=False)
    return float((directions[: len(rows), lengths > 1e-14 * lengths[0]] ** 2).sum())


def study_augmented(scene: Scene) -> Iterator[Step[Augmented]]:
    setup, examples = Setup.of(scene), thinned(scene).examples()
    terms = 1 + len(scene.lift.exponents) - len(scene.model_options()["off"])
    penalised = replace(scene.settings, regularized=True)

    def measures(each: Judged) -> tuple[float, ...]:
        fit = each.fit
        return fit.loss, fit.objective, each.expected_loss, effective_dimension(fit, examples), each.proved

    def summary(done: list[tuple[float, ...]]) -> Augmented:
        training, augmented, expected, dimension, proved = np.reshape(done, (-1, 5)).T
        return Augmented(
            setup, LAMS[: len(done)], training, augmented, expected, dimension, proved > 0, terms
        )

    judged = sweep(scene, (penalised.holding("lam", lam) for lam in LAMS.tolist()))
    return gathered((None if each is None else measures(each) for each in judged), len(LAMS), summary)
