import numpy as np
import pytest

from regviz.scene.points import Points
from regviz.studies.lift.separation import study_separation


def stripes(changes):
    """Along a line, a polynomial needs one degree for each change of colour."""
    x = np.linspace(-1, 1, changes + 1)
    return Points(np.column_stack([x, np.zeros_like(x)]), (-1.0) ** np.arange(changes + 1))


@pytest.mark.parametrize("asked", [0, 1, 4, 15])
@pytest.mark.parametrize("changes", [1, 2, 6])
def test_it_finds_the_least_degree(changes, asked):
    *partial, last = study_separation(stripes(changes), asked)
    assert (last.progress, last.result.finished) == (1, True)
    assert (last.result.fails_up_to, last.result.works_from) == (changes - 1, changes)
    assert all(step.progress < 1 for step in partial)
    assert [*partial, last][0].result.at(asked) == (asked >= changes)


def test_one_place_with_both_colours_is_never_separable():
    points = stripes(1).joined(Points(np.array([[-1.0, 0.0]]), np.array([-1.0])))
    assert list(study_separation(points, 3))[-1].result.fails_up_to == 15
