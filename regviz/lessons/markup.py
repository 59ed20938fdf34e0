"""Finding the inline formulas and the live numbers in a lesson's texts."""

from __future__ import annotations

import re

from regviz.lessons.facts import PLACEHOLDER
from regviz.lessons.lesson import LocalizedText
from regviz.lessons.schema import MAX_FORMULA

# LaTeX between dollar signs. As in Pandoc, no blank may follow the first sign or precede the second, and no
# digit may follow the second. So prices such as "$5 and $10" or "${w1}" stay text.
INLINE_FORMULA = re.compile(rf"\$(?!\s|\{{[a-z][\w.]+\}})([^$]{{1,{MAX_FORMULA}}})(?<!\s)\$(?!\d)")


def inline_formulas(text: LocalizedText) -> list[str]:
    """Return the LaTeX of each different inline formula, in all of the text's languages."""
    return list(
        dict.fromkeys(latex for version in text.values() for latex in INLINE_FORMULA.findall(version))
    )


def live_names(text: LocalizedText) -> list[str]:
    """Return each different name in braces, in all of the text's languages. Braces in a formula are LaTeX."""
    prose = " ".join(INLINE_FORMULA.sub(" ", version) for version in text.values())
    return list(dict.fromkeys(PLACEHOLDER.findall(prose)))
