"""The penalties Ω(w) on the weights: L1, L2, the elastic net and L0."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text


@dataclass(frozen=True)
class Penalty:
    """Ω(w) = l1·Σ|w| + l2·Σw² if `convex`. Otherwise it is L0, the number of non-zero weights."""

    title: Text
    l1: float
    l2: float
    convex: bool = True

    def with_mix(self, mix: float) -> Penalty:
        """Return the elastic net with this share of L1. Any other penalty is returned unchanged."""
        return replace(self, l1=mix, l2=1 - mix) if self.l1 and self.l2 else self

    def terms(self, w: Floats) -> Floats:
        """Return each weight's own term of Ω, in the shape of `w`."""
        if not self.convex:
            return np.asarray(np.not_equal(w, 0), dtype=float)
        size = np.abs(w)
        return np.asarray(size * (self.l1 + self.l2 * size))

    def value(self, w: Floats) -> Floats:
        """Return Ω, summed over the last axis of `w`."""
        return np.asarray(self.terms(w).sum(axis=-1))[()]

    def gradient(self, w: Floats) -> Floats:
        """Return ∇Ω. At a zero weight, where L1 has many subgradients, its entry is 0."""
        return np.asarray(self.l1 * np.sign(w) + 2 * self.l2 * w)


PENALTIES = {
    "l1": Penalty(Text("L1"), l1=1.0, l2=0.0),
    "l2": Penalty(Text("L2"), l1=0.0, l2=1.0),
    "elastic": Penalty(Text("Elastic net"), l1=0.5, l2=0.5),
    "l0": Penalty(Text("L0"), l1=0.0, l2=0.0, convex=False),
}
