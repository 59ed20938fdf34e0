"""The three pages on which the lesson editor shows a step: its text, its scene, and its question or task."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from regviz.lessons import editing
from regviz.lessons.facts import Condition
from regviz.lessons.lesson import LessonStep, LocalizedText
from regviz.lessons.schema import MAX_CHOICES, MAX_FORMULA, MAX_PANELS, MAX_TEXT, MIN_CHOICES
from regviz.scene.scene import Scene
from regviz.ui.shell.arrangement import most_important
from regviz.ui.shell.language import current_language
from regviz.ui.shell.teaching.conditions import ConditionList
from regviz.ui.shell.teaching.text import in_current_language
from regviz.ui.shell.workspaces import PANELS
from regviz.ui.widgets.buttons import Button, CheckBox, ComboBox, SegmentedControl
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import LayoutItem, column, container, row
from regviz.ui.widgets.text import number, tr, translate
from regviz.ui.widgets.theme import CONTROL_HEIGHT

TextField = QLineEdit | QPlainTextEdit

_TWO_LINES = 50


def with_translation(words: LocalizedText, text: str) -> LocalizedText:
    """Return the words with `text` as their version in the current language."""
    return words if text == in_current_language(words) else {**words, current_language(): text}


class StepPage(QWidget):
    """A form for part of `step`, which the editor keeps up to date.

    Both signals carry the changed step. After `typed` the form already shows it. After `restructured` the
    editor shows it afresh, and Undo takes it back.
    """

    typed = Signal(object)
    restructured = Signal(object)

    step: LessonStep

    def __init__(self) -> None:
        super().__init__()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 4, 0)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._is_filling = False

    def show_step(self, step: LessonStep) -> None:
        """Fill the form with this step."""
        self.step = step
        self._is_filling = True
        self._fill()
        self._is_filling = False

    def _add_row(self, name: str, *items: LayoutItem) -> QWidget:
        """Add a labelled row to the form, and return the widget that holds its items."""
        holder = container(row(*items))
        holder.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        label = Label(name)
        label.setFixedHeight(CONTROL_HEIGHT)
        self._form.addRow(label, holder)
        return holder

    def _add_field(self, name: str, field: TextField) -> None:
        self._watch(name, field)
        self._add_row(name, field)

    def _watch(self, name: str, field: TextField) -> None:
        field.setAccessibleName(name)
        field.textChanged.connect(self._report_typing)

    def _report_typing(self) -> None:
        if not self._is_filling:
            self.typed.emit(self._typed_step())

    def _fill(self) -> None:
        raise NotImplementedError

    def _typed_step(self) -> LessonStep:
        """Return the step with the texts that are in the fields."""
        return self.step


class TextPage(StepPage):
    """The step's title, text and formula."""

    def __init__(self) -> None:
        super().__init__()
        self.title = QLineEdit(maxLength=MAX_TEXT)
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.formula = QLineEdit(maxLength=MAX_FORMULA)
        self.text.setPlaceholderText(
            tr(
                "Two or three sentences. {example} is a live number, and **this** is bold.",
                example="{lambda}",
            )
        )
        self.formula.setPlaceholderText(
            tr("LaTeX to show beside the text, such as {example}", example=r"E(w) + \lambda \sum_j |w_j|")
        )
        self._add_field(tr("Step title"), self.title)
        self._add_field(tr("Text"), self.text)
        self._add_field(tr("Formula"), self.formula)

    def _fill(self) -> None:
        self.title.setText(in_current_language(self.step.title))
        self.text.setPlainText(in_current_language(self.step.text))
        self.formula.setText(self.step.formula)

    def _typed_step(self) -> LessonStep:
        return replace(
            self.step,
            title=with_translation(self.step.title, self.title.text()),
            text=with_translation(self.step.text, self.text.toPlainText()),
            formula=self.formula.text(),
        )


class ScenePage(StepPage):
    """The step's scene, its panels and its claims. The editor's owner connects `adjust` and `retake`."""

    def __init__(self) -> None:
        super().__init__()
        self.summary = Label()
        self.adjust = Button(tr("Change it in the window…"))
        self.retake = Button(tr("Use the window's present scene"))
        self.panels = [ComboBox(tr("Panel {number}", number=index + 1), {}) for index in range(MAX_PANELS)]
        self.projector_note = Sentence(role="muted", lines=2)
        self.highlight = ComboBox(tr("Highlight"), {})
        self.claims = ConditionList(tr("Add a claim"))
        self.summary.setFixedHeight(CONTROL_HEIGHT)
        self._add_row(tr("Scene"), column(self.summary, row(self.adjust, self.retake, 1)))
        self._add_row(tr("Panels"), column(row(*self.panels, 1), self.projector_note))
        self._add_row(tr("Highlight"), self.highlight, 1)
        hint = Label(
            tr("A claim is a fact on which your text relies. You are told if it is false."), role="muted"
        )
        hint.setFixedHeight(CONTROL_HEIGHT)
        self._add_row(tr("Claims"), column(hint, self.claims))
        for box in (*self.panels, self.highlight):
            box.chosen.connect(self._choose_panels)
        self.claims.edited.connect(self._edit_claims)

    def _fill(self) -> None:
        scene, view = self.step.stage.scene, self.step.stage.view
        self.summary.set_text(scene_summary(scene))
        titles = {
            name: translate(panel.title)
            for name, panel in PANELS.items()
            if panel.needs.is_offered(scene) or name in view.picked
        }
        nothing = {"": tr("(none)")}
        for index, box in enumerate(self.panels):
            box.set_options(titles if index == 0 else {**nothing, **titles})
            box.value = view.picked[index] if index < len(view.picked) else ""
        self.highlight.set_options({**nothing, **{name: titles.get(name, name) for name in view.picked}})
        self.highlight.value = view.highlight if view.highlight in view.picked else ""
        self.claims.show_conditions(self.step.stage.claims, view)
        self.projector_note.setVisible(len(view.picked) > 2)
        if len(view.picked) > 2:
            names = [titles.get(name, name) for name in view.picked]
            first, second = (names[place] for place in most_important(list(view.picked), 2, view))
            note = tr(
                "Projector mode usually shows two panels: “{first}” and “{second}”. The others become tabs. "
                "A highlighted panel is always shown.",
                first=first,
                second=second,
            )
            self.projector_note.set_text(note)

    def _choose_panels(self) -> None:
        picked = tuple(dict.fromkeys(box.value for box in self.panels if box.value))
        highlight = self.highlight.value if self.highlight.value in picked else None
        view = replace(self.step.stage.view, picked=picked, highlight=highlight)
        self.restructured.emit(editing.with_stage(self.step, replace(self.step.stage, view=view)))

    def _edit_claims(self, claims: tuple[Condition, ...]) -> None:
        self.typed.emit(replace(self.step, stage=replace(self.step.stage, claims=claims)))


class ChoiceRow(QWidget):
    """One choice of a question: whether it is the right one, its text, and a button that removes it."""

    def __init__(self, mark_right: Callable[[], None]) -> None:
        super().__init__()
        self.is_right = CheckBox(tr("Correct"), lambda _: mark_right())
        self.text = QLineEdit(maxLength=MAX_TEXT)
        self.remove = Button(tr("Remove this choice"), icon="close")
        self.setLayout(row(self.text, self.is_right, self.remove))


class PromptPage(StepPage):
    """The step's question or task. The editor's owner connects `adjust`."""

    def __init__(self) -> None:
        super().__init__()
        self.kind = SegmentedControl(
            {"none": tr("Nothing"), "question": tr("A question"), "task": tr("A task")}
        )
        self.ask = QPlainTextEdit(tabChangesFocus=True)
        self.explanation = QPlainTextEdit(tabChangesFocus=True)
        self.ask.setFixedHeight(_TWO_LINES)
        self.explanation.setFixedHeight(_TWO_LINES)
        self.explanation.setPlaceholderText(tr("Shown after the answer, and left out of homework"))
        self.choices = [ChoiceRow(partial(self._choose_answer, index)) for index in range(MAX_CHOICES)]
        self.add_choice = Button(tr("Add a choice"), self._add_choice)
        self.goal = ConditionList(tr("Add a condition"), least=1)
        self.outcome = Label()
        self.adjust = Button(tr("Change it in the window…"))
        self.claims = ConditionList(tr("Add a claim"))
        self._add_row(tr("The step asks"), self.kind, 1)
        self._add_field(tr("Wording"), self.ask)
        self._choices_row = self._add_row(
            tr("Choices"), column(*self.choices, row(self.add_choice, 1), gap=2)
        )
        self._goal_row = self._add_row(tr("Goal"), self.goal)
        self._add_field(tr("Explanation"), self.explanation)
        outcome_row = row(self.adjust, self.outcome)
        outcome_row.setStretchFactor(self.outcome, 1)
        self._add_row(tr("The answer's scene"), outcome_row)
        self._add_row(tr("Claims about it"), self.claims)
        for index, choice in enumerate(self.choices):
            self._watch(tr("Choice {number}", number=index + 1), choice.text)
            choice.text.setPlaceholderText(choice.text.accessibleName())
            choice.remove.clicked.connect(partial(self._remove_choice, index))
        self.kind.chosen.connect(self._choose_kind)
        self.goal.edited.connect(self._edit_goal)
        self.claims.edited.connect(self._edit_claims)

    def _fill(self) -> None:
        step = self.step
        self.kind.value = editing.prompt_kind(step)
        for index in range(1, self._form.rowCount()):
            self._form.setRowVisible(index, step.prompt is not None)
        self._form.setRowVisible(self._choices_row, step.question is not None)
        self._form.setRowVisible(self._goal_row, step.exercise is not None)
        if step.prompt is None:
            return
        self.ask.setPlainText(in_current_language(step.prompt.ask))
        self.explanation.setPlainText(in_current_language(step.prompt.explanation))
        is_unchanged = step.outcome.scene == step.stage.scene
        self.outcome.set_text(
            tr("The same as the step's") if is_unchanged else scene_summary(step.outcome.scene)
        )
        self.claims.show_conditions(step.outcome.claims, step.outcome.view)
        if step.exercise:
            self.goal.show_conditions(step.exercise.goal, step.stage.view)
        if step.question:
            texts = step.question.choices
            self.add_choice.setVisible(len(texts) < MAX_CHOICES)
            for index, choice in enumerate(self.choices):
                choice.setVisible(index < len(texts))
                choice.text.setText(in_current_language(texts[index]) if index < len(texts) else "")
                choice.is_right.setChecked(index == step.question.answer)
                choice.remove.setEnabled(len(texts) > MIN_CHOICES)

    def _typed_step(self) -> LessonStep:
        step = self.step
        prompt = step.prompt
        assert prompt is not None
        if step.question:
            pairs = zip(step.question.choices, self.choices, strict=False)
            choices = tuple(with_translation(text, choice.text.text()) for text, choice in pairs)
            step = editing.with_prompt(step, choices=choices)
        return editing.with_prompt(
            step,
            ask=with_translation(prompt.ask, self.ask.toPlainText()),
            explanation=with_translation(prompt.explanation, self.explanation.toPlainText()),
        )

    def _choose_kind(self, kind: editing.PromptKind) -> None:
        if kind != editing.prompt_kind(self.step):
            self.restructured.emit(editing.with_prompt_kind(self.step, kind))
            self.ask.setFocus()

    def _choose_answer(self, index: int) -> None:
        self.restructured.emit(editing.with_prompt(self.step, answer=index))

    def _add_choice(self) -> None:
        assert self.step.question is not None
        choices = self.step.question.choices
        self.restructured.emit(editing.with_prompt(self.step, choices=(*choices, {})))
        self.choices[len(choices)].text.setFocus()

    def _remove_choice(self, index: int) -> None:
        self.restructured.emit(editing.without_choice(self.step, index))

    def _edit_goal(self, goal: tuple[Condition, ...]) -> None:
        self.typed.emit(editing.with_prompt(self.step, goal=goal))

    def _edit_claims(self, claims: tuple[Condition, ...]) -> None:
        self.typed.emit(editing.with_outcome(self.step, replace(self.step.outcome, claims=claims)))


def scene_summary(scene: Scene) -> str:
    """Return one line with the scene's number of points, its degree and its penalty."""
    settings = scene.settings
    penalty = tr("no penalty")
    if settings.regularized:
        name = tr("Elastic net") if settings.penalty == "elastic" else settings.penalty.upper()
        symbol = {"lam": "λ", "budget": "C", "width": tr("prior width")}[settings.held]
        penalty = f"{name}, {symbol} = {number(settings.strength)}"
    return tr(
        "{count} points, degree {degree}, {penalty}",
        count=len(scene.train),
        degree=settings.degree,
        penalty=penalty,
    )
