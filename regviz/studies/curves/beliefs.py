"""What each belief costs: the error on new points against λ, for the same points and terms."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import InputError, Text
from regviz.scene.beliefs import BELIEFS
from regviz.scene.scene import Scene
from regviz.studies.base.lambda_range import LambdaRange, lambda_range
from regviz.studies.base.scoring import expected_error, point_errors
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import USUAL_FOLDS, Folds, at_strengths, sweep, validate
from regviz.studies.base.verdicts import best_of, clearly_lower
from regviz.studies.curves.rounding import negligible_error

# Up to this many points, all that there is to solve makes one short step.
_FEW_POINTS = 200
_FITS_PER_STEP = 8

Effect = Literal["helps", "hurts"]


@dataclass(frozen=True, eq=False)
class Comparison:
    """`errors` holds a value for each of the falling `lams`, for the beliefs that are done.

    They are expected errors where the `noise` is known, and else come from cross-validation with `folds`.
    Once all are done, `effects` lists the beliefs that do clearly better or worse than small weights, each
    at its own best λ.
    """

    degree: int
    noise: float | None
    folds: int
    lams: Floats = field(default_factory=lambda: np.empty(0))
    errors: dict[str, Floats] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    obstacle: Text | None = None

    def best_position(self, belief: str) -> int:
        """Return where in `lams` this belief's error is least. If no error is finite, the largest λ."""
        best = best_of(self.errors[belief])
        return 0 if best is None else best.position

    def best(self, belief: str) -> tuple[float, float]:
        """Return the best λ and its error."""
        at = self.best_position(belief)
        return float(self.lams[at]), float(self.errors[belief][at])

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


def study_beliefs(scene: Scene) -> Iterator[StudyStep[Comparison]]:
    """Try each belief at every λ at which any of their fits changes.

    `scene` is `comparable`, and has at least two points.
    """
    noise, folds = scene.recipe.noise if scene.recipe else None, min(USUAL_FOLDS.number, len(scene.train))
    found = Comparison(scene.settings.degree, noise, folds)
    scenes = {belief: scene.configured(belief=belief) for belief in BELIEFS}
    try:
        lows, highs = zip(*map(lambda_range, scenes.values()), strict=True)
    except InputError as error:
        yield StudyStep(replace(found, obstacle=error.text))
        return
    found, at_best = replace(found, lams=LambdaRange(min(lows), max(highs)).grid()), {}
    for done, (belief, posed) in enumerate(scenes.items()):
        for errors, progress in _new_errors(posed, found.lams, folds):
            if errors is not None:
                with np.errstate(over="ignore"):
                    found = replace(found, errors={**found.errors, belief: errors.mean(axis=1)})
                at_best[belief] = errors[found.best_position(belief)]
            elif len(scene.train) > _FEW_POINTS:
                yield StudyStep(found, (done + progress) / len(BELIEFS))
    yield StudyStep(replace(found, effects=_effects(scene, at_best)))


def _new_errors(scene: Scene, lams: Floats, folds: int) -> Iterator[tuple[Floats | None, float]]:
    """Yield the progress, and at last a row of errors for each λ.

    A row holds a preset's expected error alone, or else each point's squared error when it is held out.
    """
    if scene.recipe is None:
        for held_out, progress in validate(scene, lams, Folds(folds), keep_scores=True):
            if held_out is None or held_out.scores is None or progress < 1:
                yield None, progress
            else:
                yield point_errors("squared", scene.train.targets, held_out.scores, rates=False), 1.0
        return
    errors = []
    for fit in sweep(scene, at_strengths(scene, lams)):
        errors.append([expected_error(fit, scene.recipe)])
        if not len(errors) % _FITS_PER_STEP:
            yield None, len(errors) / (len(lams) + 1)
    yield np.array(errors), 1.0


def _effects(scene: Scene, errors: dict[str, Floats]) -> dict[str, Effect]:
    """Compare each belief's errors at its best λ with those of small weights."""
    negligible = negligible_error(scene.train.targets)
    is_lower = partial(clearly_lower, exact=scene.recipe is not None, negligible=negligible)
    effects: dict[str, Effect] = {}
    for belief, own in errors.items():
        if is_lower(own, errors["plain"]):
            effects[belief] = "helps"
        elif is_lower(errors["plain"], own):
            effects[belief] = "hurts"
    return effects
