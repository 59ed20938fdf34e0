"""The settings of a scene: which model is fitted, and how strongly it is regularized."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

# Which of λ, the budget C and the prior's width the user holds fixed. The other two follow from it.
Held = Literal["lam", "budget", "width"]

# This takes the place of C = 0 under a penalty that cannot reach it.
LEAST_BUDGET = 1e-3


@dataclass(frozen=True)
class Settings:
    """The choices that decide the fit. Most have the meaning of the `regviz.fit` keyword of the same name.

    `strength` is the value of whichever quantity is `held`. `off` lists the terms that are switched off,
    counted from 0. `belief` names the penalty factors in `BELIEFS`. `noise_variance` is the s² that the
    squared loss assumes as a likelihood. It links λ to the prior's width, so it changes the fit only while
    that width is held.

    A setting that does not apply is kept for later: the penalty while `regularized` is False, and the loss
    while the task is regression.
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
        """The settings that decide which weights there are and what each means, as a value to compare."""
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
        """Return the settings with this penalty in force, at the nearest strength that it allows."""
        return replace(self, regularized=True, penalty=penalty).holding(self.held, self.strength)

    def holding(self, held: Held, strength: float) -> Settings:
        """Return the settings with this quantity held at `strength`, or the nearest value that is allowed."""
        if held == "budget" and self.penalty == "l0":
            strength = float(round(strength))
        elif held == "budget" and strength == 0 and not self.has_corner_at_zero:
            strength = LEAST_BUDGET
        return replace(self, held=held, strength=strength)


# The settings that `regviz.fit` uses when it is given no options.
LIBRARY_DEFAULTS = Settings(degree=1, regularized=False, penalty="l2")
