"""Turning many small pieces of work into steps of a study."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from regviz.studies.steps import Step

Piece = TypeVar("Piece")
Result = TypeVar("Result")

_STEP_SECONDS = 0.05


def gathered(
    pieces: Iterable[Piece | None], total: int, summary: Callable[[list[Piece]], Result], least: int = 1
) -> Iterator[Step[Result]]:
    """A summary of the pieces so far, several times a second. None only offers a place to pause.

    The clock decides when a step ends, never what the last one holds.
    Only the last may have under `least` pieces.
    """
    done: list[Piece] = []
    began = time.perf_counter()
    for piece in pieces:
        if piece is not None:
            done.append(piece)
        if least <= len(done) < total and time.perf_counter() - began > _STEP_SECONDS:
            yield Step(summary(done), len(done) / total)
            began = time.perf_counter()
    yield Step(summary(done))
