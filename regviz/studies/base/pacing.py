"""Turning many small pieces of work into steps. The clock decides when a step ends, never the last result."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from regviz.studies.base.steps import Step

Piece = TypeVar("Piece")
Result = TypeVar("Result")

_STEP_SECONDS = 0.05


class Pace:
    """Says when a step has lasted long enough. A quick study takes one, and so keeps up with a drag."""

    def __init__(self) -> None:
        self._since = time.monotonic()

    @property
    def is_due(self) -> bool:
        return time.monotonic() - self._since > _STEP_SECONDS

    def report(self, result: Result, progress: float) -> Iterator[Step[Result]]:
        """An unfinished step."""
        yield Step(result, min(progress, 0.999))
        self._since = time.monotonic()


def gathered(
    pieces: Iterable[Piece | None], total: int, summary: Callable[[list[Piece]], Result], least: int = 1
) -> Iterator[Step[Result]]:
    """A summary of the pieces so far, several times a second. None only offers a place to pause.

    Only the last may have under `least` pieces.
    """
    pace = Pace()
    done: list[Piece] = []
    for piece in pieces:
        if piece is not None:
            done.append(piece)
        if least <= len(done) < total and pace.is_due:
            yield from pace.report(summary(done), len(done) / total)
    yield Step(summary(done))
