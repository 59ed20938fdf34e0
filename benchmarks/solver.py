"""The solver beside scikit-learn, skglm and cvxpy, on noisy moons at degree 6.

Every solver gets the raw points and lifts them. In a warm row it starts from its previous answer if it can,
and in a cold row nobody does. Each peer runs at the loosest of its tolerances that keeps every objective
within 1e-8 of ours, which is what `optimal` promises. `SVC` reaches that at no tolerance, and runs at 1e-6.
"""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import cvxpy as cp
import numpy as np
from skglm import SparseLogisticRegression
from sklearn import config_context
from sklearn.linear_model import LogisticRegression, LogisticRegressionCV
from sklearn.svm import SVC

from benchmarks.timing import FAST_SKLEARN, Row, median_ms
from regviz.core.arrays import Floats
from regviz.core.features import Lift, minmax_scale
from regviz.core.fit import Fit, fit
from regviz.core.losses import LOSSES
from regviz.core.path import fit_path
from regviz.core.penalties import PENALTIES
from regviz.core.validation import cross_validate, fold_numbers
from regviz.scene.generators import Recipe, generate

# Takes a step of the drag, fits that step's problem, and returns the weights and the intercept.
Refit = Callable[[int], tuple[Floats, float]]
# For each peer's name, a function that takes a tolerance and returns its refit.
Peers = dict[str, Callable[[float], Refit]]

_STEPS = 40
# Cold fits are slow and all alike, so fewer are enough.
_COLD_STEPS = 5
_ACCURACY = 1e-8
_TOLERANCES = [10.0**-power for power in range(3, 13)]
_ANGLES = 2 * np.pi * np.arange(_STEPS) / _STEPS
_BUDGETS = 5 + 0.5 * np.sin(_ANGLES)
_LAMS = np.logspace(0, -6, 60)
_L2_SOLVERS = ("newton-cholesky", "lbfgs", "newton-cg")


class _Moons:
    """The point nearest the middle, where it matters to the fit, is dragged to and fro over the boundary.

    `warm` says whether each fit may start from the one before.
    """

    def __init__(self, count: int, *, warm: bool) -> None:
        points = generate(Recipe("moons", count=count, noise=0.6))[0]
        self.count = count
        self.xy = points.inputs
        self.labels = points.targets
        self.warm = warm
        self.steps = _STEPS if warm else _COLD_STEPS
        self.start_name = "Warm" if warm else "Cold"
        self.lift = Lift(6, "monomial", minmax_scale(self.xy))
        # All the points at each step of the drag, (steps, N, 2).
        self.positions = np.repeat(self.xy[None], _STEPS, axis=0)
        self.positions[:, np.hypot(*self.xy.T).argmin()] += 0.2 * np.column_stack(
            [np.cos(_ANGLES), np.sin(_ANGLES)]
        )

    def loss(self, name: str, xy: Floats, w: Floats, b: float) -> float:
        return float(LOSSES[name].value(self.labels, self.lift.matrix(xy) @ w + b).mean())

    def objective(self, loss: str, penalty: str, lam: float, step: int, w: Floats, b: float) -> float:
        return self.loss(loss, self.positions[step], w, b) + lam * float(PENALTIES[penalty].value(w))


def rows() -> Iterator[Row]:
    """Run the comparisons, and yield a row of the table for each."""
    with config_context(**FAST_SKLEARN):
        yield from _single_fits(warm=True)
        # The targets of these fits are for dragging, which is always warm.
        yield from (replace(row, target=None) for row in _single_fits(warm=False))
        for count, warm, target in ((200, True, 2), (2000, True, 2), (200, False, 1), (2000, False, None)):
            yield _hinge_row(_Moons(count, warm=warm), 1e-4, target)
        yield _validation_row(_Moons(200, warm=False), target=5)


def _single_fits(*, warm: bool) -> Iterator[Row]:
    for count, l2_target, l1_target in ((200, 4, 3), (2000, 2, 2), (20_000, 2, 2)):
        moons = _Moons(count, warm=warm)
        peers: Peers = {f"scikit-learn {name}": partial(_sklearn, moons, name, 1e-4) for name in _L2_SOLVERS}
        yield _logistic_row(moons, "l2", 1e-4, peers, l2_target)
        # scikit-learn's saga is slower than these, and its liblinear has no warm start.
        peers = {"skglm": partial(_skglm, moons, 1e-3)}
        if not warm:
            peers["scikit-learn liblinear"] = partial(_liblinear, moons, 1e-3)
        yield _logistic_row(moons, "l1", 1e-3, peers, l1_target)
    for penalty in ("l1", "l2"):
        yield _budget_row(_Moons(200, warm=warm), penalty, target=20)


def _logistic_row(moons: _Moons, penalty: str, lam: float, peers: Peers, target: float) -> Row:
    ours = _ours(moons, lambda step: {"points": moons.positions[step], "penalty": penalty, "lam": lam})
    work = f"{moons.start_name}: {moons.count:,} points, {penalty.upper()}"
    return _compare(work, moons, ours, peers, partial(moons.objective, "logistic", penalty, lam), target)


def _budget_row(moons: _Moons, penalty: str, target: float) -> Row:
    def objective(step: int, w: Floats, b: float) -> float:
        # Overspending must not pass for accuracy.
        share = min(1.0, _BUDGETS[step] / float(PENALTIES[penalty].value(w)))
        return moons.loss("logistic", moons.xy, w * share, b)

    ours = _ours(moons, lambda step: {"points": moons.xy, "penalty": penalty, "budget": _BUDGETS[step]})
    peers: Peers = {_cold_only("cvxpy with Clarabel", moons): partial(_cvxpy, moons, penalty)}
    work = f"{moons.start_name}: given C, find w and λ, {penalty.upper()}"
    return _compare(work, moons, ours, peers, objective, target)


def _cold_only(peer: str, moons: _Moons) -> str:
    """Return the name of a peer that cannot start from its last answer. In a warm row, the name says so."""
    return f"{peer}, which has no warm start" if moons.warm else peer


def _hinge_row(moons: _Moons, lam: float, target: float | None) -> Row:
    work = f"{moons.start_name}: hinge, {moons.count:,} points, L2"
    objective = partial(moons.objective, "hinge", "l2", lam)
    ours = _ours(moons, lambda step: {"points": moons.positions[step], "loss": "hinge", "lam": lam})
    peer = _estimator(moons, SVC(kernel="linear", tol=1e-6, C=1 / (2 * moons.count * lam)))
    for step in range(moons.steps):
        if objective(step, *peer(step)) < objective(step, *ours(step)) * (1 - _ACCURACY):
            raise AssertionError(f"{work}: SVC found a lower objective than ours")
    ours_ms, peer_ms = _timed(moons, [ours, peer])
    return Row(work, ours_ms, _cold_only("scikit-learn SVC", moons), peer_ms, target)


def _validation_row(moons: _Moons, target: float) -> Row:
    """Time cross-validation on the same folds. The objective must be accurate in each fold at each λ."""
    numbers = fold_numbers(moons.labels, 5, 0, stratified=True)
    splits = [(np.flatnonzero(numbers != fold), np.flatnonzero(numbers == fold)) for fold in range(5)]
    model = {"degree": moons.lift.degree, "scale": moons.lift.scale}
    paths = [fit_path(moons.xy[rows], moons.labels[rows], _LAMS, **model) for rows, _ in splits]
    reached = np.array([[result.objective for result in path] for path in paths])

    def peer(solver: str, tolerance: float) -> LogisticRegressionCV:
        strengths = 1 / (2 * len(splits[0][0]) * _LAMS)
        options = {"cv": splits, "solver": solver, "tol": tolerance, "max_iter": 10_000, "refit": False}
        return LogisticRegressionCV(Cs=strengths, **options).fit(moons.lift.matrix(moons.xy), moons.labels)

    def excess(solver: str, tolerance: float) -> Floats:
        weights, design = peer(solver, tolerance).coefs_paths_[1], np.roll(moons.lift.design(moons.xy), -1, 1)
        losses = [
            LOSSES["logistic"].value(moons.labels[rows], w @ design[rows].T).mean(axis=1)
            for (rows, _), w in zip(splits, weights, strict=True)
        ]
        return (losses + _LAMS * (weights[..., :-1] ** 2).sum(axis=-1)) / reached - 1

    work = "Cold: 5-fold validation over 60 λ"
    with warnings.catch_warnings(action="ignore"):
        tolerances = {name: _loosest_tolerance(work, partial(excess, name)) for name in _L2_SOLVERS}
        peers = {
            f"LogisticRegressionCV {name}": lambda _, name=name, tolerance=tolerance: peer(name, tolerance)
            for name, tolerance in tolerances.items()
            if tolerance
        }
        ours = partial(cross_validate, moons.xy, moons.labels, _LAMS, **model)
        return _row(work, list(peers), median_ms(lambda _: ours(), *peers.values(), runs=5, block=1), target)


def _compare(
    work: str,
    moons: _Moons,
    ours: Refit,
    peers: Peers,
    objective: Callable[[int, Floats, float], float],
    target: float,
) -> Row:
    """Time our refit beside each peer that can reach its accuracy, and report the fastest peer."""

    def objectives(refit: Refit) -> Floats:
        return np.array([objective(step, *refit(step)) for step in range(moons.steps)])

    def as_accurate(peer: Callable[[float], Refit]) -> Refit | None:
        tolerance = _loosest_tolerance(work, lambda tolerance: objectives(peer(tolerance)) / reached - 1)
        return peer(tolerance) if tolerance else None

    reached = objectives(ours)
    with warnings.catch_warnings(action="ignore"):
        refits = {name: refit for name, peer in peers.items() if (refit := as_accurate(peer))}
        return _row(work, list(refits), _timed(moons, [ours, *refits.values()]), target)


def _loosest_tolerance(work: str, excess: Callable[[float], Floats]) -> float | None:
    """Return the loosest tolerance at which a peer is as accurate as we are, or None if there is none."""
    for tolerance in _TOLERANCES:
        above = excess(tolerance)
        if above.min() < -_ACCURACY:
            raise AssertionError(f"{work}: a peer found a lower objective than ours")
        if above.max() <= _ACCURACY:
            return tolerance
    return None


def _timed(moons: _Moons, refits: list[Refit]) -> list[float]:
    calls = [lambda run, refit=refit: refit(run % moons.steps) for refit in refits]
    if moons.count < 1000:
        return median_ms(*calls, runs=5 * moons.steps)
    return median_ms(*calls, runs=moons.steps, block=moons.steps // 5)


def _row(work: str, peers: list[str], times: list[float], target: float) -> Row:
    if not peers:
        raise AssertionError(f"{work}: no peer reaches our accuracy")
    peer_ms, peer = min(zip(times[1:], peers, strict=True))
    return Row(work, times[0], peer, peer_ms, target)


def _ours(moons: _Moons, options_at: Callable[[int], dict]) -> Refit:
    last: Fit | None = None

    def refit(step: int) -> tuple[Floats, float]:
        nonlocal last
        last = fit(
            targets=moons.labels,
            degree=moons.lift.degree,
            scale=moons.lift.scale,
            start=last if moons.warm else None,
            **options_at(step),
        )
        if last.status != "optimal":
            raise AssertionError(f"our fit is {last.status}")
        return last.weights, last.intercept

    return refit


def _estimator(moons: _Moons, model: LogisticRegression | SparseLogisticRegression | SVC) -> Refit:
    def refit(step: int) -> tuple[Floats, float]:
        model.fit(moons.lift.matrix(moons.positions[step]), moons.labels)
        return model.coef_[0], np.ravel(model.intercept_)[0]

    return refit


def _sklearn(moons: _Moons, solver: str, lam: float, tolerance: float) -> Refit:
    strength = 1 / (2 * moons.count * lam)
    model = LogisticRegression(
        C=strength, solver=solver, tol=tolerance, max_iter=10_000, warm_start=moons.warm
    )
    return _estimator(moons, model)


def _liblinear(moons: _Moons, lam: float, tolerance: float) -> Refit:
    """liblinear penalises the intercept, which a large `intercept_scaling` makes negligible."""
    options = {"solver": "liblinear", "intercept_scaling": 1000, "tol": tolerance, "random_state": 0}
    return _estimator(moons, LogisticRegression(C=1 / (moons.count * lam), l1_ratio=1, **options))


def _skglm(moons: _Moons, lam: float, tolerance: float) -> Refit:
    return _estimator(
        moons, SparseLogisticRegression(alpha=lam, tol=tolerance, max_iter=100, warm_start=moons.warm)
    )


def _cvxpy(moons: _Moons, penalty: str, tolerance: float) -> Refit:
    """The points stand still, so cvxpy lifts them and compiles the problem only once."""
    w, b, budget = cp.Variable(len(moons.lift.exponents)), cp.Variable(), cp.Parameter(nonneg=True)
    loss = cp.mean(cp.logistic(-cp.multiply(moons.labels, moons.lift.matrix(moons.xy) @ w + b)))
    problem = cp.Problem(
        cp.Minimize(loss), [(cp.norm1(w) if penalty == "l1" else cp.sum_squares(w)) <= budget]
    )

    def solve(step: int) -> tuple[Floats, float]:
        budget.value = _BUDGETS[step]
        problem.solve(cp.CLARABEL, tol_gap_abs=tolerance, tol_gap_rel=tolerance, tol_feas=tolerance)
        return w.value, float(b.value)

    return solve
