"""The picture can be read at rest and in every frame of every drag, on 500 seeded scenes."""

from dataclasses import replace

import numpy as np
import pytest

from regviz.scene.curves import CURVES
from regviz.scene.generators import GENERATORS, Recipe
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import View
from regviz.studies.base.lambda_range import lambda_range
from regviz.studies.geometry.close_up import CLOSE_UP_SHARE
from regviz.studies.solution import SolveRequest, solve
from tests.varied import COUNT

SIZE = (548, 366)
SCENES = COUNT * 5 // 2
STEPS = 6


def seeded_scene(seed):
    """A preset or 2 to 30 clicked points, at degree 1 to 15, with λ anywhere on its slider."""
    random = np.random.default_rng([12, seed])
    settings = Settings(
        degree=int(random.integers(1, 16)),
        loss=str(random.choice(["logistic", "squared", "hinge", "exponential"], p=[0.55, 0.15, 0.15, 0.15])),
        penalty=str(random.choice(["l1", "l2", "elastic"], p=[0.45, 0.45, 0.1])),
    )
    if seed % 10 < 5:
        scene = Scene.generated(Recipe(str(random.choice(list(GENERATORS))), 60, 0.7, 0.05, seed), settings)
    elif seed % 10 == 5:
        scene = Scene.generated(Recipe(str(random.choice(list(CURVES))), 15, 0.06, seed=seed), settings)
    else:
        inputs = random.uniform(-1.1, 1.1, (random.integers(2, 31), 2))
        scores = inputs[:, 0] * (inputs[:, 1] if seed % 2 else 1) + 0.2 * random.standard_normal(len(inputs))
        targets = np.where(scores > 0, RED, BLUE)
        targets[:2] = RED, BLUE
        scene = replace(Scene.empty(settings), train=Points(inputs, targets))
    low, high = np.log(lambda_range(scene))
    return scene.configured(strength=float(np.exp(random.uniform(low, high))))


def frame(scene, earlier=None, view=None, **options):
    """Return the next solution as the model would ask for it. It may still be easing."""
    starts = {} if earlier is None else {"earlier_fits": earlier.fits, "earlier_plane": earlier.plane}
    return solve(
        SolveRequest(scene, view or View(), plane_size=options.pop("size", SIZE), **starts, **options)
    )


def drags(solution):
    """Yield the scenes along a drag of λ, of C, of the region's edge and of a point."""
    scene, geometry = solution.scene, solution.plane.geometries[0]
    low, high = lambda_range(scene)
    yield [scene.configured(strength=lam) for lam in np.geomspace(high, low, STEPS).tolist()]
    budget = geometry.fit.used or 1.0
    yield [
        scene.configured(held="budget", strength=budget * k) for k in np.geomspace(0.01, 30, STEPS).tolist()
    ]
    bounds = solution.plane.framings[0].bounds
    places = np.linspace(0.02, 1, STEPS)[:, None] * bounds.high
    yield [scene.configured(held="budget", strength=geometry.budget_through(place)) for place in places]
    first = np.arange(scene.point_count) == 0
    yield [scene.moved(first, np.array([0.25, -0.2]) * step) for step in range(1, STEPS + 1)]


def assert_readable(plane):
    for geometry, framing in zip(plane.geometries, plane.framings, strict=True):
        bounds, forces = framing.bounds, geometry.optimum
        height = bounds.extent[1]
        arrows = framing.arrow_scale * np.array([forces.descent, forces.push])
        assert bounds.contains(forces.position)
        if geometry.fit.lam:
            assert bounds.contains(forces.position + arrows).all()
        if geometry.fit.lam and forces.descent.any():
            assert 0.1 <= np.hypot(*arrows.T).max() / height <= 1 / 3
        if geometry.fit.used and not geometry.is_slack:
            assert bounds.contains(geometry.outline).all()
            assert np.ptp(geometry.outline[:, geometry.plane.dimensions - 1]) >= height / 4


def visible_height(geometry, bounds):
    """The height of the touching contour's visible part, as a share of the view's."""
    line = geometry.touching
    seen = np.empty((0, 2)) if line is None else line[bounds.contains(line)]
    return np.ptp(seen[:, 1]) / bounds.extent[1] if len(seen) else 0.0


def contour_shares(scenes):
    """For L1 and L2 with an active constraint: the contour's share of the plot, and with any close-up."""
    shares = []
    for solution in (frame(scene) for scene in scenes if scene.settings.penalty != "elastic"):
        if solution.fit.lam and solution.fit.used:
            plane, (close_up,) = solution.plane, solution.plane.close_ups
            whole = visible_height(plane.geometries[0], plane.framings[0].bounds)
            close = CLOSE_UP_SHARE * visible_height(close_up.geometry, close_up.bounds) if close_up else 0
            shares.append((whole, max(whole, close)))
    assert len(shares) > 350
    return np.array(shares).T


@pytest.mark.slow
@pytest.mark.parametrize("part", range(10))
def test_every_frame_of_every_drag_is_readable(part):
    for seed in range(part * SCENES // 10, (part + 1) * SCENES // 10):
        resting = frame(seeded_scene(seed))
        assert_readable(resting.plane)
        for scenes in drags(resting):
            solution = resting
            for scene in scenes:
                solution = frame(scene, solution, settled=False, easing_seconds=0.016)
                assert solution.plane.axis_weights == resting.plane.axis_weights, seed
                assert_readable(solution.plane)
        assert_readable(frame(solution.scene, solution).plane)


@pytest.mark.slow
def test_with_the_default_loss_the_touching_contour_is_large_in_most_resting_scenes():
    scenes = [seeded_scene(seed) for seed in range(550)]
    whole, _ = contour_shares(
        scene.configured(loss="logistic") for scene in scenes if scene.task == "classes"
    )
    assert np.mean(whole >= 0.2) >= 0.85


@pytest.mark.slow
def test_with_any_loss_the_contour_or_its_close_up_is_large_in_most_resting_scenes():
    _, either = contour_shares(map(seeded_scene, range(500)))
    assert np.mean(either >= 0.2) >= 0.85


@pytest.mark.parametrize("held", ["lam", "budget"])
@pytest.mark.parametrize("seed", range(6))
def test_side_by_side_each_region_has_a_view_of_its_own(seed, held):
    scene = seeded_scene(seed).configured(penalty="l1", held=held, strength=0.01 if held == "lam" else 5.0)
    plane = frame(scene, view=View(both_norms=True), size=(250, 366)).plane
    assert len(plane.geometries) == 2
    assert_readable(plane)


def test_the_view_stands_still_for_a_small_change_and_eases_for_200_ms_after_a_large_one():
    scene = Scene.generated(Recipe("moons", 60, 0.7), Settings(degree=6, held="budget", strength=5.0))
    resting = frame(scene)
    small = frame(scene.configured(strength=4.0), resting, settled=False, easing_seconds=0.016)
    assert small.plane.framings[0].bounds == resting.plane.framings[0].bounds

    solution, heights = small, []
    while not heights or solution.plane.is_easing:
        solution = frame(scene.configured(strength=1.6), solution, settled=False, easing_seconds=0.016)
        heights.append(solution.plane.framings[0].bounds.extent[1])
    assert 150 <= 16 * len(heights) <= 260
    assert (np.diff(heights) < 0).all()
