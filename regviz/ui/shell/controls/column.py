"""The column of controls at the left of the window."""

from __future__ import annotations

from functools import partial

from PySide6.QtWidgets import QLayout

from regviz.core.features import BASES
from regviz.core.losses import LOSSES
from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.beliefs import BELIEFS
from regviz.ui.panels.base.degree import DegreeSlider
from regviz.ui.panels.base.panel import Card
from regviz.ui.shell.controls.convention import ConventionControl
from regviz.ui.shell.controls.data import NAME_WIDTH, DataControls
from regviz.ui.shell.controls.penalty import PenaltyChoice
from regviz.ui.shell.controls.strength import PriorWidthCheckBox, PriorWidthControl, StrengthControl
from regviz.ui.shell.controls.sweeps import SweepButton
from regviz.ui.widgets.buttons import Button, CheckBox, ComboBox
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import LayoutItem, column, container, row
from regviz.ui.widgets.sliders import SliderRow, SliderScale
from regviz.ui.widgets.text import percent, set_tooltips, tr, translate
from regviz.ui.widgets.theme import SMALL, Theme

_WIDTH = 232


class ControlColumn(Card):
    """The controls for the data, the model and the penalty, which follow the model's scene."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(theme)
        self._model = model
        self._shown_state: object = None
        self.data = DataControls(model)
        self.loss = ComboBox(tr("Loss"), {name: translate(loss.title) for name, loss in LOSSES.items()})
        self.basis = ComboBox(tr("Basis"), {name: translate(basis.title) for name, basis in BASES.items()})
        self.belief = ComboBox(
            tr("Belief"), {name: translate(belief.title) for name, belief in BELIEFS.items()}
        )
        self.mix = SliderRow(
            tr("L1 share"), SliderScale(0, 1, 20), percent, name_width=NAME_WIDTH, value_width=36
        )
        self._loss_row = container(self._named(tr("loss"), self.loss))
        self._belief_row = container(self._named(tr("belief"), self.belief))
        self._basis_row = container(self._named(tr("basis"), self.basis))
        self.degree = DegreeSlider(model, NAME_WIDTH - 6)
        self.penalty = PenaltyChoice(model)
        self.sweep_degree = SweepButton(model.sweep, "degree")
        self.lam = StrengthControl(model, "lam")
        self.budget = StrengthControl(model, "budget")
        self.convention = ConventionControl(model)
        self.prior_width = PriorWidthControl(model)
        self.hold_width = PriorWidthCheckBox(model)
        self.intercept = CheckBox(
            tr("Penalize the intercept b"),
            lambda on: model.configure(Text("Change the penalty"), penalize_intercept=on),
            tr(
                "The intercept b is the constant term. Count it in the penalty like any weight, as some "
                "textbooks do."
            ),
        )
        self.scaled = CheckBox(
            tr("Scale x to [−1, 1]"),
            partial(edits.rescale, model),
            tr(
                "Map the training points to [−1, 1] on each axis before the terms are formed, so that the"
                " penalty treats all terms alike."
            ),
        )
        self.standardized = CheckBox(
            tr("Standardize the columns"),
            partial(edits.rescale, model),
            tr("Give each column mean 0 and standard deviation 1, so that its unit does not matter."),
        )
        self._more_options = container(column(self.hold_width, self.intercept, self.scaled, gap=0))
        self.more = Button(tr("More"), self._toggle_more_options, icon="right", show_text=True)
        self.more.setFlat(True)
        layout = column(
            self._section(tr("DATA"), self.data),
            self._section(
                tr("MODEL"),
                self._loss_row,
                self._basis_row,
                row(self.degree, self.sweep_degree, gap=2),
                self.standardized,
            ),
            self._section(
                tr("REGULARIZE"),
                self.penalty,
                self.mix,
                self._belief_row,
                self.convention,
                self.lam,
                self.budget,
                self.prior_width,
            ),
            column(self.more, self._more_options, gap=0),
            1,
            gap=8,
        )
        layout.setContentsMargins(10, 8, 10, 4)
        self.setLayout(layout)
        self.setFixedWidth(_WIDTH)
        self._more_options.hide()
        self._explain_controls()
        # In projector mode, the control bar has these.
        if theme.projector:
            for widget in (self.degree, self.sweep_degree, self.penalty, self.lam, self.budget):
                widget.hide()
        self.loss.chosen.connect(lambda name: model.configure(Text("Change the loss"), loss=name))
        self.basis.chosen.connect(lambda name: model.configure(Text("Change the basis"), basis=name))
        self.belief.chosen.connect(lambda name: model.configure(Text("Change the penalty"), belief=name))
        self.mix.slider.moved.connect(self._set_mix)
        self.mix.slider.released.connect(model.end_gesture)
        model.scene_changed.connect(self._refresh)
        model.view_changed.connect(self._show_prior_width)
        self._refresh()

    def _explain_controls(self) -> None:
        set_tooltips(
            {
                self._loss_row: tr(
                    "The loss measures how badly the model fits the training points. The fit makes it small."
                ),
                self._basis_row: tr(
                    "The kind of polynomial terms that the model adds up. Each term has one weight."
                ),
                self._belief_row: tr("Which terms the penalty charges most for."),
                self.mix: tr("How much of the elastic net's penalty is L1. The rest is L2."),
                self.more: tr("Show or hide the settings that are seldom needed."),
            }
        )

    @staticmethod
    def _section(heading: str, *items: LayoutItem) -> QLayout:
        return column(Label(heading, size=SMALL, bold=True, role="muted"), *items, gap=3)

    @staticmethod
    def _named(name: str, combo_box: ComboBox) -> QLayout:
        label = Label(name, role="muted")
        label.setFixedWidth(NAME_WIDTH - 6)
        return row(label, combo_box, gap=0)

    def _set_mix(self, mix: float) -> None:
        scene = self._model.scene.configured(mix=mix)
        settings = scene.settings.holding(scene.settings.held, scene.settings.strength)
        self._model.preview(Text("Change the penalty"), scene.with_settings(settings))

    def _toggle_more_options(self) -> None:
        self._more_options.setVisible(self._more_options.isHidden())
        self.more.set_icon("right" if self._more_options.isHidden() else "down")

    def _show_prior_width(self) -> None:
        """Show the prior's width only while it is held, or in the Bayes workspace."""
        model = self._model
        self.prior_width.setVisible(model.scene.settings.holds_width or model.view.workspace == "bayes")

    def _refresh(self) -> None:
        scene, settings = self._model.scene, self._model.scene.settings
        state = settings, scene.scale, scene.task, scene.is_table, len(scene.train) > 1
        if state == self._shown_state:
            return
        self._shown_state = state
        self._show_prior_width()
        self.loss.value = settings.loss
        self.basis.value = settings.basis
        self.intercept.setChecked(settings.penalize_intercept)
        self.belief.value = settings.belief
        self.belief.setToolTip(translate(BELIEFS[settings.belief].rule))
        self.belief.setEnabled(settings.regularized and settings.penalty != "l0")
        self.mix.show_value(settings.mix)
        self.mix.setVisible(settings.regularized and settings.penalty == "elastic")
        self._loss_row.setVisible(scene.task == "classes")
        self._belief_row.setVisible(
            (scene.input_count == 1 and not scene.is_table) or settings.belief != "plain"
        )
        # Every basis has the same terms of degree 1.
        self._basis_row.setVisible(not scene.is_table or settings.degree > 1)
        # Up to two inputs are scaled by their range, and more are standardized.
        self.scaled.setVisible(scene.input_count <= 2)
        self.standardized.setVisible(scene.input_count > 2)
        for check_box in (self.scaled, self.standardized):
            check_box.setChecked(scene.is_scaled)
            check_box.setEnabled(len(scene.train) > 1)
