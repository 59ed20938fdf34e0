"""Whole sets of weights drawn from the prior or from the posterior, and their boundaries or curves."""

from __future__ import annotations

from collections.abc import Generator, Iterator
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
from regviz.studies.base.steps import StudyStep
from regviz.studies.bayes.hamiltonian import Chains, disagreement
from regviz.studies.bayes.prior import Prior, has_posterior
from regviz.studies.boundary.tracing import trace_line

DRAW_COUNT = 20
MOST_DISAGREEMENT = 1.1
_BLOCK = 4096
# Moves to tune on, and then to judge by. Each later round is run only if the chains still disagree.
_ROUNDS = ((10, 20, 30, 20, 80), (60, 20, 160), (100, 20, 240))
# Above this many points each move is dear, and one round must do.
_MANY_POINTS = 5000
_GLANCE = (4, 6)
_LEAPS = 8
# Scores to compute between two steps of the study, and what a gradient costs besides its scores.
_WORK, _OVERHEAD = 1_500_000, 4000
# In pixels.
_GRID_STEP = 3

Method = Literal["direct", "gaussian", "hamiltonian"]
State = Literal["settled", "running", "unsettled", "improper", "unresolved"]


@dataclass(frozen=True, eq=False)
class Draws:
    """Each row of `values` is b and then the weights.

    There are no rows if the posterior is `improper`, or `unresolved`: too ill-conditioned for float64.
    """

    fit: Fit
    prior: Prior
    values: Floats
    method: Method
    state: State = "settled"

    @property
    def from_prior(self) -> bool:
        return self.method == "direct"


@dataclass(frozen=True, eq=False)
class Sketch:
    """A line for each draw, and one for the posterior's mode."""

    draws: Draws
    lines: tuple[Floats, ...]
    mode: Floats


def study_prior(fit: Fit, prior: Prior, seed: int, count: int = DRAW_COUNT) -> Iterator[StudyStep[Draws]]:
    factors = coefficient_factors(fit) * switched_on(fit)
    yield StudyStep(Draws(fit, prior, prior.sample(factors, count, np.random.default_rng(seed)), "direct"))


def study_posterior(
    fit: Fit, points: Points, prior: Prior, seed: int, count: int = DRAW_COUNT, *, glance: bool = False
) -> Iterator[StudyStep[Draws]]:
    """Each draw is the end of a chain of its own. A `glance` stops the chains early, to follow a drag."""
    random, posterior = np.random.default_rng(seed), _Posterior(fit, prior)
    exact = fit.loss_name == "squared" and prior.family in ("gaussian", "flat")
    nothing = np.empty((0, len(fit.weights) + 1))
    draws = Draws(fit, prior, nothing, "gaussian" if exact else "hamiltonian", "running")
    if not has_posterior(fit, points.inputs):
        yield StudyStep(replace(draws, state="improper"))
        return
    for start in range(0, len(points.targets), _BLOCK):
        if start:
            yield StudyStep(draws, 0.0)
        block = points.subset(slice(start, start + _BLOCK))
        posterior.take_in(block.inputs, block.targets)
    spread = posterior.spread()
    if spread is None:
        yield StudyStep(replace(draws, state="unresolved"))
        return
    starts = posterior.mode + random.standard_normal((count, len(spread))) @ spread
    if exact:
        yield StudyStep(replace(draws, values=posterior.in_full(starts), state="settled"))
        return
    rounds = _ROUNDS[:1] if posterior.rows > _MANY_POINTS else _ROUNDS
    chains = Chains(posterior.energy, posterior.drawn_in(starts), spread, random)
    walk = _walk(chains, (_GLANCE,) if glance else rounds)
    every, leaps = max(1, _WORK // (count * posterior.rows + _OVERHEAD)), 0
    while True:
        try:
            progress = next(walk)
        except StopIteration as end:
            state: State = "running" if glance else "settled" if end.value else "unsettled"
            yield StudyStep(replace(draws, values=posterior.in_full(chains.positions), state=state))
            return
        leaps += 1
        if leaps % every == 0:
            yield StudyStep(replace(draws, values=posterior.in_full(chains.positions)), progress)


def study_sketch(draws: Draws, bounds: Bounds, size: Size) -> Iterator[StudyStep[Sketch]]:
    columns, rows = (max(2, pixels // _GRID_STEP) for pixels in size)
    xs, ys = np.linspace(bounds.left, bounds.right, columns), np.linspace(bounds.bottom, bounds.top, rows)
    lines = tuple(_faint_line(draws.fit.lift, row, xs, ys) for row in draws.values)
    yield StudyStep(Sketch(draws, lines, trace_line(draws.fit, bounds, size)))


def _faint_line(lift: Lift, row: Floats, xs: Floats, ys: Floats) -> Floats:
    """On a grid far coarser than that of `trace_line`, so that all the draws cost no more than a few fits."""
    with np.errstate(all="ignore"):
        if lift.input_count == 1:
            return np.column_stack([xs, lift.scores(row[1:], row[0], xs)])
        scores = np.nan_to_num(lift.grid(row[1:], row[0], xs, ys)).clip(-1e300, 1e300)
    return zero_line(xs, ys, scores)


def _root_of(*rows: Floats) -> Floats:
    """The triangle with the same column products as these rows."""
    return np.asarray(np.linalg.qr(np.vstack(rows), mode="r"))


def _walk(chains: Chains, rounds: tuple[tuple[int, ...], ...]) -> Generator[float, None, bool]:
    """Yields the progress after each gradient, and returns whether the chains agree."""
    total, done = sum((number + 1) * _LEAPS * sum(each) for number, each in enumerate(rounds)), 0
    for number, windows in enumerate(rounds):
        for place, moves in enumerate(windows, 1 - len(windows)):
            run = chains.run(moves, (number + 1) * _LEAPS, tuning=place < 0)
            try:
                while True:
                    next(run)
                    yield (done / total) ** 0.5
                    done += 1
            except StopIteration as end:
                visited = end.value
            if not place and disagreement(visited) < MOST_DISAGREEMENT:
                return True
            # The last window of tuning fits the step to the shape, which must therefore stay.
            if place != -1:
                chains.learn_shape(visited)
    return False


class _Posterior:
    """Over b and the weights that are switched on."""

    def __init__(self, fit: Fit, prior: Prior) -> None:
        self._fit, self._prior, self._loss = fit, prior, LOSSES[fit.loss_name]
        self._on = np.flatnonzero(switched_on(fit))
        self._factors = coefficient_factors(fit)[self._on]
        self.mode = coefficients(fit)[self._on]
        self._blocks: list[tuple[Floats, Floats]] = []
        # The triangular root of the summed loss's Hessian, with the targets as a last column.
        self._root: Floats = np.empty((0, len(self.mode) + 1))
        self._count = 0

    @property
    def rows(self) -> int:
        return sum(len(targets) for _, targets in self._blocks)

    def take_in(self, inputs: Floats, targets: Floats) -> None:
        design = self._fit.lift.design(inputs)[:, self._on]
        bends = np.sqrt(self._loss.derivatives(targets, design @ self.mode)[1])[:, None]
        self._root = _root_of(self._root, bends * np.column_stack([design, targets]))
        self._count += len(targets)
        if self._fit.loss_name == "squared":
            # These few rows have the same sum of squares as all the points, for any weights.
            self._blocks = [(self._root[:, :-1] / np.sqrt(2), self._root[:, -1] / np.sqrt(2))]
        else:
            self._blocks.append((design, targets))

    def spread(self) -> Floats | None:
        """That of the Gaussian with the curvature at the mode. None if some direction is left free."""
        precision = self._prior.precision(self._factors)
        data = np.sqrt(self._prior.evidence / self._count) * self._root[:, :-1]
        root = _root_of(data, np.diag(np.sqrt(precision)))
        rounding = 1e-13 * np.abs(data).max(axis=0) * (precision == 0)
        return (
            np.asarray(np.linalg.inv(root).T, dtype=float)
            if (np.abs(np.diag(root)) > rounding).all()
            else None
        )

    def drawn_in(self, starts: Floats) -> Floats:
        """Those that the Gaussian threw where the posterior is next to 0 move toward the mode."""
        ceiling = self.energy(self.mode[None])[0] + 2 * len(self.mode) + 10
        for _ in range(60):
            lost = ~(self.energy(starts)[0] < ceiling)
            if not lost.any():
                break
            starts = np.where(lost[:, None], (starts + self.mode) / 2, starts)
        return starts

    def energy(self, positions: Floats) -> tuple[Floats, Floats]:
        penalty, rates = self._prior.penalty, self._prior.rate * self._factors
        values, gradients = penalty.terms(positions) @ rates, penalty.gradient(positions) * rates
        each = self._prior.evidence / self._count
        for design, targets in self._blocks:
            scores = positions @ design.T
            values += each * self._loss.value(targets, scores).sum(axis=1)
            gradients += each * (self._loss.derivatives(targets, scores)[0] @ design)
        return values, gradients

    def in_full(self, positions: Floats) -> Floats:
        found = np.zeros((len(positions), len(self._fit.weights) + 1))
        found[:, self._on] = positions
        return found
