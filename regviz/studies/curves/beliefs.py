"""Comparing beliefs by their error on new points against λ, for the same points and terms.

A belief is a rule for the penalty factors: it makes the weight of order q count γ(q) times in the penalty.
"""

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
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.scoring import expected_error, point_errors
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import USUAL_FOLDS, Folds, at_strengths, sweep, validate
from regviz.studies.base.verdicts import best_of, clearly_lower
from regviz.studies.curves.rounding import negligible_error

# With up to this many points the whole study is quick, and reports only its final result.
_FEW_POINTS = 200
_FITS_PER_STEP = 8

Effect = Literal["helps", "hurts"]


@dataclass(frozen=True, eq=False)
class BeliefScores:
    """`errors` holds a value for each of the falling `lams`, for each belief that has been tried so far.

    They are expected errors if the variance of the `noise` is known, and otherwise come from cross-validation
    with `fold_count` folds. At the end, `effects` lists the beliefs that do clearly better or worse than
    small weights, each at its own best λ. If nothing can be fitted, `obstacle` says why.
    """

    degree: int
    noise: float | None
    fold_count: int
    lams: Floats = field(default_factory=lambda: np.empty(0))
    errors: dict[str, Floats] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    obstacle: Text | None = None

    def best_position(self, belief: str) -> int:
        """Return where in `lams` this belief's error is least, or 0 if no error is finite."""
        best = best_of(self.errors[belief])
        return 0 if best is None else best.position

    def best(self, belief: str) -> tuple[float, float]:
        """Return this belief's best λ and its error there."""
        position = self.best_position(belief)
        return float(self.lams[position]), float(self.errors[belief][position])

    def edge(self, belief: str) -> Literal["largest", "smallest"] | None:
        """Return the end of the range of λ at which this belief's error is least, if it is at an end."""
        best = best_of(self.errors[belief])
        if best is None or not best.at_edge:
            return None
        return "smallest" if best.position else "largest"


def comparable(scene: Scene) -> Scene:
    """Return the scene with its belief and λ reset. L2 replaces L0 and no penalty, which make no use of γ."""
    settings = scene.settings
    penalty = settings.penalty if settings.regularized and settings.penalty != "l0" else "l2"
    return scene.configured(penalty=penalty, belief="plain").without_strength()


@dataclass(frozen=True)
class BeliefsRequest(StudyRequest[BeliefScores]):
    """Asks to try each belief at every λ at which any of their fits changes.

    `scene` comes from `comparable`. The `folds` are used only if its points are not from a preset.
    """

    scene: Scene
    folds: Folds = USUAL_FOLDS

    def run(self) -> Iterator[StudyStep[BeliefScores]]:
        scene = self.scene
        noise = scene.recipe.noise if scene.recipe else None
        comparison = BeliefScores(scene.settings.degree, noise, self.folds.count_for(scene))
        scenes = {belief: scene.configured(belief=belief) for belief in BELIEFS}
        try:
            lows, highs = zip(*map(lambda_range, scenes.values()), strict=True)
        except InputError as error:
            yield StudyStep(replace(comparison, obstacle=error.text))
            return
        comparison = replace(comparison, lams=LambdaRange(min(lows), max(highs)).grid())
        errors_at_best = {}
        for done, belief in enumerate(BELIEFS):
            for errors, progress in _errors_on_new_points(scenes[belief], comparison.lams, self.folds):
                if errors is not None:
                    with np.errstate(over="ignore"):
                        means = errors.mean(axis=1)
                    comparison = replace(comparison, errors={**comparison.errors, belief: means})
                    errors_at_best[belief] = errors[comparison.best_position(belief)]
                elif len(scene.train) > _FEW_POINTS:
                    yield StudyStep(comparison, (done + progress) / len(BELIEFS))
        yield StudyStep(replace(comparison, effects=_effects(scene, errors_at_best)))


def _errors_on_new_points(scene: Scene, lams: Floats, folds: Folds) -> Iterator[tuple[Floats | None, float]]:
    """Yield None with the progress so far, and at last an array with a row of errors for each λ.

    A row holds a preset's expected error alone, or else each point's squared error when it is held out.
    """
    if scene.recipe is None:
        for held_out, progress in validate(scene, lams, folds, keep_scores=True):
            if held_out is None or held_out.scores is None or progress < 1:
                yield None, progress
            else:
                yield point_errors("squared", scene.train.targets, held_out.scores, rates=False), 1.0
        return
    errors = []
    for fit in sweep(scene, at_strengths(scene, lams)):
        errors.append([expected_error(fit, scene.recipe)])
        if len(errors) % _FITS_PER_STEP == 0:
            yield None, len(errors) / (len(lams) + 1)
    yield np.array(errors), 1.0


def _effects(scene: Scene, errors: dict[str, Floats]) -> dict[str, Effect]:
    """Compare each belief's errors at its best λ with those of small weights."""
    negligible = negligible_error(scene.train.targets)
    is_lower = partial(clearly_lower, exact=scene.recipe is not None, negligible=negligible)
    effects: dict[str, Effect] = {}
    for belief, belief_errors in errors.items():
        if is_lower(belief_errors, errors["plain"]):
            effects[belief] = "helps"
        elif is_lower(errors["plain"], belief_errors):
            effects[belief] = "hurts"
    return effects
