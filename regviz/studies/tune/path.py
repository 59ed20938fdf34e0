"""Every weight against λ, and the values of λ at which weights leave 0."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.fit import Fit, fit
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import constrained_coefficients
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.sweep import at_strengths, sweep
from regviz.studies.tune.strengths import is_counted, strengths

MOST_ENTRIES = 40
# An entry is bracketed to this share of its λ.
ENTRY_TOLERANCE = 1e-4
# The hinge's path has steps, which a coarse grid would draw as slopes.
_SUBDIVISIONS, _SUBDIVISIONS_FOR_HINGE = 2, 6


@dataclass(frozen=True)
class Entry:
    """The coefficient numbered `index` is 0 at this λ and C, and not 0 just below this λ."""

    index: int
    lam: float
    budget: float


@dataclass(frozen=True, eq=False)
class Path:
    """A row for each fit, from the simplest on. `planned` is the whole grid of λ or k, reached or not.

    `sample` is one of the fits, for the names of its terms. `entries` come by falling λ.
    """

    sample: Fit
    planned: Floats
    lams: Floats
    budgets: Floats
    losses: Floats
    coefficients: Floats
    optimal: Mask
    entries: tuple[Entry, ...] = ()

    @staticmethod
    def of(fits: list[Fit], planned: Floats, entries: tuple[Entry, ...] = ()) -> Path:
        return Path(
            fits[0],
            planned,
            np.array([each.lam or 0.0 for each in fits]),
            np.array([each.budget for each in fits]),
            np.array([each.loss for each in fits]),
            np.array([constrained_coefficients(each) for each in fits]),
            np.array([each.status == "optimal" for each in fits]),
            entries,
        )

    @property
    def is_counted(self) -> bool:
        return not self.sample.penalty.convex

    @cached_property
    def by_importance(self) -> list[int]:
        """The coefficients that ever leave 0: the first to do so, and of those the largest, first."""
        present = self.coefficients != 0
        first = present.argmax(axis=0)
        sizes = np.abs(self.coefficients[first, np.arange(len(first))])
        return [int(index) for index in np.lexsort((-sizes, first)) if present[:, index].any()]


def study_path(scene: Scene, least: float | None = None) -> Iterator[StudyStep[Path]]:
    """`least` is the least λ to try, in place of the low end of the scene's range."""
    timer, fits = StepTimer(), []
    planned, held = strengths(
        scene, least, _SUBDIVISIONS_FOR_HINGE if scene.loss_name == "hinge" else _SUBDIVISIONS
    )
    has_entries = scene.settings.has_corner_at_zero and not is_counted(scene)
    for found in sweep(scene, at_strengths(scene, planned, held)):
        fits.append(found)
        if timer.is_due:
            yield from timer.report(Path.of(fits, planned), len(fits) / len(planned) / (1 + has_entries))
    entries: list[Entry] = []
    row = 0
    while has_entries and row < len(fits) - 1 and len(entries) < MOST_ENTRIES:
        above, below = fits[row : row + 2]
        before, after = (constrained_coefficients(each) != 0 for each in (above, below))
        high, low = above.lam or 0.0, below.lam or 0.0
        if (before != after).any() and high > low * (1 + ENTRY_TOLERANCE):
            fits.insert(
                row + 1,
                fit(
                    scene.train.inputs,
                    scene.train.targets,
                    lam=_probe(above, low),
                    start=below,
                    **scene.model_options(),
                ),
            )
        else:
            entries += [
                Entry(index, high, above.budget) for index in np.flatnonzero(after & ~before).tolist()
            ]
            row += 1
        if timer.is_due:
            done = max(len(entries) / MOST_ENTRIES, float(np.mean(planned > high)))
            yield from timer.report(Path.of(fits, planned, tuple(entries)), (1 + done) / 2)
    yield StudyStep(Path.of(fits, planned, tuple(entries)))


def _probe(above: Fit, low: float) -> float:
    """The next λ to try between two fits. The first entry is known outright; the others are bisected for."""
    high, first = above.lam or 0.0, above.lam_max or 0.0
    if low < first < high:
        return first
    return high / (1 + ENTRY_TOLERANCE / 2) if high == first else math.sqrt(low * high)
