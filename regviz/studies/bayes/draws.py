"""Whole sets of weights drawn from the prior or from the posterior, and their boundaries or curves.

A Gaussian posterior is sampled exactly. Any other is sampled by Hamiltonian Monte Carlo, with one chain for
each draw. The chains start from the Laplace approximation: the Gaussian that has the curvature at the mode.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.features import Lift
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import Points
from regviz.studies.base.coefficients import coefficient_factors, coefficients, switched_on
from regviz.studies.base.outlines import zero_line
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.bayes.hamiltonian import Chains, split_r_hat
from regviz.studies.bayes.prior import Prior, has_posterior
from regviz.studies.boundary.tracing import trace_line

DRAW_COUNT = 20
# The chains have converged if their split R̂ is below this.
_MOST_R_HAT = 1.1
# Points are added to the posterior in blocks of this size, one block in each step of the study.
_BLOCK_SIZE = 4096
# Each round lists its windows by their number of moves. The last window tests for convergence, and the
# others are warm-up. A later round runs only if the chains have not converged.
_ROUNDS = ((10, 20, 30, 20, 80), (60, 20, 160), (100, 20, 240))
_COARSE_ROUNDS = ((4, 6),)
# Above this many points each move is slow, so only the first round runs.
_MANY_POINTS = 5000
# For each move of the first round. The second takes twice as many, and the third three times.
_LEAPFROG_STEPS = 8
# The number of scores to compute in one step of the study, and a gradient's fixed cost, counted in scores.
_SCORES_PER_STEP = 1_500_000
_GRADIENT_OVERHEAD = 4000
_MOST_HALVINGS = 60
_GRID_STEP_PIXELS = 3

SamplingMethod = Literal["direct", "gaussian", "hamiltonian"]
SamplerState = Literal["settled", "running", "unsettled", "improper", "unresolved"]
_Rounds = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, eq=False)
class Draws:
    """Each row of `values` is one draw: b and then the weights.

    `state` is "settled" for true draws, "running" while the chains are at work, and "unsettled" if they did
    not converge. There are no rows if the posterior is "improper", or "unresolved" (too ill-conditioned for
    float64).
    """

    fit: Fit
    prior: Prior
    values: Floats
    method: SamplingMethod
    state: SamplerState = "settled"

    @property
    def from_prior(self) -> bool:
        return self.method == "direct"


@dataclass(frozen=True)
class PriorDrawsRequest(StudyRequest[Draws]):
    """Draw `count` sets of weights for the fit's model from the prior."""

    fit: Fit
    prior: Prior
    seed: int
    count: int = DRAW_COUNT

    def run(self) -> Iterator[StudyStep[Draws]]:
        factors = coefficient_factors(self.fit) * switched_on(self.fit)
        values = self.prior.sample(factors, self.count, np.random.default_rng(self.seed))
        yield StudyStep(Draws(self.fit, self.prior, values, "direct"))


@dataclass(frozen=True)
class PosteriorDrawsRequest(StudyRequest[Draws]):
    """Draw `count` sets of weights from the posterior."""

    fit: Fit
    points: Points
    prior: Prior
    seed: int
    count: int = DRAW_COUNT

    @property
    def is_gaussian(self) -> bool:
        return self.fit.loss_name == "squared" and self.prior.family in ("gaussian", "flat")

    def run(self) -> Iterator[StudyStep[Draws]]:
        return self._draw(is_coarse=False)

    def run_coarse(self) -> Iterator[StudyStep[Draws]]:
        """Stop the chains early, with the state "running". A Gaussian posterior needs no chains."""
        return iter(()) if self.is_gaussian else self._draw(is_coarse=True)

    def _draw(self, *, is_coarse: bool) -> Iterator[StudyStep[Draws]]:
        fit, prior, is_gaussian = self.fit, self.prior, self.is_gaussian
        no_values = np.empty((0, len(fit.weights) + 1))
        draws = Draws(fit, prior, no_values, "gaussian" if is_gaussian else "hamiltonian", "running")
        if not has_posterior(fit, self.points.inputs):
            yield StudyStep(replace(draws, state="improper"))
            return
        posterior = _Posterior(fit, prior)
        for start in range(0, len(self.points), _BLOCK_SIZE):
            if start:
                yield StudyStep(draws, 0.0)
            posterior.add_points(self.points.subset(slice(start, start + _BLOCK_SIZE)))
        covariance_root = posterior.covariance_root()
        if covariance_root is None:
            yield StudyStep(replace(draws, state="unresolved"))
            return
        random = np.random.default_rng(self.seed)
        starts = posterior.mode + random.standard_normal((self.count, len(covariance_root))) @ covariance_root
        if is_gaussian:
            yield StudyStep(replace(draws, values=posterior.all_coefficients(starts), state="settled"))
        else:
            chains = Chains(posterior.energy, posterior.pulled_toward_mode(starts), covariance_root, random)
            yield from self._sample(draws, posterior, chains, is_coarse=is_coarse)

    def _sample(
        self, draws: Draws, posterior: _Posterior, chains: Chains, *, is_coarse: bool
    ) -> Iterator[StudyStep[Draws]]:
        """Run the chains, and yield their positions now and then."""

        def step(progress: float, state: SamplerState = "running") -> StudyStep[Draws]:
            values = posterior.all_coefficients(chains.positions)
            return StudyStep(replace(draws, values=values, state=state), progress)

        rounds: _Rounds = _ROUNDS[:1] if posterior.row_count > _MANY_POINTS else _ROUNDS
        if is_coarse:
            rounds = _COARSE_ROUNDS
        total = sum(number * _LEAPFROG_STEPS * sum(windows) for number, windows in enumerate(rounds, 1))
        period = max(1, _SCORES_PER_STEP // (self.count * posterior.row_count + _GRADIENT_OVERHEAD))
        for gradients, state in enumerate(_run_rounds(chains, rounds), 1):
            if state is not None:
                yield step(1.0, "running" if is_coarse else state)
            elif gradients % period == 0:
                # The square root lets the first round, which is usually enough, fill more of the bar.
                yield step(((gradients - 1) / total) ** 0.5)


@dataclass(frozen=True, eq=False)
class DrawnLines:
    """The boundary or curve of each draw, and that of the fit."""

    draws: Draws
    lines: tuple[Floats, ...]
    fit_line: Floats


@dataclass(frozen=True)
class DrawnLinesRequest(StudyRequest[DrawnLines]):
    """Trace the draws for a plot with these bounds and this size in pixels."""

    draws: Draws
    bounds: Bounds
    size: Size

    def run(self) -> Iterator[StudyStep[DrawnLines]]:
        bounds, fit = self.bounds, self.draws.fit
        columns, rows = (max(2, pixels // _GRID_STEP_PIXELS) for pixels in self.size)
        xs = np.linspace(bounds.left, bounds.right, columns)
        ys = np.linspace(bounds.bottom, bounds.top, rows)
        lines = tuple(_coarse_line(fit.lift, values, xs, ys) for values in self.draws.values)
        yield StudyStep(DrawnLines(self.draws, lines, trace_line(fit, bounds, self.size)))


def _coarse_line(lift: Lift, values: Floats, xs: Floats, ys: Floats) -> Floats:
    """Return the line of these coefficients, on a grid that is far cheaper than that of `trace_line`."""
    with np.errstate(all="ignore"):
        if lift.input_count == 1:
            return np.column_stack([xs, lift.scores(values[1:], values[0], xs)])
        scores = np.nan_to_num(lift.grid(values[1:], values[0], xs, ys)).clip(-1e300, 1e300)
    return zero_line(xs, ys, scores)


def _run_rounds(chains: Chains, rounds: _Rounds) -> Iterator[SamplerState | None]:
    """Yield None after each gradient, and at the end "settled" or "unsettled"."""
    for number, (*warm_up, test_moves) in enumerate(rounds, 1):
        leapfrog_steps = number * _LEAPFROG_STEPS
        for window, moves in enumerate(warm_up, 1):
            visited = yield from chains.run(moves, leapfrog_steps, tuning=True)
            # The last window fits the step size to the metric, which must therefore stay.
            if window < len(warm_up):
                chains.adapt_metric(visited)
        visited = yield from chains.run(test_moves, leapfrog_steps, tuning=False)
        if split_r_hat(visited) < _MOST_R_HAT:
            yield "settled"
            return
        chains.adapt_metric(visited)
    yield "unsettled"


def _triangular_factor(*blocks: Floats) -> Floats:
    """Return the R of the QR decomposition of these blocks of rows, stacked."""
    return np.asarray(np.linalg.qr(np.vstack(blocks), mode="r"))


class _Posterior:
    """The posterior density over b and the weights that are switched on. A position holds those values."""

    def __init__(self, fit: Fit, prior: Prior) -> None:
        self._fit = fit
        self._prior = prior
        self._loss = LOSSES[fit.loss_name]
        self._on = np.flatnonzero(switched_on(fit))
        self._factors = coefficient_factors(fit)[self._on]
        self.mode = coefficients(fit)[self._on]
        # Pairs of a design matrix and its targets, over which the loss is summed.
        self._blocks: list[tuple[Floats, Floats]] = []
        # The triangular root of the summed loss's Hessian, with the targets as a last column.
        self._root: Floats = np.empty((0, len(self.mode) + 1))
        self._point_count = 0

    @property
    def row_count(self) -> int:
        """The number of rows over which `energy` sums the loss."""
        return sum(len(targets) for _, targets in self._blocks)

    def add_points(self, points: Points) -> None:
        design = self._fit.lift.design(points.inputs)[:, self._on]
        curvatures = self._loss.derivatives(points.targets, design @ self.mode)[1]
        rows = np.sqrt(curvatures)[:, None] * np.column_stack([design, points.targets])
        self._root = _triangular_factor(self._root, rows)
        self._point_count += len(points)
        if self._fit.loss_name == "squared":
            # These few rows have the same sum of squares as all the points, for any weights.
            self._blocks = [(self._root[:, :-1] / np.sqrt(2), self._root[:, -1] / np.sqrt(2))]
        else:
            self._blocks.append((design, points.targets))

    def covariance_root(self) -> Floats | None:
        """Return S such that SᵀS is the Laplace approximation's covariance, or None if that is singular."""
        from scipy.linalg import solve_triangular

        precision = self._prior.precision(self._factors)
        data_root = np.sqrt(self._prior.evidence / self._point_count) * self._root[:, :-1]
        root = _triangular_factor(data_root, np.diag(np.sqrt(precision)))
        rounding = np.where(precision == 0, 1e-13 * np.abs(data_root).max(axis=0), 0)
        if not (np.abs(np.diag(root)) > rounding).all():
            return None
        return np.asarray(solve_triangular(root, np.eye(len(root)), trans="T", check_finite=False))

    def pulled_toward_mode(self, starts: Floats) -> Floats:
        """Return the starts, with those at which the density is next to 0 moved toward the mode."""
        highest_energy = self.energy(self.mode[None])[0] + 2 * len(self.mode) + 10
        for _ in range(_MOST_HALVINGS):
            is_too_far = ~(self.energy(starts)[0] < highest_energy)
            if not is_too_far.any():
                break
            starts = np.where(is_too_far[:, None], (starts + self.mode) / 2, starts)
        return starts

    def energy(self, positions: Floats) -> tuple[Floats, Floats]:
        """Return minus the log density (K,), up to a constant, and its gradient at (K, P) positions."""
        rates = self._prior.rate * self._factors
        energies = self._prior.penalty.terms(positions) @ rates
        gradients = self._prior.penalty.gradient(positions) * rates
        per_point = self._prior.evidence / self._point_count
        for design, targets in self._blocks:
            scores = positions @ design.T
            energies += per_point * self._loss.value(targets, scores).sum(axis=1)
            gradients += per_point * (self._loss.derivatives(targets, scores)[0] @ design)
        return energies, gradients

    def all_coefficients(self, positions: Floats) -> Floats:
        """Return the positions with a column of zeros for each weight that is switched off."""
        values = np.zeros((len(positions), len(self._fit.weights) + 1))
        values[:, self._on] = positions
        return values
