"""What lesson 1 says beyond its `claims`."""

import numpy as np

from regviz.studies.lift.lifting import study_lift
from regviz.studies.lift.trial import performance, read_values
from tests.lessons.claims import fitted, last, option_named, separation, step_of


def yours(stage):
    fit = fitted(stage)
    values = read_values(option_named(stage, "yours.values"), fit)
    return values, performance(stage.scene, fit, values)


def lifted(stage, kind, term=3):
    return last(study_lift(stage.scene, fitted(stage), kind, term))


def test_the_first_line_needs_moving_and_doubling_the_second_only_lowers_its_loss():
    doubling = step_of("lift", 2)
    (once, before), (twice, after) = yours(doubling.stage), yours(doubling.outcome)
    assert yours(step_of("lift", 1).stage)[1].train_error > 0.2
    assert twice.tolist() == (2 * once).tolist()
    assert before.train_error == after.train_error == 0
    assert after.loss < before.loss


def test_no_line_separates_the_four_points():
    task = step_of("lift", 3)
    assert (separation(task.stage).at(1), separation(task.outcome).at(1)) == (True, False)


def test_of_the_heights_on_offer_only_the_bowl_separates_the_rings():
    rings = step_of("lift", 4).outcome
    bowl = lifted(rings, option_named(rings, "lift3d.height"))
    assert bowl.mistakes == 0
    assert bowl.points[bowl.labels > 0, 2].max() < bowl.points[bowl.labels < 0, 2].min()
    assert lifted(rings, "term", 3).mistakes > 10
    # A height of x₁ + x₂ adds nothing to a line.
    assert separation(rings).at(1) is False


def test_the_fit_to_the_rings_leans_on_the_two_squares():
    sizes = np.abs(fitted(step_of("lift", 5).stage).weights)
    assert sizes[[2, 4]].min() > 10 * sizes[[0, 1, 3]].max()


def test_only_the_product_separates_xor_with_red_up():
    xor = step_of("lift", 6).outcome
    saddle = lifted(xor, option_named(xor, "lift3d.height"), option_named(xor, "lift3d.term"))
    assert saddle.mistakes == 0
    assert fitted(xor).weights[3] > 0
    assert min(lifted(xor, "term", square).mistakes for square in (2, 4)) > 10


def test_the_moons_are_separable_from_degree_three():
    assert separation(step_of("lift", 7).stage).works_from == 3
