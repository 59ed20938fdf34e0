"""Paths and cross-validation, against plain loops over `fit`."""

import numpy as np
import pytest

import regviz
from regviz.core.features import minmax_scale
from regviz.core.fit import fit
from regviz.core.losses import LOSSES
from regviz.core.text import InputError
from regviz.core.validation import Validation, fold_numbers, validate_stepwise
from tests.core.oracles import mean_loss
from tests.core.problems import noisy, uneven

POINTS, LABELS = uneven(43)
LAMS = [0.01, 0.0, 1.0, 1e-3, 0.01]


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic"])
def test_a_path_is_the_fits_one_by_one(loss, penalty):
    lams, model = (
        [*np.logspace(0, -4, 20), 0, 0.1, 0.1, 0.11],
        {"degree": 2, "loss": loss, "penalty": penalty},
    )
    path = list(regviz.fit_path(POINTS, LABELS, lams, **model))
    assert [(found.lam, found.status) for found in path] == [(lam, "optimal") for lam in lams]
    expected = [fit(POINTS, LABELS, lam=lam, **model).objective for lam in lams]
    assert [found.objective for found in path] == pytest.approx(expected, rel=1e-8)


@pytest.mark.parametrize(
    ("points", "targets", "folds", "model"),
    [
        (POINTS, LABELS, 5, {"degree": 2}),
        (POINTS, LABELS, 43, {"loss": "exponential", "penalty": "l1"}),
        (POINTS, LABELS, 3, {"loss": "hinge", "degree": 2, "off": [2]}),
        (POINTS, LABELS, 2, {"loss": "squared", "penalty": "l0", "degree": 2}),
        (POINTS[:, 0], POINTS[:, 1], 4, {"degree": 5, "penalty": "elastic", "factors": [0, 1, 2, 3, 4]}),
    ],
)
def test_validation_is_a_loop_over_folds_on_one_map(points, targets, folds, model):
    numbers = fold_numbers(targets, folds, 7, stratified=points.ndim == 2)
    losses, errors = np.zeros((2, folds, len(LAMS)))
    for fold, place in np.ndindex(losses.shape):
        out = numbers == fold
        found = fit(points[~out], targets[~out], lam=LAMS[place], scale=minmax_scale(points), **model)
        losses[fold, place] = mean_loss(found.loss_name, targets[out], found.decision_function(points[out]))
        if points.ndim == 2:
            errors[fold, place] = found.errors(points[out], targets[out]) / out.sum()
    result, sizes = (
        regviz.cross_validate(points, targets, LAMS, folds=folds, seed=7, **model),
        np.bincount(numbers),
    )
    assert result.lams.tolist() == LAMS
    for means, mean, spread in (
        (losses, result.loss, result.loss_se),
        (errors if points.ndim == 2 else losses, result.error, result.error_se),
    ):
        assert mean == pytest.approx(np.average(means, axis=0, weights=sizes), rel=1e-6)
        variance = np.cov(means.T, aweights=sizes, ddof=0).diagonal()
        assert spread == pytest.approx(np.sqrt(variance / (folds - 1)), rel=1e-5)


def test_folds_are_even_in_size_and_in_each_class_and_follow_the_seed():
    numbers = fold_numbers(LABELS, 5, 0, stratified=True)
    assert [np.ptp(np.bincount(numbers[rows])) <= 1 for rows in (LABELS > 0, LABELS < 0, ...)] == [True] * 3
    assert np.array_equal(numbers, fold_numbers(LABELS, 5, 0, stratified=True))
    assert not np.array_equal(numbers, fold_numbers(LABELS, 5, 1, stratified=True))


def test_the_choices_of_lambda_pass_over_an_infinite_loss():
    loss, spread = np.array([np.inf, 0.54, 0.5, 0.6, np.inf]), np.array([np.inf, 0.01, 0.05, 0.2, np.inf])
    result = Validation(np.array([0, 0.1, 0.01, 1, 10]), loss, loss, spread, spread)
    assert (result.best, result.one_standard_error) == (0.01, 0.1)


def test_a_held_out_exponential_loss_that_overflows_is_infinite():
    points, labels = noisy(40, noise=0)
    points[labels.argmax()] = [0, -60]
    result = regviz.cross_validate(points, labels, [1e-12, 10], degree=3, loss="exponential", scale="none")
    assert result.loss[0] == result.loss_se[0] == np.inf
    assert not np.isnan(result.loss_se).any()
    assert result.best == result.one_standard_error == 10


def test_steps_end_in_the_same_result():
    results, shares = zip(*validate_stepwise(POINTS, LABELS, LAMS, loss="hinge"), strict=True)
    assert shares == pytest.approx(np.arange(1, 21) / 20)
    assert (results[0], shares[-1]) == (None, 1.0)
    assert np.array_equal(results[-1].loss, regviz.cross_validate(POINTS, LABELS, LAMS, loss="hinge").loss)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"folds": 1}, "folds"),
        ({"folds": 44}, "there are 43"),
        ({"targets": np.arange(43) < 3}, "5 points of each class, but one class has only 3"),
        ({"targets": np.arange(43) < 1, "folds": 43}, "2 points of each class"),
        ({"seed": -1}, "seed"),
        ({"lams": []}, "lams"),
        ({"lams": [0.1, -1]}, "lambda"),
        ({"budget": 1}, "no lam or budget"),
    ],
)
def test_bad_arguments_are_refused_before_the_first_step(change, cause):
    with pytest.raises(InputError, match=cause):
        validate_stepwise(**{"points": POINTS, "targets": LABELS, "lams": LAMS, **change})
