"""Between a caller and the solvers: arguments become a `Problem`, and a `Solution` becomes a `Fit`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.features import BASES, Lift
from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.problem import Problem, Solution, TaskName
from regviz.core.result import Fit
from regviz.core.solvers.solve import Solver, solver_for
from regviz.core.solvers.span import Span, column_span, polynomial_span
from regviz.core.text import InputError, Text

ScaleOption = str | Sequence[float] | Sequence[Sequence[float]]


@dataclass(eq=False)
class Task:
    """Checked and lifted points, to be solved at any λ or C.

    `whole` has a column for every term, and `problem` only for the intercept and the terms switched on.
    Use it with NumPy's warnings off: extreme input may overflow, which is looked for in the results.
    """

    inputs: Floats
    lift: Lift
    whole: Problem
    loss_name: str
    penalty_name: str
    mix: float
    off: tuple[int, ...]
    task: TaskName

    def __post_init__(self) -> None:
        self.problem = self.whole
        self._columns: Indices | slice = slice(None)
        if self.off:
            self._columns = np.delete(np.arange(len(self.whole.factors)), np.add(self.off, 1))
            self.problem = self.whole.with_columns(self._columns)

    @staticmethod
    def posed(
        points: ArrayLike,
        targets: ArrayLike,
        *,
        task: str | None = None,
        degree: int = 1,
        basis: str = "monomial",
        loss: str | None = None,
        penalty: str = "l2",
        mix: float = 0.5,
        scale: ScaleOption = "minmax",
        penalize_intercept: bool = False,
        off: Iterable[int] = (),
        factors: ArrayLike | None = None,
    ) -> Task:
        task = checks.checked_task(task, points)
        inputs, values = checks.checked_examples(points, targets, task)
        curve = task == "regression"
        loss = ("squared" if curve else "logistic") if loss is None else loss
        chosen_loss = checks.checked_choice(loss, LOSSES, "loss")
        if curve and loss != "squared":
            raise InputError(Text("a curve takes the squared loss, not {loss}", loss=loss))
        checks.checked_choice(basis, BASES, "basis")
        mix = checks.checked_share(mix, "mix")
        lift = Lift(checks.checked_degree(degree, curve=curve), basis, checks.checked_scale(scale, inputs))
        matrix = lift.design(inputs)
        count = matrix.shape[1] - 1
        all_factors = _even_factors(count, checks.checked_flag(penalize_intercept, "penalize_intercept"))
        if factors is not None:
            all_factors = np.append(all_factors[0], checks.checked_factors(factors, count))
        chosen_penalty = checks.checked_choice(penalty, PENALTIES, "penalty").mixed(mix)
        whole = Problem(matrix, values, chosen_loss, chosen_penalty, all_factors)
        if not whole.row_size < np.inf:
            raise InputError(
                Text(
                    "the points are too large for degree {degree} on this scale: use minmax",
                    degree=lift.degree,
                )
            )
        off = () if isinstance(off, tuple) and not off else checks.checked_off(off, count)
        return Task(inputs, lift, whole, loss, penalty, mix, off, task)

    def with_rows(self, rows: Indices | Mask) -> Task:
        """Some of the points, on the same map."""
        return replace(self, inputs=self.inputs[rows], whole=self.whole.with_rows(rows))

    def solver(self, start: Solution | None) -> Solver:
        return solver_for(self.problem, self._span, start)

    def as_start(self, start: Fit | None) -> Solution | None:
        """Its weights, cut or padded to this degree. From another basis or scale they are a poor guess."""
        if start is None:
            return None
        if not isinstance(start, Fit):
            raise InputError(Text("start must be an earlier Fit, not {kind}", kind=type(start).__name__))
        w = np.zeros(len(self.whole.factors))
        w[0], w[1 : len(start.weights) + 1] = start.intercept, start.weights[: len(w) - 1]
        return Solution(w[self._columns], start.lam or 0.0, start.status, None, start.entry)

    def reported(self, found: Solution, lam_max: float | None, budget: float | None = None) -> Fit:
        whole = self.whole
        # Adding 0 turns −0.0 into 0.0.
        w = found.w + 0.0
        if self.off:
            w = np.zeros(len(whole.factors))
            w[self._columns] += found.w
        mean_loss, slopes, _ = whole.loss.expansion(whole.targets, whole.scores(w))
        gradient = (slopes if found.slopes is None else found.slopes).dot(whole.matrix) / len(slopes)
        used, factors = whole.omega(w), whole.factors[1:]
        for array in (w, gradient, factors):
            array.setflags(write=False)
        return Fit(
            weights=w[1:],
            intercept=float(w[0]),
            lam=found.lam if budget is None or whole.penalty.convex else None,
            budget=used if budget is None else budget,
            used=used,
            loss=mean_loss,
            objective=mean_loss + found.lam * used if found.lam else mean_loss,
            status=found.status,
            gradient=gradient[1:],
            intercept_gradient=float(gradient[0]),
            lam_max=lam_max,
            task=self.task,
            lift=self.lift,
            loss_name=self.loss_name,
            penalty_name=self.penalty_name,
            penalize_intercept=bool(whole.factors[0]),
            mix=self.mix,
            off=self.off,
            factors=factors,
            entry=found.entry,
        )

    def _span(self, rows: Mask | slice) -> Span:
        if self.off:
            return column_span(self.problem.matrix[rows])
        unit = self.lift.to_unit(self.inputs[rows])
        return polynomial_span(unit.reshape(len(unit), -1), self.lift.degree)


@cache
def _even_factors(count: int, penalize_intercept: bool) -> Floats:
    factors = np.append(penalize_intercept, np.ones(count))
    factors.setflags(write=False)
    return factors
