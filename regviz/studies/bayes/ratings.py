"""A table of ratings with gaps, filled in by a product of two thin matrices.

    rating ≈ mean + person · film        minimise E + λ·(Σ person² + Σ film²)

E is the mean squared error on the given ratings. The penalty is a Gaussian prior on every factor.

The problem is not convex, and at a small λ most starts end in a poor local minimum. So L-BFGS is run from
many random starts at every λ, and also from the lowest minima of the neighbouring λ. A minimum that is hard
to find at one λ is often easy to find at another, and is passed along in this way.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.studies.base.pacing import StepTimer
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.verdicts import Best, best_of

PEOPLE = 10
FILMS = 8
GAPS_PER_PERSON = 3
# The number of factors that generate the ratings, and the number that the model has.
TRUE_RANK = 2
RANK = 3
LAMS: Floats = np.geomspace(3e-4, 0.3, 31)
_NOISE = 0.45

# The search passes over all λ this many times, downward and upward in turn.
_PASSES = 6
# The number of random starts at each λ of a pass. Poor local minima abound only where λ is small.
_RANDOM_STARTS = np.select([LAMS < 0.001, LAMS < 0.01], [8, 3], 1)
# The number of minima that a pass hands on from one λ to the next.
_HANDED_ON = 3
# Two minima count as the same if their objectives differ by less than this share.
_SAME_MINIMUM = 1e-4
# A start stops when no entry of the gradient exceeds this. Only each λ's winner is solved to the fine one.
_COARSE_GRADIENT = 1e-5
_FINE_GRADIENT = 1e-9


@dataclass(frozen=True, eq=False)
class RatingTable:
    """`stars` holds every rating, from 1 to 5. Those that are not `given` are held out."""

    stars: Floats
    given: Mask

    @property
    def mean(self) -> float:
        return float(self.stars[self.given].mean())


@dataclass(frozen=True, eq=False)
class Factorization:
    """The lowest minimum found at each λ. The first axis of `people` and `films` runs over `LAMS`.

    Until the search is `finished`, these may be poor local minima.
    """

    table: RatingTable
    people: Floats
    films: Floats
    finished: bool

    @property
    def filled(self) -> Floats:
        """The (λ, people, films) ratings that the model predicts."""
        return np.asarray(self.table.mean + self.people @ self.films.swapaxes(1, 2))

    def error(self, cells: Mask) -> Floats:
        """Return the root of the mean squared error on these cells, for each λ."""
        return np.asarray(np.sqrt(((self.filled - self.table.stars)[:, cells] ** 2).mean(axis=1)))

    @property
    def best(self) -> Best:
        """The position in `LAMS` at which the held-out error is least."""
        # From the largest λ down, because all λ that leave no factor tie, up to the end of the range.
        best = best_of(self.error(~self.table.given)[::-1].round(6))
        assert best is not None
        return best._replace(position=len(LAMS) - 1 - best.position)


class _Minimum(NamedTuple):
    """`factors` holds the people's rows and then the films' rows, flattened."""

    objective: float
    factors: Floats


def generate_table(seed: int) -> RatingTable:
    """Return ratings from two hidden tastes and some noise, with gaps spread evenly over the films."""
    random = np.random.default_rng(seed)
    people, films = (np.linalg.qr(random.standard_normal((count, TRUE_RANK)))[0] for count in (PEOPLE, FILMS))
    liking = (people * [1.0, 0.6]) @ films.T
    stars = np.rint(3 + 1.35 * liking / liking.std() + random.normal(0, _NOISE, liking.shape)).clip(1, 5)
    given = np.ones(stars.shape, dtype=bool)
    gaps = np.zeros(FILMS)
    for row in given:
        row[np.argsort(gaps + random.uniform(0, 2, FILMS))[:GAPS_PER_PERSON]] = False
        gaps += ~row
    return RatingTable(stars, given)


@dataclass(frozen=True)
class RatingsRequest(StudyRequest[Factorization]):
    """Generate the table that has this seed, and fill it in at every λ."""

    seed: int

    def run(self) -> Iterator[StudyStep[Factorization]]:
        return factor_table(generate_table(self.seed))


def factor_table(table: RatingTable) -> Iterator[StudyStep[Factorization]]:
    """Search for the lowest minimum at every λ. The starts are seeded, so a table has one answer."""
    random = np.random.default_rng(0)
    timer = StepTimer()
    size = (PEOPLE + FILMS) * RANK
    # For each λ, the lowest distinct minima so far, lowest first.
    minima = [[_descend(table, lam, random.standard_normal(size))] for lam in LAMS]
    for pass_number in range(_PASSES):
        order = range(len(LAMS)) if pass_number % 2 else reversed(range(len(LAMS)))
        handed_on: list[_Minimum] = []
        for done, index in enumerate(order):
            if timer.is_due:
                so_far = _factorization(table, [lowest[0] for lowest in minima], finished=False)
                yield from timer.report(so_far, (pass_number + done / len(LAMS)) / _PASSES)
            starts = [minimum.factors for minimum in handed_on]
            starts += list(random.standard_normal((_RANDOM_STARTS[index], size)))
            reached = [_descend(table, LAMS[index], start) for start in starts]
            minima[index] = handed_on = _lowest_distinct(minima[index] + reached)
    winners = [
        _descend(table, lam, lowest[0].factors, _FINE_GRADIENT)
        for lam, lowest in zip(LAMS, minima, strict=True)
    ]
    yield StudyStep(_factorization(table, winners, finished=True))


def _descend(table: RatingTable, lam: float, start: Floats, tolerance: float = _COARSE_GRADIENT) -> _Minimum:
    """Run L-BFGS from `start` to a local minimum."""
    from scipy.optimize import minimize

    centred = table.stars - table.mean
    shares = table.given / table.given.sum()

    def objective_and_gradient(factors: Floats) -> tuple[float, Floats]:
        rows = factors.reshape(-1, RANK)
        people, films = rows[:PEOPLE], rows[PEOPLE:]
        misses = people @ films.T - centred
        weighted = shares * misses
        gradient = np.concatenate([weighted @ films, weighted.T @ people]).ravel() + lam * factors
        return float(np.vdot(weighted, misses) + lam * factors @ factors), 2 * gradient

    result = minimize(
        objective_and_gradient, start, jac=True, method="L-BFGS-B", options={"gtol": tolerance, "ftol": 0}
    )
    return _Minimum(float(result.fun), result.x)


def _lowest_distinct(minima: list[_Minimum]) -> list[_Minimum]:
    """Return the few lowest minima, lowest first, with each one only once."""
    distinct: list[_Minimum] = []
    for minimum in sorted(minima, key=lambda minimum: minimum.objective):
        if not distinct or minimum.objective > distinct[-1].objective * (1 + _SAME_MINIMUM):
            distinct.append(minimum)
    return distinct[:_HANDED_ON]


def _factorization(table: RatingTable, minima: list[_Minimum], *, finished: bool) -> Factorization:
    rows = np.array([minimum.factors for minimum in minima]).reshape(len(LAMS), -1, RANK)
    return Factorization(table, rows[:, :PEOPLE], rows[:, PEOPLE:], finished)
