"""Phrases that say which points a Generalize study fitted, and on which it measured the expected error."""

from __future__ import annotations

from regviz.studies.generalize.evaluation import Evaluation
from regviz.ui.widgets.text import tr


def source_note(evaluation: Evaluation) -> str:
    """Return a sentence on where the expected error comes from."""
    notes = {
        "exact": tr("Expected: from the true curve."),
        "fresh": tr("Expected: on {count:,} fresh points.", count=evaluation.fresh_count),
        "folds": tr("Held out in {folds} folds.", folds=evaluation.folds.number),
        "none": tr("Too few points to hold any out."),
    }
    return notes[evaluation.source]


def new_points_name(evaluation: Evaluation) -> str:
    """Return what a sentence calls the points that a fit is judged on."""
    return tr("held-out points") if evaluation.source == "folds" else tr("fresh points")


def subset_note(evaluation: Evaluation) -> str:
    """Return a sentence on how many of the points were fitted, or an empty string if all were."""
    used, count = evaluation.fitted_count, evaluation.point_count
    return "" if used == count else tr("Fitted to {used:,} of the {count:,} points.", used=used, count=count)
