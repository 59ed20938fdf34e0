"""What the panels of Explore and the status line say, against an independent calculation."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import Probe, View
from regviz.studies.boundary.overfitting import may_overfit, study_overfitting
from regviz.studies.geometry.balls import BallRequest
from regviz.studies.geometry.kkt import kkt_point
from regviz.studies.geometry.plane_choice import PlaneChoice
from regviz.studies.geometry.region import angle_of
from regviz.studies.geometry.resamples import ResamplesRequest
from regviz.studies.geometry.surface import SurfaceRequest
from regviz.studies.lift.lifting import PLANE_LAMBDA, study_lift
from regviz.studies.lift.separation import Separation, study_separation
from regviz.studies.lift.trial import study_trial
from regviz.studies.solution import SolveRequest, solve
from regviz.ui.panels.boundary import text as boundary_text
from regviz.ui.panels.geometry import balls, surface, zeros
from regviz.ui.panels.geometry import text as geometry_words
from regviz.ui.panels.geometry.conditions import kkt_conditions
from regviz.ui.panels.lift import lift3d, yours
from regviz.ui.panels.lift import text as lift_text
from regviz.ui.shell.status import status_text
from tests.scenes import clean_moons
from tests.sentences.explore_reference import Reference, printed, shown, values_of
from tests.varied import COUNT, varied_scenes

SIZE = (120, 100)


def last(study):
    return list(study)[-1].result


def solved(scene):
    return solve(SolveRequest(scene, View()))


@cache
def solutions():
    return [solved(scene) for scene in varied_scenes()]


def geometry_of(solution, **view):
    request = SolveRequest(
        solution.scene, View(**view), plane_size=SIZE, earlier_fits=solution.fits, is_solved=True
    )
    return solve(request).plane.geometries[0]


def boundary_sentence(solution):
    rival = last(study_overfitting(solution.scene, solution.fit)) if may_overfit(solution) else None
    return boundary_text.sentence(solution, rival)


def lift_sentence(solution):
    scene = solution.scene
    known = (
        Separation()
        if scene.task == "regression"
        else last(study_separation(scene.train, scene.settings.degree))
    )
    return lift_text.sentence(solution, known)


def assert_reached(sentences, *phrases):
    if COUNT >= 200:
        assert [phrase for phrase in phrases if not any(phrase in each for each in sentences)] == []


class TestNamedCases:
    def test_zeros_does_not_call_a_balanced_pull_harder_than_the_push(self):
        scene = Scene.generated(CURVE_RECIPE, Settings(degree=3, strength=0.005))
        words = zeros.sentence(last(ResamplesRequest(scene, 10, 0, PlaneChoice((1,))).run()))
        assert words.startswith("No L1 refit gives a zero here: a weight stays at 0 only if")

    def test_l0_is_not_said_to_bound_the_weights(self):
        scene = Scene.generated(Recipe("blobs", 20), Settings(degree=1, penalty="l0"))
        assert "L0 does not limit their size" in geometry_words.sentence(geometry_of(solved(scene)))

    def test_the_mistakes_of_the_squared_loss_are_not_blamed_on_the_penalty(self):
        scene = Scene.generated(Recipe(noise=0.3), Settings(loss="squared", strength=1e-12))
        assert "but the squared loss can miss some" in lift_sentence(solved(scene))

    @pytest.mark.parametrize(("turn", "stretch", "holds"), [(0.7, 1, False), (0, 0.5, False), (0, 1, True)])
    def test_stationarity_is_ticked_only_where_the_arrows_cancel(self, turn, stretch, holds):
        solution = solved(clean_moons())
        probe = Probe(angle_of(geometry_of(solution).optimum.position) + turn, stretch)
        ticks = [each[0] for each in kkt_conditions(kkt_point(geometry_of(solution, probe=probe)))]
        assert ticks == [holds, True, True, True]

    def test_a_gap_that_no_penalty_closes_is_not_called_overfitting(self):
        noise = Scene.generated(Recipe("overlapping", 30, flipped=0.5), Settings(degree=6, strength=1e-9))
        solution = solved(noise)
        assert solution.errors[1] - solution.errors[0] > 0.4
        assert "overfit" not in boundary_sentence(solution)

    def test_no_curve_passes_through_two_points_above_each_other(self):
        points = Points.of_curve(np.array([0.0, 0.0, 1.0]), np.array([0.0, 1.0, 1.0]))
        assert "every point" not in lift_sentence(solved(Scene.of(points, Settings(), "regression")))

    def test_the_status_line_counts_weights_as_the_lift_does(self):
        solution = solved(clean_moons().configured(penalty="l2", off=(0, 1)))
        assert status_text(solution).startswith("Solved fit: ")
        assert "weights at 0: 0 of 7" in status_text(solution)
        assert lift_sentence(solution).startswith("7 weights, none of them 0.")

    def test_within_a_held_budget_a_tie_in_the_penalized_loss_is_not_as_good(self):
        scene = Scene.generated(Recipe("blobs"), Settings(1, loss="hinge", held="budget", strength=0.1))
        found = last(study_trial(scene, scene.fitted(), np.zeros(3)))
        assert found.yours.objective == pytest.approx(found.optimum.objective)
        assert yours.sentence(found).startswith("Not the optimum: your loss E is")


@pytest.mark.slow
def test_the_status_line():
    said = []
    for solution in solutions():
        scene, fit, words = solution.scene, solution.fit, status_text(solution)
        said.append(words)
        reference, values = Reference(scene), values_of(fit)
        assert printed("weights at 0: # of #", words) == [np.sum(values[1:] == 0), len(values) - 1]
        assert printed("train loss #", words) == [shown(reference.loss(values), 4)]
        if scene.task == "classes":
            assert printed("train error #", words) == [
                shown(reference.errors(values, scene.train).mean(), 9, 6e-4)
            ]
        if len(scene.test):
            error = reference.errors(values, scene.test).mean()
            expected = (
                ("test loss #", shown(error, 4))
                if scene.task == "regression"
                else ("test error #", shown(error, 9, 6e-4))
            )
            assert printed(expected[0], words) == [expected[1]]
        if numbers := printed("budget used up, λ = #, C = #", words):
            assert numbers[1] == shown(reference.omega(values))
            assert numbers[scene.settings.held == "budget"] == shown(scene.settings.strength)
        if "not used up" in words:
            assert reference.omega(values) < scene.settings.strength
        if "no finite optimum" in words and scene.settings.penalty != "l0":
            assert reference.is_separable()
        if numbers := printed("subset, Ω = #", words):
            assert numbers == [reference.omega(values)]
    assert_reached(said, "budget used up", "not used up", "no penalty", "no finite optimum", "best subset")


def assert_overfits(solution, error):
    """Some larger λ must have this test error, two paired standard errors below the fit's."""
    scene, reference = solution.scene, Reference(solution.scene)
    own = reference.errors(values_of(solution.fit), scene.test)
    assert reference.errors(values_of(solution.fit), scene.train).mean() < own.mean()
    lams = [lam for lam in 10.0 ** np.arange(1, -9, -1) if lam > solution.fit.lam]
    rivals = [
        reference.errors(values_of(scene.with_fit_options(lam=lam).fitted()), scene.test) for lam in lams
    ]
    gains = own - min(rivals, key=np.mean)
    assert error == shown(own.mean() - gains.mean(), least=6e-4)
    assert gains.mean() > 2 * gains.std(ddof=1) / np.sqrt(len(gains))


@pytest.mark.slow
def test_the_boundary():
    said = []
    for solution in solutions():
        scene, words = solution.scene, boundary_sentence(solution)
        said.append(words)
        reference, values = Reference(scene), values_of(solution.fit)
        errors = reference.errors(values, scene.train)
        assert ("constant" in words) == (not values[1:].any())
        if scene.task == "regression":
            assert printed("mean squared error is #", words) == [shown(errors.mean())]
            assert printed("has size #", words) in (None, [shown(np.abs(values[1:]).max())])
        elif errors.any():
            assert printed("gets # of # training", words) == [errors.sum(), len(errors)]
        else:
            assert printed("gets all # training", words) == [len(errors)]
        if numbers := printed("support points (#)", words):
            assert numbers == [np.sum(reference.targets * (reference.design @ values) <= 1 + 1e-6)]
        if "overfits" in words:
            assert_overfits(solution, *printed("test points (#)", words))
    assert_reached(said, "no boundary", "all", "has size", "support", "a larger λ", "a penalty does")


@pytest.mark.slow
def test_the_lift():
    said = []
    for solution in solutions():
        scene, words = solution.scene, lift_sentence(solution)
        said.append(words)
        reference, values = Reference(scene), values_of(solution.fit)
        if len(values) > 2:
            counts = printed("# weights, # of them", words) or [*printed("# weights, none", words), 0]
            assert counts == [len(values) - 1, np.sum(values[1:] == 0)]
        if scene.task == "regression":
            assert ("every point" in words) == (np.linalg.matrix_rank(reference.design) == len(scene.train))
            continue
        assert ("not separable" in words.lower()) != reference.is_separable()
        least = printed("from degree # on", words) or ("no lower one" in words and [scene.settings.degree])
        if least and "too close" not in words and "perhaps" not in words:
            assert [Reference(scene, int(least[0]) - k).is_separable() for k in (0, 1)] == [True, False]
        if ", but the" in words:
            assert reference.errors(values, scene.train).any()
        if "the penalty accepts some mistakes" in words:
            unpenalised = scene.configured(regularized=False).fitted()
            assert not reference.errors(values_of(unpenalised), scene.train).any()
    assert_reached(
        said, "every point", "only from", "accepts some mistakes", "squared loss", "no lower", "as they are"
    )


def directions_of(geometry, values, reference):
    """The change in the coefficients along each axis, worked out from the fit's values alone."""
    directions = np.eye(len(values))[list(geometry.pair)]
    if not geometry.plane.has_rest:
        return directions
    rest = np.where(reference.counted & ~directions[0].astype(bool), values, 0)
    rest = rest / geometry.optimum.position[0] if rest.any() else geometry.plane.directions[0]
    return np.vstack([rest, directions])


def assert_geometry(solution, geometry, words):
    scene, fit, places = solution.scene, solution.fit, list(geometry.pair)
    reference, values = Reference(scene), values_of(fit)
    held = np.where(np.isin(np.arange(len(values)), places), 0, values)
    if numbers := printed("other weights (#) are held, and use # of C = #", words):
        assert numbers[:2] == [reference.counted.sum() - len(places), shown(reference.omega(held))]
    if "neither weight is 0" in words or "is not 0" in words:
        assert values[places].all()
    if "all weights but" in words:
        assert not held[reference.counted].any()
    if "Every weight shown is exactly 0" in words or "allows none" in words:
        assert not values[reference.counted if geometry.plane.has_rest else places].any()
    if "no weight is worth it" in geometry_words.headline(geometry):
        assert not values[reference.counted].any()
    if "stops them" in words:
        assert scene.with_fit_options(penalty="l1", lam=0.01).fitted().status == "optimal"
        assert not scene.settings.regularized
    if scene.loss_name != "hinge" and fit.status == "optimal":
        assert_slopes(solution, geometry, words)


def assert_slopes(solution, geometry, words):
    scene, fit, places = solution.scene, solution.fit, list(geometry.pair)
    reference, values = Reference(scene), values_of(fit)
    directions, unit = directions_of(geometry, values, reference), 1e-7 * np.abs(reference.targets).max()
    slopes = directions @ reference.gradient(values)
    share = {"l1": 1, "elastic": 0.5}.get(scene.settings.penalty, 0)
    if numbers := printed("would save only # of loss, and costs #", words):
        zero = next(place for place in places if values[place] == 0)
        assert numbers == [shown(abs(reference.gradient(values)[zero]), least=unit), shown(share * fit.lam)]
        assert numbers[0] <= numbers[1]
    if "cancel" in words:
        pushes = fit.lam * directions @ (share * np.sign(values) + 2 * (1 - share) * values)
        assert -slopes == pytest.approx(pushes, rel=1e-3, abs=unit)
    if "price of one more unit" in geometry_words.headline(geometry) and fit.loss > 1e-6 and fit.lam > 1e-5:
        less, more = (scene.with_fit_options(budget=k * fit.used).fitted().loss for k in (0.999, 1.001))
        # The least loss is convex in C, so its slope lies between those of the two chords.
        step, slack = 0.001 * fit.used, 1e-7 * max(fit.loss, 1)
        assert fit.loss - more - slack <= fit.lam * step <= less - fit.loss + slack
    if "sits at the least loss" in words or "not used up" in words or "has the least loss" in words:
        assert slopes == pytest.approx(0, abs=10 * unit)


def assert_probe(solution, geometry, words):
    """The conditions and the sentence must both be about the probe."""
    reference, point, fit = Reference(solution.scene), kkt_point(geometry), solution.fit
    directions = directions_of(geometry, values_of(fit), reference)
    moved = (
        values_of(fit) + (geometry.probe.position - geometry.optimum.position)[: len(directions)] @ directions
    )
    values = reference.placed(moved, (), moved)
    assert (point.loss, point.used) == (
        shown(reference.loss(values), least=1e-7),
        shown(reference.omega(values)),
    )
    assert point.is_stationary == ("two arrows cancel" in words or "nothing to cancel" in words)
    if point.is_stationary:
        assert (point.loss, point.lam) == (shown(fit.loss, 6), shown(fit.lam))
    if solution.scene.loss_name != "hinge" and solution.scene.settings.penalty == "l2":
        slopes, at = directions @ reference.gradient(values), directions @ values
        unit = 1e-6 * np.abs(reference.targets).max() + 1e-3 * np.linalg.norm(slopes)
        assert point.residual == shown(np.linalg.norm(slopes + 2 * point.lam * at), least=unit)
        if numbers := printed("Here # of", words):
            assert numbers == [shown(np.linalg.norm(slopes - at * (slopes @ at) / (at @ at)), least=unit)]


@pytest.mark.slow
def test_the_geometry_and_its_conditions():
    said = []
    for index, solution in enumerate(solutions()):
        geometry = geometry_of(solution)
        said.append(geometry_words.sentence(geometry))
        assert_geometry(solution, geometry, said[-1])
        if not geometry.has_edge or solution.fit.status != "optimal":
            continue
        assert all(holds for holds, _, _ in kkt_conditions(kkt_point(geometry)))
        turn, stretch = [(0.7, 1.0), (0, 0.5), (0, 1.0)][index % 3]
        probed = geometry_of(solution, probe=Probe(angle_of(geometry.optimum.position) + turn, stretch))
        if probed.probe is not None:
            said.append(geometry_words.sentence(probed))
            assert_probe(solution, probed, said[-1])
    assert_reached(
        said,
        "is exactly 0: a unit",
        "No corner",
        "a side",
        "single point",
        "not used up",
        "L0",
        "stops them",
    )
    assert_reached(said, "Slide on", "until they cancel", "two arrows cancel", "points into the region")


@pytest.mark.slow
def test_your_own():
    said = []
    for index, solution in enumerate(solutions()):
        scene, fit, reference = solution.scene, solution.fit, Reference(solution.scene)
        best = values_of(fit)
        values = best * [0.0, 0.7, 1.05][index % 3]
        said.append(words := yours.sentence(last(study_trial(scene, fit, values))))
        loss_gap = reference.loss(values) - reference.loss(best)
        gap = loss_gap + (fit.lam or 0) * (reference.omega(values) - reference.omega(best))
        if numbers := printed("Ω = # is over the budget C = #", words):
            assert numbers == [shown(reference.omega(values)), shown(scene.settings.strength)]
            assert reference.omega(values) > scene.settings.strength
        if numbers := printed("your loss E is # higher", words):
            assert numbers == [shown(loss_gap)]
        if numbers := printed("E + λΩ is # higher", words):
            assert numbers == [shown(gap)]
            assert ("loss is lower" in words) == (loss_gap < 0)
        if "as good as" in words:
            assert (loss_gap if scene.settings.held == "budget" else gap) <= 1e-8 * fit.objective + 1e-15
    assert_reached(said, "over the budget", "your loss E is", "loss is lower", "your E + λΩ", "there is none")


@pytest.mark.slow
def test_the_lift_in_3d():
    said = []
    for index, solution in enumerate(each for each in solutions() if each.scene.task == "classes"):
        scene, kind, reference = solution.scene, ["fit", "radius"][index % 2], Reference(solution.scene)
        lifted = last(study_lift(scene, solution.fit, kind, 3))
        said.append(words := lift3d.sentence(lifted, 1.0))
        values = values_of(solution.fit)
        if "raises no point" in words:
            assert np.ptp(reference.design[:, 3:] @ values[3:]) < 1e-9
            continue
        wrong = (printed("gets # wrong", words) or [0])[0]
        if kind == "fit":
            assert wrong == reference.errors(values, scene.train).sum()
        if scene.loss_name == "hinge":
            continue
        counts = {2: printed("gets # of", words)[0], **({3: wrong} if kind == "radius" else {})}
        for axes, count in counts.items():
            margins = reference.targets * reference.ridge_scores(lifted.points[:, :axes], PLANE_LAMBDA)
            assert np.sum(margins < -1e-3) <= count <= np.sum(margins < 1e-3)
    assert_reached(said, "raises no point", "the solved fit is a flat", "fitted likewise", "all separated")


def with_convex_penalty():
    scenes = [
        each.scene for each in solutions() if each.scene.settings.regularized and each.fit.penalty.convex
    ]
    return [scene for scene in scenes if Reference(scene).counted.sum() >= 2]


def loss_in_plane(reference, plane, position):
    with np.errstate(over="ignore", invalid="ignore"):
        return reference.loss(reference.placed(plane.coefficients_at(position), (), position))


@pytest.mark.slow
def test_any_p():
    said, angles = [], np.arange(24) * np.pi / 12
    for index, scene in enumerate(with_convex_penalty()):
        fit, reference, p = scene.fitted(), Reference(scene), [0.5, 1, 2, np.inf, 4][index % 5]
        if not fit.budget:
            continue
        ball = last(BallRequest(scene, fit, p, SIZE).run())
        plane = ball.geometry.plane
        said.append(words := balls.sentence(ball))
        least = loss_in_plane(reference, plane, ball.optimum)
        assert ball.loss == shown(least, 4, 1e-7)
        assert np.linalg.norm(ball.optimum, p) <= ball.radius * (1 + 1e-9)
        rays = np.column_stack([np.cos(angles), np.sin(angles)]).round(12)
        edge = ball.radius * rays / np.linalg.norm(rays, p, axis=1)[:, None]
        if "changes nothing" in words:
            edge = ball.optimum + 0.1 * edge
        assert min(loss_in_plane(reference, plane, at) for at in edge) >= least * (1 - 1e-4) - 1e-7
        for symbol, weight in zip(geometry_words.axis_symbols(ball.geometry), ball.optimum, strict=True):
            assert weight == 0 or f"so {symbol} is exactly 0" not in words
            assert weight != 0 or "both weights stay" not in words
        assert ("not convex" in words) == (p < 1)
        assert ("s counts as one weight" in words) == (reference.counted.sum() > 2)
    assert_reached(
        said, "changes nothing", "is exactly 0", "of the square", "both weights stay", "Nothing holds"
    )


@pytest.mark.slow
def test_why_zeros():
    said = []
    for scene in with_convex_penalty():
        found = last(ResamplesRequest(scene, 2, 0).run())
        said.append(words := zeros.sentence(found))
        reference = Reference(replace(scene, settings=scene.settings.with_penalty("l1")))
        fit, plane = found.l1.geometry.fit, found.l1.geometry.plane
        values, refits = values_of(fit), plane.coefficients_at(found.l1.optima)
        spent = np.array([reference.omega(refit) for refit in refits])
        assert (spent <= fit.budget * (1 + 1e-6)).all()
        assert "A dot inside" in words or (spent >= 0.99 * fit.budget).all()
        with_zero = (refits[:, list(plane.axis_weights)] == 0).any(axis=1).sum()
        assert printed("# of # fits", zeros.count_text(found.l1)) == [with_zero, 2]
        if "does not push" in words:
            assert reference.omega(values) <= scene.settings.strength
            assert reference.loss(values) == shown(scene.configured(regularized=False).fitted().loss, 6, 1e-9)
            continue
        assert ("No L1 refit" in words) == (with_zero == 0)
        assert ("every weight 0" in words) == (reference.omega(values) == 0)
        if scene.loss_name != "hinge" and fit.status == "optimal":
            pulls = np.abs(reference.gradient(values))[reference.counted & (values == 0)]
            assert (pulls <= fit.lam * 1.001 + 1e-7 * np.abs(reference.targets).max()).all()
    assert_reached(
        said, "does not push", "No L1 refit", "holds a weight there", "every weight 0", "A dot inside"
    )


@pytest.mark.slow
def test_loss_surface():
    said = []
    for scene in with_convex_penalty():
        fit, reference = scene.fitted(), Reference(scene)
        found = last(SurfaceRequest(scene, fit).run())
        said.append(words := surface.sentence(found))
        plane, lowest = found.geometry.plane, found.geometry.lowest
        at_fit = reference.loss(values_of(fit))
        assert found.floor < at_fit < found.ceiling
        if stated := printed("with a loss of #", words):
            assert stated == [shown(at_fit, 3, 1e-9)]
            assert (
                min(loss_in_plane(reference, plane, at) for at in found.edge[::12, :2])
                >= at_fit * (1 - 1e-5) - 1e-9
            )
        if stated := printed("goes down to #", words):
            assert stated == [shown(loss_in_plane(reference, plane, lowest.position), 3, 1e-7)]
            assert reference.omega(plane.coefficients_at(lowest.position)) > fit.budget
        if "keeps falling" in words and fit.lam:
            assert loss_in_plane(reference, plane, lowest.position) < at_fit
        if "λ = 0" in words:
            assert at_fit == shown(scene.configured(regularized=False).fitted().loss, 6, 1e-9)
    assert_reached(said, "goes down to", "keeps falling", "almost the least", "λ = 0", "single point")
