"""Empirical, expected and structural risk against the degree.

The empirical risk is the error on the training points, and the expected risk that on new points. The
structural risk is the VC bound on the expected risk: the empirical risk plus the VC confidence.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import Fit
from regviz.core.validation import HeldOut
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import thinned_for_folds
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import USUAL_FOLDS, Folds, sweep, validate
from regviz.studies.base.verdicts import ModelErrors, Verdict, mean_error
from regviz.studies.generalize.evaluation import Evaluation, errors_of, verdicts_on
from regviz.studies.generalize.truth import best_error
from regviz.studies.generalize.vc import confidence_term, linear_vc_dimension

# High degrees take longest, so above this one a coarse pass fits only the highest.
_LAST_COARSE_DEGREE = 6
# With folds each degree takes six fits, so there is time for fewer.
_COARSE_DEGREES_WITH_FOLDS = (0, 1, 2, 3, 4, 10)


@dataclass(frozen=True, eq=False)
class Risks:
    """The three risks. Each array has one entry for each degree from 0 that is done, up to `max_degree`.

    `structural` is NaN where there is no bound, and `dimensions` holds the VC dimensions. `arbitrary` marks
    the degrees at which many fits have the least loss, so that the one drawn is one of many. `proved` marks
    those at which the fit is unique, and it and the fits of all folds are proved optimal. `best_possible`
    (the Bayes error, if it is known) and `verdicts` are given once the study is finished.

    A coarse result fits only some degrees. The errors at the `skipped` ones lie on the line between their
    neighbours, and serve only to draw that line.
    """

    evaluation: Evaluation
    penalised: bool
    basis: str
    max_degree: int
    empirical: Floats
    expected: Floats
    structural: Floats
    dimensions: tuple[int, ...]
    arbitrary: Mask
    proved: Mask
    skipped: Mask
    best_possible: float | None = None
    verdicts: tuple[Verdict | None, ...] = ()


class _DegreeResult(NamedTuple):
    degree: int
    errors: ModelErrors
    arbitrary: bool
    proved: bool


def unpenalised_settings(settings: Settings) -> Settings:
    """Return settings that give the same fits for every basis and every remembered penalty.

    With no penalty, all bases hold the same polynomials. But where many of those are equally good, the solver
    takes the one with the smallest weights, which depends on the basis. So monomials are always used, unless
    terms are switched off, which makes the bases different models.
    """
    basis = settings.basis if settings.off else "monomial"
    return replace(
        settings, regularized=False, penalty="l2", held="lam", strength=0.0, belief="plain", basis=basis
    )


@dataclass(frozen=True)
class RisksRequest(StudyRequest[Risks]):
    """Fit every degree up to `highest`, which is by default the scene's limit.

    `folds` are used only if the scene has no generator.
    """

    scene: Scene
    folds: Folds = USUAL_FOLDS
    highest: int | None = None

    def run_coarse(self) -> Iterator[StudyStep[Risks]]:
        return self._run(is_coarse=True)

    def run(self) -> Iterator[StudyStep[Risks]]:
        return self._run(is_coarse=False)

    def _run(self, *, is_coarse: bool) -> Iterator[StudyStep[Risks]]:
        timer = StepTimer()
        evaluation = Evaluation.of(self.scene, self.folds)
        scene = thinned_for_folds(self.scene.with_width_as_lam(), self.folds.seed)
        settings = scene.settings if scene.settings.regularized else unpenalised_settings(scene.settings)
        max_degree = scene.max_degree if self.highest is None else self.highest
        degrees = _coarse_degrees(max_degree, evaluation) if is_coarse else list(range(max_degree + 1))
        if is_coarse and len(degrees) > max_degree:
            return
        rates = scene.task == "classes"
        results: list[_DegreeResult] = []

        def summary() -> Risks:
            fitted = degrees[: len(results)]
            covered = range(max(fitted, default=-1) + 1)

            def at_each_degree(errors: list[float]) -> Floats:
                return np.interp(covered, fitted, errors) if is_coarse and fitted else np.array(errors)

            empirical = at_each_degree([mean_error(result.errors.train) for result in results])
            lifts = (replace(scene.lift, degree=degree) for degree in covered)
            dimensions = tuple(linear_vc_dimension(lift.term_count, settings.off) for lift in lifts)
            confidences = [
                confidence_term(h, evaluation.fitted_count) if rates else np.nan for h in dimensions
            ]
            return Risks(
                evaluation,
                settings.regularized,
                settings.basis,
                max_degree,
                empirical,
                expected=at_each_degree([mean_error(result.errors.new) for result in results]),
                structural=empirical + confidences,
                dimensions=dimensions,
                arbitrary=np.isin(covered, [result.degree for result in results if result.arbitrary]),
                proved=np.isin(covered, [result.degree for result in results if result.proved]),
                skipped=~np.isin(covered, fitted),
            )

        for fit in _fit_degrees(scene.with_settings(settings), degrees):
            at_degree = scene.with_settings(replace(settings, degree=fit.lift.degree))
            held_out = None
            for held_out, _ in _validate_degree(at_degree, fit, evaluation):  # noqa: B007
                if results and timer.is_due:
                    yield from timer.report(summary(), len(results) / len(degrees))
            scores = None if held_out is None or held_out.scores is None else held_out.scores[0]
            errors = errors_of(scene, fit, rates=rates, held_out=scores)
            is_arbitrary = _is_arbitrary(at_degree, fit)
            is_optimal = fit.status == "optimal" and (held_out is None or bool(held_out.optimal[0]))
            is_proved = is_optimal and not is_arbitrary
            results.append(_DegreeResult(fit.lift.degree, errors, is_arbitrary, is_proved))
            if timer.is_due:
                yield from timer.report(summary(), len(results) / len(degrees))
        if is_coarse:
            yield StudyStep(summary())
            return
        # The curves can be drawn while the Bayes error is integrated.
        yield from timer.report(summary(), 1, is_coarse=True)
        best_possible = None if scene.recipe is None else best_error(scene.recipe)
        verdicts = verdicts_on(scene, [result.errors for result in results], rates=rates)
        yield StudyStep(replace(summary(), best_possible=best_possible, verdicts=verdicts))


def _coarse_degrees(max_degree: int, evaluation: Evaluation) -> list[int]:
    """Return the degrees that a coarse pass fits."""
    if evaluation.source == "folds":
        return [degree for degree in _COARSE_DEGREES_WITH_FOLDS if degree <= max_degree]
    return [*range(min(_LAST_COARSE_DEGREE + 1, max_degree)), max_degree]


def _fit_degrees(scene: Scene, degrees: list[int]) -> Iterator[Fit]:
    """Yield the fit at each degree. It starts afresh after a gap, which is quicker than a distant start."""
    for _, run in groupby(enumerate(degrees), key=lambda pair: pair[1] - pair[0]):
        yield from sweep(scene, [replace(scene.settings, degree=degree) for _, degree in run])


def _validate_degree(
    scene: Scene, fit: Fit, evaluation: Evaluation
) -> Iterator[tuple[HeldOut | None, float]]:
    """Cross-validate the scene at its own λ or C, if its new points come from folds."""
    if evaluation.source != "folds":
        return iter(())
    settings = scene.settings
    # Under L1 there may be many optima, and a start that has seen the held-out points could pick one.
    start = None if settings.regularized else fit
    strengths = np.array([settings.strength])
    return validate(scene, strengths, evaluation.folds, held=settings.held, start=start, keep_scores=True)


def _is_arbitrary(scene: Scene, fit: Fit) -> bool:
    """Return whether no penalty acts, and the loss has either no optimum or plainly many."""
    if fit.status == "unbounded":
        return True
    if scene.settings.regularized and (fit.lam != 0 or not fit.penalty.convex):
        return False
    terms = 1 + len(fit.weights) - len(fit.off)
    has_too_many_terms = terms > len(np.unique(scene.train.inputs, axis=0))
    return has_too_many_terms or (fit.loss_name == "hinge" and fit.loss < 1e-9)
