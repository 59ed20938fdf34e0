"""What the Compare panel says."""

from __future__ import annotations

from regviz.scene.conventions import lambda_unit
from regviz.scene.scene import Scene
from regviz.studies.compare.comparison import ComparedFit, Comparison
from regviz.ui.panels.base.lambda_text import describe_penalty, lam_with_source
from regviz.ui.widgets.text import joined, number, percent, tr, translate


def heading_text(comparison: Comparison, compared: ComparedFit, convention: str) -> str:
    """Return the setting in which this fit differs from the others."""
    if comparison.vary == "degree":
        return tr("degree {degree}", degree=compared.settings.degree)
    if comparison.vary == "budget":
        return f"C = {number(compared.settings.strength)}"
    if comparison.vary == "penalty":
        return _penalty_text(comparison, compared, convention)
    unit = lambda_unit(convention, comparison.scene)
    return f"λ = {lam_with_source(compared.settings.strength, unit)}"


def _penalty_text(comparison: Comparison, compared: ComparedFit, convention: str) -> str:
    settings = compared.settings
    if settings.regularized and settings.held == "budget":
        budget = f"C = {number(settings.strength)}"
        return tr("{first}, {second}", first=translate(compared.fit.penalty.title), second=budget)
    unit = lambda_unit(convention, comparison.scene.with_settings(settings))
    return describe_penalty(compared.fit, unit, regularized=settings.regularized)


def verdict_text(compared: ComparedFit) -> str:
    """Return the fit's verdict or else its rank, and a warning if it is not a proved optimum."""
    verdicts: dict[str | None, str] = {
        "underfits": tr("too simple: it underfits"),
        "best": tr("the best of these"),
        "overfits": tr("too flexible: it overfits"),
        "simplest": tr("the simplest"),
        "most flexible": tr("the most flexible"),
    }
    warnings = {"unbounded": tr("no finite optimum"), "inexact": tr("not proved optimal")}
    verdict = verdicts.get(compared.verdict or compared.extreme)
    return " · ".join(filter(None, [verdict, warnings.get(compared.fit.status)]))


def train_error_text(scene: Scene, compared: ComparedFit) -> str:
    """Return the training error. For classes it also gives the share that is right, as courses do."""
    error = compared.train_error
    if scene.task == "regression":
        return tr("train loss {loss}", loss=number(error))
    return tr("train error {rate} ({right} right)", rate=percent(error), right=percent(1 - error))


def new_error_text(scene: Scene, compared: ComparedFit) -> str:
    """Return the test error, or else the cross-validated one, or an empty string if there is neither."""
    error = compared.new_error
    if error is None:
        return ""
    if scene.task == "regression" and len(scene.test):
        return tr("test loss {loss}", loss=number(error))
    if scene.task == "regression":
        return tr("validation loss {loss}", loss=number(error))
    if len(scene.test):
        return tr("test error {rate}", rate=percent(error))
    return tr("validation error {rate}", rate=percent(error))


def advice(comparison: Comparison) -> str:
    """Return what the user can try next."""
    fits = comparison.fits
    if comparison.scene.is_table:
        return tr("Hover over a bar to read its weight.")
    if fits[0].new_error is not None and not any(each.verdict == "overfits" for each in fits):
        if comparison.vary == "degree" and fits[0].settings.regularized:
            return tr("To look for overfitting, choose no penalty.")
        if comparison.vary in ("lambda", "budget") and fits[0].settings.degree < comparison.scene.max_degree:
            return tr("To look for overfitting, raise the degree.")
    return tr("Drag a point on any plot, and all the fits follow.")


def comparison_sentence(comparison: Comparison, convention: str) -> str:
    """Return what the fits have in common, and what the verdicts rest on."""
    first, scene = comparison.fits[0], comparison.scene
    degree = first.settings.degree
    if comparison.vary == "degree":
        shared = tr("All have {penalty}.", penalty=_penalty_text(comparison, first, convention))
        if not first.settings.regularized:
            shared = tr("None has a penalty.")
    elif comparison.vary == "penalty":
        shared = tr("All have degree {degree}.", degree=degree)
    else:
        shared = tr("All have degree {degree} and {penalty}.", degree=degree, penalty=first.fit.penalty.title)
    has_verdict = any(each.verdict for each in comparison.fits)
    if first.new_error is None or comparison.vary == "penalty":
        evidence = ""
    elif not has_verdict:
        evidence = tr("None clearly underfits or overfits.")
    elif len(scene.test):
        evidence = tr("They are judged on {count:,} test points.", count=len(scene.test))
    else:
        evidence = tr("They are judged by cross-validation.")
    return joined(shared, evidence, _about_plots(scene))


def _about_plots(scene: Scene) -> str:
    if scene.is_table:
        return tr("Each bar is one weight.")
    return tr("The green curve is the true one.") if scene.recipe and scene.task == "regression" else ""
