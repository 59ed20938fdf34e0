"""Choosing the pair of weights, the frame and the arrows' scale, and tracing each fit's geometry there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.view import PlaneView, View
from regviz.studies.base.coefficients import (
    axis_candidates,
    coefficient_gradient,
    coefficients,
    constrained,
    roundness,
    spans_plane,
)
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.geometry.geometry import Geometry, Slice
from regviz.studies.geometry.region import CORNERS

# The cross is framed if it is within this many of the region's radii.
_NEAR = 4.0
_VAST = 50.0
# An arrow's length as a share of the frame: when chosen, and the range in which it is left alone.
_ARROW, _SHORTEST, _LONGEST = 0.2, 0.1, 0.36


@dataclass(frozen=True, eq=False)
class Plane:
    """One geometry for each fit, all through `lens`. That replaces `asked`, the lens of the request."""

    problem: tuple[object, ...]
    asked: PlaneView
    plane_view: PlaneView
    geometries: tuple[Geometry, ...]

    def suits(self, scene: Scene) -> bool:
        return self.problem == _problem(scene)


def _problem(scene: Scene) -> tuple[object, ...]:
    return scene.origin, scene.settings.terms


def best_pair(fit: Fit, points: Points) -> tuple[int, ...]:
    """The largest weight, and the partner that shows most: one that the penalty removed if there is one,
    pushed hard enough to see, and with contours that are round rather than a ravine."""
    candidates, sizes = axis_candidates(fit), np.abs(coefficients(fit))
    if len(candidates) <= 2:
        return tuple(candidates.tolist())
    first = int(candidates[sizes[candidates].argmax()])
    others = candidates[candidates != first]
    if len(removed := others[sizes[others] == 0]):
        pushes = np.abs(coefficient_gradient(fit)) / (fit.lam or 1.0)
        others, interest = removed, 0.6 - np.abs(pushes.clip(0, 1) - 0.5)
    else:
        interest = np.sqrt(sizes / sizes[first])
    return first, int(others[(interest * roundness(fit, points, first))[others].argmax()])


def trace_plane(
    scene: Scene, fits: Sequence[Fit], view: View, size: Size, *, settled: bool, earlier: Plane | None = None
) -> Plane:
    """While not `settled`, a gesture is under way: the lens stays as it is, and `earlier` is a good start."""
    plane_view, points = view.plane_view, scene.train
    if not constrained(fits[0]).any():
        return Plane(_problem(scene), plane_view, plane_view, ())
    pair = plane_view.pair
    if not spans_plane(pair, fits[0]):
        pair = best_pair(fits[0], points)
        # A frame that came with no pair, as a lesson's can, is meant for whichever is chosen.
        plane_view = (
            replace(plane_view, pair=pair)
            if plane_view.pair is None and plane_view.moved_by_user
            else PlaneView(pair)
        )
    starts: Sequence[Geometry | None] = [None] * len(fits)
    if (
        not settled
        and earlier
        and earlier.plane_view == plane_view
        and earlier.suits(scene)
        and len(earlier.geometries) == len(fits)
    ):
        starts = earlier.geometries
    slices = [
        Slice(fit, points, pair, constrained=scene.settings.regularized, earlier=start)
        for fit, start in zip(fits, starts, strict=True)
    ]
    bounds = plane_view.bounds
    if bounds is None or (settled and _has_lost_sight(plane_view, bounds.filling(size), slices)):
        bounds = _frame_around(slices)
        plane_view = replace(plane_view, bounds=bounds, moved_by_user=False, arrow_scale=None)
    bounds = bounds.filling(size)
    if settled or plane_view.arrow_scale is None:
        plane_view = replace(
            plane_view, arrow_scale=_arrow_scale(slices, float(bounds.extent.min()), plane_view.arrow_scale)
        )
    geometries = tuple(each.trace(bounds, size, view) for each in slices)
    return Plane(_problem(scene), view.plane_view, plane_view, geometries)


@dataclass(frozen=True)
class PlaneRequest(StudyRequest[Plane]):
    """Call `trace_plane` as a study, for scenes in which that is too slow to be done with the fit."""

    scene: Scene
    fits: tuple[Fit, ...]
    view: View
    size: Size
    settled: bool
    earlier: Plane | None = field(default=None, compare=False)

    def run(self) -> Iterator[StudyStep[Plane]]:
        yield StudyStep(
            trace_plane(
                self.scene, self.fits, self.view, self.size, settled=self.settled, earlier=self.earlier
            )
        )


def _corners(each: Slice) -> Floats:
    """Those of a budget far beyond any use are drawn in, or the rest of the picture would be a speck."""
    limit = _VAST * max(1.0, float(np.abs(each.optimum.position).max()))
    return each.region.edge(CORNERS).clip(-limit, limit)


def _essentials(slices: list[Slice]) -> Floats:
    """The optima and the regions."""
    regions = [_corners(each) for each in slices if each.constrained]
    return np.vstack([np.zeros(2), *(each.optimum.position for each in slices), *regions])


def _frame_around(slices: list[Slice]) -> Bounds:
    marks = _essentials(slices)
    radius = float(np.abs(marks).max())
    for each in slices:
        cross = each.lowest.position
        distance = float(np.hypot(*cross))
        if each.lowest.falling is None and (distance < _NEAR * radius or radius == 0):
            marks = np.vstack([marks, cross])
        elif distance and radius:
            marks = np.vstack([marks, cross * (1.8 * radius / distance)])
    box = Bounds.around(marks)
    margin = 0.2 * float(box.extent.max())
    if margin < 1e-9:
        margin = 1.0
    return Bounds.spanning(box.low - margin, box.high + margin)


def _has_lost_sight(plane_view: PlaneView, bounds: Bounds, slices: list[Slice]) -> bool:
    """Whether something left the view, or shrank to a speck in it. The user's own frame is never undone."""
    if plane_view.moved_by_user:
        return False
    shrunk = (_frame_around(slices).extent / bounds.extent).max() < 0.3
    return bool(shrunk or not bounds.contains(_essentials(slices)).all())


def _arrow_scale(slices: list[Slice], extent: float, present: float | None) -> float:
    arrows = [each.optimum.descent for each in slices if each.lam]
    arrows += [each.optimum.fan for each in slices if each.optimum.fan is not None]
    if not arrows:
        # Only the probe has arrows then.
        arrows = [each.loss.evaluate(_corners(each))[1] for each in slices]
    longest = float(np.hypot(*np.vstack(arrows).T).max())
    if longest < 1e-200:
        return present or 1.0
    if present is not None and _SHORTEST < present * longest / extent < _LONGEST:
        return present
    return _ARROW * extent / longest
