"""The prior, the likelihood and the posterior over a plane of two weights, or over a single weight.

If the model has more weights, the others are fixed at the fit, and a free intercept is refitted at every
position. So each picture is a slice through its density, computed in the plane that it shows.

Minus the log of each density is convex, and is called its *energy*.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import Points
from regviz.studies.base.coefficients import coefficient_factors, coefficients, in_plane
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.bayes.prior import Prior, has_posterior
from regviz.studies.geometry.level_sets import Bowl, Level, trace_levels
from regviz.studies.geometry.loss_slice import LossSlice
from regviz.studies.geometry.weight_plane import WeightPlane

# The positions of the three densities in `Densities.layers`.
PRIOR, LIKELIHOOD, POSTERIOR = range(3)
# Each band is the region in which a density is at least this share of its peak.
SHARES = (0.01, 0.05, 0.2, 0.5, 0.8)
# Above this many points, each band is a step of its own.
_MANY_POINTS = 2000
_TOLERANCE_PIXELS = 0.4
# A contour through the mode is left out if its peak is this near, or if rounding hides their gap in energy.
_LEAST_CONTOUR_PIXELS = 2
_LEAST_RELATIVE_GAP = 1e-8
# Beyond this energy, rounding is no longer small beside the difference between two bands.
_MOST_ENERGY = 1e12
# The likelihood's peak is kept in view if it is within this many times the size of the mode or the prior.
_NEAR_PEAK = 15.0
_GRAPH_TOP = 1.15
# A view is kept while what it should show fills this share of it, at rest and during a drag.
_LEAST_FILL = 0.55
_LEAST_FILL_IN_DRAG = 0.25

# The bounds are given by the request, or chosen to hold the posterior alone or all three densities.
ViewKind = Literal["given", "close_up", "overview"]


@dataclass(frozen=True, eq=False)
class Density:
    """The picture of one density. `bands` are closed outlines, one for each of `SHARES`.

    Over a single weight there is one band: the graph of the density as a share of its peak. A flat density
    has neither bands nor a peak. `through_mode` is the contour on which the posterior's mode lies, unless
    the mode is at this density's peak.
    """

    bands: tuple[Floats, ...]
    peak: Floats | None
    through_mode: Floats | None = None


@dataclass(frozen=True, eq=False)
class Densities:
    """The three densities over the coefficients `pair`, for a fit to `count` points, traced within `bounds`.

    If the likelihood has no peak, `rising` is the direction in which it grows for ever. The posterior is
    `proper` if prior × likelihood has a finite integral over all the weights. Where float64 cannot tell the
    bands apart, there are none, and `resolved` is False.
    """

    fit: Fit
    pair: tuple[int, ...]
    prior: Prior
    count: int
    bounds: Bounds
    view_kind: ViewKind
    mode: Floats
    rising: Floats | None
    layers: tuple[Density, ...]
    proper: bool
    resolved: bool = True

    @property
    def fit_is_mode(self) -> bool:
        """Whether there is a posterior, and the fit is proved to be its mode."""
        return self.proper and self.fit.status == "optimal"


@dataclass(frozen=True)
class DensitiesRequest(StudyRequest[Densities]):
    """Trace the densities for plots of this size in pixels.

    They are traced within `bounds` if those are given. Otherwise the study chooses a view, which holds the
    posterior alone if `close_up` is set. It keeps `last_bounds` while they are still a good choice, so that
    the pictures do not move at every change.
    """

    fit: Fit
    points: Points
    pair: tuple[int, ...]
    prior: Prior
    size: Size
    bounds: Bounds | None = None
    close_up: bool = False
    is_dragging: bool = False
    last_bounds: Bounds | None = field(default=None, compare=False)

    @property
    def view_kind(self) -> ViewKind:
        if self.bounds is not None:
            return "given"
        return "close_up" if self.close_up else "overview"

    def run(self) -> Iterator[StudyStep[Densities]]:
        energies = _Energies(self.fit, self.points, self.pair, self.prior)
        bounds = self.bounds or self._choose_bounds(energies)
        layers = [Density((), energies.peak(layer)) for layer in (PRIOR, LIKELIHOOD, POSTERIOR)]
        proper = has_posterior(self.fit, self.points.inputs)
        count = len(self.points)
        rising = energies.least_loss.falling
        result = Densities(
            self.fit, self.pair, self.prior, count, bounds, self.view_kind, energies.mode, rising, (), proper
        )
        if not energies.evaluate(POSTERIOR, energies.mode[None])[0][0] < _MOST_ENERGY:
            yield StudyStep(replace(result, layers=tuple(layers), resolved=False))
            return
        is_plane = len(self.pair) == 2
        is_slow = count > _MANY_POINTS
        groups = [(share,) for share in SHARES] if is_slow and is_plane else [SHARES]
        curved = (PRIOR, LIKELIHOOD, POSTERIOR) if self.prior.lam else (LIKELIHOOD, POSTERIOR)
        tasks = [(layer, shares) for layer in curved for shares in groups]
        for done, (layer, shares) in enumerate(tasks):
            if is_slow:
                yield StudyStep(replace(result, layers=tuple(layers)), done / len(tasks))
            if is_plane:
                bands = energies.contours(layer, -np.log(shares), bounds, self.size)
            else:
                bands = [energies.graph(layer, bounds)]
            layers[layer] = replace(layers[layer], bands=(*layers[layer].bands, *bands))
        if is_plane and self.prior.lam:
            for layer in (PRIOR, LIKELIHOOD):
                line = energies.contour_through_mode(layer, bounds, self.size)
                layers[layer] = replace(layers[layer], through_mode=line)
        yield StudyStep(replace(result, layers=tuple(layers)))

    def _choose_bounds(self, energies: _Energies) -> Bounds:
        positions = energies.positions_to_show(close_up=self.close_up)
        wanted = Bounds.around(positions, 0.08)
        dimensions = len(self.pair)
        if dimensions == 1:
            wanted = replace(wanted, bottom=0.0, top=_GRAPH_TOP)
        if self.last_bounds is None:
            return wanted
        visible = self.last_bounds.filling(self.size) if dimensions == 2 else self.last_bounds
        fill = (wanted.extent / visible.extent)[:dimensions].max()
        least_fill = _LEAST_FILL_IN_DRAG if self.is_dragging else _LEAST_FILL
        return self.last_bounds if fill > least_fill and visible.contains(positions).all() else wanted


class _Energies:
    """The energy of each of the three densities, up to a constant, over the plane of a pair of weights."""

    def __init__(self, fit: Fit, points: Points, pair: tuple[int, ...], prior: Prior) -> None:
        self._loss = LossSlice(fit, points, WeightPlane.of(fit, pair))
        self._prior = prior
        self._dimensions = len(pair)
        self._factors = in_plane(coefficient_factors(fit), pair)
        self.mode = in_plane(coefficients(fit), pair)
        self.least_loss = self._loss.lowest()
        prior_precision = np.diag(prior.precision(np.resize(self._factors[: len(pair)], 2)))
        data_precision = prior.evidence * self.least_loss.curvature
        self._precisions = (prior_precision, data_precision, prior_precision + data_precision)
        posterior_centre = self.mode if prior.lam else self.least_loss.position
        # Where each energy is least. If it keeps falling, this is where it is as good as its limit.
        self._centres = (np.zeros(2), self.least_loss.position, posterior_centre)

    def evaluate(
        self, layer: int, positions: Floats, intercepts: Floats | None = None
    ) -> tuple[Floats, Floats, Floats]:
        """Return the energy (M,), its gradient (M, 2) and the best intercept (M,) at (M, 2) positions."""
        prior = self._prior
        rates = np.zeros(2) if layer == LIKELIHOOD else prior.rate * self._factors
        energies = prior.penalty.terms(positions) @ rates
        gradients = prior.penalty.gradient(positions) * rates
        if layer == PRIOR:
            return energies, gradients, np.zeros(len(positions))
        losses, slopes, intercepts = self._loss.evaluate(positions, intercepts)
        return energies + prior.evidence * losses, gradients + prior.evidence * slopes, intercepts

    def peak(self, layer: int) -> Floats | None:
        """Return the position of the density's peak, or None if it is flat or rises for ever."""
        is_flat = layer == PRIOR and not self._prior.lam
        keeps_rising = layer == LIKELIHOOD and self.least_loss.falling is not None
        return None if is_flat or keeps_rising else self._centres[layer]

    def contour_through_mode(self, layer: int, bounds: Bounds, size: Size) -> Floats | None:
        """Return the outline on which the posterior's mode lies, or None if it is too small to draw."""
        centre = self._centres[layer]
        least, at_mode = self.evaluate(layer, np.array([centre, self.mode]))[0]
        pixels = np.hypot(*(self.mode - centre)) * size[0] / bounds.filling(size).extent[0]
        if pixels < _LEAST_CONTOUR_PIXELS or at_mode - least <= _LEAST_RELATIVE_GAP * at_mode:
            return None
        return self.contours(layer, np.array([at_mode - least]), bounds, size, self.mode)[0]

    def contours(
        self, layer: int, gaps: Floats, bounds: Bounds, size: Size, through: Floats | None = None
    ) -> list[Floats]:
        """Return the closed outlines on which the energy is above its least by each of these gaps.

        Each has a vertex in the direction of `through`, if that is given.
        """
        bounds = bounds.filling(size)
        pixel = float(bounds.extent[0]) / size[0]
        centre = self._centres[layer]

        def surface(pixels: Floats, guesses: Floats) -> tuple[Floats, Floats, Floats]:
            energies, gradients, intercepts = self.evaluate(layer, bounds.low + pixel * pixels, guesses)
            return energies, pixel * gradients, intercepts

        [least], _, [intercept] = self.evaluate(layer, centre[None])
        curvature = self._precisions[layer] * pixel**2
        bowl = Bowl(surface, (centre - bounds.low) / pixel, least, intercept, curvature)
        vertex = None if through is None else (through - bounds.low) / pixel
        levels = [Level(least + gap, _TOLERANCE_PIXELS, vertex) for gap in gaps]
        lines = trace_levels(bowl, levels, np.array(size, dtype=float)).lines
        # A line has breaks outside the plot. Without them, straight chords close the outline there.
        return [bounds.low + pixel * line[~np.isnan(line[:, 0])] for line in lines]

    def graph(self, layer: int, bounds: Bounds) -> Floats:
        """Return the closed graph of the density over a single weight, as a share of its peak."""
        centre = self._centres[layer][0]
        # The density may be a spike, so it gets extra vertices near its peak.
        offsets = float(bounds.extent[0]) * np.geomspace(1e-4, 0.1, 30)
        evenly = np.linspace(bounds.left, bounds.right, 120)
        xs = np.concatenate([[centre, 0], centre - offsets, centre + offsets, evenly])
        energies = self.evaluate(layer, np.column_stack([xs, np.zeros_like(xs)]))[0]
        graph = np.column_stack([xs, np.exp(np.minimum(energies[0] - energies, 0))])[np.argsort(xs)]
        return np.vstack([(xs.min(), 0), graph, (xs.max(), 0)])

    def positions_to_show(self, *, close_up: bool) -> Floats:
        """Return the (M, 2) positions that the view should hold."""
        axes = np.eye(2)[: self._dimensions]
        deviations = self._deviations(POSTERIOR)
        mode_size = float(np.abs(self.mode).max()) or float(deviations.max()) or 1.0
        radii = np.clip((3 if close_up else 2) * deviations, 1e-6 * mode_size, 4 * mode_size)
        positions = [self.mode + axes * radii[:, None], self.mode - axes * radii[:, None]]
        if close_up:
            return np.vstack(positions)
        peak = self.peak(LIKELIHOOD)
        if peak is not None and np.abs(peak).max() < _NEAR_PEAK * max(mode_size, self._prior.width):
            largest = 0.5 * max(float(np.abs(peak).max()), mode_size)
            radii = np.minimum(1.5 * self._deviations(LIKELIHOOD), largest)
            positions += [peak + axes * radii[:, None], peak - axes * radii[:, None]]
        # Of a prior that is far wider than the rest, only the flat top matters.
        radius = min(2.5 * self._prior.width, 0.5 * float(np.abs(np.vstack(positions)).max()))
        return np.vstack([*positions, radius * axes, -radius * axes])

    def _deviations(self, layer: int) -> Floats:
        """Return about the standard deviation of this density along each axis."""
        precision = self._precisions[layer][: self._dimensions, : self._dimensions]
        return np.asarray(np.sqrt(np.abs(np.diag(np.linalg.pinv(precision, rcond=1e-14)))))
