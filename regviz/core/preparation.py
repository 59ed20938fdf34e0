"""The link between callers and solvers: check the arguments of `fit`, lift the points, and report the result.

Call everything here with NumPy's warnings off. Extreme input may overflow, and the results are checked for
it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.columns import DataColumn, check_table_size, input_names_of
from regviz.core.features import BASES, Lift, identity_scale
from regviz.core.frames import Names, named_inputs
from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.problem import Problem, SolverResult, TaskName
from regviz.core.result import Fit
from regviz.core.solvers.column_space import ColumnSpace, column_space, polynomial_column_space
from regviz.core.solvers.dispatch import Solver, refit_subset, solver_for
from regviz.core.solvers.homotopy import LassoPath
from regviz.core.solvers.subsets.search import Subset
from regviz.core.solvers.tall_ridge import suits_old_hessian
from regviz.core.text import InputError, Text

ScaleOption = str | Sequence[float] | Sequence[Sequence[float]] | None


@dataclass(eq=False)
class PreparedProblem:
    """Checked and lifted points with their model, ready to be solved at any λ or budget.

    `full_problem` has a column for the intercept and for every term. `problem` is what the solvers get: it
    lacks the terms that are switched `off`, which are numbered from 0 without the intercept.
    """

    inputs: Floats
    task: TaskName
    lift: Lift
    full_problem: Problem
    loss_name: str
    penalty_name: str
    mix: float
    off: tuple[int, ...]

    def __post_init__(self) -> None:
        factors = self.full_problem.factors[1:]
        factors.setflags(write=False)
        # The fields that all fits of this problem share.
        self._fit_fields: dict[str, Any] = {
            "task": self.task,
            "lift": self.lift,
            "loss_name": self.loss_name,
            "penalty_name": self.penalty_name,
            "penalize_intercept": not self.full_problem.has_free_intercept,
            "mix": self.mix,
            "off": self.off,
            "factors": factors,
            "input_names": input_names_of(self.lift.columns),
        }
        self.problem = self.full_problem
        self._columns: Indices | slice = slice(None)
        if self.off:
            self._columns = np.delete(np.arange(len(self.full_problem.factors)), np.add(self.off, 1))
            self.problem = self.full_problem.with_columns(self._columns)

    def with_rows(self, rows: Indices | Mask) -> PreparedProblem:
        """Return the same model on some of the points. The map from x to u stays that of all the points."""
        return replace(self, inputs=self.inputs[rows], full_problem=self.full_problem.with_rows(rows))

    def solver(self, start: SolverResult | None) -> Solver:
        """Return a solver for `problem`."""
        return solver_for(self.problem, self._column_space, start)

    def fit_subset(self, subset: Subset, lam: float, budget: float | None, start: Floats) -> Fit:
        """Return the L0 fit that uses this subset of the columns of `problem`. `start` is a warm start."""
        return self.to_fit(refit_subset(self.problem, self._column_space, subset, lam, start), None, budget)

    def warm_start(self, fit: Fit | None) -> SolverResult | None:
        """Turn an earlier fit into a start for the solver, with its weights cut or padded to this degree."""
        if fit is None:
            return None
        if not isinstance(fit, Fit):
            raise InputError(Text("start must be an earlier Fit, not {kind}", kind=type(fit).__name__))
        w = np.zeros(len(self.full_problem.factors))
        w[0] = fit.intercept
        w[1 : len(fit.weights) + 1] = fit.weights[: len(w) - 1]
        return SolverResult(
            w[self._columns], fit.lam or 0.0, fit.status, None, fit.w_below_lam_max, fit.hessian
        )

    def to_fit(self, result: SolverResult, lam_max: float | None, budget: float | None = None) -> Fit:
        """Turn a solver's result into a `Fit`. Pass `budget` if one was given instead of λ."""
        problem = self.full_problem
        # Adding 0 turns −0.0 into 0.0.
        w = result.w + 0.0
        if self.off:
            w = np.zeros(len(problem.factors))
            w[self._columns] += result.w
        mean_loss, derivatives, _ = problem.loss.mean_and_derivatives(problem.targets, problem.scores(w))
        if result.subgradients is not None:
            derivatives = result.subgradients
        gradient = derivatives.dot(problem.matrix) / len(derivatives)
        omega = problem.omega(w)
        for array in (w, gradient):
            array.setflags(write=False)
        return self._new_fit(
            weights=w[1:],
            intercept=float(w[0]),
            lam=result.lam if budget is None or problem.penalty.convex else None,
            budget=omega if budget is None else budget,
            used=omega,
            loss=mean_loss,
            objective=mean_loss + result.lam * omega if result.lam else mean_loss,
            status=result.status,
            gradient=gradient[1:],
            intercept_gradient=float(gradient[0]),
            lam_max=lam_max,
            w_below_lam_max=result.w_below_lam_max,
            hessian=result.hessian if suits_old_hessian(self.problem) else None,
        )

    def to_fits(self, path: LassoPath, lams: Floats, lam_max: float | None) -> Iterator[Fit]:
        """Yield a `Fit` for each optimum on a path of the full problem. `lams` may go on beyond its end."""
        for array in (path.w, path.gradient):
            array.setflags(write=False)
        numbers = (values.tolist() for values in (lams, path.w[:, 0], path.loss, path.omega))
        for weights, gradient, lam, intercept, loss, omega in zip(
            path.w[:, 1:], path.gradient[:, 1:], *numbers, strict=False
        ):
            yield self._new_fit(
                weights=weights,
                intercept=intercept,
                lam=lam,
                budget=omega,
                used=omega,
                loss=loss,
                objective=loss + lam * omega,
                status="optimal",
                gradient=gradient,
                intercept_gradient=0.0,
                lam_max=lam_max,
                w_below_lam_max=None,
                hessian=None,
            )

    def _new_fit(self, **fields: Any) -> Fit:
        """Return a `Fit` with these fields and the shared ones."""
        # A frozen dataclass sets its fields one by one, which would take longer than a small path does.
        fit = object.__new__(Fit)
        vars(fit).update(self._fit_fields, **fields)
        return fit

    def _column_space(self, rows: Mask | slice) -> ColumnSpace:
        """With every term switched on, the model is all polynomials, whose space is found more accurately."""
        if self.off:
            return column_space(self.problem.matrix[rows])
        unit = self.lift.to_unit(self.inputs[rows])
        return polynomial_column_space(
            unit.reshape(len(unit), -1), self.lift.degree, len(self.problem.factors)
        )


def prepare_problem(
    points: ArrayLike,
    targets: ArrayLike,
    *,
    task: str | None = None,
    names: Names | None = None,
    degree: int = 1,
    basis: str = "monomial",
    loss: str | None = None,
    penalty: str = "l2",
    mix: float = 0.5,
    scale: ScaleOption = None,
    penalize_intercept: bool = False,
    off: Iterable[int] = (),
    factors: ArrayLike | None = None,
) -> PreparedProblem:
    """Check these arguments of `fit`, and lift the points. Raise `InputError` for a bad argument."""
    task = checks.checked_task(task, points)
    inputs, columns = named_inputs(points, names)
    target_values = checks.checked_examples(targets, len(inputs), task)
    is_regression = task == "regression"
    if loss is None:
        loss = "squared" if is_regression else "logistic"
    loss_function = checks.checked_choice(loss, LOSSES, "loss")
    if is_regression and loss != "squared":
        raise InputError(Text("regression takes the squared loss, not {loss}", loss=loss))
    checks.checked_choice(basis, BASES, "basis")
    mix = checks.checked_fraction(mix, "mix")
    degree = checks.checked_degree(degree, curve=inputs.shape[1] == 1)
    if is_table(task, inputs.shape[1], columns):
        check_lift_size(len(inputs), Lift(degree, basis, identity_scale(inputs.shape[1]), columns))
    lift = Lift(degree, basis, checks.checked_scale(scale, inputs), columns)
    matrix = lift.design(inputs)
    n_terms = matrix.shape[1] - 1
    all_factors = _default_factors(n_terms, checks.checked_flag(penalize_intercept, "penalize_intercept"))
    if factors is not None:
        all_factors = np.append(all_factors[0], checks.checked_factors(factors, n_terms))
    penalty_function = checks.checked_choice(penalty, PENALTIES, "penalty").with_mix(mix)
    problem = Problem(matrix, target_values, loss_function, penalty_function, all_factors)
    if not problem.rms_row_norm < np.inf:
        raise InputError(
            Text("the points are too large for degree {degree} on this scale: use minmax", degree=degree)
        )
    off = checks.checked_off(off, n_terms)
    return PreparedProblem(inputs, task, lift, problem, loss, penalty, mix, off)


def is_table(task: TaskName, input_count: int, columns: Sequence[DataColumn]) -> bool:
    """Return whether a problem is neither two classes in a plane nor a curve."""
    plotted_inputs = 2 if task == "classes" else 1
    return input_count != plotted_inputs or any(column.categories for column in columns)


def check_lift_size(rows: int, lift: Lift) -> None:
    """Refuse a table with too many inputs, terms or cells."""
    check_table_size(rows, lift.input_count)
    check_table_size(rows, lift.term_count)


@cache
def _default_factors(n_terms: int, penalize_intercept: bool) -> Floats:
    """Return the penalty factors of the intercept and of each term. The array is shared, and so read-only."""
    factors = np.append(1.0 if penalize_intercept else 0.0, np.ones(n_terms))
    factors.setflags(write=False)
    return factors
