"""The numbers that a lesson can name, and conditions on them.

A lesson's text quotes such a number as {name}. Its claims and goals are conditions, each of which compares
two numbers or names. No expression is ever evaluated.
"""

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

# A name in braces within a lesson's text.
PLACEHOLDER = re.compile(r"\{([a-z_][a-z_0-9.]*)\}")
# w3 is the third weight, and push3 is the size of the loss's derivative by it.
_WEIGHT = re.compile(r"(w|push)([1-9][0-9]{0,2})")
_OPTION_NAME = re.compile(r"[a-z]\w*\.\w+")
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
    """A number that a lesson can name.

    `read` returns its value for a solved scene and its fit, or None if it has none there. `kind` says how it
    is printed: a "share" is printed as a percentage.
    """

    read: Callable[[Solution, Fit], float | None]
    kind: Literal["number", "count", "share"] = "number"


def _test_loss(solution: Solution, fit: Fit) -> float | None:
    test = solution.scene.test
    if not len(test):
        return None
    return float(LOSSES[fit.loss_name].value(test.targets, fit.decision_function(test.inputs)).mean())


def _train_error(solution: Solution, fit: Fit) -> float | None:
    return solution.errors[0] if fit.task == "classes" else None


def _test_error(solution: Solution, fit: Fit) -> float | None:
    return solution.errors[1] if fit.task == "classes" else None


def _mistake_count(solution: Solution, fit: Fit) -> int | None:
    return None if solution.wrong is None else int(solution.wrong[: len(solution.scene.train)].sum())


def _support_count(solution: Solution, fit: Fit) -> int | None:
    return None if solution.support is None else int(solution.support.sum())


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
    "mistakes": Fact(_mistake_count, "count"),
    "support": Fact(_support_count, "count"),
    "train_error": Fact(_train_error, "share"),
    "test_error": Fact(_test_error, "share"),
    "optimal": Fact(lambda _, fit: int(fit.status == "optimal"), "count"),
    "unbounded": Fact(lambda _, fit: int(fit.status == "unbounded"), "count"),
}


def is_fact(name: str) -> bool:
    """Return whether a lesson may use this name. Any name of the form "panel.choice" is allowed."""
    return name in FACTS or bool(_WEIGHT.fullmatch(name) or _OPTION_NAME.fullmatch(name))


def value_of(name: str, solution: Solution | None, view: View) -> float | None:
    """Return the number with this name, or None if it has no value in this solution and view."""
    if name in OPTIONS:
        value = OPTIONS[name].read(view.options)
        return None if isinstance(value, str) else float(value)
    fit = None if solution is None else solution.fit
    if solution is None or fit is None:
        return None
    if match := _WEIGHT.fullmatch(name):
        values = fit.weights if match[1] == "w" else np.abs(fit.gradient)
        ordinal = int(match[2])
        return float(values[ordinal - 1]) if ordinal <= len(values) else None
    # The loss of a point that lies very far away is infinite.
    with np.errstate(over="ignore"):
        return FACTS[name].read(solution, fit) if name in FACTS else None


@dataclass(frozen=True)
class Condition:
    """A comparison such as "zeros >= 2". Each side is a number, or the name of one."""

    left: str | float
    comparison: str
    right: str | float

    @staticmethod
    def parse(text: str) -> Condition:
        """Return the condition that the text states. Raise InputError if it states none."""
        match = _CONDITION.fullmatch(text)
        if match is None:
            raise InputError(Text("“{text}” is not a comparison such as “zeros >= 2”.", text=text[:60]))
        return Condition(_operand(match[1]), match[2], _operand(match[3]))

    def __str__(self) -> str:
        return f"{operand_text(self.left)} {self.comparison} {operand_text(self.right)}"

    def holds(self, solution: Solution | None, view: View) -> bool:
        """Return whether the comparison is true. It is false if either side has no value."""
        left, right = (
            value_of(side, solution, view) if isinstance(side, str) else side
            for side in (self.left, self.right)
        )
        return left is not None and right is not None and _COMPARISONS[self.comparison](left, right)


def checked_fact(name: str) -> str:
    """Return the name. Raise InputError, with a list of the known names, if a lesson may not use it."""
    if not is_fact(name):
        raise InputError(
            Text(
                "There is no number called “{name}”. There are: {known}.",
                name=name[:40],
                known=", ".join([*FACTS, "w1", "push1"]),
            )
        )
    return name


def operand_text(operand: str | float) -> str:
    """Return one side of a condition as it is written in a file."""
    return operand if isinstance(operand, str) else repr(float(operand)).removesuffix(".0")


def _operand(text: str) -> str | float:
    try:
        return float(text)
    except ValueError:
        return checked_fact(text)
