"""The regularization path: every weight against λ, and the values of λ at which weights leave 0.

The path is a series of warm-started fits on a grid of λ. Wherever the set of non-zero weights differs between
two neighbours, bisection adds fits between them until the change is bracketed closely.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import Fit
from regviz.scene.scene import Scene
from regviz.scene.settings import Held
from regviz.studies.base.coefficients import constrained_coefficients
from regviz.studies.base.lambda_range import coarse_grid
from regviz.studies.base.pacing import StepTimer, summarize_in_steps
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import at_strengths, sweep
from regviz.studies.tune.strengths import is_counted, strengths

MOST_ENTRIES = 40
# An entry is bracketed to this share of its λ.
ENTRY_TOLERANCE = 1e-4
# How much finer than the usual grid of λ the path is. The hinge's path has steps, which a coarse grid would
# draw as slopes.
_SUBDIVISIONS = 2
_SUBDIVISIONS_FOR_HINGE = 6
_COARSE_FITS = 24


@dataclass(frozen=True)
class Entry:
    """Where a weight enters: coefficient `index` is 0 at this λ and C, but not just below this λ."""

    index: int
    lam: float
    budget: float


@dataclass(frozen=True, eq=False)
class Path:
    """A series of fits to one scene, from the simplest on. The arrays have a row for each fit.

    `planned` is the whole grid of λ (or for L0, of C), even if the study has not reached its end. `first_fit`
    gives the penalty and the terms. `coefficients` has 0 in place of an intercept that is not penalised.
    `entries` are in order of falling λ.
    """

    first_fit: Fit
    planned: Floats
    lams: Floats
    budgets: Floats
    losses: Floats
    coefficients: Floats
    optimal: Mask
    entries: tuple[Entry, ...] = ()

    @staticmethod
    def of(fits: list[Fit], planned: Floats, entries: tuple[Entry, ...] = ()) -> Path:
        """Return the path through these fits."""
        return Path(
            fits[0],
            planned,
            np.array([fit.lam or 0.0 for fit in fits]),
            np.array([fit.budget for fit in fits]),
            np.array([fit.loss for fit in fits]),
            np.array([constrained_coefficients(fit) for fit in fits]),
            np.array([fit.status == "optimal" for fit in fits]),
            entries,
        )

    def down_to(self, least_lam: float) -> Path:
        """Return the part of the path whose λ is at least this, give or take the rounding of the grid."""
        least_lam *= 0.97
        rows = self.lams >= least_lam
        return Path(
            self.first_fit,
            self.planned[self.planned >= least_lam],
            self.lams[rows],
            self.budgets[rows],
            self.losses[rows],
            self.coefficients[rows],
            self.optimal[rows],
            tuple(entry for entry in self.entries if entry.lam >= least_lam),
        )

    @property
    def is_counted(self) -> bool:
        """Whether the penalty is L0, so that the path runs over numbers of weights."""
        return not self.first_fit.penalty.convex

    @cached_property
    def by_importance(self) -> list[int]:
        """The coefficients that ever leave 0, in the order in which they do. Ties go to the largest."""
        is_nonzero = self.coefficients != 0
        first_rows = is_nonzero.argmax(axis=0)
        sizes = np.abs(self.coefficients[first_rows, np.arange(len(first_rows))])
        return [int(index) for index in np.lexsort((-sizes, first_rows)) if is_nonzero[:, index].any()]


@dataclass(frozen=True)
class PathRequest(StudyRequest[Path]):
    """Fit the scene at each strength of its penalty. Its own λ or C plays no part.

    `least_lam` is the least λ to try, in place of the low end of the scene's range.
    """

    scene: Scene
    least_lam: float | None = None

    def run_coarse(self) -> Iterator[StudyStep[Path]]:
        if is_counted(self.scene):
            return
        planned, _ = self._strengths()
        lams = coarse_grid(planned, _COARSE_FITS)
        fits = sweep(self.scene, at_strengths(self.scene, lams))
        yield from summarize_in_steps(fits, len(lams), lambda done: Path.of(done, planned))

    def _strengths(self) -> tuple[Floats, Held]:
        subdivisions = _SUBDIVISIONS_FOR_HINGE if self.scene.loss_name == "hinge" else _SUBDIVISIONS
        return strengths(self.scene, self.least_lam, subdivisions)

    def run(self) -> Iterator[StudyStep[Path]]:
        scene = self.scene
        timer = StepTimer()
        planned, held = self._strengths()
        has_entries = scene.settings.has_corner_at_zero and not is_counted(scene)
        grid_share = 0.5 if has_entries else 1.0
        fits: list[Fit] = []
        for fit in sweep(scene, at_strengths(scene, planned, held)):
            fits.append(fit)
            if timer.is_due:
                yield from timer.report(Path.of(fits, planned), grid_share * len(fits) / len(planned))
        entries: list[Entry] = []
        row = 0
        while has_entries and row < len(fits) - 1 and len(entries) < MOST_ENTRIES:
            above, below = fits[row : row + 2]
            high = above.lam or 0.0
            low = below.lam or 0.0
            nonzero_above = constrained_coefficients(above) != 0
            nonzero_below = constrained_coefficients(below) != 0
            if (nonzero_above != nonzero_below).any() and high > low * (1 + ENTRY_TOLERANCE):
                lam = _lam_between(low, high, above.lam_max or 0.0)
                between = scene.configured(regularized=True, held="lam", strength=lam)
                fits.insert(row + 1, between.fitted(below))
            else:
                entering = np.flatnonzero(nonzero_below & ~nonzero_above).tolist()
                entries += [Entry(index, high, above.budget) for index in entering]
                row += 1
            if timer.is_due:
                searched = max(len(entries) / MOST_ENTRIES, float(np.mean(planned > high)))
                yield from timer.report(Path.of(fits, planned, tuple(entries)), (1 + searched) / 2)
        yield StudyStep(Path.of(fits, planned, tuple(entries)))


def _lam_between(low: float, high: float, lam_max: float) -> float:
    """Return the next λ to try. The first weight enters at λ_max exactly, so that needs no bisection."""
    if low < lam_max < high:
        return lam_max
    if high == lam_max:
        return high / (1 + ENTRY_TOLERANCE / 2)
    return math.sqrt(low * high)
