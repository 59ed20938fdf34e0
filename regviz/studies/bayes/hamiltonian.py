"""Hamiltonian Monte Carlo, with many chains advanced together."""

from __future__ import annotations

from collections.abc import Callable, Generator

import numpy as np

from regviz.core.arrays import Floats

# (K, P) positions -> minus the log density (K,), and its gradient (K, P).
Energy = Callable[[Floats], tuple[Floats, Floats]]

_ACCEPTANCE = 0.75


class Chains:
    """`spread` (P, P) turns a standard normal row into a typical offset. It affects the speed alone."""

    def __init__(self, energy: Energy, starts: Floats, spread: Floats, random: np.random.Generator) -> None:
        self.positions = starts
        self._energy, self._spread, self._random = energy, spread, random
        self._values, self._gradients = energy(starts)
        self._step = 0.7 / len(spread) ** 0.25

    def run(self, moves: int, leaps: int, *, tuning: bool) -> Generator[None, None, Floats]:
        """Pauses after each gradient, and returns the places visited, (moves, K, P)."""
        visited = np.empty((moves, *self.positions.shape))
        for move in range(moves):
            accepted = yield from self._move(leaps)
            visited[move] = self.positions
            if tuning:
                self._step *= np.exp(accepted - _ACCEPTANCE)
        return visited

    def learn_shape(self, visited: Floats) -> None:
        """Bring `spread` closer to that of these places, as far as their number warrants."""
        size = len(self._spread)
        places = visited.reshape(-1, size)
        white = np.linalg.solve(self._spread.T, (places - places.mean(axis=0)).T)
        covariance = white @ white.T / len(places)
        scale, trust = np.trace(covariance) / size, len(places) / (len(places) + 10 * size)
        if 0 < scale < np.inf:
            blended = trust * covariance / scale + (1 - trust) * np.eye(size)
            self._spread = np.linalg.cholesky(blended).T @ self._spread

    def _move(self, leaps: int) -> Generator[None, None, float]:
        random, count = self._random, len(self.positions)
        # Steps of many lengths break up periodic orbits, and free a chain that is stuck at a steep wall.
        steps = self._step * random.uniform(0.2, 1.4, (count, 1))
        momenta = random.standard_normal(self.positions.shape)
        allowed = self._values + (momenta**2).sum(axis=1) / 2 + random.exponential(size=count)
        positions, values, gradients = self.positions, self._values, self._gradients
        for leap in range(leaps):
            with np.errstate(all="ignore"):
                momenta -= (steps if leap else steps / 2) * (gradients @ self._spread.T)
                positions = positions + (steps * momenta) @ self._spread
                values, gradients = self._energy(positions)
            yield
        with np.errstate(all="ignore"):
            momenta -= steps / 2 * (gradients @ self._spread.T)
            accepted = values + (momenta**2).sum(axis=1) / 2 < allowed
        self.positions = np.where(accepted[:, None], positions, self.positions)
        self._values = np.where(accepted, values, self._values)
        self._gradients = np.where(accepted[:, None], gradients, self._gradients)
        return float(accepted.mean())


def disagreement(visited: Floats) -> float:
    """Gelman and Rubin's split R̂, for the worst coordinate. It nears 1 as the chains forget their starts."""
    half = len(visited) // 2
    halves = np.concatenate([visited[:half], visited[half : 2 * half]], axis=1)
    with np.errstate(all="ignore"):
        within, between = halves.var(axis=0, ddof=1).mean(axis=0), halves.mean(axis=0).var(axis=0, ddof=1)
        return float(np.sqrt((half - 1) / half + np.nan_to_num(between / within, nan=np.inf).max()))
