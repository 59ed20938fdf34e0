"""Fitting one scene under a sequence of settings, and cross-validating such a sequence."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.path import fit_path, prepare_path
from regviz.core.text import InputError, Text
from regviz.core.validation import HeldOut, fold_numbers, hold_out_folds
from regviz.scene.scene import Scene
from regviz.scene.settings import Held, Settings

# As a number of folds: leave one point out at a time.
EACH_POINT = 0
# That takes a whole path for every point, so it is offered for up to this many.
MOST_LEFT_OUT = 300


class Folds(NamedTuple):
    """How the training points are split for cross-validation: the number of folds, and a random seed."""

    number: int = 5
    seed: int = 0

    def count_for(self, scene: Scene) -> int:
        """Return the number of folds for this scene."""
        return max(len(scene.train), 2) if self.number == EACH_POINT else self.number


USUAL_FOLDS = Folds()


def at_strengths(scene: Scene, strengths: Floats, held: Held = "lam") -> list[Settings]:
    """Return the scene's settings with its penalty in force, at each of these values of λ or C."""
    return [
        replace(scene.settings, regularized=True, held=held, strength=value) for value in strengths.tolist()
    ]


def sweep(scene: Scene, sequence: Iterable[Settings]) -> Iterator[Fit]:
    """Yield the fit under each of the settings, each started from those before it.

    It ends early at the first settings that cannot be fitted, as at a degree whose features overflow.
    """
    # An `except` clause would look up its class while Python shuts down, if the sweep is left unfinished.
    with suppress(InputError):
        fit: Fit | None = None
        for shared, group in groupby(sequence, key=lambda settings: replace(settings, strength=0.0)):
            if shared.regularized and shared.held == "lam":
                # Settings that differ only in λ share their lifted points.
                options = scene.with_settings(shared).model_options()
                lams = [settings.strength for settings in group]
                for fit in fit_path(scene.train.inputs, scene.train.targets, lams, start=fit, **options):  # noqa: B020
                    yield replace(fit, input_names=scene.input_names)
            else:
                for settings in group:
                    fit = scene.with_settings(settings).fitted(fit)
                    yield fit


def validate(
    scene: Scene,
    strengths: Floats,
    folds: Folds,
    *,
    held: Held = "lam",
    start: Fit | None = None,
    keep_scores: bool = False,
) -> Iterator[tuple[HeldOut | None, float]]:
    """Cross-validate the scene's model at each value of λ or C, in the steps of `hold_out_folds`.

    Raise InputError at once if the scene cannot be fitted, or its points cannot be dealt into these folds.
    """
    prepared, guess = prepare_path(
        scene.train.inputs, scene.train.targets, {**scene.model_options(), "start": start}
    )
    numbers = fold_numbers(
        prepared.problem.targets, folds.count_for(scene), folds.seed, stratified=scene.task == "classes"
    )
    return hold_out_folds(
        prepared,
        numbers,
        strengths.tolist(),
        by_budget=held == "budget",
        start=guess,
        keep_scores=keep_scores,
    )


def fewest_of_a_class(scene: Scene) -> int:
    """Return the size of the rarer class, or for a curve the number of points."""
    count = len(scene.train)
    red = scene.train.red_count
    return count if scene.task == "regression" else min(red, count - red)


def fold_obstacle(scene: Scene, folds: Folds) -> Text | None:
    """Return why the points cannot be dealt into these folds, in the library's words, or None if they can."""
    count = folds.count_for(scene)
    try:
        if fewest_of_a_class(scene) < count:
            fold_numbers(scene.train.targets, count, 0, stratified=scene.task == "classes")
    except InputError as error:
        return error.text
    return None
