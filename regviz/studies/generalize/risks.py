"""Empirical, expected and structural risk against the degree."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import Fit
from regviz.core.validation import HeldOut
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.sampling import thinned_for_folds
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import USUAL_FOLDS, Folds, sweep, validate
from regviz.studies.base.verdicts import ModelErrors, Verdict, mean_error
from regviz.studies.generalize.evidence import Setup, errors_of, verdicts_on
from regviz.studies.generalize.truth import best_error
from regviz.studies.generalize.vc import confidence_term, vc_dimension


@dataclass(frozen=True, eq=False)
class Risks:
    """Each array runs over the degrees from 0, as far as they are known, up to `max_degree`.

    `structural` is NaN where there is no bound. `arbitrary` marks the degrees at which the loss alone does
    not settle the fit, so that the one drawn is one of many. `proved` marks those at which it and the fits of
    all folds are settled and optimal. `verdicts` is empty until all degrees are known.
    """

    setup: Setup
    penalised: bool
    basis: str
    max_degree: int
    empirical: Floats
    expected: Floats
    structural: Floats
    dimensions: tuple[int, ...]
    arbitrary: Mask
    proved: Mask
    best_possible: float | None = None
    verdicts: tuple[Verdict | None, ...] = ()


class _Degree(NamedTuple):
    errors: ModelErrors
    arbitrary: bool
    proved: bool


def without_penalty(settings: Settings) -> Settings:
    """Return settings that give the same fits for every basis and every remembered penalty.

    With no penalty, all bases hold the same polynomials. But where many of those are equally good, the solver
    takes the one with the smallest weights, which depends on the basis. So monomials are always used, unless
    terms are switched off, which makes the bases different models.
    """
    basis = settings.basis if settings.off else "monomial"
    return replace(
        settings, regularized=False, penalty="l2", held="lam", strength=0.0, belief="plain", basis=basis
    )


def study_risks(
    scene: Scene, folds: Folds = USUAL_FOLDS, highest: int | None = None
) -> Iterator[StudyStep[Risks]]:
    """Fit every degree up to `highest`, which is by default the scene's limit."""
    timer, setup, penalised = StepTimer(), Setup.of(scene, folds), scene.settings.regularized
    degrees, rates = range(1 + (scene.max_degree if highest is None else highest)), scene.task == "classes"
    scene = thinned_for_folds(scene.with_width_as_lam(), folds.seed)
    settings = scene.settings if penalised else without_penalty(scene.settings)
    done: list[_Degree] = []

    def summary() -> Risks:
        empirical = np.array([mean_error(each.errors.train) for each in done])
        dimensions = tuple(vc_dimension(degree, settings.off) for degree in degrees[: len(done)])
        terms = [np.nan if scene.task == "regression" else confidence_term(h, setup.used) for h in dimensions]
        return Risks(
            setup,
            penalised,
            settings.basis,
            degrees[-1],
            empirical,
            expected=np.array([mean_error(each.errors.new) for each in done]),
            structural=empirical + terms,
            dimensions=dimensions,
            arbitrary=np.array([each.arbitrary for each in done], dtype=bool),
            proved=np.array([each.proved for each in done], dtype=bool),
        )

    for fit in sweep(scene, [replace(settings, degree=degree) for degree in degrees]):
        posed, held_out = scene.with_settings(replace(settings, degree=fit.lift.degree)), None
        for found, _ in _validate_like(posed, fit, setup):
            held_out = found
            if done and timer.is_due:
                yield from timer.report(summary(), len(done) / len(degrees))
        scores = None if held_out is None or held_out.scores is None else held_out.scores[0]
        arbitrary = _is_arbitrary(posed, fit)
        proved = fit.status == "optimal" and (held_out is None or bool(held_out.optimal[0]))
        done.append(
            _Degree(errors_of(scene, fit, rates=rates, held_out=scores), arbitrary, proved and not arbitrary)
        )
        if timer.is_due:
            yield from timer.report(summary(), len(done) / len(degrees))
    yield StudyStep(summary(), 0.999)
    best = None if scene.recipe is None else best_error(scene.recipe)
    verdicts = verdicts_on(scene, [each.errors for each in done], rates=rates)
    yield StudyStep(replace(summary(), best_possible=best, verdicts=verdicts))


def _validate_like(scene: Scene, fit: Fit, setup: Setup) -> Iterator[tuple[HeldOut | None, float]]:
    """Cross-validate the scene at its own λ or C, if its new points come from folds."""
    if setup.source != "folds":
        return iter(())
    settings = scene.settings
    # Under L1 there may be many optima, and a start that has seen the held-out points could pick one.
    start = None if settings.regularized else fit
    strengths = np.array([settings.strength])
    return validate(scene, strengths, setup.folds, held=settings.held, start=start, keep_scores=True)


def _is_arbitrary(scene: Scene, fit: Fit) -> bool:
    """Return whether no penalty acts, and the loss has either no optimum or plainly many."""
    if fit.status == "unbounded":
        return True
    if scene.settings.regularized and (fit.lam != 0 or not fit.penalty.convex):
        return False
    terms = 1 + len(fit.weights) - len(fit.off)
    return terms > len(np.unique(scene.train.inputs, axis=0)) or (
        fit.loss_name == "hinge" and fit.loss < 1e-9
    )
