"""A fit as a stand-alone Python script: the points, their features, and a solver that is not ours."""

from __future__ import annotations

import textwrap

import numpy as np

from regviz.core.features import Lift
from regviz.core.fit import Fit
from regviz.files.script_solvers import solver_code
from regviz.scene.scene import Scene

_WIDTH = 100


def python_script(scene: Scene, fit: Fit) -> str:
    """It leaves `weights` and `intercept` as `fit` has them, and prints them."""
    solver = solver_code(scene, fit)
    parts = [
        _heading(scene, fit),
        "\n".join(sorted({"import numpy as np", *solver.imports}, key=lambda line: (line[0] == "f", line))),
        _points(scene),
        _features(fit.lift),
        _without_terms(fit),
        solver.body,
        _result(fit),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _heading(scene: Scene, fit: Fit) -> str:
    penalty = f"{fit.penalty.title} penalty" if scene.settings.regularized else "no penalty"
    lines = [
        f"# A fit from regviz: {fit.loss_name} loss, {penalty}, degree {fit.lift.degree}.",
        f"# There the mean loss is {fit.loss:.10g} and the objective {fit.objective:.10g}.",
    ]
    if fit.status == "unbounded":
        lines.append("# There is no finite optimum, so this is the L2 fit at lambda = 1e-12.")
    elif fit.status == "inexact":
        lines.append("# regviz could not prove its fit optimal, so this one may differ.")
    return "\n".join(lines)


def _points(scene: Scene) -> str:
    # A user's names appear only here, in a comment, where repr escapes whatever could end the line.
    columns = ", ".join(map(repr, scene.axis_names))
    rows = scene.train.xy.tolist()
    if not scene.is_curve:
        red, blue = scene.class_names or ("red", "blue")
        columns += f", and 1 for {red!r} or -1 for {blue!r}"
        rows = [[*xy, int(label)] for xy, label in zip(rows, scene.train.labels.tolist(), strict=True)]
    cells = [f"{row}," for row in rows]
    across = max(1, _WIDTH // (1 + max(map(len, cells))))
    lines = "\n".join(" ".join(cells[at : at + across]) for at in range(0, len(cells), across))
    split = "x, y = data.T" if scene.is_curve else "x, y = data[:, :2], data[:, 2]"
    return f"# Each point: {columns}\ndata = np.array([\n{textwrap.indent(lines, '    ')}\n])\n{split}"


def _features(lift: Lift) -> str:
    low, high = np.array(lift.scale).T
    centre, reach = low / 2 + high / 2, high / 2 - low / 2
    # An axis on which all points agree goes to 0.
    shown = [each[0] if lift.is_curve else each for each in (centre.tolist(), reach.tolist())]
    mapped = f"(x - {shown[0]}) / {shown[1]}".replace("- -", "+ ")
    if not reach.all():
        reaches = ", ".join(repr(each) if each else "np.inf" for each in reach.tolist())
        mapped = f"(x - {centre.tolist()}) / [{reaches}]"
    elif not centre.any() and (reach == 1).all():
        mapped = "x"
    stack = "polynomial.polyvander" if lift.basis == "monomial" else "legendre.legvander"
    lines = [
        "# The features. The first column holds ones, for the intercept.",
        f"u = {mapped}",
        f"degree = {lift.degree}",
    ]
    if lift.is_curve:
        return "\n".join([*lines, f"X = np.polynomial.{stack}(u, degree)"])
    return "\n".join(
        [
            *lines,
            f"p1, p2 = np.polynomial.{stack}(u.T, degree)",
            "X = np.column_stack([p1[:, t - j] * p2[:, j] for t in range(degree + 1) for j in range(t + 1)])",
        ]
    )


def _without_terms(fit: Fit) -> str:
    if not fit.off:
        return ""
    columns = [index + 1 for index in fit.off]
    return f"on = np.delete(np.arange(X.shape[1]), {columns})  # the others are switched off\nX = X[:, on]"


def _result(fit: Fit) -> str:
    restored = [f"w = np.bincount(on, w, minlength={len(fit.weights) + 1})  # 0 for each term that is off"]
    return "\n".join(
        [
            *(restored if fit.off else []),
            "intercept, weights = float(w[0]), w[1:]",
            'print("intercept:", intercept)',
            'print("weights:", weights)',
        ]
    )
