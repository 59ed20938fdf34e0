"""The one definition of each verdict that panels and lessons give: clearly, overfits, underfits and best.

A verdict compares models on the same points, so it takes each model's error at every point, not only the
mean. An error is 0 or 1 for classes and the squared error for a curve, or a loss where a panel plots losses.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.validation import first_least

# A difference must exceed this many standard errors: about 95% confidence.
STANDARD_ERRORS = 2.0
# With thousands of new points, even a negligible difference is significant. So it must also exceed this
# share of the lower error.
LEAST_SHARE = 0.1
_LARGEST_GAIN = 1e100

VerdictWord = Literal["overfits", "underfits"]


@dataclass(frozen=True, eq=False)
class ModelErrors:
    """One model's error at each training point, and at each new point.

    New points are test points, held-out points of a cross-validation, or fresh draws from the generator.
    If `exact`, `new` holds one number, the true expected error, which has no sampling error.
    """

    train: Floats
    new: Floats
    exact: bool = False


class Verdict(NamedTuple):
    """`rival` is the index of the model that does clearly better, and so justifies the word."""

    word: VerdictWord
    rival: int


class Best(NamedTuple):
    """If `at_edge`, a better value may lie outside the searched range, and the sentence must say so."""

    position: int
    at_edge: bool


def clearly_lower(errors: Floats, others: Floats, *, exact: bool = False, negligible: float = 0.0) -> bool:
    """Return whether the mean of `errors` is below that of `others` by more than the sampling error.

    Both hold one value for each of the same points, so the comparison is paired. If `exact`, the means have
    no sampling error. A difference of means up to `negligible` never counts.
    """
    if not len(errors) or not np.isfinite(errors).all() or np.isnan(others).any():
        return False
    with np.errstate(over="ignore"):
        gains = others - errors
        if not gains.mean() > max(LEAST_SHARE * errors.mean(), negligible):
            return False
    return exact or _is_significant(gains)


def _is_significant(gains: Floats) -> bool:
    """Return whether the sum of the gains exceeds `STANDARD_ERRORS` times its standard error, √Σ gain².

    That is the standard error if neither model is better; for errors of 0 or 1 this is McNemar's test. It
    takes at least five points to pass. One vast gain would hide all the others, and so spare the very worst
    models. So the test may be passed with the gains cut down to any cap, which only understates them.
    """
    if gains.min() >= 0:
        return bool(np.count_nonzero(gains) > STANDARD_ERRORS**2)
    with np.errstate(over="ignore"):
        # In units of the most negative gain, and bounded, so that no square overflows.
        gains = np.sort(np.minimum(gains / -gains.min(), _LARGEST_GAIN))
    # Entry k is for a cap between gains k and k + 1, where the ratio peaks at squares / sums.
    sums = np.cumsum(gains)
    squares = np.cumsum(gains**2)
    with np.errstate(over="ignore"):
        peaks = np.divide(squares, sums, out=np.full(len(gains), np.inf), where=sums > 0)
    caps = peaks.clip(gains, np.append(gains[1:], gains[-1]))
    capped = np.arange(len(gains))[::-1]
    return bool((sums + capped * caps > STANDARD_ERRORS * np.sqrt(squares + capped * caps**2)).any())


def judge(models: Sequence[ModelErrors], *, negligible: float = 0.0) -> list[Verdict | None]:
    """Return a verdict, or None, for each model. The models run from the simplest to the most flexible.

    Each is compared with the one that does best on new points. It overfits if that one is simpler and
    clearly better on new points, and it does better on its own points than on new ones. It underfits if that
    one is more flexible and clearly better both on the training points and on new ones.
    `negligible` is as in `clearly_lower`.
    """
    best = best_of(np.array([mean_error(model.new) for model in models]))
    if best is None:
        return [None] * len(models)
    rival = models[best.position]
    verdicts: list[Verdict | None] = [None] * len(models)
    for index, model in enumerate(models):
        if not clearly_lower(rival.new, model.new, exact=model.exact, negligible=negligible):
            continue
        if index > best.position and mean_error(model.train) < mean_error(model.new):
            verdicts[index] = Verdict("overfits", best.position)
        elif index < best.position and clearly_lower(rival.train, model.train, negligible=negligible):
            verdicts[index] = Verdict("underfits", best.position)
    return verdicts


def mean_error(errors: Floats) -> float:
    """Return the mean, which is +∞ if it overflows, and NaN if there are no points."""
    with np.errstate(over="ignore"):
        return float(errors.mean()) if len(errors) else np.nan


def best_of(errors: Floats) -> Best | None:
    """Return the position of the least finite error. Of errors equal within rounding, take the first.

    Return None if no error is finite. NaN stands for a value that was not tried, so it is outside the range.
    """
    if not np.isfinite(errors).any():
        return None
    position = first_least(errors)
    tried = np.flatnonzero(~np.isnan(errors))
    return Best(position, position in (tried[0], tried[-1]))
