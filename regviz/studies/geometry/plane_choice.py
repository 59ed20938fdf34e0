"""How the geometry's sibling panels choose their plane of weights, by the same rules as the geometry."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import Points
from regviz.scene.view import PlaneView, View
from regviz.studies.base.coefficients import constrained_count
from regviz.studies.geometry.axis_choice import choose_axis_weights
from regviz.studies.geometry.framing import Framing, Subject, follow
from regviz.studies.geometry.plane import chosen_axis_weights

# During a drag, each result moves the view on by this much time.
_SECONDS_PER_RESULT = 0.03


@dataclass(frozen=True)
class PlaneChoice:
    """`picked` are the weights that the user put on the axes, if any.

    `present` and `framing` are the weights and the view that are shown now. The weights stay until the
    gesture under way has `settled`, and afterwards for as long as they are a good choice.
    """

    picked: tuple[int, ...] | None = None
    settled: bool = True
    present: tuple[int, ...] | None = field(default=None, compare=False)
    framing: Framing | None = field(default=None, compare=False)

    def axis_weights(self, fit: Fit, points: Points) -> tuple[int, ...]:
        """Return the weights that get an axis of their own."""
        picked, present = (
            chosen_axis_weights(View(plane_view=PlaneView(weights)), fit)
            for weights in (self.picked, self.present)
        )
        held = None if self.settled else present
        return picked or held or choose_axis_weights(fit, points, present)

    def whole_budget_weights(self, fit: Fit, points: Points) -> tuple[int, ...]:
        """Return `axis_weights`, but in place of a slice, its second weight against all the others."""
        weights = self.axis_weights(fit, points)
        return weights[-1:] if constrained_count(fit) > 2 else weights

    def frame(
        self, points: Floats, region_size: float, lowest: Floats, size: Size, fixed: Bounds | None = None
    ) -> Framing:
        """Return the next view of a picture with no arrows. See `Subject` and `follow`."""
        subject = Subject(points, region_size, lowest, np.zeros(2), np.empty((0, 2)))
        if self.settled:
            return follow(subject, size, fixed=fixed)
        return follow(subject, size, self.framing, settled=False, seconds=_SECONDS_PER_RESULT, fixed=fixed)
