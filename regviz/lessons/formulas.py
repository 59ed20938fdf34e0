"""LaTeX formulas as outlines."""

from __future__ import annotations

import re
from functools import lru_cache
from xml.etree import ElementTree

from regviz.core.text import InputError, Text
from regviz.lessons.formula_limits import checked_size

_SIZE = 20
# Macros can grow without bound, and the other commands would point outside the file. The font has no Chinese.
_REFUSED = re.compile(
    r"\\(def|let|(re)?newcommand|newenvironment|Declare\w*|href|url|includegraphics|style)(?![a-zA-Z])"
    r"|[\u2e80-\uffff]"
)
# ziamath cuts this out, and typesets what it holds as a formula of its own.
_TAG = re.compile(r"\\tag\{(.*)\}")


@lru_cache(maxsize=256)
def formula_cost(latex: str) -> int:
    """Returns the formula's size without typesetting it, or raises InputError if it is beyond a limit."""
    from ziamath.tex import tex2mml

    body = _TAG.sub("", latex)
    if _REFUSED.search(body):
        raise _refusal(latex)
    try:
        mathml = ElementTree.fromstring(tex2mml(body))
    except Exception:
        # The converter has no error of its own, and raises whatever its parser stumbles on.
        raise _refusal(latex) from None
    return checked_size(mathml) + sum(formula_cost(f"({tag})") for tag in _TAG.findall(latex))


@lru_cache(maxsize=256)
def typeset(latex: str, colour: str = "#000000") -> bytes:
    """Returns the formula as an SVG of paths and rules only, or raises InputError."""
    import ziamath

    formula_cost(latex)
    # Qt reads SVG 1.2 Tiny, which has no symbols.
    ziamath.config.svg2 = False
    try:
        formula = ziamath.Latex(latex, size=_SIZE, color=colour)
        root, tokens = formula.svgxml(), list(formula.mathml.itertext())
    except Exception:
        raise _refusal(latex) from None
    # A command that it does not know is set as it was typed.
    if any(re.match(r"\\[a-zA-Z]", token) for token in tokens):
        raise _refusal(latex)
    # Qt would give every glyph a pen with no paint, which PDF and SVG then draw in black.
    root.set("stroke-width", "0")
    return bytes(ElementTree.tostring(root))


def _refusal(latex: str) -> InputError:
    return InputError(Text("“{formula}” is not a formula that can be typeset", formula=latex[:60]))
