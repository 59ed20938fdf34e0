"""One set of points fitted under several settings, each fit judged on points that it has not seen."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import Fit
from regviz.core.text import InputError
from regviz.core.validation import fold_numbers
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.generalize.truth import fresh_points
from regviz.studies.sampling import picked, thinned
from regviz.studies.scoring import Score, expected_error, score

FOLDS = 5
# Errors this close to the least count as a good fit: a share of it, and for error rates a little more.
_NEAR, _NEAR_RATE = 0.1, 0.002

Source = Literal["exact", "fresh", "folds", "none"]


@dataclass(frozen=True)
class Setup:
    """What a result is about: `used` of the scene's `count` points, judged from this `source`."""

    is_curve: bool
    source: Source
    used: int
    count: int
    folds: int = 0

    @staticmethod
    def of(scene: Scene) -> Setup:
        train = thinned(scene).train
        setup = Setup(scene.is_curve, "exact" if scene.is_curve else "fresh", len(train), len(scene.train))
        if scene.recipe is not None:
            return setup
        rarest = len(train) if scene.is_curve else min(train.red_count, len(train) - train.red_count)
        return (
            replace(setup, source="folds", folds=min(FOLDS, rarest))
            if rarest > 1
            else replace(setup, source="none")
        )


@dataclass(frozen=True, eq=False)
class Judged:
    """An error is a rate for classes and the squared loss for a curve. NaN if nothing can be held out."""

    fit: Fit
    error: float
    expected_loss: float
    expected_error: float
    proved: bool


def _folds(scene: Scene) -> list[Mask]:
    if not (count := Setup.of(scene).folds):
        return []
    numbers = fold_numbers(scene.examples().targets, count, 0, stratified=not scene.is_curve)
    return [numbers == fold for fold in range(count)]


def sweep(scene: Scene, choices: Iterable[Settings]) -> Iterator[Judged | None]:
    """Each fit starts from the last. It ends early where the features leave float64.

    Test points are never looked at. None comes between the fits of one choice.
    """
    scene = thinned(scene)
    folds = _folds(scene)
    fit: Fit | None = None
    for settings in choices:
        posed = scene.with_settings(settings)
        try:
            fit = posed.fitted(fit)
        except InputError:
            return
        expected, proved = _expected(scene, fit), fit.status == "optimal"
        parts = []
        for rows in folds:
            yield None
            part = replace(posed, train=scene.train.without(rows)).fitted(fit)
            parts.append(score(part, scene.examples(picked(scene.train, rows))))
            proved &= part.status == "optimal"
        if parts:
            expected = Score(*np.average(parts, axis=0, weights=[rows.sum() for rows in folds]))
        yield Judged(fit, score(fit, scene.examples()).error, expected.loss, expected.error, proved)


def _expected(scene: Scene, fit: Fit) -> Score:
    if scene.recipe is None:
        return Score(np.nan, np.nan)
    if scene.is_curve:
        error = expected_error(fit, scene.recipe)
        return Score(error, error)
    return score(fit, scene.examples(fresh_points(scene.recipe)))


def least_at(errors: Floats) -> int | None:
    """The first place of the least finite error."""
    finite = np.isfinite(errors)
    return int(np.where(finite, errors, np.inf).argmin()) if finite.any() else None


def good_range(errors: Floats, *, rates: bool) -> tuple[int, int] | None:
    """The first and the last place where the error is close to its least."""
    if (best := least_at(errors)) is None:
        return None
    good = np.flatnonzero(errors <= errors[best] * (1 + _NEAR) + (_NEAR_RATE if rates else 1e-20))
    return int(good[0]), int(good[-1])
