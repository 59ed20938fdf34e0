"""The one-weight fits agree with the closed forms of soft-thresholding and of ridge regression."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from regviz.studies.geometry.shrinkage import ShrinkageRequest


@given(lam=st.floats(0, 3), z=st.floats(-2, 2))
@example(lam=0.0, z=0.3)
@example(lam=3.0, z=-1.5)
def test_the_fitted_weights_follow_the_closed_forms(lam, z):
    [step] = ShrinkageRequest(lam).run()
    soft_thresholded = np.sign(z) * max(abs(z) - lam / 2, 0)
    assert step.result.weight_at("l1", z) == pytest.approx(soft_thresholded, abs=1e-9)
    assert step.result.weight_at("l2", z) == pytest.approx(z / (1 + lam), abs=1e-9)


@pytest.mark.parametrize("lam", np.linspace(0.1, 3, 30))
def test_only_l1_gives_exact_zeros_and_just_within_the_threshold(lam):
    [step] = ShrinkageRequest(lam).run()
    z, weights = step.result.plain_weights, step.result.weights
    assert (weights["l1"][np.abs(z) <= lam / 2] == 0).all()
    assert weights["l1"][np.abs(z) > lam / 2 + 1e-9].all()
    assert weights["l2"][z != 0].all()
