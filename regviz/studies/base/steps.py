"""A study is a generator of steps. Whoever runs it asks for one step at a time, and may stop at any."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Result = TypeVar("Result", covariant=True)


@dataclass(frozen=True)
class Step(Generic[Result]):
    """The result so far. The last step, and only that one, has a `progress` of 1."""

    result: Result
    progress: float = 1.0


Job = Callable[[], Iterator[Step[Any]]]

_under_way: dict[int, Iterator[Step[Any]]] = {}


def advance(slot: int, job: Job | None, stopped: Iterable[int] = ()) -> Step[Any]:
    """The next step of the study in this slot. A new job takes the place of the one there.

    The studies in the slots that have `stopped` give back their memory.
    """
    for each in stopped:
        _under_way.pop(each, None)
    steps = _under_way.pop(slot, None)
    if job is not None:
        steps = job()
    assert steps is not None
    step = next(steps)
    if step.progress < 1:
        _under_way[slot] = steps
    return step
