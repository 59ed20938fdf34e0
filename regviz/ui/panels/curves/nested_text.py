"""The sentence and the labels of the Nested hypothesis sets panel."""

from __future__ import annotations

import numpy as np

from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import coefficients
from regviz.studies.base.verdicts import best_of
from regviz.studies.curves.nested import Chain, HypothesisSet, Member
from regviz.studies.curves.rounding import negligible_error
from regviz.ui.widgets.text import joined, number, tr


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


def set_name(hypotheses: HypothesisSet) -> str:
    """Name a hypothesis set by the limit that defines it."""
    if hypotheses.most_terms is not None:
        return tr("degree {degree}, ≤ {count} terms", degree=hypotheses.degree, count=hypotheses.most_terms)
    if hypotheses.budget is not None:
        return f"Σw² ≤ {number(hypotheses.budget)}"
    return tr("degree {degree}", degree=hypotheses.degree)


def fit_details(member: Member) -> str:
    """Say which terms a set's best fit uses, or what its λ is."""
    fit = member.fit
    if fit.status != "optimal":
        return tr("inexact")
    if member.hypotheses.most_terms is not None:
        return tr(
            "uses orders {orders}", orders=", ".join(map(str, np.flatnonzero(coefficients(fit)))) or "–"
        )
    if member.hypotheses.budget is not None:
        return tr("degree {degree}, λ = {lam}", degree=member.hypotheses.degree, lam=number(fit.lam or 0, 2))
    return f"λ = 0, Σw² = {number(float(fit.weights @ fit.weights))}"


def loss_text(loss: float | None, scene: Scene) -> str:
    """Write a loss, as 0 if it is only rounding, or a dash if there is none."""
    if loss is None:
        return "–"
    return number(loss if loss > negligible_error(scene.train.targets) else 0)
