"""The type of a panel's option: a choice that changes what one panel shows, but not the fit.

The values live in `View.options`, so they are saved with a scene and undo leaves them alone. The options
themselves are declared in `regviz/studies/<feature>/options.py`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

Value = TypeVar("Value", bool, int, float, str)
AnyValue = bool | int | float | str

# The upper limit of an option that holds a random seed.
MOST_SEED = 2**31


@dataclass(frozen=True)
class Option(Generic[Value]):
    """The name, the default and the allowed values of one option.

    `name` has the form "panel.choice". Scenes and lessons store it, so it must never change. A value must
    have the type of `default`, lie within `limits` if they are given, and be among `choices` if they are.
    """

    name: str
    default: Value
    limits: tuple[float, float] | None = None
    choices: tuple[Value, ...] | None = None

    def accepts(self, value: object) -> bool:
        """Return whether the option can have this value. An int is accepted in place of a float."""
        types = (int, float) if isinstance(self.default, float) else (type(self.default),)
        return (
            type(value) in types
            and (self.limits is None or self.limits[0] <= cast(float, value) <= self.limits[1])
            and (self.choices is None or value in self.choices)
        )

    def read(self, values: Mapping[str, AnyValue]) -> Value:
        """Return this option's value among `values`, or the default if it is missing or not allowed."""
        value = values.get(self.name)
        return cast(Value, value) if self.accepts(value) else self.default


def details_option(panel_name: str) -> Option[bool]:
    """Return the option that says whether this panel's details are unfolded."""
    return Option(f"{panel_name}.details", False)
