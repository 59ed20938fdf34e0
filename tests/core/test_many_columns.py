"""Tables of many columns, against cvxpy and scikit-learn on features that the tests build themselves."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import regviz
from regviz.core.columns import DataColumn
from regviz.core.features import Lift, identity_scale
from regviz.core.path import homotopy_moments
from regviz.core.preparation import prepare_problem
from regviz.core.solvers.chord import ChordSolver
from regviz.core.solvers.homotopy import lasso_path
from regviz.core.validation import fold_numbers
from tests.core.oracles import cvxpy_objective

KINDS = ["plain", "wide", "duplicates", "rare", "units", "one", "two"]


def table(kind, seed=0):
    """Return a data frame and a noisy number that depends on it."""
    random = np.random.default_rng(seed)
    rows, columns = {"wide": (15, 40), "one": (30, 1), "two": (30, 2)}.get(kind, (40, 6))
    frame = pd.DataFrame(random.standard_normal((rows, columns))).add_prefix("c")
    y = frame.c0.to_numpy() - frame.iloc[:, -1].to_numpy() / 2 + random.standard_normal(rows)
    if kind == "duplicates":
        frame = frame.assign(copy=frame.c0, negated=-3 * frame.c0, total=frame.c1 + frame.c2, flat=0.1)
    if kind == "rare":
        frame = frame.assign(kind=["odd", "rare", *random.choice(["a", "b"], rows - 2)], site="here")
    if kind == "units":
        frame = frame * 10.0 ** np.arange(-9, 9, 3) + [0, 0, 0, 1e5, 0, 0]
    return frame, y


def standardized(frame):
    return StandardScaler().fit_transform(pd.get_dummies(frame, drop_first=True).to_numpy(float))


def posed(y, loss):
    if loss == "regression":
        return y, {"task": "regression"}
    return np.where(y > np.median(y), 1.0, -1.0), {"loss": loss}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("loss", ["regression", "logistic", "squared", "hinge", "exponential"])
def test_fits_are_optimal_given_lambda_or_budget(kind, loss):
    frame, y = table(kind)
    targets, options = posed(y, loss)
    for penalty in ("l1", "l2", "elastic"):
        fit = regviz.fit(frame, targets, penalty=penalty, lam=0.03, scale="standard", **options)
        inputs = pd.get_dummies(frame, drop_first=True).to_numpy(float)
        np.testing.assert_allclose(fit.lift.matrix(inputs), standardized(frame), atol=1e-9)
        assert fit.status == "optimal"
        assert fit.objective == pytest.approx(cvxpy_objective(fit, inputs, targets), rel=1e-6)
        bounded = regviz.fit(frame, targets, penalty=penalty, budget=fit.budget, scale="standard", **options)
        assert bounded.status == "optimal"
        assert bounded.loss == pytest.approx(fit.loss, rel=1e-6, abs=1e-8)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("degree", [1, 2])
def test_least_squares_with_no_penalty(kind, degree):
    frame, y = table(kind)
    fit = regviz.fit(frame, y, task="regression", degree=degree, scale="standard")
    design = PolynomialFeatures(degree).fit_transform(standardized(frame))
    scores = design @ np.linalg.lstsq(design, y, rcond=1e-10)[0]
    assert fit.status == "optimal"
    np.testing.assert_allclose(fit.decision_function(frame), scores, atol=1e-7)


def test_more_columns_than_rows_separate_any_classes():
    frame, y = table("wide")
    fit = regviz.fit(frame, y > 0)
    assert (fit.status, fit.errors(frame, y > 0)) == ("unbounded", 0)


def test_the_best_subset_of_a_table_holds_the_useful_columns():
    inputs = np.random.default_rng(0).standard_normal((50, 12))
    fit = regviz.fit(inputs, inputs[:, 3] - inputs[:, 7], task="regression", penalty="l0", budget=2)
    assert np.flatnonzero(fit.weights).tolist() == [3, 7]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.sampled_from(KINDS),
    st.sampled_from(["regression", "squared", "logistic", "exponential"]),
    st.integers(0, 999),
    st.sampled_from([1e-2, 1e-4, 1e-9]),
    st.booleans(),
)
def test_a_path_equals_its_single_fits(kind, loss, seed, least, has_factors):
    frame, y = table(kind, seed)
    targets, options = posed(y, loss)
    count = standardized(frame).shape[1]
    options.update(penalty="l1", factors=np.linspace(0.5, 3, count) if has_factors else None)
    lams = np.geomspace(5, least, 12)
    for lam, on_path in zip(lams, regviz.fit_path(frame, targets, lams, **options), strict=True):
        alone = regviz.fit(frame, targets, lam=lam, **options)
        assert (on_path.lam, on_path.status, on_path.lam_max) == (lam, alone.status, alone.lam_max)
        assert on_path.objective == pytest.approx(alone.objective, rel=1e-8)
        assert on_path.kkt < 1e-6
        assert vars(on_path).keys() == vars(alone).keys()
        np.testing.assert_allclose(on_path.gradient, alone.gradient, atol=1e-5)


@pytest.mark.parametrize("loss", ["logistic", "exponential"])
@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic"])
def test_the_chord_method_agrees_with_newton(loss, penalty):
    random = np.random.default_rng(0)
    inputs = random.standard_normal((3000, 60)) + random.standard_normal((3000, 1))
    inputs[:, 1:3] = inputs[:, :1] * [1, 0]
    labels = inputs[:, 0] - inputs[:, 5] + random.standard_normal(3000) > 0
    options = {"loss": loss, "penalty": penalty}
    lams = np.geomspace(0.3, 1e-4, 50)
    path = list(regviz.fit_path(inputs, labels, lams, **options))
    assert all(fit.status == "optimal" and fit.kkt < 1e-6 for fit in path)
    warm = regviz.fit(inputs, labels, lam=lams[30], start=path[29], **options)
    assert (warm.status, warm.objective) == ("optimal", pytest.approx(path[30].objective, rel=1e-11))
    solver = ChordSolver(prepare_problem(inputs, labels, **options).problem)
    for position in (15, 30, 49):
        alone = regviz.fit(inputs, labels, lam=lams[position], **options)
        assert path[position].objective == pytest.approx(alone.objective, rel=1e-11)
    result = solver.given_lam(lams[-1], np.append(path[-2].intercept, path[-2].weights))
    np.testing.assert_allclose(
        alone.lift.design(inputs) @ result.w, alone.decision_function(inputs), atol=1e-4
    )


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "one"])
def test_the_homotopy_proves_a_whole_ordinary_path(kind):
    prepared = prepare_problem(*table(kind), task="regression", penalty="l1", scale="standard")
    lams = np.geomspace(5, 1e-3, 50)
    with np.errstate(all="ignore"):
        path = lasso_path(homotopy_moments(prepared, lams), prepared.problem.factors[1:], lams)
    assert len(path.w) == 50


@pytest.mark.parametrize("loss", ["regression", "logistic"])
def test_validation_equals_fits_to_the_folds(loss):
    frame, y = table("duplicates")
    targets, options = posed(y, loss)
    lams = [*np.geomspace(2, 0.01, 9), 0]
    scores = regviz.cross_validate(frame, targets, lams, folds=4, penalty="l1", **options)
    folds = fold_numbers(targets, 4, 0, stratified=loss != "regression")
    inputs = standardized(frame)
    for position in (2, 8, 9):
        held_out = np.empty(len(y))
        for rows in folds == np.arange(4)[:, None]:
            fit = regviz.fit(
                inputs[~rows], targets[~rows], penalty="l1", lam=lams[position], scale="none", **options
            )
            held_out[rows] = fit.decision_function(inputs[rows])
        losses = (held_out - y) ** 2 if loss == "regression" else np.logaddexp(0, -targets * held_out)
        assert scores.loss[position] == pytest.approx(losses.mean(), rel=1e-5)


def test_terms_are_named_and_ordered_without_the_square_of_an_indicator():
    frame = pd.DataFrame({"age": [1.0, 2, 4, 8], "pet": ["dog", "Cat", "dog", "Cat"], "size": [3, 1, 2, 5]})
    fit = regviz.fit(frame, [0, 1, 1, 0], degree=2, lam=1)
    assert fit.feature_names == (
        "age",
        "pet=dog",
        "size",
        "age²",
        "age·pet=dog",
        "age·size",
        "pet=dog·size",
        "size²",
    )


@given(st.integers(1, 4), st.integers(0, 3), st.integers(0, 4), st.sampled_from(["monomial", "legendre"]))
@settings(max_examples=40, deadline=None, derandomize=True)
def test_the_lift_follows_its_exponents(numbers, indicators, degree, basis):
    columns = (DataColumn("t", categories=tuple("abcd"[: indicators + 1])), *[DataColumn("n")] * numbers)
    lift = Lift(degree, basis, identity_scale(numbers + indicators), columns)
    u = np.random.default_rng(0).standard_normal((5, lift.input_count))
    powers = PolynomialFeatures((0, degree)).fit(u).powers_
    powers = powers[(powers[:, :indicators] <= 1).all(axis=1)]
    assert list(lift.exponents) == list(map(tuple, powers[1:]))
    assert lift.term_count == len(powers) - 1
    vandermonde = (
        np.polynomial.legendre.legvander if basis == "legendre" else np.polynomial.polynomial.polyvander
    )
    expected = vandermonde(u, degree)[:, np.arange(lift.input_count), powers].prod(axis=2)
    np.testing.assert_allclose(lift.design(u), expected, atol=1e-12)
    np.testing.assert_allclose(lift.scores(np.ones(lift.term_count), 1, u), expected.sum(axis=1), atol=1e-10)


@pytest.mark.parametrize("size", [1e-200, 1, 1e200])
def test_weights_in_original_units_give_the_same_scores(size):
    frame, y = table("duplicates")
    fit = regviz.fit(frame * size, y, task="regression", lam=0.1)
    assert fit.objective == pytest.approx(regviz.fit(frame, y, task="regression", lam=0.1).objective)
    scores = (frame * size) @ fit.original_weights + fit.original_intercept
    np.testing.assert_allclose(scores, fit.decision_function(frame * size))
    assert fit.weights[-1] == 0
    assert regviz.fit(frame, y, task="regression", lam=0.1, degree=2).original_weights is None


def test_new_points_are_matched_by_name_and_category():
    frame, y = table("rare")
    fit = regviz.fit(frame, y, task="regression", lam=0.1)
    np.testing.assert_allclose(fit.decision_function(frame.iloc[:1, ::-1]), fit.decision_function(frame)[:1])
    with pytest.raises(ValueError, match='kind has the category "new"'):
        fit.decision_function(frame.assign(kind="new"))
    with pytest.raises(ValueError, match="no column c1"):
        fit.decision_function(frame.drop(columns="c1"))


@pytest.mark.parametrize(
    ("points", "options", "cause"),
    [
        (pd.DataFrame({"id": [f"n{row}" for row in range(60)]}), {}, "id has 60 categories"),
        (pd.DataFrame({"a": ["x", "y", None] * 20}), {}, "Row 3, column a: the value is missing"),
        (pd.DataFrame({"a": ["1", "2", "?"] * 20}), {}, r'Row 3, column a: "\?"'),
        (pd.DataFrame({"a": [1, np.nan] * 30}), {}, "Row 2, column a"),
        (pd.DataFrame({"a": ["x"] * 60}), {}, "no input"),
        (pd.DataFrame(np.eye(60, 2), columns=["a", "a"]), {}, "name of its own"),
        (np.eye(60, 3), {"names": ["a", "b"]}, "3 columns need 3 names"),
        (np.eye(60, 3), {"names": "abc"}, "names must be a list"),
        (np.eye(60, 1001), {}, "1,001 terms"),
        (np.eye(60, 1000), {"degree": 15}, "the limit is 1,000"),
        (np.eye(60, 3), {"targets": np.arange(60)}, "regression"),
    ],
)
def test_bad_tables_name_their_cause(points, options, cause):
    with pytest.raises(ValueError, match=cause):
        regviz.fit(points, **{"targets": np.arange(60) % 2, **options})


def test_too_many_cells_are_refused_before_the_features_are_made():
    points = np.zeros((21_000, 43))
    tracemalloc.start()
    with pytest.raises(ValueError, match="21,000 rows by 989 terms"):
        regviz.fit(points, np.arange(21_000) % 2, degree=2)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < points.nbytes
