"""What the Sizes and shares panel says."""

from __future__ import annotations

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.studies.tune.shares import penalised_values, penalty_shares, penalty_terms, zero_count
from regviz.ui.panels.base.terms import term_name
from regviz.ui.widgets.text import joined, number, percent, tr, translate


def shares_sentence(fit: Fit, snapshot: Fit | None, *, regularized: bool) -> str:
    """Return which weight makes up the largest share of Ω, and how many weights are 0."""
    terms = penalty_terms(fit)
    largest = int(terms.argmax())
    zeros = zero_count(fit)
    if not terms.any():
        about_largest = tr("Every penalised weight is exactly 0, so the penalty is 0.")
    else:
        if regularized:
            template = Text(
                "The largest share is {share}: {term} pays {part} of the {penalty} penalty Ω = {total}."
            )
        else:
            template = Text(
                "No penalty is on. Under {penalty}, {term} would pay {part} of Ω = {total}, or {share}."
            )
        about_largest = translate(
            template.given(
                term=term_name(fit, largest),
                part=number(terms[largest]),
                penalty=fit.penalty.title,
                total=number(terms.sum()),
                share=percent(penalty_shares(fit)[largest]),
            )
        )
    if snapshot is None and not zeros:
        about_zeros = tr("No weight is exactly 0.")
    elif snapshot is None:
        about_zeros = tr("Zero weights: {zeros} of {count}.", zeros=zeros, count=len(penalised_values(fit)))
    elif snapshot.status != "optimal":
        about_zeros = tr("The snapshot has no proved, finite optimum.")
    else:
        about_zeros = tr(
            "In the snapshot the largest share is {share}. Zero weights: {zeros} now, {before} before.",
            zeros=zeros,
            before=zero_count(snapshot),
            share=percent(penalty_shares(snapshot).max(initial=0)),
        )
    return joined(about_largest, about_zeros)
