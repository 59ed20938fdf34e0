"""The lift in 3D: the points rise, and a flat plane separates what no line could."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtGui import QHideEvent

from regviz.core.features import MAX_DEGREE
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import Recipe
from regviz.scene.needs import Needs
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.lift.lifting import CROSS, Lifted, LiftRequest, radius_name
from regviz.studies.lift.options import HEIGHT, RISE, TERM
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.sample_note import sample_note
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.lift.lift_view import LiftView
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button, ComboBox
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import joined, percent, tr
from regviz.ui.widgets.theme import BOLD_LINE, Theme

_RISE_MS = 1400


class Lift3dPanel(StudyPanel[Lifted]):
    """Animates the points from the floor to their heights whenever another height is chosen."""

    name = "lift3d"
    draws_points = True
    title = Text("The lift in 3D")
    description = Text(
        "Each point is raised to a height that is computed from its position. A flat plane can then "
        "separate points that no straight line could."
    )
    needs = Needs(tasks=("classes",), input_counts=(2,))

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.view = LiftView(model, theme)
        self._legend = Legend(theme)
        self.heights = ComboBox(tr("Height of the points"), {})
        self.heights.setToolTip(tr("Height of the points"))
        self.rise = self.options.slider(RISE, tr("rise"), SliderScale(0, 1, 50), percent, value_width=38)
        self.rise.setToolTip(tr("How far the points have risen from the floor"))
        self.play = Button(tr("Let the points rise again"), self._rise_again, icon="play")
        tip = tr("Load rings, and raise them to x₁² + x₂²")
        self.rings = Button(tr("Rings"), self._show_rings, tip=tip)
        tip = tr("Load XOR, and switch off every term but the cross x₁x₂")
        self.xor = Button(tr("XOR"), self._show_xor, tip=tip)
        self.animation = QVariantAnimation(self)
        self.animation.setEasingCurve(QEasingCurve.Type.InOutSine)
        # The rise that the animation is heading for. None makes the next one start from the floor.
        self._target: float | None = None
        controls = container(row(self.heights, self.play, self.rise, self.rings, self.xor))
        self.assemble([], self.screen_only(controls), self.view, self._legend)
        self.heights.chosen.connect(self._choose_height)
        self.animation.valueChanged.connect(self._show_rise)

    def example_scene(self) -> Scene:
        return Scene.generated(Recipe("rings"), Settings(degree=2))

    def make_request(self) -> LiftRequest:
        scene, fit = self.require_fit()
        if not self.needs.met_by(scene):
            raise Blocked(tr("The lift in 3D is for two classes of points."))
        kind = self.model.option(HEIGHT)
        # The floor stays fixed during a drag.
        floor = self.result.floor if self.result is not None and self.model.in_gesture else None
        return LiftRequest(
            scene.without_penalty().without_test_points(),
            fit if kind == "fit" else None,
            kind,
            self.model.option(TERM),
            floor,
        )

    def show_no_result(self) -> None:
        super().show_no_result()
        self._offer_heights()
        self.view.lifted = None
        self.view.refresh()

    def show_result(self, result: Lifted) -> None:
        self._offer_heights()
        earlier, self.view.lifted = self.view.lifted, result
        if earlier is not None and earlier.name != result.name:
            self._target = None
        self.view.refresh()

    def show_current(self, result: Lifted) -> None:
        rise = float(self.model.option(RISE))
        if rise != self._target:
            self._move_to(rise)
        self._legend.show_entries(self._legend_entries(rise))
        self.set_sentence(sentence(result, rise), warning=not result.exact)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.animation.stop()
        self._target = None

    def _offer_heights(self) -> None:
        """List the non-linear terms up to the scene's degree, or at least up to 3, and the chosen one."""
        scene, _ = self.require_fit()
        kind = self.model.option(HEIGHT)
        chosen = self.model.option(TERM) if kind == "term" else kind
        names = replace(scene.lift, degree=MAX_DEGREE).names_in(scene.input_names)
        count = len(replace(scene.lift, degree=max(3, scene.settings.degree)).exponents)
        options: dict[int | str, str] = {"fit": tr("non-linear part of f"), "radius": radius_name(scene)}
        options |= {term: name for term, name in enumerate(names) if 2 <= term < count or term == chosen}
        if list(options.values()) != [self.heights.itemText(row) for row in range(self.heights.count())]:
            self.heights.set_options(options)
            self.heights.updateGeometry()
        self.heights.value = chosen

    def _choose_height(self, choice: int | str) -> None:
        if isinstance(choice, int):
            self.model.set_option(TERM, choice)
        self.model.set_option(HEIGHT, choice if isinstance(choice, str) else "term")

    def _show_rings(self) -> None:
        self._demonstrate(Recipe("rings"), "radius", ())

    def _show_xor(self) -> None:
        self._demonstrate(Recipe("xor", noise=0.0), CROSS, tuple(term for term in range(5) if term != CROSS))

    def _demonstrate(self, recipe: Recipe, height: int | str, off: tuple[int, ...]) -> None:
        settings = replace(self.model.scene.settings, degree=2, off=off)
        self.model.edit(Text("Generate points"), Scene.generated(recipe, settings))
        self._choose_height(height)
        self._rise_again()

    def _rise_again(self) -> None:
        self._target = None
        self.model.set_option(RISE, 1.0)
        if self.result is not None:
            self.show_current(self.result)

    def _move_to(self, rise: float) -> None:
        """Animate the points to this share of their heights."""
        start = 0.0 if self._target is None else self.view.rise
        self._target = rise
        self.animation.stop()
        if self.theme.is_figure or self.rise.slider.isSliderDown() or start == rise:
            self._show_rise(rise)
            return
        self.animation.setStartValue(start)
        self.animation.setEndValue(rise)
        self.animation.setDuration(round(_RISE_MS * abs(rise - start)) + 1)
        self.animation.start()
        self._show_rise(start)

    def _show_rise(self, rise: float) -> None:
        self.view.rise = rise
        self.view.refresh()

    def _legend_entries(self, rise: float) -> list[LegendEntry]:
        theme = self.theme
        if not rise:
            tip = tr("The straight line that fits the points best while they lie on the floor.")
            return [(Stroke(theme.text, BOLD_LINE), tr("fitted line"), tip)]
        return [
            (
                Symbol("square", 6, theme.muted, theme.muted, opacity=0.25),
                tr("fitted plane"),
                tr("The model says red on one side of this flat plane, and blue on the other."),
            ),
            (
                Stroke(theme.text, BOLD_LINE),
                tr("where it cuts the surface"),
                tr("The surface shows the height to which a point at any position would rise."),
            ),
            (
                Stroke(theme.muted, 1.5),
                tr("boundary on the floor"),
                tr("The decision boundary lies straight below the cut."),
            ),
        ]


def sentence(lifted: Lifted, rise: float) -> str:
    """Compare a line on the floor with a plane among the raised points."""
    doubt = "" if lifted.exact else tr("Not all of this is a proved optimum.")
    return joined(_comparison(lifted, rise), doubt, sample_note(len(lifted.rows), lifted.count))


def _comparison(lifted: Lifted, rise: float) -> str:
    # This line is not the solved fit, so the words say how it was fitted.
    line = tr(
        "A line with almost no penalty gets {line:,} of {count:,} points wrong.",
        line=lifted.line_mistakes,
        count=lifted.count,
    )
    if not rise:
        return joined(line, tr("Now let them rise."))
    if lifted.is_flat and lifted.name is None:
        return tr(
            "The non-linear part of f raises no point above another. Choose another height, or try a higher "
            "degree or a smaller λ."
        )
    if lifted.is_flat:
        return tr("All points have the same {height}, so it cannot help.", height=lifted.name)
    return joined(line, _plane(lifted))


def _plane(lifted: Lifted) -> str:
    height, wrong = lifted.name, lifted.mistakes
    if wrong and height is None:
        return tr("Once they rise, the solved fit is a flat plane, which gets {wrong:,} wrong.", wrong=wrong)
    if wrong:
        return tr(
            "Raised to {height}, a flat plane fitted likewise gets {wrong:,} wrong.",
            height=height,
            wrong=wrong,
        )
    if lifted.is_alone:
        return tr(
            "The one term {height}, with all others switched off, can separate them all.", height=height
        )
    return tr(
        "Raised to {height}, they are all separated by a flat plane.",
        height=height or tr("the non-linear part of f"),
    )
