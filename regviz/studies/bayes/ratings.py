"""A table of ratings with gaps, filled in by a product of two thin matrices.

    rating ≈ mean + person · film        minimise E + λ·(Σ person² + Σ film²)

E is the mean squared error on the given ratings. The penalty is a Gaussian prior on every factor.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.studies.steps import Step

PEOPLE, FILMS, GAPS_EACH = 10, 8, 3
TRUE_RANK, RANK = 2, 3
LAMS: Floats = np.geomspace(3e-4, 0.3, 31)
TOLERANCE = 1e-7
_NOISE = 0.45
_SWEEPS, _ROUNDS = 20, 150


@dataclass(frozen=True, eq=False)
class Table:
    """`stars` holds every rating, from 1 to 5. Those that are not `given` are held out."""

    stars: Floats
    given: Mask

    @property
    def mean(self) -> float:
        return float(self.stars[self.given].mean())


@dataclass(frozen=True, eq=False)
class Factoring:
    """The first axis runs over `LAMS`. `converged` says where the objective's slope is below `TOLERANCE`."""

    table: Table
    people: Floats
    films: Floats
    converged: Mask

    @property
    def filled(self) -> Floats:
        return np.asarray(self.table.mean + self.people @ self.films.swapaxes(1, 2))

    def error(self, cells: Mask) -> Floats:
        """The root of the mean squared error on these cells, for each λ."""
        return np.asarray(np.sqrt(((self.filled - self.table.stars)[:, cells] ** 2).mean(axis=1)))


def generate_table(seed: int) -> Table:
    """Two hidden tastes and some noise, rounded to whole stars. The gaps are spread evenly over the films."""
    random = np.random.default_rng(seed)
    people, films = (np.linalg.qr(random.standard_normal((count, TRUE_RANK)))[0] for count in (PEOPLE, FILMS))
    liking = (people * [1.0, 0.6]) @ films.T
    stars = np.rint(3 + 1.35 * liking / liking.std() + random.normal(0, _NOISE, liking.shape)).clip(1, 5)
    given, gaps = np.ones(stars.shape, dtype=bool), np.zeros(FILMS)
    for row in given:
        row[np.argsort(gaps + random.uniform(0, 2, FILMS))[:GAPS_EACH]] = False
        gaps += ~row
    return Table(stars, given)


def study_ratings(seed: int) -> Iterator[Step[Factoring]]:
    yield from factor_table(generate_table(seed))


def factor_table(table: Table) -> Iterator[Step[Factoring]]:
    """Alternating least squares at every λ at once, from the given ratings' leading singular vectors."""
    mask = table.given.astype(float)
    centred, ridges = np.where(table.given, table.stars - table.mean, 0), mask.sum() * LAMS[:, None, None]
    people, films = _balanced(np.tile(centred, (len(LAMS), 1, 1)))
    going = np.ones(len(LAMS), dtype=bool)
    for done in range(1, _ROUNDS + 1):
        # The loss cannot tell balanced factors from others, so alternation alone balances them very slowly.
        left, right = _balanced(people[going] @ films[going].swapaxes(1, 2))
        for _ in range(_SWEEPS):
            left = _best_partner(right, centred, mask, ridges[going])
            right = _best_partner(left, centred.T, mask.T, ridges[going])
        people[going], films[going] = left, right
        # The films were solved last, so their slope is 0.
        slopes = (mask * (people @ films.swapaxes(1, 2)) - centred) @ films + ridges * people
        going = 2 * np.abs(slopes).max(axis=(1, 2)) / mask.sum() >= TOLERANCE
        found = Factoring(table, people.copy(), films.copy(), ~going)
        if not going.any() or done == _ROUNDS:
            yield Step(found)
            return
        if done % 5 == 1:
            yield Step(found, 1 - float(going.mean()))


def _balanced(products: Floats) -> tuple[Floats, Floats]:
    """Of all factors with these products, those of least Σw²."""
    left, sizes, right = np.linalg.svd(products, full_matrices=False)
    roots = np.sqrt(sizes[:, None, :RANK])
    return left[..., :RANK] * roots, right.swapaxes(1, 2)[..., :RANK] * roots


def _best_partner(held: Floats, centred: Floats, mask: Floats, ridges: Floats) -> Floats:
    """With one factor held, each row of the other is a ridge regression."""
    squares = (held[..., :, None] * held[..., None, :]).reshape(*held.shape[:2], -1)
    grams = (mask @ squares).reshape(len(held), len(mask), RANK, RANK) + ridges[..., None] * np.eye(RANK)
    return np.asarray(np.linalg.solve(grams, (centred @ held)[..., None])[..., 0])
