"""One fit's picture in a plane of weights: the feasible region, the contours of the loss, and the gradients.

E is the mean loss, and Ω the penalty. At the optimum, a contour of E touches the region's edge, and the two
arrows −∇E and −λ∇Ω cancel. All positions are (s, t) coordinates of a `WeightPlane`.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import Points
from regviz.scene.view import Probe, View
from regviz.studies.base.coefficients import coefficient_factors, coefficient_gradient, constrained_count
from regviz.studies.geometry.hinge_slice import slice_of
from regviz.studies.geometry.level_sets import Bowl, Level, Tracing, trace_levels
from regviz.studies.geometry.loss_slice import Lowest
from regviz.studies.geometry.region import Region
from regviz.studies.geometry.weight_plane import WeightPlane

# About this many background contours are drawn.
_LEVELS = 7.5
# The loss is sampled at these shares of the view, to choose the contours' levels.
_SAMPLES = np.array([(x, y) for x in (0, 0.5, 1) for y in (0, 0.5, 1)])
# How far, in pixels, a drawn contour may stray from the true one.
_TOUCHING_TOLERANCE = 0.5
_BACKGROUND_TOLERANCE = 1.5
# At the probe, an arrow counts as none if it is shorter than this share of −∇E.
_NEGLIGIBLE = 1e-4


@dataclass(frozen=True, eq=False)
class Forces:
    """The arrows at `position`: `descent` is −∇E, and `push` is −λ∇Ω.

    `along` is the part of −∇E that runs along the edge. At a corner, `subgradients` is the outline of all
    the arrows λ∇Ω that are possible there, as offsets from `position`.
    """

    position: Floats
    lam: float
    descent: Floats
    push: Floats
    along: Floats
    subgradients: Floats | None

    @staticmethod
    def at(region: Region, position: Floats, descent: Floats, lam: float) -> Forces:
        if not region.has_edge:
            return Forces(position, 0.0, descent, np.zeros(2), np.zeros(2), None)
        push = region.push(position, descent, lam)
        along = region.along_edge(position, descent)
        return Forces(position, lam, descent, push, along, region.subgradient_outline(position, lam))


@dataclass(frozen=True, eq=False)
class ProbeForces(Forces):
    """The forces at the probe, with its trial λ, and the loss there.

    `residual` is the length of ∇E + λ∇Ω. The probe `can_slide` if part of −∇E runs along the edge.
    """

    loss: float
    residual: float
    can_slide: bool
    is_stationary: bool


@dataclass(frozen=True, eq=False)
class Geometry:
    """All that is drawn for one fit. Lines are (M, 2) vertices, with a row of NaN at each break.

    `region` limits the fit only if it is `constrained`. `others` is the budget that a slice's held weights
    use. `contours` are pairs of a level and its line, of E + λΩ if `penalized` and otherwise of E.
    `touching` is the contour of E through the optimum, unless that is too small to see. `tracing` and
    `intercepts` speed up the next geometry of a drag.
    """

    fit: Fit
    plane: WeightPlane
    constrained: bool
    region: Region
    others: float
    outline: Floats
    optimum: Forces
    lowest: Lowest
    contours: list[tuple[float, Floats]]
    touching: Floats | None
    penalized: bool
    probe: ProbeForces | None
    tracing: Tracing | None
    intercepts: Floats
    # Whether the visible part of the touching contour is long, but too thin to read as a closed line.
    is_needle: bool

    @property
    def pair(self) -> tuple[int, ...]:
        """The coefficients that have an axis of their own."""
        return self.plane.axis_weights

    @property
    def other_count(self) -> int:
        """How many weights have no axis of their own."""
        return constrained_count(self.fit) - len(self.plane.axis_weights)

    @property
    def is_slice(self) -> bool:
        """Whether some weights are held at the optimum, so that the region is only a part of the budget."""
        return self.other_count > 0 and not self.plane.has_rest

    @property
    def has_edge(self) -> bool:
        return self.constrained and self.region.has_edge

    @property
    def is_slack(self) -> bool:
        """Whether the fit leaves part of its budget unused."""
        return self.constrained and self.fit.lam == 0 and self.fit.used < self.fit.budget

    @property
    def forces(self) -> Forces | None:
        """The arrows to draw: those at the probe, or else those at the optimum if a penalty acts there."""
        return self.probe or (self.optimum if self.optimum.lam else None)

    def budget_through(self, position: Floats) -> float:
        """Return the C that puts the edge at this position. In a slice, the others' share grows in step."""
        spent = float(self.region.spent(position))
        if self.others and self.region.budget > 1e-3 * self.fit.budget:
            return spent * self.fit.budget / self.region.budget
        return self.others + spent


class Slice:
    """The loss and the region of a fit in a plane, before a view of it is chosen. `trace` adds the lines.

    `axis_weights` chooses the plane, as in `WeightPlane.of`. `earlier` is the geometry of a nearby problem,
    and only saves time. `lam` is 0 under L0, which has no multiplier.
    """

    def __init__(
        self,
        fit: Fit,
        points: Points,
        axis_weights: tuple[int, ...],
        *,
        constrained: bool,
        earlier: Geometry | None = None,
    ) -> None:
        self.fit, self.constrained, self._earlier = fit, constrained, earlier
        self.plane = plane = WeightPlane.of(fit, axis_weights)
        self.lam = (fit.lam or 0.0) if fit.penalty.convex else 0.0
        self.loss = slice_of(fit, points, plane)
        self.lowest = self.loss.lowest(earlier.lowest if earlier else None)
        self._loss_unit = 2 * float(np.mean(points.targets**2)) or 1.0
        self.others = float(coefficient_factors(fit) @ fit.penalty.terms(plane.held))
        # The budget is summed from its parts, so that rounding in a large C cannot move the edge off the fit.
        unused = 0.0 if self.lam and fit.status == "optimal" else max(0.0, fit.budget - fit.used)
        self.region = plane.region(fit, float(plane.region(fit, 0).spent(plane.optimum)) + unused)
        descent = -plane.directions @ coefficient_gradient(fit)
        self.optimum = Forces.at(self.region, plane.optimum, descent, self.lam)

    def trace(self, bounds: Bounds, size: Size, view: View) -> Geometry:
        """Return the geometry within these bounds, with lines that are accurate at this size in pixels."""
        penalized = view.penalized_contours and self.lam > 0
        pixel = float(bounds.extent[0]) / size[0]
        bowl = self._bowl(bounds, pixel, penalized=penalized)
        optimum = (self.plane.optimum - bounds.low) / pixel
        corner = np.array(size, dtype=float)
        samples = np.vstack([optimum, bowl.centre.clip(0, corner), _SAMPLES * corner])
        earlier = self._earlier
        guesses = np.full(len(samples), self.loss.intercept) if earlier is None else earlier.intercepts.copy()
        guesses[0] = self.loss.intercept
        values, _, intercepts = bowl.surface(samples, guesses)

        heights = _background_levels(values[1:], bowl.floor, self._loss_unit)
        levels = [Level(height, _BACKGROUND_TOLERANCE) for height in heights]
        touching_level = float(values[0])
        if self.fit.loss_name == "hinge" and bowl.floor == 0 and self.lam:
            # The hinge loss can be 0 over a whole area. Its border is traced as the contour just outside.
            outside = self.plane.optimum * (1 - 0.2 * pixel / (np.hypot(*self.plane.optimum) + pixel))
            touching_level = max(touching_level, float(self.loss.evaluate(outside[None])[0][0]))
        touches = np.hypot(*(optimum - bowl.centre)) > 1 and touching_level > bowl.floor * (1 + 1e-12)
        if touches:
            # It comes first, so that it keeps its seed when the number of other levels changes.
            levels.insert(0, Level(touching_level, _TOUCHING_TOLERANCE, optimum))
        tracing = trace_levels(bowl, levels, corner, earlier.tracing if earlier else None) if levels else None
        lines = [] if tracing is None else [bounds.low + pixel * line for line in tracing.lines]
        touching = lines.pop(0) if touches else None
        return Geometry(
            fit=self.fit,
            plane=self.plane,
            constrained=self.constrained,
            region=self.region,
            others=self.others,
            outline=self.region.outline(bounds),
            optimum=self.optimum,
            lowest=self.lowest,
            contours=list(zip(heights, lines, strict=True)),
            touching=touching,
            penalized=penalized,
            probe=self.probe_forces(view.probe),
            tracing=tracing,
            intercepts=intercepts,
            is_needle=touching is not None and _is_needle(touching, self.plane.optimum, bounds),
        )

    def _bowl(self, bounds: Bounds, pixel: float, *, penalized: bool) -> Bowl:
        """Return the surface to contour, over pixels of this size counted from the view's lower left."""
        region, lam, origin = self.region, self.lam, bounds.low

        def surface(pixels: Floats, guesses: Floats) -> tuple[Floats, Floats, Floats]:
            positions = origin + pixel * pixels
            values, gradients, intercepts = self.loss.evaluate(positions, guesses)
            if penalized:
                values = values + lam * (region.spent(positions) + self.others)
                gradients = gradients + lam * region.gradient(positions)
            return values, pixel * gradients, intercepts

        lowest = self.lowest
        if penalized:
            # The L1 part has no curvature, so it gets that of a parabola which matches it 50 pixels away.
            curvature = lowest.curvature + lam * np.diag(
                2 * region.l2_weights + region.l1_weights / (50 * pixel)
            )
            lowest = Lowest(self.plane.optimum, self.fit.objective, self.loss.intercept, curvature)
        centre = (lowest.position - origin) / pixel
        return Bowl(surface, centre, lowest.value, lowest.intercept, lowest.curvature * pixel**2)

    def probe_forces(self, probe: Probe | None) -> ProbeForces | None:
        """Return the forces at the probe, or None if there is none, or no edge to put it on."""
        if probe is None or not (self.constrained and self.region.has_edge and self.region.budget):
            return None
        position = self.region.edge(np.array([probe.angle]))[0]
        if np.abs(position).max() > 1e120:
            # The loss would overflow out there.
            return None
        is_at_optimum = np.abs(position - self.optimum.position).max() <= 1e-8 * np.abs(position).max()
        if is_at_optimum:
            position, descent, loss = self.optimum.position, self.optimum.descent, self.fit.loss
        else:
            losses, gradients, _ = self.loss.evaluate(position[None])
            descent, loss = -gradients[0], float(losses[0])
        forces = Forces.at(self.region, position, descent, probe.stretch * self.lam)
        residual = float(np.hypot(*(descent + forces.push)))
        if is_at_optimum and self.fit.status == "optimal":
            # The solver's proof decides here, because at a tiny λ the arrows are mostly rounding.
            can_slide = False
            is_stationary = abs(forces.lam - self.lam) <= _NEGLIGIBLE * self.lam
        else:
            least = _NEGLIGIBLE * float(np.hypot(*descent))
            can_slide = bool(np.hypot(*forces.along) > least)
            is_stationary = residual <= least and self.fit.status == "optimal"
        return ProbeForces(
            **vars(forces), loss=loss, residual=residual, can_slide=can_slide, is_stationary=is_stationary
        )


def length_and_width(line: Floats, bounds: Bounds) -> tuple[float, float]:
    """Return the length and the width of the line's part within the bounds, along its principal axes."""
    visible = line[bounds.contains(line)]
    if len(visible) < 3:
        return 0.0, 0.0
    centred = (visible - visible.mean(axis=0)) / bounds.extent[1]
    width, length = np.ptp(centred @ np.linalg.eigh(centred.T @ centred)[1], axis=0) * bounds.extent[1]
    return float(length), float(width)


def _is_needle(touching: Floats, optimum: Floats, bounds: Bounds) -> bool:
    length, width = length_and_width(touching, bounds)
    if length < 0.15 * bounds.extent[1] or width > 0.04 * bounds.extent[1]:
        return False
    # A nearly straight arc of a large contour is thin too, but it has the optimum in its middle.
    visible = touching[bounds.contains(touching)]
    return bool(np.hypot(*(visible - optimum).T).max() > 0.95 * length)


def _background_levels(values: Floats, floor: float, unit: float) -> list[float]:
    """Return levels that span these sampled values, and are evenly spaced on a parabolic bowl.

    Like an axis's ticks, they are multiples of a power of two, so they stand still while the view moves.
    The logarithm keeps an exponential wall from taking them all.
    """
    depths = np.sqrt(np.log1p(np.maximum(values[np.isfinite(values)] - floor, 0) / unit))
    if not len(depths) or unit * np.ptp(depths) ** 2 <= 1e-13 * floor:
        return []
    low, high = float(depths.min()), float(depths.max() + np.median(depths)) / 2
    step = 2.0 ** round(math.log2((high - low) / _LEVELS))
    multiples = np.arange(math.floor(low / step) + 1, math.floor(high / step) + 1)
    return [floor + unit * math.expm1(depth**2) for depth in (step * multiples).tolist()]
