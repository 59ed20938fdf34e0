"""Chains of three hypothesis sets, each inside the next, and the best curve of each on the same points."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit, fit
from regviz.core.text import InputError, Text
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.verdicts import ModelErrors, Verdict, judge
from regviz.studies.curves.rounding import negligible_error

LOW_DEGREE, DEGREE = 2, 10


@dataclass(frozen=True)
class Member:
    """A set's best fit. `budget` is what bounds the set besides its degree: a count for L0, else Σw².

    `verdict` compares it with the set that does best on the test points.
    """

    fit: Fit
    budget: float | None
    test_loss: float | None
    verdict: Verdict | None


@dataclass(frozen=True)
class Chain:
    """`members` run from the smallest set to the largest. With an `obstacle` there are none."""

    scene: Scene
    members: tuple[Member, ...]
    obstacle: Text | None = None

    @property
    def is_exact(self) -> bool:
        return all(member.fit.status == "optimal" for member in self.members)


Sets = tuple[dict[str, Any], ...]


def by_terms(count: int) -> Sets:
    """The keywords of `regviz.fit` for each set. The middle one has at most `count` coefficients, with b."""
    sparse = {"degree": DEGREE, "penalty": "l0", "budget": count, "penalize_intercept": True}
    return {"degree": LOW_DEGREE}, sparse, {"degree": DEGREE}


def by_budget(*budgets: float) -> Sets:
    return *({"degree": DEGREE, "budget": budget} for budget in sorted(budgets)), {"degree": DEGREE}


def study_chain(scene: Scene, sets: Sets) -> Iterator[StudyStep[Chain]]:
    """Of the scene's settings, only the basis counts."""
    try:
        fits = [
            fit(
                scene.train.inputs,
                scene.train.targets,
                task=scene.task,
                basis=scene.settings.basis,
                scale=scene.scale,
                **each,
            )
            for each in sets
        ]
    except InputError as error:
        yield StudyStep(Chain(scene, (), error.text))
        return
    errors = [
        ModelErrors(_squared_errors(each, scene.train), _squared_errors(each, scene.test)) for each in fits
    ]
    verdicts = judge(errors, negligible=negligible_error(scene.train.targets))
    members = (
        Member(found, options.get("budget"), float(each.new.mean()) if len(scene.test) else None, verdict)
        for found, options, each, verdict in zip(fits, sets, errors, verdicts, strict=True)
    )
    yield StudyStep(Chain(scene, tuple(members)))


def _squared_errors(found: Fit, points: Points) -> Floats:
    with np.errstate(over="ignore"):
        return (found.lift.scores(found.weights, found.intercept, points.inputs) - points.targets) ** 2
