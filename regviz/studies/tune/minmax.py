"""The Lagrangian L(w, λ) = E(w) + λ·(Ω(w) − C) around a solved fit w*, and its dual function.

L depends on the weights only through E and Ω, so fits at other budgets give the least L for each size Ω.
For the saddle, the weights are instead reduced to one number: w = a·w*, where a is called the scale. An
intercept that is not penalised keeps its fitted value. L(a, λ) then has a saddle at a = 1 and the fit's own
λ. The dual function g(λ) is the least L over all weights, so each of its values takes a fit.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats
from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA, Fit
from regviz.core.losses import LOSSES
from regviz.core.path import fit_path
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import coefficient_factors, constrained_coefficients, predictor_of
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.scoring import mean_loss, scores_at
from regviz.studies.base.steps import StudyStep

# An odd number, so that a = 1 is among the scales of a `Ray`.
SCALE_COUNT = 41
# How far a ray may reach to either side of a = 1, widest first.
_HALF_WIDTHS = 0.5 ** np.arange(0, 30, 0.5)
# The dual function is solved at these shares of `MinMax.top_lam`. It bends most near λ = 0.
_SHARES_BELOW = 0.5 * np.linspace(1, 0, 11)[1:-1] ** 2
_SHARES_ABOVE = np.linspace(0.5, 1, 9)
# Other budgets are fitted at these shares of the fit's own Ω, working outwards from it.
_SMALLER_SHARES = (0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2)
_LARGER_SHARES = (1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8)
# The fits at these two shares give the examples of a λ that is too large, and of one that is too small.
_UNDER_BUDGET_SHARE = 0.6
_OVER_BUDGET_SHARE = 1.5
# An example's λ and Ω must differ from the fit's own by at least this factor.
_LEAST_RATIO = 1.01


@dataclass(frozen=True, eq=False)
class Ray:
    """The loss E and the penalty Ω of the weights a·w*, at evenly spaced scales a that are centred on 1."""

    scales: Floats
    losses: Floats
    used: Floats

    def lagrangian(self, lams: ArrayLike, budget: float) -> Floats:
        """Return L with a row for each λ and a column for each scale. For one λ, return one row."""
        return np.asarray(self.losses + np.multiply.outer(lams, self.used - budget))


@dataclass(frozen=True, eq=False)
class Frontier:
    """The least loss at each of the rising `budgets` around that of a fit.

    `stronger` is a fit with a larger λ, which leaves budget unused. `weaker` is one with a smaller λ, which
    exceeds the budget. Either is None if the nearby budgets have no such fit.
    """

    budgets: Floats
    losses: Floats
    stronger: Fit | None
    weaker: Fit | None

    def lagrangian(self, lam: float, budget: float) -> Floats:
        """Return the least L of the weights whose Ω is each of `budgets`."""
        return self.losses + lam * (self.budgets - budget)


@dataclass(frozen=True, eq=False)
class MinMax:
    """What the min–max view draws for `fit`. Its axes of λ run from 0 to `top_lam`.

    `near` is short enough for the saddle's twist to show beside its curvature, and `far` is long enough for
    the gap λ·C to show. They and `frontier` are None if every penalised weight is 0. `dual` holds g at the
    rising values `dual_lams`, of which one is the fit's own.
    """

    fit: Fit
    top_lam: float
    frontier: Frontier | None
    near: Ray | None
    far: Ray | None
    dual_lams: Floats
    dual: Floats


@dataclass(frozen=True)
class MinMaxRequest(StudyRequest[MinMax]):
    """Evaluate the Lagrangian around `fit`, which is the fit of `scene` under a convex penalty."""

    scene: Scene
    fit: Fit

    def run(self) -> Iterator[StudyStep[MinMax]]:
        scene, fit = self.scene, self.fit
        timer = StepTimer()
        lam = fit.lam or 0.0
        line = _ScaledWeights(scene, fit)
        # With λ = 0 the fit gives no size to the axis, so use the mean price of the budget.
        top_lam = 2 * lam or (line.loss(0) - fit.loss) / (fit.budget or 1.0)
        top_lam = float(np.clip(top_lam, 2 * MIN_LAMBDA, MAX_LAMBDA)) if top_lam > 0 else 1.0
        frontier = near = far = None
        if fit.used > 0:
            frontier = _frontier(scene, fit)
            near = far = line.ray(line.half_width(top_lam / 2, rise=2.0, is_per_width=False))
            # The hinge loss has a crease at the fit, which looks the same however short the ray is.
            if LOSSES[fit.loss_name].smooth:
                near = line.ray(line.half_width(top_lam / 2, rise=0.6, is_per_width=True))
        dual = {lam: least_lagrangian(fit, fit.budget)}
        result = _with_dual(MinMax(fit, top_lam, frontier, near, far, np.empty(0), np.empty(0)), dual)
        total = len(_SHARES_BELOW) + len(_SHARES_ABOVE)
        # Each half of the dual function is warm-started from the fit, and works outwards.
        for shares in (_SHARES_BELOW, _SHARES_ABOVE):
            lams = [each for each in (top_lam * shares).tolist() if each >= MIN_LAMBDA and each != lam]
            if not lams:
                # The fit's own λ is already the least that is allowed.
                continue
            options = scene.model_options()
            for other in fit_path(scene.train.inputs, scene.train.targets, lams, start=fit, **options):
                if other.status == "optimal" and other.lam is not None:
                    dual[other.lam] = least_lagrangian(other, fit.budget)
                if timer.is_due:
                    yield from timer.report(_with_dual(result, dual), len(dual) / total, is_coarse=True)
        yield StudyStep(_with_dual(result, dual))


def least_lagrangian(fit: Fit, budget: float) -> float:
    """Return L at this fit's own weights and λ, which is the dual function at that λ."""
    return fit.loss + (fit.lam or 0.0) * (fit.used - budget)


def _frontier(scene: Scene, fit: Fit) -> Frontier:
    fits = {1.0: fit}
    for shares in (_SMALLER_SHARES, _LARGER_SHARES):
        other = fit
        for share in shares:
            other = fits[share] = scene.configured(held="budget", strength=share * fit.used).fitted(other)
    shares_in_order = sorted(fits)
    budgets = fit.used * np.array(shares_in_order)
    losses = np.array([fits[share].loss for share in shares_in_order])
    if fit.budget > budgets[-1]:
        # The fit leaves this much budget unused, so no larger budget lowers the loss.
        budgets, losses = np.append(budgets, 1.2 * fit.budget), np.append(losses, fit.loss)
    lam, under, over = fit.lam or 0.0, fits[_UNDER_BUDGET_SHARE], fits[_OVER_BUDGET_SHARE]
    is_stronger = under.status == "optimal" and (under.lam or 0.0) > _LEAST_RATIO * lam
    is_weaker = over.status == "optimal" and _LEAST_RATIO * (over.lam or 0.0) < lam
    is_over = over.used > _LEAST_RATIO * fit.budget
    return Frontier(budgets, losses, under if is_stronger else None, over if is_weaker and is_over else None)


def _with_dual(result: MinMax, dual: dict[float, float]) -> MinMax:
    lams = sorted(dual)
    return replace(result, dual_lams=np.array(lams), dual=np.array([dual[lam] for lam in lams]))


class _ScaledWeights:
    """Evaluates E and Ω when all the penalised coefficients of a fit are multiplied by one number."""

    def __init__(self, scene: Scene, fit: Fit) -> None:
        self._fit = fit
        self._targets = scene.train.targets
        self._coefficients = constrained_coefficients(fit)
        self._scaled_scores = scores_at(predictor_of(fit, self._coefficients), scene.train.inputs)
        self._fixed_score = 0.0 if fit.penalize_intercept else fit.intercept

    def loss(self, scale: float) -> float:
        """Return E at this scale."""
        return mean_loss(self._fit.loss_name, self._targets, self._fixed_score + scale * self._scaled_scores)

    def used(self, scale: float) -> float:
        """Return Ω at this scale."""
        return float(coefficient_factors(self._fit) @ self._fit.penalty.terms(scale * self._coefficients))

    def half_width(self, lam: float, rise: float, *, is_per_width: bool) -> float:
        """Return the widest half-width within which E + λ*·Ω rises by no more than `rise` times a gap.

        The gap is `lam`·C or, if `is_per_width`, what `lam`·Ω gains over that half-width.
        """
        fit = self._fit
        for width in _HALF_WIDTHS.tolist():
            highest = max(self.loss(a) + (fit.lam or 0.0) * self.used(a) for a in (1 - width, 1 + width))
            gap = lam * (self.used(1 + width) - fit.used if is_per_width else fit.budget)
            if highest - fit.objective <= rise * gap:
                break
        return float(width)

    def ray(self, half_width: float) -> Ray:
        """Return E and Ω at scales from 1 − `half_width` to 1 + `half_width`."""
        scales = 1 + half_width * np.linspace(-1, 1, SCALE_COUNT)
        return Ray(scales, np.array([self.loss(a) for a in scales]), np.array([self.used(a) for a in scales]))
