import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from regviz.core.text import InputError
from regviz.scene.generators import GENERATORS, Recipe, generate
from regviz.scene.needs import Needs
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import LEAST_BUDGET, LIBRARY_DEFAULTS, Settings
from regviz.scene.view import home_bounds
from tests.scenes import clean_moons


@pytest.mark.parametrize("name", GENERATORS)
def test_a_preset_is_seeded_and_each_slider_changes_only_what_it_names(name):
    train, test = generate(Recipe(name, 50))
    assert (train, test) == generate(Recipe(name, 50))
    assert train != generate(Recipe(name, 50, seed=1))[0]
    assert (len(train), train.red_count) == (50, 25)
    assert not np.isin(train.inputs, test.inputs).any()
    assert np.array_equal(generate(Recipe(name, 80))[0].inputs[:50], train.inputs)
    flipped = generate(Recipe(name, 50, flipped=0.2))[0]
    assert np.array_equal(flipped.inputs, train.inputs)
    assert np.count_nonzero(flipped.targets != train.targets) == 10


@pytest.mark.parametrize(("name", "least"), [("blobs", 1), ("rings", 2), ("xor", 2), ("moons", 3)])
def test_a_clean_preset_needs_the_degree_that_it_is_known_for(name, least):
    def errors(degree):
        scene = Scene.generated(Recipe(name, noise=0), Settings(degree, penalty="l2", strength=1e-9))
        return scene.fitted().errors(scene.train.inputs, scene.train.targets)

    assert errors(least) == 0 < errors(least - 1)


def test_edits_keep_the_map_and_the_original():
    scene = clean_moons()
    chosen = np.isin(np.arange(scene.point_count), [0, len(scene.train)])
    moved = scene.moved(chosen, np.array([50.0, 0]))
    assert moved.scale == scene.scale
    assert np.array_equal(moved.positions()[chosen], scene.positions()[chosen] + [50, 0])
    assert scene == clean_moons()
    assert (len(scene.without(chosen).train), len(scene.without(chosen).test)) == (119, 399)
    assert scene.flipped(chosen).flipped(chosen) == scene


def test_fit_options_mean_what_they_mean_to_fit():
    scene = Scene(settings=LIBRARY_DEFAULTS).with_fit_options(budget=2, penalty="l1", degree=4, loss=None)
    assert scene.settings == Settings(degree=4, penalty="l1", held="budget", strength=2)
    assert scene.with_fit_options(lam=0.1).fit_options()["lam"] == 0.1
    for bad in ({"lam": 1, "budget": 1}, {"degree": 99}, {"lam": -1}, {"budget": 0, "penalty": "l2"}):
        with pytest.raises(ValueError, match=r"\w"):
            scene.with_fit_options(**bad)


def test_switching_to_l2_lifts_a_budget_of_zero():
    assert Settings(held="budget", strength=0).with_penalty("l2").strength == LEAST_BUDGET


@given(st.lists(st.tuples(st.floats(-1e100, 1e100), st.floats(-1e100, 1e100)), min_size=1, max_size=5))
def test_the_home_frame_shows_every_point(xy):
    points = Points(np.array(xy), np.ones(len(xy)))
    bounds, _ = home_bounds(Scene(points, class_names=("a", "b")))
    assert bounds.contains(points.inputs).all()
    assert (bounds.extent > 1e-290).all()


def test_a_curve_is_edited_by_position_and_keeps_y_as_its_target():
    scene = Scene.empty(Settings(), "regression").added([[1, 10], [2, 20]], 1, as_test=False)
    scene = scene.added([3, 30], -1, as_test=True)
    scene = scene.moved(np.array([False, True, True]), np.array([0.5, -1]))
    assert (scene.train.inputs.tolist(), scene.train.targets.tolist()) == ([[1], [2.5]], [10, 19])
    assert scene.point(2) == scene.test == Points.of_curve([3.5], [29])
    assert scene.positions().tolist() == [[1, 10], [2.5, 19], [3.5, 29]]
    assert scene.flipped(np.ones(3, dtype=bool)) == scene
    assert scene.configured(degree=1, regularized=False).fitted().weights == pytest.approx([6])


def test_points_with_another_number_of_inputs_are_refused():
    with pytest.raises(ValueError, match="same inputs"):
        Scene(Points.of_curve([1], [2]))


def test_a_fit_option_cannot_change_the_task():
    assert clean_moons().with_fit_options(task="classes") == clean_moons()
    with pytest.raises(InputError, match="task of these points is classes"):
        clean_moons().with_fit_options(task="regression")


@pytest.mark.parametrize(
    ("needs", "met"),
    [
        (Needs(), [True, True, True]),
        (Needs(tasks=("classes",)), [True, False, False]),
        (Needs(input_counts=(1,)), [False, True, True]),
        (Needs(generator=True, offers_example=True), [True, True, False]),
    ],
)
def test_needs_are_checked_against_the_task_the_inputs_and_the_generator(needs, met):
    curve = Scene.generated(Recipe("sine"), Settings())
    scenes = [clean_moons(), curve, Scene.empty(Settings(), "regression")]
    assert [needs.met_by(scene) for scene in scenes] == met
    assert [needs.is_offered(scene) for scene in scenes] == [each or needs.offers_example for each in met]
