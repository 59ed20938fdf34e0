"""Words and numbers as the window shows them."""

from __future__ import annotations

import re
from functools import cache

from PySide6.QtCore import QCoreApplication

from regviz.core.text import Text

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@cache
def _translate(template: str) -> str:
    return QCoreApplication.translate("regviz", template)


def forget_translations() -> None:
    _translate.cache_clear()


def translate(text: Text) -> str:
    return text.render(_translate)


def tr(template: str, /, **arguments: object) -> str:
    """The template must be a string literal, so that it can be collected for translation."""
    return translate(Text(template, **arguments))


def number(value: float, digits: int = 3) -> str:
    """To this many significant digits, but with whole numbers below a million written out."""
    text = f"{value:.0f}" if 10**digits - 0.5 <= abs(value) < 1e6 else f"{value + 0.0:.{digits}g}"
    if "e" in text:
        mantissa, _, exponent = text.partition("e")
        text = f"{mantissa}e{int(exponent)}"
    return text.replace("-", "−").replace("inf", "∞")


def parse_number(text: str) -> float:
    """Also with a decimal comma, a true minus sign, or as a fraction. Raises ValueError."""
    if re.fullmatch(r"\s*[1-9]\d{0,2}(,\d{3})+\s*", text):
        raise ValueError(f"{text} could be read in two ways")
    above, slash, below = text.replace("−", "-").replace(",", ".").replace("∞", "inf").partition("/")
    if slash and not float(below):
        raise ValueError(f"{text} divides by zero")
    return float(above) / float(below) if slash else float(above)


def percent(share: float) -> str:
    """One mistake among many points must not read as none."""
    if 0 < share < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 < share < 1 else f"{share:.1%}".replace(".0%", "%")


def subscript(index: int) -> str:
    return str(index).translate(_SUBSCRIPTS)


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
