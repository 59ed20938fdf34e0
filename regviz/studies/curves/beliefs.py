"""What each belief costs: the error on new points against λ, for the same points and terms."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.path import fit_path
from regviz.core.text import InputError, Text
from regviz.core.validation import fold_numbers, validate_stepwise
from regviz.scene.beliefs import BELIEFS
from regviz.scene.scene import Scene
from regviz.studies.curves.rounding import negligible_error
from regviz.studies.scoring import expected_error
from regviz.studies.steps import Step
from regviz.studies.verdicts import best_of, clearly_lower

# Falling, which is quickest to solve. There are four to a power of ten.
LAMS = np.logspace(1, -9, 41)
FOLDS = 5
# Up to this many points, all that there is to solve makes one short step.
_FEW = 200
_STRIDE = 8

Effect = Literal["helps", "hurts"]


@dataclass(frozen=True)
class Comparison:
    """`errors` holds a value for each of `LAMS`, for the beliefs that are done. They are expected errors
    where the `noise` is known, and else come from cross-validation with `folds`.

    Once all are done, `effects` lists the beliefs that do clearly better or worse than small weights, each
    at its own best λ.
    """

    degree: int
    noise: float | None
    folds: int
    errors: dict[str, Floats]
    obstacle: Text | None = None
    effects: dict[str, Effect] = field(default_factory=dict)

    def best(self, belief: str) -> tuple[float, float]:
        """λ and its error."""
        at = int(self.errors[belief].argmin())
        return float(LAMS[at]), float(self.errors[belief][at])

    def edge(self, belief: str) -> Literal["largest", "smallest"] | None:
        """Return the end of the range of λ at which this belief's error is least, if it is at an end."""
        best = best_of(self.errors[belief])
        if best is None or not best.at_edge:
            return None
        return "smallest" if best.position else "largest"


def comparable(scene: Scene) -> Scene:
    """Without what the comparison varies. L0 and no penalty have no use for γ, so L2 stands in."""
    settings = scene.settings
    penalty = settings.penalty if settings.regularized and settings.penalty != "l0" else "l2"
    return scene.configured(penalty=penalty, regularized=True, held="lam", strength=0.0, belief="plain")


def study_beliefs(scene: Scene) -> Iterator[Step[Comparison]]:
    """`scene` is `comparable`, with at least two points."""
    errors: dict[str, Floats] = {}
    noise, folds = scene.recipe.noise if scene.recipe else None, min(FOLDS, len(scene.train))

    def so_far(obstacle: Text | None = None) -> Comparison:
        return Comparison(scene.settings.degree, noise, folds, dict(errors), obstacle)

    try:
        for done, belief in enumerate(BELIEFS):
            for found, progress in _errors(scene.configured(belief=belief), folds):
                if found is not None:
                    errors[belief] = found
                elif len(scene.train) > _FEW:
                    yield Step(so_far(), (done + progress) / len(BELIEFS))
    except InputError as error:
        yield Step(so_far(error.text))
    else:
        yield Step(replace(so_far(), effects=_effects(scene, so_far())))


def _effects(scene: Scene, found: Comparison) -> dict[str, Effect]:
    is_exact = scene.recipe is not None
    errors = {}
    for belief in BELIEFS:
        lam, error = found.best(belief)
        chosen = scene.configured(belief=belief, strength=lam)
        errors[belief] = np.array([error]) if is_exact else _held_out_errors(chosen, found.folds)
    plain = errors.pop("plain")
    is_lower = partial(clearly_lower, exact=is_exact, negligible=negligible_error(scene.examples().targets))
    effects: dict[str, Effect] = {}
    for belief, own in errors.items():
        if is_lower(own, plain):
            effects[belief] = "helps"
        elif is_lower(plain, own):
            effects[belief] = "hurts"
    return effects


def _held_out_errors(scene: Scene, folds: int) -> Floats:
    """Return each point's squared error under the fit that leaves out its fold."""
    x, y = scene.examples()
    numbers, errors = fold_numbers(y, folds, 0, stratified=False), np.empty(len(y))
    for fold in range(folds):
        held = numbers == fold
        fit = replace(scene, train=scene.train.without(held)).fitted()
        with np.errstate(over="ignore"):
            errors[held] = (fit.decision_function(x[held]) - y[held]) ** 2
    return errors


def _errors(scene: Scene, folds: int) -> Iterator[tuple[Floats | None, float]]:
    """The progress, and at last the errors."""
    if scene.recipe is None:
        for found, progress in validate_stepwise(
            *scene.examples(), LAMS, folds=folds, **scene.model_options()
        ):
            yield found.loss if found and progress == 1 else None, progress
        return
    errors = []
    for fit in fit_path(*scene.examples(), LAMS, **scene.model_options()):
        errors.append(expected_error(fit, scene.recipe))
        if not len(errors) % _STRIDE:
            yield None, len(errors) / (len(LAMS) + 1)
    yield np.array(errors), 1.0
