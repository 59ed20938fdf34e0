"""Predicted probability against observed frequency."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.losses import Logistic
from regviz.studies.base.steps import StudyStep

# Of the normal distribution, 95% lies within this many standard deviations.
_Z = 1.959963984540054


@dataclass(frozen=True, eq=False)
class Calibration:
    """For each bin that has points: their count, their mean P(red), the share that is red, and Wilson's 95%
    interval for that share. `confidence` is the mean probability of the predicted class."""

    counts: Indices
    predicted: Floats
    observed: Floats
    low: Floats
    high: Floats
    confidence: float
    accuracy: float
    verdict: Literal["overconfident", "underconfident", "consistent"]


def calibrate(scores: Floats, labels: Floats, bins: int) -> Calibration:
    """Bins share [0, 1] evenly."""
    chances, red = Logistic().probability(scores), labels > 0
    places = np.minimum((chances * bins).astype(int), bins - 1)
    _, places, counts = np.unique(places, return_inverse=True, return_counts=True)
    predicted, observed = np.bincount(places, chances) / counts, np.bincount(places, red) / counts
    prior = _Z**2 / counts
    centre = (observed + prior / 2) / (1 + prior)
    half = np.sqrt(prior * observed * (1 - observed) + prior**2 / 4) / (1 + prior)
    confidence = float(np.maximum(chances, 1 - chances).mean())
    accuracy = float(((scores > 0) == red).mean())
    # How far chance alone would move the accuracy if the probabilities were true, and half a point more.
    slack = (_Z * math.sqrt(float(chances @ (1 - chances))) + 0.5) / len(scores)
    gap = confidence - accuracy
    return Calibration(
        counts,
        predicted,
        observed,
        centre - half,
        centre + half,
        confidence,
        accuracy,
        "consistent" if abs(gap) <= slack else "overconfident" if gap > 0 else "underconfident",
    )


def study_calibration(scores: Floats, labels: Floats, bins: int) -> Iterator[StudyStep[Calibration]]:
    yield StudyStep(calibrate(scores, labels, bins))
