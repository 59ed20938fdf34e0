"""Each convention's λ must give the fit that its source gives with that number."""

import numpy as np
import pytest
from scipy.optimize import minimize

from regviz.scene.conventions import OWN_UNIT, lambda_unit, posed_as_in, undefined_message
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings

COUNT = 50
MIX = 0.4


def scene_of(loss, penalty="l2"):
    random = np.random.default_rng(3)
    x = random.uniform(-1, 1, (COUNT, 2))
    y = 4 * x[:, 0] + 3 * x[:, 0] ** 2 + 1.5 * random.normal(size=COUNT)
    settings = Settings(degree=2, loss=loss, penalty=penalty, mix=MIX)
    if loss == "squared":
        return Scene.of(Points.of_curve(x[:, 0], y), settings, "regression")
    return Scene.of(Points(x, np.sign(y - 1)), settings)


def posed(convention, scene, their_lam):
    """Return our coefficients at their λ, the lifted points, and the targets."""
    scene = posed_as_in(convention, scene)
    fit = scene.with_fit_options(lam=lambda_unit(convention, scene).own(their_lam)).fitted()
    features = np.column_stack([np.prod(scene.train.inputs**powers, axis=1) for powers in fit.lift.exponents])
    return np.append(fit.intercept, fit.weights), features, scene.train.targets


def ng_logistic(theta, h, y, lam):
    chance, label = 1 / (1 + np.exp(-h)), (y + 1) / 2
    cost = -label * np.log(chance) - (1 - label) * np.log(1 - chance)
    return cost.mean() + lam / (2 * COUNT) * theta[1:] @ theta[1:]


def ng_linear(theta, h, y, lam):
    return (((h - y) ** 2).sum() + lam * theta[1:] @ theta[1:]) / (2 * COUNT)


def lfd_logistic(w, h, y, lam):
    return np.log1p(np.exp(-y * h)).mean() + lam / COUNT * w @ w


def lfd_linear(w, h, y, lam):
    return ((h - y) ** 2).mean() + lam / COUNT * w @ w


@pytest.mark.parametrize(
    ("convention", "loss", "cost"),
    [
        ("ng", "logistic", ng_logistic),
        ("ng", "squared", ng_linear),
        ("lfd", "logistic", lfd_logistic),
        ("lfd", "squared", lfd_linear),
    ],
)
def test_the_fit_minimises_the_cost_as_the_course_writes_it(convention, loss, cost):
    ours, features, y = posed(convention, scene_of(loss), 3.0)
    theirs = minimize(lambda w: cost(w, w[0] + features @ w[1:], y, 3.0), np.zeros(len(ours)), tol=1e-10).x
    assert ours == pytest.approx(theirs, abs=1e-4)


@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic"])
@pytest.mark.parametrize("loss", ["logistic", "squared"])
def test_scikit_learn_gives_the_same_fit(loss, penalty):
    linear = pytest.importorskip("sklearn.linear_model")
    ours, features, y = posed("sklearn", scene_of(loss, penalty), 0.2)
    ratio = {"l1": 1.0, "l2": 0.0, "elastic": MIX / (2 - MIX)}[penalty]
    precise = {"tol": 1e-10, "max_iter": 100_000}
    if loss == "logistic":
        model = linear.LogisticRegression(C=5, l1_ratio=ratio, solver="saga", **precise)
    else:
        model = linear.ElasticNet(alpha=0.2, l1_ratio=ratio, **precise) if ratio else linear.Ridge(alpha=0.2)
    model.fit(features, y)
    assert ours == pytest.approx(np.append(model.intercept_, model.coef_), abs=1e-4)


@pytest.mark.parametrize("convention", ["ng", "sklearn"])
def test_for_the_hinge_lambda_is_the_inverse_of_an_svms_c(convention):
    svm = pytest.importorskip("sklearn.svm")
    ours, features, y = posed(convention, scene_of("hinge"), 0.5)
    assert ours[1:] == pytest.approx(
        svm.SVC(C=2, kernel="linear", tol=1e-8).fit(features, y).coef_[0], abs=1e-4
    )


@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic"])
@pytest.mark.parametrize("loss", ["logistic", "squared"])
def test_glmnet_gives_the_same_fit(loss, penalty):
    glmnet = pytest.importorskip("glmnet")
    ours, features, y = posed("glmnet", scene_of(loss, penalty), 0.03)
    spread = y.std() if loss == "squared" else 1.0
    alpha = {"l1": 1.0, "l2": 0.0, "elastic": MIX / (MIX + 2 * (1 - MIX) * spread)}[penalty]
    kind = glmnet.LogitNet if loss == "logistic" else glmnet.ElasticNet
    model = kind(alpha=alpha, lambda_path=np.array([0.1, 0.03]), standardize=False, n_splits=0, tol=1e-14)
    model.fit(features, y)
    assert ours == pytest.approx(
        np.append(model.intercept_path_[..., -1], model.coef_path_[..., -1]), abs=1e-4
    )


@pytest.mark.parametrize(
    ("convention", "loss", "penalty"),
    [
        ("ng", "logistic", "l1"),
        ("lfd", "squared", "l0"),
        ("sklearn", "hinge", "l1"),
        ("glmnet", "hinge", "l2"),
    ],
)
def test_a_problem_that_the_source_lacks_keeps_our_lambda_and_says_so(convention, loss, penalty):
    scene = scene_of(loss, penalty)
    assert lambda_unit(convention, scene) == OWN_UNIT
    assert "defines no λ" in str(undefined_message(convention, scene))
