"""What is fitted, and how hard it is regularized."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal

from regviz.core.fit import fit

Held = Literal["lam", "budget"]

LEAST_BUDGET = 1e-3


@dataclass(frozen=True)
class Settings:
    """`strength` is λ or C, whichever is `held`; the solver finds the other.

    Penalty and strength are remembered while `regularized` is off, so that switching it on restores them.
    """

    degree: int = 3
    basis: str = "monomial"
    loss: str = "logistic"
    regularized: bool = True
    penalty: str = "l1"
    held: Held = "lam"
    strength: float = 0.005
    penalize_intercept: bool = False

    @property
    def terms(self) -> tuple[object, ...]:
        """What decides which weights there are, and what each one means."""
        return self.degree, self.basis, self.penalize_intercept

    def fit_options(self) -> dict[str, Any]:
        """The keywords of `regviz.fit` that ask for this problem."""
        return {
            "degree": self.degree,
            "basis": self.basis,
            "loss": self.loss,
            "penalty": self.penalty,
            "penalize_intercept": self.penalize_intercept,
            **({self.held: self.strength} if self.regularized else {}),
        }

    def with_fit_options(self, **options: Any) -> Settings:
        """These settings, changed by keywords of `regviz.fit`. Those that are None change nothing."""
        given = {name: value for name, value in options.items() if value is not None}
        # A fit of two points costs nothing, and refuses just what any other would.
        asked = {**self.fit_options(), **given}
        if "lam" in given or "budget" in given:
            asked.update(lam=given.get("lam"), budget=given.get("budget"))
        checked = fit([[0, 0], [1, 1]], [-1, 1], **asked)
        for held in ("lam", "budget"):
            if held in given:
                given.update(regularized=True, held=held, strength=float(given.pop(held)))
        given.update(degree=checked.lift.degree, penalize_intercept=bool(checked.penalize_intercept))
        return replace(self, **{name: given[name] for name in given.keys() & vars(self).keys()})

    def with_penalty(self, penalty: str) -> Settings:
        return replace(self, regularized=True, penalty=penalty).holding(self.held, self.strength)

    def holding(self, held: Held, strength: float) -> Settings:
        # Without an L1 corner, C = 0 has no finite multiplier.
        if held == "budget" and strength == 0 and self.penalty == "l2":
            strength = LEAST_BUDGET
        return replace(self, held=held, strength=strength)


LIBRARY_DEFAULTS = Settings(degree=1, regularized=False, penalty="l2")
