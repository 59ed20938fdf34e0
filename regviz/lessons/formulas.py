"""Typesetting a lesson's LaTeX formula as SVG, with ziamath."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import lru_cache
from xml.etree import ElementTree

from regviz.core.text import InputError, Text
from regviz.lessons.formula_limits import MAX_SIZE, FormulaLimitError, checked_size
from regviz.lessons.markup import INLINE_FORMULA

FONT_SIZE = 20
# Macros can expand without bound, and the other commands refer to things outside the file.
# The range of characters is refused because the font has no Chinese.
_REFUSED = re.compile(
    r"\\(def|let|(re)?newcommand|newenvironment|Declare\w*|href|url|includegraphics|style)(?![a-zA-Z])"
    r"|[\u2e80-\uffff]"
)
# ziamath takes a tag out of the formula, and typesets its content as a formula of its own.
_TAG = re.compile(r"\\tag\{(.*)\}")
_TOO_MANY_INLINE = FormulaLimitError(
    Text("the sizes of a text's inline formulas may add up to at most {limit:,}", limit=MAX_SIZE)
).text
# What even the shortest inline formula counts towards its text's limit.
_LEAST_INLINE_SIZE = 50
# This holds the inline formulas of any step, so that none is typeset again at each repaint.
CACHED_FORMULAS = 2048


@lru_cache(maxsize=CACHED_FORMULAS)
def formula_size(latex: str) -> int:
    """Return a measure of the work of typesetting the formula. Raise InputError if it is beyond a limit."""
    from ziamath.tex import tex2mml

    body = _TAG.sub("", latex)
    if _REFUSED.search(body):
        raise _refusal(latex)
    try:
        mathml = ElementTree.fromstring(tex2mml(body))
    except Exception:
        # The converter has no error of its own, and raises whatever its parser stumbles on.
        raise _refusal(latex) from None
    return checked_size(mathml) + sum(formula_size(f"({tag})") for tag in _TAG.findall(latex))


@lru_cache(maxsize=CACHED_FORMULAS)
def typeset(latex: str, colour: str = "#000000", *, inline: bool = False) -> bytes:
    """Return the formula as an SVG of paths and rules only. Raise InputError if it cannot be typeset.

    Its baseline is at y = 0. An `inline` formula has the small fractions and sums that suit a line of text.
    """
    import ziamath

    formula_size(latex)
    # Qt reads SVG 1.2 Tiny, which has no symbols.
    ziamath.config.svg2 = False
    try:
        formula = ziamath.Latex(latex, size=FONT_SIZE, color=colour, inline=inline)
        root = formula.svgxml()
        tokens = list(formula.mathml.itertext())
    except Exception:
        raise _refusal(latex) from None
    # ziamath typesets an unknown command as plain text, and raises no error.
    if any(re.match(r"\\[a-zA-Z]", token) for token in tokens):
        raise _refusal(latex)
    # Qt would give every glyph a pen with no paint, which PDF and SVG then draw in black.
    root.set("stroke-width", "0")
    return bytes(ElementTree.tostring(root))


@lru_cache(maxsize=CACHED_FORMULAS)
def formula_fault(latex: str, *, inline: bool = False) -> Text | None:
    """Return why the formula is shown as it was typed, or None if it can be typeset."""
    try:
        typeset(latex, inline=inline)
    except InputError as error:
        return error.text
    return None


@lru_cache(maxsize=CACHED_FORMULAS)
def inline_faults(text: str) -> dict[str, Text | None]:
    """Return the `formula_fault` of each inline formula in a text. Their sizes have one limit together."""
    faults: dict[str, Text | None] = {}
    total = 0
    for latex in dict.fromkeys(INLINE_FORMULA.findall(text)):
        size = 0
        if total <= MAX_SIZE:
            with suppress(InputError):
                size = formula_size(latex)
        total += max(size, _LEAST_INLINE_SIZE)
        faults[latex] = formula_fault(latex, inline=True) if total <= MAX_SIZE else _TOO_MANY_INLINE
    return faults


def _refusal(latex: str) -> InputError:
    return InputError(Text("“{formula}” is not a formula that can be typeset", formula=latex[:60]))
