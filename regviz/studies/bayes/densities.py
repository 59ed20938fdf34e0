"""Prior, likelihood and posterior on the plane of two weights: the same slice as the geometry's."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import Points
from regviz.studies.base.steps import StudyStep
from regviz.studies.bayes.prior import Prior, has_posterior
from regviz.studies.geometry.geometry import Slice
from regviz.studies.geometry.level_sets import Bowl, Level, trace_levels

# Each band holds the places where a density is at least this share of its peak.
SHARES = (0.01, 0.05, 0.2, 0.5, 0.8)
# Above this many points, each band is a step of its own.
_MANY_POINTS = 2000
_TOLERANCE = 0.4
_LEAST_DROP = 0.01
# Beyond this depth, rounding is no longer small beside the drop from one band to the next.
_DEEPEST = 1e12
# The likelihood's peak is framed if it is within this many times the reach of prior and mode.
_NEAR = 15.0
_PROFILE_HEIGHT = 1.15


@dataclass(frozen=True, eq=False)
class Hill:
    """`bands` are closed outlines, one for each of `SHARES`. Over a single weight there is one: the graph
    of the density as a share of its peak. A flat density has neither bands nor a peak.

    `through_mode` is the contour on which the posterior's mode lies, unless that is the peak."""

    bands: tuple[Floats, ...]
    peak: Floats | None
    through_mode: Floats | None = None


@dataclass(frozen=True, eq=False)
class Densities:
    """`hills` are the prior, the likelihood and the posterior. If the likelihood has no peak, `rising` is
    the direction in which it grows for ever. `subject` tells whether a later picture may keep the `frame`.

    Where float64 cannot tell the bands apart, there are none and it is not `resolved`. If prior ×
    likelihood has no finite integral over all the weights, it is not `proper`."""

    fit: Fit
    pair: tuple[int, ...]
    prior: Prior
    count: int
    subject: object
    bounds: Bounds
    mode: Floats
    rising: Floats | None
    hills: tuple[Hill, ...]
    proper: bool
    resolved: bool = True

    @property
    def fit_is_mode(self) -> bool:
        """Whether there is a posterior, and the fit is proved to be its mode."""
        return self.proper and self.fit.status == "optimal"


class Landscape:
    """Minus the log of each density, up to a constant. Hill 0 is the prior, 1 the likelihood, 2 both."""

    def __init__(self, fit: Fit, points: Points, pair: tuple[int, ...], prior: Prior) -> None:
        self._slice = Slice(fit, points, pair, constrained=True)
        self._prior, self.dimensions = prior, len(pair)
        self.mode, self.lowest = self._slice.loss.optimum, self._slice.lowest
        self._weights = ((prior.rate, 0.0), (0.0, prior.evidence), (prior.rate, prior.evidence))
        self._precision = np.diag(prior.precision(np.resize(self._slice.region.factors, 2)))
        self._data_precision = prior.evidence * self.lowest.curvature

    def depth(
        self, hill: int, positions: Floats, intercepts: Floats | None = None
    ) -> tuple[Floats, Floats, Floats]:
        """Its value (M,), its gradient (M, 2) and the best intercept (M,) at (M, 2) positions."""
        (rate, evidence), region = self._weights[hill], self._slice.region
        values, gradients = rate * region.spent(positions), rate * region.gradient(positions)
        if not evidence:
            return values, gradients, np.zeros(len(positions))
        losses, slopes, intercepts = self._slice.loss.evaluate(positions, intercepts)
        return values + evidence * losses, gradients + evidence * slopes, intercepts

    def top(self, hill: int) -> Floats:
        return (np.zeros(2), self.lowest.position, self.mode if self._prior.lam else self.lowest.position)[
            hill
        ]

    def peak(self, hill: int) -> Floats | None:
        has_none = (not self._prior.lam, self.lowest.falling is not None, False)[hill]
        return None if has_none else self.top(hill)

    def drop_to_mode(self, hill: int) -> float:
        top, mode = self.depth(hill, np.array([self.top(hill), self.mode]))[0]
        return float(mode - top)

    def contours(self, hill: int, drops: Floats, bounds: Bounds, size: Size) -> list[Floats]:
        """Closed outlines of where the log density is this far below its peak."""
        unit, origin, top = float(bounds.extent[0]) / size[0], bounds.low, self.top(hill)

        def surface(pixels: Floats, hints: Floats) -> tuple[Floats, Floats, Floats]:
            values, gradients, intercepts = self.depth(hill, origin + unit * pixels, hints)
            return values, unit * gradients, intercepts

        (floor,), _, (hint,) = self.depth(hill, top[None])
        curvature = (hill != 1) * self._precision + (hill != 0) * self._data_precision
        bowl = Bowl(surface, (top - origin) / unit, floor, hint, curvature * unit**2)
        levels = [Level(floor + drop, _TOLERANCE) for drop in drops]
        # Outside the canvas only the vertices are left, and their chords close the outline.
        lines = trace_levels(bowl, levels, np.array(size, dtype=float)).lines
        return [origin + unit * line[~np.isnan(line[:, 0])] for line in lines]

    def profile(self, hill: int, bounds: Bounds) -> Floats:
        """The density over a single weight, with extra vertices where it may be a spike."""
        top = self.top(hill)[0]
        near = float(bounds.extent[0]) * np.geomspace(1e-4, 0.1, 30)
        xs = np.concatenate([[top, 0], top - near, top + near, np.linspace(bounds.left, bounds.right, 120)])
        depths = self.depth(hill, np.column_stack([xs, 0 * xs]))[0]
        graph = np.column_stack([xs, np.exp(np.minimum(depths[0] - depths, 0))])[np.argsort(xs)]
        return np.vstack([graph[:1] * [1, 0], graph, graph[-1:] * [1, 0]])

    def essentials(self, *, close_up: bool) -> Floats:
        """What a frame should hold."""
        size, axes = self.dimensions, np.eye(2)[: self.dimensions]
        spread = _deviations((self._precision + self._data_precision)[:size, :size])
        reach = float(np.abs(self.mode).max()) or float(spread.max()) or 1.0
        around = axes * np.clip((3 if close_up else 2) * spread, 1e-6 * reach, 4 * reach)[:, None]
        marks = [self.mode + around, self.mode - around]
        if close_up:
            return np.vstack(marks)
        peak, width = self.peak(1), self._prior.width
        if peak is not None and np.abs(peak).max() < _NEAR * max(reach, width):
            slope = 1.5 * _deviations(self._data_precision[:size, :size])
            around = axes * np.minimum(slope, 0.5 * max(float(np.abs(peak).max()), reach))[:, None]
            marks += [peak + around, peak - around]
        # Of a prior far wider than the rest, its flat top is all that matters.
        seen = min(2.5 * width, 0.5 * float(np.abs(np.vstack(marks)).max()))
        return np.vstack([*marks, seen * axes, -seen * axes])


def study_densities(
    fit: Fit,
    points: Points,
    pair: tuple[int, ...],
    prior: Prior,
    size: Size,
    *,
    subject: object = None,
    bounds: Bounds | None = None,
    settled: bool = True,
    close_up: bool = False,
) -> Iterator[StudyStep[Densities]]:
    """A given `frame` is kept while a gesture is not `settled`, and after it if it still suits."""
    count = len(points.targets)
    land = Landscape(fit, points, pair, prior)
    bounds = _framed(land, bounds, size, settled=settled, close_up=close_up)
    hills = [Hill((), land.peak(hill)) for hill in range(3)]
    proper = has_posterior(fit, points.inputs)
    found = Densities(fit, pair, prior, count, subject, bounds, land.mode, land.lowest.falling, (), proper)
    if not land.depth(2, land.mode[None])[0][0] < _DEEPEST:
        yield StudyStep(replace(found, hills=tuple(hills), resolved=False))
        return
    groups = [(share,) for share in SHARES] if count > _MANY_POINTS and len(pair) == 2 else [SHARES]
    tasks = [(hill, shares) for hill in range(0 if prior.lam else 1, 3) for shares in groups]
    for done, (hill, shares) in enumerate(tasks):
        if count > _MANY_POINTS:
            yield StudyStep(replace(found, hills=tuple(hills)), done / len(tasks))
        if len(pair) == 2:
            bands = land.contours(hill, -np.log(shares), bounds.filling(size), size)
        else:
            bands = [land.profile(hill, bounds)]
        hills[hill] = replace(hills[hill], bands=(*hills[hill].bands, *bands))
    for hill in (0, 1):
        if len(pair) == 2 and prior.lam and (drop := land.drop_to_mode(hill)) > _LEAST_DROP:
            (line,) = land.contours(hill, np.array([drop]), bounds.filling(size), size)
            hills[hill] = replace(hills[hill], through_mode=line)
    yield StudyStep(replace(found, hills=tuple(hills)))


def _deviations(precision: Floats) -> Floats:
    return np.asarray(np.sqrt(np.abs(np.diag(np.linalg.pinv(precision, rcond=1e-14)))))


def _framed(land: Landscape, present: Bounds | None, size: Size, *, settled: bool, close_up: bool) -> Bounds:
    if present is not None and not settled:
        return present
    marks = land.essentials(close_up=close_up)
    wanted = Bounds.around(marks, 0.08)
    if land.dimensions == 1:
        wanted = replace(wanted, bottom=0.0, top=_PROFILE_HEIGHT)
    if present is None:
        return wanted
    seen = present.filling(size) if land.dimensions == 2 else present
    filled = (wanted.extent / seen.extent)[: land.dimensions].max()
    return present if filled > 0.55 and seen.contains(marks).all() else wanted
