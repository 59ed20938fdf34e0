"""Whether the solved fit overfits, judged against stronger penalties on the scene's test points."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import MOST_POINTS
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.verdicts import ModelErrors, judge
from regviz.studies.solution import Solution

# How many powers of ten are tried for λ, at most.
_DECADES = 10


def may_overfit(solution: Solution) -> bool:
    """Return whether the comparison is cheap enough to make, and could find that the fit overfits."""
    scene, (train, test) = solution.scene, solution.errors
    is_l0 = scene.settings.regularized and scene.settings.penalty == "l0"
    if train is None or test is None or is_l0:
        return False
    return train < test and len(scene.train) <= MOST_POINTS


@dataclass(frozen=True)
class OverfittingRequest(StudyRequest[float | None]):
    """Run `study_overfitting`. `fit` is the scene's own, and is passed only to spare solving it again."""

    scene: Scene
    fit: Fit = field(compare=False)

    def run(self) -> Iterator[StudyStep[float | None]]:
        return study_overfitting(self.scene, self.fit)


def study_overfitting(scene: Scene, fit: Fit) -> Iterator[StudyStep[float | None]]:
    """Find the test error of a stronger penalty that does clearly better, or None if there is none.

    The penalty is the scene's own, or L2 if it has none.
    """
    settings = scene.settings if scene.settings.regularized else scene.settings.with_penalty("l2")
    lams = _stronger_lambdas(fit)
    rivals: list[Fit] = []
    for lam in lams:
        posed = scene.with_settings(settings.holding("lam", lam))
        rivals.append(posed.fitted(rivals[-1] if rivals else None))
        yield StudyStep(None, len(rivals) / (len(lams) + 1))
    train, test = scene.train, scene.test
    models = [ModelErrors(_errors(each, train), _errors(each, test)) for each in (*rivals, fit)]
    verdict = judge(models)[-1]
    yield StudyStep(None if verdict is None else float(models[verdict.rival].new.mean()))


def _stronger_lambdas(fit: Fit) -> list[float]:
    """Return the powers of ten above the fit's λ, largest first."""
    top = math.floor(math.log10(max(10.0, fit.lam_max or 0.0)))
    lams = [10.0**power for power in range(top, top - _DECADES, -1)]
    return [lam for lam in lams if lam > (fit.lam or 0.0)]


def _errors(fit: Fit, points: Points) -> Floats:
    """Return the error at each point: 0 or 1 for classes, and the squared error for a curve."""
    with np.errstate(over="ignore"):
        scores = fit.decision_function(points.inputs)
        if fit.task == "regression":
            return np.asarray((scores - points.targets) ** 2)
    return np.not_equal(scores > 0, points.targets > 0).astype(float)
