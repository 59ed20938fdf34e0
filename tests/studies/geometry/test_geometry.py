"""The picture itself, against a loss written out here with an intercept found by SciPy."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import minimize, minimize_scalar

from regviz.core.penalties import PENALTIES
from regviz.scene.generators import CURVE_RECIPE, GENERATORS, Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import PlaneView, Probe, View
from regviz.studies.geometry.region import CORNERS, Region, angle_of
from regviz.studies.solution import SolveRequest, solve

SIZE = (400, 260)
LOSSES = {
    "logistic": lambda y, f: np.logaddexp(0, -y * f),
    "squared": lambda y, f: (y - f) ** 2,
    "hinge": lambda y, f: np.maximum(0, 1 - y * f),
    "exponential": lambda y, f: np.exp(np.minimum(-y * f, 300)),
}
NORMS = {"l1": lambda w: np.abs(w).sum(axis=-1), "l2": lambda w: np.square(w).sum(axis=-1)}


class Picture:
    def __init__(self, recipe=None, view=None, **options):
        self.scene = Scene.generated(recipe or Recipe("overlapping", 80), Settings(**options))
        self._trace(SolveRequest(self.scene, view or View(), plane_size=SIZE))

    def drag(self, index, offset):
        self.scene = self.scene.moved(np.arange(self.scene.point_count) == index, offset)
        view = View()
        self._trace(SolveRequest(self.scene, view, plane_size=SIZE, settled=False, earlier_plane=self.plane))

    def _trace(self, request):
        self.plane = solve(request).plane
        self.geometry = self.plane.geometries[0]
        self.fit = self.geometry.fit
        self.bounds = self.plane.framings[0].bounds
        self.pixel = self.bounds.extent[0] / SIZE[0]
        self.columns = self.fit.lift.matrix(self.scene.train.inputs)

    def loss(self, position):
        fit, pair, labels = self.fit, list(self.geometry.pair), self.scene.train.targets
        values = np.append(fit.intercept, fit.weights)
        if self.geometry.plane.has_rest:
            # The other weights, scaled together.
            rest = np.arange(len(values)) >= (not fit.penalize_intercept)
            rest[pair] = False
            if values[rest].any():
                values[rest] *= position[0] / self.geometry.optimum.position[0]
            else:
                pulls = np.where(rest, np.append(fit.intercept_gradient, fit.gradient), 0)
                first = np.abs(pulls).argmax()
                values[first] = -np.sign(pulls[first]) * position[0]
            values[pair] = position[1]
        else:
            values[pair] = position[: len(pair)]
        scores = self.columns @ values[1:]

        def mean_loss(b):
            return LOSSES[fit.loss_name](labels, scores + b).mean()

        if fit.penalize_intercept:
            return mean_loss(values[0])
        if fit.loss_name == "hinge":
            return min(map(mean_loss, labels - scores))
        return minimize_scalar(mean_loss, (fit.intercept - 1, fit.intercept + 1), tol=1e-11).fun

    def penalized(self, position):
        return self.loss(position) + self.fit.lam * (
            NORMS[self.fit.penalty_name](position) + self.geometry.others
        )

    def assert_follows(self, line, level, pixels, surface=None):
        """Within this many pixels of each sampled vertex, the surface passes through the level."""
        surface = surface or self.loss
        seen = line[self.bounds.contains(line)]
        angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
        ring = pixels * self.pixel * np.column_stack([np.cos(angles), np.sin(angles)])
        bottom = self.geometry.lowest.position if surface == self.loss else self.geometry.optimum.position
        for vertex in seen[:: max(1, len(seen) // 7)]:
            inward = (bottom - vertex) * min(1, pixels * self.pixel / np.hypot(*(bottom - vertex)))
            values = [surface(vertex + offset) for offset in (inward, *ring)]
            assert min(values) <= level * (1 + 1e-9)
            assert max(values) >= level * (1 - 1e-9)

    def pixels_from(self, line, point):
        starts, ways = line[:-1], np.diff(line, axis=0)
        along = (((point - starts) * ways).sum(axis=1) / ((ways**2).sum(axis=1) + 1e-300)).clip(0, 1)
        return np.nanmin(np.hypot(*(starts + along[:, None] * ways - point).T)) / self.pixel


@settings(max_examples=40)
@given(
    name=st.sampled_from(list(GENERATORS)),
    seed=st.integers(0, 99),
    degree=st.sampled_from([1, 1, 2, 3, 6]),
    loss=st.sampled_from(list(LOSSES)),
    penalty=st.sampled_from([*NORMS, "elastic"]),
    power=st.floats(-6, -1),
    penalize_intercept=st.booleans(),
)
def test_the_optimum_is_where_the_drawn_contour_touches_the_drawn_edge(name, seed, power, **options):
    picture = Picture(Recipe(name, 50, seed=seed), strength=10**power, **options)
    geometry, fit = picture.geometry, picture.fit
    optimum = geometry.optimum.position

    assert picture.bounds.contains(optimum)
    assert picture.pixels_from(geometry.outline, optimum) < 0.25
    assert geometry.region.budget + geometry.others == pytest.approx(fit.budget, rel=1e-7)
    assert picture.loss(optimum) == pytest.approx(fit.loss, rel=1e-6, abs=1e-12)
    if geometry.touching is not None:
        assert picture.pixels_from(geometry.touching, optimum) < 0.25
        picture.assert_follows(geometry.touching, fit.loss, pixels=1)
    else:
        is_near = np.hypot(*(geometry.lowest.position - optimum)) < 1.01 * picture.pixel
        assert is_near or picture.loss(geometry.lowest.position) == pytest.approx(fit.loss, abs=1e-12)
    random = np.random.default_rng(seed)
    inside = geometry.region.edge(random.uniform(0, 7, 24)) * random.choice([1, 1, 0.9, 0.4], (24, 1))
    assert min(map(picture.loss, inside)) >= fit.loss * (1 - 1e-6) - 1e-12


@pytest.mark.parametrize(
    "recipe", [Recipe("moons", 60), Recipe("blobs", 30, noise=0), Recipe("correlated", 60)]
)
def test_background_contours_follow_the_true_loss(recipe):
    picture = Picture(recipe, degree=1, penalty="l2", strength=1e-3)
    assert len(picture.geometry.contours) >= 5
    for level, line in picture.geometry.contours:
        picture.assert_follows(line, level, pixels=2.5)


@pytest.mark.parametrize("penalty", NORMS)
def test_penalized_contours_circle_the_optimum(penalty):
    picture = Picture(view=View(penalized_contours=True), degree=2, penalty=penalty, strength=0.02)
    assert picture.geometry.touching is None
    assert len(picture.geometry.contours) >= 5
    for level, line in picture.geometry.contours:
        assert level > picture.fit.objective
        picture.assert_follows(line, level, pixels=2.5, surface=picture.penalized)


@pytest.mark.parametrize("penalty", NORMS)
def test_the_arrows_are_the_two_gradients_and_cancel(penalty):
    picture = Picture(degree=3, penalty=penalty, strength=0.02)
    forces = picture.geometry.optimum
    steps = 1e-4 * np.eye(2)
    slopes = [(picture.loss(forces.position + h) - picture.loss(forces.position - h)) / 2e-4 for h in steps]
    assert -forces.descent == pytest.approx(slopes, abs=1e-6)
    assert forces.push == pytest.approx(-forces.descent, abs=1e-5)
    slope = np.sign(forces.position[0]) if penalty == "l1" else 2 * forces.position[0]
    assert forces.push[0] == pytest.approx(-0.02 * slope, rel=1e-14)


def test_at_a_corner_the_descent_lies_in_the_fan():
    forces = Picture(Recipe("irrelevant", 100), degree=1, strength=0.05).geometry.optimum
    assert forces.position[1] == 0
    assert forces.subgradients.tolist() == [[0, 0], [0.05, -0.05], [0.05, 0.05], [0, 0]]
    assert abs(forces.descent[1]) < 0.05


def test_the_cross_is_the_least_loss_in_the_plane():
    picture = Picture(degree=3, penalty="l2", strength=0.02)
    best = minimize(picture.loss, picture.geometry.optimum.position, method="Nelder-Mead", tol=1e-9)
    assert picture.geometry.lowest.falling is None
    assert picture.geometry.lowest.position == pytest.approx(best.x, abs=1e-3)


def test_on_separable_points_the_loss_falls_for_ever():
    picture = Picture(Recipe("blobs", 30, noise=0), degree=1, penalty="l2", strength=0.02)
    way, optimum = picture.geometry.lowest.falling, picture.geometry.optimum.position
    losses = [picture.loss(optimum + distance * way) for distance in (0, 5, 20, 60)]
    assert losses == sorted(losses, reverse=True)
    assert losses[-1] < 1e-3


def test_an_unused_budget_leaves_the_optimum_on_the_cross_inside_the_region():
    geometry = Picture(degree=1, penalty="l2", held="budget", strength=400).geometry
    assert geometry.is_slack
    assert geometry.region.reach == pytest.approx(20)
    assert geometry.touching is None
    assert geometry.lowest.position == pytest.approx(geometry.optimum.position, abs=1e-3)


def test_with_two_weights_the_contours_stay_still_while_the_budget_moves():
    first = Picture(degree=1, held="budget", strength=1.5)
    second = Picture(
        view=View(plane_view=PlaneView(bounds=first.bounds)), degree=1, held="budget", strength=1.2
    )
    for (level, _), (other, _) in zip(first.geometry.contours, second.geometry.contours, strict=True):
        assert level == pytest.approx(other, rel=1e-5)


def test_one_weight_has_an_interval():
    scene = Scene.generated(Recipe("moons", 31), Settings(degree=0, penalize_intercept=True, strength=1e-3))
    geometry = solve(SolveRequest(scene, View(), plane_size=SIZE)).plane.geometries[0]
    assert geometry.pair == (0,)
    assert not geometry.outline[:, 1].any()
    assert geometry.outline[:, 0].max() == pytest.approx(geometry.fit.intercept)


@pytest.mark.parametrize("penalty", NORMS)
def test_the_probe_has_nothing_along_the_edge_only_at_the_optimum(penalty):
    options = {"degree": 1, "penalty": penalty, "strength": 0.06}
    best = Picture(**options).geometry.optimum
    probes = [
        Picture(view=View(probe=Probe(angle_of(best.position) + turn, 1.0)), **options).geometry.probe
        for turn in (0.6, 0.3, 0.05, 0)
    ]
    along = [np.hypot(*probe.along) for probe in probes]
    assert along == sorted(along, reverse=True)
    assert along[2] > 1e-4 > along[3]
    assert probes[3].descent + probes[3].push == pytest.approx([0, 0], abs=1e-5)
    # It points the way to the optimum.
    assert probes[1].along @ (best.position - probes[1].position) > 0


@given(st.sampled_from(list(NORMS)), st.floats(1e-6, 1e6), st.floats(-7, 7))
def test_the_edge_spends_exactly_the_budget(penalty, left, angle):
    edge = Region(PENALTIES[penalty], left).edge(np.append(CORNERS, angle))
    assert NORMS[penalty](edge) == pytest.approx(left)
    assert np.count_nonzero(edge[:4]) == 4


def test_the_weight_stays_during_a_gesture_and_the_view_follows():
    first = Picture(degree=3, strength=0.1).plane
    scene = Scene.generated(Recipe("overlapping", 80), Settings(degree=3, held="budget", strength=30))
    during = solve(SolveRequest(scene, View(), plane_size=SIZE, settled=False, earlier_plane=first)).plane
    assert during.axis_weights == first.axis_weights
    assert during.framings[0].bounds.contains(during.geometries[0].outline).all()


@pytest.mark.parametrize("penalty", NORMS)
@pytest.mark.parametrize("loss", LOSSES)
def test_one_weight_against_the_others_shows_the_whole_budget(penalty, loss):
    picture = Picture(Recipe("moons", 60, noise=0.7), degree=6, loss=loss, penalty=penalty, strength=0.01)
    geometry, fit = picture.geometry, picture.fit
    (weight,) = geometry.plane.axis_weights
    others = np.delete(fit.weights, weight - 1)
    order = 1 if penalty == "l1" else 2
    assert geometry.optimum.position == pytest.approx(
        [np.linalg.norm(others, order), fit.weights[weight - 1]]
    )
    assert NORMS[penalty](geometry.outline) == pytest.approx(fit.budget)
    assert geometry.optimum.push == pytest.approx(-geometry.optimum.descent, abs=1e-6)
    assert geometry.budget_through(2 * geometry.optimum.position) == pytest.approx(2**order * fit.budget)


def test_under_l1_the_chosen_weight_is_0_and_leaves_its_corner_as_the_budget_grows():
    recipe = Recipe("moons", 60, noise=0.7, flipped=0.05)
    pictures = [Picture(replace(recipe, seed=seed), degree=6, strength=0.02) for seed in range(12)]
    chosen = [(picture.scene, picture.plane.axis_weights[0] - 1) for picture in pictures]
    assert all(scene.fitted().weights[weight] == 0 for scene, weight in chosen)
    enters = [
        any(scene.configured(strength=lam).fitted().weights[weight] for lam in np.geomspace(0.02, 0.002, 12))
        for scene, weight in chosen
    ]
    assert sum(enters) >= 10


def test_two_chosen_weights_give_a_slice():
    geometry = Picture(
        view=View(plane_view=PlaneView((1, 4))), degree=3, penalty="l2", strength=0.01
    ).geometry
    assert geometry.is_slice
    assert geometry.optimum.position.tolist() == geometry.fit.weights[[0, 3]].tolist()
    assert geometry.others == pytest.approx(np.square(np.delete(geometry.fit.weights, [0, 3])).sum())


def test_a_pair_that_no_longer_exists_is_chosen_afresh():
    assert Picture(view=View(plane_view=PlaneView((3, 7))), degree=1).geometry.pair == (
        1,
        2,
    )


@pytest.mark.parametrize("loss", LOSSES)
@pytest.mark.parametrize("stride", [0.01, 0.4])
def test_contours_stay_true_and_few_through_a_drag(loss, stride):
    picture = Picture(Recipe("moons", 40, noise=0.7), degree=3, loss=loss, penalty="l2", strength=0.01)
    vertices = len(picture.geometry.touching)
    for step, offset in enumerate(np.random.default_rng(0).normal(0, stride, (30, 2))):
        picture.drag(0, offset)
        geometry = picture.geometry
        if step % 10 == 9:
            assert picture.pixels_from(geometry.touching, geometry.optimum.position) < 0.25
            picture.assert_follows(geometry.touching, picture.fit.loss, pixels=1)
            picture.assert_follows(geometry.contours[2][1], geometry.contours[2][0], pixels=2.5)
            assert len(geometry.touching) < 3 * vertices


def test_under_l0_the_region_is_the_axes_and_the_optimum_is_the_best_point_on_them():
    picture = Picture(degree=1, penalty="l0", held="budget", strength=1)
    geometry = picture.geometry
    assert (geometry.region.budget, geometry.has_edge, geometry.optimum.lam) == (1, False, 0)
    on_axes = np.linspace(-8, 8, 41)[:, None, None] * np.eye(2)
    assert min(map(picture.loss, on_axes.reshape(-1, 2))) >= picture.fit.loss
    picture.assert_follows(geometry.touching, picture.fit.loss, pixels=1)


@pytest.mark.parametrize("penalty", NORMS)
def test_a_belief_stretches_the_region_and_the_arrows_still_cancel(penalty):
    scene = Scene.generated(CURVE_RECIPE, Settings(degree=3, penalty=penalty, belief="smooth", strength=1e-4))
    geometry = solve(
        SolveRequest(scene, View(plane_view=PlaneView((1, 3))), plane_size=SIZE)
    ).plane.geometries[0]
    spent = NORMS[penalty](geometry.outline[:, :1]) + 3**4 * NORMS[penalty](geometry.outline[:, 1:])
    assert spent + geometry.others == pytest.approx(geometry.fit.budget)
    assert geometry.optimum.push == pytest.approx(-geometry.optimum.descent, rel=1e-5)


@pytest.mark.parametrize("penalty", NORMS)
def test_a_vast_budget_still_shows_the_bowl(penalty):
    view = View(probe=Probe(1.0))
    picture = Picture(view=view, degree=1, loss="squared", penalty=penalty, held="budget", strength=1e308)
    assert picture.geometry.is_slack
    assert picture.bounds.extent.max() < 500


@pytest.mark.parametrize("lam", [3e-3, 3e-4, 3e-5])
@pytest.mark.parametrize("seed", range(4))
def test_where_the_hinge_loss_is_0_the_touching_contour_is_the_border_of_that_area(seed, lam):
    picture = Picture(Recipe("xor", 10, 0.1, seed=seed), degree=3, loss="hinge", strength=lam)
    line = picture.geometry.touching
    assert picture.fit.loss < 1e-9
    inside = picture.geometry.lowest.position
    for vertex in line[picture.bounds.contains(line)]:
        outward = 2.5 * picture.pixel * (vertex - inside) / np.hypot(*(vertex - inside))
        assert picture.loss(vertex - 3 * outward) < 1e-9 < picture.loss(vertex + outward)
