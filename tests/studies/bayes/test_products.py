from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize

from regviz.studies.bayes.ratings import FILMS, LAMS, RANK, RatingTable, factor_table, generate_table
from regviz.studies.bayes.valley import branch, on_valley, stretch_toward


def factored(table):
    *_, last = factor_table(table)
    assert last.progress == 1
    assert last.result.finished
    return last.result


@cache
def factoring_of(seed):
    return factored(generate_table(seed))


@given(st.floats(0.1, 5), st.floats(0.1, 10))
def test_the_valley_is_level_and_cheapest_where_balanced(product, stretch):
    point = on_valley(product, stretch)
    assert point.prod() == pytest.approx(product)
    assert branch(product, 9).prod(axis=1) == pytest.approx(product)
    assert point @ point >= on_valley(product) @ on_valley(product) - 1e-12
    assert stretch_toward(point / on_valley(product)) == pytest.approx(stretch)


def test_l2_ends_on_the_balanced_point_from_any_start():
    for start in ([3, 0.1], [-0.2, -4]):
        found = optimize.minimize(lambda w: (w.prod() - 2) ** 2 + 0.1 * w @ w, start, tol=1e-10).x
        assert found == pytest.approx(np.sign(start) * on_valley(found.prod()), abs=1e-5)


@given(st.integers(0, 2**31))
def test_every_person_and_film_has_ratings_and_gaps(seed):
    table = generate_table(seed)
    assert set(table.stars.flat) <= {1, 2, 3, 4, 5}
    assert table.given.sum(axis=0).min() > RANK < table.given.sum(axis=1).min()
    assert (~table.given).any(axis=0).all()


def test_with_no_gaps_the_singular_values_are_shrunk():
    stars = generate_table(0).stars
    found = factored(RatingTable(stars, np.ones(stars.shape, dtype=bool)))
    left, sizes, right = np.linalg.svd(stars - stars.mean())
    for lam, filled in zip(LAMS, found.filled, strict=True):
        kept = np.maximum(sizes[:RANK] - stars.size * lam, 0)
        assert filled == pytest.approx(stars.mean() + left[:, :RANK] * kept @ right[:RANK], abs=2e-3)


def objectives(found):
    sizes = (found.people**2).sum(axis=(1, 2)) + (found.films**2).sum(axis=(1, 2))
    return found.error(found.table.given) ** 2 + LAMS * sizes


def lowest_by_alternation(table, lam, starts=25, sweeps=300):
    """Alternating ridge regressions from random starts: another method than regviz's."""
    mask, centred = table.given * 1.0, (table.stars - table.mean) * table.given

    def partner(fixed, mask, centred):
        grams = np.einsum("ij,sja,sjb->siab", mask, fixed, fixed) + lam * mask.sum() * np.eye(RANK)
        return np.linalg.solve(grams, (centred @ fixed)[..., None])[..., 0]

    films = np.random.default_rng(1).standard_normal((starts, FILMS, RANK))
    for _ in range(sweeps):
        people = partner(films, mask, centred)
        films = partner(people, mask.T, centred.T)
    misses = mask * (people @ films.swapaxes(1, 2)) - centred
    sizes = (people**2).sum(axis=(1, 2)) + (films**2).sum(axis=(1, 2))
    return ((misses**2).sum(axis=(1, 2)) / mask.sum() + lam * sizes).min()


@pytest.mark.parametrize(
    "seed", [4, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (0, 1, 2, 3, 6, 7))]
)
def test_an_independent_search_finds_no_lower_minimum(seed):
    found = factoring_of(seed)
    for place in (0, 2, 5, 8, 12, 16, 22):
        assert objectives(found)[place] <= lowest_by_alternation(found.table, LAMS[place]) * (1 + 1e-6)


def test_the_default_table_escapes_its_poor_local_minimum():
    # One start from the leading singular vectors ends at 0.0839.
    assert objectives(factoring_of(4))[8] == pytest.approx(0.0758, abs=5e-5)


def test_held_out_ratings_never_reach_the_fit():
    whole = factoring_of(4)
    table = whole.table
    assert np.array_equal(factored(RatingTable(table.stars * table.given, table.given)).filled, whole.filled)


@pytest.mark.slow
def test_some_lambda_beats_both_ends_on_average():
    factorings = [factoring_of(seed) for seed in range(5)]
    errors = np.mean([found.error(~found.table.given) for found in factorings], axis=0)
    assert errors.min() < 0.8 * min(errors[0], errors[-1])
