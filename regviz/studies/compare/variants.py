"""The variants of a scene that a comparison shows: the same points, with one setting changed."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from regviz.core.penalties import PENALTIES
from regviz.core.text import InputError, Text
from regviz.scene.conventions import lambda_unit
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings

# A value of λ in the user's convention, a budget, a degree, or the name of a penalty.
Value = float | str

NO_PENALTY = "none"
LEAST_FITS = 2
MOST_FITS = 4


def parse_values(vary: str, text: str) -> tuple[Value, ...]:
    """Return the values in a list such as "0, 1/236, 100". Raise InputError for a bad list."""
    words = re.findall(r"[^\s,;，；、]+", text.lower().replace("−", "-"))
    if not LEAST_FITS <= len(words) <= MOST_FITS:
        raise InputError(Text("Give two to four values to compare, with commas between them."))
    values = tuple(_penalty_name(word) if vary == "penalty" else _number(word) for word in words)
    if len(set(values)) < len(values):
        raise InputError(Text("The values to compare must all differ. Write decimals with a point."))
    return values


def _number(word: str) -> float:
    numerator, slash, denominator = word.partition("/")
    try:
        return float(numerator) / float(denominator) if slash else float(numerator)
    except (ValueError, ZeroDivisionError):
        message = Text("“{typed}” is not a number. Try 0.01, 1e-4 or 1/236.", typed=word[:40])
        raise InputError(message) from None


def _penalty_name(word: str) -> str:
    if word != NO_PENALTY and word not in PENALTIES:
        message = Text("“{typed}” is not a penalty. Choose from none, l1, l2, elastic and l0.")
        raise InputError(message.given(typed=word[:40]))
    return word


def variants(scene: Scene, vary: str, values: Sequence[Value], convention: str) -> tuple[Settings, ...]:
    """Return the scene's settings with each value in turn. Raise InputError for a value it cannot have."""
    return tuple(_variant(scene, vary, value, convention) for value in values)


def _variant(scene: Scene, vary: str, value: Value, convention: str) -> Settings:
    if value == NO_PENALTY:
        return replace(scene.settings, regularized=False)
    if isinstance(value, str):
        return scene.with_width_as_lam().settings.with_penalty(value)
    if vary == "degree":
        return scene.with_fit_options(degree=int(value) if value.is_integer() else value).settings
    if vary == "budget":
        return scene.with_fit_options(budget=value).settings
    lam = lambda_unit(convention, scene).own(value)
    # Options are checked by a trial fit, which for a small λ is slow unless there are no weights.
    checked = scene.configured(degree=0).with_fit_options(lam=lam).settings
    return replace(scene.settings, regularized=True, held="lam", strength=checked.strength)


def simplest_first(vary: str, settings: Sequence[Settings]) -> list[int] | None:
    """Return the variants' positions from the simplest to the most flexible. Penalties have no such order."""
    if vary == "penalty":
        return None
    flexibility = [each.degree if vary == "degree" else each.strength for each in settings]
    return sorted(range(len(settings)), key=flexibility.__getitem__, reverse=vary == "lambda")
