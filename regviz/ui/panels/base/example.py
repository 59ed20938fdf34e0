"""The working example that a panel shows when it cannot show the user's scene."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QFrame, QWidget

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.ui.panels.base.blocked import Blocked, Remedy
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import joined, tr

PanelType = TypeVar("PanelType", bound=QWidget)


class Example(QWidget, Generic[PanelType]):
    """A notice, above a second copy of the panel that has a model of its own.

    The copy works like any panel, but nothing done in it reaches the user's scene until they press
    `adopt_button`. The two models share only their panel options.
    """

    def __init__(
        self, user_model: SolverModel, scene: Scene, make_panel: Callable[[SolverModel], PanelType]
    ) -> None:
        super().__init__()
        self._user_model = user_model
        self._offered_scene = scene
        self._remedy: Remedy | None = None
        self.model = user_model.make_example_model(scene, self)
        self._take_options()
        self.panel = make_panel(self.model)
        self.notice = Sentence()
        tip = tr("Make this example your scene. Undo brings yours back.")
        self.adopt_button = Button(tr("Use this example"), self._adopt, tip=tip)
        self.remedy_button = Button("", self._apply_remedy)
        banner = QFrame()
        banner.setProperty("look", "notice")
        banner_row = row(self.notice, self.remedy_button, self.adopt_button)
        banner_row.setStretch(0, 1)
        banner_row.setContentsMargins(8, 1, 5, 1)
        banner.setLayout(banner_row)
        layout = column(banner, self.panel, gap=3)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        user_model.options_changed.connect(self._take_options)
        user_model.gesture_ended.connect(self.model.end_gesture)
        self.model.options_changed.connect(self._give_options)
        self.model.start()

    def show_scene(self, scene: Scene, blocked: Blocked, *, has_buttons: bool) -> None:
        """Show this example, and say why the user's scene cannot be shown."""
        if scene != self._offered_scene:
            self._offered_scene = scene
            if self._user_model.is_dragging:
                # As a gesture of its own, so that the example's charts hold their axes too.
                self.model.preview(Text("Use the example"), scene)
            else:
                self.model.restore(scene)
        has_same_points = scene.train == self._user_model.scene.train
        heading = tr("An example on your points.") if has_same_points else tr("An example, not your points.")
        self.notice.set_text(joined(heading, blocked.reason).replace("。 ", "。"))
        self._remedy = blocked.remedy
        if blocked.remedy is not None:
            self.remedy_button.setText(blocked.remedy.label)
        self.remedy_button.setVisible(has_buttons and blocked.remedy is not None)
        self.adopt_button.setVisible(has_buttons)

    def _adopt(self) -> None:
        self._user_model.edit(Text("Use the example"), self.model.scene)

    def _apply_remedy(self) -> None:
        if self._remedy is not None:
            self._remedy.apply()

    def _take_options(self) -> None:
        self.model.update_view(options=self._user_model.view.options)

    def _give_options(self) -> None:
        self._user_model.update_view(options=self.model.view.options)
