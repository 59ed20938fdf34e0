"""Limits that keep a formula quick to typeset. They are checked on its MathML, which is cheap to make.

ziamath lays out the contents of every row twice, so its time doubles with each level of nesting. It builds a
stretched bracket one piece at a time, so its time also grows with the square of any length in the formula.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from regviz.core.text import InputError, Text

MAX_NESTING = 8
MAX_LENGTH_EM = 100
# A formula's size is the number of parts that are laid out, with repeats. 10,000 take about half a second.
MAX_SIZE = 10_000

# Every formula is nested this deep: it is itself a row, inside MathML's outermost element.
_OUTER_ROWS = 2
# Brackets around spaces and rules of this length take about twice as long.
_DOUBLING_LENGTH_EM = 15
# The elements that ziamath does not lay out as a row.
_SINGLE_PASS = re.compile(r"m(style|sub|sup|subsup|frac|root|under|over|underover|table|tr|multiscripts)")
_LENGTH_ATTRIBUTES = re.compile(
    r"width|height|depth|voffset|[lr]space|(min|max|math)size|linethickness|\w+spacing"
)
_EM_PER_UNIT = {"em": 1, "ex": 0.43, "mu": 0.056, "mm": 0.28, "cm": 2.8, "in": 7.2, "pc": 1.2}
# Points and pixels, and whatever else ziamath takes for one of them.
_EM_PER_POINT = 0.1


class FormulaLimitError(InputError):
    """Raised for a formula that may well be valid, but would take too long to typeset."""

    def __init__(self, limit: Text) -> None:
        super().__init__(Text("A formula is shown as it was typed, since {limit}.", limit=limit))
        self.limit = limit


def checked_size(mathml: Element) -> int:
    """Return the size of the formula with this MathML. Raise FormulaLimitError if it exceeds a limit."""
    parts = list(_with_nesting(mathml, 0))
    if max(nesting for _, nesting in parts) - _OUTER_ROWS > MAX_NESTING:
        raise FormulaLimitError(Text("groups may be nested at most {limit} deep", limit=MAX_NESTING))
    lengths = [
        value
        for part, _ in parts
        for name, value in part.attrib.items()
        if _LENGTH_ATTRIBUTES.fullmatch(name)
    ]
    total_length = sum(map(_in_em, " ".join(lengths).split()))
    if not total_length <= MAX_LENGTH_EM:
        raise FormulaLimitError(
            Text("spaces and rules may add up to at most {limit} em", limit=MAX_LENGTH_EM)
        )
    layouts: int = sum(max(1, len(part.text or "")) * 2**nesting for part, nesting in parts)
    size = round(layouts * (1 + (total_length / _DOUBLING_LENGTH_EM) ** 2))
    if size > MAX_SIZE:
        raise FormulaLimitError(
            Text(
                "its size is {size:,}, and the limit is {limit:,}",
                size=size,
                limit=MAX_SIZE,
            )
        )
    return size


def _with_nesting(element: Element, nesting: int) -> Iterator[tuple[Element, int]]:
    """Yield this element and all those inside it, each with the number of rows around it."""
    yield element, nesting
    tag = element.tag.rpartition("}")[2]
    is_single_pass = _SINGLE_PASS.fullmatch(tag) or (tag == "msqrt" and len(element) == 1)
    for child in element:
        yield from _with_nesting(child, nesting if is_single_pass else nesting + 1)


def _in_em(length: str) -> float:
    """Return a MathML length in em, roughly. A named length counts as 0, since all of those are small."""
    for number, unit in ((length.rstrip("px"), ""), (length[:-2], length[-2:])):
        try:
            return abs(float(number)) * _EM_PER_UNIT.get(unit, _EM_PER_POINT)
        except ValueError:
            continue
    return 0.0
