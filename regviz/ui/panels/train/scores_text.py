"""The sentences of the panels about the solved fit's scores: Losses, Odds and Calibration."""

from __future__ import annotations

import math

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.losses import Logistic
from regviz.scene.points import BLUE, RED
from regviz.scene.scene import Scene
from regviz.studies.curves.rounding import negligible_error
from regviz.studies.solution import Solution
from regviz.studies.train.calibration import Calibration
from regviz.ui.panels.base.scene_plot import class_name
from regviz.ui.widgets.text import joined, number, percent, tr


def margins_sentence(solution: Solution) -> str:
    """Count the training points that are wrong, exactly as the Decision boundary panel does."""
    assert solution.scores is not None
    assert solution.wrong is not None
    total = len(solution.scene.train)
    count = np.count_nonzero(solution.wrong[:total])
    # A margin of exactly 0 is wrong for one class and right for the other.
    if ties := np.count_nonzero(solution.scores[:total] == 0):
        return tr(
            "The solved fit gets {count:,} of {total:,} wrong. A score of exactly 0 counts as {blue}, "
            "and that is the score of {ties:,} of the {total:,}.",
            count=count,
            total=total,
            ties=ties,
            blue=class_name(solution.scene, BLUE),
        )
    return tr(
        "The solved fit gets {count:,} of {total:,} wrong (left of 0). The 0/1 loss has no slope, so "
        "training uses the bold line.",
        count=count,
        total=total,
    )


def residuals_sentence(scores: Floats, targets: Floats) -> str:
    """Give a curve's largest residual on the training points, and its share of the squared loss."""
    residuals = scores - targets
    worst = float(np.abs(residuals).max())
    if worst <= math.sqrt(negligible_error(targets)):
        return tr("The solved fit passes through every training point, so none of them costs anything.")
    return tr(
        "Twice the miss costs four times as much. The solved fit misses its worst point by {miss}, "
        "which makes {share} of the whole loss.",
        miss=number(worst),
        share=percent(1 / float(((residuals / worst) ** 2).sum())),
    )


def probe_sentence(scene: Scene, score: float) -> str:
    """Turn the probe's log-odds into odds, a probability, and the log loss of each class."""
    loss, scores = Logistic(), np.full(2, score)
    if_red, if_blue = loss.value(np.array([RED, BLUE]), scores)
    return tr(
        "Log-odds {score} means odds of {odds} to 1, so P({red}) = {chance}. "
        "That costs {if_red} if the point is {red}, and {if_blue} if it is {blue}.",
        score=number(score),
        odds=number(math.exp(score)),
        chance=percent(float(loss.probability(scores)[0])),
        red=class_name(scene, RED),
        blue=class_name(scene, BLUE),
        if_red=number(if_red),
        if_blue=number(if_blue),
    )


def calibration_sentence(calibration: Calibration) -> str:
    """Compare the solved fit's mean confidence with its accuracy on the test points."""
    facts = tr(
        "On {count:,} test points the solved fit is {confidence} sure on average, and right {accuracy} of "
        "the time.",
        count=calibration.counts.sum(),
        confidence=percent(calibration.confidence),
        accuracy=percent(calibration.accuracy),
    )
    verdicts = {
        "overconfident": tr("It is too sure of itself."),
        "underconfident": tr("It is too timid."),
        "consistent": tr("The two agree, within chance."),
    }
    return joined(facts, verdicts[calibration.verdict])
