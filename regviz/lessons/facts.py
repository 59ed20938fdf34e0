"""The numbers that a lesson can quote or ask for. A condition only compares two: nothing is evaluated."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.text import InputError, Text
from regviz.scene.prior_width import NOISE_OPTION
from regviz.scene.view import View
from regviz.studies.panel_options import OPTIONS
from regviz.studies.solution import Solution

PLACEHOLDER = re.compile(r"\{([a-z_][a-z_0-9.]*)\}")
_WEIGHT = re.compile(r"(w|push)([1-9][0-9]{0,2})")
_CONDITION = re.compile(r"\s*([\w.+-]+)\s*(==|!=|<=|>=|<|>)\s*([\w.+-]+)\s*")
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "==": lambda a, b: math.isclose(a, b, rel_tol=1e-6),
    "!=": lambda a, b: not math.isclose(a, b, rel_tol=1e-6),
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}


@dataclass(frozen=True)
class Fact:
    read: Callable[[Solution, Fit], float | None]
    kind: Literal["number", "count", "share"] = "number"


def _test_loss(solution: Solution, fit: Fit) -> float | None:
    inputs, targets = solution.scene.test.inputs, solution.scene.test.targets
    return (
        float(LOSSES[fit.loss_name].value(targets, fit.decision_function(inputs)).mean())
        if len(targets)
        else None
    )


def _rate(solution: Solution, which: int) -> float | None:
    return None if solution.scene.task == "regression" else solution.errors[which]


FACTS = {
    "lambda": Fact(lambda _, fit: fit.lam),
    "budget": Fact(lambda _, fit: fit.budget),
    "prior_width": Fact(lambda solution, fit: solution.scene.prior_width(fit.lam or 0.0)),
    NOISE_OPTION: Fact(lambda solution, _: solution.scene.settings.noise_variance),
    "used": Fact(lambda _, fit: fit.used),
    "loss": Fact(lambda _, fit: fit.loss),
    "test_loss": Fact(_test_loss),
    "objective": Fact(lambda _, fit: fit.objective),
    "l1_share": Fact(lambda _, fit: fit.penalty.l1, "share"),
    "l2_share": Fact(lambda _, fit: fit.penalty.l2, "share"),
    "intercept": Fact(lambda _, fit: fit.intercept),
    "norm": Fact(lambda _, fit: math.hypot(*fit.weights)),
    "largest": Fact(lambda _, fit: float(np.abs(fit.weights).max(initial=0))),
    "degree": Fact(lambda _, fit: fit.lift.degree, "count"),
    "weights": Fact(lambda _, fit: len(fit.weights) - len(fit.off), "count"),
    "nonzero": Fact(lambda _, fit: int(np.count_nonzero(fit.weights)), "count"),
    "zeros": Fact(lambda _, fit: int(np.count_nonzero(fit.weights == 0)) - len(fit.off), "count"),
    "points": Fact(lambda solution, _: len(solution.scene.train), "count"),
    "mistakes": Fact(
        lambda s, _: None if s.wrong is None else int(s.wrong[: len(s.scene.train)].sum()), "count"
    ),
    "support": Fact(lambda s, _: None if s.support is None else int(s.support.sum()), "count"),
    "train_error": Fact(lambda solution, _: _rate(solution, 0), "share"),
    "test_error": Fact(lambda solution, _: _rate(solution, 1), "share"),
    "optimal": Fact(lambda _, fit: int(fit.status == "optimal"), "count"),
    "unbounded": Fact(lambda _, fit: int(fit.status == "unbounded"), "count"),
}


def is_fact(name: str) -> bool:
    """A name with a dot is a knob's, which only the window can vouch for."""
    return name in FACTS or bool(_WEIGHT.fullmatch(name)) or bool(re.fullmatch(r"[a-z]\w*\.\w+", name))


def value_of(name: str, solution: Solution | None, view: View) -> float | None:
    """None where it has no value just now."""
    if name in OPTIONS:
        value = OPTIONS[name].read(view.options)
        return None if isinstance(value, str) else float(value)
    fit = None if solution is None else solution.fit
    if solution is None or fit is None:
        return None
    if match := _WEIGHT.fullmatch(name):
        values = fit.weights if match[1] == "w" else np.abs(fit.gradient)
        return float(values[int(match[2]) - 1]) if int(match[2]) <= len(values) else None
    return FACTS[name].read(solution, fit) if name in FACTS else None


@dataclass(frozen=True)
class Condition:
    left: str | float
    comparison: str
    right: str | float

    @staticmethod
    def parse(text: str) -> Condition:
        match = _CONDITION.fullmatch(text)
        if match is None:
            raise InputError(Text("“{text}” is not a comparison such as “zeros >= 2”.", text=text[:60]))
        return Condition(_operand(match[1]), match[2], _operand(match[3]))

    def __str__(self) -> str:
        return f"{self.left} {self.comparison} {self.right}"

    def holds(self, solution: Solution | None, view: View) -> bool:
        left, right = (
            value_of(each, solution, view) if isinstance(each, str) else each
            for each in (self.left, self.right)
        )
        return left is not None and right is not None and _COMPARISONS[self.comparison](left, right)


def checked_fact(name: str) -> str:
    if not is_fact(name):
        raise InputError(
            Text(
                "There is no number called “{name}”. There are: {known}.",
                name=name[:40],
                known=", ".join([*FACTS, "w1", "push1"]),
            )
        )
    return name


def _operand(text: str) -> str | float:
    try:
        return float(text)
    except ValueError:
        return checked_fact(text)
