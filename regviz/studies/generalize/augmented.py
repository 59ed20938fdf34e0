"""Training, augmented and expected error, and the effective dimension, against λ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import coefficient_factors, coefficients, switched_on
from regviz.studies.base.lambda_range import lambda_range
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.sampling import thinned_for_folds
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import USUAL_FOLDS, Folds, at_strengths, sweep, validate
from regviz.studies.base.verdicts import Best, ModelErrors, Verdict, best_of, mean_error
from regviz.studies.generalize.evidence import Setup, errors_of, verdicts_on


@dataclass(frozen=True, eq=False)
class Augmented:
    """Each array runs over `lams`, which is as much of `planned` as is done, largest first.

    The errors are losses, and `expected` is NaN where it is not known. `terms` counts b. `best` and
    `verdicts` are given once the study is finished.
    """

    setup: Setup
    planned: Floats
    lams: Floats
    training: Floats
    augmented: Floats
    expected: Floats
    dimension: Floats
    proved: Mask
    terms: int
    best: Best | None = None
    verdicts: tuple[Verdict | None, ...] = ()


def effective_dimension(fit: Fit, points: Points) -> float:
    """The non-zero weights for L1 and L0, the trace of the hat matrix for L2, and for the elastic net the
    trace over its non-zero weights. Each counts b.

    Points count by the curvature of their loss. The hinge has none, and borrows that of the squared loss.
    """
    factors, penalty = coefficient_factors(fit), fit.penalty
    active = coefficients(fit) != 0 if penalty.l1 or not penalty.convex else factors >= 0
    active[0] |= not fit.penalize_intercept
    active &= switched_on(fit)
    if not penalty.l2 or not active.any():
        return float(active.sum())
    loss = LOSSES[fit.loss_name] if LOSSES[fit.loss_name].smooth else LOSSES["squared"]
    curvature = loss.derivatives(points.targets, fit.decision_function(points.inputs))[1]
    rows = fit.lift.design(points.inputs)[:, active] * np.sqrt(curvature / len(curvature))[:, None]
    stacked = np.vstack([rows, np.diag(np.sqrt(2 * (fit.lam or 0.0) * penalty.l2 * factors[active]))])
    # The hat matrix is the top of the projection onto these columns, which no scaling of them changes.
    stacked /= np.maximum(np.abs(stacked).max(axis=0), 1e-300)
    directions, lengths, _ = np.linalg.svd(stacked, full_matrices=False)
    return float((directions[: len(rows), lengths > 1e-14 * lengths[0]] ** 2).sum())


def study_augmented(scene: Scene, folds: Folds = USUAL_FOLDS) -> Iterator[StudyStep[Augmented]]:
    """`folds` are used only if the scene has no generator."""
    timer, setup = StepTimer(), Setup.of(scene, folds)
    scene = thinned_for_folds(scene, folds.seed)
    planned = lambda_range(scene).grid()
    # The share of the work that the fits to all points take.
    share = 1 / (1 + setup.folds.number) if setup.source == "folds" else 1.0
    fits: list[Fit] = []
    errors: list[ModelErrors] = []
    dimensions: list[float] = []

    def summary() -> Augmented:
        return Augmented(
            setup,
            planned,
            lams=planned[: len(fits)],
            training=np.array([fit.loss for fit in fits]),
            augmented=np.array([fit.objective for fit in fits]),
            expected=np.array([mean_error(each.new) for each in errors]),
            dimension=np.array(dimensions),
            proved=np.array([fit.status == "optimal" for fit in fits], dtype=bool),
            terms=1 + len(scene.lift.exponents) - len(scene.model_options()["off"]),
        )

    for fit in sweep(scene, at_strengths(scene, planned)):
        fits.append(fit)
        errors.append(errors_of(scene, fit, rates=False))
        dimensions.append(effective_dimension(fit, scene.train))
        if timer.is_due:
            yield from timer.report(summary(), share * len(fits) / len(planned))
    result = summary()
    if setup.source == "folds":
        for held_out, progress in validate(scene, planned, setup.folds, keep_scores=True):  # noqa: B007
            if timer.is_due:
                yield from timer.report(result, share + (1 - share) * progress)
        assert held_out is not None
        assert held_out.scores is not None
        errors = [
            errors_of(scene, fit, rates=False, held_out=scores)
            for fit, scores in zip(fits, held_out.scores, strict=True)
        ]
        result = replace(result, expected=held_out.loss, proved=result.proved & held_out.optimal)
    # Under L0, cross-validation chooses a number of weights. One λ keeps a different number in each fold,
    # so a verdict on it could contradict that choice.
    has_verdicts = setup.source != "folds" or scene.settings.penalty != "l0"
    verdicts = verdicts_on(scene, errors, rates=False) if has_verdicts else ()
    yield StudyStep(replace(result, best=best_of(result.expected), verdicts=verdicts))
