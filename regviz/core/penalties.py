"""Penalties Ω(w) = l1·Σ|w| + l2·Σw², and the count of non-zero weights."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text


@dataclass(frozen=True)
class Penalty:
    title: Text
    l1: float
    l2: float
    convex: bool = True

    def mixed(self, mix: float) -> Penalty:
        """With this share of L1, if it has both parts."""
        return replace(self, l1=mix, l2=1 - mix) if self.l1 and self.l2 else self

    def terms(self, w: Floats) -> Floats:
        """Each weight's share of Ω."""
        if not self.convex:
            return np.asarray(np.not_equal(w, 0), dtype=float)
        size = np.abs(w)
        return np.asarray(size * (self.l1 + self.l2 * size))

    def value(self, w: Floats) -> Floats:
        """Ω, summed over the last axis."""
        return np.asarray(self.terms(w).sum(axis=-1))[()]

    def gradient(self, w: Floats) -> Floats:
        """∇Ω. At a corner of L1, the member of the set that is 0 for each zero weight."""
        return np.asarray(self.l1 * np.sign(w) + 2 * self.l2 * w)


PENALTIES = {
    "l1": Penalty(Text("L1"), l1=1.0, l2=0.0),
    "l2": Penalty(Text("L2"), l1=0.0, l2=1.0),
    "elastic": Penalty(Text("Elastic net"), l1=0.5, l2=0.5),
    "l0": Penalty(Text("L0"), l1=0.0, l2=0.0, convex=False),
}
