"""What is fitted, and how hard it is regularized."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

Held = Literal["lam", "budget", "width"]

LEAST_BUDGET = 1e-3


@dataclass(frozen=True)
class Settings:
    """`strength` is λ, C or the prior's width, whichever is `held`; the other two follow from it. `off`
    numbers, from 0, the terms that are switched off. `noise_variance` is the s² that the squared loss assumes
    as a likelihood. It links λ to the prior's width, so it changes the fit only while that is held.

    What does not apply just now is remembered: the penalty while `regularized` is off, the loss for a curve.
    """

    degree: int = 3
    basis: str = "monomial"
    loss: str = "logistic"
    regularized: bool = True
    penalty: str = "l1"
    held: Held = "lam"
    strength: float = 0.005
    penalize_intercept: bool = False
    mix: float = 0.5
    off: tuple[int, ...] = ()
    belief: str = "plain"
    noise_variance: float = 0.1

    @property
    def terms(self) -> tuple[object, ...]:
        """What decides which weights there are, and what each one means."""
        return self.degree, self.basis, self.penalize_intercept, self.off, self.belief

    @property
    def has_corner_at_zero(self) -> bool:
        """Whether some finite λ holds every weight at 0, so that C = 0 can be asked for."""
        return self.penalty in ("l1", "l0") or (self.penalty == "elastic" and self.mix > 0)

    @property
    def holds_width(self) -> bool:
        """Whether a penalty is in force, and its strength is given by the prior's width."""
        return self.regularized and self.held == "width"

    def with_penalty(self, penalty: str) -> Settings:
        return replace(self, regularized=True, penalty=penalty).holding(self.held, self.strength)

    def holding(self, held: Held, strength: float) -> Settings:
        """With the nearest strength that this penalty allows."""
        if held == "budget" and self.penalty == "l0":
            strength = float(round(strength))
        elif held == "budget" and strength == 0 and not self.has_corner_at_zero:
            strength = LEAST_BUDGET
        return replace(self, held=held, strength=strength)


LIBRARY_DEFAULTS = Settings(degree=1, regularized=False, penalty="l2")
