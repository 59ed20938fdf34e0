"""What the panels that show the descent share: their base class, and the button that plays the descent."""

from __future__ import annotations

from functools import cache

from regviz.model.playback import Playback
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.train.descent import Descent, DescentRequest, Plan
from regviz.studies.train.options import HOLD_OUT, LENGTH, RATE, STEP
from regviz.studies.train.walk import row_of
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme

_EXAMPLE_SETTINGS = Settings(degree=1, penalty="l2", strength=0.02)


class DescentViewer(StudyPanel[Descent]):
    """A panel that shows the descent of `model.playback`, at the present step. Several share one study."""

    study_name = "descent"
    cursor_options = (STEP,)

    def make_request(self) -> DescentRequest:
        return descent_request(self)

    def example_scene(self) -> Scene:
        return descent_example(self.model)

    def present_row(self, descent: Descent) -> int:
        """Return the descent's row for the present step."""
        return row_of(descent.steps, self.model.option(STEP))


class PlayButton(Button):
    """Plays or pauses the descent."""

    def __init__(self, playback: Playback) -> None:
        super().__init__(tr("Play"), playback.toggle, icon="play")
        self._playback = playback
        self.setFlat(False)
        playback.playing_changed.connect(self._follow_playback)
        self._follow_playback()

    def _follow_playback(self) -> None:
        text = tr("Pause") if self._playback.playing else tr("Play")
        self.set_icon("pause" if self._playback.playing else "play")
        self.setText(text)
        self.setToolTip(text)


def descent_request(panel: Panel) -> DescentRequest:
    """Return the request for the shared descent. Raise `Blocked` if the scene has nothing to descend."""
    scene, fit = panel.require_fit()
    model = panel.model
    if not fit.penalty.convex:
        raise Blocked(tr("L0 has no slope to descend, so this uses L1."))
    plan = Plan(model.option(RATE), model.option(LENGTH), model.option(HOLD_OUT))
    pair = model.view.plane_view.pair
    watched = pair[0] if pair else None
    return DescentRequest(scene.without_test_points(), fit, plan, watched, model.option(STEP))


def descent_example(model: SolverModel) -> Scene:
    """Return the user's scene with L1 in place of L0, or a preset if the scene cannot be fitted."""
    scene = model.scene
    if not scene.can_be_fitted or model.fit is None:
        return two_blobs_example()
    if scene.settings.regularized and scene.settings.penalty == "l0":
        return scene.configured(penalty="l1", held="lam", strength=_EXAMPLE_SETTINGS.strength)
    return scene


@cache
def two_blobs_example() -> Scene:
    """Return the example for a scene that cannot be fitted: a line between two overlapping groups."""
    return Scene.generated(Recipe("overlapping"), _EXAMPLE_SETTINGS)


def step_symbol(theme: Theme) -> Symbol:
    """Return the mark of the present step."""
    return Symbol("circle", 5.2, theme.other, theme.panel, 1.4)


def stop_symbol(theme: Theme) -> Symbol:
    """Return the mark of the early stop, which is the best value of the validation loss."""
    return Symbol("diamond", 7.5, theme.validation, theme.panel, 1.2)


def stop_tip() -> str:
    """Return the tooltip that explains the early stop."""
    return tr("The step at which the loss on the held-out points is least.")
