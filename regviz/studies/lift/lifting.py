"""The points raised to a height, the surface that they lie on, and a flat plane fitted to them there.

Positions are in a box: the floor is [−1, 1]², and heights run from 0 to 1.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.features import MAX_DEGREE, Lift
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.problem import Problem
from regviz.core.solvers.dispatch import solver_for
from regviz.scene.bounds import Bounds
from regviz.scene.points import MAX_COORDINATE
from regviz.scene.scene import Scene
from regviz.studies.base.outlines import positive_region, zero_line
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import sample_rows
from regviz.studies.base.steps import StudyStep
from regviz.studies.boundary.tracing import Predictor
from regviz.studies.lift.clipping import clipped, rulings, section, side_of, within_box

# Just enough of L2 that a plane through separable points is finite.
PLANE_LAMBDA = 1e-6
# The position of the term x₁x₂, counted from 0.
CROSS = 3
# Nodes along a side of the grid, and cells to a facet and between wires.
_NODES, _FACET, _WIRE_GAP = 97, 3, 8
# The room above and below the points, as a share of their range of heights.
_HEADROOM = 0.12


@dataclass(frozen=True, eq=False)
class Half:
    """The surface on one side of the plane: (M, 3, 3) `facets`, and (M, 2, 3) `wires` over them."""

    facets: Floats
    wires: Floats


@dataclass(frozen=True, eq=False)
class Lifted:
    """All that the 3D picture draws.

    `points` are the training points numbered `rows`, of `count` in all. `span` holds the real heights
    of the floor and the top of the box, and `heights` the surface on a grid, by y and then x.

    `plane` is positive on the red side, and meets the box in `pane` and the surface in the segments `cut`.
    Below those lie the segments `boundary`, round `red_floor`. `line` is fitted with no height at all.
    `name` is None for the fit's non-linear part, where the plane is the fit itself. With `is_alone`, the
    height is the only term that is switched on.
    """

    name: str | None
    floor: Bounds
    span: tuple[float, float]
    is_flat: bool
    is_alone: bool
    count: int
    rows: Indices
    points: Floats
    labels: Floats
    heights: Floats
    plane: Floats
    pane: Floats
    rulings: Floats
    red: Half
    blue: Half
    cut: Floats
    boundary: Floats
    red_floor: Floats
    line: Floats
    mistakes: int
    line_mistakes: int
    exact: bool


@dataclass(frozen=True)
class LiftRequest(StudyRequest[Lifted]):
    """Run `study_lift`. `fit` is None unless the height is the fit's own non-linear part."""

    scene: Scene
    fit: Fit | None
    kind: str
    term: int
    floor: Bounds | None

    def run(self) -> Iterator[StudyStep[Lifted]]:
        return study_lift(self.scene, self.fit, self.kind, self.term, self.floor)


def radius_name(scene: Scene) -> str:
    """Return the name of the height that is the sum of both inputs' squares, such as x₁² + x₂²."""
    names = Lift(2, "monomial", scene.scale).names_in(scene.input_names)
    return f"{names[2]} + {names[4]}"


def height_of(scene: Scene, fit: Fit | None, kind: str, term: int) -> tuple[Predictor, str | None]:
    """Return the height as a function of the inputs, and its name. The fit's non-linear part has no name."""
    name = None
    if kind == "fit":
        assert fit is not None
        lift = fit.lift
        weights = np.where(np.arange(len(fit.weights)) < 2, 0.0, fit.weights)
    elif kind == "radius":
        lift = Lift(2, "monomial", scene.scale)
        weights = np.array([0.0, 0, 1, 0, 1])
        name = radius_name(scene)
    else:
        term_degree = sum(replace(scene.lift, degree=MAX_DEGREE).exponents[term])
        lift = replace(scene.lift, degree=term_degree)
        weights = np.eye(len(lift.exponents))[term]
        name = lift.names_in(scene.input_names)[term]
    return Predictor(lift, weights, 0.0, scene.loss_name, scene.task), name


def floor_under(xy: Floats) -> Bounds:
    """Return bounds around the points, with some extent even on an axis where all of them agree."""
    bounds = Bounds.around(xy, margin=0.05)
    spare = np.where(
        bounds.extent > 1e-10 * np.abs(bounds.centre), 0, np.maximum(np.abs(bounds.centre), 1) / 10
    )
    return Bounds.spanning(bounds.low - spare, bounds.high + spare)


def fit_plane(points: Floats, labels: Floats, loss_name: str, axes: list[int]) -> tuple[Floats, bool]:
    """Return the plane fitted to the (N, 3) points on these axes only, and whether it is proved optimal."""
    matrix = np.column_stack([np.ones(len(points)), points[:, axes]])
    factors = np.append(0.0, np.ones(len(axes)))
    problem = Problem(matrix, labels, LOSSES[loss_name], PENALTIES["l2"], factors)
    with np.errstate(all="ignore"):
        solved = solver_for(problem).given_lam(PLANE_LAMBDA, None)
    plane = np.zeros(4)
    plane[[3, *axes]] = solved.w
    return plane, solved.status == "optimal"


def study_lift(
    scene: Scene, fit: Fit | None, kind: str, term: int, floor: Bounds | None = None
) -> Iterator[StudyStep[Lifted]]:
    """Raise the training points to a height, and find the plane that parts them there.

    `kind` is "fit" for the non-linear part of `fit`, "radius" for the sum of the squares, or "term" for the
    term at position `term`. `floor` is the part of the plane to draw, by default that around the points.
    """
    xy, labels = scene.train.inputs, scene.train.targets
    floor = floor or floor_under(xy)
    height, name = height_of(scene, fit, kind, term)
    raw = height.lift.scores(height.weights, 0.0, xy)
    low, high = float(raw.min()), float(raw.max())
    is_flat = high - low <= 1e-12 * max(abs(low), abs(high), 1e-200)
    spare = 0.0 if is_flat else _HEADROOM * (high - low)
    depth = (abs(low) or 1.0) if is_flat else high - low + 2 * spare
    low -= spare
    offsets = xy.clip(-MAX_COORDINATE, MAX_COORDINATE) - floor.centre
    points = np.column_stack([2 * offsets / floor.extent, (raw - low) / depth])

    def raised(places: Floats) -> Floats:
        heights = height.lift.scores(height.weights, 0.0, floor.centre + places * floor.extent / 2)
        return np.column_stack([places, np.clip(heights - low, -1e6 * depth, 1e6 * depth) / depth])

    rows = sample_rows(labels)
    line, exact = fit_plane(points[rows], labels[rows], scene.loss_name, [0, 1])
    if kind == "fit" and fit is not None:
        plane = _plane_of(fit, floor, low, depth, is_flat=is_flat)
        exact &= fit.status == "optimal"
        # Counted from f itself, so that rounding cannot make this panel disagree with the boundary panel.
        mistakes = fit.errors(xy, labels)
    else:
        axes = [axis for axis in (0, 1) if axis not in scene.settings.off] + [2]
        plane, proved = fit_plane(points[rows], labels[rows], scene.loss_name, axes)
        exact &= proved
        mistakes = _mistakes(plane, points, labels)
    ticks = np.linspace(-1, 1, _NODES)
    grid = raised(np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2)).reshape(_NODES, _NODES, 3)
    facets, wires = within_box(_facets(grid[::_FACET, ::_FACET])), within_box(_wires(grid))
    rim = _segments(zero_line(ticks, ticks, grid[..., 2] - 1))
    wires = np.concatenate([wires, np.dstack([rim, np.ones(rim.shape[:2])])])
    sides = side_of(plane, grid)
    boundary = _segments(zero_line(ticks, ticks, sides))
    yield StudyStep(
        Lifted(
            name=name,
            floor=floor,
            span=(low, low + depth),
            is_flat=is_flat,
            is_alone=kind == "term"
            and set(range(len(scene.lift.exponents))) - set(scene.settings.off) == {term},
            count=len(labels),
            rows=rows,
            points=points[rows],
            labels=labels[rows],
            heights=grid[..., 2],
            plane=plane,
            pane=section(plane),
            rulings=rulings(plane, 5),
            red=Half(clipped(facets, plane), clipped(wires, plane)),
            blue=Half(clipped(facets, -plane), clipped(wires, -plane)),
            cut=within_box(raised(boundary.reshape(-1, 2)).reshape(-1, 2, 3)),
            boundary=boundary,
            red_floor=positive_region(ticks, ticks, sides),
            line=section(line)[:, :2],
            mistakes=mistakes,
            line_mistakes=_mistakes(line, points, labels),
            exact=exact,
        )
    )


def _mistakes(plane: Floats, points: Floats, labels: Floats) -> int:
    return int(np.count_nonzero((side_of(plane, points) > 0) != (labels > 0)))


def _plane_of(fit: Fit, floor: Bounds, low: float, depth: float, *, is_flat: bool) -> Floats:
    """Return the plane b + w₁u₁ + w₂u₂ + height = 0, in the box. It is upright if all heights are equal."""
    slopes = np.append(fit.weights[:2], [0.0, 0.0])[:2]
    centre, corner = fit.lift.to_unit([floor.centre, floor.high])
    return np.append(
        slopes * (corner - centre), [0 if is_flat else depth, fit.intercept + slopes @ centre + low]
    )


def _facets(grid: Floats) -> Floats:
    a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]
    return np.stack([a, b, c, a, c, d], axis=2).reshape(-1, 3, 3)


def _wires(grid: Floats) -> Floats:
    lines = np.concatenate([grid[::_WIRE_GAP, ::_FACET], grid.swapaxes(0, 1)[::_WIRE_GAP, ::_FACET]])
    return np.stack([lines[:, :-1], lines[:, 1:]], axis=2).reshape(-1, 2, 3)


def _segments(line: Floats) -> Floats:
    segments = np.stack([line[:-1], line[1:]], axis=1)
    return np.asarray(segments[np.isfinite(segments).all(axis=(1, 2))])
