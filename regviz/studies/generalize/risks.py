"""Empirical, expected and structural risk against the degree."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.scene.scene import Scene
from regviz.studies.generalize.sweep import Judged, Setup, good_range, sweep
from regviz.studies.generalize.truth import best_error
from regviz.studies.generalize.vc import confidence_term, vc_dimension
from regviz.studies.pacing import gathered
from regviz.studies.steps import Step


@dataclass(frozen=True, eq=False)
class Risks:
    """Each array runs over the degrees from 0, as far as they are known, up to `max_degree`.

    `structural` is NaN where there is no bound. `good` holds the degrees between under- and overfitting.
    """

    setup: Setup
    penalised: bool
    max_degree: int
    empirical: Floats
    expected: Floats
    structural: Floats
    dimensions: tuple[int, ...]
    proved: Mask
    best_possible: float | None = None
    good: tuple[int, int] | None = None


def study_risks(scene: Scene) -> Iterator[Step[Risks]]:
    setup, degrees = Setup.of(scene), range(scene.max_degree + 1)

    def summary(done: list[Judged]) -> Risks:
        empirical = np.array([each.error for each in done])
        dimensions = tuple(vc_dimension(degree, scene.settings.off) for degree in degrees[: len(done)])
        terms = [np.nan if scene.is_curve else confidence_term(h, setup.used) for h in dimensions]
        expected = np.array([each.expected_error for each in done])
        proved = np.array([each.proved for each in done], dtype=bool)
        return Risks(
            setup,
            scene.settings.regularized,
            degrees[-1],
            empirical,
            expected,
            empirical + terms,
            dimensions,
            proved,
        )

    judged = sweep(scene, (replace(scene.settings, degree=degree) for degree in degrees))
    for step in gathered(judged, len(degrees), summary):
        if step.progress < 1:
            yield step
            continue
        yield Step(step.result, 0.99)
        best = None if scene.recipe is None else best_error(scene.recipe)
        good = good_range(step.result.expected, rates=not scene.is_curve)
        yield Step(replace(step.result, best_possible=best, good=good))
