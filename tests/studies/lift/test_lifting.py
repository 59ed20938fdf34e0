import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.sampling import MOST_POINTS, sample_rows
from regviz.studies.lift.camera import Camera
from regviz.studies.lift.clipping import clipped, rulings, section, side_of
from regviz.studies.lift.lifting import CROSS, PLANE_LAMBDA, study_lift
from tests.arrays import arrays


def lifted_from(recipe, kind, term=CROSS, **settings):
    scene = Scene.generated(recipe, Settings(**settings))
    fit = scene.fitted()
    [step] = study_lift(scene, fit, kind, term)
    return scene, fit, step.result


def areas(triangles):
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])


@given(st.integers(0, 10_000))
def test_the_two_sides_of_a_cut_make_up_the_whole_with_the_same_winding(seed):
    random = np.random.default_rng(seed)
    triangles, plane = random.normal(size=(20, 3, 3)), random.normal(size=4)
    halves = [clipped(triangles, side * plane) for side in (1, -1)]
    assert side_of(plane, halves[0]).min(initial=0) > -1e-9
    assert side_of(plane, halves[1]).max(initial=0) < 1e-9
    assert areas(np.concatenate(halves)).sum(axis=0) == pytest.approx(areas(triangles).sum(axis=0))
    pieces = np.concatenate([clipped(triangles[:, :2], side * plane) for side in (1, -1)])
    whole = np.linalg.norm(triangles[:, 1] - triangles[:, 0], axis=1).sum()
    assert np.linalg.norm(pieces[:, 1] - pieces[:, 0], axis=1).sum() == pytest.approx(whole)


def test_a_plane_through_the_middle_of_the_box_makes_a_hexagon():
    plane = np.array([1, 1, 2, -1.0])
    assert len(section(plane)) == 7
    assert np.abs(side_of(plane, rulings(plane, 5))).max() < 1e-12
    assert len(section(np.array([0, 0, 1, -2.0]))) == len(rulings(np.array([0, 0, 1, -2.0]), 5)) == 0


@pytest.mark.parametrize("loss", ["logistic", "hinge", "exponential"])
def test_a_plane_separates_rings_that_no_line_could(loss):
    scene, fit, lifted = lifted_from(Recipe("rings", noise=0.2), "radius", loss=loss)
    low, high = lifted.span
    assert low + lifted.points[:, 2] * (high - low) == pytest.approx(
        (fit.lift.to_unit(scene.train.inputs) ** 2).sum(1)
    )
    assert (np.sign(side_of(lifted.plane, lifted.points)) == scene.train.targets).all()
    assert lifted.mistakes == 0
    assert lifted.line_mistakes > 30


def test_the_plane_is_the_one_that_scikit_learn_fits():
    _, _, lifted = lifted_from(Recipe("moons"), "term", 5)
    peer = LogisticRegression(C=1 / (2 * 120 * PLANE_LAMBDA), tol=1e-12, solver="newton-cholesky")
    peer.fit(lifted.points, lifted.labels)
    assert lifted.plane == pytest.approx([*peer.coef_[0], *peer.intercept_], rel=1e-3)


@pytest.mark.parametrize(
    ("degree", "basis"), [(0, "monomial"), (1, "monomial"), (3, "monomial"), (5, "legendre")]
)
def test_over_the_non_linear_part_the_plane_is_the_fit_itself(degree, basis):
    scene, fit, lifted = lifted_from(Recipe(), "fit", degree=degree, basis=basis)
    assert side_of(lifted.plane, lifted.points) == pytest.approx(fit.decision_function(scene.train.inputs))
    assert lifted.mistakes == fit.errors(*arrays(scene.train))
    assert lifted.is_flat == (degree < 2)


def test_the_cut_lies_on_the_plane_above_the_boundary():
    _, fit, lifted = lifted_from(Recipe(), "fit")
    below = lifted.floor.centre + lifted.cut.reshape(-1, 3)[:, :2] * lifted.floor.extent / 2
    assert len(below) > 50
    assert np.abs(side_of(lifted.plane, lifted.cut)).max() < 0.01
    assert np.abs(fit.decision_function(below)).max() < 0.01


def test_the_one_cross_solves_xor_with_a_level_plane():
    _, _, lifted = lifted_from(Recipe("xor", noise=0), "term", degree=2, off=(0, 1, 2, 4))
    assert (lifted.name, lifted.is_alone, lifted.mistakes) == ("x₁x₂", True, 0)
    assert not lifted.plane[:2].any()


def test_thinning_keeps_a_rare_class():
    labels = np.append(np.ones(99_999), -1)
    rows = sample_rows(labels, MOST_POINTS)
    assert len(rows) <= MOST_POINTS + 1
    assert set(labels[rows]) == {1, -1}


@given(st.floats(-180, 180), st.floats(0, 90), st.floats(0.1, 1))
def test_points_on_one_ray_to_the_eye_fall_on_one_pixel(turn, tilt, rise):
    camera, far = Camera(turn, tilt, 1.5, rise), np.array([0.3, -0.4, 0.2])
    near = far + 0.1 * (camera.eye - far)
    assert camera.project(near) == pytest.approx(camera.project(far), abs=1e-9)
    assert camera.nearness(near) > camera.nearness(far)


def test_a_ridge_hides_only_what_is_behind_it():
    heights = np.tile(0.9 * (1 - np.abs(np.linspace(-1, 1, 97)))[:, None] ** 2, 97)
    behind, before = [0, 0.8, 0.036], [0, -0.8, 0.036]
    assert Camera(0, 10).behind_surface(np.array([behind, before]), heights).tolist() == [True, False]
