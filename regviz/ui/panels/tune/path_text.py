"""What the Path of the weights panel says."""

from __future__ import annotations

import numpy as np

from regviz.core.fit import Fit
from regviz.scene.conventions import OWN_UNIT, LambdaUnit
from regviz.studies.base.coefficients import coefficients, constrained
from regviz.studies.tune.path import Path
from regviz.ui.panels.base.lambda_text import lam_text
from regviz.ui.panels.base.terms import term_name
from regviz.ui.panels.tune.base import doubt_remark
from regviz.ui.widgets.text import joined, number, tr


def path_sentence(path: Path, fit: Fit, *, regularized: bool, unit: LambdaUnit = OWN_UNIT) -> str:
    """Return what the penalty does to the weights, and where on the path the fit stands."""
    values = coefficients(fit)[constrained(fit)]
    counts = {"kept": np.count_nonzero(values), "count": len(values)}
    if not regularized:
        sentence = tr(
            "No penalty is on. Click the path to fit with {penalty}.", penalty=path.first_fit.penalty.title
        )
    elif not fit.penalty.convex:
        sentence = tr(
            "Weights kept: {kept} of {count}. L0 chooses afresh for each C, so a weight can come and go.",
            **counts,
        )
    elif not fit.penalty.l1:
        sentence = tr(
            "As λ grows, L2 shrinks the total Ω, though a single weight may grow or cross 0. "
            "The largest now has size {size}.",
            size=number(float(np.abs(values).max())),
        )
    else:
        sentence = joined(
            tr("L1 holds a weight at 0 until λ is low enough. Away from 0 now: {kept} of {count}.", **counts),
            _about_next_entry(path, fit, unit),
        )
    return joined(sentence, doubt_remark(int(np.count_nonzero(~path.optimal))))


def _about_next_entry(path: Path, fit: Fit, unit: LambdaUnit) -> str:
    # While a new path is being computed, the one that is drawn may have other terms than the fit.
    zeros = set(np.flatnonzero(coefficients(fit) == 0).tolist())
    coming = [entry for entry in path.entries if entry.lam <= (fit.lam or 0) and entry.index in zeros]
    if not coming:
        return ""
    return tr(
        "The next to enter is {term}, at λ = {lam} and C = {budget}.",
        term=term_name(path.first_fit, coming[0].index),
        lam=lam_text(coming[0].lam, unit),
        budget=number(coming[0].budget),
    )
