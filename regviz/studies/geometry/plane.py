"""The whole picture of the geometry panel: which plane, which view of it, and each fit's geometry there."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from regviz.core.fit import Fit
from regviz.scene.bounds import Size
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.base.coefficients import axis_candidates
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.geometry.axis_choice import choose_axis_weights
from regviz.studies.geometry.close_up import CloseUp, trace_close_up
from regviz.studies.geometry.framing import Framing, Subject, follow
from regviz.studies.geometry.geometry import Geometry, Slice
from regviz.studies.geometry.region import CORNERS

# An unused budget is shown up to this many times the size of the weights. Beyond, they would be a speck.
_WIDEST_REGION = 12.0


@dataclass(frozen=True, eq=False)
class Plane:
    """A geometry, its framing and any close-up for each fit. L1 and L2 side by side make two fits.

    `problem` is equal for planes whose weights mean the same, so that one can continue from the other.
    """

    problem: tuple[object, ...]
    geometries: tuple[Geometry, ...]
    framings: tuple[Framing, ...]
    close_ups: tuple[CloseUp | None, ...]

    @property
    def axis_weights(self) -> tuple[int, ...]:
        return self.geometries[0].plane.axis_weights if self.geometries else ()

    @property
    def is_easing(self) -> bool:
        return any(framing.is_easing for framing in self.framings)


def trace_plane(
    scene: Scene,
    fits: Sequence[Fit],
    view: View,
    size: Size,
    *,
    settled: bool = True,
    earlier: Plane | None = None,
    seconds: float = math.inf,
) -> Plane:
    """Return the picture that follows the `earlier` one after this many `seconds`.

    Until the gesture under way has `settled`, the same weights stay on the axes.
    """
    problem = (scene.origin, scene.settings.terms, [fit.penalty_name for fit in fits])
    if not len(axis_candidates(fits[0])):
        return Plane(problem, (), (), ())
    if earlier is not None and (earlier.problem != problem or not earlier.geometries):
        earlier = None
    axis_weights = chosen_axis_weights(view, fits[0])
    if axis_weights is None and earlier is not None and not settled:
        axis_weights = earlier.axis_weights
    if axis_weights is None:
        axis_weights = choose_axis_weights(fits[0], scene.train, earlier.axis_weights if earlier else None)
    if earlier is not None and len(earlier.axis_weights) + len(axis_weights) > 2:
        # The region of a slice has nothing to do with that of another plane.
        earlier = earlier if earlier.axis_weights == axis_weights else None

    geometries, framings, close_ups = [], [], []
    for index, fit in enumerate(fits):
        is_nearby = earlier is not None and earlier.axis_weights == axis_weights and not settled
        start = earlier.geometries[index] if earlier and is_nearby else None
        piece = Slice(fit, scene.train, axis_weights, constrained=scene.settings.regularized, earlier=start)
        framing = follow(
            subject_of(piece, view),
            size,
            earlier.framings[index] if earlier else None,
            settled=settled,
            seconds=seconds,
            fixed=view.plane_view.bounds,
        )
        geometries.append(piece.trace(framing.bounds, size, view))
        framings.append(framing)
        close_ups.append(trace_close_up(piece, geometries[-1], framing.bounds, size))
    return Plane(problem, tuple(geometries), tuple(framings), tuple(close_ups))


def chosen_axis_weights(view: View, fit: Fit) -> tuple[int, ...] | None:
    """Return the weights that the user put on the axes, if this fit can be drawn that way."""
    chosen, candidates = view.plane_view.pair, axis_candidates(fit).tolist()
    if not chosen or not set(chosen) <= set(candidates):
        return None
    # Two weights are drawn against each other, and L0 has no norm in which to measure the others.
    needs_two = len(candidates) == 2 or (len(candidates) > 2 and not fit.penalty.convex)
    return None if len(chosen) == 1 and needs_two else chosen


def subject_of(piece: Slice, view: View) -> Subject:
    """Return what a view of this slice must show."""
    optimum, lowest = piece.optimum.position, piece.lowest.position
    corners = piece.region.edge(CORNERS) if piece.constrained else np.zeros((1, 2))
    if not piece.lam:
        limit = _WIDEST_REGION * (float(np.abs(optimum).max()) or 1.0)
        corners = corners.clip(-limit, limit)
    forces = piece.probe_forces(view.probe) or piece.optimum
    has_arrows = bool(piece.lam) or forces is not piece.optimum
    return Subject(
        points=np.vstack([corners, optimum]),
        region_size=float(np.ptp(corners, axis=0).max()),
        lowest=lowest,
        arrow_start=forces.position,
        arrows=np.array([forces.descent, forces.push]) if has_arrows else np.empty((0, 2)),
    )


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
        plane = trace_plane(
            self.scene, self.fits, self.view, self.size, settled=self.settled, earlier=self.earlier
        )
        yield StudyStep(plane)
