"""Lasso paths and 10-fold validation on tables of many columns, beside glmnet and scikit-learn.

Everyone gets the same standardized matrix and the same 100 values of λ, and is timed by CPU time. Each peer
runs at its default tolerance, and at the loosest one that keeps every objective of the path within 1e-8 of
ours. A peer that takes over twice as long as we do is stopped, and its time is a lower bound, marked ">".

Finding those tolerances takes minutes, so they are kept in `_TOLERANCES`, and each run checks that they are
still accurate enough. `python -m benchmarks.columns` finds them again.
"""

from __future__ import annotations

import math
import time
import tracemalloc
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import glmnet
import numpy as np
from sklearn import config_context
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LogisticRegression, lars_path, lasso_path

import regviz
from benchmarks.timing import FAST_SKLEARN, SPAM
from regviz.core.arrays import Floats
from regviz.core.losses import LOSSES
from regviz.core.validation import fold_numbers

_ACCURACY = 1e-8
_FOLDS = 10
# A peer is stopped after this many times our own time.
_PATIENCE = 2.2
# Quick work is repeated for this many seconds, and its best time counts.
_REPEAT_SECONDS = 0.05

# A peer that is not listed runs only at its default: it is exact, or slower than we are even there.
_TOLERANCES = {
    ("diabetes, squared", "glmnet"): 1e-11,
    ("diabetes, squared", "lasso_path"): 1e-05,
    ("200 × 500, squared", "glmnet"): 1e-13,
    ("200 × 500, squared", "lasso_path"): 1e-06,
    ("200 × 500, logistic", "glmnet"): 1e-11,
    ("5,000 × 200, squared", "glmnet"): 1e-10,
    ("5,000 × 200, squared", "lasso_path"): 1e-05,
    ("5,000 × 200, logistic", "glmnet"): 1e-10,
}


@dataclass(frozen=True)
class _Table:
    """Standardized inputs with their targets. The targets are ±1 for the logistic loss."""

    name: str
    inputs: Floats
    targets: Floats
    loss: str
    lams: Floats

    @staticmethod
    def of(name: str, inputs: Floats, targets: Floats, loss: str) -> _Table:
        """Return the table with the values of λ that glmnet would choose."""
        inputs = np.asfortranarray((inputs - inputs.mean(axis=0)) / inputs.std(axis=0))
        slopes = LOSSES[loss].constant_fit(targets, fit_intercept=True)[1]
        lam_max = np.abs(slopes @ inputs).max() / len(inputs)
        least_share = 1e-2 if inputs.shape[1] > len(inputs) else 1e-4
        return _Table(f"{name}, {loss}", inputs, targets, loss, lam_max * np.geomspace(1, least_share, 100))

    @property
    def options(self) -> dict[str, str]:
        return {
            "task": "regression" if self.loss == "squared" else "classes",
            "penalty": "l1",
            "scale": "none",
        }

    def path(self) -> list[regviz.Fit]:
        return list(regviz.fit_path(self.inputs, self.targets, self.lams, **self.options))

    def validate(self) -> object:
        return regviz.cross_validate(self.inputs, self.targets, self.lams, folds=_FOLDS, **self.options)

    def losses(self, coefficients: Floats) -> Floats:
        """Return the mean loss for each row of (K, 1 + inputs) coefficients, with the intercept first."""
        scores = coefficients[:, 1:] @ self.inputs.T + coefficients[:, :1]
        return LOSSES[self.loss].value(self.targets, scores).mean(axis=1)


# Takes a table and a tolerance, and yields the coefficients along the path in blocks of rows.
_Peer = Callable[[_Table, float], Iterator[Floats]]


def _glmnet(table: _Table, tolerance: float) -> Iterator[Floats]:
    estimator, lams = (
        (glmnet.ElasticNet, table.lams / 2) if table.loss == "squared" else (glmnet.LogitNet, table.lams)
    )
    model = estimator(lambda_path=lams, standardize=False, n_splits=0, tol=tolerance, max_iter=10**8)
    model.fit(table.inputs, table.targets)
    weights = model.coef_path_.reshape(table.inputs.shape[1], -1)
    yield np.column_stack([model.intercept_path_.ravel(), weights.T])


def _lasso_path(table: _Table, tolerance: float) -> Iterator[Floats]:
    inputs, targets = _centred(table)
    is_tall = len(inputs) > inputs.shape[1]
    gram = {"precompute": inputs.T @ inputs, "Xy": targets @ inputs} if is_tall else {"precompute": False}
    options = {"alphas": table.lams / 2, "tol": tolerance, "max_iter": 10**6, "check_input": False}
    yield _with_intercepts(table, lasso_path(inputs, targets, **options, **gram)[1].T)


def _lars_path(table: _Table, tolerance: float) -> Iterator[Floats]:
    alphas = table.lams / 2
    options = {"Gram": "auto", "method": "lasso", "alpha_min": alphas[-1], "max_iter": 10**6, "copy_X": False}
    knots, _, weights = lars_path(*_centred(table), **options)
    yield _with_intercepts(table, np.array([np.interp(-alphas, -knots, row) for row in weights]).T)


def _logistic_regression(solver: str) -> _Peer:
    def path(table: _Table, tolerance: float) -> Iterator[Floats]:
        # liblinear penalises the intercept, but hardly at all with a large `intercept_scaling`.
        model = LogisticRegression(
            l1_ratio=1, solver=solver, tol=tolerance, warm_start=True, intercept_scaling=100
        )
        for lam in table.lams:
            model.set_params(C=1 / (lam * len(table.inputs))).fit(table.inputs, table.targets)
            yield np.append(model.intercept_, model.coef_)[None]

    return path


def _centred(table: _Table) -> tuple[Floats, Floats]:
    return np.asfortranarray(table.inputs - table.inputs.mean(axis=0)), table.targets - table.targets.mean()


def _with_intercepts(table: _Table, weights: Floats) -> Floats:
    return np.column_stack([table.targets.mean() - weights @ table.inputs.mean(axis=0), weights])


# For each loss, the peers with their default tolerances. LARS is exact, and has none.
_PEERS: dict[str, dict[str, tuple[_Peer, float]]] = {
    "squared": {"glmnet": (_glmnet, 1e-7), "lasso_path": (_lasso_path, 1e-4), "lars_path": (_lars_path, 0)},
    "logistic": {
        "glmnet": (_glmnet, 1e-7),
        "liblinear": (_logistic_regression("liblinear"), 1e-4),
        "saga": (_logistic_regression("saga"), 1e-4),
    },
}


def _random_table(rows: int, columns: int, loss: str) -> _Table:
    """Return Gaussian columns, of which ten matter. Any two have a correlation of 0.2."""
    random = np.random.default_rng(0)
    inputs = random.standard_normal((rows, columns)) + 0.5 * random.standard_normal((rows, 1))
    scores = inputs[:, :10] @ np.resize([1.0, -1.0], 10) + 2 * random.standard_normal(rows)
    return _Table.of(f"{rows:,} × {columns}", inputs, scores if loss == "squared" else np.sign(scores), loss)


def _tables() -> Iterator[_Table]:
    yield _Table.of("diabetes", *load_diabetes(return_X_y=True), "squared")
    for shape in ((200, 500), (5000, 200)):
        yield from (_random_table(*shape, loss) for loss in _PEERS)
    if SPAM.exists():
        # The first column marks test rows, and the last holds the label.
        cells = np.loadtxt(SPAM, delimiter=",", skiprows=1)
        yield _Table.of("spam", cells[:, 1:-1], 2 * cells[:, -1] - 1, "logistic")


def _peer_validation(peer: _Peer, table: _Table, tolerance: float) -> Iterator[Floats]:
    """Yield the held-out losses on the folds that `regviz.cross_validate` uses."""
    folds = fold_numbers(table.targets, _FOLDS, 0, stratified=table.loss == "logistic")
    for fold in range(_FOLDS):
        train, test = (
            replace(table, inputs=table.inputs.T[:, rows].copy().T, targets=table.targets[rows])
            for rows in (folds != fold, folds == fold)
        )
        yield from map(test.losses, peer(train, tolerance))


@dataclass(frozen=True)
class _Timing:
    """The best CPU time of some work, and what it yielded, or None if it was stopped."""

    ms: float
    parts: list | None

    def __str__(self) -> str:
        digits = f"{self.ms:,.0f}" if self.ms >= 100 else f"{self.ms:.3g}"
        return digits if self.parts is not None else f"> {digits}"


def _timed(work: Callable[[], Iterable[object]], limit_ms: float = math.inf) -> _Timing:
    seconds: list[float] = []
    while sum(seconds) < _REPEAT_SECONDS:
        start = time.process_time()
        parts = []
        for part in work():
            # The last part may be slow, and still gives a whole result.
            if parts and (elapsed_ms := 1000 * (time.process_time() - start)) > limit_ms:
                return _Timing(elapsed_ms, None)
            parts.append(part)
        seconds.append(time.process_time() - start)
    return _Timing(1000 * min(seconds), parts)


def _excess(table: _Table, parts: list[Floats], fits: list[regviz.Fit]) -> float:
    """Return the most by which a peer's objective exceeds ours, relatively. It may never be much lower."""
    coefficients = np.vstack(parts)
    if len(coefficients) < len(fits):
        return math.inf
    objectives = table.losses(coefficients) + table.lams * np.abs(coefficients[:, 1:]).sum(axis=1)
    excess = objectives / [fit.objective for fit in fits] - 1
    if excess.min() < -_ACCURACY or any(fit.status != "optimal" for fit in fits):
        raise AssertionError(f"{table.name}: our path is not optimal")
    return float(excess.max())


def _comparison(table: _Table) -> Iterator[str]:
    """Yield a line for each peer and tolerance, with the times for the path and for validation."""
    path = _timed(table.path)
    validation = _timed(lambda: [table.validate()])
    yield f"| {table.name} | regviz | – | – | {path} | | {validation} | |"
    for name, (peer, default) in _PEERS[table.loss].items():
        accurate = _TOLERANCES.get((table.name, name), default)
        for tolerance in dict.fromkeys((accurate, default)):
            peer_path = _timed(lambda p=peer, t=tolerance: p(table, t), _PATIENCE * path.ms)
            peer_validation = _timed(
                lambda p=peer, t=tolerance: _peer_validation(p, table, t), _PATIENCE * validation.ms
            )
            excess = None if peer_path.parts is None else _excess(table, peer_path.parts, path.parts)
            if tolerance == _TOLERANCES.get((table.name, name)) and excess > _ACCURACY:
                raise AssertionError(f"{table.name}: {name} needs a tolerance below {tolerance:g}")
            cells = (
                name,
                f"{tolerance:g}{' (default)' if tolerance == default else ''}" if tolerance else "–",
                "–" if excess is None else f"{excess:.0e}",
                peer_path,
                f"{peer_path.ms / path.ms:.1f}",
                peer_validation,
                f"{peer_validation.ms / validation.ms:.1f}",
            )
            yield f"| | {' | '.join(map(str, cells))} |"


def _growth() -> Iterator[str]:
    """Yield the time and the peak memory of a path, also at ten times the rows and ten times the columns."""
    for loss in _PEERS:
        for shape in ((2000, 30), (20_000, 30), (2000, 300)):
            table = _random_table(*shape, loss)
            timing = _timed(table.path)
            tracemalloc.start()
            table.path()
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            yield f"| {table.name} | {timing} | {peak / 1e6:.1f} | {table.inputs.nbytes / 1e6:.1f} |"


def report() -> str:
    """Run the comparisons, and return their tables."""
    lines = [
        "| Table | Solver | Tolerance | Excess | Path, ms | Times ours | Validation, ms | Times ours |",
        "|---|---|---|--:|--:|--:|--:|--:|",
    ]
    with config_context(**FAST_SKLEARN), warnings.catch_warnings(action="ignore"):
        for table in _tables():
            lines += _comparison(table)
    lines += ["", "| Table | Path, ms | Peak memory, MB | The table, MB |", "|---|--:|--:|--:|", *_growth()]
    return "\n".join(lines)


def _print_tolerances() -> None:
    """Print the entries of `_TOLERANCES`: the loosest power of ten at which each peer is accurate."""
    for table in _tables():
        fits = table.path()
        for name, (peer, _) in _PEERS[table.loss].items():
            if (table.name, name) in _TOLERANCES:
                tolerances = (10.0**-power for power in range(2 if name == "lasso_path" else 7, 20))
                loosest = next(
                    t for t in tolerances if _excess(table, list(peer(table, t)), fits) <= _ACCURACY
                )
                print(f'    ("{table.name}", "{name}"): {loosest:g},', flush=True)


if __name__ == "__main__":
    _print_tolerances()
