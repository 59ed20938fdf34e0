import numpy as np
import pytest
from sklearn import linear_model, svm

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.explore.conventions import conventions

COUNT = 60


def matching(name="moons", **settings):
    scene = Scene.generated(Recipe(name, COUNT), Settings(degree=2, strength=0.02, mix=0.3, **settings))
    fit = scene.fitted()
    same = [each for each in conventions(fit, COUNT) if each.mismatch(fit) is None]
    return fit, same, fit.lift.design(scene.examples().inputs), scene.examples().targets


@pytest.mark.parametrize(
    ("loss", "penalty"),
    [
        ("hinge", "l2"),
        *((loss, each) for loss in ("logistic", "squared") for each in ("l1", "l2", "elastic")),
    ],
)
def test_scikit_learn_finds_the_same_weights(loss, penalty):
    fit, same, design, labels = matching(loss=loss, penalty=penalty)
    [row] = [each for each in same if each.estimator]
    kind = getattr(svm if loss == "hinge" else linear_model, row.estimator)
    peer = kind(**row.numbers, **row.options, tol=1e-10, max_iter=100_000).fit(design[:, 1:], labels)
    assert np.ravel(peer.coef_) == pytest.approx(fit.weights, abs=1e-4)
    assert np.ravel(peer.intercept_)[0] == pytest.approx(fit.intercept, abs=1e-4)


def test_the_textbooks_normal_equations_give_the_same_weights():
    fit, (books, radius), design, labels = matching(loss="squared", penalty="l2", penalize_intercept=True)
    w = np.linalg.solve(design.T @ design + books.numbers["λ′"] * np.eye(6), design.T @ labels)
    assert w == pytest.approx([fit.intercept, *fit.weights])
    assert radius.numbers["r"] == pytest.approx(np.linalg.norm(w))
    assert radius.numbers["μ"] == pytest.approx(np.linalg.norm(2 * design.T @ (design @ w - labels) / COUNT))


def test_the_gradient_of_the_course_cost_vanishes():
    fit, (_, course, _), design, labels = matching(penalty="l2")
    theta = np.append(fit.intercept, fit.weights)
    gradient = design.T @ (1 / (1 + np.exp(-design @ theta)) - (labels > 0))
    gradient[1:] += course.numbers["λ′"] * theta[1:]
    assert np.abs(gradient / COUNT).max() < 1e-5


@pytest.mark.parametrize(
    "settings",
    [
        {"loss": "hinge"},
        {"loss": "exponential"},
        {"penalize_intercept": True},
        {"name": "sine", "penalty": "l2", "belief": "smooth"},
    ],
)
def test_other_problems_have_no_counterpart(settings):
    assert matching(**settings)[1] == []
