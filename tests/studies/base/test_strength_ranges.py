from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from regviz.scene.generators import Recipe
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.scene import Scene, first_curve
from regviz.scene.settings import Settings
from regviz.studies.base.strength_ranges import StrengthRanges, strength_ranges
from tests.scenes import clean_moons

SCENES = {
    "opening": clean_moons(),
    "line": clean_moons().configured(degree=1),
    "squared": clean_moons().configured(loss="squared"),
    "separable": Scene.generated(Recipe("blobs", 20, noise=0), Settings(degree=2)),
    "curve": first_curve(),
    "wide": Scene.generated(Recipe("wide_sine", 15, 0.06), Settings(degree=3)).rescaled("none"),
}


@pytest.mark.parametrize("held", ["lam", "budget"])
@pytest.mark.parametrize("penalty", ["l1", "l2", "elastic"])
@pytest.mark.parametrize("name", SCENES)
def test_most_of_each_range_changes_the_fit(name, penalty, held):
    scene = SCENES[name].configured(penalty=penalty)
    values = np.geomspace(*getattr(strength_ranges(scene), held), 13)
    weights = [scene.configured(held=held, strength=float(value)).fitted().weights for value in values]
    changes = [np.linalg.norm(a - b) > 0.01 * np.linalg.norm(a + b) / 2 for a, b in pairwise(weights)]
    assert np.mean(changes) > 0.5


def test_the_budget_ends_just_past_the_optimum_without_a_constraint():
    scene = SCENES["line"]
    needed = np.abs(scene.without_penalty().fitted().weights).sum()
    assert needed < strength_ranges(scene).budget[1] < 1.2 * needed


def test_a_rare_class_among_many_points_still_gets_a_range():
    inputs = np.random.default_rng(0).normal(size=(20_000, 2))
    targets = np.where(np.arange(20_000) == 7, RED, BLUE)
    scene = replace(Scene.empty(Settings(degree=1)), train=Points(inputs, targets))
    assert strength_ranges(scene).budget != StrengthRanges().budget


def test_a_scene_with_no_fit_gets_the_default_ranges():
    assert strength_ranges(Scene.empty(Settings())) == StrengthRanges()


@pytest.mark.parametrize("far_point", [(8e4, 6e4), (4e4, 5e4), (6e8, 8e8)])
def test_the_budgets_suit_a_log_slider_even_if_the_solver_gives_up_at_a_weak_lambda(far_point):
    points = Points(np.array([far_point, (8, 4), (5, 5)]), np.array([RED, BLUE, RED]))
    scene = Scene.of(points, Settings(degree=15, loss="hinge", penalty="l2")).rescaled("none")
    low, high = strength_ranges(scene).budget
    assert low > 0
    assert 1 < high / low < np.inf
