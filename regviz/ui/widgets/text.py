"""Translate text, and format and parse numbers as the window shows them."""

from __future__ import annotations

import html
import re
from collections.abc import Mapping
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from regviz.core.text import Text
from regviz.ui.widgets.instructions import record_instructions

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@cache
def _translate(template: str) -> str:
    translation = QCoreApplication.translate("regviz", template)
    record_instructions(template, translation)
    return translation


def forget_translations() -> None:
    """Empty the cache of translations, after the language has changed."""
    _translate.cache_clear()


def translate(text: Text) -> str:
    """Return the text in the current language, with its arguments filled in."""
    return text.render(_translate)


def tr(template: str, /, **arguments: object) -> str:
    """Translate the template and fill it in. It must be a literal, so that the catalogue can collect it."""
    return translate(Text(template, **arguments)) if arguments else _translate(template).format()


def tooltip(text: str) -> str:
    """Return the text in the form that Qt wraps into lines and never reads as markup, for `setToolTip`."""
    return f"<qt>{html.escape(text, quote=False)}</qt>" if text else ""


def set_tooltips(tips: Mapping[QWidget, str]) -> None:
    """Give each widget its tooltip. Qt also shows it over any child that has none of its own."""
    for widget, text in tips.items():
        widget.setToolTip(tooltip(text))


def number(value: float, digits: int = 3) -> str:
    """Format to this many significant digits, but use no exponent for large numbers below a million."""
    # Adding 0.0 turns −0 into 0.
    text = f"{value:.0f}" if 10**digits - 0.5 <= abs(value) < 1e6 else f"{value + 0.0:.{digits}g}"
    if "e" in text:
        mantissa, _, exponent = text.partition("e")
        text = f"{mantissa}e{int(exponent)}"
    return text.replace("-", "−").replace("inf", "∞")


def parse_number(text: str) -> float:
    """Read a number, which may have a decimal comma or a Unicode minus, or be a fraction.

    Raises ValueError for any other text, and for text such as 1,000 that could be read in two ways.
    """
    if re.fullmatch(r"\s*[1-9]\d{0,2}(,\d{3})+\s*", text):
        raise ValueError(f"{text} could be read in two ways")
    plain = text.replace("−", "-").replace(",", ".").replace("∞", "inf")
    numerator, slash, denominator = plain.partition("/")
    if slash and not float(denominator):
        raise ValueError(f"{text} divides by zero")
    return float(numerator) / float(denominator) if slash else float(numerator)


def percent(share: float) -> str:
    """Format a share as a percentage. Only exactly 0 and 1 are shown as 0% and 100%."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 < share < 1 else f"{share:.1%}".replace(".0%", "%")


def subscript(index: int) -> str:
    """Return the integer in subscript digits."""
    return str(index).translate(_SUBSCRIPTS)


def joined(*sentences: str) -> str:
    """Join the sentences that are not empty, with a space between them."""
    return " ".join(filter(None, sentences))
