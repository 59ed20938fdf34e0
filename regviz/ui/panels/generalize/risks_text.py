"""What the Three risks panel says."""

from __future__ import annotations

import numpy as np

from regviz.core.text import Text
from regviz.studies.generalize.risks import Risks
from regviz.studies.generalize.vc import DELTA, points_needed
from regviz.ui.panels.generalize.evaluation_text import new_points_name, subset_note
from regviz.ui.widgets.text import joined, number, percent, tr, translate

# The sentence says how many points would bring the VC term down to this.
_USEFUL_TERM = 0.1


def risks_sentence(risks: Risks, degree: int, basis: str) -> str:
    """Return what the study says of this degree, for a scene in this basis."""
    if degree >= len(risks.empirical) or risks.skipped[degree]:
        return ""
    # Only then can this fit differ from the one that the boundary panel draws.
    is_other_fit = risks.arbitrary[degree] and basis != risks.basis
    return joined(
        subset_note(risks.evaluation),
        _about_errors(risks, degree),
        tr("This fit uses monomials.") if is_other_fit else "",
        _about_bound(risks, degree),
    )


def _about_errors(risks: Risks, degree: int) -> str:
    format_error = number if risks.evaluation.task == "regression" else percent
    if risks.penalised:
        how = tr("With the penalty")
    else:
        how = tr("With almost no penalty") if risks.arbitrary[degree] else tr("With no penalty")
    facts = {"how": how, "degree": degree, "own": format_error(risks.empirical[degree])}
    if risks.evaluation.source == "none":
        return tr("{how}, degree {degree} has an empirical risk of {own}.", **facts)
    facts.update(new=format_error(risks.expected[degree]), points=new_points_name(risks.evaluation))
    verdict = risks.verdicts[degree] if risks.verdicts else None
    if verdict is None:
        return tr("{how}, degree {degree} errs {own} on its points and {new} on {points}.", **facts)
    if verdict.word == "overfits":
        sentence = Text(
            "{how}, degree {degree} overfits: {own} on its points but {new} on {points}, "
            "where degree {rival} does clearly better ({least})."
        )
    else:
        sentence = Text(
            "{how}, degree {degree} underfits: {own} on its points and {new} on {points}. "
            "Degree {rival} does clearly better on both."
        )
    return translate(
        sentence.given(rival=verdict.rival, least=format_error(risks.expected[verdict.rival]), **facts)
    )


def _about_bound(risks: Risks, degree: int) -> str:
    if risks.evaluation.task == "regression":
        return tr("The VC bound is about error rates, so regression has none.")
    h, bound, empirical = risks.dimensions[degree], risks.structural[degree], risks.empirical[degree]
    if bound < 1:
        return tr(
            "The bound (h = {h}, {sure} sure) is {bound}; a VC term of {term} needs {count:,} points.",
            h=h,
            sure=percent(1 - DELTA),
            bound=percent(bound),
            term=percent(_USEFUL_TERM),
            count=points_needed(h, _USEFUL_TERM),
        )
    if empirical >= 1:
        return tr("No number of points would give a bound below 100%.")
    count = points_needed(h, 1 - empirical)
    if np.isnan(bound):
        return tr("There is no bound (h = {h}): one below 100% needs {count:,} points.", h=h, count=count)
    return tr(
        "The bound of {bound} (h = {h}) says nothing: one below 100% needs {count:,} points.",
        h=h,
        bound=percent(bound),
        count=count,
    )
