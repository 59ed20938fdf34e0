"""The best loss against the budget, and its dual: the least Lagrangian against λ."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import MIN_LAMBDA
from regviz.scene.scene import Scene
from regviz.studies.pacing import Pace
from regviz.studies.steps import Step
from regviz.studies.tune.path import Path
from regviz.studies.tune.sweep import is_counted, lam_grid, strengths, sweep, top_decade

# Both curves are drawn on linear axes, close around one λ.
_PER_DECADE = 24
_USUAL_DECADES = (-7, 3)


def decades_around(lam: float | None) -> tuple[int, int]:
    """The range that shows this multiplier with room on both sides. It seldom changes as λ moves."""
    least, most = _USUAL_DECADES
    if lam is None:
        return least, most
    power, floor = math.log10(max(lam, MIN_LAMBDA)), round(math.log10(MIN_LAMBDA))
    return least if power > least + 2 else floor, most if power < most - 1 else min(math.ceil(power) + 2, 300)


def study_price(scene: Scene, decades: tuple[int, int]) -> Iterator[Step[Path]]:
    pace, fits, (least, most) = Pace(), [], decades
    if is_counted(scene):
        planned = strengths(scene, least, _PER_DECADE)
    else:
        # Far above the top decade little changes.
        top = top_decade(scene) + 1
        beyond = lam_grid(max(most, top + 3), top, _PER_DECADE // 4)
        planned = np.concatenate([beyond[:-1], lam_grid(top, least, _PER_DECADE)])
    for found in sweep(scene, planned):
        fits.append(found)
        if pace.is_due:
            yield from pace.report(Path.of(fits, planned), len(fits) / len(planned))
    yield Step(Path.of(fits, planned))


def least_lagrangian(losses: Floats, used: Floats, budget: float, lams: Floats) -> Floats:
    """At each λ, the least of E + λ·(Ω − C) over some fits. It is the true least wherever one of them
    is the optimum for that λ, and above it elsewhere."""
    with np.errstate(over="ignore", invalid="ignore"):
        return np.asarray(np.fmin.reduce(losses + np.outer(lams, used - budget), axis=1))
