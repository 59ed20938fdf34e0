"""What the Errors against λ panel says."""

from __future__ import annotations

from regviz.studies.generalize.augmented import Augmented
from regviz.ui.panels.base.strength import edge_remark, nearest_lam
from regviz.ui.panels.generalize.provenance import new_points, thinning
from regviz.ui.widgets.text import joined, number, tr


def augmented_sentence(path: Augmented, power: float | None) -> str:
    """`power` is the present λ as a power of ten, or None if no λ is in force."""
    row = nearest_lam(path.planned, power)
    return joined(
        thinning(path.setup),
        _about_best(path, row),
        _about_present(path, row) if power is not None else tr("Click the chart to set λ."),
        tr("E + λΩ never falls as λ grows, so it chooses w, never λ."),
    )


def _about_best(path: Augmented, row: int | None) -> str:
    if path.best is None:
        return ""
    facts = {"points": new_points(path.setup), "best": number(path.lams[path.best.position])}
    if row is None or not path.verdicts or (verdict := path.verdicts[row]) is None:
        words = tr("On {points} the loss is least at λ = {best}.", **facts)
    elif verdict.word == "overfits":
        words = tr(
            "λ = {lam} overfits: on {points} the loss is clearly lower at λ = {best}.",
            lam=number(path.lams[row]),
            **facts,
        )
    else:
        words = tr(
            "λ = {lam} underfits: on {points}, as in training, the loss is clearly lower at λ = {best}.",
            lam=number(path.lams[row]),
            **facts,
        )
    return joined(words, edge_remark(path.best.at_edge))


def _about_present(path: Augmented, row: int | None) -> str:
    if row is None:
        return tr("Your λ is outside the chart.")
    if row >= len(path.lams):
        return ""
    return tr(
        "At λ = {lam} the effective dimension is {dimension} of {terms}.",
        lam=number(path.lams[row]),
        terms=path.terms,
        dimension=number(path.dimension[row], 2),
    )
