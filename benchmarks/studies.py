"""The noise experiment beside scikit-learn's Ridge, and how soon each Generalize view has a picture."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.polynomial.legendre import legvander
from sklearn import config_context
from sklearn.linear_model import Ridge

from benchmarks.timing import FAST_SKLEARN, Row, median_ms
from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import PRESET_BOUNDS
from regviz.studies.generalize import noise
from regviz.studies.generalize.augmented import AugmentedRequest
from regviz.studies.generalize.risks import RisksRequest
from regviz.studies.generalize.shatter import ShatteringRequest
from regviz.studies.generalize.spread import SpreadRequest
from regviz.studies.generalize.variance import VarianceRequest

DEGREE, POINTS, TARGET = 15, 30, noise.NoiseLevel(15, 0.5)
PARTS = 10
RIDGE_SOLVERS = ("svd", "cholesky")


def _noise_experiment() -> Row:
    """Both do all 1,000 data sets, a tenth at a time and in turn."""
    size, powers = noise.DATA_SETS // PARTS, 1 / (2 * np.arange(DEGREE + 1) + 1)
    found: dict[str, dict[int, np.ndarray]] = {name: {} for name in ("ours", *RIDGE_SOLVERS)}

    def ours(part: int) -> None:
        data = noise.draw_data_sets(TARGET, POINTS, size, part)
        found["ours"][part] = noise.RidgeFits(data.x, DEGREE).expected_errors(data, TARGET.variance)

    def peer(solver: str, part: int) -> None:
        # Ridge takes one alpha for each target, so one call on copies of y fits every λ.
        model = Ridge(alpha=POINTS * noise.LAMS, fit_intercept=False, solver=solver)
        data = noise.draw_data_sets(TARGET, POINTS, size, part)
        copies = np.repeat(data.y[:, :, None], len(noise.LAMS), axis=2)
        designs = legvander(data.x, DEGREE)
        weights = np.array([model.fit(design, y).coef_ for design, y in zip(designs, copies, strict=True)])
        found[solver][part] = (weights - data.coefficients[:, None]) ** 2 @ powers + TARGET.variance

    with config_context(**FAST_SKLEARN):
        peers = [partial(peer, solver) for solver in RIDGE_SOLVERS]
        ours_ms, *peers_ms = median_ms(ours, *peers, runs=PARTS, block=1)
    for solver in RIDGE_SOLVERS:
        np.testing.assert_allclose([*found[solver].values()], [*found["ours"].values()], rtol=1e-6)
    peer_ms, solver = min(zip(peers_ms, RIDGE_SOLVERS, strict=True))
    work = "Noise experiment, 1,000 data sets × 50 λ at degree 15"
    return Row(work, PARTS * ours_ms, f"scikit-learn Ridge {solver}, all λ in one call", PARTS * peer_ms, 20)


def rows() -> Iterator[Row]:
    yield _noise_experiment()

    # A new seed each time, so that nothing is remembered from the run before.
    def classes(seed: int) -> Scene:
        return Scene.generated(Recipe(seed=seed), Settings())

    def curve(seed: int) -> Scene:
        return Scene.generated(replace(CURVE_RECIPE, seed=seed), Settings(degree=10, penalty="l2"))

    views = {
        "risks": lambda seed: RisksRequest(classes(seed).configured(regularized=False)).run(),
        "augmented": lambda seed: AugmentedRequest(classes(seed)).run(),
        "spread": lambda seed: SpreadRequest.of(classes(seed), 25, PRESET_BOUNDS, (350, 215)).run(),
        "shatter": lambda seed: ShatteringRequest.of(classes(seed).train.inputs[:5], 1).run(),
        "variance": lambda seed: VarianceRequest.of(curve(seed)).run(),
        "noise": lambda seed: noise.NoiseRequest(DEGREE, POINTS).run(),
    }
    for name, study in views.items():
        [taken] = median_ms(lambda seed, study=study: next(study(seed)), runs=7, block=1)
        yield Row(f"First picture of `{name}`", taken, "the limit", 100, 1)
