"""Saying, in colour and in words, which points an expected error was measured on."""

from __future__ import annotations

from regviz.studies.generalize.evidence import Setup
from regviz.studies.generalize.truth import FRESH_COUNT
from regviz.ui.plotting.legend import LegendEntry, Stroke
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import BOLD_LINE, Theme


def expected_tint(theme: Theme, setup: Setup) -> str:
    return theme.validation if setup.source == "folds" else theme.test


def expected_entries(theme: Theme, setup: Setup) -> list[LegendEntry]:
    words = tr("held out") if setup.source == "folds" else tr("expected")
    return [] if setup.source == "none" else [(Stroke(expected_tint(theme, setup), BOLD_LINE), words)]


def provenance(setup: Setup) -> str:
    """Where the expected error comes from."""
    origin = {
        "exact": tr("Expected: from the true curve."),
        "fresh": tr("Expected: on {count:,} fresh points.", count=FRESH_COUNT),
        "folds": tr("Held out in {folds} folds.", folds=setup.folds.number),
        "none": tr("Too few points to hold any out."),
    }
    return origin[setup.source]


def new_points(setup: Setup) -> str:
    """Return what a sentence calls the points that a fit is judged on."""
    return tr("held-out points") if setup.source == "folds" else tr("fresh points")


def thinning(setup: Setup) -> str:
    if setup.used == setup.count:
        return ""
    return tr("Fitted to {used:,} of the {count:,} points.", used=setup.used, count=setup.count)
