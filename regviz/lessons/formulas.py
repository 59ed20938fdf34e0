"""LaTeX formulas as outlines."""

from __future__ import annotations

import re
from functools import lru_cache
from xml.etree import ElementTree

from regviz.core.text import InputError, Text

_SIZE = 20
# Macros can grow without bound, and the rest would point outside the file.
_REFUSED = re.compile(
    r"\\(def|let|(re)?newcommand|newenvironment|Declare\w*|href|url|includegraphics|style)(?![a-zA-Z])"
)


@lru_cache(maxsize=256)
def typeset(latex: str, colour: str = "#000000") -> bytes:
    """An SVG of paths and rules only."""
    import ziamath

    # Qt reads SVG 1.2 Tiny, which has no symbols.
    ziamath.config.svg2 = False
    refusal = InputError(Text("“{formula}” is not a formula that can be typeset", formula=latex[:60]))
    if _REFUSED.search(latex) or re.search(r"[\u2e80-\uffff]", latex):
        raise refusal
    try:
        formula = ziamath.Latex(latex, size=_SIZE, color=colour)
        root, tokens = formula.svgxml(), list(formula.mathml.itertext())
    except Exception:
        # The typesetter has no error of its own, and raises whatever its parser stumbles on.
        raise refusal from None
    # A command that it does not know is set as it was typed.
    if any(re.match(r"\\[a-zA-Z]", token) for token in tokens):
        raise refusal
    # Qt would give every glyph a pen with no paint, which PDF and SVG then draw in black.
    root.set("stroke-width", "0")
    return bytes(ElementTree.tostring(root))
