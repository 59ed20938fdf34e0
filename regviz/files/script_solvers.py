"""The part of a script that solves. It finds `X` and `y`, and leaves `w`, whose first entry is the intercept.

scikit-learn comes first, where it has the problem and is accurate on it. cvxpy takes the hinge and most other
problems with an L1 part. Neither is reliable near λ = 0, so other smooth problems get a few lines of NumPy.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import MIN_LAMBDA, Fit
from regviz.core.losses import LOSSES
from regviz.files import script_pieces as pieces
from regviz.scene.scene import Scene

# The stiffness up to which scikit-learn's second- and first-order solvers reach their tolerance.
_NEWTON_STIFFNESS, _DESCENT_STIFFNESS = 1e9, 3e5
_MOST_FOR_DESCENT = 5_000
_LEAST_FOR_CVXPY = 1e-4
# Subsets that a script tries in a few seconds, at up to 200 points.
_MOST_SUBSETS = {"squared": 40_000, "logistic": 2_000, "exponential": 2_000, "hinge": 300}
_SAMPLE = 2_000


@dataclass(frozen=True)
class Code:
    body: str
    imports: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Posed:
    """The problem that the weights on show solve. Arrays run over the intercept and the terms switched on."""

    loss: str
    lam: float
    l1: float
    l2: float
    budget: float | None
    factors: Floats
    w: Floats
    count: int
    # A sample of the rows.
    matrix: Floats
    targets: Floats

    @staticmethod
    def of(scene: Scene, fit: Fit) -> _Posed:
        inputs, targets = (each[:: 1 + len(each) // _SAMPLE] for each in scene.examples())
        on = np.delete(np.arange(len(fit.weights) + 1), [index + 1 for index in fit.off])
        is_budget = scene.settings.regularized and scene.settings.held == "budget"
        strength = (fit.lam or 0.0, fit.penalty.l1, fit.penalty.l2, fit.budget if is_budget else None)
        return _Posed(
            fit.loss_name,
            *((MIN_LAMBDA, 0.0, 1.0, None) if fit.status == "unbounded" else strength),
            factors=np.append(float(fit.penalize_intercept), fit.factors)[on],
            w=np.append(fit.intercept, fit.weights)[on],
            count=len(scene.train),
            matrix=fit.lift.design(inputs)[:, on],
            targets=targets,
        )

    @property
    def has_corners(self) -> bool:
        return bool(self.lam and self.l1 and self.factors.any())

    def stiffness(self) -> float:
        """The longest row squared, over the least curvature at the optimum. Infinite with many optima."""
        moving = (self.w != 0) | (self.factors == 0) | (not self.has_corners)
        matrix = self.matrix[:, moving]
        with np.errstate(all="ignore"):
            curvature = LOSSES[self.loss].derivatives(self.targets, self.matrix @ self.w)[1]
            hessian = matrix.T * curvature @ matrix / len(matrix)
            # The hinge has no curvature of its own, and libsvm treats the intercept apart.
            counted = np.maximum(self.factors[moving], self.loss == "hinge")
            hessian += np.diag(2 * self.lam * self.l2 * counted)
            if not np.isfinite(hessian).all():
                return math.inf
            least = np.linalg.eigvalsh(hessian).min(initial=1.0)
            return float(np.square(self.matrix).sum(axis=1).max() / least) if least > 0 else math.inf

    def lam_line(self) -> str:
        note = "" if self.budget is None else f"  # the multiplier of the budget C = {self.budget!r}"
        return f"lam = {self.lam!r}{note}"

    def factors_line(self) -> str:
        if (self.factors[1:] == 1).all():
            made = "np.ones(X.shape[1])" if self.factors[0] else "np.append(0, np.ones(X.shape[1] - 1))"
        else:
            made = f"np.array({self.factors.tolist()})"
        return f"gamma = {made}  # how much each weight counts in the penalty"


def solver_code(scene: Scene, fit: Fit) -> Code:
    posed = _Posed.of(scene, fit)
    if not fit.penalty.convex:
        return _subsets(posed, fit)
    if code := _scikit_learn(posed):
        return code
    # Of many optima, regviz gives the one with the least penalty.
    has_many = not posed.lam and int(np.linalg.matrix_rank(_levelled(posed.matrix))) < len(posed.w)
    is_for_cvxpy = posed.has_corners and posed.lam >= _LEAST_FOR_CVXPY
    if posed.loss == "hinge" or is_for_cvxpy or (has_many and posed.budget is not None and posed.l1):
        return _cvxpy(posed, has_many)
    return _numpy(posed, has_many)


def _numpy(posed: _Posed, has_many: bool) -> Code:
    shares = (posed.l2, posed.l1) if posed.has_corners else (posed.l2,)
    strengths = ", ".join("lam * gamma" if share == 1 else f"{share:.15g} * lam * gamma" for share in shares)
    lines = [
        posed.lam_line(),
        posed.factors_line(),
        f"w = solve(X, {strengths})",
        *[pieces.LEAST_NORM] * has_many,
    ]
    imports = ("from scipy.optimize import nnls",) * posed.has_corners
    return Code(_functions(posed.loss, corners=posed.has_corners) + "\n".join(lines), imports)


def _levelled(matrix: Floats) -> Floats:
    return np.asarray(matrix / np.abs(matrix).max(axis=0, initial=1e-300))


def _scikit_learn(posed: _Posed) -> Code | None:
    is_plain = len(posed.w) > 1 and (posed.factors[1:] == 1).all()
    # With every weight at 0, SAGA stops before it has settled the intercept.
    if not is_plain or (posed.has_corners and not posed.w[1:].any()) or not (call := _estimator(posed)):
        return None
    name = call.partition("(")[0]
    if posed.factors[0]:
        fitting = [f"model = {call[:-1]}, fit_intercept=False)", "w = model.fit(X, y).coef_.ravel()"]
    else:
        fitting = [
            f"model = {call}",
            "model.fit(X[:, 1:], y)",
            "w = np.append(model.intercept_, model.coef_)",
        ]
    lines = [posed.lam_line(), "n = len(y)"] if posed.lam else []
    module = "svm" if name == "SVC" else "linear_model"
    return Code("\n".join(lines + fitting), (f"from sklearn.{module} import {name}",))


def _estimator(posed: _Posed) -> str | None:
    """The call with this λ in scikit-learn's own terms, if that would be accurate."""
    l1, l2, stiffness = posed.l1, posed.l2, posed.stiffness()
    descends = stiffness < _DESCENT_STIFFNESS and posed.count <= _MOST_FOR_DESCENT
    if posed.loss == "hinge":
        is_svm = descends and not l1 and not posed.factors[0]
        return 'SVC(kernel="linear", C=1 / (2 * n * lam), tol=1e-9)' if is_svm else None
    if posed.loss == "exponential" or not (descends if posed.has_corners else stiffness < _NEWTON_STIFFNESS):
        return None
    if not posed.has_corners:
        if posed.loss == "squared":
            return f'Ridge(alpha={"n * lam" if posed.lam else 0}, solver="svd")'
        c = "1 / (2 * n * lam)" if posed.lam else "np.inf"
        return f'LogisticRegression(C={c}, solver="newton-cholesky", tol=1e-11, max_iter=500)'
    # scikit-learn halves the L2 term.
    total, ratio = (f"lam * {l1 + 2 * l2:.15g}", f"{l1:.15g} / {l1 + 2 * l2:.15g}") if l2 else ("lam", "1")
    limits = "tol=1e-11, max_iter=10**7"
    if posed.loss == "logistic":
        saga = f'solver="saga", random_state=0, {limits}'
        return f"LogisticRegression(C=1 / (n * {total}), l1_ratio={ratio}, {saga})"
    return (
        f"ElasticNet(alpha={total} / 2, l1_ratio={ratio}, {limits})"
        if l2
        else f"Lasso(alpha=lam / 2, {limits})"
    )


def _cvxpy(posed: _Posed, has_many: bool) -> Code:
    parts = ((posed.l1, "gamma @ cp.abs(w)"), (posed.l2, "gamma @ cp.square(w)"))
    penalty = " + ".join(term if share == 1 else f"{share:.15g} * {term}" for share, term in parts if share)
    lines = [posed.factors_line(), "w = cp.Variable(X.shape[1])"]
    if np.abs(posed.matrix).max() > 100:
        lines[-1] += " / np.abs(X).max(axis=0, initial=1)  # so that the solver sees no vast columns"
    lines += [f"loss = {pieces.CVXPY_LOSSES[posed.loss]}", f"penalty = {penalty}"]
    if posed.budget is None:
        problem = "cp.Minimize(loss + len(y) * lam * penalty)"
        lines.insert(0, posed.lam_line())
    else:
        problem = f"cp.Minimize(loss), [penalty <= {posed.budget!r}]"
    if posed.lam and posed.lam < 1e-6:
        lines.append("# At so small a lambda, cvxpy may stop short of the optimum.")
    solve = "solve(cp.CLARABEL, tol_gap_abs=1e-9, tol_gap_rel=1e-9)"
    lines.append(f"cp.Problem({problem}).{solve}")
    if posed.budget is not None and not posed.lam and (has_many or posed.loss == "hinge"):
        same = "loss <= loss.value + 1e-8" if posed.loss == "hinge" else "X @ w == X @ w.value"
        lines.append("# The budget is not used up. Of all the optima, take the one with the least penalty.")
        lines.append(f"cp.Problem(cp.Minimize(penalty), [{same}]).{solve}")
    if posed.loss == "hinge":
        lines.append("# The hinge can have many optima, so other weights may reach the same objective.")
    return Code("\n".join([*lines, "w = w.value"]), ("import cvxpy as cp",))


def _subsets(posed: _Posed, fit: Fit) -> Code:
    first = int(not fit.penalize_intercept)
    counted = len(posed.w) - first
    # No subset can win whose price alone is above the objective.
    most = fit.budget if fit.lam is None else fit.objective / fit.lam + 1e-9 if fit.lam else counted
    largest = int(min(most, counted))
    ridge = f"{MIN_LAMBDA} * gamma  # keeps the weights finite where a subset separates the points"
    lines = [posed.factors_line(), f"ridge = {ridge if LOSSES[posed.loss].has_tail else '0 * gamma'}"]
    imports = ("import cvxpy as cp",) * (posed.loss == "hinge")
    subsets = sum(math.comb(counted, size) for size in range(largest + 1))
    if subsets * max(posed.count, 200) > 200 * _MOST_SUBSETS[posed.loss]:
        terms = np.flatnonzero((posed.w != 0) | (posed.factors == 0))
        lines.append(pieces.CHOSEN_SUBSET.format(terms=terms.tolist()))
    else:
        price = f" + [{fit.lam!r} * gamma[terms].sum() for terms in subsets]" if fit.lam else ""
        tie = "1e-12 * np.mean(y**2)" if posed.loss == "squared" else "1e-7"
        cost = "0.0 if min(y * f) > 0 else loss(f)" if LOSSES[posed.loss].has_tail else "loss(f)"
        lines.append(
            pieces.ENUMERATION.format(
                cost=cost, free="0, " * first, first=first, sizes=largest + 1, price=price, tie=tie
            )
        )
        imports += ("from itertools import combinations",)
    return Code(_functions(posed.loss, with_loss=True) + "\n".join(lines), imports)


def _functions(loss: str, *, corners: bool = False, with_loss: bool = False) -> str:
    """Defines `solve(X, ridge)`, which with `corners` takes `lasso` too."""
    mean, inner = pieces.MEAN_LOSS.format(loss=pieces.NUMPY_LOSSES[loss]), pieces.LEAST_SQUARES
    lasso = {"parameter": ", lasso", "term": " + lasso @ np.abs(w)", "price": ", len(y) * lasso"}
    lasso["half_price"] = ", len(y) * lasso / 2"
    if corners:
        inner = pieces.LASSO
    else:
        lasso = dict.fromkeys(lasso, "")
    if loss == "hinge":
        parts = [mean, pieces.LINEAR_PROGRAM.format(loss=pieces.CVXPY_LOSSES[loss])]
    elif loss == "squared":
        parts = [*[mean] * with_loss, inner, pieces.SQUARED.format(**lasso)]
    else:
        parts = [mean, inner, pieces.NEWTON.format(terms=pieces.NEWTON_TERMS[loss], **lasso)]
    return "\n" + "".join(f"{part}\n\n\n" for part in parts)
