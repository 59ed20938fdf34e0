"""What the Path of the weights panel says."""

from __future__ import annotations

import numpy as np

from regviz.core.fit import Fit
from regviz.studies.base.coefficients import coefficients, constrained
from regviz.studies.tune.path import Path
from regviz.ui.panels.tune.base import doubt_remark, term_name
from regviz.ui.widgets.text import joined, number, tr


def path_sentence(path: Path, fit: Fit, *, regularized: bool) -> str:
    values = coefficients(fit)[constrained(fit)]
    counts = {"kept": np.count_nonzero(values), "count": len(values)}
    if not regularized:
        words = tr(
            "No penalty is on. Click the path to fit with {penalty}.", penalty=path.sample.penalty.title
        )
    elif not fit.penalty.convex:
        words = tr(
            "Weights kept: {kept} of {count}. L0 chooses afresh for each C, so a weight can come and go.",
            **counts,
        )
    elif not fit.penalty.l1:
        words = tr(
            "As λ grows, L2 shrinks the total Ω, though a single weight may grow or cross 0. "
            "The largest now has size {size}.",
            size=number(float(np.abs(values).max())),
        )
    else:
        words = joined(
            tr("L1 holds a weight at 0 until λ is low enough. Away from 0 now: {kept} of {count}.", **counts),
            _about_next_entry(path, fit),
        )
    return joined(words, doubt_remark(int(np.count_nonzero(~path.optimal))))


def _about_next_entry(path: Path, fit: Fit) -> str:
    # While a new path is being computed, the one on show may have other terms than the fit.
    zeros = set(np.flatnonzero(coefficients(fit) == 0).tolist())
    coming = [each for each in path.entries if each.lam <= (fit.lam or 0) and each.index in zeros]
    if not coming:
        return ""
    return tr(
        "The next to enter is {term}, at λ = {lam} and C = {budget}.",
        term=term_name(path.sample, coming[0].index),
        lam=number(coming[0].lam),
        budget=number(coming[0].budget),
    )
