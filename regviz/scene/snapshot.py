"""A snapshot: a fit that was frozen, so that later fits can be compared with it.

It holds plain numbers and none of the points, so scene and lesson files store it as it is.
"""

from __future__ import annotations

import math
from collections.abc import MutableMapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from regviz.core.fit import Fit
from regviz.core.penalties import PENALTIES
from regviz.core.problem import TaskName
from regviz.core.text import InputError
from regviz.scene.conventions import ProblemSummary
from regviz.scene.options import AnyValue, Option
from regviz.scene.scene import Scene
from regviz.scene.settings import Held, Settings


@dataclass(frozen=True)
class Snapshot:
    """The weights of a fit, and the settings that gave them. Its λ is `lam`, which L0 may lack.

    `point_count` and `target_spread` describe the training points of that time, to convert its λ.
    """

    task: TaskName
    input_names: tuple[str, ...]
    scale: tuple[tuple[float, float], ...]
    settings: Settings
    weights: tuple[float, ...]
    intercept: float
    status: Literal["optimal", "inexact", "unbounded"]
    point_count: int
    target_spread: float
    lam: float | None = None

    @staticmethod
    def of(scene: Scene, fit: Fit) -> Snapshot:
        """Return the snapshot of this scene's fit."""
        problem = ProblemSummary.of(scene)
        return Snapshot(
            task=scene.task,
            input_names=scene.input_names,
            scale=scene.scale,
            settings=scene.settings,
            weights=tuple(fit.weights.tolist()),
            intercept=float(fit.intercept),
            status=fit.status,
            point_count=problem.point_count,
            target_spread=problem.target_spread,
            lam=None if fit.lam is None else float(fit.lam),
        )

    def suits(self, scene: Scene) -> bool:
        """Return whether the snapshot predicts the same kind of target from the same inputs as the scene."""
        return self.task == scene.task and self.input_names == scene.input_names

    def as_fit(self, scene: Scene) -> Fit:
        """Return the frozen model, for a scene that it suits. What depends on its points is NaN."""
        frozen = self._applied_to(scene)
        options = frozen.model_options()
        return Fit(
            weights=np.array(self.weights),
            intercept=self.intercept,
            lam=self.lam,
            budget=self.settings.strength if self.settings.held == "budget" else math.nan,
            used=math.nan,
            loss=math.nan,
            objective=math.nan,
            status=self.status,
            gradient=np.full(len(self.weights), math.nan),
            intercept_gradient=math.nan,
            lam_max=None,
            task=self.task,
            lift=frozen.lift,
            loss_name=frozen.loss_name,
            penalty_name=frozen.fit_options()["penalty"],
            penalize_intercept=self.settings.penalize_intercept,
            mix=self.settings.mix,
            off=options["off"],
            factors=np.array(options.get("factors", np.ones(len(self.weights))), dtype=float),
            input_names=self.input_names,
        )

    def problem(self, scene: Scene) -> ProblemSummary:
        """Return the summary of the problem that the snapshot solved, for a scene that it suits."""
        summary = ProblemSummary.of(self._applied_to(scene))
        return summary._replace(point_count=self.point_count, target_spread=self.target_spread)

    def is_valid_for(self, scene: Scene) -> bool:
        """Return whether the snapshot suits the scene, and its numbers are possible. A file's may not be."""
        numbers = (*self.weights, self.intercept, self.target_spread, self.lam or 0.0)
        if not self.suits(scene) or not all(map(math.isfinite, numbers)):
            return False
        settings = self.settings
        try:
            frozen = self._applied_to(scene).with_fit_options(belief=settings.belief, off=settings.off)
        except InputError:
            return False
        is_positive = 0 < self.point_count < 2**53 and self.target_spread > 0
        return is_positive and len(self.weights) == frozen.lift.term_count

    def _applied_to(self, scene: Scene) -> Scene:
        return scene.rescaled(self.scale).with_settings(self.settings)


# These options ask for a snapshot by its settings. Lessons may hold them, and so may scenes of format 1.
_SAME_DEGREE = -1
PIN = Option("shares.pin", "", choices=("", "none", *PENALTIES))
PIN_HELD = Option("shares.pin_held", "lam", choices=("lam", "budget"))
PIN_STRENGTH = Option("shares.pin_strength", 0.005, limits=(0, 1e300))
PIN_MIX = Option("shares.pin_mix", 0.5, limits=(0, 1))
PIN_DEGREE = Option("shares.pin_degree", _SAME_DEGREE, limits=(_SAME_DEGREE, 20))


def take_pinned(options: MutableMapping[str, AnyValue], scene: Scene) -> Snapshot | None:
    """Remove the pin's options, and return the snapshot of the fit that they describe, if there is one."""
    pins = (PIN, PIN_HELD, PIN_STRENGTH, PIN_MIX, PIN_DEGREE)
    values = {pin.name: options.pop(pin.name) for pin in pins if pin.name in options}
    penalty = PIN.read(values)
    if not penalty or not scene.can_be_fitted:
        return None
    regularized = penalty != "none"
    settings = replace(
        scene.settings,
        regularized=regularized,
        penalty=penalty if regularized else "l2",
        mix=PIN_MIX.read(values),
    )
    if (degree := PIN_DEGREE.read(values)) != _SAME_DEGREE:
        settings = replace(settings, degree=min(degree, scene.max_degree))
    held: Held = "lam" if PIN_HELD.read(values) == "lam" else "budget"
    pinned = scene.with_settings(settings.holding(held, PIN_STRENGTH.read(values)))
    try:
        return Snapshot.of(pinned, pinned.fitted())
    except InputError:
        return None
