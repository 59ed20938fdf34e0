"""Regularizers that state a belief: Ω = Σ γ·(the penalty of one weight), with γ set by each term's order."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from regviz.core.text import Text


@dataclass(frozen=True)
class Belief:
    title: Text
    rule: Text
    factor: Callable[[int], float]


BELIEFS = {
    "plain": Belief(Text("Small weights"), Text("γ = 1 for every term"), lambda order: 1.0),
    "smooth": Belief(Text("Smooth"), Text("γ = q⁴ for order q"), lambda order: float(order**4)),
    # With γ = 0, the even terms would overfit so freely that even a right belief hurt.
    "symmetric": Belief(
        Text("Symmetric"), Text("γ = 1,000 for odd orders, 1 for even"), lambda order: 1000.0 ** (order % 2)
    ),
}
