"""The worker's side of `StudyQueue`: it keeps the generator of each unfinished study between steps."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep

_generators: dict[int, Iterator[StudyStep[Any]]] = {}


def next_step(study_id: int, request: StudyRequest[Any] | None, stopped_ids: Iterable[int]) -> StudyStep[Any]:
    """Start the request and return its first step, or with no request return the study's next step.

    The generators of the studies in `stopped_ids` are dropped, which frees their memory.
    """
    for stopped_id in stopped_ids:
        _generators.pop(stopped_id, None)
    steps = _generators.pop(study_id) if request is None else request.run()
    step = next(steps)
    if step.progress < 1:
        _generators[study_id] = steps
    return step
