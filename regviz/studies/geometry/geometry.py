"""The constraint and the contours of one fit, in a plane of two weights. Positions are in weights."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import Points
from regviz.scene.view import Probe, View
from regviz.studies.base.coefficients import (
    coefficient_factors,
    coefficient_gradient,
    constrained_coefficients,
    constrained_count,
    in_plane,
)
from regviz.studies.geometry.hinge_slice import slice_of
from regviz.studies.geometry.level_sets import Bowl, Level, Tracing, trace_levels
from regviz.studies.geometry.loss_slice import Lowest
from regviz.studies.geometry.region import Region

_LEVELS = 6
_SAMPLES = np.array([(x, y) for x in (0, 0.5, 1) for y in (0, 0.5, 1)])
# In pixels.
_TOUCHING_TOLERANCE = 0.5
_BACKGROUND_TOLERANCE = 1.5
# At the probe, an arrow counts as none if it is shorter than this share of −∇E.
_NEGLIGIBLE = 1e-4


@dataclass(frozen=True, eq=False)
class Forces:
    """At `position`: `descent` is −∇E, `pull` is −λ∇Ω, and `along` is the part of −∇E along the edge."""

    position: Floats
    lam: float
    descent: Floats
    pull: Floats
    along: Floats
    fan: Floats | None

    @staticmethod
    def at(region: Region, position: Floats, descent: Floats, lam: float) -> Forces:
        if not region.has_edge:
            return Forces(position, 0.0, descent, np.zeros(2), np.zeros(2), None)
        pull, along = region.pull(position, descent, lam), region.along_edge(position, descent)
        return Forces(position, lam, descent, pull, along, region.fan(position, lam))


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
    """`others` is the budget that the held weights use. `touching` is the contour through the optimum.

    Lines are (M, 2) vertices with a row of NaN at each break. `region` binds only if `constrained`.
    `tracing` and `hints` speed up the next geometry of a drag.
    """

    fit: Fit
    pair: tuple[int, ...]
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
    hints: Floats

    @property
    def held_count(self) -> int:
        return constrained_count(self.fit) - len(self.pair)

    @property
    def has_edge(self) -> bool:
        return self.constrained and self.region.has_edge

    @property
    def is_slack(self) -> bool:
        return self.constrained and self.fit.lam == 0 and self.fit.used < self.fit.budget

    def budget_through(self, position: Floats) -> float:
        """The C that dragging the edge to here asks for. In a slice, the others' share grows in step."""
        spent = float(self.region.spent(position))
        if self.region.left > 1e-3 * self.fit.budget:
            return spent * self.fit.budget / self.region.left
        return self.others + spent


class Slice:
    """What a geometry needs before its frame is chosen. `lam` is 0 for L0, which has no multiplier.

    `earlier` is a geometry of a nearby problem, through the same lens."""

    def __init__(
        self,
        fit: Fit,
        points: Points,
        pair: tuple[int, ...],
        *,
        constrained: bool,
        earlier: Geometry | None = None,
    ) -> None:
        self.fit, self.pair, self.constrained = fit, pair, constrained
        self.lam = (fit.lam or 0.0) if fit.penalty.convex else 0.0
        self.loss = slice_of(fit, points, pair)
        self._earlier = earlier
        self.lowest = self.loss.lowest(earlier.lowest if earlier else None)
        self._loss_unit = 2 * float(np.mean(points.targets**2)) or 1.0
        factors, position = coefficient_factors(fit), self.loss.optimum
        shares = factors * fit.penalty.terms(constrained_coefficients(fit))
        self.others = float(np.delete(shares, pair).sum())
        # Summed this way, rounding in a large C cannot pull the edge off the optimum.
        unused = 0.0 if self.lam and fit.status == "optimal" else max(0.0, fit.budget - fit.used)
        left = float(shares[list(pair)].sum()) + unused
        self.region = Region(fit.penalty, left, tuple(factors[list(pair)].tolist()))
        self.optimum = Forces.at(self.region, position, -in_plane(coefficient_gradient(fit), pair), self.lam)

    def trace(self, bounds: Bounds, size: Size, view: View) -> Geometry:
        penalized = view.penalized_contours and self.lam > 0
        unit = float(bounds.extent[0]) / size[0]
        bowl = self._bowl(bounds, unit, penalized=penalized)
        optimum, canvas = (self.loss.optimum - bounds.low) / unit, np.array(size, dtype=float)
        samples = np.vstack([optimum, bowl.centre.clip(0, canvas), _SAMPLES * canvas])
        earlier = self._earlier
        hints = np.full(len(samples), self.loss.intercept) if earlier is None else earlier.hints.copy()
        hints[0] = self.loss.intercept
        values, _, hints = bowl.surface(samples, hints)
        levels = [
            Level(value, _BACKGROUND_TOLERANCE) for value in _spread(values[1:], bowl.floor, self._loss_unit)
        ]
        touches = np.hypot(*(optimum - bowl.centre)) > 1 and values[0] > bowl.floor * (1 + 1e-12)
        if touches:
            levels.append(Level(float(values[0]), _TOUCHING_TOLERANCE, optimum))
        tracing = trace_levels(bowl, levels, canvas, earlier.tracing if earlier else None) if levels else None
        lines = [] if tracing is None else [bounds.low + unit * line for line in tracing.lines]
        touching = lines.pop() if touches else None
        return Geometry(
            fit=self.fit,
            pair=self.pair,
            constrained=self.constrained,
            region=self.region,
            others=self.others,
            outline=self.region.outline(bounds),
            optimum=self.optimum,
            lowest=self.lowest,
            contours=[(level.value, line) for level, line in zip(levels, lines, strict=False)],
            touching=touching,
            penalized=penalized,
            tracing=tracing,
            hints=hints,
            probe=None if view.probe is None else self._probe(view.probe),
        )

    def _bowl(self, bounds: Bounds, unit: float, *, penalized: bool) -> Bowl:
        """The surface to contour, over pixels of this size."""
        penalty, lam, origin = self.fit.penalty, self.lam, bounds.low

        def surface(pixels: Floats, hints: Floats) -> tuple[Floats, Floats, Floats]:
            positions = origin + unit * pixels
            values, gradients, intercepts = self.loss.evaluate(positions, hints)
            if penalized:
                values = values + lam * (self.region.spent(positions) + self.others)
                gradients = gradients + lam * self.region.gradient(positions)
            return values, unit * gradients, intercepts

        lowest = self.lowest
        bottom: tuple[Floats, Any, float] = (lowest.position, lowest.value, lowest.intercept)
        curvature = lowest.curvature
        if penalized:
            bottom = (self.loss.optimum, self.fit.objective, self.loss.intercept)
            curvature = curvature + lam * (2 * penalty.l2 + penalty.l1 / (50 * unit)) * np.eye(2)
        return Bowl(surface, (bottom[0] - origin) / unit, bottom[1], bottom[2], curvature * unit**2)

    def _probe(self, probe: Probe) -> ProbeForces | None:
        """Return the forces at the probe, or None if the region has no edge to put it on."""
        if not (self.constrained and self.region.has_edge and self.region.left):
            return None
        position, optimum = self.region.edge(np.array([probe.angle]))[0], self.optimum
        if np.abs(position).max() > 1e120:
            # The loss would overflow out there.
            return None
        is_at_optimum = np.abs(position - optimum.position).max() <= 1e-8 * np.abs(position).max()
        if is_at_optimum:
            position, descent, loss = optimum.position, optimum.descent, self.fit.loss
        else:
            losses, gradients, _ = self.loss.evaluate(position[None])
            descent, loss = -gradients[0], float(losses[0])
        forces = Forces.at(self.region, position, descent, probe.stretch * self.lam)
        residual = float(np.hypot(*(descent + forces.pull)))
        if is_at_optimum and self.fit.status == "optimal":
            # The solver's proof decides here, because at a tiny λ the arrows are mostly rounding.
            can_slide, is_stationary = False, abs(forces.lam - self.lam) <= _NEGLIGIBLE * self.lam
        else:
            least = _NEGLIGIBLE * float(np.hypot(*descent))
            can_slide = bool(np.hypot(*forces.along) > least)
            is_stationary = residual <= least and self.fit.status == "optimal"
        return ProbeForces(
            **vars(forces), loss=loss, residual=residual, can_slide=can_slide, is_stationary=is_stationary
        )


def _spread(values: Floats, floor: float, unit: float) -> list[float]:
    """Levels that do not depend on the optimum, and are evenly spaced on a parabolic bowl.

    The logarithm keeps an exponential wall from taking them all.
    """
    depths = np.sqrt(np.log1p(np.maximum(values[np.isfinite(values)] - floor, 0) / unit))
    if not len(depths) or unit * np.ptp(depths) ** 2 <= 1e-13 * floor:
        return []
    spaced = np.linspace(depths.min(), (depths.max() + np.median(depths)) / 2, _LEVELS + 1)[1:]
    return [floor + unit * float(np.expm1(depth**2)) for depth in spaced]
