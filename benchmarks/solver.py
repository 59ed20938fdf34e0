"""The solver beside scikit-learn, skglm and cvxpy, on 200 noisy moons at degree 6 with logistic loss.

Every rival gets the raw points, lifts them and fits from its previous answer. Each peer runs at the loosest
of its tolerances that keeps every objective within 1e-8 of the best known, which is what `optimal` promises.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from functools import partial

import cvxpy as cp
import numpy as np
from skglm import SparseLogisticRegression
from sklearn.linear_model import LogisticRegression

from benchmarks.timing import Row, median_ms
from regviz.core.arrays import Floats
from regviz.core.features import Lift, minmax_scale
from regviz.core.fit import Fit, fit
from regviz.core.penalties import PENALTIES
from regviz.scene.generators import Recipe, generate

# Step of the drag -> weights and intercept.
Rival = Callable[[int], tuple[Floats, float]]

_STEPS = 40
_ACCURACY = 1e-8
_TOLERANCES = [10.0**-power for power in range(3, 13)]
_POINTS = generate(Recipe("moons", count=200, noise=0.6))[0]
_LABELS = _POINTS.labels
_LIFT = Lift(6, "monomial", minmax_scale(_POINTS.xy))
_TURNS = 2 * np.pi * np.arange(_STEPS) / _STEPS
# The point nearest the middle, where it matters to the fit, is dragged round a circle across the boundary.
_DRAG = np.repeat(_POINTS.xy[None], _STEPS, axis=0)
_DRAG[:, np.hypot(*_POINTS.xy.T).argmin()] += 0.2 * np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_BUDGETS = 5 + 0.5 * np.sin(_TURNS)


def rows() -> Iterator[Row]:
    peers = {f"scikit-learn {name}": partial(_sklearn, name, 1e-4) for name in ("newton-cholesky", "lbfgs")}
    yield _refit_row("l2", 1e-4, peers, target=4)
    yield _refit_row("l1", 1e-3, {"skglm": partial(_skglm, 1e-3)}, target=3)
    for penalty in ("l1", "l2"):
        yield _budget_row(penalty, target=20)


def _refit_row(penalty: str, lam: float, peers: dict[str, Callable[[float], Rival]], target: float) -> Row:
    def objective(step: int, w: Floats, b: float) -> float:
        return _loss(_DRAG[step], w, b) + lam * float(PENALTIES[penalty].value(w))

    ours = _ours(lambda step: {"points": _DRAG[step], "penalty": penalty, "lam": lam})
    return _race(f"Refit after one point moves, {penalty.upper()}", ours, peers, objective, target)


def _budget_row(penalty: str, target: float) -> Row:
    def objective(step: int, w: Floats, b: float) -> float:
        # Overspending must not pass for accuracy.
        share = min(1.0, _BUDGETS[step] / float(PENALTIES[penalty].value(w)))
        return _loss(_POINTS.xy, w * share, b)

    ours = _ours(lambda step: {"points": _POINTS.xy, "penalty": penalty, "budget": _BUDGETS[step]})
    peers = {"cvxpy with Clarabel": partial(_cvxpy, penalty)}
    return _race(f"Given C, find w and λ, {penalty.upper()}", ours, peers, objective, target)


def _race(
    work: str,
    ours: Rival,
    peers: dict[str, Callable[[float], Rival]],
    objective: Callable[[int, Floats, float], float],
    target: float,
) -> Row:
    def objectives(rival: Rival) -> Floats:
        return np.array([objective(step, *rival(step)) for step in range(_STEPS)])

    def as_accurate(name: str) -> Rival:
        for tolerance in _TOLERANCES:
            excess = objectives(rival := peers[name](tolerance)) / reached - 1
            if excess.min() < -_ACCURACY:
                raise AssertionError(f"{work}: {name} found a lower objective than ours")
            if excess.max() <= _ACCURACY:
                return rival
        raise AssertionError(f"{work}: {name} does not reach our accuracy")

    reached = objectives(ours)
    with warnings.catch_warnings(action="ignore"):
        rivals = [ours, *map(as_accurate, peers)]
        ours_ms, *peers_ms = median_ms(*(lambda run, rival=rival: rival(run % _STEPS) for rival in rivals))
    peer_ms, peer = min(zip(peers_ms, peers, strict=True))
    return Row(work, ours_ms, peer, peer_ms, target)


def _loss(xy: Floats, w: Floats, b: float) -> float:
    return float(np.logaddexp(0, -_LABELS * (_LIFT.matrix(xy) @ w + b)).mean())


def _ours(question: Callable[[int], dict]) -> Rival:
    last: Fit | None = None

    def refit(step: int) -> tuple[Floats, float]:
        nonlocal last
        last = fit(targets=_LABELS, degree=_LIFT.degree, scale=_LIFT.scale, start=last, **question(step))
        if last.status != "optimal":
            raise AssertionError(f"our fit is {last.status}")
        return last.weights, last.intercept

    return refit


def _estimator(model: LogisticRegression | SparseLogisticRegression) -> Rival:
    def refit(step: int) -> tuple[Floats, float]:
        model.fit(_LIFT.matrix(_DRAG[step]), _LABELS)
        return model.coef_[0], np.ravel(model.intercept_)[0]

    return refit


def _sklearn(solver: str, lam: float, tolerance: float) -> Rival:
    strength = 1 / (2 * len(_LABELS) * lam)
    return _estimator(
        LogisticRegression(C=strength, solver=solver, tol=tolerance, max_iter=10_000, warm_start=True)
    )


def _skglm(lam: float, tolerance: float) -> Rival:
    return _estimator(SparseLogisticRegression(alpha=lam, tol=tolerance, max_iter=100, warm_start=True))


def _cvxpy(penalty: str, tolerance: float) -> Rival:
    """The points stand still, so cvxpy lifts them and compiles the problem only once."""
    w, b, budget = cp.Variable(len(_LIFT.exponents)), cp.Variable(), cp.Parameter(nonneg=True)
    loss = cp.mean(cp.logistic(-cp.multiply(_LABELS, _LIFT.matrix(_POINTS.xy) @ w + b)))
    problem = cp.Problem(
        cp.Minimize(loss), [(cp.norm1(w) if penalty == "l1" else cp.sum_squares(w)) <= budget]
    )

    def solve(step: int) -> tuple[Floats, float]:
        budget.value = _BUDGETS[step]
        problem.solve(cp.CLARABEL, tol_gap_abs=tolerance, tol_gap_rel=tolerance, tol_feas=tolerance)
        return w.value, float(b.value)

    return solve
