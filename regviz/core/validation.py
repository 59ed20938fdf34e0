"""Cross-validation over λ. Folds are stratified, and share the map that all the points give."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.path import posed_for_path, solve_path
from regviz.core.task import Task
from regviz.core.text import InputError, Text

# One step makes as many Newton fits as have this many products in their Hessians, and at least one.
_STEP_WORK = 5e6
# Scores that differ by less than this share are equal: the same mistakes in other folds round differently.
_TIE = 1e-9


@dataclass(frozen=True, eq=False)
class Validation:
    """For each of `lams`, the mean over all held-out points, and its standard error between the folds.

    `error` is the share misclassified, or for a curve the mean squared error. A loss may be +∞.
    """

    lams: Floats
    loss: Floats
    error: Floats
    loss_se: Floats
    error_se: Floats

    @property
    def best(self) -> float:
        """The λ of least loss, and the largest of equals. If no loss is finite, the largest λ."""
        return float(self.lams[self.loss == self.loss.min()].max())

    @property
    def one_standard_error(self) -> float:
        """The largest λ whose loss is within one standard error of the least."""
        limit = (self.loss + self.loss_se)[self.lams == self.best][0]
        return float(self.lams[(self.loss <= limit) & np.isfinite(self.loss)].max(initial=self.best))


def first_least(scores: Floats) -> int:
    """Return the first position whose score equals the least within rounding, or 0 if none is finite."""
    least = scores[np.isfinite(scores)].min(initial=np.inf)
    return int(np.argmax(np.isfinite(scores) & (scores <= least + _TIE * abs(least))))


def cross_validate(
    points: ArrayLike,
    targets: ArrayLike,
    lams: ArrayLike,
    *,
    folds: int = 5,
    seed: int = 0,
    **fit_options: Any,
) -> Validation:
    """The held-out loss and error at each λ, with the other options of `fit`. `folds=N` leaves one out."""
    found, _ = deque(validate_stepwise(points, targets, lams, folds=folds, seed=seed, **fit_options), 1).pop()
    assert found is not None
    return found


def validate_stepwise(
    points: ArrayLike,
    targets: ArrayLike,
    lams: ArrayLike,
    *,
    folds: int = 5,
    seed: int = 0,
    **fit_options: Any,
) -> Iterator[tuple[Validation | None, float]]:
    """`cross_validate` in short steps: the result of the folds finished so far, if any, and the progress.

    The arguments are checked at once. The progress is 1.0 on the last step only.
    """
    task, _ = posed_for_path(points, targets, fit_options)
    numbers = fold_numbers(task.problem.targets, folds, seed, stratified=not task.lift.is_curve)
    return _steps(task, checks.checked_lams(lams), numbers)


def fold_numbers(targets: Floats, folds: int, seed: int, *, stratified: bool) -> Indices:
    """The fold of each point: shuffled, and then dealt out, one class after the other if `stratified`."""
    count, folds = len(targets), checks.checked_whole(folds, "folds", 2)
    if folds > count:
        raise InputError(
            Text("{folds} folds need {folds} points, but there are {count}", folds=folds, count=count)
        )
    order = np.random.default_rng(checks.checked_whole(seed, "seed")).permutation(count)
    if stratified:
        fewest = min(np.count_nonzero(targets > 0), np.count_nonzero(targets < 0))
        if fewest < (needed := 2 if folds == count else folds):
            message = Text(
                "{folds} folds need {needed} points of each class, but one class has only {fewest}"
            )
            raise InputError(message.given(folds=folds, needed=needed, fewest=fewest))
        order = order[np.argsort(targets[order], kind="stable")]
    numbers = np.empty(count, dtype=np.intp)
    numbers[order] = np.arange(count) % folds
    return numbers


def _steps(task: Task, lams: Floats, numbers: Indices) -> Iterator[tuple[Validation | None, float]]:
    rising, places = np.unique(lams, return_inverse=True)
    falling, problem, sizes = rising[::-1].tolist(), task.problem, np.bincount(numbers)
    is_quick = problem.loss.smooth and problem.penalty.convex
    stride = max(1, int(is_quick * _STEP_WORK / (problem.matrix.size * len(problem.factors))))
    # The loss and the error, for each fold and λ.
    means = np.empty((2, len(sizes), len(falling)))
    found = None
    for fold in range(len(sizes)):
        with np.errstate(all="ignore"):
            training = task.with_rows(numbers != fold)
            path = solve_path(training.problem, training.solver(None), falling, None)
        for first in range(0, len(falling), stride):
            weights = np.array([solution.w for solution in islice(path, stride)])
            done = first + len(weights)
            means[:, fold, first:done] = _held_out(task, numbers == fold, weights)
            if done == len(falling):
                found = summarise_folds(
                    lams, means[:, : fold + 1, len(falling) - 1 - places], sizes[: fold + 1]
                )
            yield found, (fold * len(falling) + done) / (len(sizes) * len(falling))


def _held_out(task: Task, rows: Mask, weights: Floats) -> tuple[Floats, Floats]:
    problem, targets = task.problem, task.problem.targets[rows]
    with np.errstate(all="ignore"):
        scores = weights @ problem.matrix[rows].T
        losses = problem.loss.value(targets, scores).mean(axis=1)
    losses[np.isnan(losses)] = np.inf
    return losses, losses if task.lift.is_curve else ((scores > 0) != (targets > 0)).mean(axis=1)


def summarise_folds(lams: Floats, means: Floats, sizes: Indices) -> Validation:
    """`means` holds the loss and the error, by fold and λ. Each fold counts by its size."""
    shares = sizes / sizes.sum()
    with np.errstate(all="ignore"):
        mean = shares @ means
        # A vast exponential loss must not overflow when it is squared.
        unit = np.maximum(mean, 1)
        variance = shares @ ((means - mean[:, None]) / unit[:, None]) ** 2 / max(len(sizes) - 1, 1)
        spread = np.where(np.isfinite(mean), unit * np.sqrt(variance), np.inf)
    for array in (lams, mean, spread):
        array.setflags(write=False)
    return Validation(lams, mean[0], mean[1], spread[0], spread[1])
