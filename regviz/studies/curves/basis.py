"""Each basis on the same points, with and without scaling, and how well float64 can tell its terms apart."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.features import BASES, IDENTITY_SCALE, Lift, minmax_scale
from regviz.studies.base.steps import StudyStep

WIDE = 10_000.0
# Above this, the least singular value is lost in the rounding of the greatest.
MOST_CONDITION = 1e15
# A term above this is at the limit of float64, and cannot be drawn.
LARGEST_TERM = 1e300
_NODES = 161


@dataclass(frozen=True)
class Bases:
    """By basis: its `functions` of order 1 and up at `nodes`, and the condition number of its lifted matrix,
    `scaled` and for the `inputs` that were asked for. That is ∞ above `MOST_CONDITION`."""

    inputs: str
    degree: int
    distinct: int
    nodes: Floats
    functions: dict[str, Floats]
    scaled: dict[str, float]
    conditions: dict[str, float]

    @property
    def is_determined(self) -> bool:
        return self.distinct > self.degree

    @property
    def largest(self) -> float:
        """The greatest size of the highest power."""
        return float(np.abs(self.functions["monomial"][-1:]).max(initial=0))


def condition_number(values: Floats, degree: int, basis: str) -> float:
    with np.errstate(all="ignore"):
        matrix = Lift(degree, basis, IDENTITY_SCALE[:1]).design(values)
        if len(values) <= degree or not np.isfinite(matrix).all():
            return math.inf
        found = float(np.linalg.cond(matrix / np.abs(matrix).max()))
    return found if found <= MOST_CONDITION else math.inf


def study_bases(x: Floats, degree: int, inputs: str) -> Iterator[StudyStep[Bases]]:
    """`inputs` is `scaled` to [−1, 1], `raw`, or `wide`: stretched to ±`WIDE` and not scaled back."""
    unit = Lift(degree, "monomial", minmax_scale(x)).to_unit(x)
    values = {"scaled": unit, "raw": x, "wide": WIDE * unit}[inputs]
    low, high = values.min(), values.max()
    nodes = (
        np.linspace(low, high, _NODES) if low < high else low + max(1, abs(low)) * np.linspace(-1, 1, _NODES)
    )
    with np.errstate(all="ignore"):
        functions = {name: basis.values(nodes, degree)[1:] for name, basis in BASES.items()}
    scaled = {name: condition_number(unit, degree, name) for name in BASES}
    asked = scaled if values is unit else {name: condition_number(values, degree, name) for name in BASES}
    yield StudyStep(Bases(inputs, degree, len(np.unique(x)), nodes, functions, scaled, asked))
