"""Hamiltonian Monte Carlo, with K chains in P dimensions advanced together.

Each move gives a chain a random momentum, follows the motion for some leapfrog steps, and accepts the end
point by the Metropolis rule. During the warm-up, the step size and the metric adapt to the density.
"""

from __future__ import annotations

from collections.abc import Callable, Generator

import numpy as np

from regviz.core.arrays import Floats

# Takes (K, P) positions, and returns minus the log density (K,) and its gradient (K, P).
Energy = Callable[[Floats], tuple[Floats, Floats]]

_TARGET_ACCEPTANCE = 0.75


class Chains:
    """The present `positions` of the chains, and how they move.

    `metric_root` (P, P) turns a standard normal row into a typical offset. It affects only how fast they mix.
    """

    def __init__(
        self, energy: Energy, starts: Floats, metric_root: Floats, random: np.random.Generator
    ) -> None:
        self.positions = starts
        self._energy = energy
        self._metric_root = metric_root
        self._random = random
        self._energies, self._gradients = energy(starts)
        self._step_size = 0.7 / len(metric_root) ** 0.25

    def run(self, moves: int, leapfrog_steps: int, *, tuning: bool) -> Generator[None, None, Floats]:
        """Move the chains, and return the (moves, K, P) positions visited. Yield after each gradient.

        With `tuning`, the step size adapts after each move.
        """
        visited = np.empty((moves, *self.positions.shape))
        for move in range(moves):
            acceptance = yield from self._move(leapfrog_steps)
            visited[move] = self.positions
            if tuning:
                self._step_size *= np.exp(acceptance - _TARGET_ACCEPTANCE)
        return visited

    def adapt_metric(self, visited: Floats) -> None:
        """Bring the metric closer to the covariance of these positions, the more so the more there are."""
        dimensions = len(self._metric_root)
        samples = visited.reshape(-1, dimensions)
        whitened = np.linalg.solve(self._metric_root.T, (samples - samples.mean(axis=0)).T)
        covariance = whitened @ whitened.T / len(samples)
        mean_variance = np.trace(covariance) / dimensions
        shrinkage = 10 * dimensions / (len(samples) + 10 * dimensions)
        if 0 < mean_variance < np.inf:
            shrunk = (1 - shrinkage) * covariance / mean_variance + shrinkage * np.eye(dimensions)
            self._metric_root = np.linalg.cholesky(shrunk).T @ self._metric_root

    def _move(self, leapfrog_steps: int) -> Generator[None, None, float]:
        """Make one move with every chain, and return the share of the chains that accepted it."""
        count = len(self.positions)
        # Steps of many lengths break up periodic orbits, and free a chain that is stuck at a steep wall.
        step_sizes = self._step_size * self._random.uniform(0.2, 1.4, (count, 1))
        momenta = self._random.standard_normal(self.positions.shape)
        # The Metropolis rule, as the highest total energy that each chain will accept.
        highest = self._energies + (momenta**2).sum(axis=1) / 2 + self._random.exponential(size=count)
        positions, energies, gradients = self.positions, self._energies, self._gradients
        for step in range(leapfrog_steps):
            with np.errstate(all="ignore"):
                momenta -= (step_sizes if step else step_sizes / 2) * (gradients @ self._metric_root.T)
                positions = positions + (step_sizes * momenta) @ self._metric_root
                energies, gradients = self._energy(positions)
            yield
        with np.errstate(all="ignore"):
            momenta -= step_sizes / 2 * (gradients @ self._metric_root.T)
            accepted = energies + (momenta**2).sum(axis=1) / 2 < highest
        self.positions = np.where(accepted[:, None], positions, self.positions)
        self._energies = np.where(accepted, energies, self._energies)
        self._gradients = np.where(accepted[:, None], gradients, self._gradients)
        return float(accepted.mean())


def split_r_hat(visited: Floats) -> float:
    """Return Gelman and Rubin's split R̂ for the worst coordinate. It nears 1 as the chains converge."""
    half = len(visited) // 2
    halves = np.concatenate([visited[:half], visited[half : 2 * half]], axis=1)
    with np.errstate(all="ignore"):
        within = halves.var(axis=0, ddof=1).mean(axis=0)
        between = halves.mean(axis=0).var(axis=0, ddof=1)
        return float(np.sqrt((half - 1) / half + np.nan_to_num(between / within, nan=np.inf).max()))
