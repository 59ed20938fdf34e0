"""What lesson 7 says beyond its `claims`."""

from dataclasses import replace

import numpy as np
import pytest

from regviz.studies.generalize.augmented import AugmentedRequest
from regviz.studies.generalize.risks import RisksRequest
from regviz.studies.generalize.shatter import ShatteringRequest
from regviz.studies.generalize.vc import vc_dimension
from tests.lessons.claims import answer, changed, fact, last, meets_goal, rises, step_of


@pytest.fixture(scope="module")
def risks():
    return last(RisksRequest(step_of("risks", 2).outcome.scene).run())


class TestRisks:
    def test_no_mistakes_does_worse_on_new_points_than_the_line(self, risks):
        step = step_of("risks", 1)
        line = fact(step.stage, "test_error")
        assert np.flatnonzero(risks.empirical == 0)[0] == step.outcome.scene.settings.degree
        for degree in (6, 7, 8, 9):
            assert fact(changed(step.stage, degree=degree), "test_error") > line + 0.03
            assert risks.expected[degree] > risks.expected[1]

    def test_no_step_shows_a_test_error_below_the_best_possible(self, risks):
        for number in (2, 5, 6, 7):
            step = step_of("risks", number)
            assert min(fact(each, "test_error") for each in (step.stage, step.outcome)) > risks.best_possible

    def test_the_degree_with_no_mistakes_is_not_the_best(self, risks):
        step = step_of("risks", 2)
        perfect, best = step.stage.scene.settings.degree, step.outcome.scene.settings.degree
        assert (perfect, risks.empirical[perfect]) == (7, 0)
        assert answer(step) == f"Degree {risks.expected.argmin()}" == f"Degree {best}"
        assert risks.verdicts[perfect] == ("overfits", best)
        assert risks.expected[perfect] > 1.5 * risks.expected[best]

    def test_a_line_shatters_three_points_and_misses_the_diagonals_of_four(self):
        step = step_of("risks", 3)
        three, four = (
            last(ShatteringRequest.of(each.scene.train.inputs, 1).run())
            for each in (step.stage, step.outcome)
        )
        assert (three.count(True), four.count(True), answer(step)) == (8, 14, "Fourteen")
        missed = {tuple(each.labels) for each in four.labellings if not each.separable}
        assert missed == {(1, -1, 1, -1), (-1, 1, -1, 1)}
        for xy in np.random.default_rng(0).uniform(-1, 1, (5, 4, 2)):
            assert last(ShatteringRequest.of(xy, 1).run()).count(False) >= 2

    def test_seven_points_need_degree_three(self):
        scene = step_of("risks", 4).outcome.scene
        assert (vc_dimension(2), len(scene.train), vc_dimension(scene.settings.degree)) == (6, 7, 10)
        assert last(ShatteringRequest.of(scene.train.inputs, 2).run()).count(False) > 0
        assert last(ShatteringRequest.of(scene.train.inputs, 3).run()).count(True) == 128

    def test_the_ceiling_holds_is_loose_and_picks_a_line(self, risks):
        scenes = [step_of("risks", number).stage.scene for number in (2, 5, 6, 7)]
        assert len({(each.recipe, replace(each.settings, degree=0)) for each in scenes}) == 1
        assert (risks.structural > risks.expected + 0.2).all()
        assert risks.structural[-1] > 1
        assert rises(risks.structural - risks.empirical)
        assert (np.diff(risks.empirical) <= 0).all()
        assert risks.structural.argmin() == scenes[2].settings.degree == 1

    def test_more_points_close_the_gap_from_both_sides(self, risks):
        scene = step_of("risks", 7).outcome.scene
        degree = scene.settings.degree
        many = last(RisksRequest(scene, highest=degree).run())
        own, new = many.empirical[degree], many.expected[degree]
        assert len(scene.train) == 2000
        assert risks.empirical[degree] < own < new < risks.expected[degree]
        assert new - own < 0.015
        assert many.structural[degree] < risks.structural[degree] / 2

    def test_the_augmented_error_would_choose_the_least_lambda(self):
        step = step_of("risks", 8)
        found = last(AugmentedRequest(step.outcome.scene).run())
        assert rises(-found.augmented)
        assert answer(step) == "The smallest"
        best = found.best.position
        assert 10 < best < len(found.lams) - 10
        assert found.dimension[0] < found.dimension[best] < found.dimension[-1] / 2

    def test_a_wide_range_of_lambda_rescues_the_high_degree(self):
        step = step_of("risks", 9)
        assert all(meets_goal(step, changed(step.stage, strength=lam)) for lam in (3e-6, 1e-5, 3e-5, 1e-4))
