"""A reliability diagram: the probability that a fit predicts, against the frequency that is observed."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.fit import Fit
from regviz.core.losses import Logistic
from regviz.scene.points import Points
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.scoring import scores_at
from regviz.studies.base.steps import StudyStep

# Of the normal distribution, 95% lies within this many standard deviations.
_Z = 1.959963984540054

ConfidenceVerdict = Literal["overconfident", "underconfident", "consistent"]


@dataclass(frozen=True, eq=False)
class Calibration:
    """The arrays have an entry for each bin that holds points.

    `predicted` is the mean P(red) in the bin, and `observed` the share of its points that are red. `low` and
    `high` bound that share by Wilson's 95% interval. `confidence` is the mean probability of the predicted
    class over all points, and `verdict` compares it with the `accuracy`.
    """

    counts: Indices
    predicted: Floats
    observed: Floats
    low: Floats
    high: Floats
    confidence: float
    accuracy: float
    verdict: ConfidenceVerdict


@dataclass(frozen=True)
class CalibrationRequest(StudyRequest[Calibration]):
    """Asks for the calibration of a logistic fit on these points."""

    fit: Fit
    points: Points
    bin_count: int

    def run(self) -> Iterator[StudyStep[Calibration]]:
        scores = scores_at(self.fit, self.points.inputs)
        yield StudyStep(calibrate(scores, self.points.targets, self.bin_count))


def calibrate(scores: Floats, labels: Floats, bin_count: int) -> Calibration:
    """Compare (N,) log-odds with their ±1 labels, in bins of probability that divide [0, 1] evenly."""
    probabilities = Logistic().probability(scores)
    is_red = labels > 0
    bins = np.minimum((probabilities * bin_count).astype(int), bin_count - 1)
    _, bins, counts = np.unique(bins, return_inverse=True, return_counts=True)
    predicted = np.bincount(bins, probabilities) / counts
    observed = np.bincount(bins, is_red) / counts
    low, high = _wilson_interval(observed, counts)
    confidence = float(np.maximum(probabilities, 1 - probabilities).mean())
    accuracy = float(((scores > 0) == is_red).mean())
    verdict = _verdict(confidence - accuracy, probabilities)
    return Calibration(counts, predicted, observed, low, high, confidence, accuracy, verdict)


def _wilson_interval(shares: Floats, counts: Indices) -> tuple[Floats, Floats]:
    ratio = _Z**2 / counts
    centre = (shares + ratio / 2) / (1 + ratio)
    half_width = np.sqrt(ratio * shares * (1 - shares) + ratio**2 / 4) / (1 + ratio)
    return centre - half_width, centre + half_width


def _verdict(excess_confidence: float, probabilities: Floats) -> ConfidenceVerdict:
    # How far chance alone would move the accuracy if the probabilities were true, with a continuity
    # correction of half a point.
    deviation = math.sqrt(float(probabilities @ (1 - probabilities)))
    if abs(excess_confidence) <= (_Z * deviation + 0.5) / len(probabilities):
        return "consistent"
    return "overconfident" if excess_confidence > 0 else "underconfident"
