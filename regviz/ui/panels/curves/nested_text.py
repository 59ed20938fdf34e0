"""The sentence of the Nested hypothesis sets panel."""

from __future__ import annotations

import numpy as np

from regviz.studies.base.verdicts import best_of
from regviz.studies.curves.nested import Chain
from regviz.ui.widgets.text import joined, tr


def nested_sentence(chain: Chain) -> str:
    """Say why the training loss falls along the chain, and how the sets compare on the test points."""
    if not chain.is_exact:
        return tr("A fit here is inexact, so the losses may be out of order.")
    return joined(tr("Each set holds the one before, so training loss cannot rise."), _on_test_points(chain))


def _on_test_points(chain: Chain) -> str:
    best = best_of(np.array([member.test_loss for member in chain.members], dtype=float))
    if best is None:
        return tr("Only test points can show which set is best.")
    names = tr("the smallest"), tr("the middle one"), tr("the largest")
    winner = names[best.position]
    beaten = {
        name: member.verdict.word for name, member in zip(names, chain.members, strict=True) if member.verdict
    }
    match list(beaten.values()):
        case ["overfits"]:
            return tr(
                "On test points, {winner} clearly beats {loser}, which overfits.",
                winner=winner,
                loser=next(iter(beaten)),
            )
        case ["underfits"]:
            return tr(
                "On test points, {winner} clearly beats {loser}, which underfits.",
                winner=winner,
                loser=next(iter(beaten)),
            )
        case ["overfits", "overfits"]:
            return tr("On test points, the smallest clearly beats the other two, which overfit.")
        case ["underfits", "underfits"]:
            return tr("On test points, the largest clearly beats the other two, which underfit.")
        case ["underfits", "overfits"]:
            return tr("On test points, the middle one is best: the smallest underfits, the largest overfits.")
    return tr("On test points, {winner} has the least loss.", winner=winner)
