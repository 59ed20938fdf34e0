"""Independent answers: cvxpy's weights, evaluated here, and a duality gap in 300 digits."""

import warnings
from itertools import combinations

import cvxpy as cp
import mpmath as mp
import numpy as np
from scipy.special import entr, expit, xlog1py

from regviz.core.fit import fit

_LOSSES = {
    "logistic": lambda y, f: np.logaddexp(0, -y * f),
    "squared": lambda y, f: (y - f) ** 2,
    "hinge": lambda y, f: np.maximum(0, 1 - y * f),
    "exponential": lambda y, f: np.exp(-y * f),
}
# Each point's slope, and how freely it may be changed.
_SLOPES = {
    "logistic": lambda y, f: (-y * expit(-y * f), expit(f) * expit(-f)),
    "squared": lambda y, f: (2 * (f - y), np.full(len(y), 2.0)),
    "hinge": lambda y, f: (-y * (y * f < 1 - 1e-7), 1.0 * (np.abs(y * f - 1) <= 1e-7)),
    "exponential": lambda y, f: (-y * np.exp(-y * f), np.exp(-y * f)),
}
# The least of loss − slope·f.
_DUALS = {
    "logistic": lambda y, slope: entr(-y * slope) - xlog1py(1 + y * slope, y * slope),
    "squared": lambda y, slope: -y * slope - slope**2 / 4,
    "hinge": lambda y, slope: -y * slope,
    "exponential": lambda y, slope: entr(-y * slope) - y * slope,
}
_CVXPY_LOSSES = {
    "logistic": lambda y, f: cp.logistic(-cp.multiply(y, f)),
    "squared": lambda y, f: cp.square(y - f),
    "hinge": lambda y, f: cp.pos(1 - cp.multiply(y, f)),
    "exponential": lambda y, f: cp.exp(-cp.multiply(y, f)),
}


def mean_loss(loss, labels, scores):
    return _LOSSES[loss](labels, scores).mean()


def omega(penalty, w, mix=0.5, factors=1):
    share = {"l1": 1, "l2": 0, "elastic": mix}[penalty]
    return (factors * (share * np.abs(w) + (1 - share) * w**2)).sum()


def penalised(found):
    return np.append(found.intercept, found.weights) if found.penalize_intercept else found.weights


def every_subset(points, targets, count, **model):
    """The least loss of each, with the smaller and then the earlier subsets first."""
    subsets = [each for size in range(count + 1) for each in combinations(range(count), size)]
    return {each: fit(points, targets, off=set(range(count)) - set(each), **model).loss for each in subsets}


def evaluated(found, points, labels):
    """E and Ω at the weights of `found` in long doubles, and how far rounded features can move E."""
    design, factors, w = _terms_in_use(found, points)
    scores = design.astype(np.longdouble) @ w
    loss, blur = mean_loss(found.loss_name, labels, scores), 1e-15 * (np.abs(design) @ np.abs(w))
    ends = [_LOSSES[found.loss_name](labels, scores + side * blur) for side in (-1, 1)]
    used = omega(found.penalty_name, w, found.mix, factors)
    return float(loss), float(used), float(np.maximum(*ends).mean() - loss)


def dual_bound(found, points, labels):
    """A lower bound on E + λΩ at the λ of `found`, by weak duality in long doubles. It may be a loose one.

    Any slopes, one for each point, give a bound. These are the loss's own, changed by least squares until
    they balance the penalty on the weights in use.
    """
    design, factors, w = _terms_in_use(found, points)
    share = {"l1": 1, "l2": 0, "elastic": found.mix}[found.penalty_name]
    l1_weights, l2_weights = found.lam * share * factors, 2 * found.lam * (1 - share) * factors
    exact, count, used = design.astype(np.longdouble), len(labels), (w != 0) | (l1_weights == 0)
    slopes, give = _SLOPES[found.loss_name](labels, exact @ w)
    system = np.vstack([design * np.sqrt(give / count).astype(float)[:, None], np.diag(np.sqrt(l2_weights))])
    if found.loss_name == "hinge":
        system[count:] *= 1e-9
    inverse = np.linalg.pinv(system[:, used], rcond=1e-14)
    pull = (l1_weights * np.sign(w) + l2_weights * w)[used].astype(np.longdouble)
    for _ in range(3):
        change = (slopes @ exact[:, used] / count + pull) @ inverse
        slopes = slopes - np.sqrt(give * count) * change[:count]
        pull -= (system[count:] @ np.ones(len(w)) * change[count:])[used]
    if found.loss_name != "squared":
        slopes = -labels * np.clip(-labels * slopes, 0, np.inf if found.loss_name == "exponential" else 1)
    if not factors[0]:
        # A free intercept needs slopes that add up to 0.
        up, down = slopes[slopes > 0].sum(), -slopes[slopes < 0].sum()
        slopes = slopes * min(up, down) / np.where(slopes > 0, up or 1, down or 1)
    sizes = np.abs(slopes @ exact / count)[factors > 0]
    l1_weights, l2_weights = l1_weights[factors > 0], l2_weights[factors > 0]
    if share == 1 or not found.lam:
        slopes, conjugate = slopes * np.min(l1_weights / np.maximum(sizes, 1e-300), initial=1), 0
    else:
        conjugate = (np.maximum(sizes - l1_weights, 0) ** 2 / (2 * l2_weights)).sum()
    return max(0.0, float(_DUALS[found.loss_name](labels, slopes.astype(float)).mean() - conjugate))


def _terms_in_use(found, points):
    off = [index + 1 for index in found.off]
    factors, w = np.append(found.penalize_intercept, found.factors), np.append(found.intercept, found.weights)
    return np.delete(found.lift.design(points), off, axis=1), np.delete(factors, off), np.delete(w, off)


def cvxpy_objective(found, points, labels, budget=None):
    """What cvxpy's weights achieve on the problem that `found` solved: E + λΩ, or E within a budget."""
    design, factors, w, loss, size = _cvxpy_parts(found, points, labels)
    if budget is None:
        _solve_quietly(cp.Problem(cp.Minimize(loss + found.lam * size)))
    else:
        _solve_quietly(cp.Problem(cp.Minimize(loss), [size <= budget]))
    weights = w.value.copy()
    used = omega(found.penalty_name, weights, found.mix, factors)
    if budget is None:
        return mean_loss(found.loss_name, labels, design @ weights) + found.lam * used
    if used > budget:
        weights[factors > 0] *= budget / used
    return mean_loss(found.loss_name, labels, design @ weights)


def cvxpy_least_omega(found, points, labels):
    """The least Ω among the weights with no more loss than `found`."""
    design, _, w, loss, size = _cvxpy_parts(found, points, labels)
    if found.loss_name == "hinge":
        as_good = loss <= found.loss + 1e-10
    else:
        as_good = design @ w == found.decision_function(points)
    return _solve_quietly(cp.Problem(cp.Minimize(size), [as_good]))


def _cvxpy_parts(found, points, labels):
    design, factors, _ = _terms_in_use(found, points)
    w, share = cp.Variable(len(factors)), {"l1": 1, "l2": 0, "elastic": found.mix}[found.penalty_name]
    parts = [(share, factors @ cp.abs(w)), (1 - share, cp.sum_squares(cp.multiply(np.sqrt(factors), w)))]
    size = sum(weight * part for weight, part in parts if weight)
    return design, factors, w, cp.mean(_CVXPY_LOSSES[found.loss_name](labels, design @ w)), size


def _solve_quietly(problem):
    with warnings.catch_warnings(action="ignore"):
        return problem.solve(cp.CLARABEL, accept_unknown=True)


def exact_bounds(found, points, labels):
    """The objective at the weights of `found`, and a lower bound on the optimum at its λ.

    The bound is the dual objective, after one Newton step on the weights in use has made the dual feasible.
    """
    with mp.workdps(300):
        design, y = _exact_design(found.lift, points), _exact(labels)
        w, lam, count = _exact(np.append(found.intercept, found.weights)), mp.mpf(found.lam), len(y)
        counted = np.arange(len(w)) >= (0 if found.penalize_intercept else 1)
        scores, sparse = design.dot(w), found.penalty_name == "l1" and lam > 0
        if found.loss_name == "logistic":
            odds = np.array([mp.exp(-margin) for margin in y * scores])
            loss = sum(map(mp.log1p, odds))
            # A point whose loss is negligible takes the dual value 0.
            odds[odds < 1e-30] = mp.mpf(0)
            first, second = -y * odds / (1 + odds), odds / (1 + odds) ** 2
        else:
            loss, first, second = sum((y - scores) ** 2), 2 * (scores - y), _exact(np.full(count, 2.0))
        face = design[:, used := ~counted | (w != 0) | (not sparse)]
        pull = counted * (np.sign(w) if sparse else 2 * w) * lam
        hessian = (face.T * second).dot(face) / count + np.diag(counted[used] * (0 if sparse else 2 * lam))

        def bound(damping):
            damped = hessian + np.diag(hessian.diagonal() * counted[used] * mp.mpf(damping))
            dual = first - second * face.dot(_solve(damped, first.dot(face) / count + pull[used]))
            slopes = (dual.dot(design) / count)[counted]
            if sparse:
                dual = dual * (lam / max([lam, *np.abs(slopes)]))
            conjugate = sum(map(_CONJUGATES[found.loss_name], y, dual)) / count
            return -conjugate - (sum(slopes**2) / (4 * lam) if lam and not sparse else 0)

        # Any damping gives a bound. Columns that are equal but for rounding need the heavier one.
        least = max(0, bound("1e-250"), bound("1e-20") if sparse else 0)
        return float(loss / count + lam * omega(found.penalty_name, w[counted])), float(least)


def exact_hinge_bounds(found, points, labels):
    """The same for the hinge, on points in general position, with a free intercept.

    The dual point is solved from the weights' signs and the points on the margin.
    """
    with mp.workdps(80):
        rows, lam = _exact_design(found.lift, points) * _exact(labels)[:, None], mp.mpf(found.lam)
        w, counted = _exact(np.append(found.intercept, found.weights)), np.arange(rows.shape[1]) > 0
        shortfall, mass = 1 - rows.dot(w), mp.mpf(1) / len(labels)
        reached = mass * sum(shortfall[shortfall > 0]) + lam * omega(found.penalty_name, w[counted])
        sparse, held = found.penalty_name == "l1", np.abs(shortfall) < 1e-6
        used, pulls = ~counted | (w != 0), np.where(~held & (shortfall > 0), mass, mp.mpf(0))
        edges, count = rows[held][:, used], int(held.sum())
        system = np.block(
            [
                [np.diag(counted[used] * (0 if sparse else 2 * lam)), -edges.T],
                [edges, np.zeros((count, count))],
            ]
        )
        right = [*(pulls.dot(rows) - counted * np.sign(w) * (lam if sparse else 0))[used], *[1] * count]
        pulls[held] = list(mp.lu_solve(mp.matrix(system.tolist()), mp.matrix(right)))[-count:]
        if min(pulls) < 0 or max(pulls) > mass:
            return float(reached), 0.0
        slopes = pulls.dot(rows)[counted]
        least = (
            sum(pulls) * lam / max(lam, *np.abs(slopes))
            if sparse
            else sum(pulls) - sum(slopes**2) / (4 * lam)
        )
        return float(reached), float(least)


def _logistic_conjugate(y, slope):
    p = -y * slope
    if not 0 <= p <= 1:
        return mp.inf
    return sum(share * mp.log(share) for share in (p, 1 - p) if share > 0)


_CONJUGATES = {"logistic": _logistic_conjugate, "squared": lambda y, slope: y * slope + slope**2 / 4}
_exact = np.vectorize(mp.mpf, otypes=[object])


def _exact_design(lift, points):
    polynomial = mp.legendre if lift.basis == "legendre" else lambda order, u: u**order
    rows = []
    for point in _exact(points):
        unit = [
            (2 * x - low - high) / (mp.mpf(high) - low) if high > low else mp.mpf(0)
            for x, (low, high) in zip(point, lift.scale, strict=True)
        ]
        first, second = ([polynomial(order, u) for order in range(lift.degree + 1)] for u in unit)
        rows.append([first[i] * second[j] for i, j in [(0, 0), *lift.exponents]])
    return np.array(rows, dtype=object)


def _solve(matrix, vector):
    """Gauss-Jordan elimination, for a semidefinite matrix."""
    rows = np.column_stack([matrix, vector])
    for index, row in enumerate(rows):
        row[:] = row / (row[index] or 1)
        others = np.arange(len(rows)) != index
        rows[others, index:] -= np.outer(rows[others, index], row[index:])
    return rows[:, -1]
