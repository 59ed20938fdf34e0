from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regviz.files.scenes import decode_scene, encode_scene
from regviz.scene.curves import CURVES
from regviz.scene.departure import without_departed_preset
from regviz.scene.generators import CURVE_RECIPE, GENERATORS, Recipe
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View
from tests.scenes import clean_moons


def first(scene, count):
    return np.arange(scene.point_count) < count


def sprayed(scene, count):
    return scene.added(np.random.default_rng(0).normal(0, 0.1, (count, 2)), RED, as_test=False)


EDITS = {
    "delete": lambda scene, count: scene.without(first(scene, count)),
    "spray": sprayed,
    "replace": lambda scene, count: scene.without(first(scene, count)).added(
        np.full((count, 2), 5.0), BLUE, as_test=False
    ),
    "flip": lambda scene, count: scene.flipped(first(scene, count)),
    "move": lambda scene, count: scene.moved(first(scene, count), np.array([0.0, 5.0])),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_few_changed_points_keep_the_preset_and_many_drop_it(edit):
    few, many = edit(clean_moons(), 30), edit(clean_moons(), 40)
    assert without_departed_preset(few) is few
    assert without_departed_preset(many) == replace(many, recipe=None).without_test_points()


@given(st.sampled_from([*GENERATORS, *CURVES]), st.integers(1, 300), st.integers(0, 99))
def test_every_preset_survives_a_nudge_but_not_the_loss_of_all_its_points(name, count, seed):
    scene = Scene.generated(Recipe(name, count, seed=seed), Settings())
    nudged = scene.moved(first(scene, count), np.array([0.01, -0.01]))
    assert without_departed_preset(nudged) is nudged
    assert without_departed_preset(scene.without(first(scene, count))).point_count == 0


def test_three_points_of_a_small_preset_may_be_dragged():
    scene = Scene.generated(replace(CURVE_RECIPE, count=8), Settings())
    recipes = [without_departed_preset(EDITS["move"](scene, count)).recipe for count in (3, 4)]
    assert recipes == [scene.recipe, None]


def test_small_moves_add_up():
    scene, kept = clean_moons(), []
    for _ in range(20):
        scene = without_departed_preset(scene.moved(first(scene, 120), np.array([0.0, 0.03])))
        kept.append(scene.recipe is not None)
    assert kept[0]
    assert not kept[-1]


def test_test_points_that_were_placed_moved_or_opened_stay():
    scene = clean_moons().added(np.array([0.3, 0.4]), BLUE, as_test=True)
    scene = scene.moved(np.arange(scene.point_count) == 120, np.array([0.01, 0.0]))
    left = without_departed_preset(scene.without(first(scene, 120))).test
    assert left == Points(scene.test.inputs[[0, -1]], scene.test.targets[[0, -1]])
    opened = replace(scene, test=Points(np.array([[1.0, 2.0], [1e100, 4.0]]), np.array([RED, BLUE])))
    assert without_departed_preset(opened.without(first(opened, 120))).test == opened.test


def test_a_preset_drawn_with_other_last_digits_is_still_recognised():
    scene = clean_moons()
    scene = replace(scene, test=Points(np.nextafter(scene.test.inputs, 9), scene.test.targets))
    assert without_departed_preset(scene.without(first(scene, 120))).point_count == 0


def test_a_saved_scene_that_departed_opens_with_its_own_points_only():
    scene = EDITS["replace"](clean_moons(), 120).added(np.array([0.3, 0.4]), BLUE, as_test=True)
    opened, _ = decode_scene(encode_scene(scene, View()))
    assert opened == replace(scene, recipe=None, test=Points(np.array([[0.3, 0.4]]), np.array([BLUE])))
