"""`regviz fit` beside a pandas and scikit-learn script, as whole processes, on a CSV of 100,000 points."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.datasets import make_moons

from benchmarks.timing import Row, median_ms

_COUNT = 100_000
_LAMBDA = 1e-4
_DEGREES = (1, 6)
_MAIN = Path(__file__).parents[1] / "main.py"

# The same problem: axes mapped to [-1, 1], monomials, mean logistic loss + λ·Σw².
_PEER = """
import json, sys
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

table, degree, lam = pd.read_csv(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])
unit = MinMaxScaler((-1, 1)).fit_transform(table[["x", "y"]])
features = PolynomialFeatures(degree, include_bias=False).fit_transform(unit)
model = LogisticRegression(C=1 / (2 * lam * len(table)), solver="newton-cholesky", tol=1e-6)
model.fit(features, table["label"])
errors = int((model.predict(features) != table["label"]).sum())
print(json.dumps({"weights": model.coef_[0].tolist(), "errors": errors}))
"""


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "moons.csv"
        table = np.column_stack(make_moons(_COUNT, noise=0.3, random_state=0))
        np.savetxt(path, table, fmt="%.17g", delimiter=",", header="x,y,label", comments="")
        for degree in _DEGREES:
            yield _race(path, degree)


def _race(path: Path, degree: int) -> Row:
    ours = [_MAIN, "fit", path, "--json", "--degree", degree, "--lambda", _LAMBDA]
    peer = ["-c", _PEER, path, degree, _LAMBDA]
    np.testing.assert_allclose(_weights(ours), _weights(peer), atol=1e-3)
    ours_ms, peer_ms = median_ms(lambda _: _weights(ours), lambda _: _weights(peer), runs=5, block=1)
    work = f"Read and fit a CSV of {_COUNT:,} rows, degree {degree}, whole process"
    return Row(work, ours_ms, "pandas and scikit-learn", peer_ms, target=2)


def _weights(arguments: list[object]) -> list[float]:
    return json.loads(subprocess.check_output([sys.executable, *map(str, arguments)]))["weights"]
