"""The sentence of the Right and wrong beliefs panel."""

from __future__ import annotations

from regviz.scene.beliefs import BELIEFS
from regviz.studies.curves.beliefs import BeliefScores
from regviz.ui.widgets.text import joined, number, tr

# Below this degree there is too little to overfit for a belief to matter.
_RICH_DEGREE = 8


def beliefs_sentence(comparison: BeliefScores) -> str:
    """Compare each belief's least error with that of small weights."""
    if len(comparison.errors) < len(BELIEFS):
        return tr("Trying each belief…")
    error = _least_error(comparison, "plain")
    if comparison.noise is None:
        parts = [tr("With small weights, the least validation loss is {error}.", error=error)]
    else:
        parts = [tr("With small weights, the least expected error is {error}.", error=error)]
    for name, effect in comparison.effects.items():
        figures = {"belief": BELIEFS[name].title, "error": _least_error(comparison, name)}
        if effect == "helps":
            parts.append(tr("“{belief}” helps ({error}).", **figures))
        else:
            parts.append(tr("“{belief}” hurts ({error}).", **figures))
    if not comparison.effects:
        parts.append(tr("No other belief is clearly better or worse."))
        if comparison.degree < _RICH_DEGREE:
            parts.append(tr("Raise the degree to give a belief more to decide."))
    return joined(*parts)


def _least_error(comparison: BeliefScores, belief: str) -> str:
    error, edge = number(comparison.best(belief)[1]), comparison.edge(belief)
    if edge == "largest":
        return tr("{error}, at the largest λ tried", error=error)
    return tr("{error}, at the smallest λ tried", error=error) if edge == "smallest" else error
