"""What the panels for curves say, against fits that are computed here."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from numpy.polynomial import legendre, polynomial
from scipy.optimize import brentq

from regviz.core.validation import fold_numbers
from regviz.scene.generators import CURVE_RECIPE
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.sweep import Folds
from regviz.studies.curves.basis import compare_bases
from regviz.studies.curves.beliefs import BeliefsRequest, comparable
from regviz.studies.curves.nested import ChainRequest, by_budget, by_terms
from regviz.ui.panels.curves.basis_text import basis_sentence
from regviz.ui.panels.curves.beliefs_text import beliefs_sentence
from regviz.ui.panels.curves.nested_text import nested_sentence
from tests.arrays import arrays
from tests.sentences import plain_models as plain
from tests.sentences.plain_models import assert_reached, check_clearly_lower, last, numbers_in, printed
from tests.varied import varied_scenes

SETS = ("the smallest", "the middle one", "the largest")
FACTORS = {"plain": np.ones_like, "Smooth": lambda q: q**4, "Symmetric": lambda q: 1000.0 ** (q % 2)}


def ridge(matrix, y, lam, *, factors=None, counts_b=False):
    """b and w. With λ = 0 and many solutions, the one of least Σw²."""
    factors = np.ones(matrix.shape[1] - 1) if factors is None else factors
    if counts_b:
        rows = np.diag(np.sqrt(len(y) * lam * np.append(1, factors)))
        return np.linalg.lstsq(np.vstack([matrix, rows]), np.append(y, np.zeros(len(rows))))[0]
    means, rows = matrix[:, 1:].mean(axis=0), np.diag(np.sqrt(len(y) * lam * factors))
    targets = np.append(y - y.mean(), np.zeros(len(rows)))
    w = np.linalg.lstsq(np.vstack([matrix[:, 1:] - means, rows]), targets)[0]
    return np.append(y.mean() - means @ w, w)


def within_budget(matrix, y, budget):
    def excess(power):
        return np.sum(ridge(matrix, y, 10**power)[1:] ** 2) - budget

    return ridge(matrix, y, 10 ** brentq(excess, -14, 12) if excess(-14) > 0 else 0)


def on_terms(matrix, y, terms):
    weights = np.zeros(matrix.shape[1])
    weights[list(terms)] = np.linalg.lstsq(matrix[:, list(terms)], y)[0]
    return weights


def chain_weights(scene, *, by_count):
    matrix, y = plain.design(scene, scene.train, 10)
    if by_count:
        triples = (on_terms(matrix, y, terms) for terms in combinations(range(11), 3))
        smaller = on_terms(matrix, y, range(3)), min(triples, key=lambda w: np.sum((matrix @ w - y) ** 2))
    else:
        smaller = within_budget(matrix, y, 0.1), within_budget(matrix, y, 10)
    return np.array([*smaller, ridge(matrix, y, 0)])


@pytest.mark.slow
def test_nested_sets_overfit_and_underfit_only_against_a_clearly_better_set():
    seen = Counter()
    for index, scene in enumerate(varied_scenes(curve=True)):
        chain = last(ChainRequest(scene, by_terms(3) if index % 2 else by_budget(0.1, 10)).run())
        sentence = nested_sentence(chain)
        if "inexact" in sentence:
            continue
        assert (
            np.diff([member.fit.loss for member in chain.members]) <= 1e-9 * np.var(scene.train.as_rows())
        ).all()
        if not len(scene.test):
            assert "Only test points" in sentence
            continue
        weights, full = chain_weights(scene, by_count=index % 2), scene.configured(degree=10)
        train, test = (plain.point_errors(full, points, weights) for points in (scene.train, scene.test))
        assert [member.test_loss for member in chain.members] == printed(test.mean(axis=1), tiny=1e-9)
        winner = SETS.index(
            re.search("On test points, (the smallest|the middle one|the largest)", sentence)[1]
        )
        assert test[winner].mean() == printed(test.mean(axis=1).min(), tiny=1e-9)
        losers = [
            other
            for other in range(3)
            if other != winner and (SETS[other] in sentence or "the other two" in sentence)
        ]
        for loser in losers:
            check_clearly_lower(True, test[winner], test[loser])
            if loser < winner:
                assert "underfit" in sentence
                check_clearly_lower(True, train[winner], train[loser])
            else:
                assert "overfit" in sentence
                assert train[loser].mean() < test[loser].mean()
        seen[winner, len(losers)] += 1
    assert_reached(seen, (0, 2), (1, 1), (1, 2), (2, 1), (2, 2))


def errors_by_lambda(scene, lams, factors):
    """A row for each λ: the expected error of a preset, or else each point's error when it is held out."""
    matrix, y = plain.design(scene, scene.train)
    options = {"factors": factors, "counts_b": scene.settings.penalize_intercept}
    if scene.recipe is not None:
        u, masses = legendre.leggauss(80)
        x = u * scene.scale[0][1]
        grid, truth = plain.design(scene, Points.of_curve(x, scene.recipe.true_curve(x)))
        misses = np.array([grid @ ridge(matrix, y, lam, **options) - truth for lam in lams])
        return (misses**2 @ masses / 2 + scene.recipe.noise)[:, None]
    folds, errors = fold_numbers(y, min(5, len(y)), 0, stratified=False), np.empty((len(lams), len(y)))
    for held in (folds == fold for fold in set(folds)):
        for row, lam in enumerate(lams):
            errors[row, held] = (matrix[held] @ ridge(matrix[~held], y[~held], lam, **options) - y[held]) ** 2
    return errors


def check_least_error(words, errors):
    """A least error at an end of the range must be said to lie there."""
    means = errors.mean(axis=1)
    assert numbers_in(words) == printed([means.min()])
    place = means[0] if "largest λ" in words else means[-1] if "smallest λ" in words else means[1:-1].min()
    assert place == pytest.approx(means.min())


@pytest.mark.slow
def test_a_belief_helps_or_hurts_only_if_it_does_so_clearly():
    seen = Counter()
    for scene in varied_scenes(curve=True):
        scene = comparable(scene.configured(penalty="l2"))
        found = last(BeliefsRequest(scene, Folds(min(5, len(scene.train)))).run())
        sentence, orders = beliefs_sentence(found), np.arange(1.0, scene.settings.degree + 1)
        curves = {name: errors_by_lambda(scene, found.lams, rule(orders)) for name, rule in FACTORS.items()}
        best = {name: errors[errors.mean(axis=1).argmin()] for name, errors in curves.items()}
        assert ("expected error" in sentence) == (scene.recipe is not None)
        check_least_error(sentence.split(". ")[0], curves["plain"])
        for name in ("Smooth", "Symmetric"):
            said = re.search(rf"“{name}” (helps|hurts) \((.*?)\)", sentence)
            effect = said[1] if said else None
            if said:
                check_least_error(said[2], curves[name])
            for word, lower, higher in (("helps", name, "plain"), ("hurts", "plain", name)):
                if scene.recipe is None:
                    check_clearly_lower(effect == word, best[lower], best[higher])
                else:
                    assert (effect == word) == (best[higher][0] > 1.1 * best[lower][0])
            seen[effect, scene.recipe is None] += 1
    assert_reached(seen, ("helps", False), ("hurts", False), (None, False), ("hurts", True), (None, True))


def conditions(x, degree):
    return np.array([np.linalg.cond(each(x, degree)) for each in (polynomial.polyvander, legendre.legvander)])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("inputs", "branches"),
    [
        ("scaled", ["outnumber", "look alike", "no clear gain"]),
        ("raw", ["reaches", "do not match", "gains little"]),
        ("wide", ["reaches"]),
    ],
)
def test_the_basis_panel_follows_the_condition_numbers(inputs, branches):
    seen = Counter()
    for scene in varied_scenes(curve=True):
        x, degree = scene.train.inputs[:, 0], scene.settings.degree
        sentence, unit = (
            basis_sentence(compare_bases(x, degree, inputs)),
            2 * (x - x.min()) / np.ptp(x) - 1,
        )
        asked = {"scaled": unit, "raw": x, "wide": 1e4 * unit}[inputs]
        branch = next(each for each in ("outnumber", *branches) if each in sentence)
        seen[branch] += 1
        assert (branch == "outnumber") == (len(set(x)) <= degree)
        if branch == "outnumber":
            assert numbers_in(sentence) == [degree + 1, len(set(x))]
        elif branch == "reaches":
            assert numbers_in(sentence) == pytest.approx([np.abs(asked).max() ** degree], rel=0.05)
        elif inputs == "scaled":
            powers, polynomials = conditions(unit, degree)
            assert (branch == "look alike") == (powers > 2 * polynomials)
        else:
            assert (branch == "do not match") == (
                conditions(asked, degree) > 3 * conditions(unit, degree)
            ).any()
    assert_reached(seen, *branches)


def test_the_range_of_lambda_follows_the_units_of_a_table():
    x, y = arrays(Scene.generated(CURVE_RECIPE, Settings()).train)
    small, large = (
        last(
            BeliefsRequest(comparable(Scene.of(Points.of_curve(x, unit * y), Settings(), "regression"))).run()
        )
        for unit in (1, 1e8)
    )
    assert large.best("plain") == pytest.approx(np.multiply(small.best("plain"), [1e8, 1e16]))
    assert large.effects == small.effects


def test_one_test_point_gives_no_verdict_on_a_set():
    scene = Scene.generated(CURVE_RECIPE, Settings())
    scene = replace(scene, test=Points(scene.test.inputs[:1], scene.test.targets[:1]))
    assert nested_sentence(last(ChainRequest(scene, by_terms(3)).run())).endswith("has the least loss.")


def test_rounding_is_not_called_overfitting():
    train, test = (Points.of_curve(x, 3 * x**2 - x) for x in (np.linspace(0, 1, 12), np.linspace(0, 1, 50)))
    scene = replace(Scene.of(train, Settings(), "regression"), test=test)
    assert nested_sentence(last(ChainRequest(scene, by_terms(3)).run())).endswith("has the least loss.")


def test_bases_that_float64_cannot_measure_are_not_compared():
    x = np.append(np.linspace(0, 1e-3, 20), 1)
    assert "too close together" in basis_sentence(compare_bases(x, 10, "scaled"))
