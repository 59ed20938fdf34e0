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
    "symmetric": Belief(
        Text("Symmetric"), Text("γ = 1 for odd orders, 0 for even"), lambda order: order % 2.0
    ),
}
