"""Choose three values to compare: one that is too simple, the one that does best, and a very flexible one."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field

import numpy as np

from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA
from regviz.core.text import InputError
from regviz.scene.conventions import lambda_unit
from regviz.scene.scene import Scene
from regviz.studies.base.degrees import highest_degree_to_try
from regviz.studies.base.lambda_range import lambda_range
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import thinned
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import sweep
from regviz.studies.base.verdicts import ModelErrors, best_of, judge, mean_error
from regviz.studies.compare.judging import can_cross_validate, errors_at, held_out_errors
from regviz.studies.compare.options import AUTOMATIC
from regviz.studies.compare.variants import NO_PENALTY, Value, variants

_PENALTIES = (NO_PENALTY, "l1", "l2")
_HIGHEST_DEGREE = 10
# L0 searches the subsets of the terms, which is slow at higher degrees.
_HIGHEST_L0_DEGREE = 4


@dataclass(frozen=True)
class Suggestion:
    """The values of the setting `vary`, simplest first, for a scene of this `origin`."""

    vary: str
    values: tuple[Value, ...]
    origin: tuple[object, ...]
    last_overfits: bool = False


@dataclass(frozen=True)
class SuggestionRequest(StudyRequest[Suggestion | None]):
    """Suggest values of `vary`. Only `identity` stands for the scene, so moving a point keeps the values."""

    vary: str
    convention: str
    identity: tuple[object, ...]
    scene: Scene = field(compare=False)

    @staticmethod
    def of(scene: Scene, vary: str, convention: str) -> SuggestionRequest:
        """Return the request for this scene. The setting that is varied plays no part in it."""
        if vary == "degree":
            scene = scene.configured(degree=1)
        elif vary != AUTOMATIC:
            scene = scene.without_strength()
        return SuggestionRequest(vary, convention, (scene.origin, scene.settings, len(scene.train)), scene)

    def run(self) -> Iterator[StudyStep[Suggestion | None]]:
        if self.vary == "penalty":
            suggestion = Suggestion(self.vary, _PENALTIES, self.scene.origin)
        else:
            suggestion = yield from self._search("lambda" if self.vary == AUTOMATIC else self.vary)
        if self.vary == AUTOMATIC and not suggestion.last_overfits and not self.scene.is_table:
            by_degree = yield from self._search("degree")
            suggestion = by_degree if by_degree.last_overfits else suggestion
        yield StudyStep(suggestion)

    def _search(self, vary: str) -> Generator[StudyStep[None], None, Suggestion]:
        """Fit many values of the setting, and return three. Budgets are those that values of λ lead to."""
        values = self._degrees() if vary == "degree" else self._lambdas()
        sequence = variants(self.scene, "degree" if vary == "degree" else "lambda", values, self.convention)
        scene = thinned(self.scene)
        timer = StepTimer()
        fits = []
        for fit in sweep(scene, sequence):
            fits.append(fit)
            if timer.is_due:
                yield from timer.report(None, 0.0)
        if len(scene.test):
            new_errors = [errors_at(fit, scene.test) for fit in fits]
        elif can_cross_validate(scene):
            new_errors = list((yield from held_out_errors(scene, sequence[: len(fits)], None)))
        else:
            new_errors = [np.empty(0)] * len(fits)
        models = list(map(ModelErrors, [errors_at(fit, scene.train) for fit in fits], new_errors))
        # A constant has no boundary to show.
        first = next((index for index, fit in enumerate(fits[:-2]) if fit.weights.any()), 0)
        chosen = [first + index for index in _three_positions(models[first:])]
        verdicts = judge([models[index] for index in chosen])
        last_overfits = any(verdict.word == "overfits" for verdict in verdicts if verdict is not None)
        if vary == "budget":
            values = [float(f"{fit.budget:.2g}") for fit in fits]
        distinct = tuple(dict.fromkeys(values[index] for index in chosen))
        return Suggestion(vary, distinct, scene.origin, last_overfits)

    def _degrees(self) -> list[float]:
        settings = self.scene.settings
        is_l0 = settings.regularized and settings.penalty == "l0"
        highest = min(highest_degree_to_try(self.scene), _HIGHEST_L0_DEGREE if is_l0 else _HIGHEST_DEGREE)
        # A table may allow so few degrees that the constant is needed to make three.
        lowest = 1 if highest >= 3 else 0
        return [float(degree) for degree in range(lowest, highest + 1)]

    def _lambdas(self) -> list[float]:
        """Return the values …, 5, 2, 1, 0.5, 0.2, … in the user's convention, over the scene's range of λ."""
        unit = lambda_unit(self.convention, self.scene)
        try:
            low, high = (math.floor(math.log10(unit.shown(lam))) for lam in lambda_range(self.scene))
        except InputError:
            return []
        values = (float(f"{digit}e{power}") for power in range(high, low - 1, -1) for digit in (5, 2, 1))
        return [value for value in values if MIN_LAMBDA <= unit.own(value) <= MAX_LAMBDA]


def _three_positions(models: list[ModelErrors]) -> list[int]:
    """Return the positions of a simple model, the best and the last. They run from simple to flexible."""
    last = len(models) - 1
    if last < 2:
        return list(range(len(models)))
    best = best_of(np.array([mean_error(model.new) for model in models]))
    middle = last // 2 if best is None else min(max(best.position, 1), last - 1)
    verdicts = judge(models)
    underfitting = [index for index in range(middle) if verdicts[index] is not None] or [0]
    # The very simplest model is often almost a constant, which shows little.
    train = [mean_error(model.train) for model in models]
    halfway = (train[0] + train[middle]) / 2
    simple = min(underfitting, key=lambda index: abs(train[index] - halfway))
    return [simple, middle, last]
