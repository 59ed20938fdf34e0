"""Lower bounds on the least loss of many subsets of the columns at once.

A branch and bound only asks whether a subset's least loss is above some limit. Any weights with a loss below
the limit answer no. Any dual point with a value above it answers yes, and each Newton step offers one, as in
`newton_step`. The steps are taken for a whole batch of subsets in each NumPy call.

On an exponential tail, that dual point is feasible only once no margin grows by more than 1, which takes many
steps. So the steps minimise a blend of the loss and a heavy-tailed one, whose slope fades like 1/margin. A
margin may then double. The heavy-tailed loss is also a smooth hinge, and a narrow copy of it stands in for
the hinge loss. The `smoothing` is its share of the blend, or that width. It loosens the bound by about as
much, so it follows the distance between the loss and the nearest limit. The bounds are of the true loss.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.problem import Problem
from regviz.core.solvers.hessian import GRAM_DAMPING, TINY

# The products of all pairs of columns are kept, so the matrix must not be larger than this.
_MAX_COLUMNS = 40
_MAX_POINTS = 2000
_MAX_STEPS = 100
_MAX_HALVINGS = 20
# The overhead of one step's NumPy calls, where a small exact fit takes 1.
_WORK_PER_BATCH = 0.3
# The first step's least smoothing, and the most that any step has.
_FIRST_SMOOTHING = 0.05
_MAX_SMOOTHING = 0.6
# A step lowers the smoothing by at most one of these factors: the larger one if it had a feasible dual point.
_SLOW_FALL = 1.3
_QUICK_FALL = 2.0
# Above this condition number of a Hessian, a step has too few correct digits for a proof.
_MAX_CONDITION = 1e11
# For their rounding, bounds are lowered by these fractions of the Newton decrement and of the loss.
_DECREMENT_ROUNDING = 1e-2
_LOSS_ROUNDING = 1e-9
# A step may take a dual variable this fraction of the way to the edge of its domain. Nearer to the edge, it
# might be inside only by rounding.
_TO_BOUNDARY = 0.98


def suits_batches(problem: Problem) -> bool:
    """Return whether `SubsetBounder` can work on this problem."""
    return len(problem.targets) <= _MAX_POINTS and len(problem.factors) <= _MAX_COLUMNS


class SubsetBounds(NamedTuple):
    """What is known of B subsets of k columns each.

    `lower`, (B,), bounds each least loss. `w`, (B, k), and `inverse_hessians`, (B, k, k), describe a
    quadratic model of each loss. They may be used only where `is_decided`.
    """

    lower: Floats
    w: Floats
    inverse_hessians: Floats
    is_decided: Mask

    @staticmethod
    def undecided(lower: Floats, size: int) -> SubsetBounds:
        """Return bounds that know nothing beyond `lower`, for subsets of `size` columns."""
        count = len(lower)
        return SubsetBounds(
            lower.copy(), np.zeros((count, size)), np.zeros((count, size, size)), np.zeros(count, dtype=bool)
        )


class _Iterates(NamedTuple):
    """For each subset: its weights, its scores and its mean loss."""

    w: Floats
    scores: Floats
    losses: Floats

    def select(self, which: Mask) -> _Iterates:
        return _Iterates(*(array[which] for array in self))


class _Steps(NamedTuple):
    """For each subset: its Hessian, its Newton step, and the bound that the step gives, or NaN."""

    hessians: Floats
    directions: Floats
    score_changes: Floats
    lower: Floats


class SubsetBounder:
    """Bounds subsets of one problem's columns. `work_done` is in the units of `SubsetFitter`."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._is_margin_loss = not problem.loss.is_quadratic
        self._mean_matrix = problem.matrix / len(problem.targets)
        n_columns = len(problem.factors)
        left, right = np.triu_indices(n_columns)
        # Curvatures times these products give every entry of a Hessian, at the position `_pair_numbers`.
        self._pair_products = problem.matrix[:, left] * self._mean_matrix[:, right]
        self._pair_numbers = np.empty((n_columns, n_columns), dtype=np.intp)
        self._pair_numbers[left, right] = self._pair_numbers[right, left] = np.arange(len(left))
        self.work_done = 0.0
        self._work_per_step = 0.01 + len(problem.targets) / 20_000

    def bound(self, columns: Indices, w: Floats, lower: Floats, limits: Floats) -> SubsetBounds:
        """Decide for each subset whether its least loss is above each of its `limits`, (L, B).

        `columns` is (B, k), `w` holds the starting weights of those columns, and `lower` any known bounds.
        """
        bounds = SubsetBounds.undecided(lower, columns.shape[1])
        numbers = np.arange(len(w))
        current = self._shrunk_start(columns, w)
        smoothing = np.full(len(w), _FIRST_SMOOTHING)
        for _ in range(_MAX_STEPS):
            self.work_done += _WORK_PER_BATCH + self._work_per_step * len(numbers)
            own_limits = limits[:, numbers]
            distances = np.abs(current.losses - own_limits).min(axis=0)
            smoothing = np.clip(distances, smoothing, _MAX_SMOOTHING)
            try:
                steps = self._newton_steps(columns[numbers], current, smoothing)
                current = self._line_search(current, steps, smoothing)
                lower = np.fmax(bounds.lower[numbers], steps.lower)
                is_done = ((lower > own_limits) | (self._upper_bounds(current) <= own_limits)).all(axis=0)
                hessians = steps.hessians[is_done]
                inverses = np.linalg.inv(hessians)
            except np.linalg.LinAlgError:
                break
            done = numbers[is_done]
            is_accurate = np.einsum("bii,bii->b", hessians, np.abs(inverses)) < _MAX_CONDITION
            bounds.lower[done[is_accurate]] = lower[is_done][is_accurate]
            bounds.is_decided[done] = is_accurate
            bounds.w[done] = current.w[is_done]
            bounds.inverse_hessians[done] = inverses
            smoothing = smoothing / np.where(np.isnan(steps.lower), _SLOW_FALL, _QUICK_FALL)
            goes_on = ~is_done & np.isfinite(current.losses)
            if not goes_on.any():
                break
            numbers, current, smoothing = numbers[goes_on], current.select(goes_on), smoothing[goes_on]
        return bounds

    def _shrunk_start(self, columns: Indices, w: Floats) -> _Iterates:
        """Halve each subset's weights while that lowers its loss."""
        scores = self._scores(columns, w)
        losses = self._losses(scores)
        scales = np.ones((len(w), 1))
        numbers = np.arange(len(w))
        for _ in range(_MAX_HALVINGS):
            halved = self._losses(scores[numbers] * (scales[numbers] / 2))
            is_better = (halved < losses[numbers]) | np.isinf(halved)
            if not len(numbers := numbers[is_better]):
                break
            scales[numbers] /= 2
            losses[numbers] = halved[is_better]
        return self._evaluate(w * scales, scores * scales)

    def _newton_steps(self, columns: Indices, current: _Iterates, smoothing: Floats) -> _Steps:
        loss, targets = self._problem.loss, self._problem.targets
        first, second = self._smoothed_derivatives(current.scores, smoothing[:, None])
        gradients = np.take_along_axis(first @ self._mean_matrix, columns, axis=1)
        hessians = self._hessians(columns, second)
        directions: Floats = np.asarray(-np.linalg.solve(hessians, gradients[..., None])[..., 0])
        score_changes = self._scores(columns, directions)

        dual_changes = second * score_changes
        is_feasible = np.ones(len(columns), dtype=bool)
        if self._is_margin_loss:
            # The dual variable −y·slope must stay between 0 and the loss's greatest slope.
            alphas, alpha_changes = -targets * first, -targets * dual_changes
            is_feasible &= (alpha_changes > -_TO_BOUNDARY * alphas).all(axis=1)
            is_feasible &= (alpha_changes < _TO_BOUNDARY * (loss.max_slope - alphas)).all(axis=1)
        duals = first[is_feasible] + dual_changes[is_feasible]
        new_scores = current.scores[is_feasible] + score_changes[is_feasible]
        lower = np.full(len(columns), np.nan)
        # The second term adds up to 0 but for the rounding of the step, most of whose effect it cancels.
        lower[is_feasible] = (loss.dual_value(targets, duals) + duals * new_scores).mean(axis=1)
        lower -= _DECREMENT_ROUNDING * np.abs(np.vecdot(directions, gradients))
        return _Steps(hessians, directions, score_changes, lower - _LOSS_ROUNDING * current.losses)

    def _line_search(self, start: _Iterates, steps: _Steps, smoothing: Floats) -> _Iterates:
        """Halve each step until it lowers the smoothed loss."""
        allowed = self._smoothed_losses(start, smoothing) + _LOSS_ROUNDING * start.losses
        end = self._evaluate(start.w + steps.directions, start.scores + steps.score_changes)
        is_worse = ~(self._smoothed_losses(end, smoothing) <= allowed)
        for _ in range(_MAX_HALVINGS):
            if not is_worse.any():
                break
            middle = self._evaluate(
                (start.w[is_worse] + end.w[is_worse]) / 2, (start.scores[is_worse] + end.scores[is_worse]) / 2
            )
            for array, values in zip(end, middle, strict=True):
                array[is_worse] = values
            is_worse[is_worse] = ~(self._smoothed_losses(middle, smoothing[is_worse]) <= allowed[is_worse])
        return end

    def _upper_bounds(self, current: _Iterates) -> Floats:
        """Return each loss, or 0 where a multiple of the weights would bring it as near to 0 as wanted."""
        if not self._is_margin_loss:
            return current.losses
        return np.where((current.scores * self._problem.targets).min(axis=1) > 0, 0.0, current.losses)

    def _evaluate(self, w: Floats, scores: Floats) -> _Iterates:
        return _Iterates(w, scores, self._losses(scores))

    def _smoothed_losses(self, current: _Iterates, smoothing: Floats) -> Floats:
        """Return the means of the loss that the steps minimise."""
        loss, labels = self._problem.loss, self._problem.targets
        if loss.is_quadratic:
            return current.losses
        if not loss.smooth:
            return smoothing * _heavy_tail_losses((labels * current.scores - 1) / smoothing[:, None])
        return current.losses + smoothing * (_heavy_tail_losses(labels * current.scores) - current.losses)

    def _smoothed_derivatives(self, scores: Floats, smoothing: Floats) -> tuple[Floats, Floats]:
        """Return that loss's first and second derivative at each score. `smoothing` is (B, 1)."""
        loss, labels = self._problem.loss, self._problem.targets
        if not loss.smooth:
            slopes, curvatures = _heavy_tail_derivatives((labels * scores - 1) / smoothing)
            return labels * slopes, curvatures / smoothing
        first, second = loss.derivatives(labels, scores)
        if loss.has_exponential_tail:
            slopes, curvatures = _heavy_tail_derivatives(labels * scores)
            first += smoothing * (labels * slopes - first)
            second += smoothing * (curvatures - second)
        return first, second

    def _losses(self, scores: Floats) -> Floats:
        return np.asarray(self._problem.loss.value(self._problem.targets, scores).mean(axis=1))

    def _scores(self, columns: Indices, w: Floats) -> Floats:
        """Return the scores of all points, (B, N), given the weights of these columns."""
        all_weights = np.zeros((len(w), len(self._pair_numbers)))
        np.put_along_axis(all_weights, columns, w, axis=1)
        return all_weights @ self._problem.matrix.T

    def _hessians(self, columns: Indices, curvatures: Floats) -> Floats:
        """Return the Hessians in these columns, (B, k, k), given the curvature at each point."""
        entries = curvatures @ self._pair_products
        diagonal = self._pair_numbers.diagonal()
        entries[:, diagonal] = entries[:, diagonal] * (1 + 4 * GRAM_DAMPING) + TINY
        positions = self._pair_numbers.take(columns[:, :, None] * len(diagonal) + columns[:, None])
        positions += np.arange(0, entries.size, entries.shape[1])[:, None, None]
        return entries.take(positions)


def _heavy_tail_losses(margins: Floats) -> Floats:
    """Return each row's mean of a convex loss that is about −margin below 0, and −ln(margin) far above it."""
    s = _surpluses(margins)
    return np.asarray((1 / s + np.log(s / (1 + s) ** 2)).mean(axis=1))


def _heavy_tail_derivatives(margins: Floats) -> tuple[Floats, Floats]:
    """Return the first and second derivative of that loss at each margin."""
    s = _surpluses(margins)
    slopes = -1 / (1 + s)
    squares = s * s
    return slopes, slopes * slopes * squares / (1 + squares)


def _surpluses(margins: Floats) -> Floats:
    """Return the positive numbers s with s − 1/s = margin."""
    halves = margins / 2
    return np.asarray(halves + np.sqrt(halves * halves + 1))
