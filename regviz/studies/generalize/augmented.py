"""The training, augmented (E + λΩ) and expected loss, and the effective dimension, against λ."""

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
from regviz.studies.base.lambda_range import coarse_grid, lambda_range
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import thinned_for_folds
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import USUAL_FOLDS, Folds, at_strengths, sweep, validate
from regviz.studies.base.verdicts import Best, ModelErrors, Verdict, best_of, mean_error
from regviz.studies.generalize.evaluation import Evaluation, errors_of, verdicts_on

# A singular value below this share of the largest is rounding.
_RANK_TOLERANCE = 1e-14


@dataclass(frozen=True, eq=False)
class AugmentedErrors:
    """Mean losses along a path of fits. `lams` is the part of `planned` that is done, largest λ first.

    The other arrays have one entry for each of `lams`. `expected` is NaN where it is not known, and `proved`
    marks the fits that are proved optimal. `terms` is the number of terms that are on, counting b. `best`
    and `verdicts` are given once the study is finished.
    """

    evaluation: Evaluation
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


@dataclass(frozen=True)
class AugmentedRequest(StudyRequest[AugmentedErrors]):
    """Fit the scene over its range of λ. `folds` are used only if the scene has no generator."""

    scene: Scene
    folds: Folds = USUAL_FOLDS

    def run_coarse(self) -> Iterator[StudyStep[AugmentedErrors]]:
        return self._run(is_coarse=True)

    def run(self) -> Iterator[StudyStep[AugmentedErrors]]:
        return self._run(is_coarse=False)

    def _run(self, *, is_coarse: bool) -> Iterator[StudyStep[AugmentedErrors]]:
        timer = StepTimer()
        evaluation = Evaluation.of(self.scene, self.folds)
        uses_folds = evaluation.source == "folds"
        scene = thinned_for_folds(self.scene, self.folds.seed)
        planned = lambda_range(scene).grid()
        if is_coarse:
            planned = coarse_grid(planned)
        # The share of the work that the fits to all points take.
        share = 1 / (1 + evaluation.folds.number) if uses_folds else 1.0
        fits: list[Fit] = []
        errors: list[ModelErrors] = []
        dimensions: list[float] = []

        def summary() -> AugmentedErrors:
            return AugmentedErrors(
                evaluation,
                planned,
                lams=planned[: len(fits)],
                training=np.array([fit.loss for fit in fits]),
                augmented=np.array([fit.objective for fit in fits]),
                expected=np.array([mean_error(model.new) for model in errors]),
                dimension=np.array(dimensions),
                proved=np.array([fit.status == "optimal" for fit in fits], dtype=bool),
                terms=1 + scene.lift.term_count - len(scene.model_options()["off"]),
            )

        for fit in sweep(scene, at_strengths(scene, planned)):
            fits.append(fit)
            errors.append(errors_of(scene, fit, rates=False))
            dimensions.append(effective_dimension(fit, scene.train))
            if timer.is_due:
                yield from timer.report(summary(), share * len(fits) / len(planned))
        result = summary()
        if uses_folds:
            for held_out, progress in validate(scene, planned, evaluation.folds, keep_scores=True):  # noqa: B007
                if timer.is_due:
                    yield from timer.report(result, share + (1 - share) * progress)
            assert held_out is not None
            assert held_out.scores is not None
            errors = [
                errors_of(scene, fit, rates=False, held_out=scores)
                for fit, scores in zip(fits, held_out.scores, strict=True)
            ]
            result = replace(result, expected=held_out.loss, proved=result.proved & held_out.optimal)
        if is_coarse:
            yield StudyStep(result)
            return
        # Under L0, cross-validation chooses a number of weights. One λ keeps a different number in each fold,
        # so a verdict on it could contradict that choice.
        has_verdicts = not (uses_folds and scene.settings.penalty == "l0")
        verdicts = verdicts_on(scene, errors, rates=False) if has_verdicts else ()
        yield StudyStep(replace(result, best=best_of(result.expected), verdicts=verdicts))


def effective_dimension(fit: Fit, points: Points) -> float:
    """Return the effective degrees of freedom of the fit, counting b.

    For L1 and L0 that is the number of non-zero weights. For L2 it is the trace of the hat matrix, and for
    the elastic net that trace over the non-zero weights. Each point is weighted by the curvature of its loss.
    The hinge loss has no curvature, so that of the squared loss is used.
    """
    factors = coefficient_factors(fit)
    active = switched_on(fit)
    if fit.penalty.l1 or not fit.penalty.convex:
        active &= coefficients(fit) != 0
    if not fit.penalize_intercept:
        active[0] = True
    if not fit.penalty.l2 or not active.any():
        return float(active.sum())
    loss = LOSSES[fit.loss_name] if LOSSES[fit.loss_name].smooth else LOSSES["squared"]
    curvatures = loss.derivatives(points.targets, fit.decision_function(points.inputs))[1]
    data_rows = fit.lift.design(points.inputs)[:, active] * np.sqrt(curvatures / len(points))[:, None]
    penalty_rows = np.diag(np.sqrt(2 * (fit.lam or 0.0) * fit.penalty.l2 * factors[active]))
    stacked = np.vstack([data_rows, penalty_rows])
    # The hat matrix is the top left block of the projection onto these columns. Scaling them leaves it alone.
    stacked /= np.maximum(np.abs(stacked).max(axis=0), 1e-300)
    basis, singular_values, _ = np.linalg.svd(stacked, full_matrices=False)
    is_kept = singular_values > _RANK_TOLERANCE * singular_values[0]
    return float((basis[: len(points), is_kept] ** 2).sum())
