"""How λ is written in the convention that the user chose. Every displayed λ of the scene passes through here.

`model.lambda_unit` gives the unit. A panel whose λ stays in regviz's own form sets `Panel.own_lambda`.
"""

from __future__ import annotations

from regviz.core.fit import Fit
from regviz.scene.conventions import LambdaUnit
from regviz.ui.widgets.text import number, tr, translate


def lam_text(lam: float | None, unit: LambdaUnit, digits: int = 3) -> str:
    """Return our λ as the user's number, such as "1"."""
    return number(unit.shown(lam or 0.0), digits)


def lam_with_source(lam: float | None, unit: LambdaUnit) -> str:
    """Return our λ as the user's number, with the name of its convention, such as "1 (Ng)"."""
    return with_source(lam_text(lam, unit), unit) if lam else "0"


def with_source(text: str, unit: LambdaUnit) -> str:
    """Return the text, followed by the name of the convention unless that is our own."""
    return f"{text} ({unit.name})" if unit.name else text


def own_lambda_note(unit: LambdaUnit, fit: Fit | None) -> str:
    """Return the note for a panel that shows our λ. If that is the λ of `fit`, the note converts it."""
    if not unit.name:
        return ""
    if fit is None or not fit.lam:
        return tr("Here λ is regviz's own, not {source}'s.", source=unit.name)
    return tr(
        "Here λ is regviz's own: {own} is {source}'s {shown}.",
        own=number(fit.lam),
        source=unit.name,
        shown=lam_text(fit.lam, unit),
    )


def describe_penalty(fit: Fit, unit: LambdaUnit, *, regularized: bool) -> str:
    """Return the fit's penalty and its strength, such as "L2, λ = 1 (Ng)"."""
    if not regularized:
        return tr("no penalty")
    strength = f"C = {number(fit.budget)}" if fit.lam is None else f"λ = {lam_with_source(fit.lam, unit)}"
    return tr("{first}, {second}", first=translate(fit.penalty.title), second=strength)


def describe_fit(fit: Fit, unit: LambdaUnit, *, regularized: bool) -> str:
    """Return the fit's penalty, strength and degree in a few words."""
    penalty = describe_penalty(fit, unit, regularized=regularized)
    return tr("{first}, {second}", first=penalty, second=tr("degree {degree}", degree=fit.lift.degree))
