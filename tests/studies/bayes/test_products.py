import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize

from regviz.studies.bayes import ratings
from regviz.studies.bayes.ratings import LAMS, PEOPLE, RANK, Table, factor_table, generate_table
from regviz.studies.bayes.valley import branch, on_valley, stretch_toward


def factored(table):
    *_, last = factor_table(table)
    assert last.progress == 1
    return last.result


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
    found = factored(Table(stars, np.ones(stars.shape, dtype=bool)))
    left, sizes, right = np.linalg.svd(stars - stars.mean())
    for lam, filled in zip(LAMS, found.filled, strict=True):
        kept = np.maximum(sizes[:RANK] - stars.size * lam, 0)
        assert filled == pytest.approx(stars.mean() + left[:, :RANK] * kept @ right[:RANK], abs=2e-3)


@pytest.mark.parametrize("place", [3, 16, 22, 30])
def test_another_optimiser_finds_nothing_better_nearby(place):
    table = generate_table(4)
    found = factored(table)

    def objective(flat):
        factors = flat.reshape(-1, RANK)
        misses = table.mean + factors[:PEOPLE] @ factors[PEOPLE:].T - table.stars
        return (misses[table.given] ** 2).mean() + LAMS[place] * flat @ flat

    ours = np.vstack([found.people[place], found.films[place]]).ravel()
    nudged = ours + 0.02 * np.random.default_rng(0).standard_normal(ours.shape)
    assert found.converged[place]
    assert objective(ours) <= optimize.minimize(objective, nudged, method="L-BFGS-B", tol=1e-12).fun + 1e-9


def test_held_out_ratings_never_reach_the_fit():
    table = generate_table(1)
    assert np.array_equal(
        factored(Table(table.stars * table.given, table.given)).filled, factored(table).filled
    )


def test_some_lambda_beats_both_ends_on_average():
    tables = [generate_table(seed) for seed in range(6)]
    errors = np.mean([factored(table).error(~table.given) for table in tables], axis=0)
    assert errors.min() < 0.8 * min(errors[0], errors[-1])


def test_a_search_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(ratings, "_ROUNDS", 1)
    assert not factored(generate_table(4)).converged[0]
