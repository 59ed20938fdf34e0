"""Which labellings of a few points a polynomial of a given degree can separate.

The polynomials *shatter* the points if they separate every labelling.
"""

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
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep

MOST_SHATTERED = 10
# With up to this many points, every labelling gets a picture.
MOST_PICTURED = 5
# A picture extends this far from its centre. The points lie within ±1.
PICTURE_RADIUS = 1.45
_GRID = np.linspace(-PICTURE_RADIUS, PICTURE_RADIUS, 49)
_SECONDS_PER_LABELLING = 0.3


@dataclass(frozen=True, eq=False)
class Labelling:
    """One way to label the points. `separable` is None if it is too close to call.

    If there is a picture of a separator f, `red` outlines where f > 0, and `line` is the boundary f = 0.
    """

    labels: Floats
    separable: bool | None
    red: Floats | None = None
    line: Floats | None = None


@dataclass(frozen=True, eq=False)
class Shattering:
    """The labellings tried so far. `positions` are the points scaled to ±1, which changes no answer."""

    positions: Floats
    degree: int
    labellings: tuple[Labelling, ...]

    @property
    def total(self) -> int:
        """The number of all labellings, 2ᴺ."""
        return 1 << len(self.positions)

    def count(self, answer: bool | None) -> int:
        """Return how many labellings are separable (True), inseparable (False) or undecided (None)."""
        return sum(labelling.separable is answer for labelling in self.labellings)


@dataclass(frozen=True)
class ShatteringRequest(StudyRequest[Shattering]):
    """Try every labelling of the points at these coordinates."""

    coordinates: tuple[tuple[float, ...], ...]
    degree: int

    @staticmethod
    def of(inputs: Floats, degree: int) -> ShatteringRequest:
        """Return the request for (N, 2) inputs."""
        return ShatteringRequest(tuple(map(tuple, inputs.tolist())), degree)

    def run(self) -> Iterator[StudyStep[Shattering]]:
        inputs = np.array(self.coordinates, dtype=float)
        count = len(inputs)
        bounds = Bounds.around(inputs)
        positions = (inputs - bounds.centre) / np.where(bounds.extent > 0, bounds.extent / 2, 1.0)
        # Any values at N points are those of some polynomial of degree N − 1, so a higher one adds nothing.
        degree = min(self.degree, count - 1)

        def labellings() -> Iterator[Labelling]:
            # The bits of `code` are the labels. −f separates the opposite labelling, so half are decided.
            for code in range(1 << (count - 1)):
                labels = np.where(code >> np.arange(count) & 1, RED, BLUE)
                answer = code == 0 or separable(inputs, labels, degree, time_limit=_SECONDS_PER_LABELLING)
                is_pictured = answer and count <= MOST_PICTURED
                scores = _separator_scores(positions, labels, degree) if is_pictured else None
                for sign in (1, -1):
                    picture = () if scores is None else _picture(sign * scores)
                    yield Labelling(sign * labels, answer, *picture)

        def summary(tried: list[Labelling]) -> Shattering:
            by_red_count = sorted(tried, key=lambda labelling: labelling.labels.sum())
            return Shattering(positions, self.degree, tuple(by_red_count))

        return summarize_in_steps(labellings(), 1 << count, summary)


def _separator_scores(positions: Floats, labels: Floats, degree: int) -> Floats | None:
    """Return a separator's scores on the grid. Under a weak L2 penalty it has nearly the widest margin."""
    if (labels < 0).all():
        return np.full((len(_GRID), len(_GRID)), -1.0)
    for lam in (1e-5, MIN_LAMBDA):
        separator = fit(positions, labels, degree=degree, lam=lam, scale=IDENTITY_SCALE)
        if not separator.errors(positions, labels):
            return separator.lift.grid(separator.weights, separator.intercept, _GRID, _GRID)
    return None


def _picture(scores: Floats) -> tuple[Floats, Floats]:
    return positive_region(_GRID, _GRID, scores), zero_line(_GRID, _GRID, scores)
