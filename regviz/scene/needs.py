"""What a panel needs of a scene in order to show anything."""

from __future__ import annotations

from dataclasses import dataclass

from regviz.core.problem import TASKS, TaskName
from regviz.scene.scene import Scene


@dataclass(frozen=True)
class Needs:
    """The scenes that a panel can show. The default is every scene.

    `input_counts` lists the numbers of inputs that the panel can handle, and None means any number.
    A panel that lists them, or that needs a generator, is never offered for a table.
    `generator` means that the points must come from a preset, so that more of them can be drawn.
    `offers_example` means that the panel stays on offer when its needs are not met, because it then shows a
    button that switches to a scene that meets them.
    """

    tasks: tuple[TaskName, ...] = TASKS
    input_counts: tuple[int, ...] | None = None
    generator: bool = False
    offers_example: bool = False

    def met_by(self, scene: Scene) -> bool:
        """Return whether the panel can show this scene."""
        return (
            scene.task in self.tasks
            and not self._excludes_table(scene)
            and (self.input_counts is None or scene.input_count in self.input_counts)
            and (scene.recipe is not None or not self.generator)
        )

    def is_offered(self, scene: Scene) -> bool:
        """Return whether the user can choose the panel while this scene is open."""
        return self.met_by(scene) or (self.offers_example and not self._excludes_table(scene))

    def _excludes_table(self, scene: Scene) -> bool:
        return scene.is_table and (self.input_counts is not None or self.generator)
