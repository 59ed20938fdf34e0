"""K-fold cross-validation over λ, and the two usual rules for choosing λ from its scores.

Folds of classes are stratified. All folds share the map from x to u that the whole set of points gives. The
work is done by generators in short steps, so that the window can show progress and cancel it.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.path import homotopy_moments, prepare_path, solve_path
from regviz.core.preparation import PreparedProblem
from regviz.core.problem import Problem, SolverResult
from regviz.core.solvers.homotopy import Moments, lasso_path
from regviz.core.text import InputError, Text

# One step makes as many fits as have this many multiplications in their Hessians, and at least one fit.
_WORK_PER_STEP = 5e6
# Scores that differ by less than this fraction are equal. The same mistakes round differently in other folds.
_TIE_TOLERANCE = 1e-9


@dataclass(frozen=True, eq=False)
class Validation:
    """For each of `lams`, the mean loss and error of all held-out points, with standard errors between folds.

    `error` is the fraction misclassified, or for regression the mean squared error. A loss may be +∞.
    """

    lams: Floats
    loss: Floats
    error: Floats
    loss_se: Floats
    error_se: Floats

    @property
    def best(self) -> float:
        """The λ of least loss. A tie goes to the larger λ, also if no loss is finite."""
        falling = np.argsort(-self.lams)
        return float(self.lams[falling][first_least(self.loss[falling])])

    @property
    def one_standard_error(self) -> float:
        """The largest λ whose loss is within one standard error of the least."""
        falling = np.argsort(-self.lams)
        return float(self.lams[falling][first_within_one_se(self.loss[falling], self.loss_se[falling])])


@dataclass(frozen=True, eq=False)
class HeldOut:
    """The means and standard errors of `Validation`, for each of a sequence of values of λ or of the budget.

    `optimal` says for each value whether the fits of all folds are proved optimal. `scores`, if kept, is
    (values, N). It holds each point's score from the fit that left the point out.
    """

    loss: Floats
    error: Floats
    loss_se: Floats
    error_se: Floats
    optimal: Mask
    scores: Floats | None


def first_least(scores: Floats) -> int:
    """Return the first position whose score equals the least within rounding, or 0 if none is finite."""
    least = scores[np.isfinite(scores)].min(initial=np.inf)
    return int(np.argmax(np.isfinite(scores) & (scores <= least + _TIE_TOLERANCE * abs(least))))


def first_within_one_se(scores: Floats, standard_errors: Floats) -> int:
    """Return the first position whose score is within one standard error of the least."""
    best = first_least(scores)
    limit = (scores[best] + standard_errors[best]) * (1 + _TIE_TOLERANCE)
    return int(np.argmax(np.isfinite(scores) & (scores <= limit)))


def cross_validate(
    points: ArrayLike,
    targets: ArrayLike,
    lams: ArrayLike,
    *,
    folds: int = 5,
    seed: int = 0,
    **fit_options: Any,
) -> Validation:
    """Return the held-out loss and error at each λ in `lams`.

    It takes the options of `fit`, except `lam` and `budget`. `seed` shuffles the points into the folds, and
    `folds=N` leaves one point out at a time.
    """
    steps = validate_stepwise(points, targets, lams, folds=folds, seed=seed, **fit_options)
    validation, _ = deque(steps, maxlen=1).pop()
    assert validation is not None
    return validation


def validate_stepwise(
    points: ArrayLike,
    targets: ArrayLike,
    lams: ArrayLike,
    *,
    folds: int = 5,
    seed: int = 0,
    **fit_options: Any,
) -> Iterator[tuple[Validation | None, float]]:
    """Run `cross_validate` in short steps. The arguments are checked at once.

    Each step yields the result of the folds that are finished, or None, and the progress. The progress is 1.0
    on the last step only.
    """
    prepared, _ = prepare_path(points, targets, fit_options)
    point_folds = fold_numbers(prepared.problem.targets, folds, seed, stratified=prepared.task == "classes")
    given_lams = checks.checked_lams(lams)
    # Each distinct λ is solved once, in falling order, which is quickest.
    negated_lams, positions = np.unique(-given_lams, return_inverse=True)

    def in_given_order(held_out: HeldOut) -> Validation:
        columns = (held_out.loss, held_out.error, held_out.loss_se, held_out.error_se)
        arrays = [given_lams, *(column[positions] for column in columns)]
        for array in arrays:
            array.setflags(write=False)
        return Validation(*arrays)

    steps = hold_out_folds(prepared, point_folds, (-negated_lams).tolist())
    return (
        (None if held_out is None else in_given_order(held_out), progress) for held_out, progress in steps
    )


def fold_numbers(targets: Floats, folds: int, seed: int, *, stratified: bool) -> Indices:
    """Return the fold of each point, (N,). Raise `InputError` if there are too few points for these folds.

    The points are shuffled and then dealt out in turn, one class after the other if `stratified`.
    """
    count = len(targets)
    folds = checks.checked_integer(folds, "folds", 2)
    if folds > count:
        raise InputError(
            Text("{folds} folds need {folds} points, but there are {count}", folds=folds, count=count)
        )
    order = np.random.default_rng(checks.checked_integer(seed, "seed")).permutation(count)
    if stratified:
        fewest = min(np.count_nonzero(targets > 0), np.count_nonzero(targets < 0))
        # To leave one out, each class need only keep a point to train on.
        needed = 2 if folds == count else folds
        if fewest < needed:
            message = Text(
                "{folds} folds need {needed} points of each class, but one class has only {fewest}"
            )
            raise InputError(message.given(folds=folds, needed=needed, fewest=fewest))
        order = order[np.argsort(targets[order], kind="stable")]
    point_folds = np.empty(count, dtype=np.intp)
    point_folds[order] = np.arange(count) % folds
    return point_folds


def hold_out_folds(
    prepared: PreparedProblem,
    point_folds: Indices,
    strengths: Sequence[float],
    *,
    by_budget: bool = False,
    start: SolverResult | None = None,
    keep_scores: bool = False,
) -> Iterator[tuple[HeldOut | None, float]]:
    """Leave out each fold in turn, fit the other points at every strength, and score the fold.

    `point_folds` gives each point's fold. The `strengths` are values of λ, or budgets if `by_budget`. Each
    short step yields the result of the folds that are finished, or None, and the progress. The progress is
    1.0 on the last step only.
    """
    problem = prepared.problem
    fold_sizes = np.bincount(point_folds)
    n_folds = len(fold_sizes)
    n_strengths = len(strengths)
    losses, errors = np.empty((2, n_folds, n_strengths))
    optimal = np.ones(n_strengths, dtype=bool)
    all_scores = np.full((n_strengths, len(point_folds)), np.nan) if keep_scores else None
    with np.errstate(all="ignore"):
        moments = None if by_budget else homotopy_moments(prepared, np.array(strengths))
    held_out = None
    for fold in range(n_folds):
        rows = point_folds == fold
        held_out_columns = problem.matrix.T.compress(rows, axis=1)
        block = slice(0)
        for w, is_optimal in _solve_on_rows(prepared, ~rows, strengths, by_budget, start, moments):
            block = slice(block.stop, block.stop + len(w))
            with np.errstate(all="ignore"):
                scores = w @ held_out_columns
                losses[fold, block], errors[fold, block] = _loss_and_error(prepared, rows, scores)
            optimal[block] &= is_optimal
            if all_scores is not None:
                all_scores[block, rows] = scores
            if block.stop == n_strengths:
                finished = slice(fold + 1)
                loss, loss_se = _mean_and_standard_error(losses[finished], fold_sizes[finished])
                error, error_se = _mean_and_standard_error(errors[finished], fold_sizes[finished])
                held_out = HeldOut(loss, error, loss_se, error_se, optimal.copy(), all_scores)
            yield held_out, (fold * n_strengths + block.stop) / (n_folds * n_strengths)


def _fits_per_step(problem: Problem) -> int:
    """Return 1 for the hinge loss and L0, whose time is hard to predict, and more for small Newton fits."""
    if not (problem.loss.smooth and problem.penalty.convex):
        return 1
    return max(1, int(_WORK_PER_STEP / (problem.matrix.size * len(problem.factors))))


def _solve_on_rows(
    prepared: PreparedProblem,
    rows: Mask,
    strengths: Sequence[float],
    by_budget: bool,
    start: SolverResult | None,
    moments: Moments | None,
) -> Iterator[tuple[Floats, Mask]]:
    """Fit these points at each strength. Yield the weights of each step, (K, P), and which are optimal.

    Given the `moments` of all the points, the homotopy method goes first.
    """
    problem = prepared.problem
    path = None
    if moments is not None:
        with np.errstate(all="ignore"):
            path = lasso_path(moments.without(problem, ~rows), problem.factors[1:], np.array(strengths))
    if path is not None and len(path.w):
        solved = len(path.w)
        yield path.w, np.ones(solved, dtype=bool)
        start = SolverResult(path.w[-1], strengths[solved - 1])
        strengths = strengths[solved:]
    results = _solve_one_by_one(prepared, rows, strengths, by_budget, start)
    fits_per_step = _fits_per_step(problem)
    for _ in range(0, len(strengths), fits_per_step):
        with np.errstate(all="ignore"):
            step = list(islice(results, fits_per_step))
        yield (
            np.array([result.w for result in step]),
            np.array([result.status == "optimal" for result in step]),
        )


def _solve_one_by_one(
    prepared: PreparedProblem,
    rows: Mask,
    strengths: Sequence[float],
    by_budget: bool,
    start: SolverResult | None,
) -> Iterator[SolverResult]:
    """Yield the result on these points at each strength. Advance it with NumPy's warnings off."""
    training = prepared.with_rows(rows)
    solver = training.solver(None)
    if by_budget:
        for budget in strengths:
            start = solver.given_budget(budget, start)
            yield start
    else:
        yield from solve_path(training.problem, solver, strengths, start)


def _loss_and_error(prepared: PreparedProblem, rows: Mask, scores: Floats) -> tuple[Floats, Floats]:
    """Return the mean loss and the error on these points, for each row of `scores`."""
    targets = prepared.problem.targets[rows]
    losses = prepared.problem.loss.value(targets, scores).mean(axis=1)
    losses[np.isnan(losses)] = np.inf
    if prepared.task == "regression":
        return losses, losses
    return losses, ((scores > 0) != (targets > 0)).mean(axis=1)


def _mean_and_standard_error(fold_means: Floats, fold_sizes: Indices) -> tuple[Floats, Floats]:
    """Return the mean over the folds in the rows, each weighted by its size, and its standard error."""
    fold_weights = fold_sizes / fold_sizes.sum()
    with np.errstate(all="ignore"):
        mean = fold_weights @ fold_means
        # Dividing by this keeps a huge exponential loss from overflowing when it is squared.
        magnitude = np.maximum(mean, 1)
        variance = fold_weights @ ((fold_means - mean) / magnitude) ** 2 / max(len(fold_sizes) - 1, 1)
        return mean, np.where(np.isfinite(mean), magnitude * np.sqrt(variance), np.inf)
