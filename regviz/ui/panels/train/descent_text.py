"""The sentences of the three panels that show the descent: Boundary in training, Steps and Trajectory."""

from __future__ import annotations

from regviz.core.losses import LOSSES
from regviz.studies.base.coefficients import coefficient_factors, constrained
from regviz.studies.train.descent import LEAST_RISE, Descent
from regviz.studies.train.estimate import EXACT_STEPS
from regviz.studies.train.trajectory import Trajectory
from regviz.ui.panels.base.terms import weight_name
from regviz.ui.panels.train.rule import decay_factor_text
from regviz.ui.widgets.text import joined, number, percent, tr


def descent_sentence(descent: Descent, *, compare: bool) -> str:
    """Return the sentence under the boundary. `compare` asks for the early stop beside an L2 fit."""
    if descent.diverged:
        return tr(
            "This is the descent, not the solved fit. It diverges, and is cut off at step {step:,}.",
            step=descent.steps[-1],
        )
    if compare and descent.validation is None:
        return tr("An early stop needs held-out points. Switch on Validate, or add more points.")
    if compare and descent.is_estimate:
        return estimate_note()
    if compare and descent.l2_fit is not None:
        return _stop_against_l2(descent)
    return joined(tr("This is the descent, not the solved fit."), _points_in_use(descent))


def estimate_note() -> str:
    """Return the sentence that says that a picture comes from the coarse pass of a descent."""
    return tr("After step {step} this is an estimate, until every step is computed.", step=EXACT_STEPS)


def _points_in_use(descent: Descent) -> str:
    count, held = len(descent.scene.train), len(descent.held)
    if count + held < descent.total:
        return tr(
            "Of the {total:,} training points it learns from {count:,} and holds out {held:,}.",
            total=descent.total,
            count=count,
            held=held,
        )
    if held:
        return tr(
            "It starts at w = 0, learns from {count:,} training points and holds out {held:,} to judge it.",
            count=count,
            held=held,
        )
    return tr("It starts at w = 0 and learns from all {count:,} training points.", count=count)


def _stop_against_l2(descent: Descent) -> str:
    l2_fit, stop = descent.l2_fit, descent.stop
    assert l2_fit is not None
    assert stop is not None
    assert descent.validation is not None
    figures = {
        "step": descent.steps[stop],
        "lam": number(l2_fit.lam or 0.0, 2),
        "stopped": number(descent.validation[stop]),
        "rival": number(descent.l2_validation or 0.0),
    }
    if descent.l2_fit_is_as_large:
        comparison = tr(
            "Stopping at step {step:,} gives the same Σw² as L2 at λ = {lam}: "
            "validation loss {stopped} against {rival}.",
            **figures,
        )
    elif not descent.size_at_stop:
        comparison = tr(
            "Stopping at step {step:,} leaves every weight at 0, like L2 at a vast λ: "
            "validation loss {stopped} against {rival}.",
            **figures,
        )
    else:
        comparison = tr(
            "Stopping at step {step:,} gives validation loss {stopped}, and L2 at λ = {lam} gives {rival}.",
            **figures,
        )
    if l2_fit.status != "optimal":
        return joined(comparison, tr("The L2 fit is inexact."))
    if descent.lam:
        return joined(comparison, tr("Choose no penalty to see stopping alone."))
    if not descent.overfits:
        return joined(comparison, tr("Stopping is not clearly better than going on."))
    return comparison


def steps_sentence(descent: Descent) -> str:
    """Return the sentence under the chart of the losses: what one step does, and whether to stop early."""
    if descent.diverged:
        return tr(
            "The rate η = {rate} is too large: steps overshoot by more and more, and the descent diverges. "
            "Lower the rate.",
            rate=number(descent.rate),
        )
    if descent.bounces:
        return tr(
            "The rate η = {rate} is too large: steps overshoot, so the loss bounces and does not settle. "
            "Lower the rate.",
            rate=number(descent.rate),
        )
    return joined(_update_rule(descent), estimate_note() if descent.is_estimate else _when_to_stop(descent))


def _update_rule(descent: Descent) -> str:
    update = descent.update(0)
    # A belief gives each term its own factor, so the numbers hold only for the watched weight.
    factors = coefficient_factors(descent.fit)[constrained(descent.fit)]
    weights = (
        tr("every weight") if (factors == descent.watched_factor).all() else weight_name(descent.watched)
    )
    if update.decay and update.threshold:
        return tr("Each step decays a weight, moves it downhill and pulls it towards 0.")
    if update.threshold:
        return tr(
            "At each step, L1 moves {weights} by {pull} towards 0, but never past 0.",
            weights=weights,
            pull=number(update.threshold),
        )
    if update.decay:
        return tr(
            "Each step multiplies {weights} by {share}: L2 is weight decay.",
            weights=weights,
            share=decay_factor_text(update.decay),
        )
    if not len(factors):
        return tr("This model has only b, which is not penalised.")
    if not LOSSES[descent.fit.loss_name].smooth:
        return tr("With λ = 0, each step only follows a subgradient.")
    return tr("With λ = 0, each step only goes downhill.")


def _when_to_stop(descent: Descent) -> str:
    if descent.validation is None or descent.stop is None:
        return tr("No points are held out, so nothing says when to stop.")
    stop, last = descent.steps[descent.stop], descent.steps[-1]
    if descent.overfits:
        return tr(
            "Step {last:,} overfits: validation loss is clearly lower at step {stop:,}.", last=last, stop=stop
        )
    if descent.validation_rises:
        return tr(
            "Validation loss is least at step {stop:,}: {least}, against {final} at step {last:,}.",
            stop=stop,
            least=number(descent.validation[descent.stop]),
            final=number(descent.validation[-1]),
            last=last,
        )
    return tr(
        "At step {last:,}, validation loss is still within {share} of its least.",
        last=last,
        share=percent(LEAST_RISE),
    )


def trajectory_sentence(trajectory: Trajectory) -> str:
    """Return the sentence under the contours, which says where the descent goes."""
    if not trajectory.is_exact:
        return tr("These contours are inexact: the solver could not prove where their lowest point is.")
    if trajectory.unstable:
        return tr("The rate is too large: the steps overshoot and never settle.")
    if not trajectory.trail.any():
        return tr("Both of these weights stay at 0, so the descent never leaves the start.")
    if trajectory.lowest is None:
        course = tr("These contours have no lowest point, so the descent never arrives.")
    elif not LOSSES[trajectory.fit.loss_name].smooth:
        course = tr("This loss has corners, so the steps may keep jittering around the bottom.")
    else:
        course = tr("The descent heads for the bottom of the contours.")
    if trajectory.fit.penalize_intercept:
        return course
    return joined(course, tr("The intercept b is refitted everywhere."))
