"""Exporting a fit as a stand-alone Python script, which solves it again with scikit-learn or cvxpy."""

from __future__ import annotations

import textwrap

from regviz.core.features import Lift
from regviz.core.fit import Fit
from regviz.files.peer_problem import PeerProblem
from regviz.files.script_solvers import SolverCode, solver_code
from regviz.scene.scene import Scene

# The longest line of comments and of data in a script.
_WIDTH = 100


def python_script(scene: Scene, fit: Fit) -> str:
    """Return a script that sets and prints `intercept` and `weights`, in the order that `fit` has them.

    Where its solver may not reach the fit, a comment that starts with "Note:" says so.
    """
    problem = PeerProblem.of(scene, fit)
    solver = solver_code(problem)
    parts = [
        _heading(scene, fit, _notes(problem, solver)),
        f"import numpy as np\n{solver.import_line}".strip(),
        _points(scene),
        _table_features(fit.lift) if scene.is_table else _features(fit.lift),
        _chosen_columns(problem),
        "\n".join(solver.lines),
        _result(problem),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _heading(scene: Scene, fit: Fit, notes: list[str]) -> str:
    """Return the comment at the top of the script."""
    penalty = f"{fit.penalty.title} penalty" if scene.settings.regularized else "no penalty"
    sentences = [
        f"A fit from regviz: {fit.loss_name} loss, {penalty}, degree {fit.lift.degree}.",
        f"There the mean loss is {fit.loss:.10g} and the objective {fit.objective:.10g}.",
        *notes,
    ]
    return "\n".join(f"# {line}" for sentence in sentences for line in textwrap.wrap(sentence, _WIDTH))


def _notes(problem: PeerProblem, solver: SolverCode) -> list[str]:
    """Return what a reader must know about how the script's answer can differ from the fit."""
    fit = problem.fit
    notes = []
    if not fit.penalty.convex:
        notes.append(
            "This script does not search for the best subset. It refits the terms that regviz chose."
        )
    if fit.status == "unbounded":
        notes.append(
            "Note: there is no finite optimum, so a tiny L2 penalty keeps the weights finite. "
            "They may differ from those in regviz."
        )
    elif fit.status == "inexact":
        notes.append("Note: regviz could not prove its fit optimal. This solver may differ from it, or fail.")
    elif not solver.reaches_fit:
        notes.append(
            "Note: neither scikit-learn nor cvxpy can be trusted to reach this fit, because the problem is "
            "ill-conditioned or has many optima. The solver may stop at other weights, or fail."
        )
    elif not problem.has_settled_weights:
        notes.append("The objective can be flat around the optimum, so other weights may do equally well.")
    return notes


def _points(scene: Scene) -> str:
    """Return the lines that define the inputs `x` and the targets `y`."""
    # A user's names appear only here, in a comment, where repr escapes whatever could end the line.
    names = scene.input_names
    if scene.task == "regression":
        names += (scene.target_column.name if scene.is_table else scene.axis_names[1],)
    columns = ", ".join(map(repr, names))
    rows = scene.train.as_rows().tolist()
    if scene.task == "classes":
        red, blue = scene.class_names or ("red", "blue")
        columns += f", and 1 for {red!r} or -1 for {blue!r}"
        rows = [[*inputs, int(label)] for *inputs, label in rows]
    cells = [f"{row}," for row in rows]
    per_line = max(1, _WIDTH // (1 + max(map(len, cells))))
    lines = "\n".join(" ".join(cells[start : start + per_line]) for start in range(0, len(cells), per_line))
    is_curve = scene.input_count == 1 and not scene.is_table
    count = scene.input_count
    split = "x, y = data.T" if is_curve else f"x, y = data[:, :{count}], data[:, {count}]"
    return f"# Each point: {columns}\ndata = np.array([\n{textwrap.indent(lines, '    ')}\n])\n{split}"


def _features(lift: Lift) -> str:
    """Return the lines that define the design matrix `X`."""
    vandermonde = "polynomial.polyvander" if lift.basis == "monomial" else "legendre.legvander"
    lines = [
        "# The features. The first column holds ones, for the intercept.",
        f"u = {_scaled_inputs(lift)}",
        f"degree = {lift.degree}",
    ]
    if lift.input_count == 1:
        lines.append(f"X = np.polynomial.{vandermonde}(u, degree)")
    else:
        lines += [
            f"p1, p2 = np.polynomial.{vandermonde}(u.T, degree)",
            "X = np.column_stack([p1[:, t - j] * p2[:, j] for t in range(degree + 1) for j in range(t + 1)])",
        ]
    return "\n".join(lines)


def _table_features(lift: Lift) -> str:
    """Return the lines that define the design matrix `X` of a table."""
    lines = [
        "# The features. The first column holds ones, for the intercept.",
        _wrapped(f"u = {_scaled_inputs(lift)}"),
    ]
    if lift.degree == 1:
        return "\n".join([*lines, "X = np.column_stack([np.ones(len(u)), u])"])
    vandermonde = "polynomial.polyvander" if lift.basis == "monomial" else "legendre.legvander"
    lines += [
        "# Each term lists the inputs that it multiplies, counted from 0.",
        _wrapped(f"terms = {[(), *lift.terms]}"),
        f"p = np.polynomial.{vandermonde}(u.T, {lift.degree})",
        "ones = np.ones(len(u))",
        "factors = [[p[j, :, term.count(j)] for j in set(term)] for term in terms]",
        "X = np.column_stack([np.prod([ones, *columns], axis=0) for columns in factors])",
    ]
    return "\n".join(lines)


def _wrapped(line: str) -> str:
    """Break a long line of code after its commas, which must all be inside brackets."""
    # Blanks that may not be broken at are replaced while the line is wrapped.
    protected = line.replace(" ", "\0").replace(",\0", ", ")
    lines = textwrap.wrap(
        protected, _WIDTH, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(lines).replace("\0", " ")


def _scaled_inputs(lift: Lift) -> str:
    """Return the expression for the scaled inputs u in terms of `x`."""
    centres = [low / 2 + high / 2 for low, high in lift.scale]
    half_widths = [high / 2 - low / 2 for low, high in lift.scale]
    if not all(half_widths):
        # An input on which all points agree goes to 0.
        divisors = ", ".join(repr(half_width) if half_width else "np.inf" for half_width in half_widths)
        return f"(x - {centres}) / [{divisors}]"
    if not any(centres) and set(half_widths) == {1}:
        return "x"
    if lift.input_count == 1:
        return f"(x - {centres[0]}) / {half_widths[0]}".replace("- -", "+ ")
    return f"(x - {centres}) / {half_widths}"


def _leaves_out_columns(problem: PeerProblem) -> bool:
    return len(problem.columns) <= len(problem.fit.weights)


def _chosen_columns(problem: PeerProblem) -> str:
    """Return the lines that drop the terms that are switched off or not chosen, if there are any."""
    if not _leaves_out_columns(problem):
        return ""
    return f"kept = {problem.columns.tolist()}  # the other columns get a weight of 0\nX = X[:, kept]"


def _result(problem: PeerProblem) -> str:
    """Return the lines that set and print `intercept` and `weights`."""
    lines = ["intercept, weights = float(w[0]), w[1:]"]
    if _leaves_out_columns(problem):
        lines = [
            f"every_w = np.zeros({len(problem.fit.weights) + 1})",
            "every_w[kept] = w",
            "intercept, weights = float(every_w[0]), every_w[1:]",
        ]
    return "\n".join([*lines, "print('intercept:', intercept)", "print('weights:', weights)"])
