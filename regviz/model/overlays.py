"""Marks that one panel adds to the plots of others. Panels never call each other, so the model holds them.

A `colour_name` is the name of an attribute of the theme.
"""

from __future__ import annotations

from dataclasses import dataclass

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.studies.boundary.tracing import Predictor

# The name of the one `TrialWeights` overlay.
TRIAL = "trial"


@dataclass(frozen=True, eq=False)
class ExtraBoundary:
    """Another model's decision boundary or curve, which is drawn dashed beside that of the fit."""

    predictor: Predictor
    label: Text
    colour_name: str


@dataclass(frozen=True, eq=False)
class WeightTrail:
    """A line through the plane of weights, such as the regularization path.

    Each row of `coefficients` is one point: the intercept, and then the weights.
    """

    coefficients: Floats
    label: Text
    colour_name: str


@dataclass(frozen=True, eq=False)
class TrialWeights:
    """Weights that the user chose. The boundary panel draws them, and the geometry panel can move them."""

    predictor: Predictor


Overlay = ExtraBoundary | WeightTrail | TrialWeights
