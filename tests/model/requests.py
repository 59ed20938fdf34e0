"""Study requests for tests, in a module that the worker process can import quickly."""

from collections.abc import Callable
from dataclasses import dataclass, field

from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep


@dataclass(frozen=True)
class Scripted(StudyRequest):
    """Yields the given steps."""

    steps: tuple = (StudyStep("done"),)
    key: object = None
    warm_start: object = field(default=None, compare=False)

    def run(self):
        yield from self.steps


@dataclass(frozen=True)
class Calling(StudyRequest):
    """Yields what a function returns."""

    function: Callable
    arguments: tuple = ()

    def run(self):
        yield StudyStep(self.function(*self.arguments))
