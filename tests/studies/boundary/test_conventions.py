import numpy as np
import pytest
from sklearn import linear_model, svm

from regviz.files.peer_problem import PeerProblem
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.boundary.conventions import conventions
from tests.arrays import arrays

COUNT = 60


def matching(name="moons", **settings):
    scene = Scene.generated(Recipe(name, COUNT), Settings(degree=2, strength=0.02, mix=0.3, **settings))
    fit = scene.fitted()
    problem = PeerProblem.of(scene, fit)
    same = [each for each in conventions(problem) if each.mismatch(problem) is None]
    return fit, same, fit.lift.design(arrays(scene.train)[0]), scene.train.targets


@pytest.mark.parametrize(
    ("loss", "penalty", "kind", "options"),
    [
        ("hinge", "l2", svm.SVC, {"kernel": "linear"}),
        ("logistic", "l1", linear_model.LogisticRegression, {"solver": "saga", "l1_ratio": 1}),
        ("logistic", "l2", linear_model.LogisticRegression, {}),
        ("logistic", "elastic", linear_model.LogisticRegression, {"solver": "saga"}),
        ("squared", "l1", linear_model.Lasso, {}),
        ("squared", "l2", linear_model.Ridge, {}),
        ("squared", "elastic", linear_model.ElasticNet, {}),
    ],
)
def test_scikit_learn_finds_the_same_weights(loss, penalty, kind, options):
    fit, same, design, labels = matching(loss=loss, penalty=penalty)
    penalty_title = {"l1": "L1", "l2": "L2", "elastic": "L1 + L2"}[penalty]
    name = f"Logistic, {penalty_title}" if loss == "logistic" else kind.__name__
    assert str(same[0].where) == f"sklearn {name}"
    peer = kind(**same[0].numbers, **options, tol=1e-10, max_iter=100_000).fit(design[:, 1:], labels)
    assert np.ravel(peer.coef_) == pytest.approx(fit.weights, abs=1e-4)
    assert np.ravel(peer.intercept_)[0] == pytest.approx(fit.intercept, abs=1e-4)


def test_the_textbooks_normal_equations_give_the_same_weights():
    fit, (_, books, radius), design, labels = matching(loss="squared", penalty="l2", penalize_intercept=True)
    w = np.linalg.solve(design.T @ design + books.numbers["λ′"] * np.eye(6), design.T @ labels)
    assert w == pytest.approx([fit.intercept, *fit.weights])
    assert radius.numbers["r"] == pytest.approx(np.linalg.norm(w))
    assert radius.numbers["μ"] == pytest.approx(np.linalg.norm(2 * design.T @ (design @ w - labels) / COUNT))


@pytest.mark.parametrize("loss", ["logistic", "squared"])
def test_the_gradient_of_the_course_cost_vanishes(loss):
    fit, (_, course, _), design, labels = matching(loss=loss, penalty="l2")
    theta = np.append(fit.intercept, fit.weights)
    scores = design @ theta
    gradient = design.T @ (scores - labels if loss == "squared" else 1 / (1 + np.exp(-scores)) - (labels > 0))
    gradient[1:] += course.numbers["λ′"] * theta[1:]
    assert np.abs(gradient / COUNT).max() < 1e-5


def test_the_augmented_error_takes_any_loss():
    fit, (book, _), design, labels = matching(loss="exponential", penalty="l2", penalize_intercept=True)
    w = np.append(fit.intercept, fit.weights)
    gradient = -design.T @ (labels * np.exp(-labels * (design @ w))) + 2 * book.numbers["λ′"] * w
    assert np.abs(gradient / COUNT).max() < 1e-5


@pytest.mark.parametrize(
    "settings",
    [
        {"loss": "hinge"},
        {"loss": "exponential"},
        {"loss": "exponential", "penalty": "elastic"},
        {"name": "sine", "penalty": "l2", "belief": "smooth"},
    ],
)
def test_other_problems_have_no_counterpart(settings):
    assert matching(**settings)[1] == []
