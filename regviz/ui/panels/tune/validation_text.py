"""What the two views of cross-validation say."""

from __future__ import annotations

from regviz.scene.conventions import OWN_UNIT, LambdaUnit
from regviz.studies.tune.degree_map import DegreeMap
from regviz.studies.tune.validation import Scores
from regviz.ui.panels.base.lambda_text import lam_text
from regviz.ui.panels.base.strength import edge_remark
from regviz.ui.panels.tune.base import doubt_remark
from regviz.ui.widgets.text import joined, number, percent, tr


def validation_sentence(scores: Scores, measure: str, unit: LambdaUnit = OWN_UNIT) -> str:
    """Return which strength the cross-validation chooses, and how far to trust that."""
    if not scores.finished:
        return tr("Each of {count} folds is held out in turn, and the rest are fitted.", count=scores.folds)
    choice, held_out = scores.choice(measure), scores.measured(measure)
    if choice is None or held_out is None:
        return tr("No held-out loss here is finite, so there is nothing to choose.")
    symbol = "C" if scores.is_counted else "λ"
    sentence = tr(
        "Validation is best at {best} ({score}); the simplest model within one standard error (SE) "
        "is at {simplest}.",
        best=f"{symbol} = {lam_text(scores.strengths[choice.best], unit)}",
        score=_describe_score(measure, held_out[0][choice.best]),
        simplest=f"{symbol} = {lam_text(scores.strengths[choice.simplest], unit)}",
    )
    remarks = joined(edge_remark(choice.at_edge), doubt_remark(scores.doubtful))
    if not remarks and scores.test is not None:
        remarks = tr("The test points take no part in the choice.")
    return joined(sentence, remarks)


def map_sentence(
    degree_map: DegreeMap, measure: str, *, clickable: bool = True, unit: LambdaUnit = OWN_UNIT
) -> str:
    """Return which degree and λ the map chooses, and how far to trust that."""
    remarks = []
    if degree_map.is_coarse:
        sentence = tr("A rough map so far, from a few of the degrees and a few values of λ.")
    elif (best := degree_map.best(measure)) is None:
        sentence = tr("Each cell is cross-validated at one degree and one λ.")
    else:
        score = _describe_score(measure, degree_map.measured(measure)[best.degree, best.column])
        if best.degree == 0:
            sentence = tr("Validation is best at degree 0, a constant ({score}).", score=score)
        else:
            sentence = tr(
                "Validation is best at degree {degree} and λ = {lam} ({score}).",
                degree=best.degree,
                lam=lam_text(degree_map.lams[best.column], unit),
                score=score,
            )
        remarks.append(edge_remark(best.at_edge))
    if degree_map.points < degree_map.available:
        remarks.append(
            tr(
                "It uses a sample of {points:,} of the {count:,} points.",
                points=degree_map.points,
                count=degree_map.available,
            )
        )
    if degree_map.stop_reason is not None:
        remarks.append(tr("The map ends early: {reason}.", reason=degree_map.stop_reason))
    if clickable and not any(remarks):
        remarks.append(tr("Click a cell to choose both."))
    return joined(sentence, *remarks)


def _describe_score(measure: str, value: float) -> str:
    if measure == "error":
        return tr("error rate {rate}", rate=percent(value))
    return tr("loss {loss}", loss=number(value))
