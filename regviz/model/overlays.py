"""What one panel adds to the pictures of others. It goes through the model, since panels never meet."""

from __future__ import annotations

from dataclasses import dataclass

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.studies.boundary.tracing import Predictor

TRIAL = "trial"


@dataclass(frozen=True, eq=False)
class Companion:
    """Another boundary or curve, dashed beside the fit's. `tint` names a colour of the theme."""

    predictor: Predictor
    label: Text
    tint: str


@dataclass(frozen=True, eq=False)
class Trail:
    """A line through the plane of weights. Each row holds the intercept and then the weights.

    `mark` is the row to mark with a dot.
    """

    coefficients: Floats
    label: Text
    tint: str
    mark: int | None = None


@dataclass(frozen=True, eq=False)
class Trial:
    """Weights set by hand. The boundary panel shows them, and the geometry panel lets them be dragged.

    There is at most one, under the name `TRIAL`."""

    predictor: Predictor


Overlay = Companion | Trail | Trial
