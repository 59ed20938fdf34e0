"""The sentence of the Runaway weights panel."""

from __future__ import annotations

from regviz.core.losses import LOSSES
from regviz.studies.train.runaway import Run, Runaway
from regviz.ui.panels.boundary.text import spell_error
from regviz.ui.panels.train.descent_text import estimate_note
from regviz.ui.widgets.text import joined, number, tr


def runaway_sentence(runaway: Runaway) -> str:
    """Say whether the weights have a limit and which run does better, or else what the indicators change."""
    sample = ""
    if runaway.used < runaway.total:
        sample = tr("A sample: {used:,} of {total:,} points.", used=runaway.used, total=runaway.total)
    if runaway.is_estimate:
        return joined(sample, estimate_note())
    if runaway.plain is not None:
        return joined(sample, _effect_of_indicators(runaway, runaway.plain))
    return joined(sample, _growth(runaway), _winner(runaway))


def _growth(runaway: Runaway) -> str:
    if runaway.growth == "separable" and runaway.free.errors[-1]:
        return tr(
            "The points are separable, given more steps, so with no penalty ‖w‖ grows without end. "
            "L2 gives it a limit."
        )
    if runaway.growth == "separable":
        return tr("The points are separable, so with no penalty ‖w‖ grows without end. L2 gives it a limit.")
    if runaway.growth == "endless":
        return tr(
            "With no penalty the loss has no least value, so ‖w‖ grows without end. L2 gives it a limit."
        )
    can_run_away = LOSSES[runaway.scene.loss_name].has_exponential_tail
    if runaway.growth == "unknown" and can_run_away:
        return tr("It is too close to call whether ‖w‖ has a limit with no penalty. L2 gives it one.")
    if runaway.growth == "unknown":
        return tr("This loss always has a least value, so ‖w‖ cannot run away.")
    if can_run_away:
        return tr(
            "This model cannot separate the points, so even with no penalty ‖w‖ has a limit, {limit}.",
            limit=number(runaway.limit),
        )
    return tr(
        "This loss always has a least value: with no penalty, at ‖w‖ = {limit}.", limit=number(runaway.limit)
    )


def _winner(runaway: Runaway) -> str:
    if runaway.winner == "penalized":
        return tr("On the test points, the L2 run does clearly better than no penalty.")
    if runaway.winner == "free":
        return tr("On the test points, no penalty does clearly better than the L2 run.")
    if runaway.winner == "neither":
        return tr("On the test points, the L2 run is not clearly better or worse.")
    return tr("Only test points can show whether L2 predicts better.")


def _effect_of_indicators(runaway: Runaway, plain: Run) -> str:
    scene, free = runaway.scene, runaway.free
    measure = tr("loss") if scene.task == "regression" else tr("error")
    training = tr(
        "With its own feature a point can be memorised: training {measure} goes from {before} to {after}.",
        measure=measure,
        before=spell_error(scene, plain.errors[-1]),
        after=spell_error(scene, free.errors[-1]),
    )
    if free.test_errors is None or plain.test_errors is None:
        return joined(training, tr("New points have none of them."))
    test = tr(
        "New points have none of them: test {measure} {before}, then {after}.",
        measure=measure,
        before=spell_error(scene, plain.test_errors[-1]),
        after=spell_error(scene, free.test_errors[-1]),
    )
    return joined(training, test)
