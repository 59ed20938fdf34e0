"""The lines of an exported script that solve the problem, with scikit-learn or with cvxpy.

They expect the design matrix `X` and the targets `y` to be defined, and they set the coefficients `w`.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from regviz.files.estimators import Estimator
from regviz.files.peer_problem import PeerProblem

_CVXPY_LOSSES = {
    "squared": "cp.sum_squares(y - X @ w)",
    "logistic": "cp.sum(cp.logistic(-cp.multiply(y, X @ w)))",
    "exponential": "cp.sum(cp.exp(-cp.multiply(y, X @ w)))",
    "hinge": "cp.sum(cp.pos(1 - cp.multiply(y, X @ w)))",
}
# Numbers are written with this many significant digits.
_DIGITS = 12
# Columns with larger entries than this are scaled for cvxpy.
_LARGEST_FEATURE = 100


@dataclass(frozen=True)
class SolverCode:
    """Lines of Python with the import that they need, and whether they can be trusted to reach the fit."""

    import_line: str
    lines: list[str]
    reaches_fit: bool


def solver_code(problem: PeerProblem) -> SolverCode:
    """Return scikit-learn code where that reaches the fit, and otherwise the code that comes nearest."""
    if not len(problem.columns):
        return SolverCode("", ["w = np.zeros(0)"], reaches_fit=True)
    estimator = problem.estimator
    if estimator is not None and problem.estimator_reaches_fit:
        return _scikit_learn(problem, estimator)
    # Newton's method and the SVD are quick, and no less exact than cvxpy. The others can run for hours.
    is_direct = not problem.mix and problem.fit.loss_name != "hinge"
    return _scikit_learn(problem, estimator) if estimator is not None and is_direct else _cvxpy(problem)


def _scikit_learn(problem: PeerProblem, estimator: Estimator) -> SolverCode:
    lines = []
    if problem.lam:
        given = f"N = {problem.count} and λ = {problem.lam:.{_DIGITS}g}"
        lines.append(f"# Here {next(iter(estimator.numbers))} = {estimator.formula}, with {given}.")
    if problem.budget is not None:
        lines.append(f"# That λ is the multiplier of the budget, {problem.budget:.{_DIGITS}g}.")
    lines.append(f"model = {estimator.call(_DIGITS)}")
    if estimator.needs_version_1_8:
        lines += [
            "if model.get_params().get('penalty') == 'l2':  # scikit-learn before 1.8 ignores l1_ratio",
            "    model.set_params(penalty='elasticnet')",
        ]
    if problem.has_free_intercept:
        lines += ["model.fit(X[:, 1:], y)", "w = np.append(model.intercept_, model.coef_)"]
    else:
        lines.append("w = model.fit(X, y).coef_.ravel()")
    return SolverCode(
        f"from {estimator.module} import {estimator.name}", lines, problem.estimator_reaches_fit
    )


def _cvxpy(problem: PeerProblem) -> SolverCode:
    lines = ["w = cp.Variable(X.shape[1])"]
    if np.abs(problem.sample_matrix).max() > _LARGEST_FEATURE:
        lines[0] += " / np.abs(X).max(axis=0, initial=1)  # so that the solver sees no vast columns"
    lines.append(f"total_loss = {_CVXPY_LOSSES[problem.fit.loss_name]}")
    arguments = "cp.Minimize(total_loss)"
    if problem.lam:
        lines += [_factors_line(problem), f"penalty = {_penalty(problem.mix)}"]
        if problem.budget is None:
            lines.append(f"lam = {problem.lam:.{_DIGITS}g}")
            arguments = "cp.Minimize(total_loss + len(y) * lam * penalty)"
        else:
            arguments += f", [penalty <= {problem.budget:.{_DIGITS}g}]"
    lines += [
        f"problem = cp.Problem({arguments})",
        "problem.solve(cp.CLARABEL, accept_unknown=True)",
        "w = w.value",
    ]
    return SolverCode("import cvxpy as cp", lines, problem.cvxpy_reaches_fit)


def _factors_line(problem: PeerProblem) -> str:
    """Return the line that defines `gamma`, the penalty factor of each coefficient."""
    factors = problem.factors
    if (factors[1:] == 1).all():
        source = "np.ones(X.shape[1])" if factors[0] else "np.append(0, np.ones(X.shape[1] - 1))"
    else:
        source = f"np.array({factors.tolist()})"
    return f"gamma = {source}  # how much each weight counts in the penalty"


def _penalty(mix: float) -> str:
    """Return the cvxpy expression for a penalty with this share of L1."""
    parts = ((mix, "gamma @ cp.abs(w)"), (1 - mix, "gamma @ cp.square(w)"))
    return " + ".join(
        term if share == 1 else f"{share:.{_DIGITS}g} * {term}" for share, term in parts if share
    )
