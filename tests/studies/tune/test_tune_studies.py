import pickle
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Ridge, lars_path

import regviz
from regviz.core.validation import fold_numbers
from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base import pacing
from regviz.studies.base.sampling import MOST_POINTS, thinned
from regviz.studies.base.sweep import EACH_POINT, Folds, fold_obstacle
from regviz.studies.tune.degree_map import MapRequest
from regviz.studies.tune.path import ENTRY_TOLERANCE, PathRequest
from regviz.studies.tune.price import PriceRequest, decades_around
from regviz.studies.tune.shares import histogram, penalty_shares, penalty_terms, zero_count
from regviz.studies.tune.validation import ValidationRequest
from tests.arrays import arrays

NOISY = Recipe(count=60, noise=0.8, seed=1)
quick = settings(max_examples=10, deadline=None, derandomize=True)


def made(recipe=NOISY, **options):
    return Scene.generated(recipe, Settings(**options))


def finish(steps):
    *earlier, last = steps
    assert last.progress == 1
    assert all(0 <= step.progress < 1 for step in earlier)
    return pickle.loads(pickle.dumps(last.result))


def squared_error(scene, columns, train, test):
    inputs, targets = arrays(scene.train)
    matrix = scene.lift.design(inputs)[:, [0, *columns]]
    return (matrix[test] @ np.linalg.lstsq(matrix[train], targets[train])[0] - targets[test]) ** 2


class TestPath:
    def test_entries_are_those_of_least_angle_regression(self):
        scene = made(loss="squared")
        path, (inputs, targets) = finish(PathRequest(scene, 1e-6).run()), arrays(scene.train)
        matrix = scene.lift.matrix(inputs)
        alphas, _, weights = lars_path(matrix - matrix.mean(axis=0), targets - targets.mean(), method="lasso")
        present = np.abs(weights.T) > 1e-12
        knots, indices = np.nonzero(present[1:] & ~present[:-1])
        assert [entry.index for entry in path.entries] == (indices + 1).tolist()
        assert [entry.lam for entry in path.entries] == pytest.approx(2 * alphas[knots], rel=ENTRY_TOLERANCE)

    def test_the_l2_path_of_a_curve_is_ridge_regression(self):
        scene = made(CURVE_RECIPE, penalty="l2", degree=6)
        path, (x, y) = finish(PathRequest(scene, 1e-4).run()), arrays(scene.train)
        ridge = [Ridge(len(x) * lam).fit(scene.lift.matrix(x), y).coef_ for lam in path.lams]
        assert path.coefficients[:, 1:] == pytest.approx(np.array(ridge), abs=1e-7)
        assert path.entries == ()

    @quick
    @given(
        st.integers(0, 99),
        st.sampled_from(["logistic", "hinge", "exponential"]),
        st.sampled_from(["l1", "elastic"]),
    )
    def test_a_weight_is_zero_at_its_entry_and_not_just_below(self, seed, loss, penalty):
        scene = made(replace(NOISY, seed=seed), degree=2, loss=loss, penalty=penalty)
        path = finish(PathRequest(scene, 1e-3).run())
        assert path.entries
        assert (np.diff(path.lams) < 0).all()
        assert (np.diff(path.budgets) > -1e-6).all()
        for entry in path.entries:
            above, below = (scene.configured(strength=entry.lam * share).fitted() for share in (1.001, 0.999))
            assert above.weights[entry.index - 1] == 0 != below.weights[entry.index - 1]

    def test_l0_runs_over_the_best_subsets_of_each_size(self):
        scene = made(CURVE_RECIPE, penalty="l0", degree=4)
        every = slice(None)
        best = [
            min(squared_error(scene, each, every, every).mean() for each in combinations(range(1, 5), k))
            for k in range(5)
        ]
        assert finish(PathRequest(scene, 1e-6).run()).losses == pytest.approx(best)

    def test_the_pace_changes_the_steps_and_never_the_result(self, monkeypatch):
        whole = finish(PathRequest(made(), 1e-3).run())
        monkeypatch.setattr(pacing, "_STEP_SECONDS", -1)
        steps = list(PathRequest(made(), 1e-3).run())
        assert len(steps) > len(whole.lams)
        assert np.array_equal(finish(steps).coefficients, whole.coefficients)


class TestValidation:
    def test_it_is_the_library_s_cross_validation(self):
        scene = made()
        scores = finish(ValidationRequest(scene, 1e-4, Folds(3, 7)).run())
        found = regviz.cross_validate(
            *arrays(scene.train), scores.strengths, folds=3, seed=7, **scene.model_options()
        )
        assert np.array_equal(scores.held_out.loss, found.loss)
        assert scores.strengths[list(scores.choice("loss")[:2])].tolist() == [
            found.best,
            found.one_standard_error,
        ]
        assert found.error[scores.choice("error")[0]] == found.error.min()
        fit = scene.configured(strength=scores.strengths[12]).fitted()
        assert scores.train[12, 0] == pytest.approx(fit.loss)
        assert scores.test[12, 1] == fit.errors(*arrays(scene.test)) / len(scene.test)

    def test_test_points_change_no_choice(self):
        scene = made()
        flipped = replace(scene, test=Points(scene.test.inputs, -scene.test.targets))
        first, second = (
            finish(ValidationRequest(each, 1e-4, Folds(5, 0)).run()) for each in (scene, flipped)
        )
        assert first.test[:, 1] == pytest.approx(1 - second.test[:, 1])
        assert np.array_equal(first.held_out.loss, second.held_out.loss)

    @pytest.mark.parametrize("folds", [3, EACH_POINT])
    def test_l0_searches_again_in_each_fold(self, folds):
        scene = made(CURVE_RECIPE, penalty="l0", degree=3)
        numbers = fold_numbers(scene.train.targets, folds or 15, 0, stratified=False)
        totals = np.zeros(4)
        for held in (numbers == fold for fold in np.unique(numbers)):
            for k in range(4):
                subsets = list(combinations(range(1, 4), k))
                losses = [squared_error(scene, each, ~held, ~held).mean() for each in subsets]
                totals[k] += squared_error(scene, subsets[np.argmin(losses)], ~held, held).sum()
        scores = finish(ValidationRequest(scene, 1e-6, Folds(folds, 0)).run())
        assert scores.held_out.loss == pytest.approx(totals / 15)
        best, simplest, _ = scores.choice("loss")
        assert simplest <= best == totals.argmin()

    def test_a_small_class_is_named(self):
        assert "only 4" in str(fold_obstacle(made(Recipe(count=8)), Folds(5)))
        assert fold_obstacle(made(Recipe(count=8)), Folds(EACH_POINT)) is None


class TestMap:
    def test_each_row_is_a_cross_validation(self):
        scene = made(CURVE_RECIPE, penalty="l2")
        found = finish(MapRequest(scene, 5, 1e-4, Folds(5, 2)).run())
        options = [scene.configured(degree=degree).model_options() for degree in range(6)]
        rows = np.array(
            [regviz.cross_validate(*arrays(scene.train), found.lams, seed=2, **each).loss for each in options]
        )
        assert found.scores[0] == pytest.approx(rows, rel=1e-12)
        assert rows[found.best("loss")[:2]] == rows.min()

    def test_it_ends_where_features_overflow(self):
        scene = made(penalty="l2")
        found = finish(MapRequest(replace(scene, scale=((-1e-60, 1e-60),) * 2), 4, None, Folds(2)).run())
        assert found.scores.shape[1] == 3
        assert "minmax" in str(found.stop_reason)

    def test_a_sample_keeps_a_rare_class(self):
        points = Points(
            np.random.default_rng(0).random((20_000, 2)), np.where(np.arange(20_000) < 12, 1.0, -1.0)
        )
        sample = thinned(Scene.of(points, Settings()), least=20).train
        assert sample.red_count == 12
        assert len(sample) <= MOST_POINTS + 20


class TestShares:
    def test_one_large_weight_pays_nearly_all_of_l2(self):
        fit = replace(
            made(CURVE_RECIPE, penalty="l2", degree=6).fitted(),
            weights=np.array([0.2, 0.5, 5, 1, 0.25, 0.75]),
        )
        assert penalty_terms(fit).sum() == pytest.approx(26.915)
        assert penalty_shares(fit)[3] == pytest.approx(25 / 26.915)
        assert histogram(fit, np.array([-1, 0, 0.1, 0.3, 1, 3, 10])).tolist() == [0, 0, 2, 2, 1, 1]

    def test_l2_shares_correlated_features_and_l1_picks_one(self):
        l1, l2 = (
            made(Recipe("correlated"), degree=1, penalty=name, strength=0.02).fitted()
            for name in ("l1", "l2")
        )
        assert sorted(penalty_shares(l1)[1:]) == [0, 1]
        assert penalty_shares(l2)[1:].min() > 0.4

    @quick
    @given(
        st.sampled_from(["l1", "l2", "elastic"]),
        st.sampled_from(["plain", "smooth", "symmetric"]),
        st.booleans(),
    )
    def test_the_terms_add_up_to_the_penalty(self, penalty, belief, intercept):
        fit = made(
            CURVE_RECIPE, degree=5, penalty=penalty, belief=belief, penalize_intercept=intercept, off=(1,)
        ).fitted()
        assert penalty_terms(fit).sum() == pytest.approx(fit.used)
        assert histogram(fit, np.array([-1, 0, 1])).sum() + zero_count(fit) == 4 + intercept


@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic"])
@pytest.mark.parametrize("loss", ["logistic", "hinge"])
def test_the_multiplier_is_the_price_and_the_peak_of_the_dual(loss, penalty):
    scene = made(loss=loss, penalty=penalty, held="budget", strength=4.0)
    fit = scene.fitted()
    path = finish(PriceRequest(scene, decades_around(fit.lam)).run())
    assert (path.losses >= fit.loss - fit.lam * (path.budgets - 4) - 1e-7).all()
    dual = path.losses + path.lams * (path.budgets - 4)
    assert path.lams[dual.argmax()] == pytest.approx(fit.lam, rel=0.1)
    assert fit.loss - 1e-3 < dual.max() < fit.loss + 1e-7
    other = scene.configured(held="lam", strength=path.lams[80]).fitted()
    assert dual[80] == pytest.approx(other.objective - 4 * other.lam)
