"""The verdict words, against their definitions, McNemar's test and simulated ties."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from regviz.studies.base.verdicts import Best, ModelErrors, Verdict, best_of, clearly_lower, judge

seeds, counts = st.integers(0, 10**6), st.integers(1, 60)


def losses(seed, count, models=2):
    random = np.random.default_rng(seed)
    return random.chisquare(1, (models, count)) * 10 ** random.uniform(-1, 1, (models, 1))


def mistakes(wrong, count=100):
    return (np.arange(count) < wrong).astype(float)


@given(st.integers(0, 30), st.integers(0, 30))
def test_for_mistakes_clearly_is_mcnemars_test(only_first, only_second):
    first = np.repeat([1.0, 0, 0], [only_first, only_second, 10])
    second = np.repeat([0.0, 1, 0], [only_first, only_second, 10])
    expected = only_second - only_first > 2 * np.sqrt(only_first + only_second)
    assert clearly_lower(first, second) == expected
    if expected:
        assert stats.binomtest(only_second, only_first + only_second, alternative="greater").pvalue < 0.05


@pytest.mark.parametrize("count", [2, 3, 8, 30, 400])
@pytest.mark.parametrize("shape", [1, 3])
def test_equally_good_models_are_seldom_told_apart(count, shape):
    pairs = np.abs(np.random.default_rng(0).standard_normal((600, 2, count))) ** shape
    assert np.mean([clearly_lower(*pair) for pair in pairs]) < 0.05


@given(seeds, counts, st.sampled_from([1e-200, 1e-3, 1e200]))
def test_clearly_has_one_direction_and_depends_on_neither_units_nor_order(seed, count, unit):
    first, second = losses(seed, count)
    found = clearly_lower(first, second)
    assert not (found and clearly_lower(second, first))
    assert not found or second.mean() > 1.1 * first.mean()
    assert clearly_lower(unit * first[::-1], unit * second[::-1]) == found


@given(seeds, counts, st.sampled_from([3.0, 1e6, 1e300, np.inf]))
def test_a_model_cannot_escape_by_being_worse_still(seed, count, extra):
    first, second = losses(seed, count)
    worse = second.copy()
    worse[seed % count] += extra
    assert clearly_lower(first, worse) or not clearly_lower(first, second)


def test_one_vast_error_alone_is_not_clear():
    assert not clearly_lower(np.ones(50), np.append(np.ones(49), 1e9))


def test_exact_errors_need_only_differ_by_a_tenth_and_by_more_than_is_negligible():
    assert clearly_lower(np.array([1.0]), np.array([1.2]), exact=True)
    assert clearly_lower(np.array([1.0]), np.array([np.inf]), exact=True)
    assert not clearly_lower(np.array([1.0]), np.array([1.05]), exact=True)
    assert not clearly_lower(np.array([1e-32]), np.array([1e-28]), exact=True, negligible=1e-20)


@given(seeds, counts)
def test_every_verdict_meets_its_definition(seed, count):
    train, new = losses(seed, count, 6), losses(seed + 1, count, 6)
    verdicts = judge([ModelErrors(*each) for each in zip(train, new, strict=True)])
    best = new.mean(axis=1).argmin()
    assert verdicts[best] is None
    for index, verdict in enumerate(verdicts):
        if verdict is None:
            continue
        assert verdict == ("overfits" if index > best else "underfits", best)
        assert clearly_lower(new[best], new[index])
        if index > best:
            assert train[index].mean() < new[index].mean()
        else:
            assert clearly_lower(train[best], train[index])


def test_the_classic_curve_underfits_then_overfits():
    pairs = [(40, 42), (9, 11), (8, 10), (0, 30), (35, 30)]
    verdicts = judge([ModelErrors(mistakes(own), mistakes(new)) for own, new in pairs])
    assert verdicts == [Verdict("underfits", 2), None, None, Verdict("overfits", 2), None]


def test_a_model_with_no_mistakes_never_underfits():
    assert judge([ModelErrors(mistakes(0), mistakes(new)) for new in (30, 5)]) == [None, None]


def test_there_is_no_verdict_without_new_points():
    assert judge([ModelErrors(mistakes(own), np.empty(0)) for own in (30, 0)]) == [None, None]
    assert judge([]) == []


@pytest.mark.parametrize(
    ("errors", "best"),
    [
        ([3, 1, 2], Best(1, False)),
        ([1, 2, 3], Best(0, True)),
        ([3, 2, 1], Best(2, True)),
        ([3, 0.1 + 0.2, 0.3, 1], Best(1, False)),
        ([np.inf, 1, np.inf], Best(1, False)),
        ([3, 1, np.nan], Best(1, True)),
        ([np.inf, np.nan], None),
        ([], None),
    ],
)
def test_the_best_is_the_first_of_the_least_and_knows_the_edge(errors, best):
    assert best_of(np.array(errors, dtype=float)) == best
