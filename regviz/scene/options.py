"""The choices that belong to one panel. They are view state: saved with a scene, and outside undo."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

Value = TypeVar("Value", bool, int, float, str)
AnyValue = bool | int | float | str

OPTIONS: dict[str, Option[bool] | Option[int] | Option[float] | Option[str]] = {}


@dataclass(frozen=True)
class Option(Generic[Value]):
    """`name` is "panel.choice", and is part of the file format. A number has `limits`; a word, `options`."""

    name: str
    default: Value
    limits: tuple[float, float] | None = None
    options: tuple[Value, ...] | None = None

    def __post_init__(self) -> None:
        OPTIONS[self.name] = self

    def accepts(self, value: object) -> bool:
        kinds = (int, float) if isinstance(self.default, float) else (type(self.default),)
        return (
            type(value) in kinds
            and (self.limits is None or self.limits[0] <= cast(float, value) <= self.limits[1])
            and (self.options is None or value in self.options)
        )

    def read(self, values: Mapping[str, AnyValue]) -> Value:
        value = values.get(self.name)
        return cast(Value, value) if self.accepts(value) else self.default
