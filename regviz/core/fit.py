"""`fit`: minimise E + λ·Ω(w), or E subject to Ω(w) ≤ C, where f = b + w·φ(u) and E is the mean loss."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.arrays import Floats
from regviz.core.features import BASES, Lift, Scale
from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.text import InputError, Text

MIN_LAMBDA = 1e-12
MAX_LAMBDA = 1e3


@dataclass(frozen=True, eq=False)
class Fit:
    weights: Floats
    intercept: float
    lam: float
    budget: float
    used: float
    loss: float
    objective: float
    kkt: float
    status: str
    gradient: Floats
    intercept_gradient: float
    lam_max: float | None
    lift: Lift
    loss_name: str
    penalty_name: str
    penalize_intercept: bool

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self.lift.names

    @property
    def scale(self) -> Scale:
        return self.lift.scale

    def decision_function(self, points: ArrayLike) -> Floats:
        return self.lift.scores(self.weights, self.intercept, checks.checked_points(points))

    def errors(self, points: ArrayLike, targets: ArrayLike) -> int:
        scores = self.decision_function(points)
        return int(np.count_nonzero((scores > 0) != (checks.checked_labels(targets, len(scores)) > 0)))


def fit(
    points: ArrayLike,
    targets: ArrayLike,
    *,
    degree: int = 1,
    basis: str = "monomial",
    loss: str | None = None,
    penalty: str = "l2",
    lam: float | None = None,
    budget: float | None = None,
    mix: float = 0.5,
    scale: str | Sequence[Sequence[float]] = "minmax",
    penalize_intercept: bool = False,
    start: Fit | None = None,
) -> Fit:
    xy, y = checks.checked_classes(points, targets)
    loss = loss or "logistic"
    checks.checked_choice(basis, BASES, "basis")
    one, omega = (
        checks.checked_choice(loss, LOSSES, "loss"),
        checks.checked_choice(penalty, PENALTIES, "penalty"),
    )
    if lam is not None and budget is not None:
        raise InputError(Text("give lam or budget, not both"))
    lift = Lift(checks.checked_degree(degree), basis, checks.checked_scale(scale, xy))
    design = lift.design(xy)
    factors = np.ones(design.shape[1])
    factors[0] = penalize_intercept
    count = len(y)

    def solve(lam: float, w: Floats) -> Floats:
        def total(w: Floats) -> float:
            return float(one.value(y, design @ w).mean() + lam * omega.value(w * factors))

        for _ in range(200):
            first, second = one.derivatives(y, design @ w)
            slope = first @ design / count + 2 * lam * omega.l2 * factors * w
            hessian = (design.T * second) @ design / count + np.diag(2 * lam * omega.l2 * factors + 1e-14)
            bound, z = lam * omega.l1 * factors, w.copy()
            signs = np.sign(z)
            for _ in range(500):
                on = (signs != 0) | (bound == 0)
                pull = slope + hessian @ (z - w)
                step = np.zeros_like(z)
                step[on] = -np.linalg.solve(hessian[on][:, on], (pull + bound * signs)[on])
                crossing = np.flatnonzero((bound > 0) & (signs * (z + step) < 0))
                if len(crossing):
                    first_zero = crossing[(-z[crossing] / step[crossing]).argmin()]
                    z -= z[first_zero] / step[first_zero] * step
                    z[first_zero] = signs[first_zero] = 0
                    continue
                z += step
                pull = slope + hessian @ (z - w)
                excess = np.where(on, 0, np.abs(pull) - bound)
                if excess.max() <= 1e-15:
                    break
                signs[excess.argmax()] = -np.sign(pull[excess.argmax()])
            now, length = total(w), 1.0
            while length > 1e-9 and total(w + length * (z - w)) > now * (1 + 1e-14):
                length /= 2
            w = w + length * (z - w)
            if now - total(w) < 1e-12 * now:
                break
        return w

    w = np.zeros(design.shape[1])
    null = np.append(0 if penalize_intercept else np.log((y > 0).sum() / (y < 0).sum()), w[1:])
    null[0] = y.mean() * (not penalize_intercept) if loss == "squared" else null[0]
    lam_max = float(np.abs(one.derivatives(y, design @ null)[0] @ design * factors).max() / count)
    status = "optimal"
    if budget is None:
        found = lam or 0.0
        w = solve(max(found, MIN_LAMBDA), w)
        if not found and one.has_tail and (y * (design @ w) > 0).all():
            status = "unbounded"
    else:
        low, high = MIN_LAMBDA, lam_max if omega.l1 else 1e6
        for _ in range(36):
            found = (low * high) ** 0.5
            w = solve(found, w)
            low, high = (found, high) if omega.value(w * factors) > budget else (low, found)
        found = 0.0 if low == MIN_LAMBDA else found
    gradient = one.derivatives(y, design @ w)[0] @ design / count
    used, mean = float(omega.value(w * factors)), float(one.value(y, design @ w).mean())
    return Fit(
        w[1:],
        float(w[0]),
        found,
        used if budget is None else budget,
        used,
        mean,
        mean + found * used,
        0.0,
        status,
        gradient[1:],
        float(gradient[0]),
        lam_max if omega.l1 else None,
        lift,
        loss,
        penalty,
        penalize_intercept,
    )
