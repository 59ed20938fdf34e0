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

# A difference must exceed this many standard errors: about 95% confidence.
STANDARD_ERRORS = 2.0
# With thousands of new points, even a negligible difference is significant. So it must also exceed this
# share of the lower error.
LEAST_SHARE = 0.1
# Differences below this share of the largest error at any point are rounding.
_ROUNDING = 1e-9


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

    word: Literal["overfits", "underfits"]
    rival: int


class Best(NamedTuple):
    """If `at_edge`, a better value may lie outside the searched range, and the sentence must say so."""

    position: int
    at_edge: bool


def clearly_lower(errors: Floats, others: Floats, *, exact: bool = False) -> bool:
    """Whether the mean of `errors` is below that of `others` by more than the sampling error.

    Both hold one value for each of the same points, so the standard error is that of a paired comparison.
    """
    if not len(errors) or not np.isfinite(errors).all() or np.isnan(others).any():
        return False
    if np.isinf(others).any():
        return True
    # In units of the largest error, so that squaring a huge loss cannot overflow.
    unit = max(np.abs(errors).max(), np.abs(others).max()) or 1.0
    gains = others / unit - errors / unit
    if gains.mean() <= max(LEAST_SHARE * (errors / unit).mean(), _ROUNDING):
        return False
    if exact:
        return True
    return len(gains) > 1 and bool(gains.mean() > STANDARD_ERRORS * gains.std(ddof=1) / np.sqrt(len(gains)))


def judge(models: Sequence[ModelErrors]) -> list[Verdict | None]:
    """Return a verdict, or None, for each model. The models run from the simplest to the most flexible.

    Each is compared with the one that does best on new points. It overfits if that one is simpler and
    clearly better on new points, and it does better on its own points than on new ones. It underfits if that
    one is more flexible and clearly better both on the training points and on new ones.
    """
    best = best_of(np.array([model.new.mean() if len(model.new) else np.nan for model in models]))
    if best is None:
        return [None] * len(models)
    rival = models[best.position]
    verdicts: list[Verdict | None] = []
    for index, model in enumerate(models):
        is_beaten = clearly_lower(rival.new, model.new, exact=model.exact)
        if is_beaten and index > best.position and model.train.mean() < model.new.mean():
            verdicts.append(Verdict("overfits", best.position))
        elif is_beaten and index < best.position and clearly_lower(rival.train, model.train):
            verdicts.append(Verdict("underfits", best.position))
        else:
            verdicts.append(None)
    return verdicts


def best_of(errors: Floats) -> Best | None:
    """Find the least finite error, and the first of equal ones. Return None if no error is finite."""
    finite = np.isfinite(errors)
    if not finite.any():
        return None
    position = int(np.where(finite, errors, np.inf).argmin())
    return Best(position, position in (0, len(errors) - 1))
