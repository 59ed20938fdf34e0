"""Cross-validation over λ. Folds are stratified, and share the map that all the points give."""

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
from regviz.core.path import posed_for_path, solve_path
from regviz.core.problem import Solution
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
        falling = np.argsort(-self.lams)
        return float(self.lams[falling][first_least(self.loss[falling])])

    @property
    def one_standard_error(self) -> float:
        """The largest λ whose loss is within one standard error of the least."""
        falling = np.argsort(-self.lams)
        return float(self.lams[falling][first_within_one_se(self.loss[falling], self.loss_se[falling])])


@dataclass(frozen=True, eq=False)
class HeldOut:
    """The means and standard errors of `Validation`, for each of a sequence of values of λ or C.

    `optimal` says whether the fits of all folds are proved. `scores`, if kept, has a row for each value,
    which holds f at every point from the fold that left that point out.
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
    return int(np.argmax(np.isfinite(scores) & (scores <= least + _TIE * abs(least))))


def first_within_one_se(scores: Floats, standard_errors: Floats) -> int:
    """Return the first position whose score is within one standard error of the least."""
    best = first_least(scores)
    limit = (scores[best] + standard_errors[best]) * (1 + _TIE)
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
    numbers = fold_numbers(task.problem.targets, folds, seed, stratified=task.task == "classes")
    given = checks.checked_lams(lams)
    # Each λ is solved once, and falling λ is quickest.
    negatives, places = np.unique(-given, return_inverse=True)

    def in_given_order(found: HeldOut) -> Validation:
        arrays = [given, *(each[places] for each in (found.loss, found.error, found.loss_se, found.error_se))]
        for array in arrays:
            array.setflags(write=False)
        return Validation(*arrays)

    steps = hold_out_folds(task, numbers, (-negatives).tolist())
    return ((None if found is None else in_given_order(found), progress) for found, progress in steps)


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


def hold_out_folds(
    task: Task,
    numbers: Indices,
    strengths: Sequence[float],
    *,
    by_budget: bool = False,
    start: Solution | None = None,
    keep_scores: bool = False,
) -> Iterator[tuple[HeldOut | None, float]]:
    """Leave out each fold in turn, fit the rest at every λ (or C, if `by_budget`), and score the fold.

    `numbers` gives each point's fold. After each short step it yields the result of the folds that are
    finished, if any, and the progress, which is 1.0 on the last step only.
    """
    problem, sizes, count = task.problem, np.bincount(numbers), len(strengths)
    is_quick = problem.loss.smooth and problem.penalty.convex
    stride = max(1, int(is_quick * _STEP_WORK / (problem.matrix.size * len(problem.factors))))
    # The loss and the error, for each fold and strength.
    means = np.empty((2, len(sizes), count))
    optimal = np.ones(count, dtype=bool)
    kept = np.full((count, len(numbers)), np.nan) if keep_scores else None
    found = None
    for fold in range(len(sizes)):
        rows = numbers == fold
        path = _solutions(task, ~rows, strengths, by_budget, start)
        for first in range(0, count, stride):
            with np.errstate(all="ignore"):
                solutions = list(islice(path, stride))
                scores = np.array([each.w for each in solutions]) @ problem.matrix[rows].T
                block = slice(first, first + len(solutions))
                means[:, fold, block] = _loss_and_error(task, problem.targets[rows], scores)
            optimal[block] &= [each.status == "optimal" for each in solutions]
            if kept is not None:
                kept[block, rows] = scores
            if block.stop == count:
                mean, spread = _mean_over_folds(means[:, : fold + 1], sizes[: fold + 1])
                found = HeldOut(mean[0], mean[1], spread[0], spread[1], optimal.copy(), kept)
            yield found, (fold * count + block.stop) / (len(sizes) * count)


def _solutions(
    task: Task, rows: Mask, strengths: Sequence[float], by_budget: bool, start: Solution | None
) -> Iterator[Solution]:
    """Solve on these rows at each strength. Like any use of a `Task`, it needs NumPy's warnings off."""
    task = task.with_rows(rows)
    solver = task.solver(None)
    if by_budget:
        for budget in strengths:
            yield (start := solver.given_budget(budget, start))
    else:
        yield from solve_path(task.problem, solver, strengths, start)


def _loss_and_error(task: Task, targets: Floats, scores: Floats) -> tuple[Floats, Floats]:
    losses = task.problem.loss.value(targets, scores).mean(axis=1)
    losses[np.isnan(losses)] = np.inf
    return losses, losses if task.task == "regression" else ((scores > 0) != (targets > 0)).mean(axis=1)


def _mean_over_folds(means: Floats, sizes: Indices) -> tuple[Floats, Floats]:
    """Return the mean over the folds on axis 1, each counting by its size, and its standard error."""
    shares = sizes / sizes.sum()
    with np.errstate(all="ignore"):
        mean = shares @ means
        # A vast exponential loss must not overflow when it is squared.
        unit = np.maximum(mean, 1)
        variance = shares @ ((means - mean[:, None]) / unit[:, None]) ** 2 / max(len(sizes) - 1, 1)
        return mean, np.where(np.isfinite(mean), unit * np.sqrt(variance), np.inf)
