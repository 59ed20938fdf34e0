"""Which labellings of a few points a polynomial of some degree can separate."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.features import IDENTITY_SCALE
from regviz.core.fit import MIN_LAMBDA, fit
from regviz.core.separability import separable
from regviz.scene.bounds import Bounds
from regviz.scene.points import BLUE, RED
from regviz.studies.base.outlines import positive_region, zero_line
from regviz.studies.base.pacing import summarize_in_steps
from regviz.studies.base.steps import StudyStep

MOST_POINTS, MOST_PICTURED = 10, 5
# Pictures show this far from their centre. The points reach to 1.
REACH = 1.45
_GRID = np.linspace(-REACH, REACH, 49)


@dataclass(frozen=True, eq=False)
class Labelling:
    """`separable` is None if too close to call. `red` outlines where f > 0, and `line` is f = 0.

    `red` is None where there is no picture of a separator."""

    labels: Floats
    separable: bool | None
    red: Floats | None = None
    line: Floats | None = None


@dataclass(frozen=True, eq=False)
class Shattering:
    """`places` are the points with each axis stretched to ±1, which changes no answer."""

    places: Floats
    degree: int
    labellings: tuple[Labelling, ...]

    @property
    def total(self) -> int:
        return 1 << len(self.places)

    def count(self, answer: bool | None) -> int:
        return sum(each.separable is answer for each in self.labellings)


def study_shattering(xy: Floats, degree: int) -> Iterator[StudyStep[Shattering]]:
    bounds, count = Bounds.around(xy), len(xy)
    places = (xy - bounds.centre) / np.where(bounds.extent > 0, bounds.extent / 2, 1.0)

    # Any values at N points are those of some polynomial of degree N − 1.
    enough = min(degree, count - 1)

    def labellings() -> Iterator[Labelling]:
        # −f separates the opposite labelling, so half of them need deciding.
        for code in range(1 << (count - 1)):
            labels = np.where(code >> np.arange(count) & 1, RED, BLUE)
            answer = True if not code else separable(xy, labels, enough, time_limit=0.3)
            scores = _separator(places, labels, enough) if answer and count <= MOST_PICTURED else None
            for sign in (1, -1):
                picture = () if scores is None else _picture(sign * scores)
                yield Labelling(sign * labels, answer, *picture)

    def summary(done: list[Labelling]) -> Shattering:
        return Shattering(places, degree, tuple(sorted(done, key=lambda each: each.labels.sum())))

    return summarize_in_steps(labellings(), 1 << count, summary)


def _separator(places: Floats, labels: Floats, degree: int) -> Floats | None:
    """Scores on the grid. Under a weak L2 penalty the boundary keeps nearly the widest margin."""
    if (labels < 0).all():
        return np.full((len(_GRID), len(_GRID)), -1.0)
    for lam in (1e-5, MIN_LAMBDA):
        found = fit(places, labels, degree=degree, lam=lam, scale=IDENTITY_SCALE)
        if not found.errors(places, labels):
            return found.lift.grid(found.weights, found.intercept, _GRID, _GRID)
    return None


def _picture(scores: Floats) -> tuple[Floats, Floats]:
    return positive_region(_GRID, _GRID, scores), zero_line(_GRID, _GRID, scores)
