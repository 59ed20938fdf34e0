"""What the Errors against λ panel says."""

from __future__ import annotations

from regviz.scene.conventions import OWN_UNIT, LambdaUnit
from regviz.studies.generalize.augmented import AugmentedErrors
from regviz.ui.panels.base.lambda_text import lam_text
from regviz.ui.panels.base.strength import edge_remark, nearest_lam
from regviz.ui.panels.generalize.evaluation_text import new_points_name, subset_note
from regviz.ui.widgets.text import joined, number, tr


def augmented_sentence(errors: AugmentedErrors, log_lam: float | None, unit: LambdaUnit = OWN_UNIT) -> str:
    """Return the best λ and the verdict on λ = 10 ** `log_lam`, which is None if no λ is in force."""
    index = nearest_lam(errors.planned, log_lam)
    return joined(
        subset_note(errors.evaluation),
        _about_best(errors, index, unit),
        _about_present(errors, log_lam, unit) if log_lam is not None else tr("Click the chart to set λ."),
        tr("E + λΩ never falls as λ grows, so it chooses w, never λ."),
    )


def _about_best(errors: AugmentedErrors, index: int | None, unit: LambdaUnit) -> str:
    if errors.best is None:
        return ""
    facts = {
        "points": new_points_name(errors.evaluation),
        "best": lam_text(errors.lams[errors.best.position], unit),
    }
    if index is None or not errors.verdicts or (verdict := errors.verdicts[index]) is None:
        sentence = tr("On {points} the loss is least at λ = {best}.", **facts)
    elif verdict.word == "overfits":
        sentence = tr(
            "λ = {lam} overfits: on {points} the loss is clearly lower at λ = {best}.",
            lam=lam_text(errors.lams[index], unit),
            **facts,
        )
    else:
        sentence = tr(
            "λ = {lam} underfits: on {points}, as in training, the loss is clearly lower at λ = {best}.",
            lam=lam_text(errors.lams[index], unit),
            **facts,
        )
    return joined(sentence, edge_remark(errors.best.at_edge))


def _about_present(errors: AugmentedErrors, log_lam: float, unit: LambdaUnit) -> str:
    index = nearest_lam(errors.planned, log_lam)
    # A coarse result has gaps, in which no λ is near although the chart covers them.
    if index is None and not errors.planned[-1] < 10**log_lam < errors.planned[0]:
        return tr("Your λ is outside the chart.")
    if index is None or index >= len(errors.lams):
        return ""
    return tr(
        "At λ = {lam} the effective dimension is {dimension} of {terms}.",
        lam=lam_text(errors.lams[index], unit),
        terms=errors.terms,
        dimension=number(errors.dimension[index], 2),
    )
