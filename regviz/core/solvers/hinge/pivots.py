"""An active-set method for Σ masses·max(0, 1 − rows·w) + prices·|w| + stiffness·w²/2.

Each point, and each weight with a price, has one kink. Some kinks are held; on the face that they leave the
objective is quadratic, or linear. A step heads for the face's minimum and stops at the lowest point of its
line, however many kinks it crosses, holding the one that it stops on. At the face's minimum, the kink whose
multiplier is furthest out of range is let go. With no stiffness this is the simplex method with long steps.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Indices

# The curvature given to a straight direction, over the least real one: enough to solve for a way down.
_SLIGHT = 1e-10
_LEAST_VIOLATION = 1e-10
_INDEPENDENT = 1e-12


class Costs(NamedTuple):
    """Of each weight, with λ included."""

    l1_weights: Floats
    l2_weights: Floats


class Corner(NamedTuple):
    """Weights, and each point's multiplier from 0 to its mass. `drift` is dw/d(ln(1/λ)) on the last face."""

    w: Floats
    pulls: Floats
    drift: Floats
    finished: bool


class Pivots:
    """The points' kinks are moved apart by up to `jitter`, or a whole class could lie on its kink at once.

    Kinks are numbered points first, then weights. `_gaps` is the distance past each, and `_sides` its sign:
    0 for a kink that is held, or that a weight with no price lacks.
    """

    def __init__(self, rows: Floats, masses: Floats, costs: Costs, w: Floats, jitter: float) -> None:
        self._rows, self._masses, self._costs = rows, masses, costs
        self._count = count = len(rows)
        surplus = rows.dot(w) - 1
        self._shifts = jitter * _scatter(count)
        self._gaps = np.concatenate((surplus - self._shifts, w))
        self._w = self._gaps[count:]
        self._jumps = np.concatenate((masses, 2 * costs.l1_weights))
        self._sides = np.copysign(self._jumps > 0, self._gaps)
        self._moving = (w != 0) | (costs.l1_weights == 0)
        self._sides[count:] *= self._moving
        self._held = self._already_held(surplus)
        self._shifts[self._held] = surplus[self._held]
        self._gaps[self._held] = self._sides[self._held] = 0
        l2_weights = costs.l2_weights
        least = min(filter(None, l2_weights.tolist()), default=_SLIGHT)
        self._bends = np.maximum(l2_weights, _SLIGHT * least)
        self._exits = np.zeros(len(self._gaps))

    def _already_held(self, surplus: Floats) -> list[int]:
        """Independent points on their kinks. These are all the memory that a warm start needs."""
        (near,) = (np.abs(surplus) < 1e-9 + 1e-14 * np.abs(self._w).sum()).nonzero()
        if not len(near) or not self._moving.any():
            return []
        lengths = np.linalg.qr(self._rows[near][:, self._moving].T, mode="raw")[0].diagonal()
        return list(near[: len(lengths)][np.abs(lengths) > _INDEPENDENT].tolist())

    def solve(self, limit: int) -> Corner:
        """The optimum, unless rounding or the limit on steps defeats the search."""
        for _ in range(limit):
            face = self._face()
            at_rest = len(face.held) >= len(face.columns) or self._advance(face.moves[0])
            if at_rest and not self._release(face):
                return self._corner(face, finished=True)
        return self._corner(self._face(), finished=False)

    def _face(self) -> _Face:
        l1_weights, l2_weights = self._costs
        held, (columns,) = np.array(self._held, dtype=np.intp), self._moving.nonzero()
        size, total = len(columns), len(columns) + len(held)
        pulls = self._masses * (self._sides[: self._count] < 0)
        descent, edges = pulls.dot(self._rows), self._rows[held]
        system, right = np.zeros((total, total)), np.zeros((3, total))
        system[size:, :size] = block = edges.take(columns, 1)
        system[:size, size:] = block.T
        system.ravel()[: size * (total + 1) : total + 1] = self._bends[columns]
        right[0, :size] = (descent - l2_weights * self._w - l1_weights * self._sides[self._count :])[columns]
        right[1, size:] = -self._shifts[held]
        right[2, :size] = descent[columns]
        solved = np.linalg.solve(system, right.T).T
        moves = np.zeros((3, len(self._w)))
        moves[:, columns] = solved[:, :size]
        return _Face(held, columns, edges, pulls, descent, moves, np.asarray(-solved[:2, size:]))

    def _advance(self, move: Floats) -> bool:
        """Go to the lowest point along `move`. True if that is the face's minimum."""
        squares = move * move
        fall, bend = float(self._bends.dot(squares)), float(self._costs.l2_weights.dot(squares))
        change = np.concatenate((self._rows.dot(move), move))
        # A copy of a held point moves by rounding alone, and must not be held too.
        toward = self._sides * change < -1e-14 * math.sqrt(squares.sum())
        if bend:
            toward &= self._sides * (self._gaps + fall / bend * change) < 0
        (ahead,) = toward.nonzero()
        if not len(ahead):
            if bend:
                self._gaps += change
            return True
        rates = change[ahead]
        times = np.maximum(-self._gaps[ahead] / rates, 0)
        order = times.argsort()
        ahead, times = ahead[order], times[order]
        jumps = self._jumps[ahead] * np.abs(rates[order])
        rises = jumps.cumsum()
        passed = int((rises + bend * times).searchsorted(fall * (1 - 1e-13)))
        if not bend:
            passed = min(passed, len(ahead) - 1)
        left = fall - (rises[passed - 1] if passed else 0.0)
        stops = passed < len(ahead) and bend * times[passed] <= max(left, 0)
        self._gaps += (times[passed] if stops else left / bend) * change
        self._sides[ahead[:passed]] *= -1
        if stops:
            self._hold(int(ahead[passed]))
        return False

    def _hold(self, kink: int) -> None:
        self._gaps[kink] = self._sides[kink] = 0
        if kink < self._count:
            self._held.append(kink)
        else:
            self._moving[kink - self._count] = False

    def _release(self, face: _Face) -> bool:
        """Let go of the kink that most hinders. False if none does."""
        multipliers, count = face.multipliers[0], self._count
        largest = np.abs(multipliers).max(initial=0)
        kinks, sides = face.held, np.sign(-multipliers)
        excess = np.maximum(-multipliers, multipliers - self._masses[kinks])
        noise = np.full(len(kinks), _LEAST_VIOLATION * largest)
        if len(face.columns) < len(self._w):
            (zeros,) = (~self._moving).nonzero()
            descent, l1_weights = (
                (face.descent + multipliers.dot(face.edges))[zeros],
                self._costs.l1_weights[zeros],
            )
            kinks, sides = np.concatenate((kinks, zeros + count)), np.concatenate((sides, np.sign(descent)))
            excess = np.concatenate((excess, np.abs(descent) - l1_weights))
            rounding = 5e-17 * (largest + np.abs(face.descent).max())
            noise = np.concatenate((noise, _LEAST_VIOLATION * l1_weights + rounding))
        # A kink that keeps coming back is being swapped for its twin by rounding.
        excess -= noise * 4 ** np.maximum(self._exits[kinks] - 8, 0)
        if not len(kinks) or not excess[worst := excess.argmax()] > 0:
            return False
        kink = int(kinks[worst])
        self._exits[kink] += 1
        self._sides[kink], self._gaps[kink] = sides[worst], 0
        if kink < count:
            self._held.remove(kink)
        else:
            self._moving[kink - count] = True
        return True

    def _corner(self, face: _Face, *, finished: bool) -> Corner:
        """The same face with the jitter taken out."""
        w = self._w + face.moves[1]
        # A weight that only the jitter kept from 0 collapses without it.
        collapsed = np.abs(w) < 1e-4 * np.abs(self._w) + 1e-15 * np.abs(w).max()
        w[collapsed & (self._costs.l1_weights > 0)] = 0
        multipliers = face.multipliers[0] + face.multipliers[1]
        face.pulls[face.held] = np.minimum(np.maximum(multipliers, 0), self._masses[face.held])
        return Corner(w, face.pulls, face.moves[2], finished)


class _Face(NamedTuple):
    """`moves`: to the face's minimum, out of the jitter, and the drift. The first two have `multipliers`."""

    held: Indices
    columns: Indices
    edges: Floats
    pulls: Floats
    descent: Floats
    moves: Floats
    multipliers: Floats


@lru_cache(maxsize=8)
def _scatter(count: int) -> Floats:
    return np.random.default_rng(0).uniform(-1, 1, count)
