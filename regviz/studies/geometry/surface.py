"""The loss as a surface over the geometry's plane of weights, with the feasible region under it.

The loss rises very steeply far from the fit, so the surface is cut off at a ceiling, which leaves a bowl.
Lines are found on a grid, and each of their vertices is then raised to the loss at that very position.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.base.outlines import positive_region
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import thinned
from regviz.studies.base.steps import StudyStep
from regviz.studies.geometry.framing import Framing
from regviz.studies.geometry.geometry import Geometry, Slice
from regviz.studies.geometry.plane import subject_of
from regviz.studies.geometry.plane_choice import PlaneChoice

# The floor's shape, as the size in pixels for which its touching contour is traced.
FLOOR_SIZE = (450, 300)
_GRID_COLUMNS, _GRID_ROWS = 49, 33
# Every so many lines of the grid are drawn as wires.
_WIRE_STEP = 4
# The region is sampled at these angles, which include its corners, and these shares of the way to its edge.
_ANGLES = np.linspace(0, 2 * np.pi, 97)
_RADII = np.linspace(0, 1, 7)
# The ceiling is this many times as far above the least loss as the origin, or else as the fit.
_ORIGIN_HEADROOM, _FIT_HEADROOM = 1.6, 2.5
# At least this share of the floor has the surface over it.
_LEAST_COVER = 0.3
# The floor lies below the least loss by this share of the bowl's depth.
_FLOOR_GAP = 0.65
_MOST_LEVELS = 9


@dataclass(frozen=True, eq=False)
class Surface:
    """Lines are (M, 3) vertices of s, t and the loss, with a row of NaN at each break.

    `geometry` and `framing` describe the floor, which is drawn at the height `floor`. `rings` are the
    outlines of the surface below each of the `levels`, and last below the `ceiling`. `wires` run along the
    axes. `allowed` outlines the part of the surface over the region, and `edge` follows the region's edge,
    also above the ceiling. `touching` is the contour through the fit. `lowest` is the point of least loss, if
    it is in view. The loss is that of `used` of the scene's `count` points.
    """

    geometry: Geometry
    framing: Framing
    floor: float
    ceiling: float
    levels: list[float]
    rings: list[Floats]
    wires: Floats
    allowed: Floats
    edge: Floats
    touching: Floats
    optimum: Floats
    lowest: Floats | None
    used: int
    count: int

    def in_box(self, points: ArrayLike) -> Floats:
        """Rescale (..., 3) points so that the floor spans −1 to 1 at height 0, and the ceiling is at 1."""
        bounds = self.framing.bounds
        origin = np.append(bounds.centre, self.floor)
        return np.asarray((points - origin) / np.append(bounds.extent / 2, self.ceiling - self.floor))


@dataclass(frozen=True)
class SurfaceRequest(StudyRequest[Surface]):
    """The fit needs at least two weights, and a convex penalty or none."""

    scene: Scene
    fit: Fit
    choice: PlaneChoice = field(default_factory=PlaneChoice)

    def run(self) -> Iterator[StudyStep[Surface]]:
        sample = thinned(self.scene)
        fit = self.fit if len(sample.train) == len(self.scene.train) else sample.fitted(self.fit)
        weights = self.choice.axis_weights(fit, sample.train)
        with np.errstate(all="ignore"):
            piece = Slice(fit, sample.train, weights, constrained=sample.settings.regularized)
            surface = self._surface(piece, len(sample.train))
        yield StudyStep(surface)

    def _surface(self, piece: Slice, used: int) -> Surface:
        subject = subject_of(piece, View())
        framing = self.choice.frame(subject.points, subject.region_size, subject.lowest, FLOOR_SIZE)
        bounds = framing.bounds
        geometry = piece.trace(bounds, FLOOR_SIZE, View())
        columns = np.linspace(bounds.left, bounds.right, _GRID_COLUMNS)
        rows = np.linspace(bounds.bottom, bounds.top, _GRID_ROWS)
        grid = _raised(piece, np.stack(np.meshgrid(columns, rows), axis=-1))
        optimum = np.append(piece.plane.optimum, piece.fit.loss)
        lowest = None
        if piece.lowest.falling is None and bounds.contains(piece.lowest.position):
            lowest = np.append(piece.lowest.position, piece.lowest.value)
        least = min(grid[..., 2].min(), optimum[2], math.inf if lowest is None else lowest[2])
        ceiling = _ceiling(grid[..., 2], least, optimum[2], _raised(piece, np.zeros(2))[2])
        levels = _round_levels(least, ceiling)

        def outline_below(mesh: Floats, level: float) -> Floats:
            return _raised(piece, positive_region(mesh[..., 0], mesh[..., 1], level - mesh[..., 2]))

        allowed = edge = np.empty((0, 3))
        if geometry.has_edge and piece.region.budget:
            # A budget that is far from used up reaches beyond the floor.
            mesh = _raised(
                piece, (_RADII[:, None, None] * piece.region.edge(_ANGLES)).clip(bounds.low, bounds.high)
            )
            allowed = outline_below(mesh, ceiling)
            edge = np.where(bounds.contains(piece.region.edge(_ANGLES))[:, None], mesh[-1], np.nan)
        touching = np.empty((0, 2)) if geometry.touching is None else geometry.touching
        return Surface(
            geometry=geometry,
            framing=framing,
            floor=least - _FLOOR_GAP * (ceiling - least),
            ceiling=ceiling,
            levels=levels,
            rings=[outline_below(grid, level) for level in (*levels, ceiling)],
            wires=_wires(grid),
            allowed=allowed,
            edge=edge,
            touching=_raised(piece, touching),
            optimum=optimum,
            lowest=lowest,
            used=used,
            count=len(self.scene.train),
        )


def _raised(piece: Slice, positions: Floats) -> Floats:
    """Return (..., 2) positions with the loss there as a third coordinate. Rows of NaN stay so."""
    is_vertex = ~np.isnan(positions[..., 0])
    losses = np.full(positions.shape[:-1], np.nan)
    values = piece.loss.evaluate(positions[is_vertex])[0]
    losses[is_vertex] = np.nan_to_num(values, nan=np.inf).clip(0, 1e290)
    return np.concatenate([positions, losses[..., None]], axis=-1)


def _ceiling(losses: Floats, least: float, at_fit: float, at_origin: float) -> float:
    """Return a height that leaves the fit and the origin well inside the bowl. It is always above `least`."""
    depth = max(
        _ORIGIN_HEADROOM * (at_origin - least),
        _FIT_HEADROOM * (at_fit - least),
        np.quantile(losses, _LEAST_COVER) - least,
    )
    depth = min(depth, 1.001 * (losses.max() - least))
    return float(least + max(depth, 1e-9 * least, 1e-200))


def _round_levels(low: float, high: float) -> list[float]:
    """Return evenly spaced round numbers between these two."""
    least_step = (high - low) / _MOST_LEVELS
    power = 10.0 ** math.floor(math.log10(least_step))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least_step)
    return [multiple * step for multiple in range(math.floor(low / step) + 1, math.ceil(high / step))]


def _wires(grid: Floats) -> Floats:
    """Return some of the grid's rows and columns as one line with breaks."""
    lines = [*grid[::_WIRE_STEP], *grid.swapaxes(0, 1)[::_WIRE_STEP]]
    return np.vstack([part for line in lines for part in (line, np.full(3, np.nan))])
