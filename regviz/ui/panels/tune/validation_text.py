"""What the two views of cross-validation say."""

from __future__ import annotations

from regviz.studies.tune.degree_map import DegreeMap
from regviz.studies.tune.validation import MEASURES, Scores
from regviz.ui.panels.base.strength import edge_remark
from regviz.ui.panels.tune.base import doubt_remark
from regviz.ui.widgets.text import joined, number, percent, tr


def validation_sentence(scores: Scores, measure: str) -> str:
    if not scores.finished:
        return tr("Each of {count} folds is held out in turn, and the rest are fitted.", count=scores.folds)
    choice, held_out = scores.choice(measure), scores.measured(measure)
    if choice is None or held_out is None:
        return tr("No held-out loss here is finite, so there is nothing to choose.")
    symbol = "C" if scores.is_counted else "λ"
    words = tr(
        "Validation is best at {best} ({score}); the simplest model within one standard error (SE) "
        "is at {simplest}.",
        best=f"{symbol} = {number(scores.strengths[choice.best])}",
        score=_named(measure, held_out[0][choice.best]),
        simplest=f"{symbol} = {number(scores.strengths[choice.simplest])}",
    )
    remarks = joined(edge_remark(choice.at_edge), doubt_remark(scores.doubtful))
    if not remarks and scores.test is not None:
        remarks = tr("The test points take no part in the choice.")
    return joined(words, remarks)


def map_sentence(shown: DegreeMap, measure: str, *, clickable: bool = True) -> str:
    remarks = []
    if (best := shown.best(measure)) is None:
        words = tr("Each cell is cross-validated at one degree and one λ.")
    else:
        score = _named(measure, shown.scores[MEASURES.index(measure), best.degree, best.column])
        if best.degree == 0:
            words = tr("Validation is best at degree 0, a constant ({score}).", score=score)
        else:
            words = tr(
                "Validation is best at degree {degree} and λ = {lam} ({score}).",
                degree=best.degree,
                lam=number(shown.lams[best.column]),
                score=score,
            )
        remarks.append(edge_remark(best.at_edge))
    if shown.points < shown.available:
        remarks.append(
            tr(
                "It uses a sample of {points:,} of the {count:,} points.",
                points=shown.points,
                count=shown.available,
            )
        )
    if shown.cut is not None:
        remarks.append(tr("The map ends early: {reason}.", reason=shown.cut))
    return joined(words, joined(*remarks) or (tr("Click a cell to choose both.") if clickable else ""))


def _named(measure: str, value: float) -> str:
    if measure == "error":
        return tr("error rate {rate}", rate=percent(value))
    return tr("loss {loss}", loss=number(value))
