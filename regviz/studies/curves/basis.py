"""Monomials and Legendre polynomials on the same points, with and without scaling x.

The condition number of the design matrix, its greatest singular value over its least, says how hard the
terms are to tell apart on these points.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.features import BASES, IDENTITY_SCALE, Lift, minmax_scale
from regviz.scene.points import Points
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep

# Above this, the least singular value is lost in the rounding of the greatest.
MOST_CONDITION = 1e15
# A term above this is at the limit of float64, and cannot be drawn.
LARGEST_TERM = 1e300
WIDE_RANGE = 10_000.0
_NODE_COUNT = 161


@dataclass(frozen=True, eq=False)
class Bases:
    """The terms of both bases, and their condition numbers. Each dict has the bases' names as its keys.

    `functions` holds the (degree, nodes) values of the terms of order 1 and up at the x in `nodes`.
    `conditions` are for the chosen `inputs`, and `scaled_conditions` for x scaled to [−1, 1].
    """

    inputs: str
    degree: int
    distinct_x_count: int
    nodes: Floats
    functions: dict[str, Floats]
    scaled_conditions: dict[str, float]
    conditions: dict[str, float]

    @property
    def is_determined(self) -> bool:
        """Whether there are enough different x to determine every coefficient."""
        return self.distinct_x_count > self.degree

    @property
    def largest(self) -> float:
        """The greatest absolute value that the highest power of x takes."""
        return float(np.abs(self.functions["monomial"][-1:]).max(initial=0))


@dataclass(frozen=True)
class BasisRequest(StudyRequest[Bases]):
    """Asks for `compare_bases` on the x of these points."""

    points: Points
    degree: int
    inputs: str

    def run(self) -> Iterator[StudyStep[Bases]]:
        yield StudyStep(compare_bases(self.points.inputs[:, 0], self.degree, self.inputs))


def compare_bases(x: Floats, degree: int, inputs: str) -> Bases:
    """Evaluate both bases over the range of the (N,) values x.

    `inputs` is "scaled" to map x to [−1, 1], "raw" to leave it as it is, or "wide" to map it to ±10,000.
    """
    scaled = Lift(degree, "monomial", minmax_scale(x)).to_unit(x)
    chosen = {"scaled": scaled, "raw": x, "wide": WIDE_RANGE * scaled}[inputs]
    nodes = _nodes_across(chosen)
    with np.errstate(all="ignore"):
        functions = {name: basis.values(nodes, degree)[1:] for name, basis in BASES.items()}
    scaled_conditions = {name: _condition_number(scaled, degree, name) for name in BASES}
    conditions = scaled_conditions
    if inputs != "scaled":
        conditions = {name: _condition_number(chosen, degree, name) for name in BASES}
    return Bases(inputs, degree, len(np.unique(x)), nodes, functions, scaled_conditions, conditions)


def _nodes_across(x: Floats) -> Floats:
    """Return evenly spaced values over the range of x, or around x if all its values are equal."""
    low, high = float(x.min()), float(x.max())
    margin = 0.0 if low < high else max(1.0, abs(low))
    return np.linspace(low - margin, high + margin, _NODE_COUNT)


def _condition_number(x: Floats, degree: int, basis: str) -> float:
    """Return the design matrix's condition number, or ∞ if float64 cannot measure it."""
    with np.errstate(all="ignore"):
        matrix = Lift(degree, basis, IDENTITY_SCALE[:1]).design(x)
        if len(x) <= degree or not np.isfinite(matrix).all():
            return math.inf
        condition = float(np.linalg.cond(matrix / np.abs(matrix).max()))
    return condition if condition <= MOST_CONDITION else math.inf
