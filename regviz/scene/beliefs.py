"""Penalty factors that express a belief about the true curve.

The penalty is Ω = Σ γ·penalty(w) over the weights. A belief sets each weight's factor γ from the order of its
term, which is the term's total degree. For example, large factors for high orders favour smooth curves.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from regviz.core.text import Text


@dataclass(frozen=True)
class Belief:
    """`factor` returns γ for a term of the given order, and `rule` says the same to the user."""

    title: Text
    rule: Text
    factor: Callable[[int], float]


BELIEFS = {
    "plain": Belief(Text("Small weights"), Text("γ = 1 for every term"), lambda order: 1.0),
    "smooth": Belief(Text("Smooth"), Text("γ = q⁴ for order q"), lambda order: float(order**4)),
    # Even orders keep γ = 1. With γ = 0 they would overfit so much that even a true belief would do harm.
    "symmetric": Belief(
        Text("Symmetric"), Text("γ = 1,000 for odd orders, 1 for even"), lambda order: 1000.0 ** (order % 2)
    ),
}
