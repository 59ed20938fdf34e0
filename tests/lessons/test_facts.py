import math
import warnings

from regviz.lessons.facts import FACTS, value_of
from regviz.scene.scene import first_curve
from regviz.scene.view import View
from regviz.studies.solution import SolveRequest, solve


def test_a_test_point_far_away_gives_an_infinite_loss_and_no_warning():
    solution = solve(SolveRequest(first_curve().added([0, 1e200], 1, as_test=True), View()))
    with warnings.catch_warnings(action="error"):
        values = {name: value_of(name, solution, View()) for name in FACTS}
    assert values["test_loss"] == math.inf
