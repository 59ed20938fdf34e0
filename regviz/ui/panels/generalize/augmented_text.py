"""What the Errors against λ panel says."""

from __future__ import annotations

from regviz.studies.generalize.augmented import AugmentedErrors
from regviz.ui.panels.base.strength import edge_remark, nearest_lam
from regviz.ui.panels.generalize.evaluation_text import new_points_name, subset_note
from regviz.ui.widgets.text import joined, number, tr


def augmented_sentence(errors: AugmentedErrors, log_lam: float | None) -> str:
    """Return the best λ and the verdict on λ = 10 ** `log_lam`, which is None if no λ is in force."""
    index = nearest_lam(errors.planned, log_lam)
    return joined(
        subset_note(errors.evaluation),
        _about_best(errors, index),
        _about_present(errors, index) if log_lam is not None else tr("Click the chart to set λ."),
        tr("E + λΩ never falls as λ grows, so it chooses w, never λ."),
    )


def _about_best(errors: AugmentedErrors, index: int | None) -> str:
    if errors.best is None:
        return ""
    facts = {"points": new_points_name(errors.evaluation), "best": number(errors.lams[errors.best.position])}
    if index is None or not errors.verdicts or (verdict := errors.verdicts[index]) is None:
        sentence = tr("On {points} the loss is least at λ = {best}.", **facts)
    elif verdict.word == "overfits":
        sentence = tr(
            "λ = {lam} overfits: on {points} the loss is clearly lower at λ = {best}.",
            lam=number(errors.lams[index]),
            **facts,
        )
    else:
        sentence = tr(
            "λ = {lam} underfits: on {points}, as in training, the loss is clearly lower at λ = {best}.",
            lam=number(errors.lams[index]),
            **facts,
        )
    return joined(sentence, edge_remark(errors.best.at_edge))


def _about_present(errors: AugmentedErrors, index: int | None) -> str:
    if index is None:
        return tr("Your λ is outside the chart.")
    if index >= len(errors.lams):
        return ""
    return tr(
        "At λ = {lam} the effective dimension is {dimension} of {terms}.",
        lam=number(errors.lams[index]),
        terms=errors.terms,
        dimension=number(errors.dimension[index], 2),
    )
